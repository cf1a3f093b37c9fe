"""What a troop's page is given. Numbers that could pass 2^53 are text."""

from typing import NamedTuple, NotRequired, TypedDict

from ...core.horizon import Horizon
from ...core.text import plural
from ...monkeys.engines.choose import business
from ...monkeys.troop import Troop
from ...monkeys.worry import Monkey
from .. import words
from ..request import Request
from ..view import Page, Point
from . import graph
from .film import Film, Frame, leaders, record
from .wording import SHORTENED, SHORTENED_NOTE, operation, spelled_out, written

FRAMES = 201
REMAINDERS = 12  # divisors to show them for
PART_2_AFTER = 60  # a page of fewer rounds with relief has part 2 as well, where paths repeat


class ThrowData(NamedTuple):
    """A list, since a page has so many."""

    item: int
    monkey: int
    divisible: int
    old: str
    new: str
    calmed: str
    remainders: str  # if the item is followed


class Standings(TypedDict):
    counts: list[str]
    leaders: list[int]
    business: str


class FrameData(TypedDict):
    time: str
    gap: str  # what is left out just before it
    thrown: str
    complete: bool
    inOrder: bool
    hands: list[list[int]]
    throws: list[ThrowData]
    standings: NotRequired[Standings]


class Repeat(TypedDict):
    time: str
    frame: int | None


class ItemData(TypedDict):
    item: int
    monkey: int
    worry: str
    remainders: str
    period: NotRequired[int]
    repeats: NotRequired[list[Repeat]]
    missing: NotRequired[str]  # why one of those has no frame


class PartData(TypedDict):
    name: str
    relief: str
    frames: list[FrameData]
    start: dict[int, str]  # the worry of each item in the first frame
    followed: list[ItemData]
    samplingNote: str
    shortenedNote: str


class MonkeyData(TypedDict):
    operation: str
    divisor: str
    targets: tuple[int, int]
    rule: str  # unless its card has all of it
    column: int | None  # of its divisor, among the remainders
    seat: graph.Seat | None  # as a list


class TroopData(TypedDict):
    parts: list[PartData]
    monkeys: list[MonkeyData]
    items: int
    lcm: str
    divisors: list[str]
    divisorsNote: str
    size: Point
    node: Point
    cards: bool
    graphNote: str


def remainders(worry: int, divisors: list[int]) -> str:
    return " ".join(written(worry % divisor) for divisor in divisors)


def frame_data(film: Film, before: Frame, frame: Frame, divisors: list[int]) -> FrameData:
    throws = []
    for item, throw in frame.throws:
        old, new, calmed = written(throw.old), written(throw.new), written(throw.calmed)
        left = remainders(throw.calmed, divisors) if item in film.followed else ""
        throws.append(ThrowData(item, throw.monkey, int(throw.divisible), old, new, calmed, remainders=left))
    return FrameData(
        time=f"{frame.round:,}",
        gap=words.gap(before.round, frame.round, "round"),
        thrown=plural(frame.thrown, "throw"),
        complete=frame.complete,
        inOrder=frame.in_order,
        hands=[[held.item for held in hand] for hand in frame.hands],
        throws=throws,
    )


def standings(counts: list[int]) -> Standings:
    return Standings(counts=list(map(str, counts)), leaders=leaders(counts), business=f"{business(counts):,}")


def item_data(film: Film, item: int, divisors: list[int]) -> ItemData:
    monkey, worry = film.followed[item]
    data = ItemData(item=item, monkey=monkey, worry=written(worry), remainders=remainders(worry, divisors))
    if item not in film.cycles:
        return data
    (start, period), length = film.cycles[item], film.frames[-1].round
    numbers = {frame.round: number for number, frame in enumerate(film.frames)}
    data["period"] = period
    data["repeats"] = [Repeat(time=f"{time:,}", frame=numbers.get(time)) for time in (start, start + period)]
    if absent := [time for time in (start, start + period) if time not in numbers]:
        why = f"ends at round {length:,}" if absent[-1] > length else f"has no room for round {absent[-1]:,}"
        data["missing"] = f"This page {why}; --part 2 --rounds {absent[-1]} makes one that goes there."
    return data


def part_data(film: Film, name: str, divisors: list[int], answers: bool) -> PartData:
    frames = []
    for before, frame in zip([film.frames[0], *film.frames], film.frames, strict=False):
        frames.append(frame_data(film, before, frame, divisors))
        if answers:
            frames[-1]["standings"] = standings(frame.counts)
    start = {item: worry for hand in film.frames[0].hands for item, worry in hand}
    largest = max([film.lcm, *start.values(), *(throw.new for frame in film.frames for _, throw in frame.throws)])
    return PartData(
        name=name,
        relief=str(film.relief),
        frames=frames,
        start={item: written(worry) for item, worry in start.items()},
        followed=[item_data(film, item, divisors) for item in film.followed],
        samplingNote=film.sampling_note,
        shortenedNote=SHORTENED_NOTE if largest >= SHORTENED else "",
    )


def monkey_data(monkey: Monkey, seat: graph.Seat | None, divisors: list[int]) -> MonkeyData:
    on_its_card = seat and seat.label[1:] == [monkey.operation, f"divisible by {monkey.divisor}?"]
    return MonkeyData(
        operation=operation(monkey),
        divisor=written(monkey.divisor),
        targets=graph.targets(monkey),
        rule="" if on_its_card else spelled_out(monkey),
        column=divisors.index(monkey.divisor) if monkey.divisor in divisors else None,
        seat=seat,
    )


def page(troop: Troop, request: Request) -> Page:
    horizon, drawn = request.horizon, graph.arrange(troop)
    all_divisors = sorted({monkey.divisor for monkey in troop.monkeys})
    divisors = all_divisors[:REMAINDERS]
    dropped = f"Remainders are shown for the {REMAINDERS} smallest of the {len(all_divisors):,} divisors."

    film = record(troop, request, FRAMES, with_cycles=True)
    as_set = horizon.length is None and horizon.relief is None
    name = f"Part {horizon.part or 1}" if as_set else f"Relief {words.brief(film.relief)}"
    parts = [part_data(film, name, divisors, request.answers)]
    small = not film.items_note and not drawn.note and film.lcm < SHORTENED
    if small and film.relief > 1 and film.frames[-1].round < PART_2_AFTER:
        part_2 = record(troop, request._replace(horizon=Horizon(part=2)), FRAMES, with_cycles=True)
        parts.append(part_data(part_2, "Part 2", divisors, request.answers))

    data = TroopData(
        parts=parts,
        monkeys=[monkey_data(monkey, drawn.seats.get(number), divisors) for number, monkey in enumerate(troop.monkeys)],
        items=film.items,
        lcm=written(film.lcm),
        divisors=list(map(written, divisors)),
        divisorsNote=dropped if len(all_divisors) > REMAINDERS else "",
        size=graph.SIZE,
        node=drawn.node,
        cards=drawn.cards,
        graphNote=drawn.note,
    )
    return Page(data, words.said(film.items_note, drawn.note, film.sampling_note))
