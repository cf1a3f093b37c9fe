"""The state after each step or round."""

from collections.abc import Iterator
from typing import Any

from ..course import Course
from ..errors import InputError
from ..limits import TIMEOUT, Clock, Timeout
from ..monkeys import plain
from ..monkeys.logs import shown
from ..monkeys.rules import LONG
from ..monkeys.troop import Troop
from ..solving import Puzzle, Source
from .kits import as_puzzle, kit


def trace(
    puzzle: Puzzle | Source,
    part: int = 1,
    *,
    steps: int | None = None,
    rounds: int | None = None,
    relief: int | None = None,
    throws: bool = False,
    timeout: Timeout = TIMEOUT,
) -> Iterator[dict[str, Any]]:
    """A record of each step or round, as soon as it is played. With `throws`, a round lists its inspections."""
    puzzle, clock, course = as_puzzle(puzzle), Clock.of(timeout), Course(part, steps, rounds, relief)
    length, log = course.length(puzzle, clock), kit(puzzle.name).log(puzzle, course.given_relief())
    thrown: list[plain.Throw] = []
    if not throws:
        states = log.states(range(length + 1), length, clock)
    elif isinstance(puzzle, Troop):
        states = plain.play(puzzle._rules(course.given_relief(), clock, LONG), length, watch=thrown.append)
    else:
        raise InputError("this is a grid of octopuses: only monkeys have throws")
    next(states)
    for time, state in enumerate(states, 1):
        record = {puzzle.unit: time, **log.record(state)}
        if throws:
            record["throws"] = [
                throw._asdict() | {"old": shown(throw.old), "new": shown(throw.new), "calmed": shown(throw.calmed)}
                for throw in thrown
            ]
            thrown.clear()
        yield record
