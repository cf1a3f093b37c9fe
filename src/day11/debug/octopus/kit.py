"""All that the debugger knows of a grid, in one record."""

from collections.abc import Mapping
from functools import partial

from ...core.clock import Clock
from ...core.puzzle import Puzzle
from ...octopus.grid import STEPS, Grid
from ..kit import Kit, Workings
from ..symptoms import IN_BOTH_PUZZLES, OUT_OF_MEMORY, OUT_OF_RANGE, Trouble, Troubles
from .difference import difference
from .forms import forms
from .smallest import by_hand, shrink

LATE_SYNC = 600  # a search that gives up by this step fails on some real grids
DAY, YEAR = 11, 2021
SHOWN_ROWS, SHOWN_COLUMNS = 2, 10

ENDLESS_CASCADE = Trouble(
    "endless-cascade",
    "An octopus can flash twice in one step. Two neighbours then make each other flash for ever.",
    "Mark an octopus as flashed before you charge its neighbours. Skip marked ones until the step ends.",
    rf"{OUT_OF_MEMORY}|recursion|stack.?overflow|overflowed its stack|stack (size|level)",
)
ENDLESS_SEARCH = Trouble(
    "endless-search",
    "The program never sees the step in which all flash. Its test for that is never true, or its steps are wrong.",
    "Count the flashes of each step from 0. Stop when that count is the number of octopuses.",
)
PAST_THE_EDGE = Trouble(
    "out-of-range",
    "The program uses a cell outside the grid. Most often it is a neighbour past the edge, or an empty line.",
    "Skip empty lines. Use a neighbour only when 0 <= row < height and 0 <= column < width.",
    rf"{OUT_OF_RANGE}|subtract with overflow|KeyError: \(|access property .?-?\d"
    r"|undefined \((reading|setting) '-?\d|method .\[\]=?' for nil",
)
NO_NUMBER = Trouble(
    "not-a-number",
    "The program counts with something that is not a number. Most often a function has no return on one path, "
    "a count never starts at 0, or the search ends without a result.",
    "Start each count at 0, and return a number on every path. Print the count after step 1 to see where it is lost.",
)
TROUBLES = Troubles(
    {2: ENDLESS_SEARCH, 1: ENDLESS_CASCADE}, [ENDLESS_CASCADE, *IN_BOTH_PUZZLES, PAST_THE_EDGE], NO_NUMBER
)


def octopus_kit(grid: Grid) -> Kit:
    return Kit(
        forms=partial(forms, grid),
        workings=partial(workings, grid),
        numbers_at=partial(numbers_at, grid),
        difference=partial(difference, grid),
        shrink=partial(shrink, grid),
        by_hand=partial(by_hand, grid),
        state="the whole grid",
        to_print=partial(to_print, grid),
        traps=[synchronises_late],
        troubles=TROUBLES,
    )


def workings(grid: Grid, answers: Mapping[int, int | None], clock: Clock) -> Workings:
    sync = answers.get(2)
    totals = [grid.flashes(steps, timeout=clock) for steps in (sync - 1, sync, sync + 1)] if sync else []
    return Workings(frozenset({0, 1, 2, DAY, YEAR, STEPS, len(grid.cells), *grid.size}), totals=frozenset(totals))


def numbers_at(grid: Grid, _part: int, step: int, clock: Clock) -> list[int]:
    before, total = (grid.flashes(steps, timeout=clock) for steps in (max(0, step - 1), step))
    return [total - before, before, total]


def to_print(grid: Grid, _part: int) -> list[str]:
    rows = str(grid.after(1)).split()[:SHOWN_ROWS]
    return ["After step 1:", *(" ".join(row[:SHOWN_COLUMNS]) for row in rows), "..."]


def synchronises_late(grid: Puzzle, clock: Clock) -> bool:
    return (grid.answer(2, clock) or 0) > LATE_SYNC
