"""The simplest grid on which a program is still wrong. It stays 10 x 10, since many programs know only that size."""

from random import Random

from ...octopus.generate import REAL_SIZE
from ...octopus.grid import STEPS, Grid
from ...octopus.rule import FLASH, neighbours
from ..kit import Shrinking
from ..report import Listing, Paragraph, Piece

HEIGHT, WIDTH = REAL_SIZE
CELLS = range(HEIGHT * WIDTH)
READY = FLASH - 1  # flashes in step 1 by itself
TRIES = 3
MOST_EXPLAINED = 3  # cells


def around(cell: int) -> list[int]:
    return neighbours(*divmod(cell, WIDTH), HEIGHT, WIDTH)


def grid_with(levels: dict[int, int]) -> Grid:
    return Grid.from_cells(bytes(levels.get(cell, READY) for cell in CELLS), WIDTH)


def only_just_flashing(random: Random) -> dict[int, int]:
    """Each octopus needs the flashes of all its neighbours that come before it, so any lost charge shows."""
    order = {cell: place for place, cell in enumerate(random.sample(CELLS, len(CELLS)))}
    return {cell: READY - sum(order[other] < order[cell] for other in around(cell)) for cell in CELLS}


def shrink(failed: Grid, random: Random) -> Shrinking:
    nines = grid_with({})
    fails = yield nines
    if fails is not False:  # with no answer, it stops as soon as all flash, and no such grid can tell us more
        return nines if fails else None
    for _ in range(TRIES):
        levels = only_just_flashing(random)
        if (yield grid_with(levels)):
            break
    else:
        if failed.size != REAL_SIZE:
            return None
        levels = dict(enumerate(failed.cells))

    kept = [cell for cell in CELLS if levels[cell] != READY]
    at_once = len(kept)
    while at_once > 1 and len(kept) > 1:  # set half of them to 9, then a quarter, and so on
        at_once = (min(at_once, len(kept)) + 1) // 2
        for dropped in [kept[at : at + at_once] for at in range(0, len(kept), at_once)]:
            rest = [cell for cell in kept if cell not in dropped]
            if rest and (yield grid_with({cell: levels[cell] for cell in rest})):
                kept = rest
    return grid_with({cell: levels[cell] for cell in kept})


def by_hand(grid: Grid, part: int) -> list[Piece]:
    start, after = Listing("This is the input:", str(grid).split()), grid.after(1)
    if any(after.cells):
        return [start, Listing("After step 1 it should be:", str(after).split())]
    others = [cell for cell in CELLS if grid.cells[cell] != READY]
    sentences = [
        "In step 1, each octopus with energy 9 flashes.",
        *(needs(grid, cell) for cell in others[:MOST_EXPLAINED]),
    ]
    if len(others) > MOST_EXPLAINED:
        sentences.append("The others get enough energy too.")
    sentences.append(f"So all {len(CELLS)} flash in step 1.")
    if part == 1:
        sentences.append(f"They do so again every {FLASH} steps, which is {STEPS // FLASH} times in {STEPS} steps.")
    return [start, Paragraph(" ".join(sentences))]


def needs(grid: Grid, cell: int) -> str:
    level, count = grid.cells[cell], len(around(cell))
    row, column = divmod(cell, WIDTH)
    share = f"all {count}" if READY - level == count else f"{READY - level}"
    return f"The {level} in row {row + 1}, column {column + 1} flashes after {share} of its neighbours."
