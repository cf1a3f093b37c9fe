"""From text to rows of numbers, which the states of both puzzles are made of.

`Monkey 2: [79, 60] seen: 7` has three rows: 2, then 79 and 60, then 7. Rows that one print statement wrote have the
same `kind`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.clock import Clock
from .numbers import NUMBER, NUMBERS

SEPARATOR = r"[nLN]?[ ,;|│'\"]++"
ROW = re.compile(
    rf"""(?x)
      \[ (?P<list> [^\[\]A-Za-z:=]*+ ) \]
    | \[ (?= (?P<objects> [^\[\]]*+ ) \] )                         # each field inside is a row as well
    | (?P<run> {NUMBER} (?: {SEPARATOR} {NUMBER} (?![ ]?[:=]) )*+ )  # the key in {{0: 7, 1: 4}} starts a new row
    | (?<=:) (?= [ ]*+ $ ) | (?<=[({{]) (?= [ ]*+ [)}}] )          # a monkey with no items
    """,
    re.ASCII | re.MULTILINE,
)
WORD = re.compile(r"[^\W\d]{2,}")
ROWS_UNWATCHED = 10_000  # between two looks at the clock


class Kind(NamedTuple):
    word: str  # the last one before the row
    sign: str  # the character just before it; for a list, a "[" for each level of brackets


class Row(NamedTuple):
    line: int  # from 0
    last_line: int
    kind: Kind
    label: str | None  # the first number on its line, such as a monkey's, if that is not in this row
    words: list[str]  # its numbers as they were printed
    has_text: bool  # between its numbers

    @property
    def is_list(self) -> bool:
        return self.kind.sign.startswith("[")


class Gap(NamedTuple):
    """The text between two rows."""

    line_ends: int
    brackets: int  # opened, less closed
    last_brackets: int  # those of them on its last line
    word: str
    sign: str


@lru_cache(4096)
def gap_of(text: str) -> Gap:
    last_line = text.rpartition("\n")[2]
    words = WORD.findall(last_line)
    word = words[-1].removesuffix("s") if words else ""  # "1 item" and "2 items" are one kind
    sign = last_line.rstrip(" '\"")[-1:]
    brackets, last_brackets = (each.count("[") - each.count("]") for each in (text, last_line))
    return Gap(text.count("\n"), brackets, last_brackets, word, "" if sign.isalpha() else sign)


def rows_in(text: str, clock: Clock) -> list[Row]:
    rows: list[Row] = []
    line = depth = end = 0
    word, label = "", None
    outer_word, objects_end = "", -1
    for count, found in enumerate(ROW.finditer(text)):
        if count % ROWS_UNWATCHED == 0:
            clock.check(f"at line {line + 1:,} of the output")
        gap, end = gap_of(text[end : found.start()]), found.end()
        depth = max(0, depth + gap.brackets)
        if gap.line_ends:
            line, label = line + gap.line_ends, None
            word = word if depth > gap.last_brackets else ""  # a list that goes on keeps its name
        if found.start() > objects_end >= 0:  # the names of the objects' fields do not name the next list
            word, objects_end = outer_word if word else "", -1
        word = gap.word or word
        inside = found[found.lastgroup or 0]
        words = NUMBERS.findall(inside)
        has_text = found.lastgroup == "objects" and bool(WORD.search(NUMBERS.sub("", inside)))
        sign = "[" * (depth + 1) if found.lastgroup in ("list", "objects") else gap.sign
        last_line = line + inside.count("\n")
        if words or not has_text:  # "[INFO]" is no empty list
            rows.append(Row(line, last_line, Kind(word, sign), label, words, has_text))
        if found.lastgroup == "objects":
            depth, outer_word, objects_end = depth + 1, word, found.end("objects")
        else:
            label = label or (words[0] if len(words) == 1 else None)
            line = last_line
    return rows


def by_kind(rows: Iterable[Row]) -> list[list[Row]]:
    kinds = defaultdict[Kind, list[Row]](list)
    for row in rows:
        kinds[row.kind].append(row)
    return list(kinds.values())


def paragraphs(rows: Iterable[Row]) -> list[list[Row]]:
    """Split the rows wherever another line comes between them."""
    found: list[list[Row]] = []
    for row in rows:
        if not found or row.line > found[-1][-1].last_line + 1:
            found.append([])
        found[-1].append(row)
    return found


def groups(rows: Sequence[Row], size: int) -> Iterator[Sequence[Row]]:
    """Each `size` rows in turn. A few that are left over at the end were cut off."""
    return (rows[at : at + size] for at in range(0, len(rows) - size + 1, size))


def tables(rows: Sequence[Row], height: int) -> Iterator[Sequence[Row]]:
    """Groups of rows on lines that follow each other. A paragraph with a stray row cannot be cut up safely."""
    found = paragraphs(rows)
    for paragraph in found:
        may_be_cut_off = paragraph is found[-1] and len(paragraph) > 2 * height
        if len(paragraph) % height == 0 or may_be_cut_off:
            yield from groups(paragraph, height)
