"""Finding the first place where a user's printout goes wrong."""

from typing import Literal, TypedDict, cast

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.errors import InputError
from ..core.puzzle import Size
from ..core.text import SourceOrPath, decode
from ..solve import Input, as_puzzle
from .judge import judge_printout
from .kit import DifferenceRecord
from .reading.history import Subject
from .reading.numbers import shown
from .verdict import Advice, Verdict
from .words import Voice, in_one_line
from .words.evidence import spans


class Compared(TypedDict):
    """True states of one pass."""

    what: Subject
    part: int
    at: list[tuple[int, int]]  # the steps or rounds, as ranges that include both ends


class Found(DifferenceRecord, total=False):
    step: int
    round: int
    wrong: Subject | Literal["answer"]
    line: int
    last_right: int
    mistakes: list[Advice]


class AgainstResult(Found):
    agrees: bool
    part: int
    size: Size
    states: int
    compared: list[Compared]
    answers: list[int]  # the parts whose right answer is in the printout
    unread: list[str]


def against(
    puzzle: Input,
    printout: SourceOrPath,
    part: int | None = None,
    *,
    steps: int | None = None,
    rounds: int | None = None,
    relief: int | None = None,
    hint: bool = False,
    timeout: Timeout = TIMEOUT,
) -> AgainstResult:
    """Whether a printout agrees with the truth; if not, where it first differs and which known mistakes print it.

    When it cannot tell, it raises an InputError that says what to do.
    """
    puzzle = as_puzzle(puzzle)
    horizon = puzzle.horizon(part, steps, rounds, relief)
    return against_record(judge_printout(puzzle, decode(printout), horizon, Clock.of(timeout)), hint)


def against_record(verdict: Verdict, hint: bool) -> AgainstResult:
    if verdict.status == 2:
        raise InputError(in_one_line(verdict, Voice("FILE", hint)))
    trial, states = verdict.trial, verdict.states
    unit, moved = trial.case.puzzle.unit, states.moved
    record: AgainstResult = {
        "agrees": verdict.status == 0,
        "part": moved[-1][-1].part if moved else 1,
        "size": trial.case.puzzle.size,
        "states": len({(each.part, each.time) for one in states.passes for each in one}),
        "compared": [{"what": one[-1].history.what, "part": one[-1].part, "at": spans(one)} for one in moved],
        "answers": [part for part in trial.answers if trial.passes(part)],
        "unread": [states.doubt.reason] if states.doubt else [],
    }
    if moved:
        record[unit] = moved[-1][-1].time
    if (fault := states.fault) and verdict.difference:
        record = cast(AgainstResult, {**record, **verdict.difference.record})
        record |= {"part": states.wrong_part, "wrong": fault.history.what, "line": fault.block.line + 1}
        record[unit], record["last_right"] = fault.time, fault.last_right
    elif wrong := verdict.parts("wrong"):
        mention = trial.answers[wrong[0]].mentions[-1]
        record |= {"part": wrong[0], "wrong": "answer", "line": mention.line + 1, "found": shown(mention.value)}
        record["notes"] = []
    if verdict.status == 1:
        record["mistakes"] = [cause.advice(hint) for cause in verdict.causes]
    return record
