"""The one set of words for a verdict: what is wrong, what shows it, the cause, and the one thing to do next."""

from ...core.clock import Clock
from ...core.text import plural
from ..exam import Request
from ..judge import judge_number
from ..output import Output
from ..report import NextStep, Paragraph, Report
from ..symptoms import usual_causes
from ..verdict import Trial, Verdict
from .causes import causes
from .evidence import evidence, revealed
from .headline import headline
from .next_step import Voice, next_step

__all__ = ["Voice", "in_one_line", "report_of", "while_waiting"]

PATIENT_SECONDS = 4  # after which a run that goes on gets a word


def report_of(verdict: Verdict, voice: Voice) -> Report:
    pieces = [*evidence(verdict, voice.reveal, voice.file is None), *causes(verdict, voice.hint)]
    if voice.reveal and verdict.has_file:
        pieces += revealed(verdict)
    return Report(verdict.status, headline(verdict), [*pieces, *next_step(verdict, voice)])


def in_one_line(verdict: Verdict, voice: Voice) -> str:
    """Why nothing can be told and what to do, for an error or a note."""
    report = report_of(verdict, voice)
    sentences = [report.headline]
    for piece in report.pieces:
        if isinstance(piece, Paragraph | NextStep):
            sentences.append(piece.text)
        if isinstance(piece, NextStep):
            sentences.append(" / ".join(piece.lines))
    return " ".join(filter(None, sentences))


def while_waiting(request: Request, so_far: Output, hint: bool = False) -> str | None:
    """What is known of a run that takes long, and the usual cause."""
    if so_far.seconds < PATIENT_SECONDS:
        return None
    trial = Trial.of(request.case, so_far._replace(status=None), request.parts)
    sentences = [f"Your program has run for {plural(int(so_far.seconds), 'second')}."]
    known = {part: answer.standing for part, answer in trial.answers.items() if answer.standing != "not found"}
    sentences += (f"Part {part} is {standing}." for part, standing in known.items())
    if known.get(1) == "wrong":
        sentences.append("Fix that first, because it can keep part 2 from ending.")
        number = judge_number(request.case.puzzle, trial.answers[1].mentions[-1].word, 1, None, Clock(None))
        guesses = number.causes + number.usual
        sentences += (f"It may be this: {each.hint if hint else each.explanation}" for each in guesses[:1])
        return " ".join(sentences)
    for part, trouble in usual_causes(trial.output, trial.unanswered, request.case.kit.troubles)[:1]:
        sentences += [f"It has no answer to part {part} yet. This is the usual cause:", trouble.explanation]
        sentences += [] if hint else [trouble.fix]
    return " ".join(sentences)
