"""What a user's printout is made of, in either puzzle: headings, and snapshots of a state."""

import re
from typing import Any, NamedTuple

UNIT = r"(?:step|round|turn|iter(?:ation)?|gen(?:eration)?|tick|cycle|time)"


class Heading(NamedTuple):
    number: int
    text: str
    sure: bool  # it names a step or a round; otherwise it is just a line with a number


class Snapshot(NamedTuple):
    kind: str  # "cells", "hands" or "counts"
    values: Any
    line: int


def heading(text: str) -> Heading | None:
    text = re.sub(r"(?<=\d)[,_](?=\d{3}\b)", "", text[:300])
    if named := re.search(rf"{UNIT}[\s#:=_.]*(\d+)", text) or re.search(rf"(\d+)(?:st|nd|rd|th)? *{UNIT}", text):
        return None if "sync" in text or "part" in text[named.end() :] else Heading(int(named[1]), text, True)
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 1 and not re.search("part|answer|flash|total|count|sum|business|monkey|item|row|day", text):
        return Heading(int(numbers[0]), text, False)
    return None
