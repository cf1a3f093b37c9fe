"""Finding the answers in an output.

Beside a part's label stands its answer, right or wrong. Without a label we can only see the right answer, or not.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from ..cases import Case
from .numbers import NUMBER, Number, value_of

FEW = 6  # more lines with the same words, or numbers in a row, are a listing
LINE_CHARACTERS = 200  # that are shown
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
TIMING = re.compile(r"(?i)\b(?:took|time|elapsed|duration|runtime)\b")
THOUSANDS = re.compile(r"(?<![0-9.,])[0-9]{1,3}([,_'\u202f])[0-9]{3}(?:\1[0-9]{3})*(?![0-9]|,[0-9])")
VALUE = re.compile(rf"{NUMBER}|\bundefined\b", re.ASCII)
STATED = re.compile(rf"[\s:=>|\"'*#.()\]-]*(?:{VALUE.pattern})n?[\s|\"'*.,;!()\]}}]*", re.ASCII)
LETTER = re.compile(r"[^\W\d_]")
NOT_WORDING = b"0123456789 ,.-"

Standing = Literal["right", "wrong", "not found"]


class Mention(NamedTuple):
    """A number that may be an answer."""

    value: Number
    line: int  # from 0
    text: str  # of its line
    label: int | None = None  # the part that is named beside it, or on the line above
    is_stated: bool = False  # with nothing but signs around it, as in "Part 1: 1656"
    is_listed: bool = False  # it is the first or the last of a listing
    recurs: bool = False  # another line has the same words


class Answer(NamedTuple):
    standing: Standing
    mentions: list[Mention]  # the right answer; the numbers beside the label; or else those that may be the answer
    later: Sequence[Mention] = ()  # numbers that follow a right answer that has no label


def part_named(label: re.Match[str]) -> int:
    return 2 if (label["digit"] or label["word"] or label["ordinal"]).lower() in SECOND else 1


def mentions_in(text: str, truths: Collection[int]) -> list[Mention]:
    """Every number but for those in the middle of a listing, and measurements."""
    lines = text.split("\n")
    words = text.encode(errors="replace").translate(None, NOT_WORDING).split(b"\n")
    # A bare number has no words, so its length must tell a step from an answer.
    wordings = [each or (len(line) if line.isdigit() else -bool(line)) for each, line in zip(words, lines, strict=True)]
    counts = Counter(wordings)
    lasts = dict(zip(wordings, range(len(lines)), strict=True))
    firsts = dict(zip(reversed(wordings), reversed(range(len(lines))), strict=True))
    read = {at for at, wording in enumerate(wordings) if counts[wording] <= FEW}.union(firsts.values(), lasts.values())

    mentions: list[Mention] = []
    for at in sorted(read):
        count = counts[wordings[at]]
        above = None if LETTER.search(lines[at]) or count > FEW else label_above(lines, at)
        for value, label, is_stated, is_listed in numbers_on(lines[at], truths):
            shown = shortened(lines[at].strip())
            mentions.append(Mention(value, at, shown, label or above, is_stated, is_listed or count > FEW, count > 1))
    return mentions


def shortened(line: str) -> str:
    half = LINE_CHARACTERS // 2
    return line if len(line) <= LINE_CHARACTERS else f"{line[:half]} ... {line[-half:]}"


def label_above(lines: Sequence[str], at: int) -> int | None:
    """A label with no number of its own is a heading for the next line that has a letter or a digit."""
    above = next((line for line in reversed(lines[max(0, at - FEW) : at]) if any(map(str.isalnum, line))), "")
    labels = list(LABEL.finditer(above))
    is_heading = labels and (above.rstrip().endswith(":") or not VALUE.search(above, labels[-1].end()))
    return part_named(labels[-1]) if is_heading else None


def numbers_on(line: str, truths: Collection[int]) -> Iterator[tuple[Number, int | None, bool, bool]]:
    """Each value with its label, whether it is stated, and whether it is an end of a listing."""
    line = MEASURE.sub("", line)
    labels = list(LABEL.finditer(line))
    starts, stops = [0, *(label.end() for label in labels)], [*(label.start() for label in labels), len(line)]
    pieces = [without_separators(line[start:stop], truths) for start, stop in zip(starts, stops, strict=True)]
    parts: list[int | None] = [part_named(label) for label in labels]
    labels_trail = len(labels) > 1 and VALUE.search(pieces[0]) and not VALUE.search(pieces[-1])
    for piece, part in zip(pieces, [*parts, None] if labels_trail else [None, *parts], strict=True):
        words = VALUE.findall(piece)
        is_listing = len(words) > FEW
        is_stated = part is not None and len(words) == 1 and bool(STATED.fullmatch(piece))
        for word in (words[0], words[-1]) if is_listing else words:
            value = float("nan") if word == "undefined" else value_of(word)
            if value in truths or not TIMING.search(piece):
                yield value, part, is_stated, is_listing


def without_separators(line: str, truths: Collection[int]) -> str:
    """1,656 is one number. 1.656, 1 656 and the end of "is1656" are one only if that makes a right answer."""
    line = THOUSANDS.sub(lambda found: found[0].replace(found[1], ""), line)
    for truth in truths:
        if str(truth)[-3:] in line:
            spelled = f"{truth:,}".replace(",", "[. ]?")
            line = re.sub(rf"(?<![0-9-])(?<![0-9]\.){spelled}(?![0-9n]|[.eE][0-9+])", f" {truth} ", line)
    return line


def answer_to(part: int, mentions: Sequence[Mention], case: Case) -> Answer:
    truth = case.answers[part]
    labelled = [each for each in mentions if each.label == part]
    if right := [each for each in labelled if each.value == truth]:
        return Answer("right", right[-1:])

    # A label that was copied from the other part does no harm, unless this part has its own as well.
    others = [each for each in mentions if not (labelled and each.is_stated)]
    found = max((each for each in others if each.value == truth), key=prominence, default=None)
    beside = [each for each in labelled if not is_used_up(each, case)]
    stated = [each for each in beside if each.is_stated]
    examples = [each for each in mentions if each.value == case.example_answers.get(part)]
    unclaimed = [each for each in others if is_unclaimed(each, case)]
    if found is None:
        wrong = stated or beside or [each for each in examples if each.label == part]
        return (
            Answer("wrong", wrong)
            if wrong
            else Answer("not found", unclaimed or examples or last_constant(mentions, case))
        )
    if stated:  # the right answer further on leaves it open which of the two is meant
        return Answer("wrong" if found.is_listed or found.line < stated[-1].line else "not found", stated)
    later = [each for each in unclaimed if each.line > found.line and not each.is_stated]
    if any(found.is_listed or each in beside for each in later):
        return Answer("not found", unclaimed)
    return Answer("right", [found], later)


def prominence(mention: Mention) -> tuple[bool, int]:
    return not mention.is_listed, mention.line


def last_constant(mentions: Sequence[Mention], case: Case) -> list[Mention]:
    """A 0 or a 100 is a try at an answer only if the output ends with it."""
    last = [each for each in mentions if each.line == mentions[-1].line]
    constants = case.workings.constants - set(case.answers.values())
    return last if len(last) == 1 and last[0].value in constants and not last[0].is_listed else []


def is_used_up(mention: Mention, case: Case) -> bool:
    """Whether this number is something true, and so no try at an answer."""
    if mention.value in (*case.answers.values(), *case.example_answers.values(), *case.workings.counts):
        return True
    is_timing = isinstance(mention.value, float) and math.isfinite(mention.value)
    return not mention.is_stated and (mention.is_listed or is_timing or mention.value in case.workings.constants)


def is_unclaimed(mention: Mention, case: Case) -> bool:
    return not is_used_up(mention, case) and mention.value not in case.workings.totals
