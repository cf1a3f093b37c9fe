"""Large troops must look at the clock all the way through. The stretches are in CPU time, so load does not count."""

import time
from functools import cache

import pytest

from day11 import LimitError, Monkey, Troop
from day11.core.clock import Clock
from day11.core.horizon import Horizon

LONG_NUMBER = "7" * 1000
WORK = {
    "part 1": lambda troop, clock: troop.business(20, 3, timeout=clock),
    "part 2": lambda troop, clock: troop.business(10_000, timeout=clock),
    "cycle": lambda troop, clock: list(troop.repetition(clock).lines()),
    "trace": lambda troop, clock: [list(end.lines()) for end in troop.states(Horizon(1), clock, throws=True)],
    "after": lambda troop, clock: troop.after(10**9, timeout=clock),
}


def ring(monkeys, items, operation, divisor):
    return Troop(
        Monkey(range(2, items + 2), operation, divisor + number, (number + 1) % monkeys, (number + 2) % monkeys)
        for number in range(monkeys)
    )


@cache
def large(kind):
    return {
        "long operations": lambda: ring(300, 2, " + ".join([" * ".join(["old", *[LONG_NUMBER] * 15])] * 16), 2),
        "high powers": lambda: ring(1000, 2, " * ".join(["old"] * 16), int(LONG_NUMBER)),
        "many items": lambda: ring(1000, 1000, "old + 1", 2),
    }[kind]()


@pytest.fixture(scope="module", autouse=True)
def compiled_already():
    """Compiling does not count towards a timeout, but it would count here."""
    for rounds, relief in ((20, 3), (10_000, 1)):  # without a table, and with one
        assert ring(2, 50_000, "old", 1000).inspections(rounds, relief)[1] > 0


@pytest.mark.parametrize("work", WORK)
@pytest.mark.parametrize("kind", ["long operations", "high powers", "many items"])
def test_a_timeout_holds(kind, work):
    troop = large(kind)
    started = time.process_time()
    with pytest.raises(LimitError, match="out of time"):
        WORK[work](troop, Clock(0.2))
    assert time.process_time() - started < 1


def test_one_operation_is_watched_from_inside():
    power = Troop([Monkey((), " * ".join(["old"] * 16), 2, 1, 1), Monkey((), "old", 3, 1, 1)])
    rules = power.rules(3, Clock(None, (looks := []).append))
    looks.clear()
    assert rules.operate(rules.polynomials[0], 2**1000) == 2**16_000
    assert len(looks) == 16


def test_a_round_with_too_many_throws_to_hold(monkeypatch):
    monkeypatch.setattr("day11.monkeys.reports.MOST_THROWS", 10)
    with pytest.raises(LimitError, match="more than 10 throws"):
        next(ring(3, 10, "old", 2).states(Horizon(1), Clock(None), throws=True))
