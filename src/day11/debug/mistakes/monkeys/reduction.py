"""Mistakes in keeping worry small."""

import math

from ..model import Form, Mistake, about, common, occasional, rare
from .numbers import divided_by
from .rounds import Modulus, Play

REDUCE = "Multiply all the monkeys' divisors together. After each operation, keep only worry % that product."
EXAMPLE_LCM, REAL_LCM = 96577, 9699690


def fixed(modulus: int) -> Modulus:
    return lambda *_: modulus


def modulo(modulus: Modulus, what: str) -> Form:
    return rare(Play(modulus=modulus), f"it is {what}", part=2)


REDUCTION = about(
    "Look at how the worry is kept small. That must not change the result of any monkey's test.",
    Mistake(
        "own-divisor",
        "Each monkey takes the remainder (%) by its own divisor. That changes the tests of the other monkeys.",
        REDUCE,
        [common(Play(modulus=lambda _, own: own), part=2)],
        vague=True,
    ),
    Mistake(
        "divide-by-lcm",
        "The program divides the worry by the product of the divisors. It should take the remainder.",
        "Write worry % product, not worry / product.",
        [common(Play(reduce=divided_by), part=2)],
        vague=True,
    ),
    Mistake(
        "hard-coded-modulus",
        "The program takes the remainder (%) by a number that belongs to another input.",
        "Work the number out from the input that you are solving: multiply all its divisors together.",
        [
            common(Play(modulus=fixed(EXAMPLE_LCM)), f"it is {EXAMPLE_LCM}, from the example", part=2),
            common(Play(modulus=fixed(REAL_LCM)), f"it is {REAL_LCM}, from a real input", part=2),
            occasional(Play(modulus=fixed(EXAMPLE_LCM), tests="new"), f"it is {EXAMPLE_LCM}, from the example", part=2),
        ],
    ),
    Mistake(
        "wrong-modulus",
        "The program takes the remainder (%) by a number that is not a multiple of every divisor.",
        REDUCE,
        [
            modulo(lambda divisors, _: math.prod(divisors[1:]), "the product without the first monkey's divisor"),
            modulo(lambda divisors, _: math.prod(divisors[:-1]), "the product without the last monkey's divisor"),
            modulo(lambda divisors, _: sum(divisors), "the sum of the divisors"),
            modulo(lambda divisors, _: max(divisors), "the largest divisor"),
        ],
    ),
)
