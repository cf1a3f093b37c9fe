"""The grid of octopuses, and the questions it answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import count
from typing import TYPE_CHECKING, Self, TypeAlias, cast

from ..core import cycles, limits
from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.cycles import FOREVER, Cycle
from ..core.errors import InputError
from ..core.horizon import Horizon
from ..core.limits import whole
from ..core.puzzle import Answer, Puzzle, Size
from ..native import LOADING
from .engines.choose import GridRun
from .fate import Fate, fate

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from .reports import Outcome, Repetition, Step

Rows: TypeAlias = "Iterable[Iterable[int] | str] | ArrayLike"
Numbers: TypeAlias = "NDArray[np.integer | np.floating]"
UNORDERED = (Set, Mapping)  # iterating one would not give the cells
STEPS = 100  # in part 1
PRINTED_CELLS, REPR_CELLS = 10_000, 400
LEVELS = bytes(range(10))
NO_LEVEL = 255
ENERGY = bytes(b"0123456789".index(byte) if byte in b"0123456789" else NO_LEVEL for byte in range(256))
DIGITS = bytes.maketrans(LEVELS, b"0123456789")


class Grid(Puzzle):
    """An immutable rectangle of energy levels from 0 to 9."""

    __slots__ = ("_cells", "_width")
    name = "octopus"
    title = "Dumbo Octopus"
    unit = "step"

    def __init__(self, rows: Rows) -> None:
        """`rows` is a NumPy array, or a sequence of rows, each a sequence of integers or a string of digits."""
        self._cells, self._width = from_array(rows) if hasattr(rows, "__array__") else from_rows(rows)

    @classmethod
    def from_cells(cls, cells: bytes, width: int) -> Self:
        """The grid that has these `cells` and this `width`."""
        check_size(len(cells))
        if len(cells) % whole(width, "the width", 1) or cells.translate(None, LEVELS):
            raise InputError("the cells must be whole rows of energy levels from 0 to 9")
        grid = object.__new__(cls)
        grid._cells, grid._width = bytes(cells), int(width)
        return grid

    @property
    def cells(self) -> bytes:
        """The energy levels in reading order, a byte each."""
        return self._cells

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return len(self._cells) // self._width

    @property
    def size(self) -> Size:
        return self.height, self.width

    @staticmethod
    def size_in_words(size: Size) -> str:
        height, width = size
        return f"a {height} x {width} grid"

    def flashes(self, steps: int, *, timeout: Timeout = TIMEOUT) -> int:
        """How many flashes there are in that many steps."""
        return self._played(steps, timeout).flashes

    def after(self, steps: int, *, timeout: Timeout = TIMEOUT) -> Self:
        """The grid after that many steps."""
        return self.from_cells(self._played(steps, timeout).cells(), self._width)

    def first_sync(self, *, timeout: Timeout = TIMEOUT) -> int | None:
        """The first step in which every octopus flashes. None if a repeated state proves that there is none."""
        return self._fate(timeout).sync

    def cycle(self, *, timeout: Timeout = TIMEOUT) -> Cycle:
        """When the grid starts to repeat, and with what period."""
        return self._fate(timeout).cycle

    def history(self) -> Iterator[Self]:
        """This grid, then the grid after each step, without end. The octopuses that flashed are the zeros."""
        yield self
        run = self.run(None, 1)
        for step in count(1):
            run.advance(step)
            yield self.from_cells(run.cells(), self._width)

    def run(self, timeout: Timeout, steps: int = STEPS, to_sync: bool = False) -> GridRun:
        """This grid in an engine that suits about that many steps."""
        return GridRun(self._cells, self._width, Clock.of(timeout), steps, to_sync)

    def _fate(self, timeout: Timeout) -> Fate:
        return fate(self.run(timeout, FOREVER, to_sync=True))

    def _played(self, steps: int, timeout: Timeout) -> GridRun:
        steps = whole(steps, "steps")
        return cycles.play(self.run(timeout, steps), steps)

    # The rest of what makes it a Puzzle.

    def answers(self, parts: Sequence[int], clock: Clock) -> Iterator[Answer]:
        run = self.run(clock, FOREVER if 2 in parts else STEPS, to_sync=True)
        if 1 in parts:
            run.advance(STEPS)
            stopped_early = run.time < STEPS
            yield Answer(1, self.flashes(STEPS, timeout=clock) if stopped_early else run.flashes)
        if 2 in parts:
            found = fate(run)
            yield Answer(2, found.sync) if found.sync else Answer(2, None, lambda: found.cycle)

    def horizon(self, part: int | None, steps: int | None, rounds: int | None, relief: int | None) -> Horizon:
        if (rounds, relief) != (None, None):
            raise InputError("a grid of octopuses has no rounds or relief. Give a number of steps instead.")
        return Horizon.checked(self.unit, part, steps, None)

    def length(self, horizon: Horizon, clock: Clock) -> int:
        if horizon.length is not None:
            return horizon.length
        return self._fate(clock).end if horizon.part == 2 else STEPS

    def outcome(self, horizon: Horizon, clock: Clock, in_full: bool = False) -> "Outcome":
        from .reports import Outcome

        run = self._played(self.length(horizon, clock), clock)
        printed = in_full or len(self._cells) <= PRINTED_CELLS
        return Outcome(run.time, run.flashes, written(run.cells(), self._width) if printed else None)

    def repetition(self, clock: Clock) -> "Repetition":
        from .reports import Repetition

        return Repetition(self._fate(clock))

    def states(self, horizon: Horizon, clock: Clock, throws: bool = False) -> Iterator["Step"]:
        if throws:
            raise InputError("a grid of octopuses has no throws. Ask for throws only with monkeys.")
        return self._steps(self.length(horizon, clock), clock)

    def _steps(self, length: int, clock: Clock) -> Iterator["Step"]:
        from .reports import Step

        run = self.run(clock, length)
        for step in range(1, length + 1):
            clock.check(f"after step {run.time:,}")
            flashes_before = run.flashes
            run.advance(step)
            yield Step(step, written(run.cells(), self._width), run.flashes - flashes_before)

    def __array__(self, dtype: "DTypeLike | None" = None, copy: bool | None = None) -> "NDArray[np.uint8]":
        import numpy as np  # which is the caller

        view = np.frombuffer(self._cells, np.uint8).reshape(-1, self._width)
        return np.array(view, dtype, copy=copy is not False)

    def __str__(self) -> str:
        return written(self._cells, self._width)

    def __repr__(self) -> str:
        if len(self._cells) > REPR_CELLS:
            return f"<Grid: {self.height} x {self.width}>"
        return f"Grid({str(self).split()})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._width == other._width and self._cells == other._cells

    def __hash__(self) -> int:
        return hash((self._cells, self._width))


def written(cells: bytes, width: int) -> str:
    digits = cells.translate(DIGITS).decode()
    return "\n".join([digits[at : at + width] for at in range(0, len(digits), width)])


def check_size(cells: int) -> None:
    if not cells:
        raise InputError("the grid is empty. It needs at least one cell.")
    if cells > limits.CELLS:
        raise InputError("the grid is larger than the limit of 10^8 cells")


def from_array(rows: Rows) -> tuple[bytes, int]:
    with LOADING:
        import numpy as np
    array = np.asarray(rows)
    if array.ndim and array.dtype.kind in "OU":  # Python's own objects, or text
        return from_rows(array.tolist())
    if array.ndim != 2 or array.dtype.kind not in "iuf":
        raise InputError(f"a grid needs a 2-dimensional array of numbers, not {array.ndim} dimensions of {array.dtype}")
    check_size(array.size)
    if not legal_energy(array):
        raise InputError("energy levels must be whole numbers from 0 to 9")
    return array.astype(np.uint8, copy=False).tobytes(), array.shape[1]


def legal_energy(grids: Numbers) -> "NDArray[np.bool_]":
    """For each grid in the last two axes, whether it holds only whole numbers from 0 to 9."""
    cells = (-2, -1)
    legal: NDArray[np.bool_] = (grids.min(cells) >= 0) & (grids.max(cells) <= 9)
    if grids.dtype.kind == "f":
        legal &= (grids == grids.round()).all(cells)
    return legal


def from_rows(rows: Rows) -> tuple[bytes, int]:
    if isinstance(rows, (str, *UNORDERED)) or not isinstance(rows, Iterable):
        raise InputError("Grid takes a list of rows. To read text or a file, use day11.parse.")
    cells, width = bytearray(), 0
    for line, row in enumerate(cast("Iterable[Iterable[int] | str]", rows), 1):
        try:
            energy = row.encode().translate(ENERGY) if isinstance(row, str) else bytes(iter(row))
        except (TypeError, ValueError):
            energy = bytes([NO_LEVEL])
        if energy.translate(None, LEVELS) or isinstance(row, UNORDERED):
            raise InputError("a row must be a list of integers from 0 to 9, or a string of digits", line)
        width = width or len(energy)
        if len(energy) != width:
            raise InputError(f"this row has {len(energy)} cells, the first {width}. Make all rows equally long.", line)
        check_size(len(cells) + width)
        cells += energy
    check_size(len(cells))
    return bytes(cells), width
