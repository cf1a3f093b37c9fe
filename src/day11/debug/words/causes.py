"""The causes in words: as a fact only when they were shown, and else as a guess with its test."""

from collections.abc import Iterator, Sequence

from ..report import CauseNote, Paragraph, Piece
from ..verdict import Blame, Smallest, Verdict
from .evidence import listed

MOST_GUESSES = 3  # that are explained
MOST_UNTRIED = 6  # that are named


def causes(verdict: Verdict, hint: bool) -> Iterator[Piece]:
    for part in dict.fromkeys(cause.part for cause in verdict.causes):
        yield from group([cause for cause in verdict.causes if cause.part == part], verdict, hint)
    if verdict.status == 1 and verdict.parts("wrong") and not (verdict.causes or verdict.usual or verdict.edit):
        yield Paragraph("No known mistake gives that.")
    if verdict.usual:
        yield Paragraph(
            "This is the usual cause:" if len(verdict.usual) == 1 else "It may be one of these usual causes:"
        )
        yield from (note(cause, verdict, hint) for cause in verdict.usual)
    if untried := verdict.untried:
        more = f" and {len(untried) - MOST_UNTRIED} more" if len(untried) > MOST_UNTRIED else ""
        yield Paragraph(
            f"This input is too large to try every mistake. Not tried: {', '.join(untried[:MOST_UNTRIED])}{more}."
        )
    if verdict.smallest:
        yield from smallest(verdict.smallest)


def group(found: Sequence[Blame], verdict: Verdict, hint: bool) -> Iterator[Piece]:
    """Mistakes that give the same numbers cannot be told apart."""
    what = "the same states" if verdict.states.fault else "exactly your number"
    if len(verdict.trials) > 1 and not verdict.states.fault:
        what = "exactly your answer, on each input that was tried"
    elif verdict.has_example:
        what = "both of your numbers"
    if not all(cause.lead for cause in found):
        these = "This mistake gives" if len(found) == 1 else "It is one of these mistakes. Each gives"
        yield Paragraph(f"{these} {what}:")
    elif not found[0].played and not verdict.states.fault:
        yield Paragraph("This may be the cause:")
    else:
        these = "this mistake" if len(found) == 1 else "one of these mistakes"
        yield Paragraph(f"You may have made {these}. It gives {what}, but that can be luck.")
    explained = found[:MOST_GUESSES] if found[0].lead else found
    yield from (note(cause, verdict, hint) for cause in explained)
    if rest := found[len(explained) :]:
        yield Paragraph(f"Less likely: {', '.join(cause.id for cause in rest)}.")


def note(cause: Blame, verdict: Verdict, hint: bool) -> CauseNote:
    case, sentences = verdict.trial.case, [cause.hint if hint else cause.explanation]
    if cause.played and cause.first_wrong:
        sentences.append(f"With this mistake, {case.puzzle.unit} {cause.first_wrong:,} is the first wrong one.")
    if cause.played and cause.lead and not verdict.has_example:
        if cause.on_example == case.example_answers[cause.part]:
            sentences.append("It gets the puzzle's example right.")
        elif cause.on_example is not None:
            sentences.append(f"To test this, run your program on the example: this mistake gives {cause.on_example}.")
    if not hint:
        sentences.append(f"Fix: {cause.fix}")
    parts = "parts 1 and 2" if cause.is_in_both else f"part {cause.part}"
    return CauseNote(cause.id, f"{parts}; only a guess" if cause.lead else parts, sentences)


def smallest(found: Smallest) -> Iterator[Piece]:
    trial, part = found.trial, found.part
    answer = trial.answers[part]
    yours = answer.mentions[-1].word if answer.standing == "wrong" else listed(answer.mentions)
    yield Paragraph(f"Part {part} of your program is also wrong on a simpler input.")
    yield from trial.case.kit.by_hand(part)
    yield Paragraph(f"For this input, the right answer is {trial.case.answers[part]}. Your program gives {yours}.")
