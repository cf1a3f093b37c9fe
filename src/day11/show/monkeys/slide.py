"""Part 2's one idea as a table: reducing an item's worry changes none of its remainders."""

from ...monkeys.rule import Throw
from ..shapes import HEADING, Shape, Text, centred
from ..words import clipped
from .film import Film, spread
from .tracking import track
from .wording import shown_divisors, written

WIDTH, THROWS, CANDIDATES = 520, 6, 100
ROW, PITCH = 19, 57  # of a line, and of a throw's two lines
WORRY_RIGHT = 268  # the remainders lie to the right of it


def telling_throws(film: Film) -> list[Throw]:
    """The first throws of the item that is reduced soonest."""
    paths: dict[int, list[Throw]] = {item: [] for item in spread(film.items, CANDIDATES)}
    for frame in track(film.rules, {item: film.items[item] for item in paths}, range(THROWS + 1)):
        for item, throw in frame.throws:
            paths[item].append(throw)
    openings = [path[:THROWS] for path in paths.values()]
    return max(openings, key=lambda throws: [throw.new != throw.calmed for throw in throws])


def reducing(film: Film, left: float) -> list[Shape]:
    throws, (divisors, _) = telling_throws(film), shown_divisors(film.rules)
    column = (WIDTH - WORRY_RIGHT - 10) / len(divisors)
    xs = {divisor: left + WORRY_RIGHT + 10 + column * (at + 0.5) for at, divisor in enumerate(divisors)}
    heading = f"The first throws of the item {written(throws[0].old)}: reducing keeps every remainder"
    shapes: list[Shape] = [
        Text((left, HEADING), heading, size=14, room=WIDTH),
        Text((left + (WORRY_RIGHT + WIDTH) / 2, 12), "remainder after dividing by", "faint", align="m"),
        Text((left, 30), "Throw", "faint"),
        Text((left + WORRY_RIGHT, 30), "worry", "faint", align="r"),
        *(Text((x, 30), written(divisor), "faint", 13, "m", column - 2) for divisor, x in xs.items()),
    ]
    for number, throw in enumerate(throws):
        monkey, y = film.rules.monkeys[throw.monkey], 60 + PITCH * number
        shapes.append(centred((left + WIDTH / 2, y + ROW / 2), (WIDTH + 8, PITCH - 8), "card", 6, ""))
        if monkey.divisor in xs:
            shapes.append(centred((xs[monkey.divisor], y + ROW / 2), (column - 2, 2 * ROW + 4), "highlight", 6, ""))
        shapes.append(Text((left + 4, y), f"Monkey {throw.monkey} to {throw.target}", room=98))
        shapes.append(Text((left + 4, y + ROW), clipped(monkey.operation, 17), "faint", room=98))
        after = "blue" if throw.calmed != throw.new else "faint"
        for line, label, worry, colour in (y, "new", throw.new, "ink"), (y + ROW, "reduced", throw.calmed, after):
            shapes.append(Text((left + 106, line), label, colour))
            shapes.append(Text((left + WORRY_RIGHT, line), written(worry), colour, 13, "r", WORRY_RIGHT - 156))
            shapes += [Text((x, line), written(worry % by), colour, 13, "m", column - 2) for by, x in xs.items()]
    return shapes
