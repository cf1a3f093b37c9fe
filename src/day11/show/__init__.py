"""Watching a puzzle.

Each puzzle's folder records a film, which is plain data from the engines, cut down to size by `sampling`. From that it
works out every caption and shape. The formats only paint them: `page` (with its scripts), `image` and `terminal`.
`page.html_of` gives the page as text.
"""

import os
import shutil
from pathlib import Path

from ..core.clock import TIMEOUT, Clock, Timeout
from ..core.errors import InputError
from ..solve import Input, as_puzzle
from .request import Request
from .themes import ThemeName

__all__ = ["save"]


def save(
    puzzle: Input,
    path: str | os.PathLike[str],
    part: int | None = None,
    *,
    steps: int | None = None,
    rounds: int | None = None,
    relief: int | None = None,
    fps: float | None = None,
    width: int | None = None,
    theme: ThemeName | None = None,
    answers: bool = True,
    title: str = "",
    timeout: Timeout = TIMEOUT,
) -> list[str]:
    """Write a .html page, a .gif animation or a .png picture. Returns notes on what was scaled or left out."""
    from . import image, page

    writers = {".html": page.write, ".htm": page.write, ".gif": image.write_gif, ".png": image.write_png}
    if (write := writers.get(Path(path).suffix.lower())) is None:
        raise InputError("the name of the output file must end in .html, .gif or .png")
    puzzle = as_puzzle(puzzle)
    horizon = puzzle.horizon(part, steps, rounds, relief)
    request = Request(horizon, Clock.of(timeout), fps, width, theme, answers, title)
    contents, notes = write(puzzle, request.checked())
    replace(Path(os.path.realpath(path)), contents)
    return notes


def replace(path: Path, contents: bytes) -> None:
    """Write a file whole or not at all, keeping the mode of one that is there."""
    if path.exists() and not path.is_file():  # a folder, which fails, or a device
        path.write_bytes(contents)
        return
    # Not from tempfile, whose private rights the finished file would keep.
    draft = path.with_name(f".day11-{os.urandom(8).hex()}")
    draft.touch(exist_ok=False)
    try:
        if path.exists():
            path.open("ab").close()  # fails if it is read-only
            shutil.copymode(path, draft)
        draft.write_bytes(contents)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
