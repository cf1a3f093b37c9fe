"""What the user asks to see."""

from typing import NamedTuple, Self

from ..core.clock import Clock
from ..core.errors import InputError
from ..core.horizon import Horizon
from ..core.limits import whole
from ..core.puzzle import Puzzle
from .themes import THEMES, ThemeName

NARROWEST, WIDEST = 200, 4000  # pixels
LEAST_FPS, MOST_FPS = 0.01, 10_000
USUAL_FPS = {"step": 10, "round": 2}  # a synchronised grid flashes every tenth step, so once a second


class Request(NamedTuple):
    """None stands for what was not asked."""

    horizon: Horizon
    clock: Clock
    fps: float | None = None
    width: int | None = None
    theme: ThemeName | None = None
    answers: bool = True
    title: str = ""

    def checked(self) -> Self:
        if self.fps is not None and not LEAST_FPS <= self.fps <= MOST_FPS:
            raise InputError(f"fps must be from {LEAST_FPS} to {MOST_FPS:,}")
        if self.theme not in (None, *THEMES):
            raise InputError("the theme must be dark or light")
        return self._replace(width=None if self.width is None else whole(self.width, "the width", NARROWEST, WIDEST))

    def refuse_width(self, output: str) -> None:
        if self.width is not None:
            raise InputError(f"a width is for a .gif or .png. Leave it out here: {output} fits itself to its window")

    def speed(self, puzzle: Puzzle) -> float:
        return float(self.fps or USUAL_FPS[puzzle.unit])

    @property
    def colours(self) -> dict[str, str]:
        return THEMES[self.theme or "dark"].by_role()


class Window(NamedTuple):
    """The room that a terminal has for the cells or the monkeys, and how it shows them."""

    rows: int
    columns: int
    live: bool
    coloured: bool

    def rows_for(self, fits: bool) -> int:
        """When a puzzle does not fit, the notes that say so must stay in sight."""
        note_rows = 4
        return self.rows if fits else max(1, self.rows - note_rows)
