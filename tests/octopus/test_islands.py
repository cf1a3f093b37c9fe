"""The islands proof, forced on where the reference can follow, and on the large grids that it is for."""

import random
from collections import Counter
from itertools import product
from math import lcm
from types import SimpleNamespace

import numpy as np
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from support import grids, rows_of

from day11 import Grid, LimitError
from day11.core import cycles
from day11.core.clock import Clock
from day11.debug import generate
from day11.octopus.engines import choose
from day11.octopus.engines.islands import attempt
from day11.octopus.fate import fate, fate_within


@pytest.fixture
def eager(monkeypatch):
    """Any grid may attempt the proof at any step, however few of its cells come back."""
    for name, value in {"LEAST_CELLS": 1, "FIRST_ATTEMPT": 0, "ATTEMPT_CELLS": 0, "STEPS_A_WORK": 1}.items():
        monkeypatch.setattr(choose, name, value)
    monkeypatch.setattr(attempt, "AGREEING", 0.3)


def attempted(rows, step):
    run = Grid(rows).run(None, to_sync=True)
    run.advance(step)
    run.seek_islands()
    return run


def random_rows(seed, height, width):
    chance = random.Random(seed)
    return [chance.choices(range(10), k=width) for _ in range(height)]


def assert_follows_the_reference(run, rows, steps):
    flashes = 0
    for step in range(1, steps):
        rows, more = reference.step(rows)
        flashes += more
        if step >= run.islands.since and (step - run.islands.since) % run.islands.background == 0:
            assert run.islands.look_up(step) == (step, Grid(rows).cells, flashes)


@given(grids(st.integers(1, 9), st.integers(1, 9)), st.integers(0, 80))
def test_an_early_attempt_never_changes_the_fate(eager, rows, step):
    found = fate(attempted(rows, step))
    assert (found.sync, found.cycle) == reference.fate(rows)


@settings(max_examples=settings().max_examples // 3)
@given(grids(st.integers(1, 8), st.integers(8, 20)), st.integers(0, 80), st.integers(0, 400))
def test_an_early_attempt_never_changes_a_horizon(eager, rows, step, further):
    run = Grid(rows).run(None)
    run.advance(step)
    run.seek_islands()
    after, flashes = reference.steps(rows, step + further)
    assert (cycles.play(run, step + further).cells(), run.flashes) == (Grid(after).cells, flashes)


@pytest.mark.parametrize("shape", [(22, 22), (3, 90), (70, 6)])
def test_islands_that_grow_merge_and_touch_an_edge(eager, shape):
    seen = Counter()
    for seed, step in product(range(4), (30, 90)):
        rows = random_rows(seed, *shape)
        run = attempted(rows, step)
        if islands := run.islands:
            assert_follows_the_reference(run, rows, 400)
            periods = islands.period_map()
            seen["late"] += islands.settled > islands.since
            seen["edge"] += np.count_nonzero(periods) > np.count_nonzero(periods[1:-1, 1:-1])
    assert seen["late"] and seen["edge"]


def test_a_grid_that_synchronises_late_is_never_proved_not_to(eager):
    grid = generate("octopus", example=True)
    rows = np.asarray(grid).tolist()
    assert [attempted(rows, step).islands for step in range(195)] == [None] * 195


@pytest.mark.parametrize("lap", range(1, 19))
def test_a_bad_guess_at_the_background_proves_nothing_wrong(eager, monkeypatch, lap):
    rows = [[0, 2, 4, 6]]
    sync, (start, period) = reference.fate(rows)
    monkeypatch.setattr(attempt.Attempt, "watch", lambda _: (lap, np.zeros((1, 4), np.uint8)))
    found = fate(attempted(rows, start))
    assert (found.sync, found.cycle, bool(found.islands)) == (sync, (start, period), lap == period)


def test_the_period_map_gives_each_cell_its_period():
    grid = generate("octopus", 3, size=(120, 150))
    found = fate_within(grid.run(None, to_sync=True), 3000)
    periods = found.islands.period_map()
    assert set(periods.flat) == {0, *found.islands.periods}
    assert found.cycle.period == lcm(found.islands.background, *found.islands.periods)
    periods = np.where(periods, periods, found.islands.background)
    settled = grid.after(found.cycle.start)
    for period, later in zip(range(periods.max() + 1), settled.history(), strict=False):
        assert (np.asarray(later) == np.asarray(settled))[periods == period].all()


@rows_of("large.tsv")
def test_large_grids(row):
    grid = generate("octopus", int(row["seed"]), size=tuple(map(int, row["size"].split("x"))))
    run = grid.run(None, to_sync=True)
    found = fate_within(run, 5000)
    assert (found.sync, found.cycle.period) == (None, int(row["period"]))
    assert row["start"] in ("", str(found.cycle.start))
    assert cycles.play(run, 10**18).flashes == int(row["flashes_in_1e18_steps"])


def test_far_steps_are_those_that_walking_reaches():
    grid = generate("octopus", 5, size=(200, 170))
    walked, skipping = grid.run(None, 10**6), grid.run(None, 10**6)
    for step in (3, 500, 501, 1234, 5000, 5100):
        walked.advance(step)
        assert (cycles.play(skipping, step).cells(), skipping.flashes) == (walked.cells(), walked.flashes)
    assert skipping.islands and not walked.islands


def test_the_last_horizon():
    grid = generate("octopus", 1, size=(300, 300))
    start, period = 273, 1113840
    laps, rest = divmod(10**100 - start, period)
    a_lap = grid.flashes(start + period) - grid.flashes(start)
    assert grid.flashes(10**100) == grid.flashes(start + rest) + laps * a_lap
    assert grid.after(10**100) == grid.after(start + rest)


@pytest.mark.parametrize(
    "limits", [{"LARGEST_ISLAND": 64}, {"HISTORY_BYTES": -9000}, {"MEMORY": 0, "MEMORY_A_CELL": 0}], ids=str
)
def test_walking_goes_on_where_the_proof_has_no_room(eager, monkeypatch, limits):
    grid = generate("octopus", 2, size=(70, 70))
    proved = fate(grid.run(None, to_sync=True))
    for name, value in limits.items():
        monkeypatch.setattr(attempt, name, value)
    walked = fate(grid.run(None, to_sync=True))
    assert proved.islands and not walked.islands
    assert proved.cycle == walked.cycle


def test_only_a_long_lap_or_a_full_machine_is_declined(monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=16 << 30))
    assert all(attempt.fits(side * side, lap) for side in range(100, 10_001, 100) for lap in (6, 9))
    assert not attempt.fits(2000 * 2000, 64)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=4 << 30))
    assert not attempt.fits(10**8, 6)


def test_the_clock_is_heard_inside_the_proof():
    def give_up(reached):
        if "islands" in reached:
            raise LimitError(reached)

    with pytest.raises(LimitError, match="looking for islands"):
        generate("octopus", 1, size=(300, 300)).cycle(timeout=Clock(None, give_up))


def test_the_command_says_how_the_period_is_made_up(cli, tmp_path):
    (path := tmp_path / "large").write_text(str(generate("octopus", 1, size=(300, 300))))
    record = cli("cycle", path, "--json").json
    assert (record["start"], record["period"], record["background"]) == (273, 1113840, 6)
    assert lcm(*(island["period"] for island in record["islands"])) == 1113840
    total = sum(island["count"] for island in record["islands"])
    assert f"every 6 steps. The rest are in {total} islands" in cli("cycle", path).out
    assert not {"background", "islands"} & set(cli("cycle", "octopus/never.txt", "--json").json)
