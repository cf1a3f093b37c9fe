"""One attempt at the proof. What is guessed here decides only whether it closes, never what it says."""

from contextlib import suppress

import numpy as np

from ....core.clock import Clock
from ....native import LOADING
from ....native.jit import Array, launch
from ..tiles import TileEngine
from .chart import DONE, TABLE_COLUMNS, Chart, chart_islands
from .future import INSIDE, Islands
from .record import BACKGROUND, DARK, INERT, REACH, SEED, WALL, Record, record_lap
from .shore import Scratch

LONGEST_LAP = 64  # a background with a longer period is not looked for
AGREEING = 0.6  # the share of cells that must come back after a lap
WATCH_SHARE, LONGEST_WATCH = 1 / 16, 128  # of the steps so far, and in steps: the time spent on looking for seeds
LARGEST_ISLAND = 1 << 19  # in cells, with its shore
FEW_ISLANDS = 16  # any grid has room for these
CELLS_AN_ISLAND, MEMBERS_A_SHORE_CELL, LEVELS_A_TOTAL = 16, 4, 16  # the fewest that the arrays have room for
HISTORY_BYTES = 64 << 20  # beside a few for each cell
RECORD_BYTES, OTHER_BYTES = 3, 24  # a cell takes for each step of the record, and at most for all else
# An attempt may take this much memory. It may take so much more for each cell, if half of what is free covers it.
MEMORY, MEMORY_A_CELL = 512 << 20, 56


class Attempt:
    def __init__(self, engine: TileEngine, time: int, flashes: int, clock: Clock) -> None:
        """For a grid that is in `engine` after `time` steps and so many flashes. The engine stays as it is."""
        self.engine, self.time, self.flashes, self.clock = engine, time, flashes, clock
        self.reached = f"after step {time:,}, looking for islands"
        self.work = 0  # cells times steps that islands were played for

    def prove(self, budget: int) -> Islands | None:
        """The islands, if they close. `budget` is the work allowed beyond what ordinary small islands need."""
        with suppress(MemoryError):  # walking needs far less
            record = self.recorded()
            if record and (chart := self.charted(record, budget)) and is_conclusive(record):
                return Islands(record, chart, self.time, self.flashes)
        return None

    def changes(self, ahead: TileEngine, steps: int) -> Array:
        """Play a copy of the engine on, and mark the cells that are not as they were."""
        while steps:
            self.clock.check(self.reached)
            steps -= ahead.take_steps(steps, mark=None, to_sync=False, time=self.time).steps
        return ahead.differences(self.engine)

    def watch(self) -> tuple[int, Array] | None:
        """The steps in a lap, and by row and column the seeds: the cells that do not always come back after one."""
        ahead = self.engine.copy()
        for lap in range(1, LONGEST_LAP + 1):
            seeds = self.changes(ahead, 1)
            if np.bitwise_count(seeds).sum() <= (1 - AGREEING) * self.engine.size:
                steps = min(int(WATCH_SHARE * self.time), LONGEST_WATCH)
                for _ in range(steps // lap):
                    seeds |= self.changes(ahead, lap)
                return lap, self.engine.unpacked(seeds[np.newaxis])
        return None

    def recorded(self) -> Record | None:
        if not (watched := self.watch()):
            return None
        lap, seeds = watched
        height, width = seeds.shape
        shape = (height + 2 * REACH, width + 2 * REACH)
        cells = shape[0] * shape[1]
        if not fits(cells, lap):
            return None
        owners, energy = np.full(shape, WALL, np.int32), np.empty((lap + 1, cells), np.uint8)
        owners[INSIDE] = seeds * SEED
        energy[0] = INERT
        energy[0].reshape(shape)[INSIDE] = np.frombuffer(self.engine.cells(), np.uint8).reshape(height, width)
        record = Record(energy, np.empty((lap, cells), np.uint16), owners.reshape(-1), shape[1])
        queue, waiting = np.empty((2, cells), np.uint32)
        [complete] = launch(record_lap, [(record, queue, waiting)], self.clock, self.reached)
        return record if complete else None

    def charted(self, record: Record, budget: int) -> Chart | None:
        lap, cells = record.waves.shape
        room = min(2 * cells, LARGEST_ISLAND)
        shore, levels = room // MEMBERS_A_SHORE_CELL, 2 * cells + HISTORY_BYTES
        chart = Chart(
            table=np.zeros((FEW_ISLANDS + cells // CELLS_AN_ISLAND, TABLE_COLUMNS), np.int64),
            members=np.empty(cells + room, np.uint32),
            levels=np.empty(levels, np.uint8),
            totals=np.empty(levels // LEVELS_A_TOTAL, np.int64),
            work=np.array([0, budget], np.int64),
        )
        scratch = Scratch(
            energy=np.full(cells, INERT, np.uint8),
            queue=np.empty(room, np.uint32),
            shore=np.empty(shore, np.uint32),
            owed=np.empty((lap, shore), np.int8),
            cues=np.empty((lap, shore + 1), np.int64),
        )
        [complete] = launch(chart_islands, [(record, chart, scratch)], self.clock, self.reached)
        self.work = int(chart.work[DONE])
        return chart if complete else None


def fits(cells: int, lap: int) -> bool:
    """Whether to spend the memory. The cells include the walls, which are most of a thin strip."""
    needed = cells * (lap * RECORD_BYTES + OTHER_BYTES) + 2 * HISTORY_BYTES
    if needed <= MEMORY:
        return True
    with LOADING:
        import psutil
    return needed <= min(MEMORY + cells * MEMORY_A_CELL, psutil.virtual_memory().available // 2)


def is_conclusive(record: Record) -> bool:
    """Whether the background's period is exactly a lap, and some of it stays dark in every step."""
    background = record.owners == BACKGROUND
    first, *later = record.energy
    returns = [not ((energy != first) & background).any() for energy in later]
    if any(returns[:-1]) or not returns[-1]:
        return False
    return all(((waves == DARK) & background).any() for waves in record.waves)
