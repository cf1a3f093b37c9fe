"""Solve, debug and watch two Advent of Code puzzles: Dumbo Octopus (2021) and Monkey in the Middle (2022)."""

from .batches import solve_many
from .cycles import Cycle
from .errors import InputError, LimitError
from .monkeys.rules import Monkey
from .monkeys.troop import Troop
from .octopus.grid import Grid
from .solving import Answers, parse, solve

__version__ = "0.1.0"
__all__ = ["Answers", "Cycle", "Grid", "InputError", "LimitError", "Monkey", "Troop", "parse", "solve", "solve_many"]


def _picture(puzzle: Grid | Troop) -> bytes:
    from .show.image import portrait

    return portrait(puzzle)


# Notebooks look for this method. It is added here because the puzzles import nothing above them.
Grid._repr_png_ = Troop._repr_png_ = _picture  # type: ignore[attr-defined]
