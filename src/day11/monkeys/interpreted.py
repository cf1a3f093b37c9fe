"""The engine for small work and for numbers of any size. Items never interact, so each is followed alone."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Self

from ..cycles import FIRST_STRIDE, Run, play
from .rules import Rule, Rules, State
from .table import UNKNOWN, Table

LEG = 256  # rounds between two looks at the clock


def rounds(rules: Sequence[Rule], state: State, trail: list[int]) -> Iterator[State]:
    """An item's state after each round. The monkeys that inspect it are added to `trail`."""
    holder, worry = state
    while True:
        trail.append(holder)
        change, divisor, if_true, if_false = rules[holder]
        worry = change(worry)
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
            leg = range(self.time + 1, min(until, self.time + LEG) + 1)
            self.rules.expect(self.horizon - self.time, f"on {self.name}, in rounds {leg[0]:,} to {leg[-1]:,}")
            self.rules.clock.check(self.rules.reached)
            trail: list[int] = []
            for time, state in zip(leg, rounds(self.rules.each, self.state, trail), strict=False):  # noqa: B007
                if state == marked:
                    break
            self.time, self.state, met = time, state, state == marked
            self.tally.update(trail)
        return met

    def meets(self, other: Self) -> bool:
        return self.state == other.state


def finish(rules: Rules, unfinished: list[tuple[State, int, int]], horizon: int, counts: list[int]) -> None:
    """Play each (state, rounds left, weight) alone, and add its inspections to `counts`."""
    for number, (state, left, weight) in enumerate(unfinished, 1):
        name = f"item {number} of {len(unfinished)}"
        if horizon > FIRST_STRIDE:
            for monkey, count in play(Item(rules, state, horizon, name, horizon - left), horizon).tally.items():
                counts[monkey] += weight * count
            continue
        # Too short to look for a cycle.
        rules.expect(left, f"on {name}, within {horizon} rounds")
        rules.clock.check(rules.reached)
        trail: list[int] = []
        deque(islice(rounds(rules.each, state, trail), left), maxlen=0)
        for monkey in trail:
            counts[monkey] += weight


def chart(rules: Rules, states: Sequence[State], room: int) -> Table:
    """Follow each item until it reaches a known state, or the table holds `room` inspections."""
    known: list[dict[int, int]] = [{} for _ in rules.each]  # nodes by holder, then worry
    bounds, links = [0], []
    offsets: list[int] = []
    trail: list[int] = []
    for start in states:
        link, path = UNKNOWN, chain([start], rounds(rules.each, start, trail))
        while link == UNKNOWN and len(trail) < room:
            rules.expect(0, f"after {len(offsets):,} states, on item {len(bounds):,} of {len(states):,}")
            rules.clock.check(rules.reached)
            for node, (holder, worry) in enumerate(islice(path, LEG), len(offsets)):
                if known[holder].setdefault(worry, node) != node:
                    link = known[holder][worry]
                    break
                offsets.append(len(trail))
        links.append(link)
        bounds.append(len(offsets))
    offsets.append(len(trail))
    return Table(bounds, links, offsets, trail, *([0] * len(states) for _ in range(4)))
