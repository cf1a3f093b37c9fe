"""How a wrong grid differs from the true one, in the rule's words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from ...core.clock import Clock
from ...core.horizon import Horizon
from ...core.text import plural
from ...octopus.grid import Grid
from ...octopus.rule import EIGHT, neighbours, waves
from ..kit import Difference, DifferenceRecord
from ..reading.faults import Fault
from ..reading.history import State
from ..reading.numbers import Number, shown
from ..report import GridPicture, Paragraph
from .forms import in_rows

DESCRIBED_CELLS = 250_000
WAVE_SIGNS = ".123456789" + ascii_lowercase + "+"
WINDOW, MARGIN = 16, 3  # rows and columns that are drawn, and those of them past the first wrong cell
MOSTLY = 0.8  # of the cells
Cell = tuple[int, int]


def difference(grid: Grid, fault: Fault, _horizon: Horizon, clock: Clock) -> Difference:
    before, after = (grid.after(steps, timeout=clock) for steps in (max(0, fault.time - 1), fault.time))
    is_described = fault.time > 0 and len(grid.cells) <= DESCRIBED_CELLS
    flashes = wave_of_each(before) if is_described else {}
    record: DifferenceRecord = {"before": {"grid": str(before).split()}, "after": {"grid": str(after).split()}}
    if flashes:
        numbers = [[flashes.get((row, column), 0) for column in range(grid.width)] for row in range(grid.height)]
        record["waves"] = ["".join(map(wave_sign, row)) for row in numbers]

    printed, truth = fault.history.read(fault.block.state), fault.history.at(fault.time) or ()
    if fault.history.what != "grids":
        expected, found = shown(truth[0][0]), shown(printed[0][0])
        what = "The number of flashes in that step" if fault.history.what == "flashes" else "The total so far"
        record |= {"expected": expected, "found": found, "notes": []}
        sentence = f"{what} should be {expected}, but yours is {found}."
        return Difference(record, [Paragraph(sentence), picture(before, after, flashes, (), [])])

    wrong = {
        (row, column): (true, level)
        for row, (true_row, printed_row) in enumerate(zip(truth, printed, strict=True))
        if true_row != printed_row
        for column, (true, level) in enumerate(zip(true_row, printed_row, strict=True))
        if true != level
    }
    (row, column), (true, level) = next(iter(wrong.items()))
    notes = list(described(wrong, flashes, grid)) if is_described else []
    if fault.time <= 1 and len(wrong) > MOSTLY * len(grid.cells):
        notes.append("Nearly all of it differs, so also check that the program reads this input.")
    record |= {"row": row + 1, "column": column + 1, "expected": shown(true), "found": shown(level)}
    record |= {"yours": echo(printed), "notes": notes}
    first = f"Row {row + 1}, column {column + 1} should be {true}, but yours is {shown(level)}."
    pieces = Paragraph(" ".join([first, *notes])), picture(before, after, flashes, printed, list(wrong))
    return Difference(record, list(pieces))


def wave_sign(wave: int) -> str:
    return WAVE_SIGNS[min(wave, len(WAVE_SIGNS) - 1)]


def echo(rows: State) -> list[str]:
    """The user's rows, written like ours where every cell is one digit."""
    words = [[str(shown(level)) for level in row] for row in rows]
    return [("" if max(map(len, row)) == 1 else " ").join(row) for row in words]


def picture(before: Grid, after: Grid, flashes: dict[Cell, int], yours: State, wrong: Sequence[Cell]) -> GridPicture:
    top, left = (max(0, at + MARGIN + 1 - WINDOW) for at in (wrong[0] if wrong else (0, 0)))
    rows, columns = range(top, min(top + WINDOW, after.height)), range(left, min(left + WINDOW, after.width))

    def window(state: State) -> list[list[str]]:
        return [[str(shown(state[row][column])) for column in columns] for row in rows if state]

    return GridPicture(
        top,
        left,
        before=window(in_rows(before.cells, before.width)),
        waves=[[flashes.get((row, column), 0) for column in columns] for row in rows],
        expected=window(in_rows(after.cells, after.width)),
        yours=window(yours),
        wrong=[(row - top, column - left) for row, column in wrong if row in rows and column in columns],
    )


def wave_of_each(grid: Grid) -> dict[Cell, int]:
    """The octopuses that flash in the next step, each with its wave."""

    def around(cell: int) -> list[int]:
        return neighbours(*divmod(cell, grid.width), grid.height, grid.width)

    played = enumerate(waves(list(grid.cells), around), 1)
    return {divmod(cell, grid.width): number for number, wave in played for cell in wave}


def described(wrong: dict[Cell, tuple[Number, Number]], flashes: dict[Cell, int], grid: Grid) -> Iterator[str]:
    """A flash that is missed wrongs its neighbours too, so the cells that no such flash touches say the most."""
    missed = [cell for cell, (_, level) in wrong.items() if cell in flashes and 0 < level <= 9]
    unreset = [cell for cell, (_, level) in wrong.items() if not 0 <= level <= 9]
    early = [cell for cell, (_, level) in wrong.items() if level == 0]
    yield f"In all, {plural(len(wrong), 'cell')} of {len(grid.cells):,} {'is' if len(wrong) == 1 else 'are'} wrong."
    if unreset:
        yield f"Yours has {plural(len(unreset), 'level')} outside 0 to 9. Above 9, an octopus flashes and ends at 0."
    if missed:
        first = min(flashes[cell] for cell in missed)
        when = "at the start of the step" if first == 1 else f"in wave {first} of the step's chain of flashes"
        yield f"Yours misses {plural(len(missed), 'flash')}. The first comes {when}."
    if early:
        yield f"Yours has {plural(len(early), 'flash')} too many."

    upset = {(row + down, column + right) for row, column in missed + early for down, right in [(0, 0), *EIGHT]}
    errors = {cell: level - true for cell, (true, level) in wrong.items() if cell not in upset and 0 <= level <= 9}
    if errors and (shared := list(traits(errors, flashes, grid))):
        which = "Each wrong cell" if len(errors) == len(wrong) else "Each wrong cell that is not beside such a flash"
        yield f"{'It' if len(wrong) == 1 else which} {' and '.join(shared)}."


def traits(errors: dict[Cell, Number], flashes: dict[Cell, int], grid: Grid) -> Iterator[str]:
    """What all of these cells have in common."""
    least, most = min(errors.values()), max(errors.values())
    amount = f"{abs(least)} " if least == most else ""
    if most < 0 or least > 0:
        yield f"is {amount}too {'low' if most < 0 else 'high'}"
    ways = [
        direction(down, right)
        for down, right in EIGHT
        if all((row - down, column - right) in flashes for row, column in errors)
    ]
    if 0 < len(ways) <= 2:
        yield f"lies {' and '.join(ways)} of a flash"
    if len(errors) > 1 and all(row in (0, grid.height - 1) or column in (0, grid.width - 1) for row, column in errors):
        yield "is on the edge"


def direction(down: int, right: int) -> str:
    return "-".join(filter(None, [("up", "", "down")[down + 1], ("left", "", "right")[right + 1]]))
