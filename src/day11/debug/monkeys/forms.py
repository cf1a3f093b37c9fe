"""The forms in which programs print the monkeys' items, or their counts."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise, takewhile, tee
from typing import cast

from ...core.clock import Clock
from ...core.horizon import Horizon
from ...monkeys import rule
from ...monkeys.rule import Round, Throw
from ...monkeys.troop import PARTS, Troop
from ...monkeys.worry import LONG, Rules
from ..mistakes.causes import wrong_plays
from ..mistakes.model import Suspect
from ..reading.history import NOT_SHOWN, Block, Form, History, State, Subject
from ..reading.numbers import Number, value_of, values_of
from ..reading.rows import Row, by_kind, groups, paragraphs, rows_in, tables
from ..reading.sightings import without_headings

SEARCHED_ITEMS = 10**6  # items times rounds


def forms(troop: Troop, text: str, horizon: Horizon, clock: Clock) -> Iterator[Form]:
    size = len(troop.monkeys)
    parts = [horizon.part or 1] if horizon.relief else sorted(PARTS, key=lambda part: part != horizon.part)
    truths = [Truth(troop, part, horizon, clock) for part in parts]
    items = [[truth.items() for truth in truths], [truth.turns() for truth in truths]]
    counts = [[truth.counts() for truth in truths], [truth.counts_by_round() for truth in truths]]
    for series in by_kind(rows_in(without_headings(text), clock)):
        found = list(numbered(series, size)) or list(each_monkey(series, size))
        whole = [group for group in found if len(group) == size]
        lengths = [{len(row.words) for row in group} for group in whole]
        # One number for each monkey is a count: after a round, the last monkey has no item.
        found = [group for group in found if len(group) < size or any(len(row.words) != 1 for row in group)]
        if any(len(row.words) != 1 for group in found for row in group):
            blocks = [Block.of(group, held(group, size), len(group) == size) for group in found]
            yield Form(blocks, items, is_plain=bool(whole) and is_plain(whole, troop))
        singles = [group for group, length in zip(whole, lengths, strict=True) if length == {1}]
        holds_items = any(len(length) > 1 for length in lengths)  # then a monkey may have as many as there are monkeys
        grouped = {id(row) for group in whole for row in group} if holds_items else set()
        lists = [[row] for row in series if len(row.words) == size and id(row) not in grouped]
        for counted in (singles, lists):
            blocks = [Block.of(group, (tuple(chain.from_iterable(map(values, group))),)) for group in counted]
            yield Form(blocks, counts, is_plain=False)


def values(row: Row) -> tuple[Number, ...]:
    return values_of(row.words)


def numbered(series: Sequence[Row], size: int) -> Iterator[Sequence[Row]]:
    """Lines such as "0 79 98", where only a space follows the monkey's number."""
    numbers = [[str(monkey)] for monkey in range(size)]
    for paragraph in paragraphs(row for row in series if not row.is_list and row.label is None):
        for at in (at for at, row in enumerate(paragraph) if row.words[:1] == numbers[0]):
            group = paragraph[at : at + size]
            if [row.words[:1] for row in group] == numbers and any(row.words[1:] for row in group):
                yield [row._replace(label=row.words[0], words=row.words[1:]) for row in group]


def has_labels(rows: Sequence[Row], size: int) -> bool:
    """Whether each row has a line of its own that starts with its monkey's number."""
    labels = [row.label for row in rows]
    if len(set(labels)) < 2 or not all(label and label.isdigit() and value_of(label) <= size for label in labels):
        return False
    return all(one.line < other.line for one, other in pairwise(rows)) and labels[0] != labels[1]


def each_monkey(series: Sequence[Row], size: int) -> Iterable[Sequence[Row]]:
    """Groups with a row for each monkey. Where rows have labels, monkeys with no items may be left out."""
    if has_labels(series, size):
        labelled: list[list[Row]] = []
        for row in series:
            if not labelled or int(row.label or 0) <= int(labelled[-1][-1].label or 0):
                labelled.append([])
            labelled[-1].append(row)
        omits_none = not all(row.words for row in series)  # so a shorter group is cut off, or is the example's
        return [each for each in labelled if not is_narration(each) and (len(each) == size or not omits_none)]
    lines = [list(line) for _, line in groupby(series, lambda row: row.line)]
    if len(lines) < len(series):
        return [line for line in lines if len(line) == size]
    if len(paragraphs(series)) < len(series):
        return tables(series, size)
    return groups(series, size)  # a field of each monkey's object


def is_narration(group: Sequence[Row]) -> bool:
    """Lines such as "Monkey 0:", each with the story of its turn below it."""
    return len(paragraphs(group)) > 1 and not any(row.words or row.is_list for row in group)


def held(group: Sequence[Row], size: int) -> State:
    if len(group) == size:
        return tuple(map(values, group))
    by_label = {int(row.label or 0): values(row) for row in group}
    return tuple(by_label.get(monkey, ()) for monkey in range(size))


def is_plain(found: Sequence[Sequence[Row]], troop: Troop) -> bool:
    """A list or a numbered line for each monkey, and a sign of where one state ends and the next begins."""
    first = found[0]
    lengths = {len(row.words) for row in first}
    if any(row.has_text for row in first) or (len(lengths) == 1 and lengths != {0}):  # such as two targets each
        return False
    is_together = len(paragraphs(first)) == 1
    if has_labels(first, len(first)):
        return first[0].is_list or is_together
    is_nested = first[0].kind.sign.startswith("[[")
    is_apart = is_together and (len(found) == 1 or found[1][0].line > first[-1].last_line + 1)
    has_every_item = sum(len(row.words) for row in first) == troop.size[1]
    return first[0].is_list and (is_nested or is_apart or has_every_item)


class Truth:
    """One part's rounds, and the ways to see them."""

    def __init__(self, troop: Troop, part: int, horizon: Horizon, clock: Clock) -> None:
        self.troop, self.part, self.clock = troop, part, clock
        self.end, relief = PARTS[part]
        self.relief = horizon.relief or relief
        self.lcm, (_, self.items_in_all) = troop.lcm, troop.size
        self.length = max(self.end + 1, horizon.length or 0)
        self.searched = min(self.end + 1, max(1, SEARCHED_ITEMS // max(1, self.items_in_all)))
        self.shared = iter(tee(self.rounds(), 3))  # for items and the two kinds of count

    def rules(self) -> Rules:
        return self.troop.rules(self.relief, self.clock, LONG)

    def rounds(self, watch: Callable[[Throw], None] | None = None) -> Iterator[Round]:
        """Worry past LONG is not kept exactly, so the history ends there."""
        played = rule.play(self.rules(), self.length, watch=watch)
        if self.relief == 1:
            return played
        return takewhile(lambda end: all(worry < LONG for hand in end.hands for worry in hand), played)

    def kept(self, worry: Number) -> Number:
        """Without relief, multiples of the lcm do not matter."""
        return worry % self.lcm if self.relief == 1 and isinstance(worry, int) and worry > 0 else worry

    def read_items(self, hands: Sequence[Sequence[Number]]) -> State:
        """Nor does the order of a monkey's items."""
        if self.relief == 1 and max(map(max, filter(None, hands)), default=0) >= self.lcm:
            hands = [list(map(self.kept, hand)) for hand in hands]
        return tuple([tuple(sorted(hand)) for hand in hands])

    def history(
        self,
        what: Subject,
        see: Callable[[Iterator[Round]], Iterator[State]],
        read: Callable[[State], State],
        searched: int,
    ) -> History:
        def plays() -> Iterator[tuple[Suspect, Iterator[State]]]:
            for suspect, rounds in wrong_plays(self.troop, self.part, self.clock):
                yield suspect, see(cast("Iterator[Round]", rounds))

        return History(what, (self.part,), self.end, see(next(self.shared)), searched, read, plays)

    def items(self) -> History:
        def see(rounds: Iterator[Round]) -> Iterator[State]:
            return (self.read_items(end.hands) for end in rounds)

        history = self.history("hands", see, self.read_items, self.searched)
        history.latest = lambda hands: math.inf if sum(map(len, hands)) == self.items_in_all else 0
        return history

    def counts(self) -> History:
        def see(rounds: Iterator[Round]) -> Iterator[State]:
            return (read_counts([end.counts]) for end in rounds)

        history = self.history("counts", see, read_counts, self.searched)
        history.latest = lambda rows: sum(rows[0]) // max(1, self.items_in_all)  # each is inspected in every round
        return history

    def counts_by_round(self) -> History:
        def see(rounds: Iterator[Round]) -> Iterator[State]:
            yield NOT_SHOWN
            for before, after in pairwise(rounds):
                yield read_counts([[now - then for now, then in zip(after.counts, before.counts, strict=True)]])

        return self.history("counts", see, read_counts, searched=1)

    def turns(self) -> History:
        """Each monkey's items as its turn begins."""

        def states() -> Iterator[State]:
            throws: list[Throw] = []
            for number, _ in enumerate(self.rounds(throws.append)):
                hands = rule.dealt(((throw.monkey, throw.old) for throw in throws), len(self.troop.monkeys))
                yield self.read_items(hands) if number else NOT_SHOWN
                throws.clear()

        return History("turns", (self.part,), self.end, states(), 1, self.read_items)


def read_counts(rows: Sequence[Sequence[Number]]) -> State:
    """Many programs sort their counts."""
    return (tuple(sorted(rows[0])),)
