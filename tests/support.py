"""Cases, strategies and ways to call the command."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

import day11

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
DAY11 = [sys.executable, "-m", "day11"]


def rows_of(table):
    with (CASES / table).open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return pytest.mark.parametrize("row", rows, ids=lambda row: "-".join(row.values())[:70])


def text(name):
    return (CASES / f"{name}.txt").read_text()


def load(name):
    return day11.parse(text(name))


def spawn(*words, **options):
    """The command in a process of its own."""
    return subprocess.run([*DAY11, *map(str, words)], capture_output=True, timeout=120, **options)


@st.composite
def grids(draw, heights=st.integers(1, 6), widths=st.integers(1, 6)):  # noqa: B008
    height, width, random = draw(heights), draw(widths), draw(st.randoms(use_true_random=True))
    levels = draw(st.sampled_from([range(10), range(7, 10), [8] * 30 + [0, 9], [0, 9]]))
    return [random.choices(levels, k=width) for _ in range(height)]


@st.composite
def troops(draw, numbers=st.integers(0, 30), divisors=st.integers(1, 12), squares=True):  # noqa: B008
    size = draw(st.integers(2, 5))
    forms = ["old + {}", "old * {}", "{} + old", "old + old", "{}", "old * {} + old + 1"]
    forms += ["old * old", "old * old + {}", "old * old * old"] * squares
    operations = st.builds(str.format, st.sampled_from(forms), numbers)
    targets = st.integers(0, size - 1)
    monkey = st.builds(day11.Monkey, st.lists(numbers, max_size=4).map(tuple), operations, divisors, targets, targets)
    return day11.Troop(draw(st.lists(monkey, min_size=size, max_size=size)))
