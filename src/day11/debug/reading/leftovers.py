"""The numbers in a printout that nothing true accounts for. Any of them may be a wrong answer."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from ...core.clock import Clock
from ..cases import Case
from .answers import Answer
from .mentions import LETTER, Mention
from .numbers import NUMBERS
from .sightings import Sighting
from .states import States


def leftovers(
    mentions: Sequence[Mention], answers: Mapping[int, Answer], states: States, case: Case, clock: Clock
) -> list[Mention]:
    blocks = {line: each for each in states.blocks for line in range(each.line, each.last_line + 1)}
    seen = states.seen
    starts = [each.block.line for each in seen]
    right = {answer.mentions[0].line for answer in answers.values() if answer.standing == "right"}
    endings = {one[-1].block.last_line for one in states.passes}
    last_line = max([*starts, *right])

    def numbers_of(sightings: Sequence[Sighting]) -> set[int]:
        times = {(each.history.parts[0], each.time) for each in sightings}
        return {number for part, time in times for number in (time, *case.kit.numbers_at(part, time, clock))}

    def is_accounted_for(mention: Mention) -> bool:
        value, place = mention.value, bisect_left(starts, mention.line)
        if value in (*case.answers.values(), *case.example_answers.values()):
            return True
        if mention.label is not None and mention.label not in answers:
            return True
        near = seen[max(0, place - 1) : place + 1]
        if block := blocks.get(mention.line):  # an answer may follow the last state on its line
            is_alone = len(NUMBERS.findall(mention.text)) <= 1 or not mention.text.endswith(mention.word)
            is_inside = is_alone or mention.line not in endings or any(value in list(row) for row in block.state)
            return is_inside or value in case.workings.constants | case.workings.inputs | numbers_of(near)
        if isinstance(value, float) or (mention.is_listed and mention.line < last_line):
            return not mention.is_stated
        if mention.recurs:  # printed with each state, so its heading may count from 0
            headings = {each.time + step for each in near for step in (-1, 1)}
            return value in headings | case.workings.constants | case.workings.inputs | numbers_of(near)
        if mention.line in right and LETTER.search(mention.text):
            return value in case.workings.constants | case.workings.totals | numbers_of(near)
        if place == 0 or any(line >= mention.line for line in right):
            return value in case.workings.constants | numbers_of(near) | case.workings.counts
        return value in numbers_of(seen[place : place + 1])  # a heading for the next state

    return [mention for mention in mentions if not is_accounted_for(mention)]
