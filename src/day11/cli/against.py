"""`day11 trace --against`."""

from argparse import Namespace

from ..core.errors import InputError
from ..core.text import decode
from ..debug.against import against_record
from ..debug.judge import judge_printout
from . import console
from .verdicts import tell


def main(options: Namespace) -> int:
    if options.file == options.against == "-":
        raise InputError("the input and your output cannot both come from standard input. Save one to a file.")
    puzzle, clock = console.load_timed(options)
    horizon = console.horizon(puzzle, options)  # here, so that a bad option is not blamed on the printout
    try:
        verdict = judge_printout(puzzle, decode(console.read(options.against)), horizon, clock)
        return tell(verdict, options.file, lambda: against_record(verdict, options.hint), options)
    except InputError as error:
        return console.complain(error, options.against)
