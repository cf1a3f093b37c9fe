"""A grid's history, cut down to what can be drawn. Every count in it is of the whole grid."""

import math
from functools import partial
from typing import NamedTuple

from ...core import cycles
from ...core.errors import InputError
from ...octopus.engines.choose import GridRun
from ...octopus.fate import Fate, fate, fate_within
from ...octopus.grid import STEPS, Grid
from ..request import Request
from ..sampling import gap_before, sampled, times_to_draw
from ..words import brief, every, said, sentences
from .layout import FLASH, Layout, Room, fit

SEARCH_CELLS = 3 * 10**9  # cells times steps to spend on a fate that was not asked for
SCAN_CELLS = SEARCH_CELLS // 10  # and on finding the busiest step, which has to stop after each
STEP_OVERHEAD = 3000  # in cells
READ_CELLS = 10**9  # cells times frames to take out of the engine
PAST = 10  # steps to show beyond the fate
MOST_FRAMES = 1001
UNSETTLED = f"These are the first {STEPS} steps. To search on until all flash or the grid repeats, add --part 2."
CUT_SHORT = f"This stops before step {STEPS}, so that it does not show the answer to part 2."


class Frame(NamedTuple):
    step: int
    cells: str  # the key of each one's look, as the layout draws them
    flashes: int  # in this step
    total: int
    gap: str = ""  # what is left out just before it

    def heading(self, answers: bool) -> str:
        total = f": {brief(self.total)} {'flash' if self.total == 1 else 'flashes'} so far" if answers else ""
        return f"Step {brief(self.step)}{total}"


class Mark(NamedTuple):
    step: int
    label: str
    meaning: str


class Film(NamedTuple):
    layout: Layout
    frames: list[Frame]
    marks: list[Mark]  # each has its frame
    fate: Fate | None  # if the film reaches it
    steps_note: str

    @property
    def verdict(self) -> str:
        if self.fate is None:
            return ""
        if self.fate.sync:
            return f"All octopuses first flash together in step {self.fate.sync:,}."
        start, period = self.fate.cycle
        return f"They never all flash together: from step {start:,}, the grid repeats {every(period, 'step')}."

    @property
    def notes(self) -> list[str]:
        return said(self.layout.note, self.steps_note)

    def meanings(self, frame: Frame) -> list[str]:
        return [mark.meaning for mark in self.marks if mark.step == frame.step]


def plan(search: GridRun, request: Request) -> tuple[int, Fate | None, str]:
    """How many steps to play, the fate if it is to be told, and a note. The search stops at its horizon."""
    part, length, _ = request.horizon
    if part == 2 and length is None:
        if not request.answers:
            raise InputError("part 2 of a grid ends at its answer. To leave the answer out, give a number of steps")
        proved = fate(search)
        return proved.end, proved, ""
    if not request.answers:
        if length is not None:
            return length, None, ""
        search.advance(STEPS)
        # Stopping just one step before all flash would give the answer away too.
        return ((search.time - 1) // 10 * 10, None, CUT_SHORT) if search.done else (STEPS, None, "")
    if part is None and length is None:
        found = fate_within(search, search.horizon)
        return (max(STEPS, found.end + PAST), found, "") if found else (STEPS, None, UNSETTLED)
    length = STEPS if length is None else length
    enough = 3 * length + cycles.FIRST_STRIDE  # to notice any repeat within the film
    found = fate_within(search, min(search.horizon, enough))
    return length, found if found and settled_at(found) <= length else None, ""


def settled_at(found: Fate) -> int:
    return found.sync or found.cycle.start


def marks_of(found: Fate | None) -> list[Mark]:
    marks = [Mark(STEPS, f"part 1: step {STEPS}", "The flashes so far are the answer to part 1.")]
    if found and found.sync:
        meaning = "All flash together for the first time, so this step is the answer to part 2."
        marks.append(Mark(found.sync, f"all flash: {found.sync:,}", meaning))
    elif found:
        start, period = found.cycle
        again = f"This grid comes back {every(period, 'step')}."
        repeat = f"This is the grid of step {start:,} again, so they will never all flash together."
        marks += [Mark(start, f"cycle starts: {start:,}", again), Mark(found.end, f"repeats: {found.end:,}", repeat)]
    return marks


def flashes_in(run: GridRun, step: int) -> int:
    """Plays on to the end of that step."""
    run.clock.check(f"after step {run.time:,}")
    before = cycles.play(run, step - 1).flashes
    run.advance(step)
    return run.flashes - before


def busiest(run: GridRun, last: int) -> Mark | None:
    """The first step with the most flashes. None if there are too many steps to try."""
    if last * (len(run.first_cells) + STEP_OVERHEAD) > SCAN_CELLS:
        return None
    step = max(range(1, last + 1), key=partial(flashes_in, run.restarted()))
    return Mark(step, f"most flashes: {step:,}", "No step has more flashes than this one.")


def record(grid: Grid, request: Request, room: Room, cells: int, frames: int = MOST_FRAMES) -> Film:
    """At most that many frames, with that many cells in all of them together."""
    search = grid.run(request.clock, SEARCH_CELLS // (len(grid.cells) + STEP_OVERHEAD), to_sync=True)
    length, found, note = plan(search, request)
    layout = fit(grid.size, room)
    frames = min(frames, cells // math.prod(layout.size), READ_CELLS // len(grid.cells))
    marks = [mark for mark in marks_of(found) if mark.step <= length and request.answers]
    if length >= frames and request.answers and not (found and found.sync):  # a gap could hide the highest peak
        if peak := busiest(search, min(length, found.end) if found else length):
            marks.append(peak)
        else:
            note = sentences("A step that is left out may have more flashes than any that is drawn.", note)
    steps = times_to_draw(length, frames, [mark.step for mark in marks])
    run, drawn = search.restarted(), [Frame(0, layout.drawn(grid.cells), 0, 0)]
    for number, step in enumerate(steps[1:], 1):
        flashes = flashes_in(run, step)
        keys = layout.drawn(run.cells()).replace("0", FLASH)
        drawn.append(Frame(step, keys, flashes, run.flashes, gap_before(number, steps, "step")))
    return Film(layout, drawn, sorted(marks), found, sentences(sampled(steps, "step"), note))
