"""Numbers as programs print them."""

import math
import re
from collections.abc import Sequence

from ...core.errors import InputError
from ...monkeys import reports
from ...monkeys.worry import LONG

Number = int | float
Shown = int | float | str  # a number that JSON cannot hold is text
# Not a part of a word or an address. JavaScript and others put a letter after a large integer.
DECIMAL = r"-?[0-9]++(?:\.[0-9]++|\.(?!\w))?+(?:[eE][+-]?[0-9]++)?+"
NUMBER = rf"(?<!\w)(?<![0-9]\.)(?:{DECIMAL}|NaN|nan|-?Infinity|-?inf)(?=[nLN]?(?!\w))"
NUMBERS = re.compile(NUMBER, re.ASCII)
DIGITS_AT_ONCE = 4000  # `int` refuses many more
MOST_DIGITS = 10**6  # reading takes about a second


def value_of(word: str) -> Number:
    """1656.0 and 1.656e3 are the whole number 1656."""
    if word.isdigit():
        return whole_number(word)
    if word[1:].isdigit():
        return -whole_number(word[1:])
    value = float(word)
    return int(value) if value.is_integer() else value


def values_of(words: Sequence[str]) -> tuple[Number, ...]:
    try:
        return tuple(map(int, words))
    except ValueError:
        return tuple(map(value_of, words))


def whole_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise InputError(
            f"the output has a number of over {MOST_DIGITS:,} digits. Print smaller numbers, or fewer rounds."
        )
    if len(digits) <= DIGITS_AT_ONCE:
        return int(digits)
    half = len(digits) // 2
    return whole_number(digits[:-half]) * int(10**half) + whole_number(digits[-half:])


def shown(number: Number) -> Shown:
    if isinstance(number, float):
        return number if math.isfinite(number) else str(number)
    return reports.shown(number) if number > -LONG else f"-{reports.shown(-number)}"
