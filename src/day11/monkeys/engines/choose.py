"""Counting inspections: first through the shared table, then item by item for whatever it could not settle."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...core import cycles
from ...core.cycles import FOREVER, Cycle
from ...native import LOADING, seconds_before_compiling
from ..worry import Rules, State
from . import items, laps
from .reach import fits_words
from .table import UNKNOWN, Table

INSPECTIONS_A_SECOND = 5_000_000  # interpreted
MERGING, ALONE = 80, 500  # about the fewest inspections that an item costs in a table, and on its own
TABLE_ROUNDS = 200  # in fewer rounds, items hardly ever reach their cycles
TABLE_BYTES = 600 << 20
NODE_BYTES = 300  # of an interpreted table, beside the digits of the node's worry


class Tabulated(NamedTuple):
    table: Table
    count_table: laps.CountTable


def business(inspections: Iterable[int]) -> int:
    return math.prod(sorted(inspections)[-2:])


def allowance(rules: Rules, distinct: int) -> int:
    """The choice of engine: work of more inspections than this is compiled. FOREVER if that would never pay."""
    interpreted = int(seconds_before_compiling() * INSPECTIONS_A_SECOND)
    if rules.relief > 1 and ALONE * distinct <= interpreted:
        return FOREVER  # a few items soon either repeat or overflow
    return interpreted if fits_words(rules) else FOREVER


def node_bytes(worry: int) -> int:
    return NODE_BYTES + worry.bit_length() // 7  # Python uses 30 bits in every 4 bytes


def tabulate(rules: Rules, states: Collection[State], room: int) -> Tabulated | None:
    """A closed table of about `room` inspections at most. None if no engine could make one that pays."""
    allowed = allowance(rules, len(states))
    if rules.relief == 1 and MERGING * len(states) < allowed:
        in_memory = TABLE_BYTES // node_bytes(rules.lcm)
        table = items.tabulate(rules, states, min(room, allowed, in_memory))
        if room <= allowed or UNKNOWN not in table.links:
            return Tabulated(table, items.count_table)
    if allowed == FOREVER:
        return None
    with LOADING:
        from . import compiled
    return Tabulated(compiled.tabulate(rules, states, room), compiled.count_table)


def inspections(rules: Rules, rounds: int) -> list[int]:
    weights, counts = rules.items, [0] * len(rules.monkeys)
    each = rounds * rules.longest_round // 2  # about the inspections of one item
    if weights and rounds >= TABLE_ROUNDS and (found := tabulate(rules, weights, len(weights) * each // 2)):
        counts, weights = laps.count_laps(rules, found.table, rounds, found.count_table)
    if len(weights) * each > allowance(rules, len(weights)):
        with LOADING:
            from . import compiled
        unfinished = compiled.follow(rules, weights, rounds, counts)
    else:
        unfinished = [(state, rounds, weight) for state, weight in rules.watched(weights.items())]
    items.finish(rules, unfinished, rounds, counts)
    return counts


def cycles_within(rules: Rules, states: Sequence[State], budget: int) -> list[Cycle | None]:
    """The cycle of each of these items, or None where about `budget` inspections in all did not find it.

    Only relief 1 has such cycles.
    """
    if rules.relief > 1 or not states:
        return [None] * len(states)
    found = tabulate(rules, [(holder, worry % rules.lcm) for holder, worry in rules.watched(states)], budget)
    assert found
    return laps.cycles_of(rules, found.table)


def item_cycles(rules: Rules) -> list[Cycle]:
    """The cycle of each item, in the order of the input."""
    distinct = list(rules.items)
    found = {}
    tabled = zip(rules.watched(distinct), cycles_within(rules, distinct, FOREVER), strict=True)
    for number, (state, cycle) in enumerate(tabled, 1):
        found[state] = cycle or cycles.cycle(items.Item(rules, state, FOREVER, f"item {number:,} of {len(distinct):,}"))
    return [found[state] for state in rules.starts()]
