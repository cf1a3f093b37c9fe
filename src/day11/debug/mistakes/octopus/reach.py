"""Ways to decide which cells a flash charges, from the places around it, some of which lie outside the grid."""

from collections.abc import Callable, Iterable
from itertools import takewhile

Cell = tuple[int, int]  # row and column
Size = tuple[int, int]
Edges = Callable[[list[Cell], Size], Iterable[Cell]]

SIDES = ["first row", "first column", "last row", "last column"]
FIRST, LAST = SIDES[:2], SIDES[2:]


def sides_of(cell: Cell, size: Size) -> set[str]:
    (row, column), (height, width) = cell, size
    lies_on = (row == 0, column == 0, row == height - 1, column == width - 1)
    return {side for side, on in zip(SIDES, lies_on, strict=True) if on}


def inside(places: list[Cell], size: Size) -> list[Cell]:
    """The right way."""
    height, width = size
    return [(row, column) for row, column in places if 0 <= row < height and 0 <= column < width]


def skipping(*sides: str) -> Edges:
    top, left, bottom, right = (side in sides for side in SIDES)

    def edges(places: list[Cell], size: Size) -> list[Cell]:
        height, width = size
        return [
            (row, column) for row, column in places if top <= row < height - bottom and left <= column < width - right
        ]

    return edges


def until_outside(places: list[Cell], size: Size) -> Iterable[Cell]:
    return takewhile(inside(places, size).__contains__, places)


def torus(places: list[Cell], size: Size) -> list[Cell]:
    height, width = size
    return [(row % height, column % width) for row, column in places]


def wrapping(places: list[Cell], size: Size) -> list[Cell]:
    """Index -1 is the last."""
    height, width = size
    return torus([(row, column) for row, column in places if row < height and column < width], size)


def flat(places: list[Cell], size: Size) -> list[Cell]:
    """The grid is one array, and only the index into that is checked."""
    _, width = size
    return inside([divmod(row * width + column, width) for row, column in places], size)


def transposed(places: list[Cell], size: Size) -> list[Cell]:
    return inside([(column, row) for row, column in places], size)
