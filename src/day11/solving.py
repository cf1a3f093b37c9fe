"""From text to a puzzle, and from a puzzle to its two answers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from . import cycles
from .errors import InputError, LimitError
from .limits import TIMEOUT, Clock, Timeout
from .monkeys import parsing as troops
from .monkeys.troop import PARTS, Troop
from .native import patience
from .octopus import parsing as grids
from .octopus.grid import STEPS, Grid
from .text import decode

Puzzle = Grid | Troop
Source = str | bytes
BATCH = 20_000  # inputs held at once
BATCHED_SIZE = 4096  # characters; larger inputs are solved alone
CHARACTER_SECONDS = 4e-6  # about what an input costs interpreted, in either puzzle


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


def solve_many(texts: Iterable[Source], *, timeout: Timeout = TIMEOUT) -> list[Answers]:
    """Both answers for each input, much faster than one by one. The timeout is for each input."""
    if isinstance(texts, Source):
        raise TypeError("solve_many takes a list of inputs; solve takes one")
    solved: list[Answers] = []
    remaining = iter(texts)
    while batch := list(islice(remaining, BATCH)):
        for text, known in zip(batch, solve_together(batch, Clock.of(timeout)), strict=True):
            try:
                solved.append(Answers(*known) if known else solve(text, timeout=timeout))
            except (InputError, LimitError) as error:
                error.add_note(f"in the input at index {len(solved)}")
                raise
    return solved


def solve_together(texts: Sequence[Source], clock: Clock) -> list[tuple[int, int | None] | None]:
    """The answers that the batch kernels can give. Anything odd, long or illegal is None, and left to `solve`."""
    solved: list[tuple[int, int | None] | None] = [None] * len(texts)
    small = {index: text for index, text in enumerate(texts) if len(text) <= BATCHED_SIZE}
    if len(small) < 8 or sum(map(len, small.values())) * CHARACTER_SECONDS < 2 * patience("day11.native.jit"):
        return solved
    shapes: dict[tuple[int, int], dict[int, bytes]] = {}
    notes: dict[int, bytes] = {}
    for index, text in small.items():
        if text[:6] in ("Monkey", b"Monkey"):
            notes[index] = text.encode(errors="replace") if isinstance(text, str) else text
            continue
        with suppress(InputError):
            if isinstance(puzzle := parse(text), Grid):
                shapes.setdefault((puzzle.height, puzzle.width), {})[index] = puzzle.cells
            else:
                notes[index] = str(puzzle).encode()
    batches = []
    if notes:
        from .monkeys.batch import solve_troops

        batches.append((notes, solve_troops(list(notes.values()), clock)))
    for (height, width), cells in shapes.items():
        if len(cells) >= 32:  # the kernel takes as long for one grid as for 256
            from .octopus.batch import solve_grids

            batches.append((cells, solve_grids(list(cells.values()), height, width, clock)))
    for indices, answers in batches:
        for index, pair in zip(indices, answers, strict=True):
            solved[index] = pair
    return solved
