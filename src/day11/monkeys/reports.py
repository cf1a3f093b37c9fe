"""What `run`, `cycle` and `trace` say of a troop, as JSON and in words."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple, NotRequired, TypedDict

from ..core.cycles import Cycle
from ..core.errors import LimitError
from ..core.text import plural
from .rule import Round, Throw, play
from .worry import LONG, Monkey, Rules, held

TAIL = 20  # the digits that are shown of worry too long to print
MOST_THROWS = 5_000_000  # held for one round; about 2 GiB with their lines


def shown(worry: int) -> int | str:
    return int(worry) if worry < LONG else f"...{int(worry % 10**TAIL):0{TAIL}} (shortened)"


class ThrowRecord(TypedDict):
    monkey: int
    old: int | str
    new: int | str
    calmed: int | str
    divisible: bool
    target: int


class RoundRecord(TypedDict):
    round: int
    items: list[list[int | str]]
    inspections: list[int]
    throws: NotRequired[list[ThrowRecord]]


def throw_record(throw: Throw) -> ThrowRecord:
    return {
        "monkey": throw.monkey,
        "old": shown(throw.old),
        "new": shown(throw.new),
        "calmed": shown(throw.calmed),
        "divisible": throw.divisible,
        "target": throw.target,
    }


def throw_line(throw: Throw, monkey: Monkey, relief: int) -> str:
    operation = f"{monkey.operation} = {shown(throw.new)}"
    calming = f"/ {relief}" if relief > 1 else "reduced"
    verdict = "divisible" if throw.divisible else "not divisible"
    return (
        f"Monkey {throw.monkey} inspects {shown(throw.old)}: {operation}, {calming} = {shown(throw.calmed)}, "
        f"{verdict} by {monkey.divisor}, throws to {throw.target}"
    )


class TracedRound(NamedTuple):
    number: int
    end: Round
    throws: list[Throw] | None
    rules: Rules

    def record(self) -> RoundRecord:
        items = [list(map(shown, hand)) for hand in self.end.hands]
        record: RoundRecord = {"round": self.number, "items": items, "inspections": self.end.counts}
        if self.throws is not None:
            record["throws"] = list(map(throw_record, self.rules.watched(self.throws)))
        return record

    def lines(self) -> Iterator[str]:
        if self.throws is not None:
            yield f"Round {self.number}:"
            for throw in self.rules.watched(self.throws):
                yield f"  {throw_line(throw, self.rules.monkeys[throw.monkey], self.rules.relief)}"
        yield f"After round {self.number}:"
        for monkey, hand in enumerate(self.end.hands):
            yield f"Monkey {monkey}: {', '.join([str(shown(worry)) for worry in hand])}".rstrip()


def traced_rounds(rules: Rules, rounds: int, throws: bool) -> Iterator[TracedRound]:
    thrown: list[Throw] = []

    def note(throw: Throw) -> None:
        if len(thrown) == MOST_THROWS:
            cause = f"a round has more than {MOST_THROWS:,} throws to list, {rules.reached}"
            raise LimitError(f"{cause}. Trace it without the throws, or use fewer items.")
        thrown.append(throw)

    ends = play(rules, rounds, watch=note if throws else None)
    next(ends)  # the start
    for number, end in enumerate(ends, 1):
        yield TracedRound(number, end, thrown.copy() if throws else None, rules)
        thrown.clear()


class Outcome(NamedTuple):
    rounds: int
    relief: int
    inspections: list[int]
    business: int

    def record(self) -> dict[str, object]:
        return self._asdict()

    def lines(self) -> Iterator[str]:
        yield f"Inspections in {plural(self.rounds, 'round')} with relief {self.relief}:"
        for monkey, count in enumerate(self.inspections):
            yield f"  Monkey {monkey}: {count}"
        yield f"Monkey business: {self.business}"


class Repetition(NamedTuple):
    rules: Rules
    cycles: list[Cycle]  # of each item

    def rows(self) -> Iterator[tuple[int, int | str, int, int]]:
        self.rules.expect(0, "while writing out the cycles")
        for (holder, worry), cycle in zip(held(self.rules.monkeys), self.rules.watched(self.cycles), strict=True):
            yield holder, shown(worry), cycle.start, cycle.period

    def record(self) -> dict[str, object]:
        items = [
            {"monkey": monkey, "worry": worry, "start": start, "period": period}
            for monkey, worry, start, period in self.rows()
        ]
        return {"items": items}

    def lines(self) -> Iterator[str]:
        row = "{:>6} {:>10} {:>8} {:>8}".format
        yield "With the rules of part 2, an item's path repeats every PERIOD rounds, after START rounds."
        yield row("MONKEY", "WORRY", "START", "PERIOD")
        yield from starmap(row, self.rows())
