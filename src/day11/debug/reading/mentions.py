"""The numbers in an output that may be an answer, each with the label beside it."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from .numbers import NUMBER, Number, shown, value_of

FEW = 6  # more lines with the same words, or numbers in a row, are a listing
LINE_CHARACTERS = 200  # that are shown
READ_CHARACTERS = 4000  # of a line; the middle of a longer one is a listing
NOUN = r"(?:part(?:ie|e)?|pt|teil|deel|star|task|problem|puzzle|answer|solution|result)"
LABEL = re.compile(
    rf"""(?ix) (?<![a-z])
    (?: (?: {NOUN} [ _#.-]* 0? | p | day [ _]? 11 [ _./-] ) (?P<digit> [12] ) (?! [.,]?[0-9] )
      | (?: {NOUN} [ _-]* (?=one|two) | part [ _-]* | day [ _]? 11 ) (?P<word> one | two | ii? | a | b ) (?![a-z])
      | (?P<ordinal> first | second | 1st | 2nd ) [ _-] {NOUN} )"""
)
SECOND = {"2", "two", "ii", "b", "second", "2nd"}
MEASURE = re.compile(  # addresses, dates, times of day, and numbers with a unit
    r"""(?ix) \b0x[0-9a-f]+ | \b[0-9]{4}-[0-9]{2}-[0-9]{2} | \b[0-9]{1,2}:[0-9]{2}:[0-9]{2} [.,0-9]*
    | (?<![0-9.,]) [0-9][0-9.,]*+ [ ]?
      (?: [mnuµμ]?s | (?:milli|micro|nano|m)?sec(?:ond)?s? | millis | nanos | [kmg]i?b | % ) (?!\w)"""
)
TIMING = re.compile(rf"(?i)\b(?:took|time|elapsed|duration|runtime)(?: [a-z]+){{0,2}}[ :=]*({NUMBER})")
THOUSANDS = re.compile(r"(?<![0-9.,])[0-9]{1,3}([,_'\u202f])[0-9]{3}(?:\1[0-9]{3})*(?![0-9]|,[0-9])")
NOTHING = ("undefined", "None", "null", "nil")
VALUE = re.compile(rf"{NUMBER}|\b(?:{'|'.join(NOTHING)})\b", re.ASCII)
OPENING = re.compile(rf"""[\s:=>|"'*#.)\]-]*\(?(?:{VALUE.pattern})n?(?! ?:)""", re.ASCII)  # "0:" starts a listing
LETTER = re.compile(r"[^\W\d_]")
NOT_WORDING = b"0123456789 ,.-"


class Mention(NamedTuple):
    value: Number
    word: str  # as it is shown to the user
    line: int = 0  # from 0
    text: str = ""  # of its line
    label: int | None = None  # the part that is named beside it, or on the line above
    opens: bool = False  # it comes straight after the label
    is_stated: bool = False  # and nothing follows it, as in "Part 1: 1656"
    is_listed: bool = False  # it is the first or the last of a listing
    alike: int = 1  # how many lines have the same words


def part_named(label: re.Match[str]) -> int:
    return 2 if (label["digit"] or label["word"] or label["ordinal"]).lower() in SECOND else 1


def mentions_in(text: str, truths: Collection[int]) -> list[Mention]:
    """Every number but for those in the middle of a listing, and measurements."""
    lines = text.split("\n")
    spelled = re.sub(rb"(?i)art[ _]?2", b"art two", text.encode(errors="replace"))  # the parts' lines are not alike
    words = spelled.translate(None, NOT_WORDING).split(b"\n")
    # A bare number has no words, so its length must tell a step from an answer.
    wordings = [
        len(line) if line.strip("[]() ").isdigit() else each or -bool(line)
        for each, line in zip(words, lines, strict=True)
    ]
    counts = Counter(wordings)
    lasts = dict(zip(wordings, range(len(lines)), strict=True))
    firsts = dict(zip(reversed(wordings), reversed(range(len(lines))), strict=True))
    read = {at for at, wording in enumerate(wordings) if counts[wording] <= FEW}.union(firsts.values(), lasts.values())

    mentions: list[Mention] = []
    for at in sorted(read):
        count, line = counts[wordings[at]], shortened(lines[at].strip())
        above = None if LETTER.search(line) or count > FEW else label_above(lines, at)
        for each in mentions_on(shortened(lines[at], READ_CHARACTERS), truths):
            placed = each._replace(line=at, text=line, label=each.label or above, alike=count)
            mentions.append(placed._replace(is_listed=True) if count > FEW else placed)
    return mentions


def shortened(line: str, most: int = LINE_CHARACTERS) -> str:
    half = most // 2
    return line if len(line) <= most else f"{line[:half]} ... {line[-half:]}"


def label_above(lines: Sequence[str], at: int) -> int | None:
    """A label with no number of its own is a heading for the next line that has a letter or a digit."""
    above = next((line for line in reversed(lines[max(0, at - FEW) : at]) if any(map(str.isalnum, line))), "")
    above = shortened(above)
    labels = list(LABEL.finditer(above))
    is_heading = labels and (above.rstrip().endswith(":") or not VALUE.search(above, labels[-1].end()))
    return part_named(labels[-1]) if is_heading else None


def mentions_on(line: str, truths: Collection[int]) -> Iterator[Mention]:
    line = TIMING.sub(lambda found: found[0] if value_of(found[1]) in truths else "", MEASURE.sub("", line))
    labels = list(LABEL.finditer(line))
    starts, stops = [0, *(label.end() for label in labels)], [*(label.start() for label in labels), len(line)]
    pieces = [line[start:stop] for start, stop in zip(starts, stops, strict=True)]
    parts: list[int | None] = [part_named(label) for label in labels]
    labels_trail = len(labels) > 1 and VALUE.search(pieces[0]) and not VALUE.search(pieces[-1])
    for piece, part in zip(pieces, [*parts, None] if labels_trail else [None, *parts], strict=True):
        yield from mentions_beside(part, without_separators(piece.removeprefix("-") if part else piece, truths))


def mentions_beside(part: int | None, piece: str) -> Iterator[Mention]:
    words = VALUE.findall(piece)
    opening = OPENING.match(piece) if part else None
    is_stated = opening is not None and not any(map(str.isalnum, piece[opening.end() :]))
    is_listing = len(words) > FEW
    for place, word in enumerate((words[0], words[-1]) if is_listing else words):
        value = math.nan if word in NOTHING else value_of(word)
        if word not in NOTHING or is_stated:
            said = str(shown(value)) if isinstance(value, int) else word
            opens = bool(opening) and place == 0
            yield Mention(value, said, label=part, opens=opens, is_stated=is_stated, is_listed=is_listing)


def without_separators(line: str, truths: Collection[int]) -> str:
    """1,656 is one number. 1.656, 1 656 and the end of "is1656" are one only if that makes a right answer."""
    line = THOUSANDS.sub(lambda found: found[0].replace(found[1], ""), line)
    for truth in truths:
        if str(truth)[-3:] in line:
            spelled = f"{truth:,}".replace(",", "[. ]?")
            line = re.sub(rf"(?<![0-9-])(?<![0-9]\.){spelled}(?![0-9n]|[.eE][0-9+])", f" {truth} ", line)
    return line
