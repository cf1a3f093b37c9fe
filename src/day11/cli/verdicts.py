"""A verdict as text for a terminal."""

import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..core.errors import InputError
from ..core.text import printable
from ..debug.report import CauseNote, GridPicture, ItemsPicture, Listing, NextStep, Paragraph, Piece
from ..debug.verdict import Verdict
from ..debug.words import Voice, in_one_line, report_of
from . import console

WIDTH = 80
INDENT = "  "
PANEL_GAP = 4


def tell(verdict: Verdict, file: str, record: Callable[[], Mapping[str, object]], options: Namespace) -> int:
    voice = Voice(console.typed(file), options.hint, getattr(options, "reveal", False))
    if options.json:
        console.say_json(record())
        return (
            console.complain(InputError(in_one_line(verdict, voice)), None) if verdict.status == 2 else verdict.status
        )
    report, puzzle = report_of(verdict, voice), verdict.trials[0].case.puzzle
    title = [console.title(file, puzzle.title, puzzle.summary)] if verdict.has_file else []
    lines = [*wrapped(report.headline), *(line for piece in report.pieces for line in ["", *drawn(piece)])]
    console.say(*title, *(printable(line.expandtabs()) for line in lines))
    return report.status


def wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def indented(lines: Sequence[str]) -> list[str]:
    return [(INDENT + line).rstrip() for line in lines]


def drawn(piece: Piece) -> list[str]:
    match piece:
        case Paragraph(text):
            return wrapped(text)
        case Listing(title, lines):
            return [*wrapped(title), *indented(lines)] if title else lines
        case CauseNote(id, about, sentences):
            return [f"{id} ({about})", *(line for sentence in sentences for line in wrapped(sentence, INDENT))]
        case NextStep(_, text, lines):
            return [*wrapped(f"Next: {text}"), *indented(lines)]
        case GridPicture():
            return list(grids(piece))
        case ItemsPicture():
            return list(items(piece))


def grids(picture: GridPicture) -> Iterator[str]:
    wrong = set(picture.wrong)
    waves = [[str(wave or ".") for wave in row] for row in picture.waves]
    marks = [["x" if (y, x) in wrong else "." for x in range(len(row))] for y, row in enumerate(picture.yours)]
    panels = {"Before": picture.before, "Waves": waves, "Should be": picture.expected}
    panels |= {"Yours": picture.yours, "Wrong": marks}
    columns = [[name, *aligned(rows)] for name, rows in panels.items() if rows]
    widths = [max(map(len, column)) + PANEL_GAP for column in columns]
    if picture.top or picture.left:
        yield f"From row {picture.top + 1}, column {picture.left + 1}:"
    for pieces in zip(*columns, strict=True):
        yield "".join(map(str.ljust, pieces, widths)).rstrip()
    if any(map(any, picture.waves)):
        yield "Wave 1 flashes first. It makes wave 2 flash, and so on."


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Cells of one digit run together, as in the puzzle."""
    width = max(len(cell) for row in rows for cell in row)
    return [("" if width == 1 else " ").join(cell.rjust(width) for cell in row) for row in rows]


def items(picture: ItemsPicture) -> Iterator[str]:
    """Only the monkeys that differ."""

    def marked(hands: list[list[str]], monkey: int, places: list[tuple[int, int]]) -> str:
        words = [f"[{word}]" if (monkey, at) in places else word for at, word in enumerate(hands[monkey])]
        return ", ".join(words) or "nothing"

    yield f"{picture.title}, with what differs in brackets:"
    for monkey in sorted({monkey for monkey, _ in picture.missing + picture.extra}):
        should = f"{INDENT}Monkey {monkey} should have "
        for start, hands, places in [
            (should, picture.expected, picture.missing),
            ("but yours has ".rjust(len(should)), picture.yours, picture.extra),
        ]:
            text = marked(hands, monkey, places)
            yield from textwrap.wrap(text, WIDTH, initial_indent=start, subsequent_indent=" " * len(start))
