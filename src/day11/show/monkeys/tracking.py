"""Playing some of a troop's items while keeping track of which is which."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ...monkeys import rule
from ...monkeys.engines import order
from ...monkeys.engines.items import skip_ahead
from ...monkeys.rule import Throw
from ...monkeys.worry import Rules, State

Items = dict[int, State]  # by their place in the input. Those of one monkey are in the order of its hand.
TABLE_COST = 50  # to put one state in a table of moves and double that, in rounds that an item could play instead


class Held(NamedTuple):
    item: int
    worry: int


class Frame(NamedTuple):
    """How a round ends, for the items that are played."""

    round: int
    hands: list[list[Held]]
    throws: list[tuple[int, Throw]]  # each with its item
    counts: list[int]


def in_legs(rules: Rules, items: Items, times: list[int]) -> Iterator[list[int]]:
    """The order at each of these times, by walking there."""
    now = 0
    for time in times:
        while leg := min(time - now, rules.leg):
            rules.expect(times[-1] - now, f"after round {now:,}")
            moves = {state: order.move(rules, state, leg) for state in set(items.values())}
            line = sorted(items.items(), key=lambda entry: moves[entry[1]][1])
            items, now = {item: moves[state][0] for item, state in line}, now + leg
        yield list(items)


def orders(rules: Rules, items: Items, times: list[int]) -> dict[int, list[int]]:
    """The items in their true order at each of these times, by the method of `Troop.after`."""
    states, last = set(items.values()), max(times, default=0)
    rules.expect(last, "while putting the items in order")
    table = order.reachable(rules, states, last, most=last * len(states) // TABLE_COST)
    if not table:
        return dict(zip(times, in_legs(rules, items, times), strict=True))
    numbers = {state: number for number, state in enumerate(table)}
    moves = order.Moves([numbers[end] for end, _ in table.values()], order.ranked([key for _, key in table.values()]))
    lines = {time: [(item, numbers[state]) for item, state in items.items()] for time in times}
    for bit in range(last.bit_length()):  # `moves` is of 2 ** bit rounds, and serves every time that has this bit
        rules.clock.check(rules.reached)
        for time in (time for time in times if time >> bit & 1):
            line = sorted(lines[time], key=lambda entry: moves.ranks[entry[1]])
            lines[time] = [(item, moves.ends[number]) for item, number in line]
        moves = moves.then(moves)
    return {time: [item for item, _ in line] for time, line in lines.items()}


def dealt(items: Items, monkeys: int) -> list[list[Held]]:
    return rule.dealt(((holder, Held(item, worry)) for item, (holder, worry) in items.items()), monkeys)


def round_after(start: Frame, rules: Rules, last: int) -> Frame:
    """Monkeys inspect in order, so a queue for each tells whose throw it is."""
    queues = [deque(held.item for held in hand) for hand in start.hands]
    throws: list[tuple[int, Throw]] = []

    def watch(throw: Throw) -> None:
        item = queues[throw.monkey].popleft()
        queues[throw.target].append(item)
        throws.append((item, throw))

    worries = [[held.worry for held in hand] for hand in start.hands]
    _, end = islice(rule.play(rules, last - start.round, rule.Round(worries, start.counts), watch), 2)
    hands = [list(map(Held, queue, hand)) for queue, hand in zip(queues, end.hands, strict=True)]
    return Frame(start.round + 1, hands, throws, end.counts)


def track(rules: Rules, items: Items, times: Sequence[int], ordered: bool = False) -> list[Frame]:
    """The end of each of these rounds, of which the first is 0. Over a gap, hands keep their order if `ordered`."""
    monkeys, last = len(rules.monkeys), times[-1]
    gap_ends = [time - 1 for before, time in pairwise(times) if time - before > 1]
    lines = orders(rules, items, gap_ends) if ordered else {}
    frames = [Frame(0, dealt(items, monkeys), [], [0] * monkeys)]
    for time in times[1:]:
        start = frames[-1]
        if time - start.round > 1:
            before = {item: (holder, worry) for holder, hand in enumerate(start.hands) for item, worry in hand}
            states, counts = skip_ahead(rules, list(before.values()), start.counts, start.round, time - 1, last)
            after = dict(zip(before, states, strict=True))
            start = Frame(
                time - 1, dealt({item: after[item] for item in lines.get(time - 1, after)}, monkeys), [], counts
            )
        frames.append(round_after(start, rules, last))
    return frames
