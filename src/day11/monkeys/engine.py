"""Counting inspections: first through the shared table, then item by item for whatever it could not settle."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence

from .. import cycles
from ..cycles import FOREVER, Cycle
from ..native import patience
from . import interpreted, table
from .interpreted import Item
from .operations import evaluate
from .rules import Rules, State, held
from .table import UNKNOWN, Table

COMPILED = "day11.monkeys.compiled"
INSPECTIONS_A_SECOND = 2_500_000  # interpreted
TABLE_ROUNDS = 200  # in fewer rounds, items hardly ever reach their cycles
TABLE_BYTES = 600 << 20


def business(inspections: Iterable[int]) -> int:
    return math.prod(heapq.nlargest(2, inspections))


def fits_words(rules: Rules) -> bool:
    """Whether the compiled engine can hold the rules, and with relief 1 any worry that they lead to."""
    most = rules.lcm if rules.relief == 1 else 1
    return max(most, rules.relief) < 1 << 53 and all(
        len(polynomial) == 3 and monkey.divisor < 1 << 30 and evaluate(polynomial, most) * monkey.divisor < 1 << 61
        for monkey, polynomial in zip(rules.monkeys, rules.polynomials, strict=True)
    )


def chart(rules: Rules, distinct: Sequence[State], room: int) -> Table | None:
    """A closed table of about `room` inspections at most, from the engine that pays. None if no table would."""
    quick = int(patience(COMPILED) * INSPECTIONS_A_SECOND)
    if rules.relief == 1:
        most = TABLE_BYTES // (300 + rules.lcm.bit_length() // 7)
        fits = fits_words(rules)
        if not fits or 40 * len(distinct) < quick:
            charted = interpreted.chart(rules, distinct, min(room, quick if fits else most))
            if not fits or room <= quick or UNKNOWN not in charted.links:
                table.close(charted, len(distinct))
                return charted
    elif 500 * len(distinct) < quick or not fits_words(rules):
        return None
    from . import compiled

    return compiled.chart(rules, distinct, room)


def cycles_in(charted: Table) -> list[Cycle | None]:
    bounds, links, finders, starts = (
        words if isinstance(words, list) else words.tolist()
        for words in (charted.bounds, charted.links, charted.finders, charted.starts)
    )
    return [
        None if start == UNKNOWN else Cycle(start, bounds[finder + 1] - links[finder])
        for start, finder in zip(starts[: len(bounds) - 1], finders, strict=False)
    ]


def count_charted(rules: Rules, charted: Table, items: dict[State, int], rounds: int) -> list[int]:
    """The inspections of the items that reach their cycles in time, which are taken out of `items`."""
    size, monkeys = len(items), len(rules.monkeys)
    weights, horizons, lapping = [0] * size, [0] * size, Counter[int]()
    for item, (state, cycle) in enumerate(zip(list(items), cycles_in(charted), strict=True)):
        if cycle and cycle.start <= rounds:
            weights[item] = items.pop(state)
            finder = int(charted.finders[item])
            horizons[finder] = rounds % cycle.period
            lapping[finder] += weights[item] * (rounds // cycle.period)
    if isinstance(charted.trail, list):
        counts, rises = [0] * monkeys, [0] * (len(charted.trail) + 1)
        table.spread(charted, size, weights, horizons, [0] * size, rises)
        table.count(charted.trail, len(charted.trail), rises, counts)
    else:
        from . import compiled

        counts = compiled.inspections(charted, weights, horizons, monkeys, rules.clock)
    for finder, laps in lapping.items():  # these can pass 64 bits
        lap = charted.trail[charted.offsets[charted.links[finder]] : charted.offsets[charted.bounds[finder + 1]]]
        for monkey, count in Counter(lap if isinstance(lap, list) else lap.data).items():
            counts[monkey] += laps * count
    return counts


def inspections(rules: Rules, rounds: int) -> list[int]:
    items = rules.items.copy()
    counts = [0] * len(rules.monkeys)
    # A table that grew to half the work of playing every round has not paid.
    if items and rounds >= TABLE_ROUNDS and (charted := chart(rules, list(items), len(items) * rounds // 2)):
        counts = count_charted(rules, charted, items, rounds)
    work = len(items) * rounds * rules.longest_round // 2
    if work > patience(COMPILED) * INSPECTIONS_A_SECOND and rounds < 1 << 32 and worth_words(rules, len(items)):
        from . import compiled

        more, unfinished = compiled.follow(rules, items, rounds)
        counts = [count + extra for count, extra in zip(counts, more, strict=True)]
    else:
        unfinished = [(state, rounds, weight) for state, weight in items.items()]
    finish(rules, unfinished, rounds, counts)
    return counts


def finish(rules: Rules, unfinished: list[tuple[State, int, int]], rounds: int, counts: list[int]) -> None:
    """Play each (state, rounds left, weight) alone in unbounded integers, and add to `counts`."""
    for number, (state, left, weight) in enumerate(unfinished, 1):
        item = Item(rules, state, rounds, f"item {number:,} of {len(unfinished):,}", rounds - left)
        for monkey, count in cycles.play(item, rounds).tally.items():
            counts[monkey] += weight * count


def worth_words(rules: Rules, items: int) -> bool:
    """With relief, a few items soon either repeat or overflow, and compiled code helps with neither."""
    return (rules.relief == 1 or 500 * items > patience(COMPILED) * INSPECTIONS_A_SECOND) and fits_words(rules)


def item_cycles(rules: Rules) -> list[Cycle]:
    """The cycle of each item, in the order of the input."""
    distinct = list(rules.items)
    charted = chart(rules, distinct, FOREVER) if distinct else None
    found = {
        state: cycle or cycles.cycle(Item(rules, state, FOREVER, f"item {number:,} of {len(distinct):,}"))
        for number, (state, cycle) in enumerate(zip(distinct, cycles_in(charted) if charted else [], strict=True), 1)
    }
    return [found[holder, worry % rules.lcm] for holder, worry in held(rules.monkeys)]
