"""The grid of octopuses, and the questions it answers."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Any, Self

from .. import cycles, limits
from ..cycles import Cycle
from ..errors import InputError
from ..limits import TIMEOUT, Clock, Timeout, whole
from .engine import Cavern

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

STEPS = 100  # in part 1
ENERGY = bytes(byte - 48 if 48 <= byte < 58 else 255 for byte in range(256))
DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class Grid:
    """An immutable rectangle of energy levels from 0 to 9."""

    __slots__ = ("_cells", "_width")
    name, title, unit = "octopus", "Dumbo Octopus", "step"

    def __init__(self, rows: "Iterable[Iterable[int] | str] | ArrayLike") -> None:
        """`rows` is a NumPy array, or a sequence of rows, each a sequence of integers or a string of digits."""
        self._cells, self._width = from_array(rows) if hasattr(rows, "__array__") else from_rows(rows)

    @classmethod
    def _of(cls, cells: bytes, width: int) -> Self:
        """A grid of cells that are known to be legal."""
        grid = object.__new__(cls)
        grid._cells, grid._width = cells, width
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
    def summary(self) -> str:
        return self._summary(self.height, self.width)

    @staticmethod
    def _summary(height: int, width: int) -> str:
        return f"a {height} x {width} grid"

    def flashes(self, steps: int, *, timeout: Timeout = TIMEOUT) -> int:
        """How many flashes there are in that many steps."""
        return self._play(steps, timeout).flashes

    def after(self, steps: int, *, timeout: Timeout = TIMEOUT) -> Self:
        """The grid after that many steps."""
        return self._of(self._play(steps, timeout).cells(), self._width)

    def first_sync(self, *, timeout: Timeout = TIMEOUT) -> int | None:
        """The first step in which every octopus flashes. None if a repeated state proves that there is none."""
        cavern = self._cavern(timeout, to_sync=True)
        return None if cycles.lap(cavern) else cavern.time

    def cycle(self, *, timeout: Timeout = TIMEOUT) -> Cycle:
        """When the grid starts to repeat, and with what period."""
        return cycles.cycle(self._cavern(timeout))

    def history(self) -> Iterator[Self]:
        """This grid, then the grid after each step, without end. The octopuses that flashed are the zeros."""
        yield self
        cavern = self._cavern(None, 1)
        for step in count(1):
            cavern.advance(step)
            yield self._of(cavern.cells(), self._width)

    def _cavern(self, timeout: Timeout, steps: int = STEPS, to_sync: bool = False) -> Cavern:
        return Cavern(self._cells, self._width, Clock.of(timeout), steps, to_sync)

    def _play(self, steps: int, timeout: Timeout) -> Cavern:
        steps = whole(steps, "steps")
        return cycles.play(self._cavern(timeout, steps), steps)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> "NDArray[Any]":
        import numpy as np

        view = np.frombuffer(self._cells, np.uint8).reshape(-1, self._width)
        return np.array(view, dtype, copy=copy is not False)

    def __str__(self) -> str:
        digits, width = self._cells.translate(DIGITS).decode(), self._width
        return "\n".join([digits[at : at + width] for at in range(0, len(digits), width)])

    def __repr__(self) -> str:
        return f"Grid({str(self).split()})" if len(self._cells) <= 400 else f"<Grid: {self.height} x {self.width}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._width == other._width and self._cells == other._cells

    def __hash__(self) -> int:
        return hash((self._cells, self._width))


def check_size(cells: int) -> None:
    if not cells:
        raise InputError("a grid needs at least one cell")
    if cells > limits.CELLS:
        raise InputError("the grid is past the limit of 10^8 cells")


def from_array(rows: Any) -> tuple[bytes, int]:
    import numpy as np

    array = np.asarray(rows)
    if array.ndim != 2 or array.dtype.kind not in "iuf":
        raise InputError(f"a grid needs a 2-dimensional array of numbers, not {array.ndim} dimensions of {array.dtype}")
    check_size(array.size)
    if not 0 <= array.min() <= array.max() <= 9 or (array.dtype.kind == "f" and (array % 1).any()):
        raise InputError("energy levels must be whole numbers from 0 to 9")
    return array.astype(np.uint8, copy=False).tobytes(), array.shape[1]


def from_rows(rows: Any) -> tuple[bytes, int]:
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise InputError("a grid needs a sequence of rows; day11.parse reads text")
    cells, width = bytearray(), 0
    for line, row in enumerate(rows, 1):
        try:
            energy = row.encode().translate(ENERGY) if isinstance(row, str) else bytes(iter(row))
        except (TypeError, ValueError):
            energy = b"\xff"
        if energy.translate(None, bytes(range(10))):
            raise InputError("a row must be a sequence of integers from 0 to 9", line)
        width = width or len(energy)
        if len(energy) != width:
            raise InputError(f"this row has {len(energy)} cells, the first {width}", line)
        check_size(len(cells) + width)
        cells += energy
    check_size(len(cells))
    return bytes(cells), width
