"""`day11 show`."""

import os
from argparse import Namespace

from ..core.clock import Clock
from ..core.errors import InputError
from ..core.puzzle import Puzzle
from ..show import save
from ..show.request import Request
from ..solve import as_puzzle
from . import console


def main(options: Namespace) -> int:
    console.exit_on_signals()
    puzzle, clock = console.load_timed(options)
    return watch(puzzle, clock, options) if options.output is None else write(puzzle, clock, options)


def watch(puzzle: Puzzle, clock: Clock, options: Namespace) -> int:
    from ..show.terminal import present

    request = Request(
        console.horizon(puzzle, options),
        clock,
        fps=options.fps,
        width=options.width,
        theme=options.theme,
        answers=options.answers,
        title=console.title(options.file, puzzle.title, puzzle.summary),
    )
    present(as_puzzle(puzzle), request.checked(), ready=console.PROGRESS.hide)
    return 0


def write(puzzle: Puzzle, clock: Clock, options: Namespace) -> int:
    source = os.fstat(0) if options.file == "-" else os.stat(options.file)
    if os.path.exists(options.output) and os.path.samestat(source, os.stat(options.output)):
        raise InputError("the output would overwrite the input. Give another name after -o")
    try:
        notes = save(
            puzzle,
            options.output,
            part=options.part,
            steps=options.steps,
            rounds=options.rounds,
            relief=options.relief,
            fps=options.fps,
            width=options.width,
            theme=options.theme,
            answers=options.answers,
            title="" if options.file == "-" else console.shown(os.path.basename(options.file)),
            timeout=clock,
        )
    except OSError as error:
        return console.complain(InputError(f"cannot write: {error.strerror}"), options.output)
    console.say(f"Wrote {console.shown(options.output)}", *notes)
    return 0
