"""Filming and drawing a grid."""

from functools import partial
from importlib import import_module

from ...octopus.grid import Grid
from ..view import View
from . import page, screens

FPS = 10  # a synchronised grid flashes every tenth step, so once a second


def view(grid: Grid) -> View:
    return View(
        fps=FPS,
        scripts=["cavern.js", "plot.js", "islands.js", "page.js"],
        page=partial(page.page, grid),
        still=lambda request: import_module(".pictures", __name__).still(grid, request),
        animation=lambda request: import_module(".pictures", __name__).animation(grid, request),
        portrait=lambda request: import_module(".pictures", __name__).portrait(grid, request),
        screens=partial(screens.screens, grid),
    )
