"""A troop's history, cut down to what can be drawn. Every count in it is of the whole troop."""

import heapq
import math
from itertools import islice
from typing import NamedTuple

from ...core.cycles import Cycle
from ...monkeys.engines.choose import cycles_within, inspections
from ...monkeys.troop import PARTS, Troop, relief_of
from ...monkeys.worry import Rules, held
from ..request import Request
from ..sampling import gap_before, sampled, scaled, times_to_draw
from ..words import brief
from .tracking import Frame, Items, track
from .wording import SHORTENED

THROWS = 48_000  # in all frames together; a monkey's row costs about as much as a throw
PART_1_FRAMES = 21  # items are left out until so many frames fit
TRIAL_ITEMS = 100  # played for two rounds, to see how often an item is thrown
COUNTED_ITEMS = 2_500_000  # different items times frames, where the engine has to count each frame afresh
FOLLOWED = 96  # items, at most
CYCLE_SEARCH = 400_000  # inspections
MILESTONES = 10


class Film(NamedTuple):
    rules: Rules
    items: Items  # those that are drawn
    followed: dict[int, Cycle | None]  # some of those. Both rounds of a cycle are drawn, if the film gets that far.
    frames: list[Frame]
    items_note: str  # empty if every item is drawn

    @property
    def name(self) -> str:
        parts = {relief: f"Part {part}" for part, (_, relief) in PARTS.items()}
        return parts.get(self.rules.relief, f"Worry divided by {brief(self.rules.relief)}")

    @property
    def rounds(self) -> list[int]:
        return [frame.round for frame in self.frames]

    @property
    def rounds_note(self) -> str:
        return sampled(self.rounds, "round")

    def gap(self, number: int) -> str:
        return gap_before(number, self.rounds, "round")


def busiest(counts: list[int], most: int = 2) -> list[int]:
    return heapq.nlargest(most, range(len(counts)), key=counts.__getitem__)


def leaders(counts: list[int]) -> list[int]:
    return busiest(counts) if any(counts) else []


def spread(items: Items, most: int) -> Items:
    """At most so many, from all over the input."""
    return dict(islice(items.items(), 0, None, max(1, math.ceil(len(items) / max(1, most)))))


def record(troop: Troop, request: Request, frames: int, ordered: bool = False, follow: bool = False) -> Film:
    """About so many frames at most. With `follow`, they include those in which the followed items' paths repeat.

    Without `ordered`, which can be slow for a far round, the order within a hand means nothing.
    """
    length, relief = troop.length(request.horizon, request.clock), relief_of(request.horizon)
    rules, monkeys = troop.rules(relief, request.clock, SHORTENED), len(troop.monkeys)
    everything = dict(enumerate(held(troop.monkeys)))
    tried = spread(everything, TRIAL_ITEMS)
    trial = track(rules, tried, range(3))[-1]
    throws_an_item = len(trial.throws) / len(tried) if tried else 1
    items = spread(everything, int((THROWS / PART_1_FRAMES - monkeys) / throws_an_item))
    affordable = int(THROWS / (len(items) * throws_an_item + monkeys))
    if partial := len(items) < len(everything):
        affordable = min(affordable, COUNTED_ITEMS // len(rules.items))

    # How many are followed must not depend on the length, so that a longer film has the same ones.
    followed = spread(items, min(FOLLOWED, affordable // 3) if relief == 1 else FOLLOWED) if follow else {}
    cycles = cycles_within(rules, list(followed.values()), CYCLE_SEARCH)
    frames = min(frames, affordable)
    milestones = min(MILESTONES, frames // 4)
    marks = {length * number // milestones for number in range(1, milestones)}
    marks |= {time for start, period in filter(None, cycles) for time in (start, start + period) if time <= length}
    recorded = track(rules, items, times_to_draw(length, frames, marks), ordered)
    if partial:  # from the last, since the longest count decides whether to compile
        recorded = [frame._replace(counts=inspections(rules, frame.round)) for frame in reversed(recorded)][::-1]
    note = scaled(len(items), len(everything), "items")
    return Film(rules, items, dict(zip(followed, cycles, strict=True)), recorded, note)
