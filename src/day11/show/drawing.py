"""What the pictures of both puzzles are made of."""

import textwrap
from collections.abc import Sequence
from functools import cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from .colours import FAINT, INK, NIGHT
from .sampling import brief

Box = tuple[float, float, float, float]  # left, top, right, bottom
Picture = Image.Image


@cache
def font(size: float) -> Any:
    return ImageFont.load_default(size)


def canvas(width: float, height: float) -> tuple[Picture, ImageDraw.ImageDraw]:
    picture = Image.new("RGB", (round(width), round(height)), NIGHT)
    return picture, ImageDraw.Draw(picture)


def sheet(width: int, height: int, title: str, notes: list[str]) -> tuple[Picture, ImageDraw.ImageDraw]:
    """A canvas with a title at the top, and the notes below `height`."""
    lines = [line for note in notes for line in textwrap.wrap(note, (width - 24) // 6)]
    picture, draw = canvas(width, height + 16 * len(lines) + 8 * bool(lines))
    draw.text((12, 10), title, INK, font(17))
    for at, line in enumerate(lines):
        draw.text((12, height + 16 * at), line, FAINT, font(12))
    return picture, draw


def plot(picture: Picture, box: Box, times: Sequence[int], lines: list[tuple[Sequence[float], str]], unit: str) -> None:
    """Lines of (values, colour) over time, from zero, with their axes."""
    left, top, right, bottom = box
    most = max(1, *(max(values) for values, _ in lines))
    smooth, draw = canvas(3 * (right - left), 3 * (bottom - top))  # Pillow's lines are jagged unless scaled down
    across, up = (smooth.width - 1) / max(1, times[-1]), (smooth.height - 8) / most
    for values, colour in lines:
        draw.line([(t * across, smooth.height - 3 - v * up) for t, v in zip(times, values, strict=True)], colour, 4)
    picture.paste(smooth.reduce(3), (round(left), round(top)))
    draw = ImageDraw.Draw(picture)
    draw.line([(left, top), (left, bottom), (right, bottom)], FAINT)
    draw.text((left + 4, top), brief(round(most)), FAINT, font(11), stroke_width=2, stroke_fill=NIGHT)
    draw.text((left, bottom + 3), "0", FAINT, font(11))
    draw.text((right, bottom + 3), f"{unit} {brief(times[-1])}", FAINT, font(11), "ra")
