"""What `run`, `cycle` and `trace` say of a grid, as JSON and in words."""

from collections.abc import Iterator
from typing import NamedTuple, NotRequired, TypedDict

from ..core.cycles import Cycle
from ..core.text import plural
from .fate import Fate


class StepRecord(TypedDict):
    step: int
    grid: list[str]
    flashes: int  # in this step


class Step(NamedTuple):
    step: int
    grid: str
    flashes: int

    def record(self) -> StepRecord:
        return {"step": self.step, "grid": self.grid.split(), "flashes": self.flashes}

    def lines(self) -> list[str]:
        return [f"After step {self.step}:", self.grid]


class OutcomeRecord(TypedDict):
    steps: int
    flashes: int
    grid: NotRequired[list[str]]


class Outcome(NamedTuple):
    steps: int
    flashes: int
    grid: str | None

    def record(self) -> OutcomeRecord:
        record: OutcomeRecord = {"steps": self.steps, "flashes": self.flashes}
        if self.grid:
            record["grid"] = self.grid.split()
        return record

    def lines(self) -> list[str]:
        count = f"Flashes in {plural(self.steps, 'step')}: {self.flashes}"
        return [count, "", self.grid] if self.grid else [count, "Add --grid to print the final grid."]


class IslandsRecord(TypedDict):
    period: int
    count: int


class RepetitionRecord(TypedDict):
    start: int
    period: int
    background: NotRequired[int]  # its period, if the cycle was proved by islands
    islands: NotRequired[list[IslandsRecord]]


class Repetition(NamedTuple):
    fate: Fate

    def record(self) -> RepetitionRecord:
        record: RepetitionRecord = {"start": self.fate.cycle.start, "period": self.fate.cycle.period}
        if islands := self.fate.islands:
            record["background"] = islands.background
            record["islands"] = [{"period": period, "count": count} for period, count in islands.periods.items()]
        return record

    def lines(self) -> Iterator[str]:
        cycle, islands = self.fate.cycle, self.fate.islands
        yield f"Start {cycle.start}, period {cycle.period}: {repeats(cycle)}"
        if islands and islands.periods:
            total = plural(sum(islands.periods.values()), "island")
            yield f"Most cells repeat every {islands.background} steps. The rest are in {total} with other periods:"
            yield f"{'Period':>10} {'Islands':>10}"
            yield from (f"{period:>10} {count:>10}" for period, count in islands.periods.items())


def repeats(cycle: Cycle) -> str:
    return f"the grid after step {cycle.start} comes again every {cycle.period} steps"
