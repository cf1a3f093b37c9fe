"""PNG and GIF files."""

import textwrap
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate, pairwise

from PIL import Image, ImageColor

from ..core.clock import Clock
from ..core.horizon import Horizon
from ..core.puzzle import Puzzle
from ..monkeys.troop import Troop
from ..octopus.grid import Grid
from ..solve import as_puzzle
from .monkeys import pictures as troops
from .octopus import pictures as grids
from .painter import TOP, paint
from .request import Request
from .shapes import MARGIN, SHORTEST_DELAY, Poster, Text

SMOOTHING = 2  # Pillow's lines are jagged unless they are drawn larger and scaled down
LETTER, LINE_PITCH = 6.2, 16  # of the captions and notes
FASTEST = 1 / SHORTEST_DELAY
LAST_PICTURE_MS = 1500  # a rest before the GIF starts again
GIF_AREA = 3 * 10**8  # its width squared times its pictures, which are held in memory together
USUAL_WIDTH = 500


def pictures(poster: Poster, puzzle: Puzzle, request: Request) -> Iterator[tuple[Image.Image, float]]:
    """Each scene on the backdrop, with a title above and the captions and notes below."""
    (width, height), colours = poster.size, request.colours
    room, scale = width - 2 * MARGIN, (request.width or width) / width
    texts = [Text((MARGIN, 20 - TOP), f"{puzzle.title}: {puzzle.summary}", size=17, room=room)]
    for paragraphs, colour in (poster.captions, "ink"), (poster.notes, "faint"):
        for line in (line for paragraph in paragraphs for line in textwrap.wrap(paragraph, int(room / LETTER))):
            texts.append(Text((MARGIN, height + LINE_PITCH / 2), line, colour, room=room))
            height += LINE_PITCH
    pixels = (SMOOTHING * round(width * scale), SMOOTHING * round((TOP + height + MARGIN) * scale))
    large = paint(Image.new("RGB", pixels, colours["page"]), [*poster.backdrop, *texts], SMOOTHING * scale, colours)
    backdrop = large.reduce(SMOOTHING)
    for number, (shapes, share) in enumerate(poster.scenes):
        request.clock.check(f"after drawing {number:,} pictures")
        yield paint(backdrop.copy(), shapes, scale, colours), share


def write_png(puzzle: Grid | Troop, request: Request) -> tuple[bytes, list[str]]:
    poster = grids.still(puzzle, request) if isinstance(puzzle, Grid) else troops.still(puzzle, request)
    [(picture, _)] = pictures(poster, puzzle, request)
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue(), poster.notes


def portrait(puzzle: Puzzle) -> bytes:
    """The puzzle as it stands, for a notebook."""
    png, _ = write_png(as_puzzle(puzzle), Request(Horizon(length=0), Clock(None), answers=False))
    return png


def palette(colours: dict[str, str]) -> Image.Image:
    """One for all pictures, so that nothing flickers, and few colours, so that they pack well."""
    channels = [channel for colour in dict.fromkeys(colours.values()) for channel in ImageColor.getrgb(colour)]
    edges = [("page", "ink"), ("page", "blue"), ("page", "orange"), ("page", "leader"), ("flash", "flash-ink")]
    for back, front in edges:
        pairs = list(zip(ImageColor.getrgb(colours[back]), ImageColor.getrgb(colours[front]), strict=True))
        channels += [round(low + share * (high - low)) for share in (1 / 3, 2 / 3) for low, high in pairs]
    picture = Image.new("P", (1, 1))
    picture.putpalette(channels)
    return picture


def delays(seconds: list[float]) -> list[int]:
    """In milliseconds. GIF counts in hundredths, so round the running time: any speed is then right on average."""
    hundredths = [round(100 * end) for end in accumulate(seconds, initial=0.0)]
    return [10 * (end - start) for start, end in pairwise(hundredths)]


def write_gif(puzzle: Grid | Troop, request: Request) -> tuple[bytes, list[str]]:
    fps, most = min(request.speed(puzzle), FASTEST), GIF_AREA // (request.width or USUAL_WIDTH) ** 2
    if isinstance(puzzle, Grid):
        poster = grids.animation(puzzle, request, most)
    else:
        poster = troops.animation(puzzle, request, most, fps)
    colours, reduced, seconds = palette(request.colours), [], []
    for picture, share in pictures(poster, puzzle, request):
        reduced.append(picture.quantize(palette=colours, dither=Image.Dither.NONE))
        seconds.append(share / fps)
    durations = delays(seconds)
    durations[-1] += LAST_PICTURE_MS
    file = BytesIO()
    reduced[0].save(file, "GIF", save_all=True, append_images=reduced[1:], duration=durations, loop=0, optimize=True)
    slowed = f"A GIF can play at most {FASTEST:g} frames a second, so this one plays at that speed."
    return file.getvalue(), poster.notes + ([slowed] if request.speed(puzzle) > fps else [])
