"""Every call that takes an input takes the path of one."""

import os

import pytest
from support import CASES, load

import day11
from day11 import InputError
from day11.debug import trace

GRID, MONKEYS = CASES / "octopus/example.txt", CASES / "monkeys/example.txt"


def test_a_path_is_read_as_the_command_reads_it():
    assert day11.solve(GRID) == (1656, 195)
    assert day11.parse(CASES / "messy/octopus-utf-16.txt") == load("octopus/puzzle-1")
    assert next(trace(MONKEYS))["items"][0] == [20, 23, 27, 26]


def test_any_kind_of_path():
    with os.scandir(os.fsencode(GRID.parent)) as entries:
        (entry,) = (entry for entry in entries if entry.name == b"example.txt")
    assert day11.solve(entry) == (1656, 195)


def test_many_paths(tmp_path):
    *found, missing = day11.solve_many([GRID, MONKEYS] * 10 + [tmp_path / "missing.txt"], return_errors=True)
    assert found == [(1656, 195), (10605, 2713310158)] * 10
    assert "missing.txt: No such file" in missing.cause
    assert day11.cycle_many([GRID]) == [(195, 10)]
    with pytest.raises(TypeError, match="list of inputs"):
        day11.solve_many(GRID)


def test_a_path_that_cannot_be_read(tmp_path):
    with pytest.raises(InputError, match="a folder"):
        day11.solve(tmp_path)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(3 << 30)
    with pytest.raises(InputError, match=r"huge: .* 256 MiB"):
        day11.solve(tmp_path / "huge")


@pytest.mark.parametrize("name", ["input.txt", "input", "monkeys.txt", "../2021/11.in", r"C:\My files\day 11.txt"])
def test_a_name_given_as_text(name):
    with pytest.raises(InputError, match=r"looks like a file's name.*Path\(name\)"):
        day11.solve(name)


@pytest.mark.parametrize("source", [b"input.txt", "5x", "not an input", "input.txt\n12\n3x"])
def test_other_bad_input_is_not_called_a_name(source):
    with pytest.raises(InputError, match="not a digit"):
        day11.solve(source)
