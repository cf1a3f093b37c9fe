"""The two plain solutions, run as a learner runs them."""

import subprocess
import sys

import pytest
from support import ROOT, text

import day11
from day11.debug import generate


def printed(puzzle, given):
    command = [
        sys.executable,
        "-I",
        "-S",
        ROOT / "examples" / "solutions" / f"{puzzle}.py",
    ]  # the standard library only
    return subprocess.run(command, input=given.encode(), capture_output=True, check=True).stdout.decode().splitlines()


@pytest.mark.parametrize("puzzle", ["octopus", "monkeys"])
@pytest.mark.parametrize(
    ("seed", "line_end", "ending"), [(1, "\n", "\n"), (2, "\n", ""), (3, "\r\n", "\r\n"), (4, "\n", "\n\n")]
)
def test_inputs_like_real_ones(puzzle, seed, line_end, ending):
    made = generate(puzzle, seed)
    part1, part2 = day11.solve(made)
    assert printed(puzzle, str(made).replace("\n", line_end) + ending) == [f"Part 1: {part1}", f"Part 2: {part2}"]


@pytest.mark.parametrize(
    ("name", "part1", "part2"),
    [
        ("octopus/example", 1656, 195),
        ("octopus/early-sync", 1421, 90),
        ("octopus/never", 1735, "never synchronises"),
        ("octopus/wide", 3236, "never synchronises"),
        ("monkeys/example", 10605, 2713310158),
        ("monkeys/relief-trap", 81480, 17169242436),
        ("monkeys/old-plus-old", 1560, 899760015),
        ("monkeys/self-throw", 814, 479916),
    ],
)
def test_examples_and_odd_inputs(name, part1, part2):
    assert printed(name.split("/")[0], text(name)) == [f"Part 1: {part1}", f"Part 2: {part2}"]
