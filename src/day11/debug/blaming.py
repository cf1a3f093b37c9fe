"""Which known mistakes give exactly the user's number. Each is played on their input; nothing is looked up."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ..course import Course
from ..limits import TIMEOUT, Clock, Timeout, whole
from ..mistakes import Habit, Mistake
from ..solving import Puzzle, Source, findings
from .inputs import generate
from .kits import as_puzzle, kit

Suspect = tuple[Mistake, Habit]
DEPARTURE_HORIZON = 500  # steps or rounds in which to look for it
EXAMPLE_ANSWER = Mistake(
    "example-answer",
    (1, 2),
    [],
    "This is the answer for the example in the puzzle's text, not for this input.",
    "Run the program on your own input: it still reads the example.",
)
OTHER_PART = Mistake(
    "other-part",
    (1, 2),
    [],
    "This is the right answer, but for the other part.",
    "Submit it for that part.",
)


def why(
    puzzle: Puzzle | Source, answer: int, part: int | None = None, *, reveal: bool = False, timeout: Timeout = TIMEOUT
) -> dict[str, Any]:
    """Whether an answer is right, and if not, every known mistake that gives it."""
    puzzle, clock = as_puzzle(puzzle), Clock.of(timeout)
    answer = whole(answer, "the answer", -(10**100))
    parts = [1, 2] if part is None else [whole(part, "part", 1, 2)]
    truths: dict[int, int | None] = {}
    for each in parts:
        if reveal or answer not in truths.values():
            truths[each] = truth(puzzle, each, clock)
    right = [each for each, value in truths.items() if value == answer]
    verdict: dict[str, Any] = {"right": bool(right), "mistakes": []}
    if right:
        verdict["part"] = right[0]
    else:
        verdict["mistakes"] = [
            found for each in parts for found in blame(puzzle, answer, each, part is not None, clock)
        ]
        if part is not None and (value := truths[part]) is not None and not verdict["mistakes"]:
            verdict["hint"] = "too high" if answer > value else "too low"
    if reveal:
        verdict |= {f"part{each}": value for each, value in truths.items()}
    return verdict


def truth(puzzle: Puzzle, part: int, clock: Clock) -> int | None:
    answer: int | None = next(findings(puzzle, [part], clock))[1]
    return answer


def suspects(name: str, part: int) -> list[Suspect]:
    return [(mistake, habit) for mistake in kit(name).mistakes if part in mistake.parts for habit in mistake.habits]


def fitting(candidates: Sequence[Suspect], puzzle: Puzzle, part: int, answer: int, clock: Clock) -> list[Suspect]:
    return [(mistake, habit) for mistake, habit in candidates if answer in habit.answers(puzzle, part, clock, answer)]


def describe(mistake: Mistake, part: int) -> dict[str, Any]:
    return {"id": mistake.id, "part": part, "explanation": mistake.explanation, "fix": mistake.fix}


def blame(puzzle: Puzzle, answer: int, part: int, named: bool, clock: Clock) -> Iterator[dict[str, Any]]:
    fits = fitting(suspects(puzzle.name, part), puzzle, part, answer, clock)
    for mistake, habit in {mistake.id: (mistake, habit) for mistake, habit in fits}.values():
        yield describe(mistake, part) | {puzzle.unit: departure(puzzle, habit, part, clock)}
    if answer == truth(generate(puzzle.name, example=True), part, clock):
        yield describe(EXAMPLE_ANSWER, part)
    if named and answer in kit(puzzle.name).truth.answers(puzzle, 3 - part, clock, answer):
        yield describe(OTHER_PART, part)


def departure(puzzle: Puzzle, habit: Habit, part: int, clock: Clock) -> int | None:
    """The first step or round after which a habit's state is wrong. None if only its count or product is."""
    log = kit(puzzle.name).log(puzzle, Course(part).given_relief())
    true_states = log.states(range(DEPARTURE_HORIZON + 1), DEPARTURE_HORIZON, clock)
    for time, (state, true) in islice(
        enumerate(zip(habit.history(puzzle, part, clock), true_states, strict=False)), 1, None
    ):
        if log.difference(true, log.snapshot(state)):
            return time
    return None
