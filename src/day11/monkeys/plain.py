"""Rounds as the puzzle tells them, monkey by monkey. Slower than the engines, but it keeps the items in order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .rules import Rule, Rules

Hands = list[list[int]]  # the worry levels that each monkey holds


class Throw(NamedTuple):
    monkey: int
    old: int
    new: int  # after the operation
    calmed: int  # after relief; with relief 1, modulo the lcm
    divisible: bool
    target: int


def play_round(rules: Sequence[Rule], hands: Hands) -> Iterator[Throw]:
    """Move the items in `hands` through one round."""
    for monkey, (operation, calm, divisor, if_true, if_false) in enumerate(rules):
        held, hands[monkey] = hands[monkey], []
        for old in held:
            new = operation(old)
            calmed = calm(new)
            divisible = not calmed % divisor
            target = if_true if divisible else if_false
            hands[target].append(calmed)
            yield Throw(monkey, old, new, calmed, divisible, target)


def play(rules: Rules, rounds: int) -> Iterator[tuple[list[Throw], Hands]]:
    """The throws of each round, and who holds what after it."""
    hands = [list(monkey.items) for monkey in rules.monkeys]
    for played in range(rounds):
        rules.expect(rounds - played, f"after round {played:,}")
        rules.clock.check(rules.reached)
        throws = list(play_round(rules.each, hands))
        yield throws, [hand.copy() for hand in hands]
