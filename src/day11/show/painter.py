"""Painting shapes with Pillow."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw, ImageFont

from .shapes import DASH, DASH_GAP, Box, Cells, Line, Point, Polygon, Shape, Text

TOP = 60  # from a picture's edge to the origin of its shapes
SMALLEST_DIGIT, SMALLEST_TILE = 11, 12  # pixels; smaller cells are only coloured


@cache
def font(pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(1, pixels))


@cache
def tile(text: str, side: int, colour: str, ink: str) -> Image.Image:
    """A plain square: with gaps and round corners, a GIF is twice the size."""
    square = Image.new("RGB", (side, side), colour)
    ImageDraw.Draw(square).text((side / 2, side / 2), text, ink, font(max(SMALLEST_DIGIT, round(0.55 * side))), "mm")
    return square


def mosaic(cells: Cells, side: float, colours: dict[str, str]) -> Image.Image:
    columns, rows = cells.columns, len(cells.keys) // cells.columns
    numbers = cells.keys.translate({ord(key): number for number, key in enumerate(cells.looks)})
    picture = Image.frombytes("P", (columns, rows), numbers.encode())
    picture.putpalette([part for look in cells.looks.values() for part in ImageColor.getrgb(colours[look.colour])])
    if side < SMALLEST_TILE:
        return picture.resize((math.ceil(columns * side), math.ceil(rows * side)), Image.Resampling.NEAREST)
    side = int(side)
    tiles = {key: tile(text, side, colours[colour], colours[ink]) for key, (colour, ink, text) in cells.looks.items()}
    picture = Image.new("RGB", (columns * side, rows * side))
    for place, key in enumerate(cells.keys):
        row, column = divmod(place, columns)
        picture.paste(tiles[key], (column * side, row * side))
    return picture


def dashes(points: list[Point]) -> Iterator[list[Point]]:
    """A line is cut into pieces of a point at most, so that its dashes come out even."""
    travelled = 0.0
    for (x0, y0), (x1, y1) in pairwise(points):
        count = max(1, math.ceil(math.hypot(x1 - x0, y1 - y0)))
        for piece in pairwise((x0 + (x1 - x0) * at / count, y0 + (y1 - y0) * at / count) for at in range(count + 1)):
            if travelled % (DASH + DASH_GAP) < DASH:
                yield list(piece)
            travelled += math.dist(*piece)


def paint(picture: Image.Image, shapes: Iterable[Shape], scale: float, colours: dict[str, str]) -> Image.Image:
    pen = ImageDraw.Draw(picture)

    def placed(point: Point) -> tuple[int, int]:
        return round(point[0] * scale), round((TOP + point[1]) * scale)

    for shape in shapes:
        match shape:
            case Line(points, colour, width, dashed):
                for piece in dashes(points) if dashed else [points]:
                    pen.line(list(map(placed, piece)), colours[colour], max(1, round(width * scale)))
            case Polygon(points, colour):
                pen.polygon(list(map(placed, points)), colours[colour])
            case Box((x, y), (width, height), colour, radius, outline):
                corners = [placed((x, y)), placed((x + width, y + height))]
                pen.rounded_rectangle(corners, radius * scale, colours[colour], colours.get(outline), round(scale))
            case Text(at, text, colour, size, align, room):
                pixels = round(size * scale)
                while pixels > 1 and font(pixels).getlength(text) > room * scale:
                    pixels -= 1
                pen.text(placed(at), text, colours[colour], font(pixels), f"{align}m")
            case Cells(corner, side):
                picture.paste(mosaic(shape, side * scale, colours), placed(corner))
    return picture
