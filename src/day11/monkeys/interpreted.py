"""The engine for small work and for numbers of any size. Items never interact, so each is followed alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Self

from ..cycles import Run
from .rules import Rule, Rules, State
from .table import UNKNOWN, Table

LEG = 256  # rounds between two looks at the clock


def rounds(rules: Sequence[Rule], state: State, trail: list[int]) -> Iterator[State]:
    """An item's state after each round. The monkeys that inspect it are added to `trail`."""
    holder, worry = state
    while True:
        trail.append(holder)
        operation, calm, divisor, if_true, if_false = rules[holder]
        worry = calm(operation(worry))
        target = if_false if worry % divisor else if_true
        if target <= holder:
            yield target, worry
        holder = target


class Item(Run):
    """One item, played in constant memory up to round `horizon` at most."""

    def __init__(self, rules: Rules, state: State, horizon: int, name: str, time: int = 0) -> None:
        self.rules, self.state, self.horizon, self.name, self.time = rules, state, horizon, name, time
        self.tally = Counter()

    def advance(self, until: int, mark: Self | None = None) -> bool:
        marked, met = mark.state if mark else None, False
        while self.time < until and not met:
            self.rules.expect(self.horizon - self.time, f"past round {self.time:,} for {self.name}")
            self.rules.clock.check(self.rules.reached)
            trail: list[int] = []
            for played, state in enumerate(rounds(self.rules.each, self.state, trail), self.time + 1):
                if (met := state == marked) or played == until or not played % LEG:
                    break
            self.time, self.state = played, state
            self.tally.update(trail)
        return met

    def meets(self, other: Self) -> bool:
        return self.state == other.state


def chart(rules: Rules, states: Sequence[State], room: int) -> Table:
    """Follow each item until it reaches a known state, or the table holds `room` inspections."""
    nodes: dict[State, int] = {}
    bounds, links, offsets = [0], [], [0]
    trail: list[int] = []
    for state in states:
        path = rounds(rules.each, state, trail)
        while state not in nodes and len(trail) < room:
            if len(nodes) % LEG == LEG - 1:
                rules.expect(0, f"after {len(nodes):,} states, on item {len(bounds):,} of {len(states):,}")
                rules.clock.check(rules.reached)
            nodes[state] = len(nodes)
            state = next(path)
            offsets.append(len(trail))
        links.append(nodes.get(state, UNKNOWN))
        bounds.append(len(nodes))
    return Table(bounds, links, offsets, trail, *([0] * len(states) for _ in range(4)))
