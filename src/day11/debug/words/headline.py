"""The first line of a verdict, which must stand alone."""

from typing import Literal

from ...core.text import plural
from ..verdict import Verdict


def headline(verdict: Verdict) -> str:
    if verdict.obstacle:
        return "Your program could not be checked here."
    if verdict.source == "number":
        return about_number(verdict)
    if verdict.status == 0:
        return passed(verdict)
    return failed(verdict) if verdict.status == 1 else undecided(verdict)


def too_high_or_low(verdict: Verdict) -> Literal["too high", "too low"] | None:
    """Only for a number whose part was named, and which no mistake surely explains."""
    (part, answer), *others = verdict.trial.answers.items()
    value, truth = answer.mentions[0].value, verdict.trial.case.answers[part]
    if others or verdict.lacks_part_2 or truth is None or not isinstance(value, int) or value == truth:
        return None
    return None if not all(cause.lead for cause in verdict.causes) else "too high" if value > truth else "too low"


def about_number(verdict: Verdict) -> str:
    number = verdict.trial.mentions[0].text
    if verdict.status == 0:
        return f"{number} is right for part {verdict.parts('right')[0]}."
    if verdict.usual:
        return f"{number} is wrong, because an answer is always a whole number."
    if verdict.lacks_part_2:
        return f"{number} is not the answer to part 1."
    return f"{number} is {too_high_or_low(verdict) or 'wrong'}."


def naming(parts: list[int], verdict: Verdict) -> str:
    whose = "output" if verdict.source in ("printout", "output") else "program"
    return f"Part {parts[0]} of your {whose}" if len(parts) == 1 else f"Your {whose}"


def where(verdict: Verdict) -> str:
    if verdict.source != "runs":
        return ""
    return " on your input" if verdict.is_about_file else " on another input" if verdict.has_file else ""


def passed(verdict: Verdict) -> str:
    count, subject = len(verdict.trials), naming(verdict.parts("right"), verdict)
    if verdict.source == "printout":
        return "Your output is right in all that was compared."
    if not verdict.has_file:
        return f"{subject} is right on {'all ' if count > 1 else ''}{plural(count, 'input')}."
    return f"{subject} is right on your input" + (f" and on {plural(count - 1, 'other input')}." if count > 1 else ".")


def failed(verdict: Verdict) -> str:
    trial, wrong = verdict.trial, verdict.parts("wrong")
    if fault := verdict.states.fault:
        part = f" of part {verdict.states.wrong_part}" if len(fault.history.parts) == 1 else ""
        when = f"in {trial.case.puzzle.unit} {fault.time:,}{part}" if fault.time else "in its starting state"
        return f"{naming([], verdict)} first goes wrong {when}{'' if verdict.is_about_file else where(verdict)}."
    if trial.output.status != 0:
        if all(map(trial.passes, trial.answers)):
            ending = "never ends" if trial.output.status is None else "ends with an error"
            return f"Your program prints the right answers{where(verdict)}, but then it {ending}."
        if trial.output.status is not None:
            return f"Your program {'sometimes ' * verdict.is_erratic}crashes{where(verdict)}."
        if not (wrong and trial.answers[wrong[0]].standing == "wrong"):
            return f"Your program does not finish{where(verdict)}."
    if not wrong:
        what = "no number" if not trial.mentions else "no right answer"
        return f"{naming([], verdict)} {'prints' if verdict.source == 'runs' else 'has'} {what}{where(verdict)}."
    if verdict.is_about_file:
        here = [part for part in wrong if not trial.passes(part)] or wrong
        return f"{naming(here, verdict)} is wrong{where(verdict)}."
    count = sum(not all(map(each.passes, wrong)) for each in verdict.trials)
    if verdict.has_file and all(map(verdict.trials[0].passes, wrong)):
        others = plural(len(verdict.trials) - 1, "other input")
        return f"{naming(wrong, verdict)} is right on your input, but wrong on {count:,} of {others}."
    return f"{naming(wrong, verdict)} is wrong on {count:,} of {plural(len(verdict.trials), 'input')}."


def undecided(verdict: Verdict) -> str:
    right, missing, states = verdict.parts("right"), verdict.parts("not found"), verdict.states
    if verdict.source == "printout":
        if states.doubt:
            return "It is not clear whether your output is right."
        if states.moved:
            return "The states in your output are right, but it has a number that is not a right answer."
        return f"Your output has {'only the starting state' if states.passes else 'no state of this input'} in it."
    if verdict.ignores_input:
        return "Your program prints the same for every input, so it could not be tested."
    if verdict.lacks_part_2 and right:
        return "Part 1 is right. Part 2 takes too long to work out for this input."
    if len(missing) == 1 and (count := verdict.passed(missing[0])):
        inputs = plural(len(verdict.trials), "input")
        return f"The right answer to part {missing[0]} was found for only {count:,} of {inputs}."
    if counted := [part for part in missing if part in verdict.right_counts]:
        return f"Your counts for part {counted[0]} are right, but their product is not printed."
    if right:
        return f"Part {right[0]} is right, but no answer to part {missing[0]} was found."
    return "No answer was found" + (f" for part {missing[0]}." if len(missing) == 1 else " for either part.")
