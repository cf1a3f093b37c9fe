"""Finding the answers in an output.

Beside a part's label stands its answer, right or wrong. Without a label we can only see the right answer, or not.
Where an output has both the right answer and another, it is not found, and the user is asked for a label.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..cases import Case
from .mentions import Mention

Standing = Literal["right", "wrong", "not found"]


class Answer(NamedTuple):
    standing: Standing
    mentions: list[Mention]  # the right answer; the numbers beside the label; or else those that may be the answer
    later: Sequence[Mention] = ()  # numbers that follow a right answer that has no label

    @property
    def is_singled_out(self) -> bool:
        """Whether it has no more numbers than there are parts."""
        return 0 < len(self.mentions) <= 2


def answer_to(part: int, mentions: Sequence[Mention], case: Case) -> Answer:
    truth = case.answers[part]
    labelled = [each for each in mentions if each.label == part]
    if right := next((each for each in reversed(labelled) if each.value == truth), None):
        # As in "Part 1: 1650 (should be 1656)".
        rivals = [each for each in labelled if each.line == right.line and each.opens and is_unclaimed(each, case)]
        return Answer("not found", rivals) if rivals else Answer("right", [right])

    # A label that was copied from the other part does no harm, unless this part has its own as well.
    others = [each for each in mentions if not labelled or each.label in (None, part)]
    unclaimed = [each for each in others if is_unclaimed(each, case)]
    beside = [each for each in labelled if not is_used_up(each, case)]
    if found := max((each for each in others if each.value == truth), key=prominence, default=None):
        return found_apart(found, beside, unclaimed, mentions, case)

    examples = [each for each in mentions if each.value == case.example_answers.get(part)]
    stated = [each for each in beside if each.is_stated]
    if wrong := stated or beside or [each for each in examples if each.label == part]:
        return Answer("wrong", wrong)
    return Answer("not found", unclaimed or examples or last_constant(mentions, case))


def found_apart(
    found: Mention, beside: list[Mention], unclaimed: list[Mention], mentions: Sequence[Mention], case: Case
) -> Answer:
    """The right answer is there, but not beside its label."""
    if stated := [each for each in beside if each.is_stated]:
        is_overruled = found.is_listed or (found.line < stated[-1].line and isinstance(stated[-1].value, int))
        return Answer("wrong" if is_overruled else "not found", stated)
    later = [each for each in unclaimed if each.line > found.line and not each.is_stated]
    if any(each in beside for each in later):
        return Answer("not found", later)
    if found.is_listed:  # a counter stops at the answer whatever the program then makes of it
        answered = {each.line for each in mentions if each.value in case.answers.values() or each.label}
        closing = [each for each in mentions if each.line > found.line and each.line not in answered]
        if closing := [each for each in closing if not (each.is_listed or is_true_or_timing(each, case))]:
            return Answer("not found", closing)
    return Answer("right", [found], later)


def prominence(mention: Mention) -> tuple[bool, int]:
    return not mention.is_listed, mention.line


def last_constant(mentions: Sequence[Mention], case: Case) -> list[Mention]:
    """A 0 or a 100 is a try at an answer only if the output ends with it."""
    last = [each for each in mentions if each.line == mentions[-1].line]
    constants = case.workings.constants - set(case.answers.values())
    return last if len(last) == 1 and last[0].value in constants and not last[0].is_listed else []


def is_true_or_timing(mention: Mention, case: Case) -> bool:
    is_timing = isinstance(mention.value, float) and math.isfinite(mention.value) and not mention.is_stated
    return is_timing or mention.value in (*case.answers.values(), *case.example_answers.values(), *case.workings.counts)


def is_used_up(mention: Mention, case: Case) -> bool:
    """Whether this number is no try at an answer."""
    is_routine = mention.is_listed or mention.value in case.workings.constants
    return is_true_or_timing(mention, case) or (is_routine and not mention.is_stated)


def is_unclaimed(mention: Mention, case: Case) -> bool:
    return not is_used_up(mention, case) and mention.value not in case.workings.totals
