"""From text to a Grid. Every step works on the whole text, so 10^8 cells never become a list of anything."""

import re
from collections import Counter
from itertools import islice

from ..core.errors import InputError
from ..core.text import line_at, plural, quote, unwrap
from . import doubts
from .grid import ENERGY, Grid, check_size

ROW = re.compile(rb"([0-9]+)(\n*)")
PLAIN = b"0123456789\n"
SEPARATORS = b" ,;"


def parse(text: str) -> Grid:
    data = text.encode(errors="replace")
    if not data.translate(None, PLAIN):
        grid = rectangle(data)
        doubts.check_shape(grid)
        return grid
    text = without_empty_rows(text.replace('"', ""))
    body = unwrap(text, is_heading)
    lines_above = len(body) - len(body.lstrip("\n"))
    headings = text.split("\n", lines_above)[:lines_above]
    size = doubts.stated_size(headings)
    if not size:
        doubts.check_separated(body)
    grid = rectangle(digits_only(body))
    doubts.check_headings(headings, grid)
    if not size:
        doubts.check_shape(grid)
        doubts.check_columns(body, grid)
    elif size != grid.size:
        cause = f"the line above the grid promises {Grid.size_in_words(size)}, but this is {grid.summary}"
        raise InputError(f"{cause}. Correct that line, or copy the whole grid again.")
    return grid


def without_empty_rows(text: str) -> str:
    """A spreadsheet saves an empty row as its separators alone."""
    return re.sub(r"\n[ ,;]++(?=\n|\Z)", "\n", f"\n{text}")[1:]


def is_heading(line: str, _following: str) -> bool:
    """A size, or a title: that has a word in it, and is not a row with a few digits mistyped."""
    opening = line[:200]
    digits = len(re.findall(r"\d", re.sub(r"(?<!\d)(11|202\d)(?!\d)", "", opening)))
    letters = len(re.findall(r"[^\W\d_]", opening))
    has_word = re.search(r"[^\W\d_]{2}", opening) and line.strip("0123456789oOlI ,;")
    return bool(has_word and letters > digits) or bool(doubts.stated_size([line]))


def digits_only(text: str) -> bytes:
    """Take out indentation and separators, and refuse anything else."""
    data = text.encode("ascii", errors="replace")  # one byte for each character, so positions agree
    if strays := data.translate(None, PLAIN + SEPARATORS):
        at = data.index(strays[:1])
        raise InputError(
            f"{quote(text[at])} is not a digit. A grid may have only the digits 0 to 9.", line_at(text, at)
        )
    digits = data.translate(None, SEPARATORS)
    check_size(len(digits) - digits.count(b"\n"))
    shape = data.translate(bytes.maketrans(b"123456789;", b"000000000,"))
    tight = (b"\n" + shape).replace(b" ", b"")
    for empty in (b"\n,", b",,0"):
        if (at := tight.find(empty)) >= 0:
            raise InputError(
                "a cell is empty. Put a digit in it, or delete the extra separator.", tight.count(b"\n", 0, at + 1)
            )
    if (at := shape.find(b"00")) >= 0 and (b"0,0" in tight or re.search(b"0 +0", shape)):
        number = re.split(r"\D", text[at : at + 50])[0]
        cause = f"{quote(number)} is not one digit. Put one digit in each cell, and give each row a line of its own."
        raise InputError(cause, line_at(text, at))
    return digits


def rectangle(data: bytes) -> Grid:
    """The grid in digits and line ends. A gap between rows may hide a second grid, unless the whole is square."""
    cells = data.translate(ENERGY, b"\n")
    check_size(len(cells))
    first = ROW.search(data)
    assert first
    width, gap = first.end(1) - first.start(1), first.end(2) - first.start(2)
    any_gap = len(cells) == width * width
    if misfit(data, width, None if any_gap else gap, first.end() - 1):
        raise diagnose(data)
    return Grid.from_cells(cells, width)


def misfit(data: bytes, width: int, gap: int | None, start: int) -> re.Match[bytes] | None:
    """The line end before the first row that has another width, or another number of line ends after it."""
    line_ends = rb"\n+" if gap is None else rb"\n{%d}" % max(gap, 1)
    return re.compile(rb"\n(?!\n|\Z|[0-9]{%d}(?:%b[0-9]|\n*\Z))" % (width, line_ends)).search(data, start)


def diagnose(data: bytes) -> InputError:
    """Blame the first row that differs from most: in its width if any does, and else in the gap after it."""
    rows = list(islice(ROW.finditer(data), 100))
    width = Counter(len(row[1]) for row in rows).most_common(1)[0][0]
    gap = min(len(row[2]) for row in rows if row.end() < len(data))
    found = misfit(b"\n" + data, width, None, 0) or misfit(b"\n" + data, width, gap, 0)
    row = found and ROW.match(data, found.start())
    assert row
    line = data.count(b"\n", 0, row.start()) + 1
    if len(row[1]) != width:
        cause = f"this row has {plural(len(row[1]), 'digit')}, the others {width:,}"
        return InputError(f"{cause}. Correct the row, or copy your input again.", line)
    cause = "a second grid seems to start here, after an empty line"
    return InputError(f"{cause}. Keep one grid in the file, with no empty lines between its rows.", line + len(row[2]))
