"""HTML and SVG for a page."""

import heapq
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from .shapes import DASH, DASH_GAP, Box, Line, Point, Polygon, Text

Data = dict[str, object]  # for the scripts, as JSON. Numbers that could pass 2^53 are text.


class Page(NamedTuple):
    markup: dict[str, str]  # for the gaps in the templates
    data: Data  # wherever it has "say", that is the text for each element by its id
    notes: list[str]


def tag(name: str, inner: str = "", **attributes: object) -> str:
    """`inner` is markup. Write `class_` for `class`, and `data_frame` for `data-frame`."""
    listed = "".join(f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<{name}{listed}>{inner}</{name}>"


def steady(name: str, id: str, texts: Iterable[str]) -> str:
    """An element with room for the longest of these texts, so that nothing below it moves during play."""
    unseen = (tag(name, class_="unseen", data_text=text) for text in heapq.nlargest(8, sorted(set(texts)), key=len))
    return tag("div", tag(name, id=id) + "".join(unseen), class_="steady")


def key_help(meanings: dict[str, str]) -> str:
    return "".join(f" &middot; {tag('kbd', key)}&nbsp;{meaning}" for key, meaning in meanings.items())


def paint(colour: str) -> str:
    return f"var(--{colour})" if colour else "none"


def listed(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def element(shape: Line | Polygon | Box | Text) -> str:
    match shape:
        case Line(points, colour, width, dashed):
            dashes = f"{DASH} {DASH_GAP}" if dashed else "none"
            pen = {"stroke": paint(colour), "stroke_width": width, "stroke_dasharray": dashes}
            return tag("polyline", "", points=listed(points), fill="none", **pen)
        case Polygon(points, colour):
            return tag("polygon", points=listed(points), fill=paint(colour))
        case Box((x, y), (width, height), colour, radius, outline):
            return tag(
                "rect", x=x, y=y, width=width, height=height, rx=radius, fill=paint(colour), stroke=paint(outline)
            )
        case Text((x, y), text, colour, size, align):
            anchor = {"l": "start", "m": "middle", "r": "end"}[align]
            return tag("text", escape(text), x=x, y=y, fill=paint(colour), font_size=size, text_anchor=anchor)


def group(shapes: Iterable[Line | Polygon | Box | Text], **attributes: object) -> str:
    return tag("g", "".join(map(element, shapes)), **attributes)
