"""The one policy for inputs that are too large to draw, in both puzzles and every format.

1. If one step or round is too large, one cell or item in so many is drawn. Counts are still of them all.
2. If there are too many steps or rounds, unbroken stretches are drawn: at each marked time, the end and the opening.
   A stride would not do, since it can lock onto a period and miss every flash.
3. A note says what is left out.
"""

from collections.abc import Collection, Sequence
from itertools import count

from ..core.puzzle import Unit
from .words import brief

FEWEST_FRAMES = 4
SAMPLED_FRAMES = 301  # where some are left out anyway, more would only crowd the plot


def times_to_draw(length: int, frames: int, marks: Collection[int]) -> list[int]:
    """About that many times from 0 to `length`. Every mark is among them."""
    frames = max(FEWEST_FRAMES, frames)
    if length < frames:
        return list(range(length + 1))
    frames = min(frames, SAMPLED_FRAMES)
    window = max(1, frames // (2 * (len(marks) + 1)))  # together, half of the frames
    times = {0}
    for mark in (*marks, length):
        first = min(mark - window // 8, length + 1 - window)
        times.update(range(max(0, first), first + window))
    opening = count(1)
    while len(times) < frames:
        times.add(next(opening))
    return sorted(times)


def gap_before(number: int, times: Sequence[int], unit: Unit) -> str:
    """What is left out just before the frame of that number, if anything."""
    first, last = times[max(0, number - 1)] + 1, times[number] - 1
    if first == last:
        return f"{unit.title()} {brief(first)} is left out."
    return f"{unit.title()}s {brief(first)} to {brief(last)} are left out." if first < last else ""


def sampled(times: Sequence[int], unit: Unit) -> str:
    drawn, length = len(times) - 1, times[-1]
    whole = f"the {brief(length)}".replace("the about", "about")
    return f"Sampled: {drawn:,} of {whole} {unit}s are drawn." if drawn < length else ""


def scaled(drawn: int, whole: int, things: str) -> str:
    note = f"Scaled: {drawn:,} of the {whole:,} {things} are drawn, evenly spread. The counts are of all {things}."
    return note if drawn < whole else ""
