"""Pictures of a grid: square panels in a row, with the plot below them."""

from ...octopus.grid import Grid
from ..request import Request
from ..shapes import HEADING, MARGIN, Box, Cells, Line, Look, Poster, Shape, Text
from ..words import said
from . import islands
from .film import MOST_FRAMES, Film, Frame, record, settled_at
from .layout import FLASH, LOOKS, Layout, Room
from .plot import plot

SIDE, LARGEST_CELL = 300, 36  # of a panel, and of a cell in it
LEGEND_COLUMNS, PITCH = 3, 16
PLOT_HEIGHT = 90
ROOM, CELLS = Room(most=(150, 150), unfolded=(20, 20)), 2_300_000
SMALL_GIF_FRAMES = 211  # of a real-shaped grid, that is under 2 MB


def panel_left(number: int) -> float:
    return MARGIN + number * (SIDE + MARGIN)


def cell_side(layout: Layout) -> float:
    return min(LARGEST_CELL, SIDE / max(layout.size))


def cells_in(panel: int, layout: Layout, looks: dict[str, Look], keys: str) -> Cells:
    (_, columns), side = layout.size, cell_side(layout)
    return Cells((panel_left(panel) + (SIDE - columns * side) / 2, 0), side, columns, looks, keys)


def step_panel(panel: int, film: Film, frame: Frame, answers: bool) -> list[Shape]:
    heading = Text((panel_left(panel), HEADING), frame.heading(answers), size=14, room=SIDE)
    return [heading, cells_in(panel, film.layout, LOOKS, frame.cells)]


def energy_legend(top: float) -> list[Shape]:
    return [
        Cells((MARGIN, top), PITCH, 10, LOOKS, "0123456789"),
        Text((178, top + PITCH / 2), "energy", "faint"),
        Cells((232, top), PITCH, 1, LOOKS, FLASH),
        Text((254, top + PITCH / 2), "flashes", "faint"),
    ]


def islands_panel(panel: int, found: islands.IslandMap, legend_top: float) -> list[Shape]:
    left = panel_left(panel)
    shapes: list[Shape] = [Text((left, HEADING), islands.HEADING, size=14)]
    for number, (key, meaning) in enumerate(found.legend.items()):
        row, column = divmod(number, LEGEND_COLUMNS)
        x, y = left + column * SIDE / LEGEND_COLUMNS, legend_top + PITCH * row
        shapes.append(Box((x, y + 3), (10, 10), islands.MAP_LOOKS[key].colour, outline="line"))
        shapes.append(Text((x + 14, y + PITCH / 2), meaning, "faint", room=SIDE / LEGEND_COLUMNS - 16))
    return [*shapes, cells_in(panel, found.layout, islands.MAP_LOOKS, found.cells)]


def poster(film: Film, panels: int) -> tuple[Poster, list[list[Line]]]:
    """All but the panels of steps; and for each frame, a line that marks it in the plot."""
    found = islands.island_map(film)
    layouts = [film.layout, found.layout] if found else [film.layout]
    legend_top = max(layout.size[0] * cell_side(layout) for layout in layouts) + 8
    shapes, width, top = energy_legend(legend_top), panel_left(panels), legend_top + PITCH + 30
    captions = said(film.verdict)
    if found:
        shapes += islands_panel(panels, found, legend_top)
        width, top, captions = panel_left(panels + 1), top + 2 * PITCH, captions + found.captions
    if len(film.frames) == 1:  # nothing to plot
        return Poster((width, top - 24), shapes, [], captions, film.notes), [[]]
    curve, bottom = plot(film, (MARGIN, top), (width - 2 * MARGIN, PLOT_HEIGHT)), top + PLOT_HEIGHT
    shapes += [
        *curve.shapes,
        Text((MARGIN, top - 12), curve.heading, "faint", room=width - 2 * MARGIN),
        Text((MARGIN, bottom + 10), "0", "faint"),
        Text((width - MARGIN, bottom + 10), curve.end, "faint", align="r"),
    ]
    if film.marks:
        captions.insert(0, f"Dashed lines mark {'; '.join(mark.label for mark in film.marks)}.")
    cursors = [[Line([(x, top), (x, bottom)], "ink")] for x in curve.across]
    return Poster((width, bottom + 22), shapes, [], captions, film.notes), cursors


def still(grid: Grid, request: Request) -> Poster:
    """The start, a busy step on the way, and the step that settles the grid's fate or else the last."""
    film = record(grid, request, ROOM, CELLS)
    settled = settled_at(film.fate) if film.fate else 0
    last = next(frame for frame in film.frames if frame.step == (settled or film.frames[-1].step))
    busy = max((frame for frame in film.frames if frame.step <= last.step // 2), key=lambda frame: frame.flashes)
    shown = dict.fromkeys([film.frames[0], last] if film.fate and film.fate.islands else [film.frames[0], busy, last])
    backdrop, _ = poster(film, len(shown))
    scene = [shape for panel, frame in enumerate(shown) for shape in step_panel(panel, film, frame, request.answers)]
    return backdrop._replace(scenes=[(scene, 1)])


def animation(grid: Grid, request: Request, most_pictures: int) -> Poster:
    frames = SMALL_GIF_FRAMES if request.horizon.length is None else MOST_FRAMES
    film = record(grid, request, ROOM, CELLS, min(frames, most_pictures))
    backdrop, cursors = poster(film, 1)
    pairs = zip(film.frames, cursors, strict=True)
    return backdrop._replace(scenes=[([*step_panel(0, film, frame, request.answers), *at], 1) for frame, at in pairs])
