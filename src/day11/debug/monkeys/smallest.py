"""The simplest monkeys on which a program is still wrong."""

from random import Random

from ...monkeys.troop import PARTS, Troop
from ..kit import Shrinking
from ..report import Listing, Paragraph, Piece

SIMPLEST = "old + 1"
MOST_SHOWN = 12  # monkeys, or items of one monkey


def shrink(failed: Troop, _random: Random) -> Shrinking:
    """One item each, then the simplest operation for each monkey, as long as the program stays wrong."""
    smallest = failed
    fewer = failed.holding(monkey.items[:1] for monkey in failed.monkeys)
    if fewer != failed and (yield fewer):
        smallest = fewer
    for number, monkey in enumerate(failed.monkeys):
        monkeys = list(smallest.monkeys)
        monkeys[number] = monkeys[number]._replace(operation=SIMPLEST)
        if monkey.operation != SIMPLEST and (yield Troop(monkeys)):
            smallest = Troop(monkeys)
    return None if smallest == failed else smallest


def after_round_1(troop: Troop, part: int) -> list[str]:
    _, relief = PARTS[part]
    lines = []
    for number, monkey in enumerate(troop.after(1, relief).monkeys):
        more = ["..."] if len(monkey.items) > MOST_SHOWN else []
        lines.append(f"Monkey {number}: {', '.join([*map(str, monkey.items[:MOST_SHOWN]), *more])}".rstrip())
    return lines


def by_hand(troop: Troop, part: int) -> list[Piece]:
    """Twenty rounds are too long to work by hand, so it says what had to stay."""
    stayed = [monkey.operation for monkey in troop.monkeys if monkey.operation != SIMPLEST]
    if any(len(monkey.items) > 1 for monkey in troop.monkeys):
        items = "The mistake did not show with one item for each monkey, so look at what happens with several."
    else:
        items = "One item for each monkey is enough to show the mistake."
    if stayed:
        operations = f"These operations had to stay, so look at them first: {', '.join(stayed)}."
    else:
        operations = f"It shows even when every operation is {SIMPLEST}."
    lines = [
        f"Monkey {number} has {', '.join(map(str, each.items[:MOST_SHOWN])) or 'nothing'}; {each.operation}; "
        f"divisible by {each.divisor}: to {each.if_true}, else to {each.if_false}"
        for number, each in enumerate(troop.monkeys[:MOST_SHOWN])
    ]
    return [
        Listing("This is the input, in short:", lines),
        Paragraph(f"{items} {operations}"),
        Listing("After round 1 it should be:", after_round_1(troop, part)[:MOST_SHOWN]),
    ]
