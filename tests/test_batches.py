import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
import reference
from support import CASES, ROOT, text

import day11
from day11 import InputError, LimitError, batches
from day11.core.clock import Clock
from day11.monkeys.generate import ring
from day11.octopus.generate import uniform
from day11.piles import solve_together


@pytest.fixture(autouse=True)
def kernels_pay(monkeypatch):
    monkeypatch.setattr("day11.piles.seconds_before_compiling", lambda: 0)


def stack(count, height=4, width=5):
    return np.random.default_rng(0).integers(0, 10, (count, height, width))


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


def test_every_form_of_input_reaches_the_kernels():
    inputs, expected = [], []
    for rows in stack(40, 4, 4).tolist():
        grid = day11.Grid(rows)
        written = str(grid)
        forms = [
            grid,
            rows,
            np.array(rows),
            written,
            f"{written}\n".replace("\n", "\r\n").encode(),
            f"Day 11\n{written}",
        ]
        inputs += forms
        expected += [(reference.steps(rows, 100)[1], reference.fate(rows)[0])] * len(forms)
    inputs += [day11.parse(text("monkeys/example")), text("monkeys/example")] * 100
    expected += [(10605, 2713310158)] * 200
    assert len(solve_together(inputs, Clock(None))) == len(inputs)
    assert day11.solve_many(inputs) == expected


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.float32])
def test_one_array_of_grids(monkeypatch, kind):
    monkeypatch.setattr(batches, "BATCH", 50)
    grids = stack(120).astype(kind)[:, ::-1]
    fates = [reference.fate(rows) for rows in grids.astype(int).tolist()]
    assert len(solve_together(grids, Clock(None))) == len(grids)
    assert [answers.part2 for answers in day11.solve_many(grids)] == [sync for sync, _ in fates]
    assert day11.cycle_many(grids) == [cycle for _, cycle in fates]


@pytest.mark.parametrize("level", [-1, 10, 261, 0.5, np.nan, np.inf])
def test_an_illegal_grid_in_an_array(level):
    grids = stack(50).astype(type(level))
    expected = day11.cycle_many(grids)
    grids[7, 1, 1] = level
    results = day11.cycle_many(grids, return_errors=True)
    assert isinstance(results.pop(7), InputError)
    assert results == expected[:7] + expected[8:]


def test_a_batch_refuses_what_one_input_would():
    doubtful = ["5" * 100, "0123456789\n" + text("octopus/example")]
    assert all(isinstance(result, InputError) for result in day11.solve_many(doubtful * 40, return_errors=True))


def test_errors_stand_in_their_inputs_place():
    slow = uniform(random.Random(1), 600, 600, 1, 8)
    first, bad, late, last = day11.solve_many(["55\n54", "12\n3", slow, "0246"], timeout=0.2, return_errors=True)
    assert (first, type(bad), type(late), last) == ((40, 5), InputError, LimitError, (44, None))
    assert "Troop.cycles" in str(day11.cycle_many([text("monkeys/example")], return_errors=True)[0])


@pytest.mark.parametrize("many", [day11.solve_many, day11.cycle_many])
def test_a_raised_error_keeps_what_was_finished(monkeypatch, many):
    monkeypatch.setattr(batches, "BATCH", 60)
    grids = list(stack(119))
    expected = many(grids)
    with pytest.raises(InputError) as caught:
        many([*grids[:70], "bad", *grids[70:]])
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.answers, error.later) == (expected[:70], dict(enumerate(expected[70:], 71)))


@pytest.mark.parametrize("one", ["55\n54", day11.Grid([[1]]), np.ones((3, 3))])
def test_one_input_is_not_a_list_of_them(one):
    with pytest.raises(TypeError, match="list of inputs"):
        day11.solve_many(one)


def test_large_inputs_are_not_all_made_at_once(monkeypatch):
    monkeypatch.setattr(batches, "HELD_BYTES", 10_000)
    assert [len(batch) for batch in batches.batches("5" * 6000 for _ in range(5))] == [2, 2, 1]


def test_a_small_survey_loads_no_numba():
    program = "import sys, day11; day11.cycle_many(['55\\n54'] * 100); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_example_survey():
    command = [sys.executable, ROOT / "examples" / "survey.py", "40", "16"]
    *table, longest = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[1:]
    shares = {int(side): float(share.strip("%")) for side, share, _ in map(str.split, table)}
    assert list(shares) == list(range(2, 17))
    assert shares[2] > shares[10] > shares[16]
    assert "The longest cycle" in longest


@pytest.mark.parametrize("json", [[], ["--json"]])
def test_the_command_gives_the_same_in_a_batch(cli, json):
    names = ["octopus/never.txt", "bad/ragged.txt", "octopus/example.txt", "monkeys/example.txt", "bad/cut-off.txt"]
    alone = [cli(name, *json) for name in names]
    together = cli(*names * 200, *json)
    assert together == (2, "".join(one.out for one in alone) * 200, "".join(one.err for one in alone) * 200)
