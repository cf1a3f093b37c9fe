import json
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import load, rows_of

from day11 import InputError, LimitError
from day11.debug import against


@rows_of("printouts.tsv")
def test_printouts(cli, row):
    status, out, _ = cli("trace", row["input"], "--against", row["file"])
    assert status == {"right": 0, "wrong": 1}[row["verdict"]]
    assert load(row["input"].removesuffix(".txt")).summary in out


def test_right_says_what_was_compared(cli):
    assert cli("trace", "monkeys/puzzle-1.txt", "--against", "printouts/structs.txt").out.splitlines()[3:6] == [
        "These are right:",
        "  the monkeys' items after rounds 1 to 20 of part 1",
        "  the inspection counts after rounds 1 to 20 of part 1",
    ]


def test_a_hint_keeps_the_fix_back(cli):
    words = "trace", "monkeys/puzzle-1.txt", "--against", "printouts/no-relief.txt"
    assert ["Fix:" in cli(*words, *hint).out for hint in ([], ["--hint"])] == [True, False]


def test_the_keys_of_a_difference(cli):
    found = cli("trace", "octopus/puzzle-1.txt", "--against", "printouts/never-reset.txt", "--json").json
    where = {"agrees": False, "part": 1, "size": [10, 10], "states": 1, "step": 2, "row": 1, "column": 7, "line": 13}
    assert found.items() >= (where | {"expected": 0, "found": -1000}).items()
    assert found.keys() >= {"mistakes", "before", "after", "yours"}


@pytest.mark.parametrize(
    "words",
    [
        "octopus/example.txt",
        "octopus/one-cell.txt",
        "octopus/one-column.txt",
        "octopus/never.txt --part 2",
        "monkeys/example.txt --throws",
        "monkeys/example.txt --part 2 --rounds 30 --throws",
        "monkeys/no-items.txt",
        "monkeys/huge-numbers.txt --part 2 --rounds 30",
    ],
)
@pytest.mark.parametrize("json", [[], ["--json"]])
def test_our_own_trace_agrees(cli, tmp_path, words, json):
    (tmp_path / "log").write_text(cli("trace", *words.split(), *json).out)
    assert cli("trace", words.split()[0], "--against", tmp_path / "log").status == 0


@pytest.mark.parametrize("log", ["", "1656\n195\n", "After step 1:\n", "Monkey 0:\nMonkey 1:\n", "1234567890"])
@pytest.mark.parametrize("name", ["octopus", "monkeys"])
def test_a_printout_with_no_state(cli, tmp_path, name, log):
    (tmp_path / "log").write_text(log)
    words = "trace", f"{name}/example.txt", "--against", tmp_path / "log"
    status, out, _ = cli(*words)
    assert status == 2 and "has no state" in out and "in this form" in out
    status, out, err = cli(*words, "--json")
    assert (status, out) == (2, "") and "log: Your output has no state" in err


@pytest.mark.parametrize("unit", [" ", "1", "1, ", "[", "a", "1 a ", "Monkey 0: ", "x(", "[ ", "-1.", "part 1 x"])
@pytest.mark.parametrize("name", ["octopus", "monkeys"])
def test_a_long_line_is_no_state(name, unit):
    with pytest.raises(InputError):
        against(load(f"{name}/example"), "1" + unit * (50_000 // len(unit)) + "2")


def test_a_number_that_is_too_long_to_read():
    with pytest.raises(InputError, match="over 1,000,000 digits"):
        against(load("monkeys/example"), f"[[{'7' * 2_000_000}], [], [1, 2], []]")


def test_the_timeout_counts(monkeypatch):
    monkeypatch.setattr("day11.core.clock.monotonic", count().__next__)
    with pytest.raises(LimitError):
        against(load("monkeys/example"), "[1, 2]\n" * 100_000, timeout=30)


WORDS = [
    *"01 \n\n[](),:.-{}e",
    "step ",
    "round ",
    "Monkey ",
    "inspected ",
    "10",
    "9" * 5000,
    "9" * 12,
    "1e999",
    "nan",
    "...",
    "before",
]
WORDS += ["Monkey 0: 1\n", "Monkey 1: 3, 4\n", "12\n", "[1, 2]\n", "After round 2\n", "\N{ARABIC-INDIC DIGIT FOUR}"]


@given(
    st.sampled_from(["12\n34", "5", "123456", load("monkeys/self-throw")]),
    st.lists(st.sampled_from(WORDS), max_size=40),
)
def test_fuzz_printouts(puzzle, words):
    with suppress(InputError):
        assert json.dumps(against(puzzle, "".join(words), timeout=5), allow_nan=False)
