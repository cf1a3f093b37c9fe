"""What a troop's page is given. The script fills a {name} in a text with that field of a throw or a hand."""

from html import escape

from ...core.horizon import Horizon
from ...core.text import plural
from ...monkeys.engines.choose import business
from ...monkeys.troop import Troop
from ...monkeys.worry import Monkey, Rules
from ..markup import Data, Page, group, key_help, tag
from ..request import Request
from ..words import brief, every, said, sentences
from . import graph
from .film import Film, leaders, record
from .wording import SHORTENED, SHORTENED_NOTE, lesson, operation, shown_divisors, spelled_out, written

FRAMES = 201
PART_2_AFTER = 60  # a page of fewer rounds with relief has part 2 as well, where paths repeat
MOST_TABLE_ROWS = 8  # a longer table goes last, so that it does not push the rest out of sight


def throw_captions(number: int, monkey: Monkey, rules: Rules) -> list[str]:
    """If the test is false, and if it is true."""
    calming = f"Modulo {written(rules.lcm)}" if rules.relief == 1 else f"Divided by {brief(rules.relief)}"
    inspection = f"Monkey {number} inspects {{old}}: {operation(monkey)} is {{new}}. {calming}, that is {{calmed}}."
    outcomes = zip(("not divisible", "divisible"), graph.targets(monkey), strict=True)
    return [
        f"{inspection} It is {test} by {written(monkey.divisor)}, so it goes to monkey {to}." for test, to in outcomes
    ]


def round_caption(film: Film, number: int) -> str:
    frame, gap = film.frames[number], film.gap(number)
    if not number:
        hint = "" if film.items_note else ", or tick Throws to see one throw at a time"
        return f"This is the input. Press Play{hint}."
    if film.items_note and gap:
        return gap  # the round before it was not counted
    thrown = sum(frame.counts) - sum(film.frames[number - 1].counts) if film.items_note else len(frame.throws)
    again = "An item thrown to a later monkey moves again before the round ends." if thrown else ""
    return sentences(gap, f"{plural(thrown, 'throw')} in this round.", again)


def standings(time: int, counts: list[int]) -> dict[str, str]:
    named = [f"monkey {monkey} with {counts[monkey]:,}" for monkey in leaders(counts)]
    return {
        "counted": f"after round {time:,}" if time else "at the start",
        "business": f"{business(counts):,}",
        "leaders": f"\N{BLACK STAR} Most inspections: {', '.join(named)}" if named else "No round has ended yet",
    }


def remainders(worry: int, divisors: list[int]) -> str:
    return " ".join(written(worry % divisor) for divisor in divisors)


def frame_data(film: Film, number: int, divisors: list[int], answers: bool) -> Data:
    frame, throws = film.frames[number], []
    for item, (monkey, old, new, calmed, divisible, _) in frame.throws:
        left = [remainders(calmed, divisors)] if item in film.followed else []
        throws.append([item, monkey, int(divisible), written(old), written(new), written(calmed), *left])
    data: Data = {
        "round": f"{frame.round:,}",
        "say": {"position": f"Round {frame.round:,}", "caption": round_caption(film, number)},
        "opened": f"Round {frame.round:,}, throw {{count}} of {len(throws):,}",
        "afterGap": bool(film.gap(number)),
        "hands": [[held.item for held in hand] for hand in frame.hands],
        "throws": throws,
    }
    if answers:
        data["counts"] = list(map(str, frame.counts))
        data |= {"leaders": leaders(frame.counts), "standings": standings(frame.round, frame.counts)}
    return data


def repeats(film: Film, item: int, has_part_2: bool) -> str:
    """Where an item's path repeats, as markup."""
    if film.rules.relief > 1:
        button = tag("button", "See its path repeat in part 2", id="see-repeat")
        return button if has_part_2 else "Paths repeat in part 2. To see that, make this page with --part 2."
    if (cycle := film.followed[item]) is None:
        return "Its path is too long to find where it repeats."
    rounds, end = film.rounds, cycle.start + cycle.period
    first, second = (
        tag("button", f"round {time:,}", data_frame=rounds.index(time)) if time in rounds else f"round {time:,}"
        for time in (cycle.start, end)
    )
    further = f"This page ends at round {rounds[-1]:,}. To see both, make it with --part 2 --rounds {end}."
    same = f"It has the same monkey and remainders after {first} and {second}"
    return f"Its path repeats {every(cycle.period, 'round')}. {same}" + ("" if end in rounds else f". {further}")


def path_heading(rules: Rules, divisors: list[int]) -> str:
    calmed = "reduced" if rules.relief == 1 else f"&divide; {brief(rules.relief)}"
    upper = "".join(tag("th", text, rowspan=2) for text in ("Round", "Throw", f"new worry<br>{calmed}"))
    lower = "".join(tag("th", written(divisor)) for divisor in divisors)
    return tag("tr", upper + tag("th", "remainder by", colspan=len(divisors))) + tag("tr", lower)


def part_data(film: Film, answers: bool, has_part_2: bool) -> Data:
    rules, (divisors, divisors_note) = film.rules, shown_divisors(film.rules)
    followed = []
    for item in film.followed:
        monkey, worry = film.items[item]
        label = f"{written(worry)}, first held by monkey {monkey}"
        start = {"round": "start", "move": monkey, "calmed": written(worry), "remainders": remainders(worry, divisors)}
        news, repeat = f"Following the item {label}.", repeats(film, item, has_part_2)
        followed.append({"item": item, "label": label, "news": news, "start": start, "repeats": repeat})
    worries = [worry for _, worry in film.items.values()]
    worries += [throw.new for frame in film.frames for _, throw in frame.throws]
    shortened = SHORTENED_NOTE if max([rules.lcm, *worries]) >= SHORTENED else ""
    notes = {"hands-note": sentences(film.items_note, shortened), "path-note": sentences(divisors_note, shortened)}
    return {
        "news": f"{film.name}.",
        "say": {"lesson": lesson(rules), "rounds-note": film.rounds_note, **notes},
        "pathHeading": path_heading(rules, divisors),
        "captions": [throw_captions(number, monkey, rules) for number, monkey in enumerate(rules.monkeys)],
        "worry": {item: written(worry) for item, (_, worry) in film.items.items()},
        "followed": followed,
        "frames": [frame_data(film, number, divisors, answers) for number in range(len(film.frames))],
    }


def graph_markup(drawn: graph.Graph) -> str:
    nodes, dots = "", ""
    for monkey, (node, slots, (x, y), routes, _) in drawn.seats.items():
        for divisible, route in enumerate(routes):
            nodes += group(graph.arrow(route, divisible), id=f"edge-{monkey}-{divisible}", class_="edge")
        nodes += group(node, id=f"seat-{monkey}", class_="monkey")
        circles = (tag("circle", class_="item", style=f"transform: translate({x}px, {y}px)") for x, y in slots)
        dots += tag("g", "".join(circles), id=f"dots-{monkey}")
        dots += tag("text", id=f"more-{monkey}", class_="more", x=x, y=y)
    return nodes + dots


def table_row(number: int, monkey: Monkey, seat: graph.Seat | None) -> str:
    rule = tag("div", "" if seat and seat.has_rule else escape(spelled_out(monkey)), class_="rule")
    holds = tag("td", rule + tag("div", class_="size") + tag("div", class_="hand"))
    return tag("tr", tag("td", str(number), class_="name") + tag("td", class_="count answer") + holds)


def troop_page(troop: Troop, request: Request) -> Page:
    film, drawn = record(troop, request, FRAMES, ordered=True, follow=True), graph.arrange(troop)
    films, (monkeys, items), rules = [film], troop.size, film.rules
    small = len(film.followed) == items and not drawn.note and rules.lcm < SHORTENED
    if small and rules.relief > 1 and film.frames[-1].round < PART_2_AFTER:
        films.append(record(troop, request._replace(horizon=Horizon(part=2)), FRAMES, ordered=True, follow=True))
    seats = [drawn.seats.get(number) for number in range(monkeys)]
    has_throws = bool(items) and not film.items_note
    keys = {"T": "throws" if has_throws else "", "N": "next item" if items else "", "P": "part" if films[1:] else ""}
    holds = "Items" if all(seat and seat.has_rule for seat in seats) else "Rule and items"
    markup = {
        "fine": "Throws" if has_throws else "",
        "keys": key_help({key: meaning for key, meaning in keys.items() if meaning}),
        "layout": sentences("many" if monkeys > MOST_TABLE_ROWS else "", "" if request.answers else "no-answers"),
        "parts": "".join(tag("button", each.name) for each in films),
        "view_box": "0 0 {} {}".format(*graph.SIZE),
        "graph": graph_markup(drawn),
        "graph_note": drawn.note,
        "holds": f"{holds}, of the {len(film.items):,} drawn" if film.items_note else holds,
        "rows": "".join(map(table_row, range(monkeys), troop.monkeys, seats)),
    }
    divisors, _ = shown_divisors(rules)
    columns = {divisor: column for column, divisor in enumerate(divisors)}
    data: Data = {
        "parts": [
            part_data(each, request.answers, has_part_2=each is not films[-1] and len(films[-1].followed) == items)
            for each in films
        ],
        "targets": [graph.targets(monkey) for monkey in troop.monkeys],
        "columns": [columns.get(monkey.divisor) for monkey in troop.monkeys],  # among the remainders
        "routes": {monkey: seat.routes for monkey, seat in drawn.seats.items()},
        "dot": graph.DOT,
        "more": "more" if film.items_note else "+{count}",
        "longHand": "{count} items; scroll to see them all",
    }
    return Page(markup, data, said(film.items_note, drawn.note, film.rounds_note))
