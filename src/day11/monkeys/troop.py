"""The troop of monkeys, and the questions it answers."""

from collections.abc import Iterable, Iterator
from typing import Self

from .. import limits
from ..cycles import FOREVER, Cycle
from ..errors import InputError
from ..limits import TIMEOUT, Clock, Timeout, whole
from ..text import plural
from . import engine, plain
from .rules import Monkey, Rules

PARTS = {1: (20, 3), 2: (10_000, 1)}  # rounds and relief
TEMPLATE = """\
Monkey {}:
  Starting items: {}
  Operation: new = {}
  Test: divisible by {}
    If true: throw to monkey {}
    If false: throw to monkey {}"""


class Troop:
    """Immutable monkeys, in the order of their turns. `day11.parse` makes one from text."""

    __slots__ = ("_monkeys",)
    name, title, unit = "monkeys", "Monkey in the Middle", "round"

    def __init__(self, monkeys: Iterable[Monkey]) -> None:
        self._monkeys = tuple(monkeys)
        last = whole(len(self._monkeys), "the number of monkeys", 2, limits.MONKEYS) - 1
        for items, _, divisor, *targets in self._monkeys:  # compiled code trusts these
            if min(items, default=0) < 0 or divisor < 1 or min(targets) < 0 or max(targets) > last:
                raise InputError("a monkey has a negative item, a divisor below 1 or a target that is not there")

    @property
    def monkeys(self) -> tuple[Monkey, ...]:
        return self._monkeys

    @property
    def summary(self) -> str:
        return self._summary(len(self._monkeys), sum(len(monkey.items) for monkey in self._monkeys))

    @staticmethod
    def _summary(monkeys: int, items: int) -> str:
        return f"{monkeys:,} monkeys, {plural(items, 'item')}"

    def inspections(self, rounds: int, relief: int = 1, *, timeout: Timeout = TIMEOUT) -> list[int]:
        """How many items each monkey inspects in that many rounds."""
        return engine.inspections(self._rules(relief, timeout), whole(rounds, "rounds"))

    def business(self, rounds: int, relief: int = 1, *, timeout: Timeout = TIMEOUT) -> int:
        """The product of the two highest inspection counts."""
        return engine.business(self.inspections(rounds, relief, timeout=timeout))

    def cycles(self, *, timeout: Timeout = TIMEOUT) -> list[Cycle]:
        """For each item in the order of the input, when its path starts to repeat with relief 1, and its period."""
        return engine.item_cycles(self._rules(1, timeout))

    def history(self, relief: int = 1) -> Iterator[Self]:
        """This troop, then the troop after each round, without end. With relief 1, worry is modulo the lcm."""
        return (self._holding(played.hands) for played in plain.play(self._rules(relief, None), FOREVER))

    def _holding(self, hands: plain.Hands) -> Self:
        pairs = zip(self._monkeys, hands, strict=True)
        return type(self)(monkey._replace(items=tuple(map(int, hand))) for monkey, hand in pairs)

    def _rules(self, relief: int, timeout: Timeout, kept: int = 1) -> Rules:
        return Rules(self._monkeys, whole(relief, "relief", 1), Clock.of(timeout), kept)

    def __str__(self) -> str:
        return "\n\n".join(
            TEMPLATE.format(number, ", ".join(map(str, items)), *rule).replace(" \n", "\n")
            for number, (items, *rule) in enumerate(self._monkeys)
        )

    def __repr__(self) -> str:
        return f"<Troop: {self.summary}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Troop) and self._monkeys == other._monkeys

    def __hash__(self) -> int:
        return hash(self._monkeys)
