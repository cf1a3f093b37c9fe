import multiprocessing
import os
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, load, spawn, text, troops

import day11
from day11.limits import Clock
from day11.monkeys.batch import solve_troops
from day11.monkeys.maker import ring
from day11.native.jit import prepare
from day11.octopus.batch import solve_grids
from day11.octopus.maker import uniform


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (6, 1), (3, 4), (10, 10)])
def test_grid_kernel(shape):
    grids = [uniform(random.Random(seed), *shape) for seed in range(300)]
    solved = solve_grids([grid.cells for grid in grids], *shape, Clock(None))
    assert solved.count(None) < 32
    for grid, answers in zip(grids, solved, strict=True):
        assert answers in (None, (grid.flashes(100), grid.first_sync()))
    for grid, answers in zip(grids[:5], solved, strict=False):
        rows = [list(map(int, row)) for row in str(grid).split()]
        assert answers in (None, (reference.steps(rows, 100)[1], reference.fate(rows)[0]))


@given(troops())
def test_troop_kernel_agrees_or_declines(troop):
    (found,) = solve_troops([str(troop).encode()], Clock(None))
    assert found is None or tuple(found[:2]) == day11.solve(str(troop))


def test_troop_kernel_takes_the_usual_layout():
    names = ["monkeys/example", "monkeys/old-plus-old", "monkeys/no-items", "messy/monkeys-crlf"]
    sources = [(CASES / f"{name}.txt").read_bytes() for name in names]
    assert [tuple(found[:2]) for found in solve_troops(sources, Clock(None))] == list(map(day11.solve, sources))


@given(st.integers(0, 700), st.integers(0, 60), st.text("0123456789 ,\n\r\0*+old-", max_size=3))
def test_troop_kernel_never_takes_what_the_parser_refuses(at, cut, put):
    source = text("monkeys/example")
    source = source[:at] + put + source[at + cut * (cut % 2) :]
    (answers,) = solve_troops([source.encode()], Clock(None))
    assert answers is None or tuple(answers[:2]) == day11.solve(source)


def mixed_texts():
    made = [str(ring(random.Random(seed))) for seed in range(150)]
    made += [str(uniform(random.Random(seed), 10, 10)) for seed in range(100)]
    return made + [path.read_bytes() for path in sorted(CASES.glob("m*/*.txt"))]


def test_solve_many_keeps_the_order():
    texts = mixed_texts()
    random.Random(0).shuffle(texts)
    assert day11.solve_many(iter(texts)) == list(map(day11.solve, texts))
    assert day11.solve_many([]) == []


def test_solve_many_names_a_bad_input():
    with pytest.raises(day11.InputError) as caught:
        day11.solve_many([text("monkeys/example")] * 200 + [text("bad/zero-divisor")])
    assert (caught.value.line, caught.value.__notes__) == (4, ["in the input at index 200"])


@pytest.mark.parametrize("json", [[], ["--json"]])
def test_the_command_gives_the_same_in_a_batch(cli, json):
    names = ["octopus/never.txt", "bad/ragged.txt", "octopus/example.txt", "monkeys/example.txt", "bad/cut-off.txt"]
    alone = [cli(name, *json) for name in names]
    together = cli(*names * 200, *json)
    assert together == (2, "".join(one.out for one in alone) * 200, "".join(one.err for one in alone) * 200)


def large_work(_=None):
    return uniform(random.Random(0), 500, 500).flashes(50), day11.solve_many([text("monkeys/example")] * 300)


def test_threads():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(large_work, range(8))) == [large_work()] * 8


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork here")
def test_after_a_fork():
    expected = large_work()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(large_work, range(2)).get(60) == [expected] * 2


def test_with_no_folder_for_the_cache():
    only_the_home_folder = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserWideCacheLocator"}
    homeless = os.environ | only_the_home_folder | {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    result = spawn("run", CASES / "octopus/long-cycle.txt", "--steps", 9000, env=homeless, text=True)
    assert result.stderr == ""
    assert f": {load('octopus/long-cycle').flashes(9000)}\n" in result.stdout


def test_ctrl_c_inside_the_compiler_is_not_lost():
    def compile_and_swallow(_):  # as a ctypes callback does
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            prepare(SimpleNamespace(signatures=[], compile=compile_and_swallow), [], Clock(None))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
