"""The interactive page: one file, with the film in it as JSON. Its scripts paint that, and know no rule."""

import html
import json
from importlib.resources import files
from string import Template

from ..core.clock import TIMEOUT, Clock, Timeout
from ..monkeys.troop import Troop
from ..octopus.grid import Grid
from ..solve import Input, as_puzzle
from .monkeys.page import troop_page
from .octopus.page import grid_page
from .request import Request
from .themes import THEMES, ThemeName


def asset(folder: str, name: str) -> str:
    return files("day11.show").joinpath(folder, name).read_text("utf-8")


def variables(name: ThemeName) -> str:
    listed = " ".join(f"--{role}: {colour};" for role, colour in THEMES[name].by_role().items())
    return f":root {{ color-scheme: {name}; {listed} }}\n"


def theme_style(asked: ThemeName | None) -> str:
    if asked:
        return variables(asked)
    return variables("light") + f"@media (prefers-color-scheme: dark) {{ {variables('dark')} }}\n"


def write(puzzle: Grid | Troop, request: Request) -> tuple[bytes, list[str]]:
    request.refuse_width("a page")
    markup, data, notes = grid_page(puzzle, request) if isinstance(puzzle, Grid) else troop_page(puzzle, request)
    packed = json.dumps({"fps": request.speed(puzzle), **data}, separators=(",", ":"))
    page = Template(asset("assets", "page.html")).substitute(
        markup,
        heading=puzzle.title,
        subtitle=html.escape(f"{request.title}: {puzzle.summary}" if request.title else puzzle.summary),
        style=theme_style(request.theme) + asset("assets", "page.css") + asset(puzzle.name, "page.css"),
        body=Template(asset(puzzle.name, "page.html")).substitute(markup),
        data=packed.replace("<", "\\u003c"),
        script=asset("assets", "player.js") + asset(puzzle.name, "page.js"),
    )
    return page.encode(errors="backslashreplace"), notes


def html_of(
    puzzle: Input,
    part: int | None = None,
    *,
    answers: bool = True,
    theme: ThemeName | None = None,
    title: str = "",
    timeout: Timeout = TIMEOUT,
) -> str:
    """The page as text. For an input of puzzle size, this needs no compiled package, so it can run in a browser."""
    puzzle = as_puzzle(puzzle)
    horizon = puzzle.horizon(part, None, None, None)
    page, _ = write(puzzle, Request(horizon, Clock.of(timeout), theme=theme, answers=answers, title=title).checked())
    return page.decode()
