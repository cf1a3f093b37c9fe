"""`day11 check`: of a command after `--`, or of an output that is piped in."""

import sys
from argparse import Namespace
from collections.abc import Callable

from ..core.errors import InputError
from ..core.text import decode, printable
from ..debug.check import check_record, run_exam
from ..debug.exam import Plan, Request
from ..debug.generate import MAKERS
from ..debug.judge import judge_output
from ..debug.output import Output
from ..debug.verdict import Verdict
from ..debug.words import while_waiting
from ..solve import parse
from . import console
from .verdicts import tell, wrapped

INPUT_FIRST = "The puzzle input must come first, as in: day11 check input.txt -- python main.py"


def main(options: Namespace) -> int:
    console.exit_on_signals()
    if options.program is None:
        verdict = piped(options)
    else:
        plan = Plan(options.part, options.cases, options.seed or 0, options.edge, options.timeout)
        verdict = run_exam(options.subject, options.program, plan, options.name, Commentary(options.hint))
    return tell(verdict, options.subject, lambda: check_record(verdict, options.hint, options.reveal), options)


def piped(options: Namespace) -> Verdict:
    if options.subject in (*MAKERS, "-"):
        raise InputError("give the input file that your program read, as in: python main.py | day11 check input.txt")
    try:
        puzzle = parse(console.read(options.subject))
    except InputError as error:
        raise InputError(f"{console.shown(options.subject)}: {error} {INPUT_FIRST}") from None
    if not (printed := console.read("-")):
        raise InputError(
            "nothing came from your program. Put -- before the command that runs it, "
            "as in: day11 check input.txt -- python main.py"
        )
    return judge_output(puzzle, decode(printed), options.part, console.clock(options.timeout))


class Commentary:
    """On a terminal: which input is being run, and once, what is known of a run that takes long."""

    def __init__(self, hint: bool) -> None:
        self.hint, self.has_spoken = hint, False

    def __call__(self, request: Request, so_far: Callable[[], Output]) -> None:
        if not sys.stderr.isatty():
            return
        if not self.has_spoken and (known := while_waiting(request, so_far(), self.hint)):
            self.has_spoken = True
            console.PROGRESS.hide()
            print(*map(printable, wrapped(f"{known} Still waiting; Ctrl-C stops.")), "", sep="\n", file=sys.stderr)
        console.PROGRESS(request.doing)
