"""Mistakes in dividing worry by 3, and in which part that is done."""

from ....monkeys.operations import Change
from ..model import Mistake, about, common, occasional, rare
from .numbers import DOUBLE, THIRD, floating, unchanged
from .rounds import Play, chain, lcm_of_divisors, no_modulus, operation

PART_2_ONLY = "Take the remainder only in part 2. In part 1, the numbers fit in 64 bits without it."
DIVIDE = "In part 1, do the operation first. Then divide its result by 3 and round down."


def after_relief(text: str) -> Change:
    return chain([THIRD, operation(text)])


def with_operand_divided(text: str) -> Change:
    change = operation(text)
    return (lambda old: old + change(0) // 3) if "+" in text else chain([change, THIRD])


RELIEF = about(
    "Look at each thing that happens to an item's worry before the test, and at their order.",
    Mistake(
        "reduce-after-relief",
        "Part 1 takes a remainder (%) after it divides by 3. That is safe only in part 2, where nothing is divided.",
        PART_2_ONLY,
        [common(Play(modulus=lcm_of_divisors), part=1)],
    ),
    Mistake(
        "reduce-before-relief",
        "Part 1 takes a remainder (%) and then divides by 3. That is safe only in part 2, where nothing is divided.",
        PART_2_ONLY,
        [common(Play(modulus=lcm_of_divisors, reduces="new"), part=1)],
    ),
    Mistake(
        "reduce-before-operation",
        "Part 1 takes a remainder (%) before the operation. That is safe only in part 2, where nothing is divided.",
        PART_2_ONLY,
        [occasional(Play(modulus=lcm_of_divisors, reduces="old"), part=1)],
    ),
    Mistake(
        "no-relief",
        "Part 1 does not divide the worry by 3.",
        DIVIDE,
        [common(Play(relief=unchanged, modulus=lcm_of_divisors), part=1), common(Play(relief=unchanged), part=1)],
    ),
    Mistake(
        "rounded-relief",
        "The worry is divided by 3, but it is not rounded down.",
        "Always round down. Use integer division or floor, not round.",
        [
            common(Play(relief=lambda new: (new + 1) // 3), "it is rounded to the nearest whole number", part=1),
            rare(Play(relief=lambda new: (new + 2) // 3), "it is rounded up", part=1),
        ],
    ),
    Mistake(
        "fractional-relief",
        "The worry keeps its fraction when it is divided by 3, so the test is almost never true.",
        "Round down after you divide. In Python, write // 3. In JavaScript, use Math.floor.",
        [occasional(Play(store=DOUBLE, relief=floating(lambda new: new / 3)), part=1)],
    ),
    Mistake(
        "relief-as-remainder",
        "The program takes worry % 3 where it should divide by 3.",
        DIVIDE,
        [occasional(Play(relief=lambda new: new % 3), part=1)],
    ),
    Mistake(
        "relief-of-old-worry",
        "The program divides the old worry by 3, so the result of the operation is lost.",
        DIVIDE,
        [occasional(Play(operate=lambda _: unchanged), part=1)],
    ),
    Mistake(
        "wrong-relief",
        "The division by 3 is in the wrong place.",
        DIVIDE,
        [
            rare(Play(operate=after_relief, relief=unchanged), "it comes before the operation", part=1),
            rare(Play(operate=after_relief), "it comes both before and after the operation", part=1),
            rare(Play(operate=with_operand_divided, relief=unchanged), "old + n / 3 has no brackets", part=1),
        ],
    ),
    Mistake(
        "relief-in-part-2",
        "Part 2 still divides the worry by 3.",
        "Leave out the division in part 2.",
        [
            common(Play(relief=THIRD), part=2),
            common(Play(relief=THIRD, reduces="new"), part=2),
            occasional(Play(relief=THIRD, modulus=no_modulus), part=2),
        ],
    ),
)
