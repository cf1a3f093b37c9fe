"""Solve, debug and watch two Advent of Code puzzles: Dumbo Octopus (2021) and Monkey in the Middle (2022)."""

from .cycles import Cycle
from .errors import InputError, LimitError
from .monkeys.rules import Monkey
from .monkeys.troop import Troop
from .octopus.grid import Grid
from .solving import Answers, parse, solve, solve_many

__version__ = "0.1.0"
__all__ = ["Answers", "Cycle", "Grid", "InputError", "LimitError", "Monkey", "Troop", "parse", "solve", "solve_many"]
