"""Printed grids, in the forms that programs use."""

import json
from itertools import accumulate, pairwise

import numpy as np
import pytest
import reference
from support import load

from day11 import InputError
from day11.debug import against

GRID, OWN = load("octopus/example"), load("octopus/puzzle-1")


def lines(rows, between=""):
    return "\n".join(between.join(map(str, row)) for row in rows)


def cells(rows):
    return [(y, x, level) for y, row in enumerate(rows) for x, level in enumerate(row)]


GRID_STYLES = {
    "ours": lambda n, rows: f"After step {n}:\n{lines(rows)}\n",
    "bare": lambda n, rows: lines(rows),
    "spaced": lambda n, rows: lines(rows, " ") + "\n",
    "rule": lambda n, rows: f"{lines(rows)}\n----------",
    "number": lambda n, rows: f"{n}\n{lines(rows)}",
    "other language": lambda n, rows: f"== Schritt {n} ==\n{lines(rows, ',')}",
    "from zero": lambda n, rows: f"step {n - 1}\n{lines(rows)}" if n else lines(rows),
    "before": lambda n, rows: f"Before step {n + 1}\n{lines(rows)}",
    "below": lambda n, rows: f"{lines(rows)}\nend of step {n}, 35 flashes",
    "totals": lambda n, rows: f"Step {n}: {n * 7} flashes\n{lines(rows)}\nflashes: {n * 7}\nsynchronised: False",
    "counts between": lambda n, rows: f"{lines(rows)}\n{n * 7}",
    "lists": lambda n, rows: "\n".join(map(str, rows)) + "\n",
    "nested": lambda n, rows: f"Step {n}: {rows}",
    "wrapped": lambda n, rows: json.dumps(rows, indent=2),
    "numbered nested": lambda n, rows: f"{n} {rows}",
    "flat": lambda n, rows: str([level for row in rows for level in row]),
    "numpy": lambda n, rows: f"i = {n}\n{np.array(rows, float)}",
    "numpy repr": lambda n, rows: repr(np.array(rows, np.int8)),
    "numpy scalars": lambda n, rows: str([list(row) for row in np.array(rows)]),
    "coloured": lambda n, rows: lines(rows).replace("0", "\x1b[1;33m0\x1b[0m") + "\n",
    "first row beside the heading": lambda n, rows: f"Step {n}: {lines(rows)}",
    "stars": lambda n, rows: lines(rows).replace("0", "*") + "\n",
    "spaced marks": lambda n, rows: lines(rows, " ").replace("0", "#") + "\n",
    "minus ones": lambda n, rows: lines([[level or -1 for level in row] for row in rows], " ") + "\n",
    "transposed": lambda n, rows: lines(zip(*rows, strict=True)) + "\n",
    "border": lambda n, rows: lines([[-1] * 12, *([-1, *row, -1] for row in rows), [-1] * 12], " ") + "\n",
    "pandas": lambda n, rows: lines([["", *range(10)], *([y, *row] for y, row in enumerate(rows))], "  "),
    "dictionary": lambda n, rows: str({(y, x): level for y, x, level in cells(rows)}),
    "complex": lambda n, rows: str({complex(x, y): level for y, x, level in cells(rows)}),
    "structs": lambda n, rows: str([f"Octopus {{ energy: {level}, flashed: false }}" for *_, level in cells(rows)]),
    "strings": lambda n, rows: str(lines(rows).split()),
    "labelled rows": lambda n, rows: "\n".join(f"row {y}: {row}" for y, row in enumerate(rows)),
}


def grid_states(count=8, grid=GRID):
    states = [np.asarray(grid).tolist()]
    while len(states) < count:
        states.append(reference.step(states[-1])[0])
    return states


def printed(states, first=0):
    return "".join(f"step {n}\n{lines(rows)}\n" for n, rows in enumerate(states, first))


def flashes(count):
    return [sum(row.count(0) for row in rows) for rows in grid_states(count + 1, OWN)[1:]]


def verdict(grid, log, part=None):
    """Whether it agrees, with the last right step or the first wrong one. None if that cannot be told."""
    try:
        result = against(grid, log, part)
    except InputError:
        return None
    return result["agrees"], result["step"]


def going_wrong(states, step, level=1):
    """One cell is wrong in that step, and the play goes on from there."""
    states = [[row.copy() for row in rows] for rows in states]
    states[step][0][6] = level
    for later in range(step + 1, len(states)):
        states[later] = reference.step(states[later - 1])[0]
    return states


@pytest.mark.parametrize("style", GRID_STYLES.values(), ids=GRID_STYLES)
@pytest.mark.parametrize("first", [0, 1])
def test_forms(style, first):
    def log(states):
        return "\n".join(style(n, states[n]) for n in range(first, 12)) + "\n"

    states = grid_states(12)
    right = against(GRID, log(states) + "Part 1: 1656\n195\n")
    assert right.items() >= {"agrees": True, "step": 11, "states": 12 - first, "answers": [1, 2]}.items()
    wrong = against(GRID, log(going_wrong(states, 3)))
    assert wrong.items() >= {"agrees": False, "step": 3, "row": 1, "column": 7, "expected": 0, "found": 1}.items()


@pytest.mark.parametrize("heading", ["#{}", "After step {}:"])
@pytest.mark.parametrize("start", ["", f"Start\n{GRID}\n"])
def test_only_some_steps(heading, start):
    def log(states):
        return start + "".join(f"{heading.format(n)}\n{lines(states[n])}\n" for n in range(10, 101, 10))

    assert verdict(GRID, log(grid_states(101))) == (True, 100)
    assert verdict(GRID, log(going_wrong(grid_states(101), 40, 5))) == (False, 40)


def test_the_next_block_is_the_next_state_however_unlike():
    fives = [[5, 4] * 5] * 10
    assert verdict(GRID, "\n\n".join(map(lines, [grid_states()[1], fives]))) == (False, 2)
    assert verdict(GRID, "\n\n".join(map(lines, [fives] * 100))) == (False, 1)
    assert verdict(GRID, "\n\n".join(map(lines, [fives] * 10))) is None  # every tenth step, perhaps


def test_a_last_grid_is_not_blamed_on_step_1():
    log = f"{GRID}\n\n{lines(going_wrong(grid_states(101), 99, 3)[100])}\n"
    assert verdict(GRID, log) is None
    assert verdict(GRID, log.replace("\n\n", "\nAfter 100 steps\n")) == (False, 100)


def test_a_wrong_program_that_synchronises_is_not_back_on_track():
    states = going_wrong(grid_states(), 3) + [[[level] * 10] * 10 for level in range(4)]
    assert verdict(GRID, "\n\n".join(map(lines, states))) == (False, 3)
    late = grid_states(196)
    with_luck = [*going_wrong(grid_states(9, OWN), 2, 4), late[190], late[3][::-1], late[194]]
    assert verdict(OWN, printed(with_luck)) == (False, 2)


def gained(rows):
    return [[level + 1 for level in row] for row in rows]


def test_states_in_mid_step_are_passed_over():
    def log(states):
        return "".join(f"{lines(gained(one), ' ')}\n\n{lines(other, ' ')}\n\n" for one, other in pairwise(states))

    assert against(GRID, log(grid_states()))["compared"] == [{"what": "grids", "part": 1, "at": [(1, 7)]}]
    assert verdict(GRID, "\n\n".join(str(gained(rows)) for rows in grid_states())) == (True, 7)
    assert verdict(GRID, log(going_wrong(grid_states(), 5, 7))) == (False, 5)


def test_a_step_that_is_cut_off_halfway_is_not_wrong():
    halfway = gained(grid_states()[1])
    later = [row.copy() for row in halfway]
    later[0][1] += 1
    assert verdict(GRID, "\n".join(map(str, [grid_states()[1], halfway, later]))) is None


def test_grids_from_inside_the_first_step_with_flashes():
    first = gained(grid_states()[1])
    later = [[row.copy() for row in first] for _ in range(120)]
    for rows in later:
        rows[0][1] += 1
    assert verdict(GRID, "\n".join(map(str, [first, *later]))) is None


def test_one_number_again_and_again_is_no_grid():
    assert verdict(OWN, "total: 0\n" * 100) is None


def test_headings_below_and_a_second_run():
    log = "".join(f"{lines(rows)}\nstep {n}\n" for n, rows in enumerate(grid_states(101, OWN)[1:], 1))
    assert verdict(OWN, log + log) == (True, 100)


def test_the_steps_of_a_second_input():
    other = grid_states(4, load("octopus/puzzle-2"))
    assert verdict(OWN, printed(grid_states(4, OWN)[1:], 1) + printed(other[1:], 1)) is None


def test_right_grids_do_not_rule_out_a_mistake_of_part_2_alone():
    result = against(OWN, printed(grid_states(203, OWN)) + "Part 2: 102")
    assert "state-reused" in [mistake["id"] for mistake in result["mistakes"]]


def test_a_grid_between_two_true_ones_is_wrong():
    states = grid_states()
    states[3][0][0] = 10
    assert verdict(GRID, "\n".join(map(str, states)) + "\nPart 1: 1656") == (False, 3)


def test_a_state_under_another_number():
    states = grid_states(12)
    assert verdict(GRID, printed(states[:7] + states[8:])) == (False, 7)
    assert verdict(GRID, printed([states[1]] * 9, 1)) == (False, 2)


def test_a_count_is_not_taken_for_a_heading():
    states = going_wrong(grid_states(9, OWN), 4, 8)
    log = "".join(f"{lines(rows)}\nFlashes this step: {lines(rows).count('0')}\n" for rows in states[1:])
    assert verdict(OWN, log) == (False, 4)


def test_both_parts_after_the_example():
    states = grid_states(121, OWN)
    log = printed(grid_states(101)) + "1656\n" + printed(states[:101]) + printed(states[101:], 1)
    assert against(OWN, log).items() >= {"agrees": True, "step": 120, "part": 2}.items()
    assert verdict(OWN, printed(going_wrong(states, 110, 7))) == (False, 110)


def test_part_2_may_have_steps_of_its_own():
    states = grid_states(101, OWN)
    log = printed(states) + "Part 1: 1649\n" + printed(going_wrong(states, 3, 7))
    assert against(OWN, log).items() >= {"agrees": False, "step": 3, "part": 2, "answers": [1]}.items()


@pytest.mark.parametrize("form", ["step {n}: {count} flashes", "{count}", "{n} {count}", "{total} after {n} steps"])
def test_flashes_alone(form):
    def log(counts):
        rows = zip(range(1, 61), counts, accumulate(counts), strict=True)
        return "".join(form.format(n=n, count=count, total=total) + "\n" for n, count, total in rows)

    counts = flashes(60)
    assert verdict(OWN, log(counts)) == (True, 60)
    assert verdict(OWN, log(counts[:29] + [count + 50 for count in counts[29:]])) == (False, 30)


def without_down_left(rows):
    energy = {(y, x): level + 1 for y, x, level in cells(rows)}
    ready = [cell for cell, level in energy.items() if level == 10]
    for y, x in ready:
        for other in {(y + down, x + right) for down in (-1, 0, 1) for right in (-1, 0, 1)} - {(y, x), (y + 1, x - 1)}:
            if other in energy:
                energy[other] += 1
                ready += [other] * (energy[other] == 10)
    return [[energy[y, x] * (energy[y, x] < 10) for x in range(len(rows))] for y in range(len(rows))]


def test_a_mistake_is_named_and_described():
    start = [[1] * 5, [1, 1, 9, 1, 1], [1] * 5, [1, 1, 1, 9, 1], [1] * 5]
    result = against(start, lines(without_down_left(start)))
    assert "missing-direction" in [mistake["id"] for mistake in result["mistakes"]]
    assert result["notes"] == [
        "In all, 2 cells of 25 are wrong.",
        "Each wrong cell is 1 too low and lies down-left of a flash.",
    ]
    assert result["waves"] == [".....", "..1..", ".....", "...1.", "....."]
    assert result["before"] == {"grid": lines(start).split()}


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (printed(grid_states()), "the puzzle's example"),
        (printed(grid_states(1, OWN)), "only the starting state"),
        (printed([*grid_states(2, OWN), gained(grid_states(2, OWN)[1])]), "too many digits"),
        ("Part 1: 1649", "no state"),
    ],
    ids=lambda value: value[:12],
)
def test_it_asks_for_the_form_to_print(log, cause):
    with pytest.raises(InputError, match=f"{cause}.*After step 1: / 3 4 5 5"):
        against(OWN, log)


def test_another_inputs_grids_are_not_this_ones():
    result = against(OWN, printed(grid_states(9, load("octopus/puzzle-2"))[1:], 1))
    assert (result["agrees"], result["step"]) == (False, 1) and "reads this input" in result["notes"][-1]
