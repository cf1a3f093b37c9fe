"""A verdict in words and pictures, as plain data. The command prints it, and the page paints it."""

from typing import Literal, NamedTuple, TypeAlias

Status: TypeAlias = Literal[0, 1, 2]  # right, wrong, cannot tell


class Paragraph(NamedTuple):
    text: str


class Listing(NamedTuple):
    """Lines to show as they are: some output, an input, or a command."""

    title: str
    lines: list[str]


class CauseNote(NamedTuple):
    id: str
    about: str  # such as "part 1; only a guess"
    sentences: list[str]


class GridPicture(NamedTuple):
    """One step, as it should go and as it went. Of a large grid, only the part around the first wrong cell."""

    top: int  # the first row and column that are shown, from 0
    left: int
    before: list[list[str]]
    waves: list[list[int]]  # in which each octopus flashes, from 1; 0 if it does not
    expected: list[list[str]]
    yours: list[list[str]]  # empty if the program's grid is not known
    wrong: list[tuple[int, int]]  # rows and columns within what is shown


class ItemsPicture(NamedTuple):
    """What each monkey has after a round: its items, or its count."""

    title: str
    expected: list[list[str]]
    yours: list[list[str]]
    missing: list[tuple[int, int]]  # a monkey, and a place in its `expected`
    extra: list[tuple[int, int]]  # a monkey, and a place in its `yours`


class NextStep(NamedTuple):
    """The one thing to do next. The page can offer each `action` but "fix" as a field or a button."""

    action: Literal["fix", "give example", "give part", "run program", "paste output"]
    text: str
    lines: list[str]  # a command to run, or the form to print


Piece: TypeAlias = Paragraph | Listing | CauseNote | GridPicture | ItemsPicture | NextStep


class Report(NamedTuple):
    status: Status
    headline: str
    pieces: list[Piece]
