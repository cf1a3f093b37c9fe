"""One judge for three amounts of evidence: a number, one output, and the outputs of several runs.

A part is right if its true answer is in every output. It is wrong if a state is, or the number beside its label, or if
one known mistake's number is there in each of several cases. Otherwise it is not found, and we ask.
"""

import re
from collections.abc import Sequence

from ..core.clock import Clock
from ..core.errors import InputError, LimitError
from ..core.horizon import Horizon, parts_of
from ..core.puzzle import Puzzle
from ..core.text import quote
from .blame import blamed, causes_of_answers, causes_of_states, evidence_of, not_whole
from .cases import Case, answers_of, case_of, solved
from .generate import example_of
from .mistakes.causes import Given, answer_of, causes
from .output import CUT, Output
from .reading.answers import Answer, Standing
from .reading.leftovers import leftovers
from .reading.mentions import Mention, mentions_beside, without_separators
from .reading.states import States, states_in
from .report import Status
from .symptoms import usual_causes
from .verdict import Blame, Trial, Verdict

PART_2_SECONDS = 5  # when no part is named: a large grid's part 2 must not hold up a verdict on part 1
WORST_FIRST = ["wrong", "not found", "right"]


def known(puzzle: Puzzle, part: int | None, clock: Clock, in_full: bool = False) -> Case:
    if part is not None or in_full:
        return solved(puzzle, parts_of(part), clock)
    answers = answers_of(puzzle, [1], clock)
    try:
        answers |= answers_of(puzzle, [2], Clock(min(PART_2_SECONDS, clock.seconds or PART_2_SECONDS), clock.watcher))
    except LimitError:
        clock.check("looking for the answer to part 2")
    return case_of(puzzle, answers, clock)


def judge_number(
    puzzle: Puzzle, answer: int | str, part: int | None, on_example: int | None, clock: Clock, in_full: bool = False
) -> Verdict:
    """With no `part`, the number may be meant for either. `in_full` waits for a slow part 2."""
    case = known(puzzle, part, clock, in_full)
    given = mention_of(answer, case)
    parts = [each for each, truth in case.answers.items() if truth == given.value][:1] or list(case.answers)
    standing: Standing = "right" if case.answers[parts[0]] == given.value else "wrong"
    trial = Trial(case, Output(given.text), given.text, [given], dict.fromkeys(parts, Answer(standing, [given])))
    verdict = Verdict("number", [trial], status=0, standings=dict.fromkeys(parts, standing))
    verdict.has_example, verdict.lacks_part_2 = on_example is not None, part is None and 2 not in case.answers
    if standing == "right":
        return verdict
    verdict.status, verdict.usual = 1, not_whole(trial, parts[0])
    for each in parts:
        evidence = evidence_of([trial], each)
        if evidence and on_example is not None:
            evidence.append(Given(example_of(puzzle.name), each, frozenset([on_example]), case.example_answers[each]))
        found, untried = causes(evidence, each, clock) if evidence else ([], [])
        verdict.causes += (blamed(cause, puzzle, clock) for cause in found)
        verdict.untried += (id for id in untried if id not in verdict.untried)
    if sure := {each.part for each in verdict.causes if not each.lead}:
        verdict.causes = [each for each in verdict.causes if each.part in sure]
    verdict.causes.sort(key=lambda each: (each.id.count("+"), not each.is_common))
    return verdict


def mention_of(answer: int | str, case: Case) -> Mention:
    text = str(answer).strip()
    read = list(mentions_beside(1, without_separators(text, list(filter(None, case.answers.values())))))
    if len(read) != 1:
        raise InputError(f"{quote(text)} is not one number. Give the number that your program printed, such as 1656.")
    return read[0]._replace(text=text)


def judge_output(puzzle: Puzzle, printed: str, part: int | None, clock: Clock) -> Verdict:
    """Like `check`, but for one output."""
    case = known(puzzle, part, clock)
    verdict = Verdict("output", [Trial.of(case, Output(printed), list(case.answers))])
    verdict.lacks_part_2 = part is None and 2 not in case.answers
    return judge_program(verdict, part, clock)


def judge_program(verdict: Verdict, part: int | None, clock: Clock) -> Verdict:
    weigh(verdict, Horizon(part), clock)
    verdict.status = program_status(verdict)
    return verdict


def judge_printout(puzzle: Puzzle, printed: str, horizon: Horizon, clock: Clock) -> Verdict:
    """Here the states are enough for status 0. With another length or relief, there is no answer to judge."""
    has_answers = horizon == Horizon(horizon.part)
    case = known(puzzle, horizon.part, clock) if has_answers else case_of(puzzle, {}, clock)
    trial = Trial.of(case, Output(printed), list(case.answers))
    verdict = Verdict("printout", [trial])
    weigh(verdict, horizon, clock)
    states = verdict.states
    if states.fault or verdict.parts("wrong"):
        verdict.status = 1
    elif states.moved and has_answers and not verdict.parts("not found"):
        verdict.status = 0
    elif states.moved and not states.doubt:
        verdict.leftovers = leftovers(trial.mentions, trial.answers, states, case, clock) if has_answers else []
        verdict.status = 2 if verdict.leftovers else 0
    return verdict


def program_status(verdict: Verdict) -> Status:
    if any(trial.output.status != 0 for trial in verdict.trials):
        return 1
    if verdict.ignores_input and not verdict.has_file:
        return 2
    if verdict.parts("wrong") or not shows_something_right(verdict):
        return 1
    return 2 if verdict.parts("not found") or verdict.ignores_input or verdict.lacks_part_2 else 0


def shows_something_right(verdict: Verdict) -> bool:
    trial = verdict.trial
    if verdict.states.moved or any(map(trial.passes, verdict.standings)):
        return True
    wanted = [[trial.case.answers[part]] for part in verdict.standings] + list(trial.case.workings.highest.values())
    return any(holds(trial.text, *numbers) for numbers in wanted)  # in the middle of a listing, perhaps


def holds(text: str, *numbers: int | None) -> bool:
    return all(re.search(rf"{number}(?<![0-9]{number})(?![0-9])", text) for number in numbers)


def weigh(verdict: Verdict, horizon: Horizon, clock: Clock) -> None:
    """Fill in each part's standing, the states and the causes."""
    trials = verdict.trials
    for part in trials[0].answers:
        verdict.standings[part] = min((trial.answers[part].standing for trial in trials), key=WORST_FIRST.index)
    for shown in dict.fromkeys([0, worst(trials)]):
        verdict.shown, trial = shown, trials[shown]
        verdict.states = states_of(verdict, shown, horizon, clock)
        if verdict.states.fault:
            break
    verdict.right_counts = [part for part in trial.answers if has_right_counts(verdict, part)]

    if fault := verdict.states.fault:
        verdict.standings[verdict.states.wrong_part] = "wrong"
        verdict.difference = trial.case.kit.difference(fault, horizon, clock)
        verdict.causes = [] if horizon.relief else causes_of_states(verdict, fault, clock)
    else:
        for part in verdict.standings:
            explain(verdict, part, clock)
    is_second_fault = trial.output.status is None and verdict.parts("wrong")  # wrong steps may never synchronise
    if not (verdict.is_erratic or verdict.edit or is_second_fault):
        stopped = usual_causes(trial.output, verdict.trial.unanswered, trial.case.kit.troubles)
        verdict.usual += (Blame.of(trouble, part) for part, trouble in stopped)


def states_of(verdict: Verdict, at: int, horizon: Horizon, clock: Clock) -> States:
    if at not in verdict.states_read:
        trial = verdict.trials[at]
        verdict.states_read[at] = states_in(trial.text.partition(CUT)[0], trial.case, trial.answers, horizon, clock)
    return verdict.states_read[at]


def has_right_counts(verdict: Verdict, part: int) -> bool:
    """All of them at the part's end, or the two highest by themselves."""
    lasts = (each[-1] for each in verdict.states.moved)
    if any(last.history.what == "counts" and last.part == part and last.time == last.history.end for last in lasts):
        return True
    alone = {each.value for each in verdict.trial.mentions if not each.is_listed}
    return alone.issuperset(verdict.trial.case.workings.highest.get(part, [None]))


def worst(trials: Sequence[Trial]) -> int:
    """The first trial that surely fails; or else one that lacks an answer which others have."""
    answered = {part for trial in trials for part in trial.answers if trial.passes(part)}

    def rank(trial: Trial) -> int:
        if trial.output.status != 0 or any(answer.standing == "wrong" for answer in trial.answers.values()):
            return 0
        return 2 if all(map(trial.passes, answered)) else 1

    return min(range(len(trials)), key=lambda at: rank(trials[at]))


def explain(verdict: Verdict, part: int, clock: Clock) -> None:
    """Name the cause of a wrong part. One that fits several cases also shows that a part with no label is wrong."""
    standing, trials = verdict.standings[part], suspected(verdict, part)
    found = causes_of_answers(verdict, trials, part, clock)
    if standing == "wrong":
        verdict.usual += not_whole(verdict.trial, part)
        if found and verdict.trial.answers[part].standing == "wrong":
            pick_out(verdict, part, found[0], clock)
    elif len(trials) > 1 and not all(each.lead for each in found):
        verdict.trials = trials
        verdict.standings[part] = "wrong"
        failed = (at for at, each in enumerate(trials) if not each.passes(part) and each.answers[part].mentions)
        verdict.shown = next(failed)
        pick_out(verdict, part, found[0], clock)
    elif standing == "right":
        if found and len(trials) == 1:  # one number may match by luck, so the later one only takes the pass away
            verdict.trials, verdict.standings[part] = trials, "not found"
        return
    else:
        found = [each._replace(lead=True) for each in found]
    shared = {each.id for each in verdict.causes} & {each.id for each in found}
    verdict.causes = [each._replace(is_in_both=each.id in shared) for each in verdict.causes]
    verdict.causes += (each for each in found if each.id not in shared)


def suspected(verdict: Verdict, part: int) -> list[Trial]:
    """The trials, each with the numbers that may be a wrong answer to this part. Empty if there is nothing to try."""
    trials, answer = verdict.trials, verdict.trial.answers[part]
    if verdict.standings[part] == "right":
        # A number after part 1 may be a wrong part 2, which can look like a mistake in part 1.
        is_open = part == 2 or verdict.standings.get(2) == "right"
        if not (is_open and all(each.answers[part].later for each in trials)):
            return []
        return [with_answer(each, part, Answer("not found", list(each.answers[part].later))) for each in trials]
    if verdict.standings[part] == "not found":
        taken = [other.mentions[-1] for other in verdict.trial.answers.values() if other.standing == "wrong"]
        is_taken = bool(answer.mentions) and all(each in taken for each in answer.mentions)
        is_a_failure = verdict.source != "printout" and answer.is_singled_out and not shows_something_right(verdict)
        if is_taken or (len(trials) == 1 and not is_a_failure):
            return []
    return trials


def with_answer(trial: Trial, part: int, answer: Answer) -> Trial:
    return trial._replace(answers=trial.answers | {part: answer})


def pick_out(verdict: Verdict, part: int, blame: Blame, clock: Clock) -> None:
    """Of the numbers that may be the answer, keep the one that the mistake gives."""
    trial = verdict.trial
    truth, mentions = trial.case.answers[part] or 0, trial.answers[part].mentions
    given = answer_of(blame.played, trial.case.puzzle, clock) if blame.played and len(mentions) > 1 else truth
    nearest = min(mentions, key=lambda each: abs(each.value - (given or 0)))
    verdict.trials[verdict.shown] = with_answer(trial, part, Answer("wrong", [nearest]))
