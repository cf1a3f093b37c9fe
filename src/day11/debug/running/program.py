"""A user's command, ready to be run on one case after another."""

import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from ...core.errors import InputError
from ...core.text import printable, quote
from ..output import NONSENSE, CannotRunError, Output
from . import project
from .folders import located, real, shown
from .launch import launch, used_in_place
from .private import PrivateCopy
from .process import Run, Waiting
from .starting import complaint, executable, forbids_programs, is_building, misses_something, with_signal
from .watch import Watch
from .ways import AS_ARGUMENT, BUILT_IN, BY_ASKING, Inputs, Way, with_file


class NoSuchNameError(InputError):
    """No file can have the name under which a case was to be given."""


class Program:
    """Leaving it as a context removes the copy. No process outlives its run."""

    def __init__(self, command: Sequence[str], first: bytes, file: Path | None, name: str | None) -> None:
        """`first` is the first case, which is the user's own `file` if they gave one. `name` is one more for it."""
        words = [str(located(executable(command))), *command[1:]]
        self.first = self.last_case = first
        self.way = Way()
        self.has_started = False
        self.waiting: Waiting = lambda _: None
        self.project = project.Project(words, file)
        self.inputs = Inputs(self.project, first, file, name)
        self.watch = Watch(self.project)
        with copying():
            self.temporary = tempfile.TemporaryDirectory(prefix="day11-", ignore_cleanup_errors=True)
            self.scratch = real(self.temporary.name)
            try:
                self.copy = PrivateCopy(self.project, self.scratch / "copy", used_in_place(words, self.project))
                if os.name == "posix":
                    self.copy.add_home(self.watch.named_in_home())
                self.copy.add_project()
                self.launch = launch(words, self.copy, self.scratch)
            except BaseException:
                self.temporary.cleanup()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.temporary.cleanup()

    @property
    def notes(self) -> list[str]:
        """What it took to run the program."""
        return [self.way.note] if self.way.note else []

    def run(self, case: bytes, seconds: float | None, waiting: Waiting) -> Output:
        """`waiting` is called now and then, with a function that gives the output so far."""
        self.waiting = waiting
        output = self.attempt(case, self.way, seconds)
        if misses_something(output) and not self.has_started:
            output = self.supply(output, seconds)
        if misses_something(output):
            raise CannotRunError(self.why_not(), output)
        self.has_started = True
        return output

    def supply(self, output: Output, seconds: float | None) -> Output:
        """Give it an input where it asks for one, or else all that was left out of the copy."""
        for widens in (False, True):
            if widens:
                self.project.widen(complaint(output))
                with copying():
                    self.copy.restore(self.last_case)
                    size = len(self.copy.originals), len(self.copy.kept)
                    self.copy.add_project()
                if size == (len(self.copy.originals), len(self.copy.kept)):
                    break
                self.inputs.find()
                self.watch.start()
                output = self.attempt(self.first, self.way, seconds)
                if not misses_something(output):
                    break
            for way in self.inputs.asked_for(complaint(output)):
                with suppress(NoSuchNameError):
                    if not misses_something(better := self.attempt(self.first, way, seconds)):
                        self.way = way
                        return better
        return output

    def why_not(self) -> str:
        if forbids_programs(self.scratch):
            return (
                f"Your program did not start. No program may run in {self.scratch.parent}, where its copy is."
                " Set TMPDIR to another folder."
            )
        if not self.project.is_whole:
            return f"Your program did not start. Its folder is too large to copy: the limit is {project.MOST}."
        return "Your program did not start in a copy of your project, because something that it needs is missing."

    def find_way(self, other: bytes, has_changed: Callable[[Output], bool], seconds: float | None) -> bool:
        """Look for a way to hand over a case that the program notices, and keep it."""
        for way in [AS_ARGUMENT, *self.inputs.guessed(), BY_ASKING, BUILT_IN]:
            with suppress(NoSuchNameError):
                if way != self.way and self.notices(way, other, has_changed, seconds):
                    self.way = way
                    return True
        return False

    def notices(self, way: Way, other: bytes, has_changed: Callable[[Output], bool], seconds: float | None) -> bool:
        first = self.attempt(self.first, way, seconds)
        if misses_something(first):
            return False
        output = self.attempt(other, way, seconds)
        if misses_something(output) or not has_changed(output):
            return False
        # It may only object to the new argument. A wrong program that gives two cases one answer notices nonsense.
        return gist(output) != gist(first) or gist(self.attempt(NONSENSE, way, seconds)) != gist(first)

    def attempt(self, case: bytes, way: Way, seconds: float | None) -> Output:
        file, stdin = self.scratch / "input.txt", self.scratch / "stdin"
        with copying():
            self.copy.restore(self.last_case)
            self.last_case = case
            if way.rebuilds:
                self.copy.age_builds()
            file.write_bytes(case)
            stdin.write_bytes(bytes(file) + b"\n" if way.asks_for_name else case)
        for path, content in self.inputs.files(case, way).items():
            try:
                self.copy.write(path, content)
            except OSError as error:
                raise NoSuchNameError(f"cannot give the input the name {quote(path.name)}: {error.strerror}") from None
        words = with_file(self.launch.words + ["{}"] * way.takes_argument, file)
        try:
            run = Run(self.launch._replace(words=words), stdin)
        except OSError as error:
            raise CannotRunError(
                self.why_not(), Output("", f"{Path(words[0]).name}: {error.strerror}\n", 126)
            ) from None
        output = run.finish(seconds, lambda so_far: self.waiting(lambda: self.plain(so_far())))
        output = with_signal(self.plain(output), words[0])
        if touched := self.watch.touched():
            raise CannotRunError(
                f"Your real file {printable(shown(touched))} changed while your program ran."
                " No more inputs were tried, so that they cannot overwrite your files."
                " If you changed it yourself, run the same command again.",
                output,
            )
        if is_building(output, run.at_work):
            limit = "memory" if output.out_of_memory else "time"
            fix = "" if output.out_of_memory else " Give it more with --timeout."
            raise CannotRunError(f"Your program was still being built when the {limit} ran out.{fix}", output)
        return output

    def plain(self, output: Output) -> Output:
        """With the user's own paths in place of ours."""
        top = Path(Path.cwd().anchor)
        printed, errors = (
            text.replace(str(self.copy.place(top)), top.drive).replace(f"{self.scratch}{os.sep}", "")
            for text in (output.printed, output.errors)
        )
        return output._replace(printed=printed, errors=errors)


def gist(output: Output) -> object:
    """What may change with the input. Numbers among the errors are mostly times and addresses."""
    return output.status, output.printed, re.sub(r"0x\w+|\d", "", output.errors) if output.status else output.errors


@contextmanager
def copying() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotRunError(f"Your project could not be copied to a temporary folder: {error.strerror}.") from error
