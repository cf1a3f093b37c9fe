"""All that the debugger knows of the monkeys, in one record."""

import math
import re
from collections.abc import Mapping
from functools import partial

from ...core.clock import Clock
from ...core.puzzle import Puzzle
from ...monkeys.troop import PARTS, Troop
from ..kit import Kit, Workings
from ..mistakes.causes import shows
from ..symptoms import IN_BOTH_PUZZLES, NOT_A_NUMBER, OUT_OF_MEMORY, OUT_OF_RANGE, Trouble, Troubles
from .difference import difference
from .forms import forms
from .smallest import after_round_1, by_hand, shrink

DAY, YEAR = 11, 2022
SHOWN_MONKEYS = 2

ENDLESS_TURN = Trouble(
    "endless-turn",
    "A monkey keeps the items that it throws, so its turn never ends.",
    "Take each item out of the monkey's list as it is thrown. Give it to the monkey that the test names.",
    OUT_OF_MEMORY,
)
UNREDUCED_WORRY = Trouble(
    "unreduced-worry",
    "In part 2 nothing divides the worry levels. They soon have millions of digits, and the program gets very slow.",
    "Multiply all the monkeys' divisors. After each operation in part 2, keep only the remainder by that product.",
    r"too large (to convert|for a float)|BigInt.*(size|big)|limit .* integer string|convert float infinity",
    comes_late=True,
)
OVERFLOW = Trouble(
    "worry-overflows",
    "A number is too large for its type. old * old and the answer need 64 bits, and in part 2 worry grows past that.",
    "Use 64-bit integers. In part 2, keep only the remainder by the product of all the divisors after each operation.",
    r"(multiply|add) with overflow|(long|integer|arithmetic) overflow|OverflowException",
    comes_late=True,
)
OLD_AS_NUMBER = Trouble(
    "old-as-number",
    "The program reads the second old of old * old as a number.",
    "Test for the word old before you turn the text into a number. Use the item's worry level in its place.",
    rf"^(?=.*({NOT_A_NUMBER})).*\bold\b",
)
PAST_THE_END = Trouble(
    "out-of-range",
    "The program reads past the end of a list. Most often a line is empty, a list got shorter inside its loop, "
    "or there is room for only the example's four monkeys.",
    "Skip empty lines, and count the monkeys in the input. Take items from a monkey until it has none.",
    OUT_OF_RANGE,
)
NO_NUMBER = Trouble(
    "not-a-number",
    "The program counts with something that is not a number. Most often a count never starts at 0, "
    "or the two highest counts are taken from places that the list does not have.",
    "Start each monkey's count at 0. Print all the counts just before you multiply the two highest.",
)
TROUBLES = Troubles(
    {2: UNREDUCED_WORRY, 1: ENDLESS_TURN},
    [UNREDUCED_WORRY, OVERFLOW, ENDLESS_TURN, OLD_AS_NUMBER, *IN_BOTH_PUZZLES, PAST_THE_END],
    NO_NUMBER,
)


def monkeys_kit(troop: Troop) -> Kit:
    return Kit(
        forms=partial(forms, troop),
        workings=partial(workings, troop),
        numbers_at=partial(numbers_at, troop),
        difference=partial(difference, troop),
        shrink=partial(shrink, troop),
        by_hand=partial(by_hand, troop),
        state="every monkey's items",
        to_print=lambda part: ["After round 1:", *after_round_1(troop, part)[:SHOWN_MONKEYS], "..."],
        traps=[outgrows_32_bits, has_tied_leaders],
        troubles=TROUBLES,
    )


def workings(troop: Troop, answers: Mapping[int, int | None], clock: Clock) -> Workings:
    counts = {part: sorted(troop.inspections(*PARTS[part], timeout=clock)) for part in answers}
    moduli = troop.lcm, math.prod(monkey.divisor for monkey in troop.monkeys)
    lengths = (rounds for rounds, _ in PARTS.values())
    rules = (f"{monkey.operation} {monkey.divisor}" for monkey in troop.monkeys)
    return Workings(
        constants=frozenset({0, 1, 2, DAY, YEAR, *lengths, *moduli, *troop.size}),
        counts=frozenset(count for each in counts.values() for count in each),
        highest={part: each[-2:] for part, each in counts.items()},
        inputs=frozenset({*range(len(troop.monkeys)), *map(int, re.findall(r"\d+", " ".join(rules)))}),
    )


def numbers_at(troop: Troop, part: int, rounds: int, clock: Clock) -> list[int]:
    _, relief = PARTS[part]
    return troop.inspections(rounds, relief, timeout=clock)


def outgrows_32_bits(troop: Puzzle, clock: Clock) -> bool:
    return shows(troop, "int32-overflow", clock)


def has_tied_leaders(troop: Puzzle, clock: Clock) -> bool:
    return shows(troop, "tie-dropped", clock)
