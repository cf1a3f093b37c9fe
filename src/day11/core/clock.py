"""How long work may take."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from .errors import InputError, LimitError

TIMEOUT = 60.0


class Clock:
    """A deadline that long work checks now and then, saying how far it has got."""

    def __init__(self, seconds: float | None, watcher: Callable[[str], None] | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError("timeout must be a number of seconds, or 0 for no limit")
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

    @contextmanager
    def paused(self) -> Iterator[None]:
        since = monotonic()
        yield
        self.excuse(monotonic() - since)

    def check(self, reached: str) -> None:
        if self.seconds and monotonic() - self.started > self.seconds:
            raise LimitError(f"out of time after {self.seconds:g} s, {reached}")
        if self.watcher:
            self.watcher(reached)


Timeout = float | Clock | None
