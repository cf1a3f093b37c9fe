"""An input with all that is true of it, and the inputs that a program is tried on."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from ..core.clock import Clock
from ..core.puzzle import Name, Puzzle
from ..octopus.grid import Grid
from ..solve import as_puzzle
from .generate import MAKERS, example_of, seeded
from .kit import Kit, Workings
from .mistakes.causes import telling
from .monkeys.kit import monkeys_kit
from .octopus.kit import octopus_kit

SEEDS = 10**8


class Case(NamedTuple):
    puzzle: Puzzle
    kit: Kit
    answers: dict[int, int | None]  # by part; None if a grid never synchronises
    example_answers: dict[int, int | None]
    workings: Workings
    seed: int | None = None  # with which `generate` makes it


def kit_of(puzzle: Puzzle) -> Kit:
    known = as_puzzle(puzzle)
    return octopus_kit(known) if isinstance(known, Grid) else monkeys_kit(known)


def answers_of(puzzle: Puzzle, parts: Sequence[int], clock: Clock) -> dict[int, int | None]:
    return {part: value for part, value, _ in puzzle.answers(parts, clock)}


@cache
def example_answers(name: Name) -> dict[int, int | None]:
    return answers_of(example_of(name), (1, 2), Clock(None))


def case_of(puzzle: Puzzle, answers: dict[int, int | None], clock: Clock) -> Case:
    kit = kit_of(puzzle)
    return Case(puzzle, kit, answers, example_answers(puzzle.name), kit.workings(answers, clock))


def solved(puzzle: Puzzle, parts: Sequence[int], clock: Clock) -> Case:
    return case_of(puzzle, answers_of(puzzle, parts, clock), clock)


def generated(name: str, random: Random, edge: bool, own: Case | None, clock: Clock) -> Iterator[Case]:
    """Cases without end. Some mistakes show on few inputs, so the first ones are picked to show them."""
    maker = MAKERS[name]

    def real(is_wanted: Callable[[Puzzle, Clock], bool] | None, unlike: Case | None) -> Case:
        """A program with a built-in input is found out by the first two cases, so their answers must differ."""
        while True:
            seed = random.randrange(SEEDS)
            puzzle = maker.real(seeded(seed))
            if is_wanted is None or is_wanted(puzzle, clock):
                case = solved(puzzle, (1, 2), clock)._replace(seed=seed)
                if unlike is None or case.answers.items().isdisjoint(unlike.answers.items()):
                    return case

    first = real(telling, unlike=own)
    yield first
    traps = iter(first.kit.traps)
    for number in count():
        if edge and number % 2 == 0:
            yield solved(maker.edge(random, number // 2), (1, 2), clock)
        else:
            yield real(next(traps, None), unlike=first)
