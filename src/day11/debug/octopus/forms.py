"""The forms in which programs print a grid, or its flashes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import cast

from ...core.clock import Clock
from ...core.horizon import Horizon
from ...octopus.grid import ENERGY, STEPS, Grid
from ...octopus.rule import FLASH
from ..generate import generate
from ..mistakes.causes import GridState, wrong_plays
from ..mistakes.model import Suspect
from ..reading.history import NOT_SHOWN, Block, Form, History, State, Subject
from ..reading.numbers import Number, value_of, values_of
from ..reading.rows import Row, by_kind, groups, rows_in, tables

SEARCHED_STEPS, SEARCHED_CELLS = 1001, 10**7
SURE_COUNTS = 4  # small numbers are everywhere, so this many must be true before they are taken for flashes
MARKS = (-1, *range(FLASH, 2 * FLASH))  # what an octopus that flashed may hold before it is set to 0
MARKED_ROW = re.compile(r"[0-9]*+([^0-9,;|│'\"\[\]])(?:[0-9]|\1)*+")
Reading = Callable[[State], State]


def forms(grid: Grid, text: str, horizon: Horizon, clock: Clock) -> Iterator[Form]:
    height, width = grid.size
    rows = rows_in(with_zeros_for_marks(text, grid), clock)
    readings = [histories(grid, read, clock) for read in (as_printed, marks_as_zeros, transposed, before_the_gain)]

    lines = [row for row in rows if is_line(row, width)]
    plain = (block(table, [cells(row, width) for row in table], width) for table in tables(lines, height))
    yield Form(list(plain), readings, is_plain=True)
    yield Form(list(flat(rows, grid)), readings, is_plain=True)
    yield Form(list(numbered(rows, grid)), readings, is_plain=True)
    yield Form(list(bordered(rows, grid)), readings, is_plain=False)
    for series in by_kind(row for row in rows if len(row.words) == 1 and not is_line(row, width)):
        yield Form(list(cell_by_cell(series, grid)), readings, is_plain=False)
    yield from flash_counts(grid, rows, clock)


def with_zeros_for_marks(text: str, grid: Grid) -> str:
    """Some programs draw a flash as one symbol, such as *."""
    lines = text.split("\n")
    tight = {at: line for at, line in enumerate(text.replace(" ", "").split("\n")) if len(line) == grid.width}
    marks = {at: found[1] for at, line in tight.items() if (found := MARKED_ROW.fullmatch(line))}
    mixed = Counter(mark for at, mark in marks.items() if tight[at].strip(mark))  # a line of dashes is no row
    for mark, count in mixed.most_common(1):
        for at in marks:
            if marks[at] == mark and count >= grid.height / 2:
                lines[at] = lines[at].replace(mark, "0")
    return "\n".join(lines)


def is_packed(row: Row) -> bool:
    return len(row.words) == 1 and row.words[0].isdigit()


def is_line(row: Row, width: int) -> bool:
    """A row of digits may be too long, since a level of 10 takes two."""
    if is_packed(row):
        return width <= len(row.words[0]) < 2 * width and (width > 2 or not row.kind.word)
    return len(row.words) == width


def cells(row: Row, count: int) -> Sequence[Number]:
    """Digits that run together are a cell each."""
    if len(row.words) == count:
        return levels(values_of(row.words))
    digits = "".join(row.words)
    is_even = len(set(map(len, row.words))) == 1
    return digits.encode().translate(ENERGY) if is_even and digits.isdigit() else ()


def levels(numbers: Iterable[Number]) -> Sequence[Number]:
    """Bytes where that can be, as in a true state."""
    if isinstance(numbers, bytes):
        return numbers
    row = tuple(numbers)
    try:
        return bytes(row)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return row


def block(table: Sequence[Row], rows: Sequence[Sequence[Number]], width: int) -> Block:
    return Block.of(table, tuple(rows), is_whole=all(len(row) == width for row in rows))


def in_rows(numbers: Sequence[Number], width: int) -> State:
    return tuple(levels(numbers[at : at + width]) for at in range(0, len(numbers), width))


def flat(rows: Sequence[Row], grid: Grid) -> Iterator[Block]:
    for row in rows if grid.height > 1 else ():
        if len(found := cells(row, len(grid.cells))) == len(grid.cells):
            yield Block.of([row], in_rows(found, grid.width))


def cell_by_cell(series: Sequence[Row], grid: Grid) -> Iterator[Block]:
    """A dictionary, or an object for each octopus."""
    for group in groups(series, len(grid.cells)) if len(grid.cells) > SURE_COUNTS else ():
        yield Block.of(group, in_rows([value_of(row.words[0]) for row in group], grid.width))


def numbered(rows: Sequence[Row], grid: Grid) -> Iterator[Block]:
    """Each row starts with its number, as in console.table and pandas."""
    for table in tables([row for row in rows if len(row.words) == grid.width + 1], grid.height):
        numbers = [value_of(row.words[0]) for row in table]
        if grid.height > 1 and numbers in (list(range(grid.height)), list(range(1, grid.height + 1))):
            yield block(table, [levels(values_of(row.words[1:])) for row in table], grid.width)


def bordered(rows: Sequence[Row], grid: Grid) -> Iterator[Block]:
    wide = grid.width + 2
    for table in tables([row for row in rows if len(cells(row, wide)) == wide], grid.height + 2):
        yield block(table, [levels(cells(row, wide)[1:-1]) for row in table[1:-1]], grid.width)


def as_printed(state: State) -> State:
    return state


def marks_as_zeros(state: State) -> State:
    """Printed before the flashed octopuses are set to 0."""
    return tuple(levels(0 if level in MARKS else level for level in row) for row in state)


def transposed(state: State) -> State:
    return tuple(map(levels, zip(*state, strict=False)))


def before_the_gain(state: State) -> State:
    """Printed when every octopus has gained 1, and none has flashed yet."""
    return tuple(levels(level - 1 for level in row) for row in state)


def true_states(grid: Grid, clock: Clock) -> Iterator[GridState]:
    for step, state in enumerate(grid.history()):
        clock.check(f"after step {step:,}")
        yield GridState(state.cells, state.cells.count(0) if step else 0)


def seen_as(what: Subject, states: Iterable[GridState], width: int) -> Iterator[State]:
    if what == "grids":
        return (in_rows(state.cells, width) for state in states)
    flashes = (state.flashes for state in islice(states, 1, None))
    return chain([NOT_SHOWN], (((count,),) for count in (accumulate(flashes) if what == "totals" else flashes)))


def history(grid: Grid, what: Subject, read: Reading, searched: int, clock: Clock) -> History:
    def plays() -> Iterator[tuple[Suspect, Iterator[State]]]:
        for suspect, states in wrong_plays(grid, 1, clock):
            yield suspect, seen_as(what, cast("Iterator[GridState]", states), grid.width)

    return History(what, (1, 2), STEPS, seen_as(what, true_states(grid, clock), grid.width), searched, read, plays)


def histories(grid: Grid, read: Reading, clock: Clock) -> list[History]:
    searched = min(SEARCHED_STEPS, max(1, SEARCHED_CELLS // len(grid.cells)))
    found = [history(grid, "grids", read, searched, clock)]
    example = generate("octopus", example=True)
    if example.size == grid.size and example != grid:
        found.append(history(example, "grids", read, searched, clock))
        found[-1].is_example = True
    return found


def flash_counts(grid: Grid, rows: Sequence[Row], clock: Clock) -> Iterator[Form]:
    """The flashes of each step, or their running total. They are read up to a little past the first wrong one."""
    truths = [history(grid, what, as_printed, 1, clock) for what in ("flashes", "totals")]
    for series in by_kind(row for row in rows if len(row.words) in (1, 2) and not is_line(row, grid.width)):
        blocks = [Block.of([row], ((value_of(row.words[-1]),),)) for row in series]
        for truth in truths:
            for first in (0, 1):  # it may print 0 before the first step
                steps = enumerate(blocks[first:], 1)
                right = next((step - 1 for step, each in steps if not truth.shows(each, step)), len(blocks) - first)
                if sum(map(truth.is_telling, range(right + 1))) >= SURE_COUNTS - 1:
                    yield Form(blocks[first : first + right + SURE_COUNTS], [[truth]], is_plain=False)
                    break
