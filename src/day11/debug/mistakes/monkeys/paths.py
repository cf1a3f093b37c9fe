"""Counting 10,000 rounds without playing them, where each item's path soon meets itself or another's.

The engines do this for the right rule, whose arithmetic they know. This takes any rules.
"""

from collections.abc import Sequence

from ....monkeys.rule import Round
from ..work import Work
from .rounds import Rule

BITS = 64  # all the monkeys' counts are packed into one integer, so that a round's are added at a stroke
LONGEST = 30_000  # rounds of one path; one that goes on is taken never to repeat
STRIDE = 100  # rounds between two payments of work


class Path:
    """An item's way, up to where it joins a path: its own, or an earlier one."""

    def __init__(self) -> None:
        self.counts = [0]  # after each round
        self.joins: tuple[Path, int] = (self, 0)  # and after how many of that one's rounds

    def after(self, rounds: int) -> int:
        path, total = self, 0
        while (beyond := rounds - len(path.counts) + 1) > 0:
            joined, at = path.joins
            laps = 1
            if joined is path:
                more, beyond = divmod(beyond, len(path.counts) - 1 - at)
                laps += more
            total += laps * (path.counts[-1] - joined.counts[at])
            path, rounds = joined, at + beyond
        return total + path.counts[rounds]


def follow(start: Round, rules: Sequence[Rule], work: Work) -> list[Path] | None:
    """The path of each item. None if they are too long."""
    known: dict[tuple[int, int], tuple[Path, int]] = {}
    turns = [(1 << BITS * monkey, *rule) for monkey, rule in enumerate(rules)]
    paths = []
    for holder, worry in [(holder, worry) for holder, hand in enumerate(start.hands) for worry in hand]:
        path, counts = Path(), 0
        for played in range(LONGEST):
            if (holder, worry) in known:
                break
            known[holder, worry] = path, played
            if played % STRIDE == STRIDE - 1:
                work.spend(STRIDE * len(rules))
            thrower = -1
            while holder > thrower:  # a later monkey still has its turn in this round
                thrower, old = holder, worry
                one, times, plus, rest, thrown, divisor, if_true, if_false = turns[holder]
                counts += one
                worry = rest(old * times + plus)
                holder = if_false if worry % divisor else if_true
                if thrown:
                    worry = thrown(old)
            path.counts.append(counts)
        work.spend(len(path.counts) % STRIDE * len(rules))
        if (holder, worry) not in known:
            return None
        path.joins = known[holder, worry]
        paths.append(path)
    return paths


def counts_after(rounds: int, start: Round, paths: Sequence[Path]) -> list[int]:
    packed = sum(path.after(rounds) for path in paths)
    return [count + (packed >> BITS * monkey) % 2**BITS for monkey, count in enumerate(start.counts)]
