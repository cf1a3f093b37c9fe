"""`day11 why`."""

from argparse import Namespace

from ..debug.judge import judge_number
from ..debug.why import why_record
from . import console
from .verdicts import tell


def main(options: Namespace) -> int:
    puzzle, clock = console.load_timed(options)
    verdict = judge_number(puzzle, options.answer, options.part, options.on_example, clock, in_full=options.reveal)
    return tell(verdict, options.file, lambda: why_record(verdict, options.hint, options.reveal), options)
