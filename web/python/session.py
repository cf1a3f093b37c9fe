"""What the page can ask of day11. Each action takes JSON, and gives JSON that is ready to paint."""

import base64
import json
import math
from collections.abc import Callable, Generator
from typing import Any, TypeAlias

from day11.core.clock import Clock
from day11.core.errors import InputError, LimitError
from day11.core.horizon import parts_of
from day11.core.puzzle import Puzzle
from day11.core.text import decode
from day11.debug.cases import solved
from day11.debug.exam import Plan, Request, examine
from day11.debug.generate import example_of
from day11.debug.judge import judge_number, judge_output, mention_of
from day11.debug.output import CannotRunError, Output
from day11.debug.report import Listing, NextStep, Paragraph, Piece, Report
from day11.debug.verdict import Verdict
from day11.debug.words import Voice, report_of, while_waiting
from day11.solve import parse

from .program import Job, Program, Run, as_sentence

Given: TypeAlias = dict[str, Any]
Reply: TypeAlias = dict[str, object]

SECONDS = 15  # for day11's own work on one request
MOST_BYTES = 100_000
LARGEST = 2500  # rows times columns, or monkeys times items
USE_THE_COMMAND = "The day11 command is much faster, and can do it on your computer."
MAY_BE_ENDLESS = "A run should take a second or two. Look for a loop that never ends, then check it again."
LAST_LINES = 8


class TooLargeError(Exception):
    pass


def content_of(given: Given) -> bytes:
    """A file's own bytes if it has not been edited, so that a program meets the line ends that it meets at home."""
    return base64.b64decode(given["file"]) if given["file"] else str(given["input"]).encode(errors="replace")


def puzzle_of(given: Given) -> Puzzle:
    content = content_of(given)
    if not content.strip():
        raise InputError("there is no input yet. Paste your puzzle input, or take one of the examples.")
    if len(content) > MOST_BYTES:
        raise TooLargeError("This input is too large for this page. A real input has fewer than 100 lines.")
    puzzle = parse(content)
    if math.prod(puzzle.size) > LARGEST:
        raise TooLargeError(f"This input has {puzzle.summary}, which is too much for this page.")
    return puzzle


def example_text(name: str) -> str:
    return f"{example_of(name)}\n"


def example_answer(text: str, puzzle: Puzzle, clock: Clock) -> int | None:
    if not text.strip():
        return None
    number = mention_of(text, solved(example_of(puzzle.name), (1, 2), clock)).value
    if not isinstance(number, int):
        raise InputError("the answer for the example must be a whole number, such as 1656.")
    return number


def run_of(given: Given) -> Run:
    return Run(Output(**given["output"]), given["opened"], given["lacks"])


def in_json(report: Report) -> Reply:
    pieces = [{"kind": type(piece).__name__, **piece._asdict()} for piece in report.pieces]
    return {"report": {**report._asdict(), "pieces": pieces}}


def refusal(headline: str) -> Reply:
    step = NextStep(
        "fix",
        USE_THE_COMMAND,
        ["day11 input.txt", "day11 why input.txt NUMBER", "day11 check input.txt -- YOUR COMMAND"],
    )
    return {"problem": f"{headline} {USE_THE_COMMAND}", **in_json(Report(2, headline, [step]))}


class Session:
    def __init__(self) -> None:
        self.verdict: Verdict | None = None  # the latest, kept so that it can be told in another voice
        self.exam: Generator[Job, Run, Verdict] | None = None
        self.request: Request | None = None
        self.actions: dict[str, Callable[[Given], Reply]] = {
            "example": lambda given: {"text": example_text(given["name"])},
            "decode": lambda given: {"text": decode(base64.b64decode(given["file"]))},
            "recognise": self.recognise,
            "answers": self.answers,
            "watch": self.watch,
            "number": self.number,
            "output": self.output,
            "check": self.check,
            "ran": self.ran,
            "waiting": self.waiting,
            "stopped": self.stopped,
            "retell": self.retell,
        }

    def answer(self, path: str) -> None:
        """Replace the message in this file with its reply."""
        with open(path, encoding="utf-8", errors="replace") as file:
            message = json.load(file)
        with open(path, "w", encoding="utf-8") as file:
            file.write(json.dumps(self.handle(message["action"], message["given"])))

    def handle(self, action: str, given: Given) -> Reply:
        try:
            return self.actions[action](given)
        except InputError as error:
            return {"problem": as_sentence(str(error))}
        except TooLargeError as error:
            return refusal(str(error))
        except (LimitError, MemoryError, ImportError):  # only a compiled engine can be missing
            return refusal("This is more work than this page can do.")

    def recognise(self, given: Given) -> Reply:
        puzzle = puzzle_of(given)
        return {"text": f"{puzzle.title}, {puzzle.summary}", "example": example_text(puzzle.name)}

    def answers(self, given: Given) -> Reply:
        lines = [
            f"Part {answer.part}: {'the octopuses never all flash at once' if answer.value is None else answer.value}"
            for answer in puzzle_of(given).answers((1, 2), Clock(SECONDS))
        ]
        return in_json(Report(0, "These are the right answers for your input.", [Listing("", lines)]))

    def watch(self, given: Given) -> Reply:
        from day11.show.page import html_of

        return {"html": html_of(puzzle_of(given), given["part"], answers=given["reveal"], timeout=SECONDS)}

    def number(self, given: Given) -> Reply:
        puzzle, clock = puzzle_of(given), Clock(SECONDS)
        on_example = example_answer(given["on_example"], puzzle, clock)
        self.verdict = judge_number(puzzle, given["answer"], given["part"], on_example, clock)
        return self.retell(given)

    def output(self, given: Given) -> Reply:
        self.verdict = judge_output(puzzle_of(given), decode(given["printed"]), given["part"], Clock(SECONDS))
        return self.retell(given)

    def retell(self, given: Given) -> Reply:
        assert self.verdict is not None
        return {**in_json(report_of(self.verdict, Voice(None, given["hint"], given["reveal"]))), "is_verdict": True}

    def check(self, given: Given) -> Reply:
        puzzle = puzzle_of(given)
        solved(puzzle, parts_of(given["part"]), Clock(SECONDS))  # the exam would wait as long as for a run
        program = Program(given["source"], given["javascript"], given["arguments"], example_text(puzzle.name))
        plan = Plan(part=given["part"], edge=given["edge"], timeout=given["seconds"], on_page=True)
        examining = self.examine if given["file"] else self.examine_pasted
        self.exam = examining(content_of(given), plan, program)
        return self.carry_on(None, given)

    def ran(self, given: Given) -> Reply:
        return self.carry_on(run_of(given), given)

    def carry_on(self, run: Run | None, given: Given) -> Reply:
        assert self.exam
        try:
            return {"job": (self.exam.send(run) if run else next(self.exam))._asdict()}
        except StopIteration as end:
            self.verdict = end.value
        return self.retell(given)

    def examine_pasted(self, content: bytes, plan: Plan, program: Program) -> Generator[Job, Run, Verdict]:
        """A text box drops Windows line ends, so a program that needs them is not to blame."""
        verdict = yield from self.examine(content, plan, program)
        if (edit := verdict.edit) and b"\r\n" in (edited := edit.layout(parse(content))):
            verdict = yield from self.examine(edited, plan, program)
            verdict.notes.append(
                f"Your program needs an input with {edit.has}. Pasting loses that, so it was put back."
            )
        return verdict

    def examine(self, content: bytes, plan: Plan, program: Program) -> Generator[Job, Run, Verdict]:
        clock = Clock(SECONDS)
        exam = examine(content, plan, clock)
        try:
            self.request = next(exam)
            while True:
                try:
                    with clock.paused():
                        output = yield from program.run(self.request)
                except CannotRunError as error:
                    self.request = exam.throw(error)
                else:
                    self.request = exam.send(output)
        except StopIteration as end:
            verdict: Verdict = end.value
            return verdict

    def waiting(self, given: Given) -> Reply:
        assert self.request
        run = run_of(given)
        is_on_example = run.opened and not run.read_the_case
        return {"text": None if is_on_example else while_waiting(self.request, run.output, given["hint"])}

    def stopped(self, given: Given) -> Reply:
        pieces: list[Piece] = [Paragraph(given["advice"])] if given["advice"] else []
        if lines := given["printed"].splitlines()[-LAST_LINES:]:
            pieces.append(Listing("Your program printed:", [line[:200] for line in lines]))
        if given["advice"]:  # so one run had taken several seconds
            pieces.append(NextStep("fix", MAY_BE_ENDLESS, []))
        return in_json(Report(2, "You stopped this before it had finished.", pieces))
