"""Where to draw the monkeys and their throws, for the page and the pictures alike.

A few monkeys are cards round a square. More are numbered discs in a ring, which stay readable on a phone.
"""

import math
from typing import NamedTuple

from ...monkeys.troop import Troop
from ...monkeys.worry import Monkey
from ..view import Point
from ..words import clipped

SIZE = (424, 400)
MIDDLE = (212, 200)
REACH = 152  # from the middle to a monkey
MOST_CARDS, MOST_DISCS, MOST_THREE_DIGIT_DISCS = 8, 40, 30
CARD = (104, 82)
CARD_LETTERS = 17
LARGEST_DISC = 34  # across
DOT_PITCH = 7.6
CURVE_POINTS = 48
LONG_EDGE = 180


class Seat(NamedTuple):
    centre: Point
    label: list[str]  # the name, and on a card the rule
    slots: list[Point]  # for the items in its hand
    overflow: Point  # for the number of items without a slot
    edges: list[list[Point]]  # if false and if true, from rim to rim; empty if the target is not drawn


class Graph(NamedTuple):
    cards: bool
    node: Point  # the size of each
    seats: dict[int, Seat]  # by monkey
    note: str


def rounded(x: float, y: float) -> Point:
    return round(x, 1), round(y, 1)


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


def loop(centre: Point, radius: float) -> list[Point]:
    """A throw to oneself, on the inner side."""
    inward = math.atan2(MIDDLE[1] - centre[1], MIDDLE[0] - centre[0])
    x, y = centre[0] + 1.15 * radius * math.cos(inward), centre[1] + 1.15 * radius * math.sin(inward)
    turns = (inward + math.pi + math.tau * step / CURVE_POINTS for step in range(CURVE_POINTS + 1))
    return [rounded(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def curve(start: Point, end: Point, pull: float, lean: float) -> list[Point]:
    """Pulled to the middle by a share of the way there, and leaning aside so that no two lie on each other."""
    (x0, y0), (x1, y1) = start, end
    aside = lean / math.dist(start, end)
    # Bending near the start, an edge does not leave where another arrives.
    bend_x = 0.75 * x0 + 0.25 * x1 + pull * (MIDDLE[0] - (x0 + x1) / 2) + aside * (y1 - y0)
    bend_y = 0.75 * y0 + 0.25 * y1 + pull * (MIDDLE[1] - (y0 + y1) / 2) - aside * (x1 - x0)
    points = []
    for step in range(CURVE_POINTS + 1):
        done = step / CURVE_POINTS
        first, middle, last = (1 - done) ** 2, 2 * done * (1 - done), done**2
        points.append(rounded(first * x0 + middle * bend_x + last * x1, first * y0 + middle * bend_y + last * y1))
    return points


def card_edge(start: Point, end: Point, divisible: int) -> list[Point]:
    def clear_of(centre: Point, point: Point) -> bool:
        return abs(point[0] - centre[0]) > CARD[0] / 2 or abs(point[1] - centre[1]) > CARD[1] / 2

    if start == end:
        line = loop(start, 38 + 8 * divisible)
    elif math.dist(start, end) < LONG_EDGE:
        line = curve(start, end, pull=0, lean=8 + 14 * divisible)
    else:
        along_a_side = start[0] == end[0] or start[1] == end[1]  # so it must bow past the card between
        line = curve(start, end, pull=1.45 if along_a_side else 0.1, lean=8 + 14 * divisible)
    return [point for point in line if clear_of(start, point) and clear_of(end, point)]


def disc_edge(start: Point, end: Point, divisible: int, across: float) -> list[Point]:
    if start == end:
        line = loop(start, across * (0.5 + 0.2 * divisible))
    else:
        line = curve(start, end, pull=0.4 + 0.35 * divisible, lean=4)
    return [point for point in line if min(math.dist(point, start), math.dist(point, end)) > across / 2]


def card(number: int, monkey: Monkey, centre: Point) -> Seat:
    x, y = centre
    tests = (f"divisible by {monkey.divisor}?", f"by {monkey.divisor}?", "divisible by ...?")
    test = next(text for text in tests if len(text) <= CARD_LETTERS)
    label = [f"Monkey {number}", clipped(monkey.operation, CARD_LETTERS), test]
    slots = [rounded(x - 42 + DOT_PITCH * column, y + 15 + DOT_PITCH * row) for row in (0, 1) for column in range(12)]
    return Seat(centre, label, slots, overflow=(x, y + 33), edges=[])


def disc(number: int, centre: Point, across: float) -> Seat:
    outward_x, outward_y = (centre[0] - MIDDLE[0]) / REACH, (centre[1] - MIDDLE[1]) / REACH

    def beyond(rim: float, aside: float) -> Point:
        out = across / 2 + rim
        return rounded(centre[0] + out * outward_x - aside * outward_y, centre[1] + out * outward_y + aside * outward_x)

    slots = [beyond(5 + DOT_PITCH * row, DOT_PITCH * column) for row in (0, 1) for column in (-1, 0, 1)]
    return Seat(centre, [str(number)], slots, overflow=beyond(24 + 6 * abs(outward_x), 0), edges=[])


def arrange(troop: Troop) -> Graph:
    order = ring_order(troop)
    cards = len(order) <= MOST_CARDS
    across = min(LARGEST_DISC, round(math.tau * REACH / len(order)) - 1)
    seats = {}
    for place, number in enumerate(order):
        x, y = math.sin(math.tau * place / len(order)), -math.cos(math.tau * place / len(order))
        reach = REACH / max(abs(x), abs(y)) if cards else REACH
        centre = rounded(MIDDLE[0] + reach * x, MIDDLE[1] + reach * y)
        seats[number] = card(number, troop.monkeys[number], centre) if cards else disc(number, centre, across)
    for number, seat in seats.items():
        for divisible, target in enumerate(targets(troop.monkeys[number])):
            if target not in seats:
                seat.edges.append([])
            elif cards:
                seat.edges.append(card_edge(seat.centre, seats[target].centre, divisible))
            else:
                seat.edges.append(disc_edge(seat.centre, seats[target].centre, divisible, across))
    left_out = f"Scaled: the graph has {len(order)} of the {len(troop.monkeys):,} monkeys, and the throws among them."
    return Graph(cards, CARD if cards else (across, across), seats, left_out if len(order) < len(troop.monkeys) else "")
