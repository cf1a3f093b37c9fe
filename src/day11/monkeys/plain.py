"""Rounds as the puzzle tells them, monkey by monkey. Slower than the engines, but it keeps the items in order."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .. import cycles
from .interpreted import Item
from .operations import evaluate
from .rules import Rules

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


def play(
    rules: Rules, rounds: int, start: Round | None = None, watch: Callable[[Throw], None] | None = None
) -> Iterator[Round]:
    """The start, then the end of each round. `watch` sees every throw."""
    hands = [list(hand) for hand in (start.hands if start else (monkey.items for monkey in rules.monkeys))]
    counts = start.counts.copy() if start else [0] * len(hands)
    for played in range(rounds):
        yield Round([hand.copy() for hand in hands], counts.copy())
        rules.expect(rounds - played, f"after round {played:,}")
        for monkey, (change, divisor, if_true, if_false) in enumerate(rules.each):
            held, hands[monkey] = hands[monkey], []
            counts[monkey] += len(held)
            if len(held) > 100:
                rules.clock.check(rules.reached)
            for old in held:
                calmed = change(old)
                divisible = not calmed % divisor
                target = if_true if divisible else if_false
                hands[target].append(calmed)
                if watch:
                    watch(Throw(monkey, old, evaluate(rules.polynomials[monkey], old), calmed, divisible, target))
    yield Round(hands, counts)


def leap(rules: Rules, state: Round, now: int, time: int, last: int) -> Round:
    """A much later round, each item skipping ahead on its cycle. The order within a hand is lost."""
    later = Round([[] for _ in state.hands], state.counts.copy())
    for holder, hand in enumerate(state.hands):
        for worry in hand:
            item = cycles.play(Item(rules, (holder, worry), last, "an item", now), time)
            later.hands[item.state[0]].append(item.state[1])
            for monkey, count in item.tally.items():
                later.counts[monkey] += count
    return later
