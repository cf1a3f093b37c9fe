"""The one thing to do next."""

from collections.abc import Iterator
from typing import NamedTuple

from ..report import NextStep
from ..verdict import Verdict

LABELS = ["Part 1: N", "Part 2: N"]


class Voice(NamedTuple):
    file: str | None = None  # as it would be typed in a command; None on the page
    hint: bool = False  # say what to look at, and keep the fix back
    reveal: bool = False  # show the right answers for the user's file

    @property
    def again(self) -> str:
        return "check it again" if self.file is None else "run the same command again"


def next_step(verdict: Verdict, voice: Voice) -> Iterator[NextStep]:
    if verdict.status == 0:
        return
    if verdict.obstacle or (verdict.ignores_input and verdict.status == 2):
        yield without_running(verdict, voice)
    elif verdict.edit:
        fix = "Look at how it splits the text of the file." if voice.hint else verdict.edit.fix
        yield NextStep("fix", f"{fix} Then {voice.again}.", [])
    elif verdict.usual or verdict.is_explained:
        text = f"Fix this, then {'check your new answer' if verdict.source == 'number' else voice.again}."
        if verdict.trial.output.status is None:
            unit = verdict.trial.case.puzzle.unit
            text += f" If that is not the cause, print the number of each {unit}, to see where it gets stuck."
        if verdict.trial.output.status is None and voice.file:
            text += " If it is only slow, give it longer with --timeout."
        yield NextStep("fix", text, [])
    elif verdict.source == "number":
        yield more_than_a_number(verdict, voice)
    else:
        yield from_output(verdict, voice)


def without_running(verdict: Verdict, voice: Voice) -> NextStep:
    if voice.file is None:
        return NextStep("paste output", "Run your program yourself, and paste what it prints.", [])
    if verdict.ignores_input and not verdict.has_file:
        text = "Give your own input in place of the puzzle's name. Or name the file that it opens, with --as NAME."
        return NextStep("fix", text, ["day11 check input.txt -- YOUR COMMAND"])
    piped = [f"YOUR COMMAND | day11 check {voice.file if verdict.has_file else 'input.txt'}"]
    if verdict.ignores_input:
        text = "Make it read the input from your file. Or, to check it on your input alone, pass its output in:"
        return NextStep("paste output", text, piped)
    return NextStep("paste output", "Run your program yourself on your input, and pass its output in:", piped)


def more_than_a_number(verdict: Verdict, voice: Voice) -> NextStep:
    examples = verdict.trial.case.example_answers
    is_testable = any(cause.on_example not in (None, examples[cause.part]) for cause in verdict.causes)
    if is_testable and not verdict.has_example:
        if voice.file is None:
            return NextStep("give example", "Run your program on the puzzle's example, and give its answer.", [])
        return NextStep(
            "give example", "Run this again with --on-example N, where N is your answer for the example.", []
        )
    start = "Try that fix. If it does not help," if verdict.causes else "To find the mistake,"
    if voice.file is None:
        return NextStep("run program", f"{start} paste your program, or what it prints.", [])
    return NextStep(
        "run program", f"{start} let day11 run your program:", [f"day11 check {voice.file} -- YOUR COMMAND"]
    )


def from_output(verdict: Verdict, voice: Voice) -> NextStep:
    trial, states = verdict.trial, verdict.states
    unit, again = trial.case.puzzle.unit, voice.again
    if states.fault:
        code = f"plays one {unit}" if states.fault.time else "reads the input"
        return NextStep("fix", f"The mistake is in the code that {code}. Fix it, then {again}.", [])
    if trial.output.status or (trial.output.status is None and not verdict.parts("wrong")):
        todo = "Make it stop after the answers" if trial.output.status is None else "Fix this error"
        return NextStep("fix", f"{todo}, then {again}.", [])
    if states.doubt and states.doubt.needs_part:
        return NextStep("give part", f"Say which part this is{', with --part 1 or --part 2' * bool(voice.file)}.", [])
    is_unread = states.doubt is not None and not verdict.parts("right")
    if verdict.status == 2 and not is_unread and (verdict.leftovers or verdict.source != "printout"):
        return ask_for_labels(verdict, voice)
    wrong = verdict.parts("wrong") or (verdict.parts("not found") if verdict.status == 1 else [])
    if verdict.status == 1 and wrong and has_played_right(verdict, wrong[0]):
        text = f"The printed {unit}s are right. Look at when it stops, and how it gets the answer. Then {again}."
        return NextStep("fix", text, [])
    if verdict.status == 1 and not trial.mentions and not states.blocks:
        return ask_for_labels(verdict, voice)
    part = f" of part {wrong[0]}" if len(wrong) == 1 else ""
    text = f"Print {trial.case.kit.state} after each {unit}{part}, in this form, and {again}:"
    return NextStep("paste output", text, trial.case.kit.to_print(wrong[0] if wrong else 1))


def has_played_right(verdict: Verdict, part: int) -> bool:
    """Whether printing more states could not show anything."""
    if verdict.states.doubt:
        return False
    seen = [each for one in verdict.states.moved for each in one if part in each.history.parts]
    given = {each.value for each in verdict.trial.answers[part].mentions} if part in verdict.trial.answers else set()
    ends = {seen[0].history.end if seen else None, *given, verdict.trial.case.answers.get(part)}
    at_an_end = [each for each in seen if each.time in ends]
    is_sure = len(seen) > 1 or any(each.history.is_telling(each.time) for each in at_an_end)
    return part in verdict.right_counts or (bool(at_an_end) and is_sure)


def ask_for_labels(verdict: Verdict, voice: Voice) -> NextStep:
    right, missing = verdict.parts("right"), verdict.parts("not found")
    text = f"Print each answer on a line of its own, in this form, and {voice.again}."
    if right and missing and not verdict.passed(missing[0]):
        only = f"add --part {right[0]}" if voice.file else f"choose part {right[0]}"
        return NextStep("give part", f"If it solves only part {right[0]}, {only}. If not, p{text[1:]}", LABELS)
    return NextStep("fix", text, LABELS)
