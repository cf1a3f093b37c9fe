"""What the pictures of both puzzles are made of. Lengths are in points, which are pixels at the default width."""

import textwrap
from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from .request import Request
from .view import Picture, Point

Box = tuple[float, float, float, float]  # left, top, right, bottom
MARGIN = 12
SMOOTHING = 2  # Pillow's lines are jagged unless they are drawn larger and scaled down
NOTE_SIZE, NOTE_PITCH, NOTE_LETTER = 12, 16, 6.4
SHORTEST_DELAY = 0.02  # seconds; browsers slow down a GIF that asks for less
GIF_PIXELS = 4 * 10**8  # in all its pictures, which are held in memory together


@cache
def font(pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(1, pixels))


class Sheet:
    """A picture, drawn on in points."""

    def __init__(self, picture: Picture, scale: float) -> None:
        self.picture, self.scale, self.pen = picture, scale, ImageDraw.Draw(picture)

    def copy(self) -> "Sheet":
        return Sheet(self.picture.copy(), self.scale)

    def smoothed(self) -> "Sheet":
        """A poster at its final size."""
        return Sheet(self.picture.reduce(SMOOTHING), self.scale / SMOOTHING)

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def placed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def text(self, at: Point, text: str, colour: str, size: float, anchor: str = "la", room: float = 10**6) -> None:
        """Text that is wider than its `room` is made smaller."""
        pixels = self.pixels(size)
        while pixels > 1 and font(pixels).getlength(text) > room * self.scale:
            pixels -= 1
        self.pen.text(self.placed([at])[0], text, colour, font(pixels), anchor)

    def line(self, points: Iterable[Point], colour: str, width: float = 1) -> None:
        self.pen.line(self.placed(points), colour, max(1, self.pixels(width)))

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        self.pen.polygon(self.placed(points), colour)

    def box(self, box: Box, colour: str, radius: float = 0, outline: str | None = None) -> None:
        corners = [self.pixels(side) for side in box]
        self.pen.rounded_rectangle(corners, self.pixels(radius), colour, outline, max(1, self.pixels(1)))

    def dot(self, at: Point, radius: float, colour: str, outline: str) -> None:
        self.pen.circle(self.placed([at])[0], radius * self.scale, colour, outline)

    def paste(self, picture: Picture, at: Point) -> None:
        self.picture.paste(picture, (self.pixels(at[0]), self.pixels(at[1])))


def poster(request: Request, size: Point, title: str, notes: Sequence[str], verdict: str = "") -> Sheet:
    """A sheet with a title, that grows to hold the verdict and the notes below. Finish it with `smoothed`."""
    (width, height), colours = size, request.colours
    paragraphs = [(verdict, colours.orange), *((note, colours.faint) for note in notes)]
    letters = int((width - 2 * MARGIN) / NOTE_LETTER)
    lines = [(line, colour) for text, colour in paragraphs for line in textwrap.wrap(text, letters)]
    scale = (request.width or width) / width
    whole_height = height + NOTE_PITCH * len(lines) + (MARGIN if lines else 0)
    pixels = (SMOOTHING * round(width * scale), SMOOTHING * round(whole_height * scale))
    sheet = Sheet(Image.new("RGB", pixels, colours.page), SMOOTHING * scale)
    sheet.text((MARGIN, 10), title, colours.ink, 17, room=width - 2 * MARGIN)
    for number, (line, colour) in enumerate(lines):
        sheet.text((MARGIN, height + NOTE_PITCH * number), line, colour, NOTE_SIZE, room=width - 2 * MARGIN)
    return sheet


def gif_capacity(request: Request, size: Point) -> int:
    """How many pictures of about that size a GIF may have."""
    width, height = size
    scale = (request.width or width) / width
    return int(GIF_PIXELS / (width * height * scale**2))
