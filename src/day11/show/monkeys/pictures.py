"""Pictures of a troop: its graph, with the inspection counts beside it."""

from collections import defaultdict
from collections.abc import Iterator

from ...monkeys.engines.choose import business
from ...monkeys.troop import Troop
from ..request import Request
from ..shapes import HEADING, MARGIN, SHORTEST_DELAY, Box, Point, Poster, Scene, Shape, Text, centred
from ..words import brief, said
from . import graph, slide
from .film import Film, busiest, leaders, record
from .graph import Graph
from .tracking import Frame
from .wording import SHORTENED_NOTE, lesson, shown_divisors

WIDTH, HEIGHT = graph.SIZE
SIDEBAR, BARS = 280, 12
FRAMES = 101
FLIGHT = 0.7  # the share of a round in which items fly
FEWEST_TWEENS, MOST_TWEENS = 3, 7  # pictures of that
FLOWN_ROUNDS = 25  # in a longer film, items only jump


def dot(at: Point) -> Box:
    return centred(at, (2 * graph.DOT, 2 * graph.DOT), "item", graph.DOT, "")


def poster(film: Film, drawn: Graph, answers: bool) -> Poster:
    """The throw graph without its items."""
    shapes: list[Shape] = []
    for seat in drawn.seats.values():
        shapes += [*graph.arrow(seat.routes[0], 0), *graph.arrow(seat.routes[1], 1), *seat.node]
    y = HEIGHT + 12
    for left, divisible, meaning in (MARGIN, 1, "if divisible"), (130, 0, "if not"):
        shapes += [*graph.arrow([(left, y), (left + 32, y)], divisible), Text((left + 38, y), meaning, "faint")]
    shapes += [dot((226, y)), Text((236, y), "an item; +5 means 5 more", "faint")]
    cut_short = drawn.cards and not all(seat.has_rule for seat in drawn.seats.values())
    captions = ["Long rules are cut short here. A .html page shows them in full."] if cut_short else []
    size = (WIDTH + (SIDEBAR if answers else 0), HEIGHT + 28)
    return Poster(size, shapes, [], captions, said(film.items_note, drawn.note))


def standings(film: Film, counts: list[int]) -> list[Shape]:
    left, room = WIDTH + MARGIN, SIDEBAR - 2 * MARGIN
    listed, top_two, most = sorted(busiest(counts, BARS)), leaders(counts), max(1, *film.frames[-1].counts)
    heading = "Inspections" if len(counts) <= BARS else f"Inspections: the busiest {BARS} of {len(counts):,}"
    shapes: list[Shape] = [Text((left, HEADING), heading, size=14)]
    pitch = min(44, 360 // len(listed))
    for place, monkey in enumerate(listed):
        y, colour = 18 + pitch * place, "leader" if monkey in top_two else "faint"
        shapes.append(Text((left, y), f"Monkey {monkey}" + (" (top two)" if monkey in top_two else ""), colour, 13))
        shapes.append(Text((left + room, y), brief(counts[monkey]), colour, 13, "r", room=room / 2))
        shapes.append(Box((left, y + 10), (room * counts[monkey] / most, pitch // 5), colour))
    total = f"Monkey business: {brief(business(counts))}"
    return [*shapes, Text((left, 26 + pitch * len(listed)), total, size=14, room=room)]


def round_shapes(film: Film, frame: Frame, answers: bool) -> list[Shape]:
    time = f"after round {brief(frame.round)}" if frame.round else "at the start"
    heading = Text((MARGIN, HEADING), f"{film.name}, {time}", size=14, room=WIDTH - MARGIN)
    return [heading, *(standings(film, frame.counts) if answers else [])]


def hands(film: Film, drawn: Graph, frame: Frame) -> Iterator[Shape]:
    for monkey, seat in drawn.seats.items():
        held = len(frame.hands[monkey])
        yield from map(dot, seat.slots[:held])
        if (more := held - len(seat.slots)) > 0:
            yield Text(seat.overflow, "more" if film.items_note else f"+{more:,}", size=11, align="m")


def flight(drawn: Graph, frame: Frame, share: float) -> Iterator[Shape]:
    routes = defaultdict[int, list[Point]](list)
    for item, throw in frame.throws:
        if throw.monkey in drawn.seats:
            routes[item] += drawn.seats[throw.monkey].routes[throw.divisible]
    for item, route in routes.items():
        head_start = (item % 7 - 3) / 60  # so that items on one edge do not hide each other
        if route:
            yield dot(route[int(len(route) * (share + head_start))])


def still(troop: Troop, request: Request) -> Poster:
    """The last round; and in part 2, why worry may be reduced."""
    film, drawn = record(troop, request, frames=2), graph.arrange(troop)
    (width, height), shapes, _, captions, notes = poster(film, drawn, request.answers)
    shapes = [*shapes, *round_shapes(film, film.frames[-1], request.answers), *hands(film, drawn, film.frames[-1])]
    if film.rules.relief == 1 and film.items:
        shapes += slide.reducing(film, left=width + MARGIN)
        width += slide.WIDTH + 2 * MARGIN
        shortened = any(isinstance(shape, Text) and shape.text.startswith("...") for shape in shapes)
        _, divisors_note = shown_divisors(film.rules)
        captions += said(lesson(film.rules), divisors_note, SHORTENED_NOTE if shortened else "")
    return Poster((width, height), shapes, [([], 1)], captions, notes)


def animation(troop: Troop, request: Request, most_pictures: int, fps: float) -> Poster:
    film, drawn = record(troop, request, min(FRAMES, most_pictures)), graph.arrange(troop)
    tweens = min(MOST_TWEENS, int(FLIGHT / fps / SHORTEST_DELAY), most_pictures // len(film.frames) - 1)
    flies = tweens >= FEWEST_TWEENS and len(film.frames) - 1 <= FLOWN_ROUNDS

    def scenes() -> Iterator[Scene]:
        for frame in film.frames:
            shapes, rest = round_shapes(film, frame, request.answers), 1.0
            if flies and frame.throws:
                rest -= FLIGHT
                for tween in range(1, tweens + 1):
                    yield [*shapes, *flight(drawn, frame, tween / (tweens + 1))], FLIGHT / tweens
            yield [*shapes, *hands(film, drawn, frame)], rest

    backdrop = poster(film, drawn, request.answers)
    return backdrop._replace(scenes=scenes(), notes=backdrop.notes + said(film.rounds_note))
