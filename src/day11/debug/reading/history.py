"""The true states of an input, and the blocks of an output that have a state's shape."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from operator import ne
from typing import Literal, NamedTuple, Self

from ...monkeys.worry import LONG
from ..mistakes.model import Suspect
from .numbers import Number
from .rows import Row

Subject = Literal["grids", "flashes", "totals", "hands", "counts", "turns"]
State = tuple[Sequence[Number], ...]  # a grid's rows, each monkey's items, or one row of counts
CHANGED_BY_A_TURN = 3  # monkeys: the one that throws, and its two targets
NOT_SHOWN: State = ()  # what only a step or a round has, at the start


class Block(NamedTuple):
    line: int  # from 0
    last_line: int
    state: State  # as it was printed
    is_whole: bool = True  # False if a row or a monkey is missing, or a row is too long
    heading: int | None = None  # the step or round that is named above it

    @classmethod
    def of(cls, rows: Sequence[Row], state: State, is_whole: bool = True) -> Self:
        return cls(rows[0].line, rows[-1].last_line, state, is_whole)


@dataclass(eq=False)
class History:
    """The true states, seen in one way. They are played only as far as they are needed."""

    what: Subject
    parts: tuple[int, ...]  # a grid's steps are the same in both parts
    end: int  # of the first of these parts
    states: Iterator[State]
    searched: int  # the last step or round at which a state is looked for, when it does not follow the one before
    read: Callable[[State], State]  # makes a printed state comparable
    wrong_plays: Callable[[], Iterator[tuple[Suspect, Iterator[State]]]] = lambda: iter(())
    latest: Callable[[State], float] = lambda _: math.inf  # at which a printed state could be true
    is_example: bool = False
    played: list[State] = field(default_factory=list)
    times: dict[State, list[int]] = field(default_factory=dict)  # of the first states, as many as are `indexed`
    indexed: int = 0

    def __post_init__(self) -> None:
        self.read = lru_cache(1)(self.read)  # a block is compared with several states in a row

    def at(self, time: int) -> State | None:
        if time >= len(self.played):
            self.played += islice(self.states, time + 1 - len(self.played))
        return self.played[time] if time < len(self.played) else None

    def part_at(self, time: int) -> int:
        return self.parts[-1] if time > self.end else self.parts[0]

    def shows(self, block: Block, time: int) -> bool:
        return self.read(block.state) == self.at(time)

    def find(self, block: Block, after: int) -> int | None:
        """When the block is true. States repeat, so a time `after` the last one that was seen comes first."""
        latest = min(self.searched, self.latest(block.state))
        while self.indexed <= latest and (state := self.at(self.indexed)) is not None:
            self.times.setdefault(state, []).append(self.indexed)
            self.indexed += 1
        return min(self.times.get(self.read(block.state), []), key=lambda time: time <= after, default=None)

    def is_telling(self, time: int) -> bool:
        """Whether a wrong program would hardly reach this state. A step without flashes shows little."""
        state = self.at(time)
        if not (time and state and any(map(any, state))):
            return False
        return self.what != "grids" or any(0 in row for row in state)

    def likeness(self, block: Block, time: int) -> float:
        """The share of their numbers that the block and the true state have in common."""
        if self.what == "counts":  # they only grow, so their sum tells the round
            low, high = sorted(sum(map(sum, state)) for state in (block.state, self.at(time) or ()))
            return low / high if 0 < low <= high < LONG else 0
        printed, true = (self.members(state) for state in (self.read(block.state), self.at(time) or ()))
        return (printed & true).total() / max(1, printed.total(), true.total())

    def members(self, state: State) -> Counter[tuple[int, Number]]:
        """Each number with its cell, or with its monkey."""
        if self.what == "grids":
            return Counter(enumerate(level for row in state for level in row))
        return Counter((monkey, number) for monkey, row in enumerate(state) for number in row)

    def is_mid_step(self, block: Block, time: int) -> bool:
        """Whether the block is on its way from the state before to this one."""
        before, printed, after = self.at(time - 1), self.read(block.state), self.at(time)
        if not (time and before and after):
            return False
        if self.what == "grids":
            cells = (cell for rows in zip(before, printed, after, strict=True) for cell in zip(*rows, strict=False))
            return all(not new or old <= level <= new for old, level, new in cells)
        return self.what == "hands" and 0 < sum(map(ne, before, printed)) <= CHANGED_BY_A_TURN


class Form(NamedTuple):
    """The blocks that one print statement wrote."""

    blocks: list[Block]
    readings: list[list[History]]  # the ways to take them, the usual one first; each has a history for each part
    is_plain: bool  # surely a state, even if no block is true
