"""A budget that is counted in work, so that a verdict is the same on every machine."""

import math

from ...core.clock import Clock
from ...core.errors import LimitError

BETWEEN_CHECKS = 20_000


class SpentError(LimitError):
    """The work that was allowed is used up."""


class Work:
    """The unit is one cell in one step, or one inspection."""

    def __init__(self, clock: Clock, allowed: float = math.inf) -> None:
        self.clock, self.left = clock, allowed
        self.unchecked = 0

    def expect(self, amount: int) -> None:
        """Refuse at once what could not be finished, which saves the rest for smaller jobs."""
        if amount > self.left:
            raise SpentError("this mistake is too much work on so large an input")

    def spend(self, amount: int) -> None:
        self.expect(amount)
        self.left -= amount
        self.unchecked += amount
        if self.unchecked > BETWEEN_CHECKS:
            self.unchecked = 0
            self.clock.check("trying known mistakes")
