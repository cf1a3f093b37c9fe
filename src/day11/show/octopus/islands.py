"""A map of the islands that keep a large grid from synchronising, coloured by period."""

import heapq
from typing import NamedTuple

from ...core.text import plural
from ..shapes import Look
from ..themes import ISLANDS
from ..words import every
from .film import Film
from .layout import BLANK, LOOKS, Layout, Room, fit

HEADING = "Islands, by how often they repeat"
ROOM = Room(most=(500, 500), unfolded=(24, 40))
OTHER = len(ISLANDS)  # the commonest periods have a colour each, and the rest share this last one
MAP_LOOKS = {str(key): Look(f"islands-{key}") for key in range(OTHER + 1)} | {BLANK: LOOKS[BLANK]}


class IslandMap(NamedTuple):
    layout: Layout
    cells: str  # the key of each one's look
    legend: dict[str, str]  # by key
    captions: list[str]


def island_map(film: Film) -> IslandMap | None:
    """None unless the fate was proved by islands."""
    islands = film.fate.islands if film.fate else None
    if islands is None or not islands.periods:
        return None
    counts, periods = islands.periods, islands.period_map()
    keys = (periods != 0).astype("uint8") * OTHER
    legend = {"0": f"{islands.background} (the rest)"}
    for key, period in enumerate(sorted(heapq.nlargest(OTHER - 1, counts, key=counts.__getitem__)), 1):
        keys[periods == period] = key
        legend[str(key)] = f"{period:,} steps"
    if len(counts) >= OTHER:
        legend[str(OTHER)] = "other islands"
    layout = fit(film.layout.grid, ROOM)
    listed = ", ".join(map(str, counts))
    lap = every(islands.background, "step")
    captions = [
        f"An island is a patch of octopuses with a rhythm of its own. The rest of the grid ends up repeating {lap}."
        " In each of those steps, some of its octopuses do not flash. So they can never all flash together.",
        f"This grid has {plural(sum(counts.values()), 'island')}. Each repeats after one of these numbers of steps:"
        f" {listed}.",
        f"The whole grid repeats every {islands.period:,} steps. That is the smallest number that {islands.background}"
        " and all of those numbers divide: their least common multiple.",
    ]
    return IslandMap(layout, layout.drawn(keys.tobytes()), legend, captions)
