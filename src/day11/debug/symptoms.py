"""The usual causes of a hang or a crash, which leave no answer to go by. They are advice, and are never proved."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .output import Output
from .reading.sightings import headings_in

UNDER_WAY = 20  # a program that has got through more steps or rounds can finish one
LAST_CHARACTERS = 10_000


class Trouble(NamedTuple):
    id: str
    explanation: str
    fix: str
    message: str = ""  # a pattern for what various languages say as they crash on it
    comes_late: bool = False  # in part 2, if both parts lack an answer


class Troubles(NamedTuple):
    hangs: dict[int, Trouble]  # for each part, the likelier first
    crashes: list[Trouble]  # the first whose message fits is named
    no_number: Trouble  # for NaN, undefined and Infinity


NOT_A_NUMBER = r"invalid literal|NumberFormat|FormatException|ParseIntError|strconv\.|invalid_argument|to a BigInt"
OUT_OF_MEMORY = r"out.?of.?memory|MemoryError|bad_alloc|invalid size error|invalid array length"
OUT_OF_RANGE = r"out.?of.?(range|bounds)|outside the bounds|IndexError"
IN_BOTH_PUZZLES = [
    Trouble(
        "stray-text",
        "The program turns text into a number, but the text is an empty line, a line's end, or has a comma in it.",
        "Trim each line, and skip the empty ones. Print each piece before you turn it into a number.",
        NOT_A_NUMBER,
    ),
    Trouble(
        "mixed-types",
        "The program mixes two types, such as a BigInt and a Number, or a number and text.",
        "Turn every number of the input into the same type as you read it.",
        r"mix BigInt|convert a BigInt|'str' and 'int'|'int' and 'str'|concatenate str|String can't be coerced",
    ),
    Trouble(
        "changed-while-looping",
        "The program changes a list while it loops over that list.",
        "Loop over a copy, or take things out one at a time until the list is empty.",
        r"during iteration|ConcurrentModification|Collection was modified",
    ),
]
FRACTION = Trouble(
    "not-whole",
    "Both answers are counts, so they are whole numbers. The program divides somewhere, or prints something else.",
    "Count with whole numbers only. If this number is a time or an average, print the count.",
)


def usual_causes(output: Output, unanswered: Sequence[int], troubles: Troubles) -> list[tuple[int, Trouble]]:
    """Each with the part that it would be in."""
    if output.status is None:
        headings = headings_in(output.printed[-LAST_CHARACTERS:] + output.errors[-LAST_CHARACTERS:])
        is_under_way = max(headings.values(), default=0) > UNDER_WAY
        stuck = [part for part in unanswered if part == 2 or not is_under_way]
        return [(part, trouble) for part, trouble in troubles.hangs.items() if part in stuck]
    for trouble in troubles.crashes if output.status and unanswered else ():
        if re.search(f"(?im){trouble.message}", output.errors):
            return [(max(unanswered) if trouble.comes_late else min(unanswered), trouble)]
    return []
