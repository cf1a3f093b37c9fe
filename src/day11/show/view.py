"""What the output formats need of a puzzle."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .request import Request

if TYPE_CHECKING:
    from PIL import Image

Picture: TypeAlias = "Image.Image"
Point = tuple[float, float]


class Page(NamedTuple):
    data: Mapping[str, object]  # for the scripts in the puzzle's folder
    notes: list[str]


class Still(NamedTuple):
    picture: Picture
    notes: list[str]


class Animation(NamedTuple):
    pictures: Iterator[tuple[Picture, float]]  # each with the share of a step or round that it lasts
    notes: list[str]


class Span(NamedTuple):
    text: str
    style: str = ""  # as rich writes it


Line = list[Span]
NOTE_ROWS = 4  # to leave free when a puzzle does not fit, so that the notes that say so stay in sight


class Window(NamedTuple):
    """The room that a screen has, and how it is shown."""

    rows: int
    columns: int
    live: bool
    coloured: bool


class Screens(NamedTuple):
    length: int
    draw: Callable[[int], list[Line]]  # the screen of that number
    notes: list[str]


class View(NamedTuple):
    """One puzzle, ready to be shown in any way."""

    fps: float  # unless another is asked for
    scripts: list[str]  # of its page, in its folder
    page: Callable[[Request], Page]
    still: Callable[[Request], Still]
    animation: Callable[[Request], Animation]
    portrait: Callable[[Request], Picture]
    screens: Callable[[Request, Window], Screens]
