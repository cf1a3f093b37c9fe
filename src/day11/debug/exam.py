"""Which inputs to try a program on, and when to stop. It hands out one at a time, and is sent the program's output.

It knows nothing of processes, so the command and the page share it.
"""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import chain, count
from math import inf
from typing import NamedTuple, TypeVar

from ..core.clock import TIMEOUT, Clock
from ..core.errors import InputError
from ..core.horizon import Horizon, parts_of
from ..core.puzzle import Puzzle
from ..core.text import plural
from ..solve import parse
from .cases import Case, generated, solved
from .generate import seeded
from .judge import judge_program, states_of
from .layouts import USUAL_EDITS, Edit, Layout, as_downloaded, layout_of
from .output import NONSENSE, CannotRunError, Output
from .verdict import Smallest, Trial, Verdict

FILE_BYTES = 2 * 10**6
USUAL_CASES, USUAL_SECONDS = 20, 20  # a slow program gets no more of the usual cases after that long
LEAST_WAIT, TIMES_AS_LONG = 10, 20  # for a case, once another has shown the program's pace
CLEAR_HANG = 3  # times as long as another case took; less may be mere slowness
GLANCE_SECONDS, GLANCES = 2, 4  # for part 1 of a program that never ends
CONFIRMATIONS = 5  # a program that crashes at random hardly ever fails and passes in turn so often
QUICK_SECONDS, LIKELIEST_EDITS = 3, 2  # a slower crash, or a wrong answer, is tried with only so many edits
SHRINKING_RUNS, SHRINKING_SECONDS = 40, 10


class Plan(NamedTuple):
    part: int | None = None
    cases: int | None = None
    seed: int = 0
    edge: bool = False
    timeout: float | None = TIMEOUT
    on_page: bool = False  # where messages cannot speak of the command's options


class Request(NamedTuple):
    content: bytes  # to give the program as its input
    seconds: float | None
    doing: str
    case: Case
    parts: list[int]


T = TypeVar("T")
Asking = Generator[Request, Output, T]
FindWay = Callable[[bytes, Callable[[Output], bool], float | None], bool]


def examine(subject: bytes | str, plan: Plan, clock: Clock, find_way: FindWay | None = None) -> Asking[Verdict]:
    """`subject` is the content of the user's file, or a puzzle's name.

    If the program seems not to read the cases, `find_way` may look for another way to give them to it.
    """
    exam = Exam(subject, plan, clock)
    try:
        yield from exam.sit(find_way)
        yield from exam.repeat_crash()
        verdict = judge_program(exam.verdict, plan.part, clock)
    except CannotRunError as error:
        return exam.stopped(error)
    if verdict.status == 1 and not verdict.is_explained and not verdict.ignores_input:
        with suppress(CannotRunError):
            verdict.smallest = yield from exam.shrink()
    return verdict


class Exam:
    def __init__(self, subject: bytes | str, plan: Plan, clock: Clock) -> None:
        self.plan, self.clock, self.parts = plan, clock, parts_of(plan.part)
        self.layout: Layout = as_downloaded
        own = self.read(subject) if isinstance(subject, bytes) else None
        others = generated(own.puzzle.name if own else str(subject), seeded(plan.seed), plan.edge, own, clock)
        self.cases: Iterator[Case] = chain([own] if own else [], others)
        self.first, self.second = next(self.cases), next(self.cases)
        self.verdict = Verdict("runs", [], has_file=own is not None)
        self.pace: float | None = None  # the seconds of the last run that ended

    def read(self, content: bytes) -> Case:
        if len(content) > FILE_BYTES:
            raise InputError(f"this input is too large for check. The limit is {FILE_BYTES // 10**6} MB.")
        puzzle = parse(content)
        self.layout = layout_of(content, puzzle)
        case = solved(puzzle, self.parts, Clock(self.plan.timeout, self.clock.watcher))
        if None in case.answers.values():
            raise InputError(
                "this grid never synchronises, so it has no part 2. Check that you copied all of it."
                f" If you did, {'choose part 1' if self.plan.on_page else 'add --part 1'}."
            )
        return case

    def run(self, case: Case, seconds: float | None, doing: str, content: bytes | None = None) -> Asking[Trial]:
        content = content or self.layout(case.puzzle)
        output = yield Request(content, seconds, doing, case, self.parts)
        if output.status is not None:
            self.pace = output.seconds
        return Trial.of(case, output, self.parts)._replace(content=content)

    def wait(self, least: float, times_as_long: float) -> float:
        return min(self.plan.timeout or inf, max(least, times_as_long * (self.pace or 0)))

    @property
    def for_a_case(self) -> float | None:
        if self.pace is None:
            return self.for_a_glance
        return self.wait(LEAST_WAIT, TIMES_AS_LONG) if self.plan.timeout else None

    @property
    def for_a_glance(self) -> float:
        return self.wait(GLANCE_SECONDS, CLEAR_HANG)

    def sit(self, find_way: FindWay | None) -> Asking[None]:
        """It starts again if it finds a better way to give the program its input."""
        first = yield from self.run(self.first, self.plan.timeout, "running your program on input 1")
        self.verdict.trials, has_hung = [first], first.output.status is None
        if has_hung and not has_wrong_number(first):
            return
        second = yield from self.run(self.second, self.for_a_case, "running your program on input 2")
        is_deaf = yield from self.ignores_input(first, second)

        def has_changed(output: Output) -> bool:
            return not is_alike(first, Trial.of(self.second, output, self.parts))

        if is_deaf and find_way and not has_hung and find_way(second.content, has_changed, self.for_a_case):
            yield from self.sit(None)
        elif is_deaf and (first.output.status == 0 or first.mentions):  # an early crash says nothing of its input
            self.verdict.ignores_input = True
        elif has_hung:
            yield from self.glance_at_more(second)
        elif (yield from self.needs_an_edit(first)):
            yield from self.sit(None)
        elif not is_deaf:
            yield from self.run_the_rest(second)

    def ignores_input(self, first: Trial, second: Trial) -> Asking[bool]:
        """A wrong program may give two cases one answer, but it would notice nonsense."""
        if not is_alike(first, second):
            return False
        probe = yield from self.run(self.first, self.for_a_glance, "seeing whether it reads its input", NONSENSE)
        return is_alike(first, probe)

    def run_the_rest(self, second: Trial) -> Asking[None]:
        verdict, wanted = self.verdict, self.plan.cases or USUAL_CASES
        if self.plan.cases is None and states_of(verdict, 0, Horizon(self.plan.part), self.clock).fault:
            wanted = 2  # a wrong state says more than any number of answers, and much printing is slow
        trials, trial = verdict.trials, second
        while len(trials) < wanted:
            before = trials[-1].output.seconds
            if (
                trial.output.status is None
                and not trial.output.out_of_memory
                and trial.output.seconds < CLEAR_HANG * before
            ):
                limit = "the time limit" if self.plan.on_page else "--timeout"
                raise CannotRunError(f"One input took {before:.1f} s, and the next ran out of time. Raise {limit}.")
            trials.append(trial)
            if trial.output.status is None or len(trials) == wanted:  # after a hang, the rest would take as long each
                break
            if self.plan.cases is None and sum(each.output.seconds for each in trials) > USUAL_SECONDS:
                more = "" if self.plan.on_page else " For more, add --cases."
                verdict.notes.append(f"Your program is slow, so only {plural(len(trials), 'input')} were tried.{more}")
                break
            doing = f"running your program on input {len(trials) + 1:,} of {wanted:,}"
            trial = yield from self.run(next(self.cases), self.for_a_case, doing)

    def glance_at_more(self, second: Trial) -> Asking[None]:
        """It never ends, but what it prints first is wrong. A few short runs can show why."""
        trials, trial = self.verdict.trials, second
        while trial.mentions and len(trials) < min(GLANCES, self.plan.cases or GLANCES):
            trials.append(trial)
            if len(trials) < GLANCES:
                trial = yield from self.run(next(self.cases), self.for_a_glance, "trying part 1 on other inputs")

    def needs_an_edit(self, first: Trial) -> Asking[bool]:
        """People edit their input to suit their program. Their own file is judged as it is, but this may say why."""
        if any(map(first.passes, self.parts)) and first.output.status == 0:
            return False
        if self.layout is not as_downloaded and not self.verdict.has_file:
            return False
        edits = {edit.layout(self.first.puzzle): edit for edit in reversed(USUAL_EDITS)}
        edits.pop(first.content, None)
        likeliest = sorted(edits.values(), key=USUAL_EDITS.index)
        is_cheap = first.output.status and first.output.seconds < QUICK_SECONDS
        for edit in likeliest if is_cheap else likeliest[:LIKELIEST_EDITS]:
            if (yield from self.helps(edit, first)):
                if self.verdict.has_file:
                    self.verdict.edit = edit
                    return False
                self.verdict.notes.append(f"Your program needs an input with {edit.has}, so it got them that way.")
                self.layout = edit.layout
                return True
        return False

    def helps(self, edit: Edit, first: Trial) -> Asking[bool]:
        doing = "trying your input saved in another way"
        for _ in range(CONFIRMATIONS):
            edited = yield from self.run(self.first, self.for_a_glance, doing, edit.layout(self.first.puzzle))
            if progress(edited) <= progress(first):
                return False
            if progress((yield from self.run(self.first, self.for_a_glance, doing))) != progress(first):
                return False
        return True

    def repeat_crash(self) -> Asking[None]:
        """No cause is named for a crash that does not come again."""
        crashed = next((trial for trial in self.verdict.trials if trial.output.status), None)
        if crashed and not self.verdict.edit:
            again = yield from self.run(crashed.case, self.for_a_case, "running the same input again")
            self.verdict.is_erratic = again.output.status == 0

    def shrink(self) -> Asking[Smallest | None]:
        verdict = self.verdict
        failed = verdict.trial
        parts = verdict.parts("wrong") or (verdict.parts("not found") if failed.output.status == 0 else [])
        if not parts or verdict.edit or not failure(failed, parts[0]):
            return None
        part, spent = parts[0], 0.0
        failures: dict[Puzzle, Trial] = {}
        shrinking, fails = failed.case.kit.shrink(seeded(self.plan.seed)), None
        for runs in count():
            try:
                puzzle = shrinking.send(fails)
            except StopIteration as done:
                return Smallest(failures[done.value], part) if done.value in failures else None
            case = solved(puzzle, (1, 2), self.clock)
            if runs >= SHRINKING_RUNS or spent > SHRINKING_SECONDS:
                return None if not failures else Smallest(list(failures.values())[-1], part)
            if None in case.answers.values():
                fails = False
                continue
            trial = yield from self.run(case, self.for_a_glance, "looking for a simpler input that fails")
            spent += trial.output.seconds
            if fails := failure(trial, part):
                failures[puzzle] = trial
        return None

    def stopped(self, error: CannotRunError) -> Verdict:
        """Nothing is held against the program, whatever it printed."""
        trial = Trial(self.first, error.output or Output(""), "", [], {})
        return Verdict("runs", [trial], self.verdict.has_file, status=2, obstacle=error.reason)


def has_wrong_number(trial: Trial) -> bool:
    """Whether it printed something that may be a wrong part 1, before it had to be ended."""
    return 1 in trial.answers and not trial.passes(1) and bool(trial.answers[1].mentions)


def failure(trial: Trial, part: int) -> bool | None:
    """None if it gives no number for that part, or more than its answers could be."""
    answer = trial.answers[part]
    if answer.standing == "not found":
        return True if answer.is_singled_out and trial.output.status == 0 else None
    return answer.standing == "wrong"


def is_alike(first: Trial, other: Trial) -> bool:
    """Whether two runs do the same, as far as that could depend on the input. Their timings may differ."""
    if first.output.status != other.output.status or error_words(first) != error_words(other):
        return False
    right = {first.case.answers[part] for part in first.answers if first.passes(part)}
    values = [[mention.word for mention in trial.mentions] for trial in (first, other)]
    return values[0] == values[1] or bool(right and right <= {mention.value for mention in other.mentions})


def error_words(trial: Trial) -> str:
    return re.sub(r"0x\w+|[\W\d]", "", trial.output.errors) if trial.output.status else ""


def progress(trial: Trial) -> tuple[bool, int]:
    return trial.output.status == 0, sum(map(trial.passes, trial.answers))
