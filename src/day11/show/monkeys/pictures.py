"""Pictures of a troop."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ...monkeys.engines.choose import business
from ...monkeys.troop import Troop
from ..drawing import MARGIN, SHORTEST_DELAY, Sheet, gif_capacity, poster
from ..request import Request
from ..themes import Theme
from ..view import Animation, Picture, Point, Still
from ..words import brief, said
from . import graph
from .film import FEWEST_FRAMES, Film, Frame, busiest, leaders, record
from .graph import Graph, Seat

WIDTH, HEIGHT = graph.SIZE
TOP, SIDEBAR = 60, 300
BARS = 12
FRAMES = 101
FLIGHT = 0.7  # the share of a round in which items fly
FEWEST_TWEENS, MOST_TWEENS = 3, 7  # pictures of that
FLOWN_ROUNDS = 25  # in a longer film, items only jump
DOT = 3.5
DASH, DASH_GAP = 6, 3
BARB, BARB_ANGLE = 8, 0.45  # of an arrowhead


def lowered(point: Point) -> Point:
    """From the graph to the sheet."""
    x, y = point
    return x, TOP + y


def short_pieces(points: list[Point]) -> Iterator[tuple[Point, Point]]:
    """A line in pieces of a point at most, so that its dashes come out even."""
    for (x0, y0), (x1, y1) in pairwise(points):
        count = max(1, math.ceil(math.hypot(x1 - x0, y1 - y0)))
        yield from pairwise((x0 + (x1 - x0) * at / count, y0 + (y1 - y0) * at / count) for at in range(count + 1))


def draw_edge(sheet: Sheet, points: list[Point], divisible: int, theme: Theme) -> None:
    colour = theme.orange if divisible else theme.blue
    travelled = 0.0
    for piece in short_pieces(points):
        if not divisible or travelled % (DASH + DASH_GAP) < DASH:
            sheet.line(piece, colour, 1.5)
        travelled += math.dist(*piece)
    (x0, y0), (x, y) = points[-2:]
    backward = math.atan2(y0 - y, x0 - x)
    turns = (backward - BARB_ANGLE, backward + BARB_ANGLE)
    sheet.polygon([(x, y), *((x + BARB * math.cos(turn), y + BARB * math.sin(turn)) for turn in turns)], colour)


def draw_seat(sheet: Sheet, drawn: Graph, seat: Seat, theme: Theme) -> None:
    (x, y), (width, height) = lowered(seat.centre), drawn.node
    corner = 9 if drawn.cards else width / 2
    sheet.box((x - width / 2, y - height / 2, x + width / 2, y + height / 2), theme.card, corner, theme.faint)
    name, *rule = seat.label
    sheet.text((x, y - 28 if drawn.cards else y), name, theme.ink, 13, "mm", room=width - 4)
    for number, line in enumerate(rule):
        sheet.text((x, y - 13 + 14 * number), line, theme.ink, 12, "mm", room=width - 4)


def backdrop(troop: Troop, drawn: Graph, notes: list[str], request: Request) -> Sheet:
    """The throw graph without its items."""
    theme, size = request.colours, (WIDTH + (SIDEBAR if request.answers else 0), TOP + HEIGHT + 30)
    if any("..." in line for seat in drawn.seats.values() for line in seat.label):
        notes = [*notes, "A rule with ... is cut short; a .html page has room for it."]
    sheet = poster(request, size, f"{troop.title}: {troop.summary}", notes)
    for seat in drawn.seats.values():
        for divisible, edge in enumerate(seat.edges):
            if edge:
                draw_edge(sheet, list(map(lowered, edge)), divisible, theme)
    for seat in drawn.seats.values():
        draw_seat(sheet, drawn, seat, theme)
    y = TOP + HEIGHT + 12
    for left, divisible, meaning in (MARGIN, 1, "if divisible"), (130, 0, "if not"):
        draw_edge(sheet, [(left, y), (left + 32, y)], divisible, theme)
        sheet.text((left + 38, y), meaning, theme.faint, 12, "lm")
    sheet.dot((226, y), DOT, theme.item, theme.item)
    sheet.text((236, y), "an item, and +n for n more", theme.faint, 12, "lm")
    return sheet.smoothed()


def draw_standings(sheet: Sheet, film: Film, counts: list[int], theme: Theme) -> None:
    left, right = WIDTH + MARGIN, WIDTH + SIDEBAR - MARGIN
    listed, top_two, most = sorted(busiest(counts, BARS)), leaders(counts), max(1, *film.frames[-1].counts)
    heading = "Inspections" if len(counts) <= BARS else f"Inspections: the busiest {BARS} of {len(counts):,}"
    sheet.text((left, 38), heading, theme.ink, 14)
    pitch = min(44, 360 // len(listed))
    for place, monkey in enumerate(listed):
        y, colour = TOP + 12 + pitch * place, theme.leader if monkey in top_two else theme.faint
        sheet.text((left, y), f"Monkey {monkey}" + (" (leader)" if monkey in top_two else ""), colour, 13)
        sheet.text((right, y), brief(counts[monkey]), colour, 13, "ra", room=150)
        sheet.box((left, y + 17, left + (right - left) * counts[monkey] / most, y + 17 + pitch // 5), colour)
    y = TOP + 18 + pitch * len(listed)
    sheet.text((left, y), f"Monkey business: {brief(business(counts))}", theme.ink, 14, room=right - left)


def draw_round(sheet: Sheet, film: Film, frame: Frame, request: Request) -> None:
    time = f"After round {brief(frame.round)}" if frame.round else "At the start"
    sheet.text((MARGIN, 38), f"{time}, relief {brief(film.relief)}", request.colours.ink, 15, room=WIDTH - MARGIN)
    if request.answers:
        draw_standings(sheet, film, frame.counts, request.colours)


def draw_hands(sheet: Sheet, drawn: Graph, film: Film, frame: Frame, theme: Theme) -> None:
    for monkey, seat in drawn.seats.items():
        hand = frame.hands[monkey]
        taken = seat.slots[: sum(held.item in film.followed for held in hand)]
        for slot in taken:
            sheet.dot(lowered(slot), DOT, theme.item, theme.card)
        if len(hand) > len(taken):
            more = f"+{len(hand) - len(taken):,}" if frame.complete else "more"
            sheet.text(lowered(seat.overflow), more, theme.ink, 11, "mm")


def draw_flight(sheet: Sheet, routes: dict[int, list[Point]], share: float, theme: Theme) -> None:
    for item, route in routes.items():
        head_start = (item % 7 - 3) / 60  # so that items on one edge do not hide each other
        sheet.dot(lowered(route[int(len(route) * (share + head_start))]), DOT, theme.item, theme.page)


def routes_in(drawn: Graph, film: Film, frame: Frame) -> dict[int, list[Point]]:
    routes = defaultdict[int, list[Point]](list)
    for item, throw in frame.throws:
        if item in film.followed and throw.monkey in drawn.seats:
            routes[item] += drawn.seats[throw.monkey].edges[throw.divisible]
    return {item: route for item, route in routes.items() if route}


def still(troop: Troop, request: Request) -> Still:
    """The last round."""
    film, drawn = record(troop, request, FEWEST_FRAMES), graph.arrange(troop)
    notes = said(film.items_note, drawn.note)
    sheet = backdrop(troop, drawn, notes, request)
    draw_round(sheet, film, film.frames[-1], request)
    draw_hands(sheet, drawn, film, film.frames[-1], request.colours)
    return Still(sheet.picture, notes)


def portrait(troop: Troop, request: Request) -> Picture:
    return still(troop, request).picture


def animation(troop: Troop, request: Request) -> Animation:
    assert request.fps  # the format settles it first
    capacity = gif_capacity(request, (WIDTH + (SIDEBAR if request.answers else 0), TOP + HEIGHT + 100))
    film, drawn = record(troop, request, min(FRAMES, capacity)), graph.arrange(troop)
    notes = said(film.items_note, drawn.note, film.sampling_note)
    back = backdrop(troop, drawn, notes, request)
    tweens = min(MOST_TWEENS, int(FLIGHT / request.fps / SHORTEST_DELAY), capacity // len(film.frames) - 1)
    if tweens < FEWEST_TWEENS or len(film.frames) - 1 > FLOWN_ROUNDS:
        tweens = 0

    def pictures() -> Iterator[tuple[Picture, float]]:
        for frame in film.frames:
            sheet = back.copy()
            draw_round(sheet, film, frame, request)
            routes = routes_in(drawn, film, frame) if tweens else {}
            for tween in range(tweens if routes else 0):
                moving = sheet.copy()
                draw_flight(moving, routes, (tween + 1) / (tweens + 1), request.colours)
                yield moving.picture, FLIGHT / tweens
            draw_hands(sheet, drawn, film, frame, request.colours)
            yield sheet.picture, 1 - FLIGHT if routes else 1

    return Animation(pictures(), notes)
