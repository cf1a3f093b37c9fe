"""why, trace, check and generate."""

import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from itertools import zip_longest
from time import monotonic
from typing import Any

from .. import debug
from ..course import parts_of
from ..errors import InputError
from ..monkeys.troop import Troop
from ..solving import Puzzle
from ..text import plural, printable
from . import console
from .answers import never
from .console import say, say_json

Record = dict[str, Any]
WINDOW = 24  # rows and columns of a grid to show around a difference


def finish(record: Record, lines: Iterator[str], passed: bool, options: Namespace) -> int:
    say_json(record) if options.json else say(*lines)
    return 0 if passed else 1


def advice(mistakes: list[Record]) -> Iterator[str]:
    for mistake in mistakes:
        yield f"\n{mistake['id']} (part {mistake['part']})"
        departs = [
            f"On this input it first goes wrong in {unit} {mistake[unit]}."
            if mistake[unit]
            else f"On this input every {unit} is right; it goes wrong at the end."
            for unit in ("step", "round")
            if unit in mistake
        ]
        for text in (mistake["explanation"], *departs, f"Fix: {mistake['fix']}"):
            yield textwrap.fill(text, 80, initial_indent="  ", subsequent_indent="  ")


def why(options: Namespace) -> int:
    puzzle, clock = console.load(options.file), console.clock(options.timeout)
    verdict = debug.why(puzzle, options.answer, options.part, reveal=options.reveal, timeout=clock)
    return finish(verdict, verdict_lines(verdict, options), verdict["right"], options)


def verdict_lines(verdict: Record, options: Namespace) -> Iterator[str]:
    if verdict["right"]:
        yield f"{options.answer} is right for part {verdict['part']}."
    elif verdict["mistakes"]:
        these = "This mistake gives" if len(verdict["mistakes"]) == 1 else "Each of these mistakes gives"
        yield f"{options.answer} is wrong. {these} exactly that number:"
        yield from advice(verdict["mistakes"])
    else:
        yield f"{options.answer} is {verdict.get('hint', 'wrong')}, and no known mistake gives it."
        if not options.part:
            yield "Add --part to learn whether it is too high or too low."
        yield "Have your program print its state as it goes, save that as log.txt, and run:"
        yield f"  day11 trace {console.typed(options.file)} --against log.txt"
    for part in (1, 2):
        if f"part{part}" in verdict:
            yield f"Part {part}: {never(verdict[f'part{part}'])}"


def trace(options: Namespace) -> int:
    if options.file == options.against == "-":
        raise InputError("the input and the printout cannot both come from standard input")
    puzzle, clock = console.load(options.file), console.clock(options.timeout)
    course = console.course(options)
    course.given_length(puzzle)
    if options.against is not None:
        try:
            verdict = debug.against(puzzle, console.read(options.against), **course._asdict(), timeout=clock)
        except InputError as error:
            return console.complain(error, options.against)
        return finish(verdict, difference_lines(verdict, puzzle), verdict["agrees"], options)
    flushed = monotonic()
    for record in debug.trace(puzzle, **course._asdict(), throws=options.throws, timeout=clock):
        before = monotonic()
        say_json(record) if options.json else say(*state_lines(record, puzzle, course.given_relief()))
        if before > flushed + 0.1:
            sys.stdout.flush()
            flushed = before
        if (waited := monotonic() - before) > 1:  # someone is reading in a pager, which is not our time
            clock.excuse(waited)
    return 0


def state_lines(record: Record, puzzle: Puzzle, relief: int) -> Iterator[str]:
    time = record[puzzle.unit]
    if time > 1:
        yield ""
    if isinstance(puzzle, Troop) and "throws" in record:
        yield f"Round {time}:"
        calming = f"/ {relief}" if relief > 1 else "mod lcm"
        for monkey, old, new, calmed, divisible, target in map(dict.values, record["throws"]):
            test = f"{'' if divisible else 'not '}divisible by {puzzle.monkeys[monkey].divisor}"
            rule = puzzle.monkeys[monkey].operation
            yield f"  Monkey {monkey} inspects {old}: {rule} = {new}, {calming} = {calmed}, {test}, throws to {target}"
    yield f"After {puzzle.unit} {time}:"
    if "grid" in record:
        yield from record["grid"]
    else:
        yield from (f"Monkey {monkey}: {listed(hand)}".rstrip() for monkey, hand in enumerate(record["items"]))


def listed(values: Any) -> str:
    return ", ".join(map(str, values)) if isinstance(values, list) else str(values)


def difference_lines(verdict: Record, puzzle: Puzzle) -> Iterator[str]:
    unit, time = puzzle.unit, verdict[puzzle.unit]
    part = f" of part {verdict['part']}" if isinstance(puzzle, Troop) else ""
    if verdict["agrees"]:
        yield f"Your printout is right: {plural(verdict['states'], 'state')}, up to {unit} {time}{part}."
        return
    yield f"Your printout first goes wrong after {unit} {time}{part} (its line {verdict['line']})."
    if verdict["last_right"] < time - 1:
        yield f"It leaves out what follows {unit} {verdict['last_right']}, so the fault may lie earlier."
    yield from troop_difference(verdict) if isinstance(puzzle, Troop) else grid_difference(verdict)
    if verdict["mistakes"]:
        yield f"\nA program with {'this mistake' if len(verdict['mistakes']) == 1 else 'any of these'} prints the same:"
        yield from advice(verdict["mistakes"])
    elif isinstance(puzzle, Troop):
        yield f"\nNo known mistake prints this. --throws shows every inspection of round {time}."
    else:
        yield "\nNo known mistake prints this."


def grid_difference(verdict: Record) -> Iterator[str]:
    row, column = verdict["row"], verdict["column"]
    yield f"Row {row}, column {column} should be {verdict['expected']}; yours is {verdict['found']}.\n"
    top, left = (max(0, at - WINDOW + 4) for at in (row, column))
    if top or left:
        yield f"From row {top + 1}, column {left + 1}:"
    grids = [verdict["before"]["grid"], verdict["after"]["grid"], verdict["yours"]]
    grids = [
        [line[left : left + 2 * WINDOW if " " in line else left + WINDOW] for line in g[top : top + WINDOW]]
        for g in grids
    ]
    width = max(10, len(grids[0][0])) + 4
    yield f"{'Before':{width}}{'Should be':{width}}Yours"
    for at, (before, after, yours) in enumerate(zip_longest(*grids, fillvalue=""), top + 1):
        yield f"{before:{width}}{after:{width}}{yours}" + (f"  <- column {column}" if at == row else "")


def troop_difference(verdict: Record) -> Iterator[str]:
    monkey, key = verdict["monkey"], "items" if isinstance(verdict["expected"], list) else "inspections"
    verb = "hold" if key == "items" else "have an inspection count of"
    yield f"Monkey {monkey} should {verb} {listed(verdict['expected']) or 'nothing'}"
    yield f"{'but yours has':>{len(f'Monkey {monkey} should {verb}')}} {listed(verdict['found']) or 'nothing'}"
    if "reduced" in verdict:
        yield f"Modulo the lcm, yours are {listed(verdict['reduced'])}"
    yield f"\nBefore that round, the right {key} are:"
    yield from (f"  Monkey {at}: {listed(values)}".rstrip() for at, values in enumerate(verdict["before"][key]))


def check(options: Namespace) -> int:
    console.exit_on_signals()
    settings = {key: getattr(options, key) for key in ("cases", "edge", "name", "timeout")}
    watcher = console.clock(None).watcher
    report = debug.check(
        options.puzzle, options.program, options.part, seed=options.seed or 0, watcher=watcher, **settings
    )
    return finish(report, report_lines(report, options), report["agrees"], options)


def report_lines(report: Record, options: Namespace) -> Iterator[str]:
    if report["agrees"]:
        yield f"Your program is right on {'all ' if report['cases'] > 1 else ''}{plural(report['cases'], 'case')}."
        return
    yield f"Your program fails {report['failed']:,} of {plural(report['cases'], 'case')}. The first is:\n"
    yield report["input"]
    parts = parts_of(options.part)
    if report["problem"] == "hang":
        yield f"It hangs: it was still running after {options.timeout:g} s, so no more cases were tried."
    elif report["problem"] == "crash":
        yield f"It crashes, with exit status {report['status']}."
    elif report["problem"] == "no number":
        yield f"It prints {'only one line with a' if report['found'] else 'no'} number."
        yield "Print each answer at the end of its own line, or use --part if it solves one part."
    for part, expected, found in zip_longest(parts, report["expected"], report["found"], fillvalue="nothing"):
        yield f"Part {part}: expected {expected}, got {found}" + (" (right)" if expected == found else "")
    if report["problem"] != "wrong" and report["stderr"].strip():
        yield "\nIts messages end with:"
        yield from (f"  {printable(line)}" for line in report["stderr"].splitlines()[-8:])
        if not options.name and ("No such file" in report["stderr"] or "ENOENT" in report["stderr"]):
            yield "If it opens a fixed name, add --as input.txt (with that name)."
    if report["advice"]:
        yield f"\n{'This mistake fits' if len(report['advice']) == 1 else 'These mistakes fit'} its wrong answers:"
        yield from advice(report["advice"])
    elif report["problem"] == "wrong":
        yield "\nNo known mistake fits. Save that input, and compare your program's states with day11 trace --against."
        if not options.name:
            yield "If it opens a fixed name, it never saw that input: add --as input.txt (with that name)."


def generate(options: Namespace) -> int:
    settings = {key: getattr(options, key) for key in ("example", "size", "monkeys", "items")}
    say(str(debug.generate(options.puzzle, options.seed, **settings)))
    return 0
