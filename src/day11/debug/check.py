"""Testing a user's program, in any language, on inputs whose answers we know."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

from ..core.clock import TIMEOUT, Clock
from ..core.errors import InputError
from ..core.limits import whole
from ..core.puzzle import Name, Size
from ..core.text import printable, quote, read_file
from ..monkeys.worry import LONG
from .exam import Plan, Request, examine
from .generate import MAKERS
from .output import CannotRunError, Output
from .verdict import Advice, Trial, Verdict
from .words import Voice, in_one_line
from .words.evidence import error_text, lines_read, remarks

MOST_CASES = 10**6
Problem = Literal["wrong", "crash", "hang", "no number"]
Waiting = Callable[[Request, Callable[[], Output]], None]


class Checked(TypedDict):
    """`input` and the keys after it are about the first case that failed, or else the first case."""

    agrees: bool | None  # None if it cannot be told; the last of the `notes` says why
    puzzle: Name
    size: Size  # of the first case
    cases: int
    failed: int
    parts: list[int]  # that were checked
    passed: list[int]  # cases, for each of the parts
    passed_file: list[bool] | None  # whether each of the parts is right on the user's own file
    mistakes: list[str]
    advice: list[Advice]
    notes: list[str]
    smallest: str | None  # a simpler input on which it is wrong too
    part1: NotRequired[int | None]  # the answers for the user's own file, if they were asked for
    part2: NotRequired[int | None]
    input: str | None  # None if no case failed
    case: int  # counted from 1
    seed: int | None  # with which `generate` makes that input
    problem: Problem | None
    step: NotRequired[int]  # or round: the first whose printed state is wrong
    round: NotRequired[int]
    expected: list[int | None] | None  # None for the user's own file, unless it was asked for
    found: list[int | None]
    lines: list[str]
    status: int | None
    seconds: float
    stderr: str


def check(
    puzzle: str | os.PathLike[str],
    command: Sequence[str | os.PathLike[str]],
    part: int | None = None,
    *,
    cases: int | None = None,
    seed: int = 0,
    edge: bool = False,
    name: str | None = None,
    hint: bool = False,
    reveal: bool = False,
    timeout: float | None = TIMEOUT,
) -> Checked:
    """Run a command on the user's file and on cases like it. `puzzle` is that file's path, or a puzzle's name."""
    plan = Plan(part, cases, seed, edge, timeout)
    return check_record(run_exam(puzzle, command, plan, name, lambda *_: None), hint, reveal)


def run_exam(
    subject: str | os.PathLike[str],
    command: Sequence[str | os.PathLike[str]],
    plan: Plan,
    name: str | None,
    waiting: Waiting,
) -> Verdict:
    """Give each of the exam's inputs to the command. `waiting` is called now and then while it runs."""
    from .running.program import Program  # the other commands do without its many imports

    if isinstance(command, str) or not command:
        raise InputError("the command must be a list of a program and its arguments, after -- on the command line.")
    cases = None if plan.cases is None else whole(plan.cases, "cases", 1, MOST_CASES)
    plan = plan._replace(cases=cases, timeout=Clock(plan.timeout).seconds)
    file = None if subject in MAKERS else Path(subject)
    if file and not os.path.isfile(file):
        raise InputError(f"{quote(str(file))} is not a file. Give your input, or the word octopus or monkeys.")

    exam = examine(read_file(file) if file else str(subject), plan, Clock(None), lambda *way: program.find_way(*way))
    try:
        request = next(exam)
    except InputError as error:
        raise InputError(f"{printable(str(file))}: {error}" if file else str(error)) from None
    with ExitStack() as stack:
        try:
            try:
                program = stack.enter_context(Program([str(word) for word in command], request.content, file, name))
                while True:
                    request = exam.send(program.run(request.content, request.seconds, partial(waiting, request)))
            except CannotRunError as error:
                exam.throw(error)
                raise
        except StopIteration as done:
            verdict: Verdict = done.value
    verdict.notes[:0] = [] if verdict.obstacle else program.notes
    return verdict


def check_record(verdict: Verdict, hint: bool, reveal: bool) -> Checked:
    trial, first, parts = verdict.trial, verdict.trials[0], list(verdict.standings)
    notes = [*verdict.notes, *remarks(verdict)]
    found = [number_for(trial, part) for part in parts]
    while found and found[-1] is None:
        found.pop()
    failures = [each for each in verdict.trials if not each.is_right] if verdict.status == 1 else []
    record: Checked = {
        "agrees": (True, False, None)[verdict.status],
        "puzzle": first.case.puzzle.name,
        "size": first.case.puzzle.size,
        "cases": 0 if verdict.obstacle else len(verdict.trials),
        "failed": max(len(failures), verdict.status == 1),
        "parts": parts,
        "passed": [verdict.passed(part) for part in parts],
        "passed_file": [first.passes(part) for part in parts] if verdict.has_file else None,
        "mistakes": [cause.id for cause in verdict.causes],
        "advice": [cause.advice(hint) for cause in verdict.causes + verdict.usual],
        "notes": [*notes, in_one_line(verdict, Voice("FILE", hint))] if verdict.status == 2 else notes,
        "smallest": text_of(verdict.smallest.trial) if verdict.smallest else None,
        "input": text_of(trial) if verdict.status == 1 else None,
        "case": verdict.shown + 1,
        "seed": trial.case.seed,
        "problem": problem_of(verdict),
        "expected": None if verdict.is_about_file and not reveal else [trial.case.answers[part] for part in parts],
        "found": found,
        "lines": lines_read(trial),
        "status": trial.output.status,
        "seconds": round(trial.output.seconds, 3),
        "stderr": error_text(trial.output),
    }
    if fault := verdict.states.fault:
        record[trial.case.puzzle.unit] = fault.time
    if reveal and verdict.has_file and 1 in first.case.answers:
        record["part1"] = first.case.answers[1]
    if reveal and verdict.has_file and 2 in first.case.answers:
        record["part2"] = first.case.answers[2]
    return record


def number_for(trial: Trial, part: int) -> int | None:
    answer = trial.answers[part]
    value = None if answer.standing == "not found" else answer.mentions[-1].value
    return value if isinstance(value, int) and abs(value) < LONG else None


def problem_of(verdict: Verdict) -> Problem | None:
    output = verdict.trial.output
    if verdict.status != 1:
        return None
    if output.status != 0:
        return "hang" if output.status is None else "crash"
    return "wrong" if verdict.trial.mentions or verdict.states.fault else "no number"


def text_of(trial: Trial) -> str:
    return trial.content.decode() if trial.content and trial.content.isascii() else f"{trial.case.puzzle}\n"
