import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from support import load, troops

from day11.core.clock import Clock
from day11.core.horizon import Horizon
from day11.debug import generate
from day11.monkeys import rule
from day11.show.monkeys import film as filming
from day11.show.monkeys import graph, tracking
from day11.show.request import Request


def last_digits(hand):
    return [int(worry % 10**24) for worry in hand]


def filmed(troop, rounds, relief, frames):
    request = Request(Horizon(length=rounds, relief=relief), Clock(None))
    return filming.record(troop, request, frames, ordered=True, follow=True)


@given(
    troops(squares=False),
    st.integers(1, 3),
    st.integers(0, 60),
    st.sampled_from([200, 48_000]),
    st.sampled_from([1, 10**9]),
)
def test_a_sampled_film_follows_the_reference(monkeypatch, troop, relief, rounds, throws, table_cost):
    monkeypatch.setattr(filming, "THROWS", throws)
    monkeypatch.setattr(tracking, "TABLE_COST", table_cost)
    film = filmed(troop, rounds, relief, frames=9)
    assert film.frames[-1].round == rounds and len(film.frames) <= 9 + 2 * len(film.followed)
    assert bool(film.items_note) == (len(film.items) < troop.size[1])
    drawn = troop.holding(rule.dealt(film.items.values(), len(troop.monkeys))).monkeys
    for frame in film.frames:
        assert frame.counts == reference.rounds(troop.monkeys, frame.round, relief)[1]
        hands, counts = reference.rounds(drawn, frame.round, relief)
        _, before = reference.rounds(drawn, max(0, frame.round - 1), relief)
        assert len(frame.throws) == sum(counts) - sum(before)
        assert [last_digits(held.worry for held in hand) for hand in frame.hands] == list(map(last_digits, hands))
    for item, cycle in film.followed.items():
        assert cycle == (reference.item_cycle(troop.monkeys, *film.items[item]) if relief == 1 else None)
        assert not cycle or {time for time in (cycle.start, sum(cycle)) if time <= rounds} <= set(film.rounds)


@pytest.mark.parametrize("rounds", [10_000, 10**18])
def test_after_a_skip_the_items_are_in_the_order_of_troop_after(rounds):
    troop = generate("monkeys", 1, items=100)
    film = filmed(troop, rounds, 1, frames=201)
    after_gaps = [frame for number, frame in enumerate(film.frames) if film.gap(number)]
    for frame in after_gaps[0], after_gaps[-5], film.frames[-1]:
        hands = [tuple(held.worry for held in hand) for hand in frame.hands]
        assert hands == [monkey.items for monkey in troop.after(frame.round).monkeys]


def test_worry_that_explodes_keeps_its_order_over_a_gap():
    troop = load("monkeys/always-squared")
    hands = [
        [last_digits(held.worry for held in hand) for hand in filmed(troop, 300, 3, frames).frames[-1].hands]
        for frames in (4, 301)
    ]
    assert hands[0] == hands[1]


@given(troops())
def test_every_throw_has_an_arrow_that_ends_at_its_target(troop):
    drawn = graph.arrange(troop)
    for number, monkey in enumerate(troop.monkeys):
        for edge, target in zip(drawn.seats[number].routes, (monkey.if_false, monkey.if_true), strict=True):
            (x, y), (target_x, target_y) = edge[-1], drawn.seats[target].node[0].corner
            assert len(edge) > 1 and abs(x - target_x - 52) < 65 and abs(y - target_y - 41) < 55
