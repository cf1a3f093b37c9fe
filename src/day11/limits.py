"""How large an input may be, and how long work may take."""

import operator
from collections.abc import Callable
from time import monotonic

from .errors import InputError, LimitError

FILE_BYTES = 256 << 20
CELLS = 10**8
MONKEYS = 1000
ITEMS = 10**6
DIGITS = 1000
TERMS = FACTORS = 16
HORIZON = 10**100
TIMEOUT = 60.0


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
        raise InputError("past the limit of 256 MiB")


def check_digits(count: int) -> None:
    if count > DIGITS:
        raise InputError(f"a number is past the limit of {DIGITS:,} digits")


class Clock:
    """A deadline that long work checks now and then, saying how far it has got."""

    def __init__(self, seconds: float | None, watcher: Callable[[str], None] | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError("timeout must be a number of seconds, or 0 for none")
        self.seconds = seconds
        self.watcher = watcher
        self.started = monotonic()

    @staticmethod
    def of(timeout: "Timeout") -> "Clock":
        """Calls that are given one clock share its deadline."""
        return timeout if isinstance(timeout, Clock) else Clock(timeout)

    def excuse(self, seconds: float) -> None:
        """Leave time that was not the work's out of the count."""
        self.started += seconds

    def check(self, reached: str) -> None:
        if self.seconds and monotonic() - self.started > self.seconds:
            raise LimitError(f"out of time after {self.seconds:g} s, {reached}")
        if self.watcher:
            self.watcher(reached)


Timeout = float | Clock | None
