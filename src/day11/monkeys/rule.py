"""Rounds as the puzzle tells them, monkey by monkey. Slower than the engines, but it keeps the items in order."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from .worry import Rules

T = TypeVar("T")
SMALL_HAND = 100  # too quickly inspected to look at the clock for
Hands = list[list[int]]  # the worry levels that each monkey holds


class Throw(NamedTuple):
    monkey: int
    old: int
    new: int  # after the operation
    calmed: int  # after relief; with relief 1, modulo the lcm
    divisible: bool
    target: int


class Round(NamedTuple):
    """How a round ends."""

    hands: Hands
    counts: list[int]  # inspections so far


def dealt(items: Iterable[tuple[int, T]], monkeys: int) -> list[list[T]]:
    """From items with their holders, to hands."""
    hands: list[list[T]] = [[] for _ in range(monkeys)]
    for holder, item in items:
        hands[holder].append(item)
    return hands


def play(
    rules: Rules, rounds: int, start: Round | None = None, watch: Callable[[Throw], None] | None = None
) -> Iterator[Round]:
    """The start, then the end of each round. `watch` sees every throw."""
    start = start or Round([list(monkey.items) for monkey in rules.monkeys], [0] * len(rules.monkeys))
    hands, counts = [list(hand) for hand in start.hands], start.counts.copy()
    for played in range(rounds):
        yield Round([hand.copy() for hand in hands], counts.copy())
        rules.expect(rounds - played, f"after round {played:,}")
        for monkey, (change, divisor, if_true, if_false) in enumerate(rules.each):
            hand, hands[monkey] = hands[monkey], []
            counts[monkey] += len(hand)
            for old in rules.watched(hand) if len(hand) > SMALL_HAND else hand:
                calmed = change(old)
                divisible = not calmed % divisor
                target = if_true if divisible else if_false
                hands[target].append(calmed)
                if watch:
                    new = rules.operate(rules.polynomials[monkey], old)
                    watch(Throw(monkey, old, new, calmed, divisible, target))
    yield Round(hands, counts)
