"""Files that spell a valid grid, but probably not the one that was meant. They are refused, never guessed at.

A first line such as `1 x 100` states the size, and so settles the doubt.
"""

import re
from itertools import islice

from ..core.errors import InputError
from ..core.puzzle import Size
from ..core.text import line_at, next_line, quote
from .grid import Grid

REAL_SIDE = 10
SURE_SIDE = 5  # in a smaller square, a count or a spare separator along an edge may well be chance
DATE_OR_TIME = r"(?<!\d)(20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]20\d\d|\d\d?(:\d\d){1,2})(?!\d)"
ROW_SHARE = 0.8  # a heading holds a row if it has more than this share of a row's digits, with no word between
OPENING, CELLS_SEEN = 2000, 100  # characters of a row, and cells each way, that are enough to judge by
SURE_LENGTH = {0: 3, 1: 4}  # by its first number, how long a count must be to look like numbering


def stated_size(headings: list[str]) -> Size | None:
    for line in headings:
        if stated := re.fullmatch(r"([0-9]{1,9}) *[x\u00d7] *([0-9]{1,9})", line.strip(" ,;")):
            return int(stated[1]), int(stated[2])
    return None


def if_it_is_meant(grid: Grid) -> str:
    size = f"{grid.height} x {grid.width}"
    return f"If the grid is really {size}, put '{size}' on a line above it."


def check_shape(grid: Grid) -> None:
    """What becomes of a real input that loses its line ends, or of a square that gains a ruler."""
    if grid.size == (1, REAL_SIDE**2):
        raise InputError(
            "this looks like a 10 x 10 input that lost its line ends."
            f" Start a new line after every tenth digit. {if_it_is_meant(grid)}"
        )
    cells, (height, width) = grid.cells, grid.size
    fix = f"Delete it. {if_it_is_meant(grid)}"
    if height == width + 1:
        for which, row in (("first", cells[:width]), ("last", cells[-width:])):
            if is_ruler(row):
                raise InputError(f"the {which} row looks like column numbers. {fix}")
    if width == height + 1:
        for which, column in (("first", cells[::width]), ("last", cells[width - 1 :: width])):
            if is_ruler(column):
                raise InputError(f"the {which} column looks like row numbers. {fix}")


def is_ruler(edge: bytes) -> bool:
    """Whether these are the last digits of a count from 0 or 1."""
    counts = (bytes(number % 10 for number in range(start, start + len(edge))) for start in (0, 1))
    return len(edge) >= SURE_SIDE and edge in counts


def check_headings(headings: list[str], grid: Grid) -> None:
    """A line that was passed over must not hold a row."""
    for number, line in enumerate(headings, 1):
        if stated_size([line]):
            continue
        line = re.sub(DATE_OR_TIME, "date", line)
        if re.search(r"(?i)day\W*11|advent|aoc", line):
            line = re.sub(r"(?i)day\W*11(?!\d)|(?<!\d)202\d(?!\d)", "", line)
        for run in re.findall(r"\d(?:[\W_]*+\d)*+", line):
            if sum(map(str.isdigit, run)) > ROW_SHARE * grid.width:
                cause = f"{quote(run)} looks like a row, but has text beside it. Delete that text, or the whole line."
                raise InputError(cause, number)


def check_separated(text: str) -> None:
    """Separated cells may be numbered, as pandas and spreadsheets do, or be rows that were joined."""
    if not (first := next_line(text, 0)):
        return
    row, line = first[0][:OPENING], line_at(text, first.start())
    separators = {between.strip() or " " for between in re.findall(r"(?<=\d) *+[,;]? *+(?<!\d)(?=\d)", row)}
    if not separators:
        return
    if len(separators) > 1:
        raise InputError("this line mixes separators. Use one kind, and give each row a line of its own.", line)
    across = re.findall(r"\d+", row)[:CELLS_SEEN]
    down = [found[1] for found in islice(re.finditer(r"(?m)^[ ,;]*+(\d+)", text), CELLS_SEEN)]
    or_cells = "If those numbers are octopuses, write the grid with nothing between its digits."
    if is_numbering(across, leaves_a_square=len(down) == len(across) + 1):
        cause = "this line looks like column numbers"
        raise InputError(f"{cause}. Delete it (in pandas, save with header=False). {or_cells}", line)
    if is_numbering(down, leaves_a_square=len(across) == len(down) + 1):
        cause = "each line starts with its row's number"
        raise InputError(f"{cause}. Delete those numbers (in pandas, save with index=False). {or_cells}", line)


def check_columns(text: str, grid: Grid) -> None:
    """An emptied column leaves its separators behind, and tabs and spaces look like harmless layout."""
    if grid.height == grid.width:
        return
    lines = list(islice(re.finditer(r"(?m)^ *+\S.*", text), CELLS_SEEN))
    if column := empty_column([line[0] for line in lines], grid):
        cause = f"column {column} is empty. Fill it in. {if_it_is_meant(grid)}"
        raise InputError(cause, line_at(text, lines[0].start()))


def empty_column(rows: list[str], grid: Grid) -> int | None:
    """Counted from 1: a wider gap that every row has, or an edge whose spare separators would make a square."""
    row = rows[len(rows) // 2]  # a paste may lose the spaces before the first row and after the last
    cells = row.strip(" ,;")
    if len(cells) == grid.width:  # nothing is between them
        return None
    separator = next((mark for mark in ",;" if mark in cells), " ")
    if separator == " " and (column := wider_gap(cells)) and all(wider_gap(other) == column for other in rows):
        return column
    before, _, after = (edge.count(separator) for edge in row.partition(cells))
    missing = grid.height - grid.width
    if grid.height < SURE_SIDE or missing not in (before, after, before + after):
        return None
    return grid.width + 1 if missing == after else 1


def wider_gap(row: str) -> int | None:
    """The column that would lie in the first gap that is wider than the narrowest."""
    cells = row.strip(" ,;")
    narrowest = min(map(len, re.findall(" +", cells[:OPENING])), default=0)
    at = cells.find(" " * (narrowest + 1))
    return None if at < 0 else at - cells.count(" ", 0, at) + 1


def is_numbering(words: list[str], leaves_a_square: bool) -> bool:
    """A short count, such as 1 2 3, is more likely a test that someone typed."""
    for start, sure_length in SURE_LENGTH.items():
        needed = sure_length - 1 if leaves_a_square else sure_length
        if len(words) >= needed and all(word == str(number) for number, word in enumerate(words, start)):
            return True
    return False
