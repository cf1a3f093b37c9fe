import copy
import pickle
import sys
from itertools import count, islice

import numpy as np
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from support import load, troops

import day11
from day11 import InputError, Monkey, Troop
from day11.debug import generate

SECOND = Monkey((), "old + 1", 3, 0, 0)


def with_first(**fields):
    return Troop([Monkey((79, 98), "old * 19", 23, 1, 1)._replace(**fields), SECOND])


@given(troops(squares=False), st.integers(1, 3))
def test_history(troop, relief):
    hands = [[list(monkey.items) for monkey in state.monkeys] for state in islice(troop.history(relief), 6)]
    assert hands == [reference.rounds(troop.monkeys, n, relief)[0] for n in range(6)]


def test_illegal_calls():
    troop = load("monkeys/example")
    for call in (
        lambda: troop.business(-1),
        lambda: troop.business(1, 0),
        lambda: troop.history(0),
        lambda: troop.after(-1),
        lambda: troop.after(1.5),
        lambda: troop.after(1, 0),
        lambda: troop.business(1, timeout=-1),
        lambda: troop.holding([[1]]),
        lambda: troop.holding([[1], [2], [-3], [4]]),
        lambda: troop.holding([[1], [2], [3.5], [4]]),
    ):
        with pytest.raises(InputError):
            call()


def test_the_lcm():
    assert load("monkeys/example").lcm == 96577
    assert with_first(divisor=6).lcm == 6
    assert repr(with_first(divisor=10**999).lcm) == "3" + "0" * 999


def test_numpy_integers_do_not_overflow():
    troop = generate("monkeys", seed=3)
    built = Troop((np.array(items), operation, *np.array(test)) for items, operation, *test in troop.monkeys)
    assert built.business(100, 3) == 3069500
    assert repr(built.monkeys) == repr(troop.monkeys)


def test_lists_are_copied():
    items = [79, 98]
    troop = Troop([[items, "old * 19", 23, 1, 1], tuple(SECOND)])
    items.clear()
    assert {troop} == {with_first()} == {pickle.loads(pickle.dumps(troop))} == {copy.deepcopy(troop)}
    assert troop.monkeys[1].divisor == 3


@pytest.mark.parametrize("typed", ["old*19", " OLD  *\t19\n", "new = old * 19", "New=old \\* 19"])
def test_operations_as_people_type_them(typed):
    assert with_first(operation=typed).monkeys[0].operation == "old * 19"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"items": (1, 1.5)}, "a worry level must be an integer, not float"),
        ({"items": np.array([1.0])}, "not float64"),
        ({"items": (1, True)}, "not bool"),
        ({"items": np.array([True])}, "not bool"),
        ({"items": ("79",)}, "not str"),
        ({"items": "79"}, "the items must be a list or tuple, not str"),
        ({"items": b"79"}, "not bytes"),
        ({"items": {79, 98}}, "not set"),
        ({"items": 79}, "not int"),
        ({"items": [[79]]}, "not list"),
        ({"items": (5, -1)}, "negative"),
        ({"items": (10**1000,)}, "1,000 digits"),
        ({"items": (-(10**5000),)}, "1,000 digits"),
        ({"operation": "old - 3"}, "only + and *"),
        ({"operation": "x = old"}, "sum of products"),
        ({"operation": ""}, "sum of products"),
        ({"operation": 19}, "must be text"),
        ({"operation": "+".join(["1"] * 17)}, "16 terms"),
        ({"divisor": 0}, "the divisor is 0"),
        ({"divisor": 2.5}, "not float"),
        ({"divisor": 10**1000}, "1,000 digits"),
        ({"if_true": 2}, "there is no monkey 2"),
        ({"if_false": -1}, "negative"),
        ({"if_false": None}, "not NoneType"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_an_illegal_field_is_refused(fields, words):
    with pytest.raises(InputError, match=r"^monkey 0: ") as caught:
        with_first(**fields)
    assert words in str(pickle.loads(pickle.dumps(caught.value)))


@pytest.mark.parametrize(
    ("monkeys", "words"),
    [
        ("Monkey 0:", "use day11.parse"),
        (None, "must be a list"),
        ([SECOND], "at least two"),
        ([SECOND, SECOND[:4]], "monkey 1 must have five fields"),
        ([SECOND, SECOND._asdict()], "not dict"),
        ((SECOND for _ in count()), "1,000 monkeys"),
        ([SECOND._replace(items=range(500_001))] * 2, r"10\^6 items"),
        ([SECOND, SECOND._replace(items=count())], r"10\^6 items"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_troop_is_refused(monkeys, words):
    with pytest.raises(InputError, match=words):
        Troop(monkeys)


def test_worry_past_every_limit_on_digits():
    limit = sys.get_int_max_str_digits()
    squarer = Troop([Monkey((100,), "old * old", 2, 0, 0), SECOND])
    later = next(islice(squarer.history(10), 13, None))  # 10^(2^n + 1) after n rounds
    digits = "1" + "0" * 8193
    assert later == squarer.after(13, 10) == squarer.holding([[10**8193], []])
    assert f"Starting items: {digits}\n" in str(later)
    assert (
        repr(later.monkeys[0]) == f"Monkey(items=({digits},), operation='old * old', divisor=2, if_true=0, if_false=0)"
    )
    assert day11.solve_many([later] * 2)[0] == (0, 0) == day11.solve(later)
    assert sys.get_int_max_str_digits() == limit
