"""Writing a case the way that the user's own file is written."""

import codecs
import re
from collections.abc import Callable
from typing import NamedTuple

from ..core.puzzle import Puzzle

Layout = Callable[[Puzzle], bytes]
VALUE = re.compile(r"([0-9*+]|old)")  # all that differs between two inputs of a puzzle
WIDE_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def as_downloaded(case: Puzzle) -> bytes:
    return f"{case}\n".encode()


def unindented(case: Puzzle) -> bytes:
    return re.sub(rb"(?m)^ +", b"", as_downloaded(case))


def with_windows_line_ends(case: Puzzle) -> bytes:
    return as_downloaded(case).replace(b"\n", b"\r\n")


class Edit(NamedTuple):
    has: str
    fix: str  # for a program that works only on such a file
    layout: Layout


TRIM = "Trim the text before you split it, so that its ending does not matter."
ANY_LINE_END = "Split the text into lines in a way that takes both kinds of line end, and trim each line."
TRIM_LINES = "Trim each line before you split it."
# How people save an input, the most usual first.
USUAL_EDITS = [
    Edit("no line end after the last line", TRIM, lambda case: as_downloaded(case).rstrip()),
    Edit("an empty line at the end", TRIM, lambda case: as_downloaded(case) + b"\n"),
    Edit("Unix line ends, as the site sends it", ANY_LINE_END, as_downloaded),
    Edit("Windows line ends", ANY_LINE_END, with_windows_line_ends),
    Edit("Windows line ends, and none at the end", ANY_LINE_END, lambda case: with_windows_line_ends(case).rstrip()),
    Edit("no spaces at the start of a line", TRIM_LINES, unindented),
    Edit("no spaces at the start of a line, and no last line end", TRIM_LINES, lambda case: unindented(case).rstrip()),
    Edit("no empty lines", "Skip empty lines.", lambda case: as_downloaded(case).replace(b"\n\n", b"\n")),
]


def layout_of(content: bytes, puzzle: Puzzle) -> Layout:
    """Learn what a file has in place of each stretch of text that the site puts between two values."""
    encoding = WIDE_ENCODINGS.get(content[:2], "latin-1")
    theirs, ours = VALUE.split(content.decode(encoding, "ignore")), VALUE.split(str(puzzle))
    their_values, our_values = ("".join(value[0] for value in each[1::2]) for each in (theirs, ours))
    skipped = their_values.rfind(our_values)  # a title may hold digits
    if skipped < 0:
        head, tail, gaps = ours[0], "\n", {}
    else:
        first, last = 2 * skipped + 1, 2 * (skipped + len(our_values))
        head, tail = "".join(theirs[:first]), "".join(theirs[last:])
        gaps = dict(zip(ours[2:-1:2], theirs[first + 1 : last : 2], strict=True))

    def layout(case: Puzzle) -> bytes:
        if case == puzzle:
            return content
        inner = VALUE.split(str(case))[1:-1]
        inner[1::2] = [gaps.get(gap, gap) for gap in inner[1::2]]
        return "".join([head, *inner, tail]).encode(encoding)

    return layout
