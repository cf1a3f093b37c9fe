"""Where to draw the monkeys and their throws, for the page and the pictures alike.

A few monkeys are cards round a square. More are numbered discs in a ring, which stay readable on a phone.
"""

import cmath
import math
from functools import partial
from typing import NamedTuple

from ...monkeys.troop import Troop
from ...monkeys.worry import Monkey
from ..shapes import Box, Line, Point, Polygon, Text, centred
from ..words import clipped

SIZE = (424, 400)
MIDDLE = complex(212, 200)  # points are complex numbers here, which add, scale and turn
REACH = 152  # from the middle to a monkey
MOST_CARDS, MOST_DISCS, MOST_THREE_DIGIT_DISCS = 8, 40, 30
CARD, CARD_LETTERS = (104, 82), 17
LARGEST_DISC = 34  # across
DOT, DOT_PITCH = 3.4, 7.6
CURVE_POINTS = 48
LONG_EDGE = 180
BARB = cmath.rect(8, 0.45)  # of an arrowhead


class Seat(NamedTuple):
    node: list[Box | Text]
    slots: list[Point]  # for the items in its hand
    overflow: Point  # for the number of items without a slot
    routes: list[list[Point]]  # if false and if true, from rim to rim; empty if the target is not drawn
    has_rule: bool  # all of it


class Graph(NamedTuple):
    cards: bool
    seats: dict[int, Seat]  # by monkey
    note: str


def point(place: complex) -> Point:
    return round(place.real, 1), round(place.imag, 1)


def targets(monkey: Monkey) -> tuple[int, int]:
    """Indexed by the outcome of the test."""
    return monkey.if_false, monkey.if_true


def ring_order(troop: Troop) -> list[int]:
    """Real troops form a ring in which each throws to the next two. Follow it, so that edges are short."""
    unseated = {number: targets(monkey) for number, monkey in enumerate(troop.monkeys)}
    order, ahead = [0], unseated.pop(0)
    most = MOST_DISCS if len(troop.monkeys) <= 100 else MOST_THREE_DIGIT_DISCS
    while unseated and len(order) < most:
        open_targets = [target for target in ahead if target in unseated]
        nearer = [target for target in open_targets if set(unseated[target]) & set(ahead)]
        order.append(next(iter(nearer or open_targets or unseated)))
        ahead = unseated.pop(order[-1])
    return order


def loop(centre: complex, radius: float) -> list[complex]:
    """A throw to oneself, on the inner side."""
    inward = cmath.rect(radius, cmath.phase(MIDDLE - centre))
    turns = (cmath.rect(1, math.tau * step / CURVE_POINTS) for step in range(CURVE_POINTS + 1))
    return [centre + 1.15 * inward - turn * inward for turn in turns]


def curve(start: complex, end: complex, pull: float, lean: float) -> list[complex]:
    """Pulled to the middle by a share of the way there, and leaning aside so that no two lie on each other."""
    aside = cmath.rect(lean, cmath.phase(end - start) - math.pi / 2)
    # Bending near the start, an edge does not leave where another arrives.
    bend = 0.75 * start + 0.25 * end + pull * (MIDDLE - (start + end) / 2) + aside
    shares = (step / CURVE_POINTS for step in range(CURVE_POINTS + 1))
    return [(1 - done) ** 2 * start + 2 * done * (1 - done) * bend + done**2 * end for done in shares]


def card_route(start: complex, end: complex, divisible: int) -> list[Point]:
    def is_clear(offset: complex) -> bool:
        return abs(offset.real) > CARD[0] / 2 or abs(offset.imag) > CARD[1] / 2

    along_a_side = start.real == end.real or start.imag == end.imag  # so a long one must bow past the card between
    pull = 0 if abs(end - start) < LONG_EDGE else 1.45 if along_a_side else 0.1
    line = loop(start, 38 + 8 * divisible) if start == end else curve(start, end, pull, lean=8 + 14 * divisible)
    return [point(place) for place in line if is_clear(place - start) and is_clear(place - end)]


def disc_route(start: complex, end: complex, divisible: int, across: float) -> list[Point]:
    pull = 0.4 + 0.35 * divisible
    line = loop(start, across * (0.5 + 0.2 * divisible)) if start == end else curve(start, end, pull, lean=4)
    return [point(place) for place in line if min(abs(place - start), abs(place - end)) > across / 2]


def arrow(route: list[Point], divisible: int) -> list[Line | Polygon]:
    if not route:
        return []
    colour, tip = "orange" if divisible else "blue", complex(*route[-1])
    backward = cmath.rect(1, cmath.phase(complex(*route[-2]) - tip))
    head = [tip, tip + backward * BARB, tip + backward * BARB.conjugate()]
    return [Line(route, colour, 1.4, dashed=bool(divisible)), Polygon(list(map(point, head)), colour)]


def card(number: int, monkey: Monkey, centre: complex, routes: list[list[Point]]) -> Seat:
    tests = (f"divisible by {monkey.divisor}?", f"by {monkey.divisor}?", "divisible by ...?")
    rule = [clipped(monkey.operation, CARD_LETTERS), next(text for text in tests if len(text) <= CARD_LETTERS)]
    (x, y), room = point(centre), CARD[0] - 4
    node: list[Box | Text] = [centred((x, y), CARD, "card", 9, "faint")]
    node.append(Text((x, y - 28), f"Monkey {number}", size=13, align="m", room=room))
    node += [Text((x, y - 13 + 14 * at), line, size=11.5, align="m", room=room) for at, line in enumerate(rule)]
    first_slot = centre + complex(-42, 15)
    slots = [point(first_slot + DOT_PITCH * complex(column, row)) for row in (0, 1) for column in range(12)]
    return Seat(node, slots, (x, y + 33), routes, has_rule=rule == [monkey.operation, tests[0]])


def disc(number: int, centre: complex, routes: list[list[Point]], across: float) -> Seat:
    outward = (centre - MIDDLE) / REACH
    rim = centre + outward * across / 2
    node: list[Box | Text] = [centred(point(centre), (across, across), "card", across / 2, "faint")]
    node.append(Text(point(centre), str(number), align="m", room=across - 4))
    slots = [point(rim + outward * (5 + DOT_PITCH * complex(row, column))) for row in (0, 1) for column in (-1, 0, 1)]
    return Seat(node, slots, point(rim + outward * (24 + 6 * abs(outward.real))), routes, has_rule=False)


def arrange(troop: Troop) -> Graph:
    order = ring_order(troop)
    cards = len(order) <= MOST_CARDS
    across = min(LARGEST_DISC, round(math.tau * REACH / len(order)) - 1)
    centres, seats = {}, {}
    for place, number in enumerate(order):
        outward = cmath.rect(1, math.tau * (place / len(order) - 1 / 4))  # clockwise from the top
        reach = REACH / max(abs(outward.real), abs(outward.imag)) if cards else REACH
        centres[number] = complex(*point(MIDDLE + reach * outward))
    route = card_route if cards else partial(disc_route, across=across)
    for number, centre in centres.items():
        monkey = troop.monkeys[number]
        ends = enumerate(map(centres.get, targets(monkey)))
        routes = [route(centre, end, divisible) if end else [] for divisible, end in ends]
        seats[number] = card(number, monkey, centre, routes) if cards else disc(number, centre, routes, across)
    left_out = f"Scaled: the picture has {len(order)} of the {len(troop.monkeys):,} monkeys, and the throws among them."
    return Graph(cards, seats, left_out if len(order) < len(troop.monkeys) else "")
