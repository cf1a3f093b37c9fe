"""The numbers in a printout that nothing true accounts for. Any of them may be a wrong answer.

A wrong answer is often a true number, such as the total of one step too many. So being true is enough only for a
number that is printed with every state.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from ...core.clock import Clock
from ..cases import Case
from .answers import Answer
from .mentions import LETTER, Mention
from .numbers import NUMBERS
from .states import States


def leftovers(
    mentions: Sequence[Mention], answers: Mapping[int, Answer], states: States, case: Case, clock: Clock
) -> list[Mention]:
    seen, workings = states.seen, case.workings
    blocks = {line: each for each in states.blocks for line in range(each.line, each.last_line + 1)}
    starts = [each.block.line for each in seen]
    endings = {one[-1].block.last_line for one in states.passes}
    right = {answer.mentions[0].line for answer in answers.values() if answer.standing == "right"}
    multiplied = {n for part, two in workings.highest.items() if answers[part].standing == "right" for n in two}
    last_line = max([*starts, *right])
    times_printed = max(len(one) for one in states.passes)

    def is_true_near(mention: Mention, place: int) -> bool:
        """Of the state before or after it. A heading may count from 0."""
        near = {(each.history.parts[0], each.time) for each in seen[max(0, place - 1) : place + 1]}
        counted = {number for part, time in near for number in case.kit.numbers_at(part, time, clock)}
        headings = {time + offset for _, time in near for offset in (-1, 0, 1)}
        return mention.value in headings | workings.constants | workings.inputs or mention.value in counted

    def is_accounted_for(mention: Mention) -> bool:
        value, place = mention.value, bisect_left(starts, mention.line)
        is_for_other_part = mention.label is not None and mention.label not in answers
        if is_for_other_part or value in (*case.answers.values(), *case.example_answers.values()):
            return True
        if block := blocks.get(mention.line):  # an answer may follow the last state on its line
            comes_last = mention.line in endings and mention.text.endswith(mention.word)
            is_inside = len(NUMBERS.findall(mention.text)) <= 1 or any(value in list(row) for row in block.state)
            return is_inside or not comes_last or is_true_near(mention, place)
        if isinstance(value, float) or (mention.is_listed and mention.line < last_line):
            return not mention.is_stated
        has_words, is_alone = bool(LETTER.search(mention.text)), len(NUMBERS.findall(mention.text)) == 1
        is_with_every_state = mention.alike > 2 and 2 * mention.alike > times_printed and (has_words or is_alone)
        if is_with_every_state or (mention.line in right and has_words):
            return value in workings.totals or is_true_near(mention, place)
        headings = {each.time - offset for each in seen[place : place + 1] for offset in range(min(2, mention.alike))}
        is_preamble = place == 0 and has_words and value in workings.constants
        is_echo = has_words and mention.line < last_line and value in workings.inputs - {0}
        is_heading = value in headings and (has_words or value != 0)
        return is_heading or is_preamble or is_echo or value in multiplied

    return [mention for mention in mentions if not is_accounted_for(mention)]
