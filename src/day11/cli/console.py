"""Reading files, and writing results, messages and progress."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from ..core.clock import Clock
from ..core.errors import InputError
from ..core.horizon import Horizon
from ..core.puzzle import Puzzle, Report
from ..core.text import printable, read_file
from ..solve import parse

if TYPE_CHECKING:
    from rich.status import Status

QUIET_SECONDS, REDRAW_SECONDS = 0.5, 0.1
OUT_OF_MEMORY = "out of memory. Close other programs, or use a smaller input."


class Progress:
    """A spinner that says how far the work has got. Short work never loads it."""

    def __init__(self) -> None:
        self.status: Status | None = None
        self.due = monotonic() + QUIET_SECONDS

    def __call__(self, reached: str) -> None:
        if monotonic() < self.due:
            return
        from rich.console import Console
        from rich.text import Text

        self.due = monotonic() + REDRAW_SECONDS
        self.status = self.status or Console(stderr=True).status("", spinner="line")
        self.status.update(Text(f"Working: {reached}"))
        self.status.start()

    def hide(self) -> None:
        if self.status:
            self.status.stop()
        self.status, self.due = None, monotonic() + QUIET_SECONDS


PROGRESS = Progress()


def prepare() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def exit_on_signals() -> None:
    """Let `finally` blocks restore the terminal, end children and remove temporary files."""
    import signal

    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # nohup has us ignore SIGHUP
            signal.signal(number, lambda number, _: sys.exit(128 + number))


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def clock(seconds: float | None) -> Clock:
    return Clock(seconds, PROGRESS if sys.stderr.isatty() else None)


def horizon(puzzle: Puzzle, options: Namespace) -> Horizon:
    return puzzle.horizon(options.part, options.steps, options.rounds, options.relief)


def expanded(paths: list[str]) -> list[str]:
    """Windows's shells leave FOLDER/* to the program."""
    if sys.platform != "win32":
        return paths
    from glob import glob

    return [found for path in paths for found in ("*" in path and sorted(glob(path))) or [path]]


def read(path: str) -> bytes:
    return read_file(0 if path == "-" else path)


def load_timed(options: Namespace) -> tuple[Puzzle, Clock]:
    """The command's input and its clock. Parsing counts against the timeout; waiting for a pipe does not."""
    source = read(options.file)
    started = clock(options.timeout)
    return parse(source), started


def shown(path: str) -> str:
    return "standard input" if path == "-" else printable(path)


def typed(path: str) -> str:
    """A path for a command that the user may paste."""
    import shlex

    return shlex.quote(path) if path.isprintable() and not path.startswith("-") else "FILE"


def title(path: str, puzzle: str, summary: str) -> str:
    return f"{shown(path)}: {puzzle}, {summary}"


def say(*lines: str) -> None:
    PROGRESS.hide()
    sys.stdout.write("\n".join([*lines, ""]))


def say_json(record: Mapping[str, object]) -> None:
    import json

    say(json.dumps(record))


def say_report(puzzle: Puzzle, report: Report, options: Namespace) -> None:
    if options.json:
        say_json({"puzzle": puzzle.name, "size": puzzle.size, **report.record()})
    else:
        say(title(options.file, puzzle.title, puzzle.summary), *report.lines())


def complain(error: Exception, path: str | None) -> int:
    """Write one message, and return the exit status."""
    PROGRESS.hide()
    message = OUT_OF_MEMORY if isinstance(error, MemoryError) else printable(str(error))
    hint = (
        ". To wait longer, add --timeout SECONDS, or --timeout 0 for no limit."
        if message.startswith("out of time")
        else ""
    )
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        print(f"day11: {shown(str(path)) + ': ' if path else ''}{message}{hint}", file=sys.stderr)
    return 2 if isinstance(error, InputError) else 3
