"""What a drawing is made of. `markup` paints shapes for a page, and `image` for a PNG or GIF.

Lengths are in points, which are pixels at a picture's usual width. A colour is a role in the theme.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
MARGIN = 12
HEADING = -14  # where a line of text lies between a poster's title and its origin
DASH, DASH_GAP = 6, 3
SHORTEST_DELAY = 0.02  # seconds; browsers slow down a GIF that asks for less


class Line(NamedTuple):
    points: list[Point]
    colour: str
    width: float = 1
    dashed: bool = False


class Polygon(NamedTuple):
    points: list[Point]
    colour: str


class Box(NamedTuple):
    corner: Point  # the top left one
    size: Point
    colour: str
    radius: float = 0
    outline: str = ""


class Text(NamedTuple):
    at: Point  # at half its height
    text: str
    colour: str = "ink"
    size: float = 12
    align: str = "l"  # its left end, middle or right end is at that point
    room: float = math.inf  # wider text is made smaller


class Look(NamedTuple):
    """How a cell is painted."""

    colour: str
    ink: str = "ink"
    text: str = ""


class Cells(NamedTuple):
    corner: Point
    side: float
    columns: int
    looks: dict[str, Look]
    keys: str  # of each cell's look, in reading order


Shape = Line | Polygon | Box | Text | Cells
Scene = tuple[Sequence[Shape], float]  # and the share of a step or round that it lasts


class Poster(NamedTuple):
    """A backdrop, and the scenes that are drawn on it in turn. Its origin is below its title."""

    size: Point
    backdrop: Sequence[Shape]
    scenes: Iterable[Scene]
    captions: list[str]
    notes: list[str]


def centred(centre: Point, size: Point, colour: str, radius: float, outline: str) -> Box:
    (x, y), (width, height) = centre, size
    return Box((x - width / 2, y - height / 2), size, colour, radius, outline)
