"""Grids as people save them: read as meant, or refused with the cause."""

import pytest
from support import load, text

from day11 import Grid, InputError, parse

ROWS = text("octopus/puzzle-1").split()
CLEAN = load("octopus/puzzle-1")


def table(rows, between=","):
    return "\n".join(between.join(map(str, row)) for row in rows)


def numbered(rows, first):
    return [[number, *row] for number, row in enumerate(rows, first)]


@pytest.mark.parametrize(
    "source",
    [
        "\n".join(f'"{row}"' for row in ROWS),
        table(([f'"{cell}"' for cell in row] for row in ROWS), ";") + '\n"";"";""',
        ";;;\n" + table([*ROWS[:4], [""] * 10, *ROWS[4:]], ";"),
        table([*row, "", ""] for row in ROWS),
        table([[f"col{column}" for column in range(10)], *ROWS]),
        "Saved on 20211211 by the log in page\n" + "\n".join(ROWS),
        "10 x 10\n" + "\n".join(ROWS),
        "Downloaded from the site on 2021-12-11 05:00:12\n" + "\n".join(ROWS),
        "Downloaded from the site, 11/12/2021, 5:00\n" + "\n".join(ROWS),
        *("\n".join([*ROWS[:gap], " ", *ROWS[gap:]]) for gap in (1, 5, 9)),
    ],
)
def test_ordinary_files(source):
    assert parse(source) == CLEAN


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Here is the whole of my input: " + table(ROWS, " "), "looks like a row"),
        ("Advent of Code 2021 day 11 " + "\n".join(ROWS), "looks like a row"),
        ("My puzzle input: " + "\n".join(ROWS)[1:], "looks like a row"),
        ("```\nmy_puzzle_input = " + "\n".join(ROWS), "looks like a row"),
        *(
            (f"Here is the whole of my puzzle input: {first}\n" + "\n".join(ROWS[1:]), "looks like a row")
            for first in ("|".join(ROWS[0]), "-".join(ROWS[0]), list(ROWS[0]), f"{ROWS[0][:5]} {ROWS[0][5:]}")
        ),
        ("01234\n" + "55555\n" * 5, "first row looks like column numbers"),
        ("123456789012\n" + "555555555555\n" * 12, "first row looks like column numbers"),
        (table([*ROWS, range(10)]), "last row looks like column numbers"),
        (table(numbered(ROWS, 0), ""), "first column looks like row numbers"),
        (table([*row, number] for number, row in enumerate(ROWS)), "last column looks like row numbers"),
        ("input: 123\n456\n789", "looks like a row"),
        ("My input: 11\n99", "looks like a row"),
        *((table([range(first, first + 10), *ROWS], gap), "column numbers") for first in (0, 1) for gap in ",\t"),
        *((table(numbered(ROWS, first), gap), "row's number") for first in (0, 1) for gap in "; "),
        (table([["", *range(10)], *numbered(ROWS, 0)]), "column numbers"),
        (table([range(10), *ROWS[:4]]), "column numbers"),
        (table([range(2), "57", "33"]), "column numbers"),
        (table(numbered([[row] for row in ROWS], 0), " "), "row's number"),
        ("0123456789\n" + "\n".join(ROWS), "column numbers"),
        (",".join("".join(ROWS)), "lost its line ends"),
        ("Input\n" + "".join(ROWS), "lost its line ends"),
        (" ".join(ROWS), "a line of its own"),
        ("1,2,3 4,5,6", "mixes separators"),
        ("1,0;2,0\n3,0;4,0", "mixes separators"),  # decimal commas
        ("10 x 10\n" + "\n".join(ROWS[:9]), "promises a 10 x 10 grid, but this is a 9 x 10 grid"),
        ("\n".join([*ROWS[:4], "", *ROWS[5:]]), "second grid"),
    ],
)
def test_doubtful_files(source, words):
    with pytest.raises(InputError, match=words):
        parse(source)


def emptied(rows, columns):
    return [["" if column in columns else cell for column, cell in enumerate(row, 1)] for row in rows]


@pytest.mark.parametrize("between", ["\t", " ", "\xa0", ",", ";", ", "])
@pytest.mark.parametrize("columns", [[1], [2], [5], [9], [10], [1, 2], [9, 10], [1, 10], [3, 7]], ids=str)
def test_an_emptied_column(between, columns):
    source = table(emptied(ROWS, columns), between)
    for saved in (source, f"{source}\n", source.strip(), f"My input\n{source}".replace("\n", "\r\n")):
        with pytest.raises(InputError, match=f"(column {columns[0]}|a cell) is empty"):
            parse(saved)


@pytest.mark.parametrize(("rows", "column"), [(ROWS[:4], 6), ([row[:6] for row in ROWS[:6]], 6), (ROWS * 2, 2)])
def test_an_emptied_column_at_other_sizes(rows, column):
    with pytest.raises(InputError, match=f"line 1: column {column} is empty"):
        parse(table(emptied(rows, [column]), "\t"))


@pytest.mark.parametrize("rows", [ROWS, ROWS[:7], ROWS + ROWS[:3], ["57", "33", "86"]], ids=len)
@pytest.mark.parametrize(("before", "between", "after"), [("\t", "\t", "\t"), ("    ", "  ", " "), ("", ", ", ",")])
def test_spare_separators_that_hide_no_column(rows, before, between, after):
    assert parse("\n".join(before + between.join(row) + after for row in rows)) == Grid(rows)


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("1 x 100\n" + "".join(ROWS), ["".join(ROWS)]),
        ("11x10\n0123456789\n" + "\n".join(ROWS), ["0123456789", *ROWS]),
        ("2 x 4\n0,1,2,3\n4,5,6,7", ["0123", "4567"]),
        ("10 x 9\n" + table(emptied(ROWS, [4]), "\t"), [row[:3] + row[4:] for row in ROWS]),
        ("5 7  3\n3 3 8", ["573", "338"]),
        ("0123\n4567", ["0123", "4567"]),
        ("1,2,3\n4,5,6\n7,8,9", ["123", "456", "789"]),
    ],
)
def test_the_other_reading_can_be_had(source, rows):
    assert parse(source) == Grid(rows)
