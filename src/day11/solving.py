"""From text to a puzzle, and from a puzzle to its two answers."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from . import cycles
from .errors import InputError, LimitError
from .limits import TIMEOUT, Clock, Timeout
from .monkeys import parsing as troops
from .monkeys.troop import PARTS, Troop
from .octopus import parsing as grids
from .octopus.grid import STEPS, Grid
from .text import decode

Puzzle = Grid | Troop
Source = str | bytes


class Answers(NamedTuple):
    part1: int
    part2: int | None  # None is a proof that the grid never synchronises


def parse(text: Source) -> Puzzle:
    """The grid or troop in an input, given as text or as a file's bytes."""
    text = decode(text)
    if not text or text.isspace():
        raise InputError("the input is empty")
    if troops.recognises(text):
        return troops.parse(text)
    if "log in" in text[:200].lower():
        raise InputError("this is the site's request to log in, not an input: log in and download it again", 1)
    return grids.parse(text)


def findings(puzzle: Puzzle, parts: Sequence[int], clock: Clock) -> Iterator[tuple[str, Any]]:
    """Each part's answer as soon as it is known, and last the cycle of a grid that never synchronises."""
    if isinstance(puzzle, Troop):
        for part in parts:
            yield f"part{part}", puzzle.business(*PARTS[part], timeout=clock)
        return
    cavern = puzzle._cavern(clock, to_sync=True)
    if 1 in parts:
        cavern.advance(STEPS)
        yield "part1", cavern.flashes if cavern.time == STEPS else puzzle.flashes(STEPS, timeout=clock)
    if 2 in parts:
        mark = cycles.lap(cavern)
        yield "part2", None if mark else cavern.time
        if mark:
            yield "cycle", cycles.measure(puzzle._cavern(clock), cavern, mark)


def solve(text: Source, *, timeout: Timeout = TIMEOUT) -> Answers:
    """Both answers for an input."""
    clock = Clock.of(timeout)
    found = findings(parse(text), (1, 2), clock)
    _, part1 = next(found)
    try:
        return Answers(part1, next(found)[1])
    except LimitError as error:
        error.part1 = part1
        raise
