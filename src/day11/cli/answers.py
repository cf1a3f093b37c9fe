"""solve, run and cycle."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from ..batches import BATCH, Solved, solve_together
from ..course import parts_of
from ..cycles import Cycle
from ..errors import InputError, LimitError
from ..monkeys.engine import business
from ..monkeys.rules import held
from ..octopus.grid import Grid
from ..solving import findings, parse
from ..text import plural
from . import console
from .console import say, say_json

PRINTED_CELLS = 10_000
HELD_BYTES = 32 << 20


def solve(options: Namespace) -> int:
    """Bad input outranks a timeout in the exit status."""
    statuses = {0}
    for batch in batches(options.files or ["-"]):
        sources = [source if isinstance(source, bytes) else b"" for _, source in batch]
        solved = solve_together(sources, console.clock(options.timeout))
        for index, (path, source) in enumerate(batch):
            try:
                if isinstance(source, InputError):
                    raise source
                solve_file(path, source, solved.get(index), options)
            except (InputError, LimitError, MemoryError) as error:
                statuses.add(console.complain(error, path))
    return 2 if 2 in statuses else max(statuses)


def batches(paths: list[str]) -> Iterator[list[tuple[str, bytes | InputError]]]:
    batch: list[tuple[str, bytes | InputError]] = []
    size = 0
    for path in paths:
        try:
            batch.append((path, source := console.read(path)))
            size += len(source)
        except InputError as error:
            batch.append((path, error))
        if len(batch) == BATCH or size > HELD_BYTES:
            yield batch
            batch, size = [], 0
    yield batch


def solve_file(path: str, source: bytes, solved: Solved | None, options: Namespace) -> None:
    parts = parts_of(options.part)
    found: Iterable[tuple[str, Any]]
    value: Any
    if solved and (solved[0].part2 is not None or parts == [1]):  # "never" still needs its cycle measured
        answers, kind, size = solved
        summary, found = kind._summary(*size), [(f"part{part}", answers[part - 1]) for part in parts]
    else:
        puzzle = parse(source)
        kind, summary, found = type(puzzle), puzzle.summary, findings(puzzle, parts, console.clock(options.timeout))
    record: dict[str, Any] = {"file": path, "puzzle": kind.name}
    if not options.json:
        say(console.title(path, kind.title, summary))
    try:
        for key, value in found:
            record[key] = value._asdict() if key == "cycle" else value
            if not options.json:
                say(f"Proof: {repeats(value)}" if key == "cycle" else f"Part {key[-1]}: {never(value)}")
                if not solved:
                    sys.stdout.flush()  # the next part may take long
    finally:
        if options.json:
            say_json(record)


def never(answer: int | None) -> str:
    return "never synchronises" if answer is None else str(answer)


def repeats(cycle: Cycle) -> str:
    return f"the grid after step {cycle.start} comes again every {cycle.period} steps"


def run(options: Namespace) -> int:
    puzzle, clock = console.load(options.file), console.clock(options.timeout)
    course = console.course(options)
    length = course.length(puzzle, clock)
    record: dict[str, Any] = {"puzzle": puzzle.name, f"{puzzle.unit}s": length}
    if isinstance(puzzle, Grid):
        cavern = puzzle._play(length, clock)
        record["flashes"] = cavern.flashes
        lines = [f"Flashes in {plural(length, 'step')}: {record['flashes']}"]
        if options.grid or len(puzzle.cells) <= PRINTED_CELLS:
            rows = str(Grid._of(cavern.cells(), puzzle.width))
            del cavern
            record |= {"grid": rows.split()} if options.json else {}
            lines += ["", rows]
        else:
            lines += ["Add --grid to print the final grid."]
    else:
        relief = course.given_relief()
        counts = puzzle.inspections(length, relief, timeout=clock)
        record |= {"relief": relief, "inspections": counts, "business": business(counts)}
        lines = [f"Inspections in {plural(length, 'round')} with relief {relief}:"]
        lines += [f"  Monkey {monkey}: {count}" for monkey, count in enumerate(counts)]
        lines += [f"Monkey business: {record['business']}"]
    say_json(record) if options.json else say(console.title(options.file, puzzle.title, puzzle.summary), *lines)
    return 0


def cycle(options: Namespace) -> int:
    puzzle, clock = console.load(options.file), console.clock(options.timeout)
    record: dict[str, Any]
    if isinstance(puzzle, Grid):
        found = puzzle.cycle(timeout=clock)
        record, lines = found._asdict(), [f"Start {found.start}, period {found.period}: {repeats(found)}"]
    else:
        rows = [(*item, *found) for item, found in zip(held(puzzle.monkeys), puzzle.cycles(timeout=clock), strict=True)]
        keys = ("monkey", "worry", "start", "period")
        if options.json:
            record = {"items": [dict(zip(keys, row, strict=True)) for row in rows]}
        else:
            lines = ["With relief 1, an item's state after START rounds comes again every PERIOD rounds."]
            lines += ["{:>6} {:>10} {:>8} {:>8}".format(*row) for row in (map(str.upper, keys), *rows)]
    if options.json:
        say_json({"puzzle": puzzle.name} | record)
    else:
        say(console.title(options.file, puzzle.title, puzzle.summary), *lines)
    return 0
