"""What is named, and how surely, for the numbers that a faulty program gives."""

import subprocess
import sys
from itertools import islice

import pytest
from support import load, rows_of

from day11.core.clock import Clock
from day11.debug import generate
from day11.debug.blame import told
from day11.debug.mistakes.causes import (
    Given,
    answer_of,
    causes,
    causes_among,
    departure,
    shows,
    telling,
    wrong_plays,
)
from day11.debug.mistakes.search import search
from day11.debug.mistakes.suspects import CATALOGUES, pairs, singles

from .slips import run

CLOCK = Clock(None)
GRIDS = [load(f"octopus/puzzle-{number}") for number in (1, 2, 3)]
TROOPS = [load(f"monkeys/puzzle-{number}") for number in (1, 2, 3)]
GRID, TROOP, TRAP = GRIDS[0], TROOPS[0], load("monkeys/relief-trap")
GRID_EXAMPLE, TROOP_EXAMPLE = load("octopus/example"), load("monkeys/example")


def given(puzzle, part, *answers):
    truth = puzzle.answer(part, CLOCK)
    return Given(puzzle, part, frozenset(answers or [truth]), truth)


def outputs(puzzles, part, *edits):
    return [given(puzzle, part, run(puzzle, part, *edits)[0]) for puzzle in puzzles]


def named(*evidence, **more):
    """The causes for the part of the first, each with whether it is a lead."""
    return {cause.id: cause.lead for cause in causes(evidence, evidence[0].part, CLOCK, **more).causes}


def suspect(name, part, id):
    return next(one for one in singles(name, part) if one.id == id)


@rows_of("mistakes.tsv")
def test_known_numbers(row):
    evidence = [given(load(row["file"].removesuffix(".txt")), int(row["part"]), int(row["answer"]))]
    name, part = evidence[0].puzzle.name, evidence[0].part
    if "+" in row["id"]:  # no single mistake may hide a pair by luck
        assert row["id"] in named(*evidence)
    else:
        forms = [one for one in singles(name, part) if one.id == row["id"]]
        tried = [one for one in forms if CATALOGUES[name].is_worth_trying(one, evidence)]
        matches, _ = search(tried, evidence, CLOCK, lambda _: True)
        assert matches


def test_right_answers_have_no_cause():
    assert causes([given(GRID, 1), given(GRID, 2, 7)], 1, CLOCK) == ([], [])


def test_one_number_is_a_lead_and_two_are_a_fact():
    assert named(given(GRID, 1, 1298)) == {"no-diagonals": True}
    assert named(given(GRID, 1, 1298), given(GRID_EXAMPLE, 1, 1317)) == {"no-diagonals": False}
    assert named(given(GRID, 1, 2034), given(GRID, 2, 317)) == {"flash-at-nine": False}
    assert named(given(TROOP, 1, 111555)) == {"test-before-relief": True}


def test_one_number_is_a_fact_in_the_monkeys_part_2():
    assert named(given(TRAP, 2, 17359214047)) == {"int32-before-modulus": False}
    assert named(given(TROOP, 2, 2713310158)) == {"example-answer": False}
    assert named(given(TROOP, 2, 2637590098)) == {"example-answer+int64-overflow": False}
    assert named(given(TROOP_EXAMPLE, 2, -1581657138)) == {"business-overflow": False}


def test_but_not_a_number_that_many_slips_give():
    assert named(given(TRAP, 2, 8100000000)) == {"divide-by-lcm": True, "always-divisible": True}
    assert named(given(TROOP, 2, 118638)) == {"other-part": True}
    assert named(given(load("monkeys/squarer-last"), 2, 32392620418)) == {"relief-in-part-2": True}


def test_two_counts_of_eight_are_easily_picked_by_luck():
    evidence = outputs([TROOP_EXAMPLE], 2, ("sort()", "sort(reverse=True)"))
    assert named(*evidence)["wrong-two-counts"] is True


@pytest.mark.parametrize(
    ("puzzles", "part", "answer", "id"),
    [(GRIDS, 2, 100, "search-cut-short"), (GRIDS, 1, 1000, "digits-as-text"), (TROOPS, 2, 0, "nothing-counted")],
)
def test_a_constant_is_a_lead_on_any_number_of_cases(puzzles, part, answer, id):
    found = named(*(given(puzzle, part, answer) for puzzle in puzzles))
    assert id in found and all(found.values())


def test_a_cause_fits_the_right_answers_too():
    assert named(given(GRID, 1, 1298), given(GRID_EXAMPLE, 1)) == {}
    assert "reduce-before-relief" in named(given(TRAP, 1, 80330), given(TROOP_EXAMPLE, 1))


def test_a_mistake_in_shared_code_cannot_spare_the_other_part():
    assert named(given(TRAP, 2, 8100000000), given(TRAP, 1)).keys() == {"divide-by-lcm"}
    assert named(given(GRID, 1, 2034), given(GRID, 2)) == {}
    assert "off-by-one" in named(given(GRID, 1, 1639), given(GRID, 2))


def test_what_explains_the_other_part_is_preferred():
    part_1 = outputs([TRAP], 1, ("else no", "else yes"))
    assert named(given(TRAP, 2, 8100000000), *part_1).keys() == {"always-divisible"}
    assert named(given(GRID, 1, 2034), given(GRID, 2, 5)) == {"flash-at-nine": True}


def test_the_states_may_rule_a_mistake_out():
    assert named(given(GRID, 1, 1298), allows=lambda one: not one.playing) == {}


def test_rare_mistakes_and_pairs_need_more_numbers_from_a_grid():
    rare = outputs(GRIDS, 1, ("[x] = 0", "[x] = 1"))
    assert [named(*rare[:count]).get("wrong-reset") for count in (1, 2, 3)] == [None, True, False]
    pair = outputs(GRIDS, 1, ("> 9", ">= 9"), ("dy or dx", "abs(dy + dx) == 1"))
    assert [named(*pair[:count]).get("no-diagonals+flash-at-nine") for count in (1, 2, 3)] == [None, True, False]


def test_of_several_numbers_only_one_is_explained():
    assert named(given(GRID, 1, 7, 1298, 2034)) == {"no-diagonals": True}
    assert named(given(GRID, 1, 7, 1298), given(GRID_EXAMPLE, 1, 7, 1317)) == {"no-diagonals": True}


def test_a_huge_number_beside_the_step_is_not_played_to():
    assert named(given(GRID, 2, 102, 10**30)) == {"state-reused": True}


def test_the_form_that_fits_is_named():
    (cause,) = causes(outputs(GRIDS[:2], 1, ("dy or dx", "(dy or dx) and (dy, dx) != (-1, 1)")), 1, CLOCK).causes
    assert "up-right is missing" in told(cause).advice(hint=False)["explanation"] and not cause.is_common
    assert "up-right" not in told(cause).advice(hint=True)["explanation"] and "fix" not in told(cause).advice(hint=True)


def test_what_a_cause_gives_and_where_it_goes_wrong():
    (cause,) = causes([given(GRID, 1, 1298)], 1, CLOCK).causes
    assert answer_of(cause, GRID_EXAMPLE, CLOCK) == 1317
    assert departure(cause.suspects[0], GRID_EXAMPLE, CLOCK) == 2  # nothing flashes in step 1
    assert departure(suspect("monkeys", 1, "rounded-relief"), TROOP_EXAMPLE, CLOCK) == 1
    assert departure(suspect("monkeys", 1, "reduce-after-relief"), TROOP_EXAMPLE, CLOCK) is None
    assert departure(suspect("monkeys", 2, "business-overflow"), TROOP_EXAMPLE, CLOCK) is None


def test_suspects_from_the_states_are_held_to_the_answers():
    suspects = [suspect("octopus", 1, id) for id in ("no-diagonals", "flash-at-nine")]

    def among(*evidence):
        return [cause.id for cause in causes_among(suspects, evidence, CLOCK, lead=False)]

    assert among() == among(given(GRID, 1, 7)) == ["no-diagonals", "flash-at-nine"]
    assert among(given(GRID, 1, 2034)) == among(given(GRID, 2, 317)) == ["flash-at-nine"]
    assert among(given(GRID, 2)) == []


def test_wrong_plays_start_with_the_likeliest_and_from_the_input():
    plays = list(wrong_plays(GRID, 1, CLOCK))
    assert [one.rarity for one, _ in plays] == sorted(one.rarity for one, _ in plays)
    assert next(plays[0][1]) == (list(GRID.cells), 0)


def test_the_example_forgives_a_mistake_that_a_telling_case_shows():
    assert not telling(TROOP_EXAMPLE, CLOCK) and telling(TRAP, CLOCK)
    assert not shows(TRAP, "int32-overflow", CLOCK) and shows(generate("monkeys", 3), "int32-overflow", CLOCK)


def test_what_is_too_much_work_is_listed_as_not_tried(monkeypatch):
    monkeypatch.setitem(CATALOGUES, "octopus", CATALOGUES["octopus"]._replace(work=9000))
    found, untried = causes([given(GRID, 1, 1639)], 1, CLOCK)
    assert [cause.id for cause in found] == ["off-by-one"] and "no-diagonals" in untried


@pytest.mark.parametrize(
    "name",
    [
        *(f"monkeys/{name}" for name in ("always-squared", "huge-numbers", "no-items", "self-throw")),
        *(f"octopus/{name}" for name in ("one-cell", "one-row", "one-column", "all-nines")),
    ],
)
def test_every_mistake_can_be_played_on_an_odd_input(name):
    puzzle = load(name)
    for part in (1, 2):
        for _, states in wrong_plays(puzzle, part, CLOCK):
            list(islice(states, 3))
    assert search(singles(puzzle.name, 1) + pairs(puzzle.name, 1), [given(puzzle, 1, -7)], CLOCK, bool) == ([], [])


def test_real_inputs_need_only_the_standard_library():
    script = """
import sys
sys.modules.update(numba=None, numpy=None, gmpy2=None)
from day11.core.clock import Clock
from day11.debug import generate
from day11.debug.mistakes.causes import Given, causes
for name, part, answer in ("octopus", 1, 7), ("octopus", 2, 7), ("monkeys", 1, 7), ("monkeys", 2, 10**7):
    assert causes([Given(generate(name, 1), part, frozenset([answer]), 5)], part, Clock(None)).untried == []
"""
    subprocess.run([sys.executable, "-c", script], check=True)
