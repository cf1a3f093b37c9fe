"""The interactive page: one file, with the film in it as JSON. Its scripts draw that, and know no rule."""

import html
import json
from importlib.resources import files
from string import Template

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.puzzle import Puzzle
from ..solve import Input, as_puzzle
from .puzzles import view_of
from .request import Request
from .themes import THEMES, ThemeName


def asset(folder: str, name: str) -> str:
    return files("day11.show").joinpath(folder, name).read_text("utf-8")


def variables(name: ThemeName) -> str:
    """A theme as CSS: `--ink`, `--dim-flash`, `--energy-3` and so on."""
    colours = {}
    for role, entry in THEMES[name]._asdict().items():
        if isinstance(entry, str):
            colours[role.replace("_", "-")] = entry
        else:
            colours.update({f"{role}-{number}": colour for number, colour in enumerate(entry)})
    listed = " ".join(f"--{role}: {colour};" for role, colour in colours.items())
    return f":root {{ color-scheme: {name}; {listed} }}\n"


def theme_style(asked: ThemeName | None) -> str:
    if asked:
        return variables(asked)
    return variables("light") + f"@media (prefers-color-scheme: dark) {{ {variables('dark')} }}\n"


def write(puzzle: Puzzle, request: Request) -> tuple[bytes, list[str]]:
    request.refuse_width("a page")
    view = view_of(puzzle)
    data, notes = view.page(request)
    packed = json.dumps({"fps": request.fps or view.fps, **data}, separators=(",", ":"))
    page = Template(asset("assets", "page.html")).substitute(
        heading=puzzle.title,
        subtitle=html.escape(f"{request.title}: {puzzle.summary}" if request.title else puzzle.summary),
        style=theme_style(request.theme) + asset("assets", "page.css") + asset(puzzle.name, "page.css"),
        body=asset(puzzle.name, "page.html"),
        data=packed.replace("<", "\\u003c"),
        script="\n".join([asset("assets", "player.js"), *(asset(puzzle.name, name) for name in view.scripts)]),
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
