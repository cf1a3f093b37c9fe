"""From an input to a puzzle, and from a puzzle to its two answers."""

import os
import re
from typing import TYPE_CHECKING, TypeAlias, cast

from .core.clock import TIMEOUT, Clock, Timeout
from .core.errors import InputError, LimitError
from .core.puzzle import Answers, Puzzle
from .core.text import Source, SourceOrPath, decode, quote
from .monkeys import parse as troops
from .monkeys.troop import Troop
from .octopus import parse as grids
from .octopus.grid import Grid

if TYPE_CHECKING:
    from .octopus.grid import Rows

Input: TypeAlias = "Puzzle | SourceOrPath | Rows"
LONGEST_PATH = 4096


def parse(text: SourceOrPath) -> Grid | Troop:
    """The grid or the monkeys in an input, given as text, as a file's bytes or as a file's `Path`."""
    given, text = text, decode(text)
    if not text or text.isspace():
        raise InputError("the input is empty. Copy your puzzle input into the file, and save it.")
    if troops.recognises(text):
        return troops.parse(text)
    if "please log in" in text[:200].lower():
        raise InputError("this is the site's request to log in, not an input. Log in, then download it again.", 1)
    if isinstance(given, str) and looks_like_a_name(given):
        raise InputError(f"{quote(given)} looks like a file's name, not an input. To read a file, pass Path(name).")
    return grids.parse(text)


def looks_like_a_name(text: str) -> bool:
    """One line with a word in it is never a grid, so this picks only the message."""
    if len(text) > LONGEST_PATH or "\n" in text or not re.search(r"[^\W\d_]{2}", text):
        return False
    return " " not in text or os.path.splitext(text)[1][1:].isalpha()


def as_puzzle(given: Input) -> Grid | Troop:
    """Every call takes a grid, a troop, the text or the path of either, or a 2-D array."""
    if isinstance(given, Source | os.PathLike):
        return parse(given)
    if isinstance(given, Grid | Troop):
        return given
    if hasattr(given, "__array__") or isinstance(given, list | tuple):
        return Grid(cast("Rows", given))
    raise TypeError(f"an input must be text, bytes, a Path, a Grid, a Troop or a 2-D array, not {type(given).__name__}")


def solve(text: Input, *, timeout: Timeout = TIMEOUT) -> Answers:
    """Both answers for an input: its text, or the `Path` of its file."""
    clock = Clock.of(timeout)
    answers = as_puzzle(text).answers((1, 2), clock)
    part1 = next(answers).value
    assert part1 is not None
    try:
        return Answers(part1, next(answers).value)
    except LimitError as error:
        error.part1 = part1
        raise
