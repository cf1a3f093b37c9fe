"""What was seen: the answers, the states, how the run ended, and the input that shows it."""

import re
import signal
from collections.abc import Iterator, Sequence

from ...core.text import plural
from ..output import Output
from ..reading.mentions import Mention, shortened
from ..reading.sightings import Sighting
from ..report import Listing, Paragraph, Piece
from ..verdict import Trial, Verdict

LAST_LINES, MESSAGE_LINES, MOST_NUMBERS, MOST_SPANS = 4, 8, 4, 6
MESSAGE_CHARACTERS = 2000
INPUT_LINES = 15  # a longer input would push the verdict off the screen
ERROR = re.compile(r"(?im)^(?=\S).*(?:error|exception|panic(?:ked|:)).*(?:\n.*){0,3}")  # and what follows it
SIGNALS = {
    "SIGSEGV": "a segmentation fault: it used memory that is not its own, such as a place outside an array",
    "SIGBUS": "a bus error: it used memory that is not its own, such as a place outside an array",
    "SIGFPE": "an arithmetic error, such as a division or a remainder by 0",
    "SIGABRT": "an abort, such as from a failed assert or an exception that nothing caught",
    "SIGKILL": "a kill signal, which often means that the memory ran out",
}
SUBJECTS = {
    "grids": "the grid after",
    "flashes": "the flashes in",
    "totals": "the total of flashes after",
    "hands": "the monkeys' items after",
    "counts": "the inspection counts after",
    "turns": "each monkey's items as its turn begins, in",
}


def evidence(verdict: Verdict, reveal: bool, on_page: bool) -> Iterator[Piece]:
    trial = verdict.trial
    if verdict.source == "number":
        if verdict.lacks_part_2:
            yield Paragraph("Part 2 takes long on this input, so it was left out. To try it, say that it is part 2.")
        return
    if verdict.obstacle:
        yield Paragraph(verdict.obstacle)
        yield from messages(trial.output, or_printed=True)
        return
    if verdict.status != 0 and len(verdict.trials) > 1 and (lines := list(scores(verdict))):
        yield Listing("", lines)
    yield from map(Paragraph, [*verdict.notes, *remarks(verdict)])
    if not verdict.is_about_file and verdict.status != 0:
        yield from that_input(trial, on_page)
    yield from states(verdict)
    yield from answers(verdict, may_tell=reveal or not verdict.is_about_file)
    yield from ending(verdict)


def scores(verdict: Verdict) -> Iterator[str]:
    for part, standing in verdict.standings.items():
        if (passed := verdict.passed(part)) or standing != "not found":
            yield f"Part {part} is right on {passed:,} of {plural(len(verdict.trials), 'input')}."


def remarks(verdict: Verdict) -> Iterator[str]:
    if verdict.source == "output" and verdict.status == 0:
        yield "Only this file was tried, so the program may still be wrong on other inputs."
    if verdict.ignores_input and verdict.has_file:
        yield "It has an input or its answers built in, or it opens another file. So it was judged on your input alone."
        if verdict.status == 1:
            yield "Make sure that it uses this input, and not another one or the example."
    if verdict.edit:
        yield f"The way your file is saved is the cause. Your program does better if it has {verdict.edit.has}."
    if verdict.is_erratic:
        yield "It did not crash when it got the same input again, so the input is not the cause."


def input_lines(trial: Trial) -> list[str]:
    return str(trial.case.puzzle).split("\n")


def that_input(trial: Trial, on_page: bool) -> Iterator[Piece]:
    puzzle, seed = trial.case.puzzle, trial.case.seed
    if on_page or seed is None or len(input_lines(trial)) <= INPUT_LINES:
        yield Listing("The rest is about this input:", input_lines(trial))
    else:
        yield Listing("The rest is about the input that this prints:", [f"day11 generate {puzzle.name} --seed {seed}"])


def states(verdict: Verdict) -> Iterator[Piece]:
    found, unit = verdict.states, verdict.trial.case.puzzle.unit
    if found.fault and verdict.difference:
        fault = found.fault
        sentences = [f"Your program printed that {unit} on line {fault.block.line + 1:,} of its output."]
        if fault.last_right < fault.time - 1:
            since = f"{unit} {fault.last_right:,}" if fault.last_right else "the start"
            sentences.append(f"Nothing is printed between {since} and there, so the mistake may come earlier.")
        yield Paragraph(" ".join(sentences))
        yield from verdict.difference.pieces
        return
    if found.moved and (verdict.source == "printout" or verdict.status != 0):
        yield Listing("These are right:", [compared(each, unit) for each in found.moved][:MOST_SPANS])
    if found.doubt and verdict.status != 0 and not verdict.causes:
        line = "" if found.doubt.line is None else f" (line {found.doubt.line + 1:,})"
        yield Paragraph(f"{found.doubt.reason}{line}.")


def spans(found: Sequence[Sighting]) -> list[tuple[int, int]]:
    """The times as ranges that include both ends."""
    ranges: list[tuple[int, int]] = []
    for each in found:
        first = ranges.pop()[0] if ranges and ranges[-1][1] + 1 == each.time else each.time
        ranges.append((first, each.time))
    return ranges


def compared(found: Sequence[Sighting], unit: str) -> str:
    history, moved = found[-1].history, [each for each in found if each.time]
    words = [str(first) if first == last else f"{first} to {last}" for first, last in spans(moved)]
    if len(words) > MOST_SPANS:
        words[MOST_SPANS - 2 : -1] = ["..."]
    part = f" of part {history.parts[0]}" if len(history.parts) == 1 else ""
    return f"{SUBJECTS[history.what]} {unit}{'s' * (len(moved) > 1)} {', '.join(words)}{part}"


def lines_read(trial: Trial) -> list[str]:
    """The lines that hold the answers; where one is missing, the last that were printed."""
    read = [answer.mentions[-1] for answer in trial.answers.values() if answer.standing != "not found"]
    lines = {mention.line: mention.text for mention in read}
    if trial.unanswered:
        filled = [(at, line) for at, line in enumerate(trial.text.split("\n")) if line.strip()]
        lines |= {at: shortened(line.rstrip()) for at, line in filled[-LAST_LINES:]}
    return [lines[at] for at in sorted(lines)]


def listed(mentions: Sequence[Mention]) -> str:
    *numbers, last = list(dict.fromkeys(each.word for each in mentions))[-MOST_NUMBERS:]
    return f"{', '.join(numbers)} or {last}" if numbers else last


def answers(verdict: Verdict, may_tell: bool) -> Iterator[Piece]:
    trial, is_printout = verdict.trial, verdict.source == "printout"
    sentences = []
    for part, answer in trial.answers.items():
        truth = f" It should be {trial.case.answers[part]}." if may_tell and trial.case.answers[part] else ""
        if answer.standing == "wrong" and len({each.value for each in answer.mentions}) > 1:
            sentences.append(f"Part {part} is wrong: its answer is not {listed(answer.mentions)}.{truth}")
        elif answer.standing != "not found":
            number = answer.mentions[-1].word
            sentences.append(f"Part {part}: {number} is {answer.standing}.{truth * (answer.standing == 'wrong')}")
        elif trial.output.status == 0 and not (is_printout or verdict.states.fault):
            sentences.append(f"Part {part}: no right answer was found.{truth}")
    if not (is_printout or verdict.states.fault) and (lines := lines_read(trial)):
        yield Listing("Your program printed:", lines)
    if sentences and not (verdict.status == 0 and not is_printout):
        yield Listing("", sentences)
    if verdict.states.fault:
        return
    for part in verdict.right_counts:
        if not trial.passes(part) and (verdict.status != 0 or not is_printout):
            yield Paragraph(f"The two highest counts for part {part} are right. Multiply them to get the answer.")
    judged = [answer.mentions[-1] for answer in trial.answers.values() if answer.standing == "wrong"]
    unjudged = [each for part in trial.unanswered for each in trial.answers[part].mentions if each not in judged]
    maybe = verdict.leftovers or unjudged
    if maybe and not verdict.states.doubt and trial.output.status == 0 and (verdict.leftovers or not is_printout):
        yield Paragraph(f"If {listed(maybe)} is your answer, it is wrong.")
    elif is_printout and verdict.status == 0 and not sentences and trial.answers:
        yield Paragraph("No answer was judged. To have yours judged, print it as 'Part 1: N'.")


def ending(verdict: Verdict) -> Iterator[Piece]:
    output = verdict.trial.output
    if output.out_of_memory:
        yield Paragraph("It was stopped because it took too much memory.")
    elif output.status is None:
        stopped = f"It did not finish, and was stopped after {plural(round(output.seconds), 'second')}."
        yield Paragraph(stopped + " The same mistake may be the cause of that." * bool(verdict.parts("wrong")))
    elif output.status < 0:
        name = next((each.name for each in signal.Signals if each == -output.status), "")
        yield Paragraph(f"It ended with {SIGNALS.get(name, f'signal {name or -output.status}')}.")
    elif output.status:
        yield Paragraph(f"It ended with exit status {output.status}.")
    if output.status != 0:
        yield from messages(output)


def error_text(output: Output) -> str:
    """Most languages follow an error's own line with a long trace, of which only the start is of use."""
    ends = (error.end() + 1 for error in ERROR.finditer(output.errors)) if output.status else ()
    return output.errors[: max(ends, default=None)][-MESSAGE_CHARACTERS:]


def messages(output: Output, or_printed: bool = False) -> Iterator[Piece]:
    text = error_text(output).strip("\n") or (output.printed if or_printed else "")
    if text.strip():
        yield Listing("It said:", [shortened(line) for line in text.rstrip().split("\n")[-MESSAGE_LINES:]])


def revealed(verdict: Verdict) -> Iterator[Piece]:
    truths = verdict.trials[0].case.answers
    lines = [f"Part {part}: {'never synchronises' if truth is None else truth}" for part, truth in truths.items()]
    yield Listing("The right answers for your file:", lines)
