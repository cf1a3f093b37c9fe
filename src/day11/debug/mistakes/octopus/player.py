"""Playing a grid with faults, and turning the play into answers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from ....octopus.grid import STEPS, Grid
from ..model import Faults, Given, combined
from ..work import Work
from .steps import Cavern, Play

LONG = 1000  # steps, within which every real grid synchronises
LONGEST = 5000  # steps, for which a wrong play is followed
ENGINE_SPEED = 100  # the solver plays about so many cells in the time that a `Cavern` takes for one
FEWEST_STEPS = 10  # a grid on which not even these can be afforded is not laid out


class GridState(NamedTuple):
    cells: Sequence[int]  # in reading order
    flashes: int  # in the step that led here


class Step(NamedTuple):
    flashes: int
    all_flash: bool


class Ending(NamedTuple):
    """How long a program plays, and what it then prints. Where None stands, the part decides."""

    extra: int = 0  # steps too many, played in part 1 or reported in part 2
    steps: int = STEPS  # unless it searches
    searches: bool | None = None  # for a step in which all flash
    first_step: int = 1  # that the search tests
    last_step: int | None = None
    fallback: int = 0  # printed when the search has not stopped by the last step
    report: Callable[[list[int]], int] | None = None  # from each step's flashes

    def answer(self, part: int, played: Sequence[Step]) -> int | None:
        """None if it would need more steps than were played."""
        report = self.report or (sum if part == 1 else len)
        flashes = [step.flashes for step in played]
        if part == 1 and not self.searches:
            length = self.steps + self.extra
            return report(flashes[:length]) if length <= len(played) else None
        for number, step in enumerate(played[: self.last_step], 1):
            if step.all_flash and number >= self.first_step:
                return report(flashes[:number]) + self.extra
        return self.fallback if self.last_step and self.last_step <= len(played) else None


class GridPlayer:
    def __init__(self, grid: Grid, part: int, work: Work) -> None:
        self.grid, self.part, self.work = grid, part, work

    def answers(self, playing: Faults, endings: Sequence[Faults], given: Given) -> list[int | None]:
        wanted = [combined(Ending, faults) for faults in endings]
        searches = [ending for ending in wanted if self.part == 2 or ending.searches]
        least = max(ending.first_step if ending in searches else ending.steps + ending.extra for ending in wanted)
        most = max(least, self.longest_search(playing, given)) if searches else least
        if playing:
            self.work.expect(least * len(self.grid.cells))
        played: list[Step] = []
        for step in islice(self.wrong_steps(playing) if playing else self.right_steps(), most):
            played.append(step)
            if step.all_flash and len(played) >= least:
                break
        return [ending.answer(self.part, played) for ending in wanted]

    def longest_search(self, playing: Faults, given: Given) -> int:
        """Many wrong plays never synchronise, so they are followed only as far as the program says that it went."""
        if self.part == 2 and playing and given.answers:
            steps = (answer for answer in given.answers if answer <= max(LONGEST, given.truth or 0))
            return max(steps, default=0) + 1  # which is the step, if it is off by one
        return max(LONG, given.truth or 0) if self.part == 2 else LONG

    def right_steps(self) -> Iterator[Step]:
        cells = len(self.grid.cells)
        self.work.expect(STEPS * cells // ENGINE_SPEED)
        run = self.grid.run(self.work.clock)
        for step in count(1):
            self.work.spend(1 + cells // ENGINE_SPEED)
            before = run.flashes
            run.advance(step)
            yield Step(run.flashes - before, run.flashes - before == cells)

    def wrong_steps(self, playing: Faults) -> Iterator[Step]:
        return (Step(flashes, flashes == len(cells)) for cells, flashes in islice(self.history(playing), 1, None))

    def history(self, playing: Faults) -> Iterator[GridState]:
        play, cells, width = combined(Play, playing), self.grid.cells, self.grid.width
        self.work.expect(FEWEST_STEPS * len(cells))
        rows = play.read([list(cells[at : at + width]) for at in range(0, len(cells), width)])
        if not any(rows):
            return
        cavern = Cavern(rows, play)
        with suppress(OverflowError):
            for step in count(-play.steps_before):
                if step >= 0:
                    yield GridState(cavern.energy, cavern.flashes if step else 0)
                self.work.spend(len(cells))
                cavern.step()

    def departure(self, playing: Faults) -> int | None:
        both = enumerate(zip(self.history(playing), self.history(()), strict=False))
        steps = islice(both, 1, 1 + (STEPS if self.part == 1 else LONG))
        return next((step for step, (state, true) in steps if state.cells != true.cells), None)
