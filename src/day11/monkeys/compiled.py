"""The engine for many items or many rounds, in 64-bit words. An item that could overflow is handed back."""

from collections.abc import Sequence

import numpy as np

from ..limits import Clock
from ..native.intrinsics import peek, quotient, read, remainder
from ..native.jit import Array, cores, helper, kernel, launch
from . import operations, table
from .interpreted import State
from .rules import Rules
from .table import UNKNOWN, Table

SQUARE, TIMES, PLUS, CEILING, DIVISOR, IF_TRUE, IF_FALSE = range(7)
RULE = 8  # words for each monkey
TERM = 1 << 61  # three terms up to this fit in a word
KEYED = 1 << 53  # worry below this shares a word with its holder
MOST_NODES = 1 << 25  # about 1 GiB
LEG = 30_000_000  # items times rounds between two reports of progress
Relief = tuple[int, int]  # what to divide by, and the lcm

close, spread, count = helper(table.close), helper(table.spread), helper(table.count)


@helper
def set_operation(rules: Array, at: int, square: int, times: int, plus: int) -> None:
    rules[at + SQUARE], rules[at + TIMES], rules[at + PLUS] = square, times, plus
    rules[at + CEILING] = min(TERM // max(times, 1), int(np.sqrt(TERM // square)) if square else TERM)


@helper
def inspect(rules: Array, holder: int, worry: int, relief: Relief) -> State:
    """Where an item goes and with what worry, or UNKNOWN if that might not fit."""
    at = holder * RULE
    if worry > read(rules, at + CEILING):
        return UNKNOWN, worry
    new = (read(rules, at + SQUARE) * worry + read(rules, at + TIMES)) * worry + read(rules, at + PLUS)
    if relief[0] == 1:
        worry = remainder(new, relief[1])  # the test need not wait for this
    else:
        worry = new = quotient(new, relief[0])
    if remainder(new, read(rules, at + DIVISOR)):
        return read(rules, at + IF_FALSE), worry
    return read(rules, at + IF_TRUE), worry


@helper
def play(rules: Array, relief: Relief, state: State, rounds: int, weight: int, counts: Array) -> tuple[int, int, int]:
    """Play one item until the rounds are over or it might overflow. Returns its state and the rounds left."""
    holder, worry = state
    while rounds:
        target, worry = inspect(rules, holder, worry, relief)
        if target == UNKNOWN:
            break
        counts[np.uint64(holder)] += weight
        rounds -= target <= holder
        holder = target
    return holder, worry, rounds


@helper
def walk(stop: Array, rules: Array, relief: Relief, states: Array, table: Table, keys: Array, slots: Array) -> bool:
    """Number the nodes of a table, with an open hash table of `slots`. False if it ran out of room."""
    bounds, links, offsets, trail = table[:4]
    nodes, length, mask, roomy = 0, 0, len(slots) - 1, True
    for item in range(len(states)):
        holder, worry, links[item] = states[item, 0], states[item, 1], UNKNOWN
        while holder != UNKNOWN and worry < KEYED and not peek(stop, 0):
            key = worry << 10 | holder
            slot = key * 0x61C8864680B583EB >> 32 & mask
            while slots[slot] and keys[slots[slot] - 1] != key:
                slot = slot + 1 & mask
            if slots[slot]:
                links[item] = slots[slot] - 1
                break
            if nodes == len(keys) or length + len(rules) > len(trail):
                roomy = False
                break
            keys[nodes] = key
            slots[slot] = nodes = nodes + 1
            thrower = UNKNOWN
            while holder > thrower:
                trail[length] = thrower = holder
                length += 1
                holder, worry = inspect(rules, holder, worry, relief)
            offsets[nodes] = length
        bounds[item + 1] = nodes
    return roomy


@kernel
def chart_all(
    stop: Array, rules: Array, relief: Relief, states: Array, table: Table, keys: Array, slots: Array
) -> bool:
    roomy = walk(stop, rules, relief, states, table, keys, slots)
    close(table, len(states))
    return roomy


@kernel
def count_all(
    _: Array, table: Table, weights: Array, horizons: Array, joined: Array, rises: Array, counts: Array
) -> None:
    spread(table, len(weights), weights, horizons, joined, rises)
    count(table.trail, len(rises) - 1, rises, counts)


@kernel
def play_all(stop: Array, rules: Array, relief: Relief, items: Array, leg: int, counts: Array) -> None:
    """Play each row of (holder, worry, rounds left, weight) for a leg."""
    for item in items:
        rounds = min(leg, item[2])
        item[0], item[1], left = play(rules, relief, (item[0], item[1]), rounds, item[3], counts)
        item[2] -= rounds - left
        if peek(stop, 0):
            return


def pack(rules: Rules) -> tuple[Array, Relief]:
    words = np.zeros(len(rules.monkeys) * RULE, np.int64)
    for at, monkey in zip(range(0, len(words), RULE), rules.monkeys, strict=True):
        set_operation(words, at, *reversed(operations.polynomial(monkey.operation)))
        words[at + DIVISOR : at + IF_FALSE + 1] = monkey.divisor, monkey.if_true, monkey.if_false
    return words, (rules.relief, rules.lcm if rules.relief == 1 else 1)


def empty_table(items: int, nodes: int, inspections: int) -> Table:
    bounds, links, *closed = (np.zeros(items + 1, np.int64) for _ in range(6))
    return Table(bounds, links, np.zeros(nodes + 1, np.int32), np.empty(inspections, np.uint16), *closed)


def chart(rules: Rules, states: Sequence[State], room: int) -> Table:
    """A closed table of about `room` inspections at most. A full one is started again, four times as large."""
    packed, starts = pack(rules), np.array([(holder, min(worry, KEYED)) for holder, worry in states], np.int64)
    most = min(room // 2, MOST_NODES)
    size = 1 << max(13, (16 * len(states)).bit_length())
    while True:
        size = min(size, MOST_NODES)
        charted = empty_table(len(states), size, 2 * size + len(packed[0]))
        job = (*packed, starts, charted, np.empty(size, np.int64), np.zeros(2 * size, np.int32))
        reached = f"while listing up to {size:,} states of the items"
        if launch(chart_all, [job], rules.clock, reached, brief=size < 100_000)[0] or size >= most:
            return charted
        size *= 4
        del charted, job


def inspections(charted: Table, weights: list[int], horizons: list[int], monkeys: int, clock: Clock) -> list[int]:
    rises = np.zeros(charted.offsets[charted.bounds[-1]] + 1, np.int64)
    counts, joined = np.zeros(monkeys, np.int64), np.zeros(len(weights), np.int64)
    job = (charted, np.array(weights, np.int64), np.array(horizons, np.int64), joined, rises, counts)
    launch(count_all, [job], clock, "while counting", brief=True)
    return list(counts.tolist())


def follow(rules: Rules, items: dict[State, int], rounds: int) -> tuple[list[int], list[tuple[State, int, int]]]:
    """Play items with no table. Returns the counts, and each unfinished item's state, rounds left and weight."""
    packed = pack(rules)
    unfinished = [(state, rounds, weight) for state, weight in items.items() if state[1] > TERM]
    rows = np.array([(*state, rounds, weight) for state, weight in items.items() if state[1] <= TERM], np.int64)
    rows = rows.reshape(-1, 4)
    counts = np.zeros((cores(), len(rules.monkeys) + 16), np.int64)  # the spare words keep cache lines apart
    leg = max(1, LEG // (len(rows) * rules.longest_round + 1))
    for played in range(0, rounds, leg):
        before = rows[:, 2].sum()
        jobs = [(*packed, part, leg, own) for part, own in zip(np.array_split(rows, cores()), counts, strict=True)]
        launch(play_all, jobs, rules.clock, f"after round {played:,}", brief=len(rows) * rounds < 10_000)
        if rows[:, 2].sum() == before:
            break
    unfinished += [((holder, worry), left, weight) for holder, worry, left, weight in rows[rows[:, 2] > 0].tolist()]
    return counts.sum(0)[:-16].tolist(), unfinished
