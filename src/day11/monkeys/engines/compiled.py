"""The engine for many items or many rounds. An item that could overflow is handed back."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from ...core.cycles import FIRST_STRIDE
from ...native.intrinsics import peek, read, write
from ...native.jit import Array, cores, helper, kernel, launch
from ..worry import Rules, State
from . import words
from .items import Unfinished
from .reach import KEYED, TERM
from .table import UNKNOWN, Table, Traffic, close, count, spread
from .words import HOLDER, LEFT, MARKED_HOLDER, MARKED_WORRY, MET, WEIGHT, WORRY, Calming

FEWEST_NODES, MOST_NODES = 1 << 14, 1 << 25  # the most take about 1 GiB
NODES_AN_ITEM = 16  # a first guess
FIRST_BURST, LONGEST_BURST = 4, 64  # inspections
TOGETHER = 64  # items that take turns
BRIEF = 200_000  # inspections that are not worth a thread
PADDING = 16  # words, which keep two threads' counts off one cache line


class Index(NamedTuple):
    """An open hash table of nodes."""

    keys: Array  # by node
    slots: Array  # a node plus 1, or 0


@helper
def look_up(index: Index, node: int) -> int:
    """An earlier node with the same key, or UNKNOWN after adding this one."""
    keys, slots = index
    key = read(keys, node)
    slot = words.slot_of(key, slots)
    known: int = slots[slot] - 1
    while known != UNKNOWN and read(keys, known) != key:
        slot = (slot + 1) & (len(slots) - 1)
        known = slots[slot] - 1
    if known == UNKNOWN:
        write(slots, slot, node + 1)
    return known


@kernel
def fill_table(stop: Array, monkeys: Array, calming: Calming, items: Array, table: Table, index: Index) -> bool:
    """Number the nodes of a table, and close it. False if it ran out of room.

    It plays a burst of inspections, then looks up the states they reached, so that neither waits for the other.
    """
    nodes, roomy = 0, True
    for item in range(len(items)):
        holder, worry, link = items[item, HOLDER], items[item, WORRY], UNKNOWN
        newest, length = nodes, table.offsets[nodes]
        burst, fits = FIRST_BURST, worry < KEYED
        index.keys[nodes] = words.key_of(holder, min(worry, KEYED - 1))
        while fits and link == UNKNOWN:
            if newest + burst + 1 >= len(index.keys) or length + burst > len(table.trail) or peek(stop, 0):
                roomy = False
                break
            for _ in range(burst):
                if words.overflows(monkeys, holder, worry):
                    fits = False
                    break
                target, worry = words.inspect(monkeys, holder, worry, calming)
                if worry >= KEYED:
                    fits = False
                    break
                key = words.key_of(target, worry)
                newest, length = words.note_throw(table, index.keys, (newest, length), holder, key)
                holder = target
            burst = min(2 * burst, LONGEST_BURST)
            while nodes < newest:
                link = look_up(index, nodes)
                if link != UNKNOWN:
                    break
                nodes += 1
        table.links[item], table.bounds[item + 1] = link, nodes
    close(table, len(items))
    return roomy


@kernel
def count_traffic(_: Array, table: Table, traffic: Traffic, counts: Array) -> None:
    spread(table, len(traffic.weights), traffic)
    count(table.trail[: len(traffic.rises) - 1], traffic.rises, counts)


@kernel
def advance_items(stop: Array, monkeys: Array, calming: Calming, items: Array, counts: Array) -> None:
    for first in range(0, len(items), TOGETHER):
        words.take_turns(stop, monkeys, calming, items[first : first + TOGETHER], counts)


def pack_rules(rules: Rules) -> tuple[Array, Calming]:
    monkeys = np.zeros(len(rules.monkeys) * words.MONKEY_WORDS, np.int64)
    for number, (monkey, (plus, times, square)) in enumerate(zip(rules.monkeys, rules.polynomials, strict=True)):
        words.set_monkey(monkeys, number, (plus, times, square), (monkey.divisor, monkey.if_true, monkey.if_false))
    return monkeys, (rules.relief, rules.lcm if rules.relief == 1 else 1)


def pack_items(rules: Rules, states: Collection[State]) -> Array:
    """Worry that does not fit is cut down to TERM + 1, where no monkey will touch it."""
    items = np.zeros((len(states), words.ITEM_WORDS), np.int64)
    items[:, HOLDER] = [holder for holder, _ in rules.watched(states)]
    items[:, WORRY] = [worry if worry <= TERM else TERM + 1 for _, worry in rules.watched(states)]
    return items


def tabulate(rules: Rules, states: Collection[State], room: int) -> Table:
    """A closed table of about `room` inspections at most. A full one is started again, four times as large."""
    (monkeys, calming), items = pack_rules(rules), pack_items(rules, states)
    nodes = max(FEWEST_NODES, 1 << (NODES_AN_ITEM * len(states)).bit_length())
    while True:
        nodes = min(nodes, MOST_NODES)
        table = words.empty_table(len(states), nodes, inspections=2 * nodes)
        job = (monkeys, calming, items, table, Index(np.empty(nodes, np.int64), np.zeros(2 * nodes, np.int32)))
        rules.expect(0, f"while listing up to {nodes:,} states of the items")
        (roomy,) = launch(fill_table, [job], rules.clock, rules.reached, brief=2 * nodes < BRIEF)
        if roomy or 2 * nodes >= room or nodes == MOST_NODES:
            return table
        nodes *= 4
        del table, job  # before the larger ones are made


def count_table(rules: Rules, table: Table, weights: list[int], horizons: list[int]) -> list[int]:
    length = table.offsets[table.bounds[-1]]
    joined, rises, counts = (np.zeros(size, np.int64) for size in (len(weights), length + 1, len(rules.monkeys)))
    traffic = Traffic(np.array(weights, np.int64), np.array(horizons, np.int64), joined, rises)
    launch(count_traffic, [(table, traffic, counts)], rules.clock, "while counting", brief=length < BRIEF)
    return list(counts.tolist())


def follow(rules: Rules, weights: dict[State, int], rounds: int, counts: list[int]) -> list[Unfinished]:
    """Play items with no table, add their inspections to `counts`, and hand back those that might overflow.

    Legs double in length, as in Brent's method. An item that comes back to where a leg began skips its laps.
    """
    monkeys, calming = pack_rules(rules)

    def advance(items: Array, leg: int, times: int = 1) -> None:
        items[:, LEFT] = items[:, MET] = leg
        items[:, MARKED_HOLDER], items[:, MARKED_WORRY] = items[:, HOLDER], items[:, WORRY]
        shares = np.array_split(items, cores())
        tallies = np.zeros((len(shares), len(counts) + PADDING), np.int64)
        jobs = [(monkeys, calming, share, tally) for share, tally in zip(shares, tallies, strict=True)]
        rules.clock.check(rules.reached)
        launch(advance_items, jobs, rules.clock, rules.reached, brief=len(items) * leg * rules.longest_round < BRIEF)
        for monkey, inspections in enumerate(tallies.sum(axis=0)[:-PADDING].tolist()):
            counts[monkey] += times * inspections

    unfinished = [(state, rounds, weight) for state, weight in rules.watched(weights.items()) if state[1] > TERM]
    items = pack_items(rules, weights)
    items[:, WEIGHT] = list(weights.values())
    items = items[items[:, WORRY] <= TERM]
    left, leg = rounds, FIRST_STRIDE
    while len(items):
        rules.expect(left, f"after round {rounds - left:,}")
        leg = min(leg, left)
        advance(items, leg)
        left -= leg
        stopped = items[:, LEFT] > 0
        unfinished += handed_back(rules, items[stopped], left)
        if not left:
            break
        items = items[~stopped]
        laps = leg - items[:, MET]  # in rounds; 0 for an item that has not come back
        for lap in np.unique(laps[laps > 0]).tolist():
            lapping = items[laps == lap]
            advance(lapping, lap, times=left // lap)
            advance(lapping, left % lap)
        items, leg = items[laps == 0], 2 * leg
    return unfinished


def handed_back(rules: Rules, items: Array, later_rounds: int) -> Iterable[Unfinished]:
    columns = (items[:, column].tolist() for column in (HOLDER, WORRY, LEFT, WEIGHT))
    for holder, worry, left, weight in rules.watched(zip(*columns, strict=True)):
        yield (holder, worry), left + later_rounds, weight
