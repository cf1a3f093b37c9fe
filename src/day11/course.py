"""How far to play, and with what relief: what `run`, `trace` and `show` are asked for."""

from typing import NamedTuple

from .errors import InputError
from .limits import Clock, whole
from .monkeys.troop import PARTS
from .octopus.grid import STEPS, Grid
from .solving import Puzzle, findings


def parts_of(part: int | None) -> list[int]:
    """The part that was asked for, or both."""
    return [1, 2] if part is None else [whole(part, "part", 1, 2)]


class Course(NamedTuple):
    """A part's steps or rounds and relief, each of which can be overridden."""

    part: int | None = None
    steps: int | None = None
    rounds: int | None = None
    relief: int | None = None

    def given_length(self, puzzle: Puzzle) -> int | None:
        """The steps or rounds, if they were given. Refuses what belongs to the other puzzle."""
        parts_of(self.part)
        if isinstance(puzzle, Grid) and (self.rounds, self.relief) != (None, None):
            raise InputError("this is a grid of octopuses: it takes steps, not rounds or relief")
        if not isinstance(puzzle, Grid) and self.steps is not None:
            raise InputError("this is a troop of monkeys: it takes rounds, not steps")
        length = self.rounds if self.steps is None else self.steps
        return None if length is None else whole(length, f"{puzzle.unit}s")

    def length(self, puzzle: Puzzle, clock: Clock) -> int:
        """Part 2 of a grid that never synchronises ends with its first repeated state."""
        if (given := self.given_length(puzzle)) is not None:
            return given
        if not isinstance(puzzle, Grid):
            return PARTS[self.part or 1][0]
        if self.part != 2:
            return STEPS
        found = dict(findings(puzzle, [2], clock))
        return int(found["part2"] or sum(found["cycle"]))

    def given_relief(self) -> int:
        return PARTS[self.part or 1][1] if self.relief is None else whole(self.relief, "relief", 1)
