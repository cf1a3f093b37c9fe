"""What a grid's page is given."""

import json
import math

from ...core.text import plural
from ...octopus.grid import Grid
from ...octopus.rule import EIGHT
from ..markup import Data, Page, group, key_help, listed, paint, steady, tag
from ..request import Request
from ..shapes import Look, Point
from ..words import said, sentences
from .film import Film, Frame, record
from .islands import HEADING, MAP_LOOKS, island_map
from .layout import FLASH, LOOKS, READY, SPENT, Room
from .plot import plot
from .waves import Waves, open_step

ROOM = Room(most=(125, 125), unfolded=(24, 40))
CELLS, BYTES = 1_600_000, 2_700_000  # the waves get the bytes that the cells leave
ZOOMED_CELLS = 1600  # up to here, a grid starts zoomed to its digits
PLOT_SIZE = (1000, 100)
ARROW = [(-20, -4), (3, -4), (3, -14), (24, 0), (3, 14), (3, 4), (-20, 4)]  # to the right, in hundredths of a cell
UNOPENED = Waves("", [])


def arrow_from(down: int, right: int) -> list[Point]:
    """Into a cell from its neighbour in that direction, measured from the cell's centre."""
    turn = -complex(right, down) / math.hypot(right, down)
    points = (complex(x, y) * turn + 50 * complex(right, down) for x, y in ARROW)
    return [(point.real, point.imag) for point in points]


def opened_steps(film: Film, request: Request) -> tuple[dict[int, Waves], str]:
    """The waves of the marked steps, and then of the first ones for as long as there is room; and a note."""
    if film.layout.block > 1:
        return {}, "Waves are left out, because not every octopus is drawn."
    opened: dict[int, Waves] = {}
    room = BYTES - sum(len(frame.cells) for frame in film.frames)
    before = {frame.step + 1: frame.cells for frame in film.frames}
    for frame in sorted(film.frames, key=lambda frame: not film.meanings(frame)):
        request.clock.check(f"while finding the waves of step {frame.step:,}")
        if room < 0:
            return opened, "Waves are kept only for the first steps and the marked ones."
        if frame.flashes and not frame.gap:
            opened[frame.step] = open_step(film.layout, frame.step, before[frame.step])
            room -= len(json.dumps(opened[frame.step], separators=(",", ":")))
    return opened, ""


def caption(film: Film, frame: Frame, opened: dict[int, Waves], answers: bool) -> str:
    if not frame.step:
        hint = "Press Play, or tick Waves to see inside a step." if opened else "Press Play."
        return sentences("This is the input. The colours show each octopus's energy.", hint, *film.meanings(frame))
    moments = opened.get(frame.step, UNOPENED).moments
    waves = f", in {plural(len(moments) - 1, 'wave')}" if moments else ""
    total = f"; {frame.total:,} so far" if answers else ""
    unopened = "Its waves are left out." if opened and frame.flashes and not moments else ""
    flashes = f"{plural(frame.flashes, 'flash')} in this step{waves}{total}."
    return sentences(frame.gap, flashes, unopened, *film.meanings(frame))


def swatch(look: Look) -> str:
    return tag("span", look.text, class_="swatch", style=f"background: {paint(look.colour)}; color: {paint(look.ink)}")


def legend(meanings: dict[str, str], looks: dict[str, Look]) -> str:
    """Each meaning beside the looks of its keys."""
    entries = ("".join(swatch(looks[key]) for key in keys) + f" {meaning}" for keys, meaning in meanings.items())
    return tag("p", "".join(tag("span", entry) for entry in entries), class_="legend faint")


def islands_section(film: Film) -> tuple[str, Data | None]:
    if (islands := island_map(film)) is None:
        return "", None
    rows, columns = islands.layout.size
    canvas = tag("canvas", id="map", width=columns, height=rows, role="img", aria_label=HEADING)
    parts = [
        tag("h2", HEADING),
        legend(islands.legend, MAP_LOOKS),
        canvas,
        tag("p", islands.layout.note, class_="note"),
    ]
    parts += [tag("p", text) for text in islands.captions]
    return tag("section", "".join(parts), id="islands"), {"cells": islands.cells, "looks": MAP_LOOKS}


def grid_page(grid: Grid, request: Request) -> Page:
    film = record(grid, request, ROOM, CELLS)
    (rows, columns), curve = film.layout.size, plot(film, (0, 0), PLOT_SIZE)
    opened, waves_note = opened_steps(film, request)
    islands, map_data = islands_section(film)
    positions = [f"Step {frame.step:,}" for frame in film.frames]
    captions = [caption(film, frame, opened, request.answers) for frame in film.frames]
    frames = []
    for frame, position, text, x in zip(film.frames, positions, captions, curve.across, strict=True):
        waves = opened.get(frame.step, UNOPENED)._asdict()
        say = {"position": position, "caption": text, "readout": f"{position}: {plural(frame.flashes, 'flash')}"}
        frames.append({"say": say, "cells": frame.cells, "x": x, "flashes": frame.flashes, **waves})
    every_moment = [moment for _, moments in opened.values() for moment in moments]
    numbers = {frame.step: number for number, frame in enumerate(film.frames)}
    meanings = {"0123456789": "energy", FLASH: "flashes"}
    if opened:
        meanings |= {READY: "flashes in the next wave (arrows show why)", SPENT: "flashed in an earlier wave"}
    markup = {
        "fine": "Waves" if opened else "",
        "keys": key_help({"Z": "zoom", "W": "waves"} if opened else {"Z": "zoom"}),
        "layout": "wide" if columns > 20 and columns >= 2 * rows else "",
        "zoomed": "checked" if rows * columns <= ZOOMED_CELLS else "",
        "position": steady("h2", "position", positions + [moment.position for moment in every_moment]),
        "caption": steady("p", "caption", captions + [moment.caption for moment in every_moment]),
        "legend": legend(meanings, LOOKS),
        "verdict": film.verdict,
        "marks": "".join(tag("button", mark.label, data_frame=numbers[mark.step]) for mark in film.marks),
        "plot": group(curve.shapes),
        "plot_heading": curve.heading,
        "plot_end": curve.end,
        "islands": islands,
        "layout_note": film.layout.note,
        "waves_note": waves_note,
        "steps_note": film.steps_note,
    }
    arrows = [f"M{listed(arrow_from(down, right))}Z" for down, right in EIGHT]
    data: Data = {"size": (rows, columns), "looks": LOOKS, "arrows": arrows, "frames": frames, "islands": map_data}
    return Page(markup, data, film.notes + said(waves_note))
