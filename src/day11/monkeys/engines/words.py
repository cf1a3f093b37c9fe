"""A troop in 64-bit words, and what the kernels do with it. An item that could overflow is stopped in time."""

import numpy as np

from ...native.intrinsics import peek, quotient, read, remainder, wrapping_multiply, write
from ...native.jit import Array, helper
from ..worry import State
from .reach import TERM
from .table import Table, close, count, spread

SQUARE, TIMES, PLUS, CEILING, FRACTION, IF_TRUE, IF_FALSE = range(7)  # a monkey's words
MONKEY_WORDS = 8  # a cache line
# An item's words. LEFT counts rounds, and MET is what it was when the item last came to its marked state.
HOLDER, WORRY, LEFT, WEIGHT, MARKED_HOLDER, MARKED_WORRY, MET = range(7)
ITEM_WORDS = 7
LARGEST = (1 << 63) - 1
HOLDER_BITS = 10  # a key is a state in one word, with its holder in these low bits
SCATTER = 0x61C8864680B583EB  # from the golden ratio; the high bits of a product with it make a good hash
SLOT_BITS = 27  # enough for the largest table
Calming = tuple[int, int]  # the relief, and the lcm for when that is 1

for shared in (close, spread, count):
    helper(shared)


def empty_table(items: int, nodes: int, inspections: int) -> Table:
    links, owners, finders, entries, starts = np.zeros((5, items), np.int64)
    bounds, offsets, trail = np.zeros(items + 1, np.int64), np.zeros(nodes, np.int32), np.empty(inspections, np.uint16)
    return Table(bounds, links, offsets, trail, owners, finders, entries, starts)


@helper
def set_monkey(monkeys: Array, number: int, polynomial: tuple[int, int, int], test: tuple[int, int, int]) -> None:
    monkey = monkeys[number * MONKEY_WORDS :]
    (plus, times, square), (divisor, if_true, if_false) = polynomial, test
    # Three terms of up to this size keep the test for a multiple exact.
    term = TERM // divisor
    ceiling = term // max(times, 1)
    if square:
        ceiling = min(ceiling, int(np.sqrt(term // square)))
    monkey[SQUARE], monkey[TIMES], monkey[PLUS] = square, times, plus
    monkey[CEILING] = ceiling if plus <= term else -1
    monkey[IF_TRUE], monkey[IF_FALSE] = if_true, if_false
    if divisor > 1:
        monkey[FRACTION] = LARGEST // divisor + 1  # 1 / divisor, rounded up, with 63 bits after the point
    else:  # which cannot hold 1, but then every item goes the same way
        monkey[FRACTION], monkey[IF_FALSE] = 0, if_true


@helper
def overflows(monkeys: Array, holder: int, worry: int) -> bool:
    ceiling: int = read(monkeys, holder * MONKEY_WORDS + CEILING)
    return worry > ceiling


@helper
def inspect(monkeys: Array, holder: int, worry: int, calming: Calming) -> State:
    """Where an item goes and with what worry, if it does not overflow."""
    at, (relief, lcm) = holder * MONKEY_WORDS, calming
    new = (read(monkeys, at + SQUARE) * worry + read(monkeys, at + TIMES)) * worry + read(monkeys, at + PLUS)
    if relief == 1:
        worry = remainder(new, lcm)  # the test need not wait for this
    else:
        worry = new = quotient(new, relief)
    # Times 1 / divisor in fixed point, only a multiple leaves a fractional part below 1 / divisor.
    fraction = read(monkeys, at + FRACTION)
    indivisible = (wrapping_multiply(new, fraction) & LARGEST) >= fraction
    return read(monkeys, at + IF_TRUE + indivisible), worry


@helper
def take_turns(stop: Array, monkeys: Array, calming: Calming, items: Array, counts: Array) -> None:
    """Play items until each has no rounds left, or might overflow. Taking turns lets their work overlap."""
    moving = True
    while moving and not peek(stop, 0):
        moving = False
        for item in items:
            holder = item[HOLDER]
            if item[LEFT] and not overflows(monkeys, holder, item[WORRY]):
                target, worry = inspect(monkeys, holder, item[WORRY], calming)
                write(counts, holder, read(counts, holder) + item[WEIGHT])
                item[HOLDER], item[WORRY], moving = target, worry, True
                item[LEFT] -= target <= holder
                if worry == item[MARKED_WORRY] and target == item[MARKED_HOLDER] and target <= holder:
                    item[MET] = item[LEFT]


@helper
def key_of(holder: int, worry: int) -> int:
    return worry << HOLDER_BITS | holder


@helper
def state_of(key: int) -> State:
    return key & ((1 << HOLDER_BITS) - 1), key >> HOLDER_BITS


@helper
def slot_of(key: int, slots: Array) -> int:
    """There must be a power of two of them."""
    slot: int = (wrapping_multiply(key, SCATTER) >> 64 - SLOT_BITS) & (len(slots) - 1)
    return slot


@helper
def note_throw(table: Table, keys: Array, end: tuple[int, int], holder: int, key: int) -> tuple[int, int]:
    """Add a throw by `holder` that led to `key`. `end` and the result are the newest node and the trail's length."""
    newest, length = end
    write(table.trail, length, holder)
    write(keys, newest + 1, key)
    write(table.offsets, newest + 1, length + 1)
    target, _ = state_of(key)
    return newest + (target <= holder), length + 1  # too random to predict, so not a branch
