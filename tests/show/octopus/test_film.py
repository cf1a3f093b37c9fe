import pytest
import reference
from hypothesis import assume, given
from hypothesis import strategies as st
from support import grids

from day11 import Grid
from day11.core.clock import Clock
from day11.core.horizon import Horizon
from day11.show.octopus.film import record
from day11.show.octopus.layout import FLASH, LOOKS, READY, Room, fit
from day11.show.octopus.waves import open_step
from day11.show.request import Request

ROOM = Room(most=(40, 40), unfolded=(8, 8))


def digits(rows):
    return "".join(str(level) for row in rows for level in row)


def filmed(grid, steps=None, frames=1001, answers=True):
    return record(grid, Request(Horizon(length=steps), Clock(None), answers=answers), ROOM, 10**6, frames)


@given(grids(), st.none() | st.integers(0, 150))
def test_a_sampled_film_follows_the_reference_and_has_its_marks(rows, steps):
    film = filmed(Grid(rows), steps, frames=20)
    sync, (start, period) = reference.fate(rows)
    frames, history = {frame.step: frame for frame in film.frames}, [0]
    length = film.frames[-1].step
    assert len(frames) <= 20 and length == (max(100, (sync or start + period) + 10) if steps is None else steps)
    for step in range(1, length + 1):
        rows, flashes = reference.step(rows)
        history.append(flashes)
        if step in frames:
            assert frames[step][:4] == (step, digits(rows).replace("0", FLASH), flashes, sum(history))
    assert max(frame.flashes for frame in film.frames) == max(history)
    marked = [step for step in ([100, sync] if sync else [100, start, start + period]) if step <= length]
    if len(frames) <= length and not (sync and sync <= length):
        marked.append(history.index(max(history)))
    assert {mark.step for mark in film.marks} <= set(marked) & set(frames)
    if steps is None:
        assert [mark.step for mark in film.marks] == sorted(marked)


@given(grids())
def test_without_answers_no_step_has_all_flash_and_the_end_does_not_tell_which(rows):
    film, (sync, _) = filmed(Grid(rows), answers=False), reference.fate(rows)
    length = film.frames[-1].step
    assert all(frame.flashes < len(frame.cells) for frame in film.frames) and length % 10 == 0
    assert (length < 100) == bool(sync and sync <= 100) == ("stops before" in film.steps_note)


@given(grids(widths=st.integers(1, 30)))
def test_waves_add_up_to_the_step(rows):
    layout = fit((len(rows), len(rows[0])), ROOM)
    after, flashes = reference.step(rows)
    assume(flashes)
    gained, moments = open_step(layout, 1, layout.drawn(Grid(rows).cells))
    keys, flashed = list(gained), []
    for number, (_, caption, changes, arrows) in enumerate(moments):
        for key, places in changes.items():
            for place in places:
                keys[place] = key
        assert {place for places in arrows.values() for place in places} == set(changes[READY] if number else [])
        assert not number or caption.startswith(f"{keys.count(FLASH)} flash")
        flashed += changes[FLASH]
    assert len(set(flashed)) == len(flashed) == flashes and READY not in keys
    assert "".join(LOOKS[key].text or key for key in keys) == layout.drawn(Grid(after).cells)


@pytest.mark.parametrize(
    ("rows", "drawn"),
    [
        (["012345678912"], ["0123", "    ", "4567", "    ", "8912"]),
        (list("012345678912"), ["0 4 8", "1 5 9", "2 6 1", "3 7 2"]),
        (["0123456"] * 6 + ["9876543"], ["0246", "0246", "0246", "9753"]),
    ],
    ids=["wide", "tall", "scaled"],
)
def test_layouts(rows, drawn):
    grid = Grid(rows)
    layout = fit(grid.size, Room(most=(5, 5), unfolded=(5, 5)))
    assert (layout.size, layout.drawn(grid.cells)) == ((len(drawn), len(drawn[0])), "".join(drawn))


@given(st.integers(1, 10**4), st.integers(1, 10**4), st.integers(1, 60), st.integers(1, 60))
def test_any_shape_fits_any_room(height, width, rows, columns):
    drawn_rows, drawn_columns = fit((height, width), Room((rows, columns), (rows, columns))).size
    assert 1 <= drawn_rows <= rows and 1 <= drawn_columns <= columns
