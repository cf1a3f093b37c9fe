"""A grid in the terminal."""

from functools import partial
from itertools import groupby

from rich.text import Text

from ...octopus.grid import Grid
from ..request import Request, Window
from ..words import said, sentences
from .film import Frame, record
from .layout import BLANK, FLASH, LOOKS, Room

MOST_ROWS, CELLS = 200, 5_000_000


def grid_screens(grid: Grid, request: Request, window: Window) -> tuple[list[partial[list[Text]]], list[str]]:
    rows = window.rows_for(fits=grid.height <= window.rows and grid.width <= window.columns)
    most = (min(rows, MOST_ROWS), window.columns)
    film, colours = record(grid, request, Room(most, unfolded=most), CELLS), request.colours
    _, columns = film.layout.size
    styles = {key: f"{colours[look.ink]} on {colours[look.colour]}" for key, look in LOOKS.items()} | {BLANK: ""}
    padding = " " if window.live and 2 * columns <= window.columns else ""

    def row(keys: str) -> Text:
        if not window.coloured:  # a flash is then a star on a terminal, and 0 in a pipe
            return Text(padding.join(keys if window.live else keys.replace(FLASH, "0")))
        runs = (((key.replace(FLASH, "0") + padding) * len(list(same)), styles[key]) for key, same in groupby(keys))
        return Text.assemble(*runs)

    def screen(frame: Frame) -> list[Text]:
        cells = (row(frame.cells[at : at + columns]) for at in range(0, len(frame.cells), columns))
        remarks = sentences(frame.gap, *film.meanings(frame))
        return [Text(frame.heading(request.answers)), *cells, Text(remarks, colours["orange"])]

    return [partial(screen, frame) for frame in film.frames], said(film.verdict) + film.notes
