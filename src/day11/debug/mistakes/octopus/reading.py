"""Mistakes in the grid that a program starts from."""

from collections.abc import Callable

from ....octopus.grid import STEPS
from ..model import Mistake, about, common, occasional, rare
from .steps import Play, Rows

REAL_SIDE = 10


def cropped(rows: slice = slice(None), columns: slice = slice(None)) -> Play:
    return Play(read=lambda grid: [row[columns] for row in grid[rows]])


def levels(change: Callable[[int], int]) -> Play:
    return Play(read=lambda rows: [list(map(change, row)) for row in rows])


def square(rows: Rows) -> Rows:
    side = min(len(rows), len(rows[0]))
    return [row[:side] for row in rows[:side]]


def bordered(rows: Rows) -> Rows:
    border = [0] * (len(rows[0]) + 2)
    return [border, *([0, *row, 0] for row in rows), border]


def with_line_ends(rows: Rows) -> Rows:
    return [[*row, ord("\n") - ord("0")] for row in rows]


def as_text(level: int) -> int:
    """Adding 1 to "5" gives "51". Adding it to "0" gives "01", which one more flash takes past 9, as it does a 9."""
    return level * 10 or 8


READING = about(
    "Look at the grid that this part starts from. Print it before the first step.",
    Mistake(
        "state-reused",
        "Part 2 starts from the grid that part 1 left, so its first 100 steps are not counted.",
        "Read the input again for part 2. A copy of the outer list is not enough, because it shares its rows.",
        [common(Play(steps_before=STEPS), part=2)],
    ),
    Mistake(
        "row-or-column-lost",
        "The program leaves out a row or a column of the grid.",
        "Print the number of rows and columns. Check where each loop ends, and that the last line is read.",
        [
            occasional(cropped(rows=slice(-1)), "the last row is missing"),
            rare(cropped(columns=slice(-1)), "the last column is missing"),
            rare(cropped(slice(-1), slice(-1)), "the last row and column are missing"),
            rare(cropped(rows=slice(1, None)), "the first row is missing"),
        ],
    ),
    Mistake(
        "hard-coded-size",
        "The program expects a size that this grid does not have.",
        "Take the height from the number of lines, and the width from the length of one line.",
        [
            rare(cropped(slice(REAL_SIDE), slice(REAL_SIDE)), "it plays only 10 x 10 cells"),
            rare(Play(read=square), "it uses one number for both the height and the width"),
        ],
    ),
    Mistake(
        "extra-octopuses",
        "Cells that are not in the input gain energy and flash.",
        "Trim each line before you read its digits. If you add a border, do not let it gain energy.",
        [
            rare(Play(read=bordered), "they are a border of zeros"),
            rare(Play(read=with_line_ends), "the end of each line is read as a digit"),
        ],
    ),
    Mistake(
        "character-codes",
        "The digits are read as character codes. So 5 becomes 53, and every octopus flashes in step 1.",
        "Turn each character into its number. For example, subtract '0' from it.",
        [occasional(levels(lambda level: level + ord("0")))],
        alone=True,
    ),
    Mistake(
        "digits-as-text",
        'The digits are still text. So "5" + 1 gives "51", and every octopus flashes in step 1.',
        'Turn each digit into a number as you read it. In JavaScript, write line.split("").map(Number).',
        [occasional(levels(as_text))],
        alone=True,
    ),
)
