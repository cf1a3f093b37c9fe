"""A troop in the terminal: two lines for each monkey."""

from functools import partial

from rich.text import Text

from ...monkeys.engines.choose import business
from ...monkeys.troop import Troop
from ..request import Request, Window
from ..words import brief, said
from .film import busiest, leaders, record
from .tracking import Held
from .wording import SHORTENED, SHORTENED_NOTE, spelled_out, written

FRAMES = 201
BAR = 10  # characters
MORE = len(" and 99,999 more")


def listed(hand: list[Held], columns: int) -> str:
    """As many whole numbers as fit."""
    worries = [written(held.worry) for held in hand[:columns]]
    if len(text := ", ".join(worries)) <= columns:
        return text or "nothing"
    shown = text[: max(0, columns - MORE)].split(", ")[:-1]
    return f"{', '.join(shown)} and {len(hand) - len(shown):,} more" if shown else f"{len(hand):,} items"


def troop_screens(troop: Troop, request: Request, window: Window) -> tuple[list[partial[list[Text]]], list[str]]:
    film, colours, monkeys = record(troop, request, FRAMES, ordered=True), request.colours, len(troop.monkeys)
    final, room = film.frames[-1].counts, max(1, window.rows_for(fits=2 * monkeys <= window.rows) // 2)
    shown = sorted(busiest(final, room)) if request.answers else list(range(min(room, monkeys)))
    most = max(1, *final)
    number_width, count_width = len(str(shown[-1])), len(brief(most))
    holds = f"   of the {len(film.items):,} items drawn, holds " if film.items_note else "   holds "

    def screen(number: int) -> list[Text]:
        time, hands, _, counts = film.frames[number]
        total = f": monkey business {brief(business(counts))}" if request.answers else ""
        lines, top_two = [Text(f"{film.name}, round {brief(time)}{total}")], leaders(counts) if request.answers else []
        for monkey in shown:
            mark, style = ("*", f"bold {colours['leader']}") if monkey in top_two else (" ", colours["blue"])
            name = f"{mark}Monkey {monkey:<{number_width}} "
            if request.answers:
                name += f"{'#' * round(BAR * counts[monkey] / most):{BAR}} {brief(counts[monkey]):>{count_width}} "
            lines.append(Text.assemble((name, style), spelled_out(troop.monkeys[monkey])))
            lines.append(Text.assemble((holds, "dim"), listed(hands[monkey], window.columns - len(holds))))
        return [*lines, Text(film.gap(number), colours["orange"])]

    notes = said(film.items_note, film.rounds_note)
    if len(shown) < monkeys:
        which = "busiest at the end" if request.answers else "first"
        notes.append(f"Scaled: {len(shown)} of the {monkeys:,} monkeys are listed, the {which}.")
    if any(held.worry >= SHORTENED for frame in film.frames for hand in frame.hands for held in hand):
        notes.append(SHORTENED_NOTE)
    if request.answers:
        notes.append("The bars count inspections, and * marks the two busiest monkeys.")
    return [partial(screen, number) for number in range(len(film.frames))], notes
