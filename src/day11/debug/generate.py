"""Inputs to try a program on."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random
from typing import Literal, NamedTuple, overload

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.errors import InputError
from ..core.limits import whole
from ..core.puzzle import Puzzle
from ..monkeys import generate as troops
from ..monkeys.troop import Troop
from ..octopus import generate as grids
from ..octopus.grid import Grid
from ..solve import parse

REAL_MONKEYS, REAL_ITEMS = 8, 36
Answered = tuple[int, int | None]  # a part, and its answer
MOST_INPUTS = 2000
MOST_MISSES = 5000  # inputs in a row that repeat an answer, before we take it that no new one is left


class Maker(NamedTuple):
    real: Callable[[Random], Grid | Troop]  # shaped like a real input
    edge: Callable[[Random, int], Grid | Troop]  # each legal oddity in turn
    most: int  # real-shaped inputs for a class


MAKERS = {
    "octopus": Maker(grids.real, grids.edge, most=150),  # part 1 has only some 200 likely answers
    "monkeys": Maker(troops.real, troops.edge, most=MOST_INPUTS),
}


class Shape(NamedTuple):
    """What was asked for, where it is not the shape of a real input."""

    size: tuple[int, int] | None = None
    monkeys: int | None = None
    items: int | None = None

    def check(self, puzzle: str) -> None:
        if puzzle not in MAKERS:
            raise InputError("the puzzle must be 'octopus' or 'monkeys'")
        if puzzle == "octopus" and (self.monkeys, self.items) != (None, None):
            raise InputError("a grid of octopuses has no monkeys or items. Give its size instead.")
        if puzzle == "monkeys" and self.size is not None:
            raise InputError("a size is only for a grid of octopuses. Give the number of monkeys or items instead.")

    def make(self, puzzle: str, random: Random) -> Grid | Troop:
        if self == Shape():
            return MAKERS[puzzle].real(random)
        if self.size:
            return grids.uniform(random, *self.size)
        monkeys = REAL_MONKEYS if self.monkeys is None else self.monkeys
        items = monkeys * REAL_ITEMS // REAL_MONKEYS if self.items is None else self.items
        return troops.ring(random, monkeys, items)


@cache
def example_of(puzzle: str) -> Grid | Troop:
    return parse(files(f"day11.{puzzle}").joinpath("example.txt").read_bytes())


def seeded(seed: int | None) -> Random:
    if isinstance(seed, int) and seed < 0:  # Random drops the sign
        raise InputError(f"a seed cannot be negative: {seed} would give the same inputs as {-seed}. Use 0 or more.")
    return Random(seed)


@overload
def generate(
    puzzle: Literal["octopus"], seed: int | None = None, *, example: bool = False, size: tuple[int, int] | None = None
) -> Grid: ...
@overload
def generate(
    puzzle: Literal["monkeys"],
    seed: int | None = None,
    *,
    example: bool = False,
    monkeys: int | None = None,
    items: int | None = None,
) -> Troop: ...
@overload
def generate(
    puzzle: str,
    seed: int | None = None,
    *,
    example: bool = False,
    size: tuple[int, int] | None = None,
    monkeys: int | None = None,
    items: int | None = None,
) -> Grid | Troop: ...
def generate(
    puzzle: str,
    seed: int | None = None,
    *,
    example: bool = False,
    size: tuple[int, int] | None = None,
    monkeys: int | None = None,
    items: int | None = None,
) -> Grid | Troop:
    """An input shaped like a real one, the example, or one of any size. `str` of it is its text."""
    shape = Shape(size, monkeys, items)
    shape.check(puzzle)
    if not example:
        return shape.make(puzzle, seeded(seed))
    if shape != Shape():
        raise InputError("the example's size cannot be changed. Ask for the example or for a size, not both.")
    return example_of(puzzle)


def generate_many(
    puzzle: str,
    count: int,
    seed: int | None = None,
    *,
    size: tuple[int, int] | None = None,
    monkeys: int | None = None,
    items: int | None = None,
    timeout: Timeout = TIMEOUT,
) -> list[Grid | Troop]:
    """Inputs for a class: no two share an answer to either part."""
    shape, random, clock = Shape(size, monkeys, items), seeded(seed), Clock.of(timeout)
    shape.check(puzzle)
    count = whole(count, "the count", 1, MAKERS[puzzle].most if shape == Shape() else MOST_INPUTS)
    inputs: list[Grid | Troop] = []
    taken: set[Answered] = set()
    misses = 0
    while len(inputs) < count:
        clock.check(f"after {len(inputs):,} of {count:,} inputs")
        made = shape.make(puzzle, random)
        if answers := new_answers(made, taken, clock):
            inputs.append(made)
            taken |= answers
            misses = 0
        elif (misses := misses + 1) == MOST_MISSES:
            cause = f"only {len(inputs):,} inputs of this size were found whose answers all differ"
            raise InputError(f"{cause}. Ask for fewer inputs, or for larger ones.")
    return inputs


def new_answers(made: Puzzle, taken: set[Answered], clock: Clock) -> set[Answered]:
    """Its answers, or none if one is taken. Large grids never synchronise, so that answer may be shared."""
    answers: set[Answered] = set()
    for part, value, _ in made.answers((1, 2), clock):
        if (part, value) in taken:
            return set()
        if value is not None:
            answers.add((part, value))
    return answers
