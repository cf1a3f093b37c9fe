"""The troop of monkeys, and the questions it answers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Self, SupportsIndex

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.cycles import FOREVER, Cycle
from ..core.errors import InputError
from ..core.horizon import Horizon
from ..core.limits import whole
from ..core.puzzle import Answer, Puzzle, Size
from ..core.text import plural
from . import rule
from .checks import MonkeyLike, checked_hands, checked_monkeys
from .engines import choose
from .worry import LONG, Monkey, Rules, in_digits, lcm

if TYPE_CHECKING:
    from .reports import Outcome, Repetition, TracedRound

PARTS = {1: (20, 3), 2: (10_000, 1)}  # rounds and relief
TEMPLATE = """\
Monkey {}:
  Starting items: {}
  Operation: new = {}
  Test: divisible by {}
    If true: throw to monkey {}
    If false: throw to monkey {}"""


def relief_of(horizon: Horizon) -> int:
    _, relief = PARTS[horizon.part or 1]
    return horizon.relief or relief


def paragraph(number: int, monkey: Monkey) -> str:
    items = ", ".join(map(in_digits, monkey.items))
    text = TEMPLATE.format(number, items, monkey.operation, monkey.divisor, monkey.if_true, monkey.if_false)
    return text.replace(" \n", "\n")  # after an empty hand


class Troop(Puzzle):
    """Immutable monkeys, in the order of their turns. `day11.parse` makes one from text."""

    __slots__ = ("_monkeys",)
    name = "monkeys"
    title = "Monkey in the Middle"
    unit = "round"

    def __init__(self, monkeys: Iterable[MonkeyLike]) -> None:
        """Each is a `Monkey`, or a tuple of its five fields. Anything invalid or past a limit is an `InputError`."""
        self._monkeys = checked_monkeys(monkeys)

    @property
    def monkeys(self) -> tuple[Monkey, ...]:
        return self._monkeys

    @property
    def lcm(self) -> int:
        """The least common multiple of the divisors. With relief 1, worry modulo this decides every throw."""
        return int(lcm(self._monkeys))

    @property
    def size(self) -> Size:
        return len(self._monkeys), sum(len(monkey.items) for monkey in self._monkeys)

    @staticmethod
    def size_in_words(size: Size) -> str:
        monkeys, items = size
        return f"{monkeys:,} monkeys, {plural(items, 'item')}"

    def inspections(self, rounds: int, relief: int = 1, *, timeout: Timeout = TIMEOUT) -> list[int]:
        """How many items each monkey inspects in that many rounds."""
        return choose.inspections(self.rules(relief, timeout), whole(rounds, "rounds"))

    def business(self, rounds: int, relief: int = 1, *, timeout: Timeout = TIMEOUT) -> int:
        """The product of the two highest inspection counts. Part 1 is `business(20, relief=3)`."""
        return choose.business(self.inspections(rounds, relief, timeout=timeout))

    def cycles(self, *, timeout: Timeout = TIMEOUT) -> list[Cycle]:
        """For each item in the order of the input, when its path starts to repeat with relief 1, and its period."""
        return choose.item_cycles(self.rules(1, timeout))

    def history(self, relief: int = 1) -> Iterator[Self]:
        """This troop, then the troop after each round, without end. With relief 1, worry is modulo the lcm."""
        return (self.holding(played.hands) for played in rule.play(self.rules(relief, None), FOREVER))

    def after(self, rounds: int, relief: int = 1, *, timeout: Timeout = TIMEOUT) -> Self:
        """The troop after that many rounds: the same as in `history`, down to the order of each hand."""
        from .engines.order import line_after

        rounds = whole(rounds, "rounds")
        line = line_after(self.rules(relief, timeout), rounds)
        return self.holding(rule.dealt(line, len(self._monkeys)))

    def holding(self, hands: Iterable[Iterable[SupportsIndex]]) -> Self:
        """The same monkeys with other items. Worry may have any length here, since play takes it past the limit."""
        items = checked_hands(hands, len(self._monkeys))
        troop = object.__new__(type(self))
        troop._monkeys = tuple(monkey._replace(items=hand) for monkey, hand in zip(self._monkeys, items, strict=True))
        return troop

    def rules(self, relief: int, timeout: Timeout, kept: int = 1) -> Rules:
        return Rules(self._monkeys, whole(relief, "relief", 1), Clock.of(timeout), kept)

    # The rest of what makes it a Puzzle.

    def answers(self, parts: Sequence[int], clock: Clock) -> Iterator[Answer]:
        return (Answer(part, self.business(*PARTS[part], timeout=clock)) for part in parts)

    def horizon(self, part: int | None, steps: int | None, rounds: int | None, relief: int | None) -> Horizon:
        if steps is not None:
            raise InputError("monkeys play rounds, not steps. Give a number of rounds instead.")
        return Horizon.checked(self.unit, part, rounds, relief)

    def length(self, horizon: Horizon, clock: Clock) -> int:
        rounds, _ = PARTS[horizon.part or 1]
        return rounds if horizon.length is None else horizon.length

    def outcome(self, horizon: Horizon, clock: Clock, in_full: bool = False) -> "Outcome":
        from .reports import Outcome

        rounds, relief = self.length(horizon, clock), relief_of(horizon)
        counts = self.inspections(rounds, relief, timeout=clock)
        return Outcome(rounds, relief, counts, choose.business(counts))

    def repetition(self, clock: Clock) -> "Repetition":
        from .reports import Repetition

        rules = self.rules(1, clock)
        return Repetition(rules, choose.item_cycles(rules))

    def states(self, horizon: Horizon, clock: Clock, throws: bool = False) -> Iterator["TracedRound"]:
        from .reports import traced_rounds

        return traced_rounds(self.rules(relief_of(horizon), clock, LONG), self.length(horizon, clock), throws)

    def __str__(self) -> str:
        return "\n\n".join(map(paragraph, range(len(self._monkeys)), self._monkeys))

    def __repr__(self) -> str:
        return f"<Troop: {self.summary}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Troop) and self._monkeys == other._monkeys

    def __hash__(self) -> int:
        return hash(self._monkeys)
