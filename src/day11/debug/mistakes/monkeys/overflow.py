"""Mistakes in the type that holds worry."""

from ....monkeys.operations import Change
from ..model import Mistake, about, common, occasional, rare
from .numbers import DOUBLE, INT32, INT64, UINT32, UINT64, signed_remainder, single, third_towards_zero
from .reduction import REDUCE
from .rounds import Play, no_modulus

WIDEN = "Use 64-bit integers. In part 2, also keep only worry % the product of all the divisors."


def wrapping(store: Change, top: int) -> Play:
    return Play(store=store, top=top, modulus=no_modulus)


TYPES = about(
    "Look at how large the worry gets, and at the type that holds it.",
    Mistake(
        "int32-before-modulus",
        "The remainder (%) is right, but the operation before it overflows a 32-bit integer.",
        "Use 64-bit integers for the worry, because old * old does not fit in 32 bits.",
        [
            common(Play(store=INT32, reduce=signed_remainder), part=2),
            occasional(Play(store=UINT32), "it is unsigned", part=2),
        ],
    ),
    Mistake(
        "float-worry",
        "The worry is a floating-point number that keeps growing. It loses its last digits, then becomes infinite.",
        REDUCE,
        [common(Play(store=DOUBLE, modulus=no_modulus), part=2)],
    ),
    Mistake(
        "float-rounding",
        "The worry is turned into a 32-bit float for the division by 3, and loses its last digits.",
        "Use integer division. A 32-bit float is exact only up to about 16 million.",
        [rare(Play(relief=lambda new: int(single(single(new) / 3))), part=1)],
    ),
    Mistake(
        "int64-overflow",
        "The worry keeps growing, and overflows a signed 64-bit integer.",
        REDUCE,
        [common(wrapping(INT64, 2**63 - 1), part=2)],
    ),
    Mistake(
        "uint64-overflow",
        "The worry keeps growing, and overflows an unsigned 64-bit integer.",
        REDUCE,
        [common(wrapping(UINT64, 2**64 - 1), part=2)],
    ),
    Mistake(
        "int32-overflow",
        "The worry grows too large for a signed 32-bit integer, and overflows.",
        WIDEN,
        [common(wrapping(INT32, 2**31 - 1), part=2), occasional(Play(store=INT32, relief=third_towards_zero), part=1)],
    ),
    Mistake(
        "uint32-overflow",
        "The worry grows too large for an unsigned 32-bit integer, and overflows.",
        WIDEN,
        [occasional(wrapping(UINT32, 2**32 - 1), part=2), occasional(Play(store=UINT32), part=1)],
    ),
)
