"""Arithmetic as other languages do it. Worry is typed as an int throughout, though a few of these make it a float."""

from array import array
from collections.abc import Callable
from typing import cast

from ....monkeys.operations import Change


def floating(change: Callable[[float], float]) -> Change:
    return cast(Change, change)


def unchanged(number: int) -> int:
    return number


def signed(bits: int) -> Change:
    half, mask = 1 << bits - 1, (1 << bits) - 1
    return lambda number: (number + half & mask) - half


def unsigned(bits: int) -> Change:
    return ((1 << bits) - 1).__and__


INT32, INT64, UINT32, UINT64 = signed(32), signed(64), unsigned(32), unsigned(64)
DOUBLE = floating(float)


def single(number: float) -> float:
    return array("f", [number])[0]


def divided_by(divisor: int) -> Change:
    return divisor.__rfloordiv__


THIRD = divided_by(3)


def third_towards_zero(number: int) -> int:
    """Integer division in C and its heirs."""
    return number // 3 if number >= 0 else -(-number // 3)


def remainder(modulus: int) -> Change:
    return modulus.__rmod__


def signed_remainder(modulus: int) -> Change:
    """C's remainder takes the sign of the number."""
    return lambda number: number % modulus if number >= 0 else -(-number % modulus)
