"""The plot of flashes in each step, for the page and the pictures alike. Steps that are left out are a grey band."""

from itertools import accumulate
from typing import NamedTuple

from ..shapes import Box, Line, Point
from ..words import brief
from .film import Film

GAP = 0.03  # a band's width, as a share of the frames


class Plot(NamedTuple):
    shapes: list[Line | Box]
    across: list[float]  # where each frame lies
    heading: str
    end: str  # the label at the right of the axis


def plot(film: Film, corner: Point, size: Point) -> Plot:
    (left, top), (width, height), frames = corner, size, film.frames
    offsets = list(accumulate((1 + GAP * len(frames) * bool(frame.gap) for frame in frames[1:]), initial=0.0))
    across = [round(left + width * offset / max(1, offsets[-1]), 1) for offset in offsets]
    most, bottom = max(1, *(frame.flashes for frame in frames)), top + height
    bands, curves, marks = [], [Line([], "blue", 1.3)], []
    for x, frame in zip(across, frames, strict=True):
        if frame.gap:
            last_x, _ = curves[-1].points[-1]
            bands.append(Box((last_x, top), (x - last_x, height), "line"))
            curves.append(curves[-1]._replace(points=[]))
        curves[-1].points.append((x, bottom - height * frame.flashes / most))
        if film.meanings(frame):
            marks.append(Line([(x, top), (x, bottom)], "orange", 1.5, dashed=True))
    axis = Line([(left, top), (left, bottom), (left + width, bottom)], "faint")
    heading = f"Flashes in each step, from 0 to {most:,}" + (" (grey: left out)" if bands else "")
    return Plot([*bands, axis, *curves, *marks], across, heading, f"step {brief(frames[-1].step)}")
