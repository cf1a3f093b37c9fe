"""Fitting a grid of any shape into the room that an output has: a strip is folded, and a large grid is scaled."""

import math
from itertools import count
from typing import NamedTuple

from ...core.puzzle import Size
from ...octopus.grid import DIGITS
from .. import sampling
from ..shapes import Look
from ..words import sentences

FLASH, READY, SPENT = "*", "!", "-"  # an octopus that flashes now, in the next wave, or did in an earlier one
BLANK = " "  # between the bands of a folded strip
LOOKS = {
    **{str(level): Look(f"energy-{level}", "ink", str(level)) for level in range(10)},
    FLASH: Look("flash", "flash-ink", "0"),
    READY: Look("ready", "page", "!"),
    SPENT: Look("spent", "flash-ink", "0"),
    BLANK: Look("page"),
}
STRIP = 5  # times as long as it is thick


class Room(NamedTuple):
    most: Size  # rows and columns
    unfolded: Size  # a strip longer than this is folded


class Layout(NamedTuple):
    grid: Size
    block: int  # one row and one column in so many are drawn
    band: Size  # the rows and columns in each piece of a folded strip, or else in the whole

    @property
    def scaled(self) -> Size:
        height, width = self.grid
        return math.ceil(height / self.block), math.ceil(width / self.block)

    @property
    def folded(self) -> bool:
        return self.band != self.scaled

    @property
    def size(self) -> Size:
        """As drawn. The bands of a wide strip lie below each other, and those of a tall one side by side."""
        (height, width), (band_height, band_width) = self.scaled, self.band
        below, beside = math.ceil(width / band_width), math.ceil(height / band_height)
        return below * (band_height + 1) - 1, beside * (band_width + 1) - 1

    @property
    def note(self) -> str:
        height, width = self.grid
        way = "below it" if width > height else "to its right"
        folded = f"Folded: the grid is cut into strips, and each goes on in the one {way}." if self.folded else ""
        return sentences(sampling.scaled(math.prod(self.scaled), height * width, "octopuses"), folded)

    def places(self) -> list[int]:
        """Where each cell of the scaled grid is drawn, both in reading order."""
        (height, width), (band_height, band_width), (_, drawn_width) = self.scaled, self.band, self.size
        places = []
        for row in range(height):
            beside, top = divmod(row, band_height)
            for column in range(width):
                below, left = divmod(column, band_width)
                places.append((below * (band_height + 1) + top) * drawn_width + beside * (band_width + 1) + left)
        return places

    def drawn(self, cells: bytes) -> str:
        """A grid's cells as digits and blanks, in the reading order of what is drawn."""
        _, width = self.grid
        rows = (cells[at : at + width : self.block] for at in range(0, len(cells), width * self.block))
        digits = b"".join(rows).translate(DIGITS).decode()
        if not self.folded:
            return digits
        spread = [BLANK] * math.prod(self.size)
        for place, digit in zip(self.places(), digits, strict=True):
            spread[place] = digit
        return "".join(spread)


def band_of(size: Size, room: Room) -> Size:
    """Bands that give a strip about the shape of the room."""
    (height, width), (rows, columns) = size, room.most
    if width > max(STRIP * height, room.unfolded[1]):
        bands = math.sqrt(width * (rows + 1) / ((height + 1) * columns))
        return height, math.ceil(width / max(1, round(bands)))
    if height > max(STRIP * width, room.unfolded[0]):
        bands = math.sqrt(height * (columns + 1) / ((width + 1) * rows))
        return math.ceil(height / max(1, round(bands))), width
    return size


def fit(grid: Size, room: Room) -> Layout:
    """The layout that fits the room and leaves out least."""
    blocks = count(1)
    while True:
        unfolded = Layout(grid, next(blocks), grid)
        layout = unfolded._replace(band=band_of(unfolded.scaled, room))
        if all(side <= most for side, most in zip(layout.size, room.most, strict=True)):
            return layout
