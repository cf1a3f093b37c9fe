"""Finding the true states among the blocks of one form."""

import re
from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from ...core.clock import Clock
from .history import Block, Form, History

HEADING = re.compile(r"(?:step|round)[ #:=]{0,3}([0-9]{1,20}(?:,[0-9]{3})?\b)|\b([0-9]{1,20}) (?:steps|rounds)\b", re.I)
SAMPLE = 200
LONGEST_GAP = 1000  # after so many blocks that are not true, the true history is not coming back
CONVINCING = 2  # states that another reading must explain beyond the usual one: one may be a mistake that looks like it


class Sighting(NamedTuple):
    """A block that is true."""

    place: int  # among the blocks of its form
    block: Block
    history: History
    time: int

    @property
    def part(self) -> int:
        return self.history.part_at(self.time)

    def follows(self, other: "Sighting") -> bool:
        return self.history is other.history and self.time > other.time


def headings_in(text: str) -> dict[int, int]:
    """The lines that name a step or a round, with its number."""
    headings: dict[int, int] = {}
    line = end = 0
    for found in HEADING.finditer(text):
        line, end = line + text.count("\n", end, found.start()), found.start()
        headings.setdefault(line, int((found[1] or found[2]).replace(",", "")))
    return headings


def without_headings(text: str) -> str:
    """So that a row that shares its line with a heading looks like the others."""
    return re.sub(rf"(?:{HEADING.pattern})[ :]*", "", text, flags=HEADING.flags)


def with_headings(form: Form, headings: dict[int, int]) -> Form:
    """Give each block the nearest heading above it, if no other block comes between."""
    lines, blocks, taken = list(headings), [], -1
    for block in form.blocks:
        above = bisect(lines, block.line) - 1
        has_one = above >= 0 and lines[above] > taken
        blocks.append(block._replace(heading=headings[lines[above]]) if has_one else block)
        taken = block.last_line
    return form._replace(blocks=blocks)


def best_reading(form: Form, clock: Clock) -> tuple[list[History], list[Sighting]]:
    """The first blocks are enough to tell how they are meant."""
    first = form.blocks[:SAMPLE]
    best, found = form.readings[0], sightings(first, form.readings[0], clock)
    for histories in form.readings[1:]:
        if found and len(found) + CONVINCING > len(first):
            break
        others = sightings(first, histories, clock)
        if len(others) >= len(found) + CONVINCING or (not found and len(others) == len(first)):
            best, found = histories, others
    return best, found if len(form.blocks) <= SAMPLE else sightings(form.blocks, best, clock)


def sightings(blocks: Sequence[Block], histories: Sequence[History], clock: Clock) -> list[Sighting]:
    found: list[Sighting] = []
    for place, block in enumerate(blocks):
        clock.check("comparing the states that were printed")
        last = found[-1] if found else None
        if place - (last.place if last else 0) > LONGEST_GAP:
            break
        if located := locate(block, place, last, histories):
            found.append(Sighting(place, block, *located))
    return found


def locate(block: Block, place: int, last: Sighting | None, histories: Sequence[History]) -> tuple[History, int] | None:
    if last:
        named = (block.heading or 0) - (last.block.heading or 0)
        if 1 < named == place - last.place and last.history.shows(block, last.time + named):  # states may repeat
            return last.history, last.time + named
        for history in continuing(last, histories):
            if history.shows(block, last.time + 1):
                return history, last.time + 1
        if last.history.shows(block, last.time):
            return None
    for history in histories:  # the start of a run is worth trying before every state has to be played
        for time in (0, 1):
            if history.shows(block, time):
                return history, time
    if last and place == last.place + 1 and last.block.heading is not None and block.heading == last.block.heading + 1:
        return None  # a true state in the place of another
    for history in sorted(histories, key=lambda history: not (last and history is last.history)):
        after = last.time if last and history is last.history else -1
        if (time_found := history.find(block, after)) is not None:
            return history, time_found
    return None


def continuing(last: Sighting, histories: Sequence[History]) -> list[History]:
    """Both parts begin alike, so an early state may go on in either."""
    is_early = last.time <= 1
    others = (each for each in histories if is_early and each is not last.history and each.shows(last.block, last.time))
    return [last.history, *others]


def passes(found: Sequence[Sighting]) -> list[list[Sighting]]:
    """A program may play several times: for each part, or for the example first."""
    split: list[list[Sighting]] = []
    for sighting in found:
        if not split or not sighting.follows(split[-1][-1]):
            split.append([])
        split[-1].append(sighting)
    return split
