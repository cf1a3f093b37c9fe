"""What the debugger must know of a puzzle. Each puzzle's folder fills in one `Kit`."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypedDict

from ..core.clock import Clock
from ..core.horizon import Horizon
from ..core.puzzle import Puzzle
from .reading.faults import Fault
from .reading.history import Form
from .reading.numbers import Shown
from .report import Piece
from .symptoms import Troubles

Shrinking = Generator[Puzzle, bool | None, Puzzle | None]  # is told if the program fails on each; None for no answer


class Workings(NamedTuple):
    """True numbers that a right program may print beside its answers."""

    constants: frozenset[int]  # such as the number of steps
    counts: frozenset[int] = frozenset()  # the monkeys' inspections at the end of each part
    highest: Mapping[int, Sequence[int]] = {}  # by part, the two counts to multiply
    totals: frozenset[int] = frozenset()  # the flashes up to the step in which all flash
    inputs: frozenset[int] = frozenset()  # such as the divisors


class StateRecord(TypedDict, total=False):
    grid: list[str]
    items: list[list[Shown]]
    inspections: list[int]


class DifferenceRecord(TypedDict, total=False):
    row: int
    column: int
    monkey: int
    expected: Shown | list[Shown]
    found: Shown | list[Shown]
    reduced: list[Shown]  # `found`, modulo the lcm
    before: StateRecord
    after: StateRecord
    yours: list[str] | list[list[Shown]]
    notes: list[str]  # the difference in the rule's words
    waves: list[str]  # for each cell, the wave in which it flashes
    throws: list[str]  # those that bear on the difference


class Difference(NamedTuple):
    """How a wrong state differs from the true one, for programs and for people."""

    record: DifferenceRecord
    pieces: list[Piece]


class Kit(NamedTuple):
    """For one input."""

    forms: Callable[[str, Horizon, Clock], Iterator[Form]]
    workings: Callable[[Mapping[int, int | None], Clock], Workings]  # from the answers
    numbers_at: Callable[[int, int, Clock], Sequence[int]]  # what is counted by a step or round of a part
    difference: Callable[[Fault, Horizon, Clock], Difference]
    shrink: Callable[[Random], Shrinking]
    by_hand: Callable[[int], list[Piece]]  # a part of a shrunken input, worked out
    state: str  # in words
    to_print: Callable[[int], list[str]]  # the start of a part's states, in a form that is always read
    traps: Sequence[Callable[[Puzzle, Clock], bool]]  # what only a few real inputs have; each gets a case
    troubles: Troubles
