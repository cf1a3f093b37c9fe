"""How large an input may be."""

import operator

from .errors import InputError

FILE_BYTES = 256 << 20
CELLS = 10**8
MONKEYS = 1000
ITEMS = 10**6
DIGITS = 1000
TERMS = FACTORS = 16
HORIZON = 10**100


def whole(value: int, name: str, least: int = 0, most: int = HORIZON) -> int:
    """`value` as a plain int, if it is a whole number in range."""
    try:
        value = operator.index(value)
    except TypeError:
        raise InputError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= value <= most:
        raise InputError(f"{name} must be from {least:,} to {most:,}".replace(f"{HORIZON:,}", "10^100"))
    return value


def check_bytes(count: int) -> None:
    if count > FILE_BYTES:
        raise InputError("the file is larger than the limit of 256 MiB. Check that it is the right file.")


def check_digits(count: int) -> None:
    if count > DIGITS:
        raise InputError(f"a number is longer than the limit of {DIGITS:,} digits")
