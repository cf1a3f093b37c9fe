"""Filming and drawing a troop."""

from functools import partial
from importlib import import_module

from ...monkeys.troop import Troop
from ..view import View
from . import page, screens

FPS = 2


def view(troop: Troop) -> View:
    return View(
        fps=FPS,
        scripts=["graph.js", "follow.js", "page.js"],
        page=partial(page.page, troop),
        still=lambda request: import_module(".pictures", __name__).still(troop, request),
        animation=lambda request: import_module(".pictures", __name__).animation(troop, request),
        portrait=lambda request: import_module(".pictures", __name__).portrait(troop, request),
        screens=partial(screens.screens, troop),
    )
