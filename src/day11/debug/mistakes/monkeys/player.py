"""Playing a troop with faults, and turning the play into answers."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ....monkeys.operations import Change
from ....monkeys.rule import Round
from ....monkeys.troop import PARTS, Troop
from ..model import Faults, Given, combined
from ..work import Work
from . import paths
from .rounds import Play, Rule, lcm_of_divisors, rounds, rule_of

Counts = Sequence[int]
# A play that never repeats is dropped once it is heading clearly wide of the answers. After t rounds, a monkey's rate
# of inspections is taken to stay within DRIFT / sqrt(t) for each item. At worst, that misses a match.
FORECASTS = (50, 100, 200, 400, 800, 1600, 3200, 6400)
DRIFT = 0.8
WORD = 2**32
MOST_FACTORED = 10**11


def two_highest(counts: Counts) -> Counts:
    return sorted(counts)[-2:]


def safe_modulus(divisors: Sequence[int], own: int) -> int:
    """For worry that explodes in part 1. A factor of 3 for each division to come keeps every test as it was."""
    length, relief = PARTS[1]
    return int(lcm_of_divisors(divisors, own) * relief ** ((length + 1) * len(divisors)))


class Ending(NamedTuple):
    """How long a program plays, and what it then prints."""

    rounds: int | None = None  # None for the part's
    extra: int = 0  # rounds too many
    pick: Callable[[Counts], Counts] = two_highest
    combine: Callable[[Counts], int] = math.prod
    wrap: Change | None = None  # the answer in 32 bits

    def length(self, part: int) -> int:
        return (self.rounds or PARTS[part][0]) + self.extra

    def answer(self, counts: Counts) -> int:
        business = self.combine(self.pick(counts))
        return self.wrap(business) if self.wrap else business

    def may_give(self, answer: int, fewest: Counts, most: Counts) -> bool:
        """Whether some counts between these bounds give that answer."""
        lows, highs = sorted(self.pick(fewest)), sorted(self.pick(most))
        low, high = self.combine(lows), self.combine(highs)
        if not (self.wrap(answer) == answer if self.wrap else low <= answer <= high):
            return False
        if self.combine is not math.prod or high > MOST_FACTORED:
            return True
        products = range(low + (answer - low) % WORD, high + 1, WORD) if self.wrap else [answer]
        splits = (split for product in products for split in factors(product))
        return any(all(map(is_between, lows, split, highs)) for split in splits)


def is_between(low: int, count: int, high: int) -> bool:
    return low <= count <= high


@lru_cache(maxsize=64)
def factors(product: int) -> list[tuple[int, int]]:
    """Few numbers are a product of two counts of the right size, which rules out most plays early."""
    return [(factor, product // factor) for factor in range(1, math.isqrt(product) + 1) if product % factor == 0]


class Trend(NamedTuple):
    """What the latter half of the rounds so far foretells."""

    played: int
    counts: Counts
    halfway: Counts
    slack: float  # in a monkey's inspections a round

    def heads_for(self, sought: Collection[int], ending: Ending, length: int) -> bool:
        left = length - self.played
        rates = [(now - then) / (self.played // 2) for now, then in zip(self.counts, self.halfway, strict=True)]
        fewest = [now + int(left * max(0, rate - self.slack)) for now, rate in zip(self.counts, rates, strict=True)]
        most = [now + math.ceil(left * (rate + self.slack)) for now, rate in zip(self.counts, rates, strict=True)]
        return left > 0 and any(ending.may_give(answer, fewest, most) for answer in sought)


class TroopPlayer:
    def __init__(self, troop: Troop, part: int, work: Work) -> None:
        self.troop, self.part, self.work = troop, part, work
        _, self.items = troop.size

    def answers(self, playing: Faults, endings: Sequence[Faults], given: Given) -> list[int | None]:
        wanted = [combined(Ending, faults) for faults in endings]
        play = combined(Play, playing)
        try:
            counts = self.counts(play, wanted, given.answers)
        except OverflowError:
            is_only_misread = self.part == 1 and play == Play(read=play.read)
            counts = self.counts(play._replace(modulus=safe_modulus), wanted, given.answers) if is_only_misread else {}
        reached = [counts.get(ending.length(self.part)) for ending in wanted]
        return [ending.answer(final) if final else None for ending, final in zip(wanted, reached, strict=True)]

    def counts(self, play: Play, endings: Sequence[Ending], sought: Collection[int]) -> dict[int, Counts]:
        """The inspections after the rounds of each ending, in the quickest way that suits the play."""
        lengths = {ending.length(self.part) for ending in endings}
        if play == Play():
            _, relief = PARTS[self.part]
            return {length: self.troop.inspections(length, relief, timeout=self.work.clock) for length in lengths}
        start, rules = self.prepared(play)
        if self.part == 2 and play.has_cycles and (followed := paths.follow(start, rules, self.work)):
            return {length: paths.counts_after(length, start, followed) for length in lengths}
        return self.walk(rounds(start, rules, play, self.work), endings, sought)

    def walk(self, states: Iterator[Round], endings: Sequence[Ending], sought: Collection[int]) -> dict[int, Counts]:
        lengths = {ending.length(self.part) for ending in endings}
        counts: dict[int, Counts] = {}
        last = max(lengths)
        for played, state in enumerate(states):
            if played in lengths or played in FORECASTS:
                counts[played] = state.counts.copy()
            if sought and played in FORECASTS[1:]:
                trend = Trend(played, counts[played], counts[played // 2], self.items * DRIFT / math.sqrt(played))
                endings = [each for each in endings if trend.heads_for(sought, each, each.length(self.part))]
                last = max((ending.length(self.part) for ending in endings), default=0)
                self.work.expect((last - played) * sum(state.counts) // played)
            if played >= last:
                break
        return counts

    def prepared(self, play: Play) -> tuple[Round, list[Rule]]:
        self.work.expect(PARTS[1][0] * self.items)
        monkeys = play.read(self.troop.monkeys)
        start = Round([list(monkey.items) for monkey in monkeys], [0] * len(monkeys))
        if play.reuses_items or play.reuses_counts:
            part_1 = TroopPlayer(self.troop, 1, self.work).history(())
            *_, left = islice(part_1, 1 + PARTS[1][0])
            start = Round((left if play.reuses_items else start).hands, (left if play.reuses_counts else start).counts)
        divisors = [monkey.divisor for monkey in monkeys]
        return start, [rule_of(monkey, divisors, play, self.part) for monkey in monkeys]

    def history(self, playing: Faults) -> Iterator[Round]:
        play = combined(Play, playing)
        with suppress(OverflowError):
            for hands, counts in rounds(*self.prepared(play), play, self.work):
                yield Round([hand.copy() for hand in hands], counts.copy())

    def departure(self, playing: Faults) -> int | None:
        lcm = self.troop.lcm

        def held(state: Round) -> list[list[int]]:
            """A hand's order changes nothing, and in part 2 neither does a multiple of the lcm."""
            return [sorted(worry % lcm if self.part == 2 else worry for worry in hand) for hand in state.hands]

        both = zip(self.history(playing), self.history(()), strict=False)
        for played, (state, true) in enumerate(islice(both, 1, 1 + PARTS[self.part][0]), 1):
            if state.counts != true.counts or held(state) != held(true):
                return played
        return None
