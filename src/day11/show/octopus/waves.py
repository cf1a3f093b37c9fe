"""One step, opened up into moments: the gain, and the waves of flashes that follow it."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from ...core.text import plural
from ...octopus import rule
from .layout import FLASH, READY, SPENT, Layout


class Moment(NamedTuple):
    """Cells are named by the place where they are drawn."""

    position: str
    caption: str
    changes: dict[str, list[int]]  # the cells that take each look
    arrows: dict[int, list[int]]  # the cells that are set off from each direction in `rule.EIGHT`


class Waves(NamedTuple):
    gained: str  # the cells after the gain
    moments: list[Moment]  # which change them in turn


def caption(flashing: int, ready: int) -> str:
    if not flashing:
        return f"Every octopus gains 1 energy. That takes {ready:,} past 9, to flash first."
    outcome = f"That takes {ready:,} more past 9." if ready else "No more pass 9, so this is the step's result."
    return f"{plural(flashing, 'flash')} in this wave. Each flash gives its neighbours 1 energy. {outcome}"


def open_step(layout: Layout, step: int, cells_before: str) -> Waves:
    """For a grid that is drawn in full. Some octopus must flash in the step."""
    places, (height, width) = layout.places(), layout.grid
    around = cache(lambda cell: rule.neighbours(cell // width, cell % width, height, width))
    levels = cells_before.replace(FLASH, "0")
    energy = [int(levels[place]) for place in places]
    # Each wave, with the energy just before it flashes. The last has nobody in it.
    waves = [(set(wave), energy.copy()) for wave in rule.waves(energy, around)]
    waves.append((set(), energy))
    moments, spent, flashing = list[Moment](), set[int](), set[int]()
    for number, (ready, now) in enumerate(waves):
        looks = {other: str(now[other]) for cell in flashing for other in around(cell) if now[other]}
        looks |= dict.fromkeys(spent, SPENT) | dict.fromkeys(flashing, FLASH) | dict.fromkeys(ready, READY)
        changes, arrows = defaultdict(list), defaultdict(list)
        for cell, key in looks.items():
            changes[key].append(places[cell])
        for cell in ready:
            for cause in flashing.intersection(around(cell)):
                direction = (cause // width - cell // width, cause % width - cell % width)
                arrows[rule.EIGHT.index(direction)].append(places[cell])
        position = f"wave {number} of {len(waves) - 1}" if number else "all gain 1"
        moments.append(Moment(f"Step {step:,}, {position}", caption(len(flashing), len(ready)), changes, arrows))
        spent, flashing = flashing, ready
    _, gained = waves[0]
    return Waves(layout.drawn(bytes(gained)), moments)
