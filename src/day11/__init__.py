"""Solve, debug and watch two Advent of Code puzzles: Dumbo Octopus (2021) and Monkey in the Middle (2022)."""

from .batches import cycle_many, solve_many
from .core.cycles import Cycle
from .core.errors import InputError, LimitError
from .core.puzzle import Answers, Puzzle
from .monkeys.troop import Troop
from .monkeys.worry import Monkey
from .octopus.grid import Grid
from .solve import parse, solve

__version__ = "0.3.0"
__all__ = [
    "Answers",
    "Cycle",
    "Grid",
    "InputError",
    "LimitError",
    "Monkey",
    "Puzzle",
    "Troop",
    "cycle_many",
    "parse",
    "solve",
    "solve_many",
]
