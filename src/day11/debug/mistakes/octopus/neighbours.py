"""Mistakes in which cells a flash charges."""

from collections.abc import Callable

from ....octopus.rule import EIGHT
from ..model import Form, Mistake, about, common, occasional, rare
from . import reach
from .reach import FIRST, LAST, SIDES
from .steps import Offset, Play

NAMES = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]
DIRECTIONS = dict(zip(EIGHT, NAMES, strict=True))


def only(keep: Callable[[int, int], object]) -> Play:
    return Play(offsets=tuple(offset for offset in EIGHT if keep(*offset)))


def replacing(lost: Offset, *instead: Offset) -> Play:
    return Play(offsets=(*(offset for offset in EIGHT if offset != lost), *instead))


def wrong_signs(down: int, right: int) -> list[Form]:
    lost = down, right
    return [
        rare(replacing(lost, twice), f"{DIRECTIONS[lost]} is missing, and {DIRECTIONS[twice]} is there twice")
        for twice in ((-down, right), (down, -right))
        if twice != lost
    ]


NEIGHBOURS = about(
    "Look at which cells gain energy from one flash in the middle of the grid.",
    Mistake(
        "no-diagonals",
        "A flash reaches only the four cells above, below, left and right. It misses the diagonal ones.",
        "Add 1 to all eight neighbours.",
        [common(only(lambda down, right: not (down and right)))],
    ),
    Mistake(
        "missing-direction",
        "A flash does not reach one of its eight neighbours.",
        "Check the eight directions one by one, or make them with two loops over -1, 0 and 1.",
        [
            *(occasional(replacing(lost), f"{name} is missing") for lost, name in DIRECTIONS.items()),
            *(form for lost in EIGHT for form in wrong_signs(*lost)),
        ],
    ),
    Mistake(
        "half-range",
        "A loop over the neighbours stops too early, so a flash reaches only one side.",
        "Run both loops over -1, 0 and 1. Most ranges leave out their end, so in Python write range(-1, 2).",
        [
            occasional(only(lambda down, right: down < 1 and right < 1), "both loops run over -1 and 0 only"),
            rare(only(lambda down, _: down < 1), "the row below is missed"),
            rare(only(lambda _, right: right < 1), "the column to the right is missed"),
        ],
    ),
    Mistake(
        "skips-more-than-itself",
        "The test that skips the flashing cell skips some of its neighbours too.",
        "Skip a cell only when both the row and the column are the same: dx == 0 and dy == 0.",
        [
            occasional(only(lambda down, right: down and right), "only the diagonal ones are left"),
            rare(only(lambda down, right: down != right), "up-left and down-right are skipped"),
        ],
    ),
    Mistake(
        "neighbours-not-charged",
        "A flash gives no energy to its neighbours, so each octopus just counts to 10.",
        "Add the 1 to the neighbour in the grid itself, not to a copy of its value or to the flashing cell.",
        [occasional(Play(offsets=()))],
        alone=True,
    ),
    Mistake(
        "swapped-coordinates",
        "The row and the column are swapped when the program finds the neighbours of a flash.",
        "Use one order everywhere, such as grid[row][column].",
        [occasional(Play(edges=reach.transposed))],
    ),
)

EDGES = about(
    "Look at which cells gain energy from a flash at the edge of the grid, or next to the edge.",
    Mistake(
        "negative-index-wraps",
        "A flash in the first row or column gives energy to the last one, because index -1 means the last.",
        "Check that row >= 0 and column >= 0. In Python and Ruby, a negative index gives no error.",
        [common(Play(edges=reach.wrapping)), rare(Play(edges=reach.torus), "the last also gives energy to the first")],
    ),
    Mistake(
        "rows-run-together",
        "The grid is one long list, and a flash at the end of a row gives energy to the start of the next row.",
        "Check the row and the column separately, before you turn them into one index.",
        [common(Play(edges=reach.flat))],
    ),
    Mistake(
        "edge-skipped",
        "The check for the edge of the grid skips some cells, so flashes never reach them.",
        "A neighbour is inside when 0 <= row < height and 0 <= column < width. Check each < and <=.",
        [
            occasional(Play(edges=reach.skipping(*sides)), f"they miss the {' and the '.join(sides)}")
            for sides in (FIRST, LAST, *([side] for side in SIDES))
        ],
    ),
    Mistake(
        "stops-at-edge",
        "The loop over the neighbours ends at the first one that is outside the grid.",
        "Go on to the next neighbour. Use continue, not break or return, and put no try around the whole loop.",
        [rare(Play(edges=reach.until_outside)), rare(Play(edges=reach.until_outside, by_columns=True))],
    ),
)
