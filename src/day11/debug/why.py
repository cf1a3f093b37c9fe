"""Whether an answer is right, and which known mistakes give exactly that number."""

from typing import Literal, NotRequired, TypedDict, cast

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.limits import HORIZON, whole
from ..solve import Input, as_puzzle
from .judge import judge_number
from .verdict import Advice, Blame, Verdict
from .words.headline import too_high_or_low


class Match(Advice):
    common: bool
    on_example: int | None
    step: NotRequired[int | None]  # or round: the first that goes wrong, or None if only the end does
    round: NotRequired[int | None]


class Explanation(TypedDict):
    right: bool
    size: tuple[int, int]
    mistakes: list[Match]  # the likeliest first
    part: NotRequired[int]
    hint: NotRequired[Literal["too high", "too low"]]
    untried: NotRequired[list[str]]  # the mistakes that would have been too much work
    unsettled: NotRequired[int]  # a part whose right answer there was no time for
    part1: NotRequired[int | None]
    part2: NotRequired[int | None]


def why(
    puzzle: Input,
    answer: int | float | str,
    part: int | None = None,
    *,
    on_example: int | None = None,
    hint: bool = False,
    reveal: bool = False,
    timeout: Timeout = TIMEOUT,
) -> Explanation:
    """Judge an answer. `on_example` is what the same program gives for the example; a `hint` keeps fixes back."""
    given = str(answer) if isinstance(answer, float | str) else whole(answer, "the answer", -HORIZON)
    if on_example is not None:
        on_example = whole(on_example, "the answer for the example", -HORIZON)
    verdict = judge_number(as_puzzle(puzzle), given, part, on_example, Clock.of(timeout), in_full=reveal)
    return why_record(verdict, hint, reveal)


def why_record(verdict: Verdict, hint: bool, reveal: bool) -> Explanation:
    case = verdict.trial.case
    guesses = [cause._replace(lead=True) for cause in verdict.usual]
    matches = [match_of(cause, case.puzzle.unit, hint) for cause in verdict.causes + guesses]
    record: Explanation = {"right": verdict.status == 0, "size": case.puzzle.size, "mistakes": matches}
    if verdict.status == 0:
        record["part"] = verdict.parts("right")[0]
    if way := too_high_or_low(verdict):
        record["hint"] = way
    if verdict.untried:
        record["untried"] = verdict.untried
    if verdict.lacks_part_2:
        record["unsettled"] = 2
    if reveal and 1 in case.answers:
        record["part1"] = case.answers[1]
    if reveal and 2 in case.answers:
        record["part2"] = case.answers[2]
    return record


def match_of(cause: Blame, unit: str, hint: bool) -> Match:
    more = {"lead": cause.lead, "common": cause.is_common, "on_example": cause.on_example}
    return cast(Match, {**cause.advice(hint), **more, **({unit: cause.first_wrong} if cause.played else {})})
