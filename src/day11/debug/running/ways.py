"""The ways in which a program may take its input."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.puzzle import Puzzle
from ...solve import parse
from ..generate import generate
from .folders import located, real, shown
from .project import QUOTED, Project
from .starting import MISSING

PLACEHOLDER = re.compile(r"(--?[\w-]+=?|\w+=)?\{\}")  # a word of its own, or the value of an option
SCRIPT_OPTIONS = ("-c", "-e")
FILE_NAME = re.compile(
    r"(?i).*\.(?:txt|in|input|dat|data|csv|aoc)|(?:.*[/\\])?(?:in|[^./\\]*(?:input|data|puzzle|11)\w*)|\{\}"
)
INPUT_BYTES = range(100, 4000)  # the sizes of real inputs, however they were saved
NAMES_TRIED = 6


class Way(NamedTuple):
    """What a program needs beyond the usual: standard input, `{}`, the user's file and its copies."""

    note: str = ""
    name: Path | None = None
    takes_argument: bool = False  # one more than the command has
    asks_for_name: bool = False  # and so reads the file's name from standard input
    rebuilds: bool = False


AS_ARGUMENT = Way("Your program takes a file as an argument, so it got each input as one.", takes_argument=True)
BY_ASKING = Way("Your program asks for a file's name, so it got the name of each input.", asks_for_name=True)
BUILT_IN = Way("Your program has its input built in, so it was built again for each input.", rebuilds=True)


class Inputs:
    """The project's files that hold an input of the puzzle, and the names under which a program may look for one."""

    def __init__(self, project: Project, first: bytes, file: Path | None, name: str | None) -> None:
        self.project, self.first, self.has_file = project, first, file is not None
        self.usual = [real(each) for each in (file, name) if each]
        self.others: dict[Path, bytes] = {}  # with their contents. The example is not among them.
        self.seen: set[Path] = set()
        self.find()

    def find(self) -> None:
        own = puzzle_in(self.first)
        for path in [path for path in self.project.files if path not in self.seen] if own and self.has_file else []:
            self.seen.add(path)
            with suppress(OSError):
                if path.is_symlink() or path.stat().st_size not in INPUT_BYTES or path in self.usual:
                    continue
                puzzle = puzzle_in(content := path.read_bytes())
                if puzzle == own:  # such as the copy that a build made
                    self.usual.append(path)
                    self.others[path] = content
                elif own and puzzle and puzzle.name == own.name and puzzle != generate(own.name, example=True):
                    self.others[path] = content

    def files(self, case: bytes, way: Way) -> dict[Path, bytes]:
        paths = [*self.usual, way.name] if way.name else self.usual
        return {path: self.saved_like(self.others.get(path, self.first), case) for path in paths}

    def saved_like(self, model: bytes, case: bytes) -> bytes:
        """A program may rely on the line ends and the ending of the file that it really opens."""
        if model == self.first or b"\0" in model + case:
            return case
        lines = case.rstrip().splitlines()
        return (b"\r\n" if b"\r\n" in model else b"\n").join(lines) + model[len(model.rstrip()) :]

    def asked_for(self, complaint: str) -> Iterator[Way]:
        lines = "\n".join(line for line in complaint.splitlines() if MISSING.search(line))
        words = QUOTED.findall(lines) + [word.rstrip(":.") for word in re.findall(r"[^\s'\"`(),]+", lines)]
        yield from self.under(located(word) for word in words if FILE_NAME.fullmatch(word))
        if b"".join(self.first.split()[:1]).decode(errors="replace") in complaint:
            yield BY_ASKING

    def guessed(self) -> Iterator[Way]:
        """Names that hold an input come first, and among those the ones that the source mentions."""
        mentioned = [
            located(os.path.join(folder, name))
            for beside, name in self.project.strings
            if FILE_NAME.fullmatch(name) and ("." in name or "/" in name or name == "input")
            for folder in ("", beside)
        ]
        names = [*mentioned, *self.others, located("input.txt")]
        return self.under(sorted(names, key=lambda path: real(path) not in self.others))

    def under(self, paths: Iterable[Path]) -> Iterator[Way]:
        def is_free(path: Path) -> bool:
            is_empty = os.path.isfile(path) and not os.path.getsize(path)
            return path not in self.usual and (path in self.others or is_empty or not os.path.exists(path))

        for path in islice(filter(is_free, dict.fromkeys(map(real, paths))), NAMES_TRIED):
            yield Way(f"Your program opens {shown(path)}, so it got each input under that name.", path)


def puzzle_in(content: bytes) -> Puzzle | None:
    with suppress(InputError):
        return parse(content)
    return None


def with_file(words: list[str], file: Path) -> list[str]:
    """Put the file's path for `{}`, but never within a script, where braces are syntax."""
    return [
        word[:-2] + str(file)
        if PLACEHOLDER.fullmatch(word) and (word == "{}" or before not in SCRIPT_OPTIONS)
        else word
        for before, word in zip(["", *words], words, strict=False)
    ]
