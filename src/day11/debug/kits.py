"""The shape that the two puzzles share, so that everything in this package is written once."""

from typing import Any, NamedTuple

from ..errors import InputError
from ..mistakes import Habit, Mistake
from ..monkeys import habits as monkey_habits
from ..monkeys import logs as monkey_logs
from ..monkeys import maker as monkey_maker
from ..monkeys import mistakes as monkey_mistakes
from ..octopus import habits, logs, maker, mistakes
from ..solving import Puzzle, Source, parse


class Kit(NamedTuple):
    mistakes: list[Mistake]
    truth: Habit
    log: Any  # the class that writes, reads and compares its printouts
    maker: Any  # the module that makes its inputs


KITS = {
    "octopus": Kit(mistakes.MISTAKES, habits.Habit(), logs.Log, maker),
    "monkeys": Kit(monkey_mistakes.MISTAKES, monkey_habits.Habit(), monkey_logs.Log, monkey_maker),
}


def kit(name: str) -> Kit:
    if name not in KITS:
        raise InputError("the puzzle must be octopus or monkeys")
    return KITS[name]


def as_puzzle(given: Puzzle | Source) -> Puzzle:
    return given if isinstance(given, Puzzle) else parse(given)
