"""With no fault, each way of playing is the puzzle's rule."""

from itertools import chain, islice

import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from support import grids, troops

from day11.core.clock import Clock
from day11.debug.mistakes.monkeys import paths, rounds
from day11.debug.mistakes.monkeys.player import TroopPlayer, safe_modulus
from day11.debug.mistakes.octopus import steps
from day11.debug.mistakes.work import Work

WORK = Work(Clock(None))
SPREADS = [steps.cascade, steps.repeated(steps.sweep), steps.repeated(steps.wave), steps.recursion]
FEW = settings(max_examples=25)


@pytest.mark.parametrize("spread", SPREADS)
@FEW
@given(rows=grids(), by_columns=st.booleans())
def test_a_step_in_any_order(spread, rows, by_columns):
    cavern = steps.Cavern(rows, steps.Play(spread=spread, by_columns=by_columns))
    cavern.step()
    after, flashes = reference.step(rows)
    assert (cavern.energy, cavern.flashes) == (list(chain(*after)), flashes)


@FEW
@given(troops(squares=False), st.sampled_from([(1, 3), (2, 1)]), st.integers(0, 25))
def test_rounds(troop, part_and_relief, length):
    part, relief = part_and_relief
    state = next(islice(TroopPlayer(troop, part, WORK).history(()), length, None))
    assert tuple(state) == reference.rounds(troop.monkeys, length, relief)


@FEW
@given(troops())
def test_the_safe_modulus_changes_no_count(troop):
    play = rounds.Play(modulus=safe_modulus)
    states = rounds.rounds(*TroopPlayer(troop, 1, WORK).prepared(play), play, WORK)
    assert next(islice(states, 21, None)).counts == troop.inspections(21, relief=3)


@FEW
@given(troops(divisors=st.integers(1, 7)), st.integers(0, 400))
def test_paths_that_skip_laps(troop, length):
    start, rules = TroopPlayer(troop, 2, WORK).prepared(rounds.Play())
    _, counts = reference.rounds(troop.monkeys, length, 1)
    assert paths.counts_after(length, start, paths.follow(start, rules, WORK)) == counts
