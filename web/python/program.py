"""A pasted program: its language, how it takes its input, and what the page lacks to run it.

The page does the running. It is given a `Job`, and sends back a `Run`.
"""

import ast
import base64
import re
import shlex
import warnings
from collections.abc import Generator
from typing import Literal, NamedTuple, NotRequired, TypedDict

from day11.core.errors import InputError
from day11.core.text import quote
from day11.debug.exam import Request
from day11.debug.output import CUT, CannotRunError, Output

KEPT_CHARACTERS = 2 * 10**6  # of each of the start and the end of a flood
STANDARD_INPUT = "standard input"
# Such as test.txt, day11_sample, 11.ex and examples/11.txt. Both Python and JavaScript read this pattern.
EXAMPLE_NAMES = r"(example|sample|test|demo|small|(^|[^a-z])ex(?![a-z]))[^/\\]*$|(example|sample)s?[/\\][^/\\]*$"
LACKS = {
    "package": "Your program needs {name}, which this page does not have. If it is your own code, paste that in too.",
    "file": "Your program needs another file of yours. This page runs only one, so paste all the code together.",
    "feature": "Your program uses {name}, which this page cannot give it.",
    "room": "Your program needs more than this browser allows. Its calls may be nested too deeply.",
}


class Fault(TypedDict):
    line: int
    message: str


class Translation(TypedDict):
    """What workers/translate.js made of the source."""

    code: NotRequired[str]
    fault: NotRequired[Fault]


class Lack(TypedDict):
    kind: str
    name: str


class Job(NamedTuple):
    language: Literal["python", "javascript"]
    source: str
    code: str
    arguments: list[str]
    content: str  # in base64, as is the example
    example: str
    example_names: str  # a file whose name has this pattern holds the example; empty if none does
    seconds: float | None
    doing: str
    kept: int = KEPT_CHARACTERS
    cut: str = CUT


class Run(NamedTuple):
    output: Output
    opened: dict[str, bool]  # each file that it read, and whether that held the example
    lacks: Lack | None = None

    @property
    def read_the_case(self) -> bool:
        return not all(self.opened.values())


class Way(NamedTuple):
    """How the program is given its case."""

    arguments: list[str]
    example_names: str = EXAMPLE_NAMES


def python_fault(source: str) -> Fault | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        return Fault(line=error.lineno or 1, message=error.msg)
    except (ValueError, RecursionError, MemoryError) as error:
        return Fault(line=1, message=str(error))
    return None


def unreadable(source: str, python: Fault, javascript: Fault) -> CannotRunError:
    """The language in which it could be read further comes first."""
    lines, shown = dict(enumerate(source.split("\n"), 1)), []
    faults = {"Python 3": python, "JavaScript": javascript}
    for language, fault in sorted(faults.items(), key=lambda named: -named[1]["line"]):
        shown.append(f"As {language}, line {fault['line']}: {fault['message']}")
        shown.append(f"    {lines.get(fault['line'], '').strip()}")
    reason = "This page runs only Python 3 and JavaScript. If your program is one of those, fix the line shown below."
    return CannotRunError(reason, Output("", "\n".join(shown), status=1))


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def words_of(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError:
        raise InputError("a quotation mark in the arguments is not closed. Close it, or take it out.") from None


class Program:
    def __init__(self, source: str, javascript: Translation, arguments: str, example: str) -> None:
        self.source, self.javascript, self.example = source, javascript, example
        self.python_fault = python_fault(source)
        self.way = Way(words_of(arguments))
        self.is_way_known = False

    def job(self, request: Request, way: Way) -> Job:
        # A short program, such as console.log(1656), can be valid in both languages.
        is_javascript = self.python_fault or re.search(r"\b(console\.|process\.|require\()", self.source)
        code = self.javascript.get("code") if is_javascript else None
        if self.python_fault and code is None:
            raise unreadable(self.source, self.python_fault, self.javascript["fault"])
        return Job(
            language="python" if code is None else "javascript",
            source=self.source,
            code=self.source if code is None else code,
            arguments=way.arguments,
            content=base64.b64encode(request.content).decode(),
            example=base64.b64encode(self.example.encode()).decode(),
            example_names=way.example_names,
            seconds=request.seconds,
            doing=as_sentence(request.doing),
        )

    def run(self, request: Request) -> Generator[Job, Run, Output]:
        run = yield self.job(request, self.way)
        if not self.is_way_known:
            run = yield from self.find_way(request, run)
            self.is_way_known = True
        self.excuse(run)
        return run.output

    def find_way(self, request: Request, run: Run) -> Generator[Job, Run, Run]:
        if not run.opened and run.output.status is not None and self.takes_arguments and not run.lacks:
            way = self.way._replace(arguments=[*self.way.arguments, "input.txt"])
            with_name = yield self.job(request, way)
            if with_name.opened:
                self.way, run = way, with_name
        if run.opened and not run.read_the_case:  # so test.txt is not read beside the input, but in its place
            self.way = self.way._replace(example_names="")
            run = yield self.job(request, self.way)
        return run

    @property
    def takes_arguments(self) -> bool:
        return bool(re.search(r"argv|argparse|optparse|Deno\.args", self.source))

    def excuse(self, run: Run) -> None:
        """Raise CannotRunError if the run may have failed only because it was on this page."""
        output = run.output
        failed = output.status not in (0, None)
        if run.lacks and (failed or not output.printed.strip()):
            name = quote(run.lacks["name"]) if run.lacks["kind"] == "package" else run.lacks["name"]
            raise CannotRunError(LACKS.get(run.lacks["kind"], LACKS["room"]).format(name=name), output)
        if failed and not run.opened and self.takes_arguments:
            reason = "Your program stopped before it read any input. If it needs arguments, type them under Options."
            raise CannotRunError(reason, output)
        if output.status == 0 and not (run.opened or output.printed or output.errors):
            reason = (
                "Your program read nothing and printed nothing. If it only defines functions, add a line to call them."
            )
            raise CannotRunError(reason, output)
        held = [is_example for name, is_example in run.opened.items() if name != STANDARD_INPUT]
        if failed and len(held) > len(set(held)):  # two files had the same content
            reason = f"Your program reads {len(held)} files, but this page has only your input and the example to give."
            raise CannotRunError(reason, output)
