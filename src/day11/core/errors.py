"""The two ways a call can fail."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType


class Finished:
    """What `solve_many` or `cycle_many` had found when one input failed."""

    answers: Sequence[object] = ()
    """The results of all the inputs before that one, so its index is their number."""
    later: Mapping[int, object] = MappingProxyType({})
    """By index, those of later inputs that were already known."""


class InputError(Finished, ValueError):
    """The input is not a valid puzzle, or is past a limit. `line` counts from 1, and is None for the whole input."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


class LimitError(Finished, Exception):
    """A time or memory limit came first. The message says how far the work got."""

    part1: int | None = None
    """Set by `solve` when only part 2 ran out."""
