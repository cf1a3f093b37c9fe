"""Finding answers in outputs, without running anything."""

from functools import cache

import pytest
import reference
from support import load, rows_of

from day11 import InputError
from day11.core.clock import Clock
from day11.debug import against
from day11.debug.cases import solved
from day11.debug.judge import judge_program
from day11.debug.output import Output
from day11.debug.verdict import Trial, Verdict

PUZZLES = ["octopus", "monkeys"]
RIGHT, WRONG, NOT_FOUND = "right", "wrong", "not found"


@cache
def cases(puzzle):
    return [solved(load(f"{puzzle}/puzzle-{number}"), (1, 2), Clock(None)) for number in (1, 2, 3)]


def judged(puzzle, output, count=3, parts=(1, 2), errors=lambda a, b: ""):
    outputs = ((case, *case.answers.values()) for case in cases(puzzle)[:count])
    trials = [Trial.of(case, Output(output(a, b), errors(a, b)), list(parts)) for case, a, b in outputs]
    return judge_program(Verdict("runs", trials), None, Clock(None))


def standings(*arguments, **options):
    return tuple(judged(*arguments, **options).standings.values())


def counter(last, form="{}"):
    return "".join(form.format(step) + "\n" for step in range(1, last + 1))


@rows_of("outputs.tsv")
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_an_output_passes_until_an_answer_is_off_by_one(row, puzzle):
    form = row["output"].replace("\\n", "\n")
    for case in cases(puzzle):
        a, b = case.answers.values()
        for first, second in [(0, 0), (1, 0), (0, -1), (-1, 1)]:
            trial = Trial.of(case, Output(form.format(a=a + first, b=b + second)), [1, 2])
            assert (trial.passes(1), trial.passes(2)) == (not first, not second)
    assert judged(puzzle, lambda a, b: form.format(a=a, b=b)).status == 0


@pytest.mark.parametrize("mark", [".", " ", "'", "\u202f"])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_thousands_as_other_countries_write_them(puzzle, mark):
    assert standings(puzzle, lambda a, b: f"{a:,}\n{b:,}".replace(",", mark)) == (RIGHT, RIGHT)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (lambda a, b: f"{a}\nDone in {b} ms", (RIGHT, NOT_FOUND)),
        (lambda a, b: f"{a}\nExecution time in milliseconds: {b - 1}", (RIGHT, NOT_FOUND)),
        (lambda a, b: f"{a}\nSync time: {b}", (RIGHT, RIGHT)),
        (lambda a, b: f"total is{a}...{b}steps", (RIGHT, RIGHT)),
        (lambda a, b: f"Part 1 took 35\nPart 1: {a}\nPart 2 took 71", (RIGHT, NOT_FOUND)),
        (lambda a, b: "\n".join(f"Part 2: {step}" for step in range(b, b + 90, 10)), (NOT_FOUND, RIGHT)),
        (lambda a, b: f"Part one: {b}", (NOT_FOUND, RIGHT)),
        (lambda a, b: counter(b, "Step {}"), (NOT_FOUND, RIGHT)),
        (lambda a, b: counter(b) + f"{a}\n", (RIGHT, RIGHT)),
        (lambda a, b: "0123456789\n" * 1000 + f"{a}\n" + "0123456789\n" * 9 + f"{b}\n", (RIGHT, RIGHT)),
        (lambda a, b: f"Part 1: 0.{a}\nPart 2: {b}", (WRONG, RIGHT)),
        (lambda a, b: "Part 1: NaN\nPart 2: undefined", (WRONG, WRONG)),
        (lambda a, b: f"Part 1: {b}\nPart 2: {a}", (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: f"Part 1: {a}\nPart 2: None", (RIGHT, WRONG)),
        (lambda a, b: f"{a}\nPart 1: undefined\n{b}\nPart 2: 0.0029", (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: f"Part 1-{a}\nPart 2: {b + 1} (took 0.012s, time 35)", (RIGHT, WRONG)),
        (lambda a, b: f"Part 1: {a + 50} (should be {a})\nPart 2: 3 steps, then {b}", (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: f"Part 1: {b} flashes\nPart 2: {a} steps", (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: f"Part 1: {a}\n" + "".join(f"Part 2: {n}\n" for n in range(b, 999, 10)), (RIGHT, RIGHT)),
        (lambda a, b: f"{a}\n" + counter(b, "step {}") + "Synchronised: 100", (RIGHT, NOT_FOUND)),
        (lambda a, b: counter(b, "step {}") + f"After 100 steps: {a}", (RIGHT, RIGHT)),
        (lambda a, b: f"The first time that they all flash is step {b - 100}", (NOT_FOUND, WRONG)),
        (lambda a, b: f"Part 1: {a}\nPart 2: 100", (RIGHT, WRONG)),
        (lambda a, b: f"seen {a}\nPart 1: 0\nPart 2: {b}", (WRONG, RIGHT)),
        (lambda a, b: f"The answer to part a is {a * 3}\nPart two\n\n{b * 3}", (WRONG, WRONG)),
        (lambda a, b: f"Part One: 0:\nrow\n{a}\nPart Two: 0:\nrow\n{b}", (RIGHT, RIGHT)),
        (lambda a, b: f"Part 1: 7\ntotal {a}\nPart 2: {b}", (NOT_FOUND, RIGHT)),
        (lambda a, b: f"{a}\n100", (RIGHT, NOT_FOUND)),
        (lambda a, b: f"0\n{b}", (NOT_FOUND, RIGHT)),
        (lambda a, b: f"Flashes: {a}\nThen {b - 100}", (RIGHT, WRONG)),
        (lambda a, b: counter(b + 1), (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: counter(b, "Step {}") + f"Answer: {a % 97 + 1000}", (NOT_FOUND, NOT_FOUND)),
        (lambda a, b: counter(2000, "Step {}") + f"Part 1: {a}\nPart 2: 0", (RIGHT, WRONG)),
        (lambda a, b: f"All flash in {b}\nAnswer: {b - 1}", (NOT_FOUND, WRONG)),
        (lambda a, b: counter(2000), (NOT_FOUND, NOT_FOUND)),
    ],
)
def test_what_a_grid_program_prints(output, expected):
    assert standings("octopus", output) == expected


def test_one_output_cannot_show_a_mistake():
    assert standings("octopus", lambda a, b: f"{a}\n{b - 100}", count=1) == (RIGHT, NOT_FOUND)
    assert standings("octopus", lambda a, b: f"{a}\n{b}\n{b - 1}", count=1) == (RIGHT, NOT_FOUND)


def test_the_flashes_until_all_flash_are_no_answer():
    grids = {case.answers[2]: case.puzzle for case in cases("octopus")}
    assert standings("octopus", lambda a, b: f"{a}\n{b}\nflashes: {grids[b].flashes(b)}") == (RIGHT, RIGHT)
    assert standings("octopus", lambda a, b: f"{b}\nflashes: {grids[b].flashes(b)}") == (NOT_FOUND, RIGHT)
    assert standings("octopus", lambda a, b: f"Part 1 total: {grids[b].flashes(b)}\n{b}") == (WRONG, RIGHT)


@pytest.mark.parametrize("form", ["{0}\n{1}", "Part 2: {0} {1}", "Part 2\n{0}\n{1}", "9699690\n[{0}, {1}]"])
def test_counts_are_used_up(form):
    counts = {case.answers[2]: sorted(case.puzzle.inspections(10_000))[-2:] for case in cases("monkeys")}
    verdict = judged("monkeys", lambda a, b: form.format(*counts[b]))
    assert (verdict.status, verdict.right_counts, verdict.causes) == (2, [2], [])


def test_nothing_right_is_a_failure():
    assert judged("octopus", lambda a, b: f"{a * 7}\n{b * b}").status == 1
    assert judged("octopus", lambda a, b: counter(2000)).status == 2


def test_standard_error_counts_only_when_it_holds_the_answers():
    logged = standings("octopus", lambda a, b: "", errors=lambda a, b: f"[main.rs:12] {a}\n[main.rs:13] {b}")
    assert logged == (RIGHT, RIGHT)
    assert standings("octopus", lambda a, b: f"{a}", errors=lambda a, b: "warning: part2 301") == (RIGHT, NOT_FOUND)
    assert standings("octopus", lambda a, b: f"Part 2: {b + 1}", errors=lambda a, b: f"{b}") == (NOT_FOUND, WRONG)


GRID, TROOP = load("octopus/puzzle-1"), load("monkeys/puzzle-1")
ENDS = {"grid": (GRID, GRID.after(100), 1649), "counts": (TROOP, reference.rounds(TROOP.monkeys, 20, 3)[1], 118638)}


def agrees(puzzle, log):
    try:
        return against(puzzle, log)["agrees"]
    except InputError:
        return None


@pytest.mark.parametrize("name", ENDS)
@pytest.mark.parametrize(
    ("foot", "if_wrong"),
    [
        ("\nPart 1: {}", False),
        ("\nPart one\n{}\n0.25", False),
        ("\nTeil 1: {} (3 ms)", False),
        ("\n{}", None),
        ("\nThe answer is {:,}\nDone in 12 ms", None),
        ("\nThere were {} after 1 run", None),
    ],
)
def test_a_printout_with_a_wrong_answer_never_passes(name, foot, if_wrong):
    puzzle, state, answer = ENDS[name]
    assert against(puzzle, f"{state}{foot.format(answer)}\n").items() >= {"agrees": True, "answers": [1]}.items()
    for wrong in (answer + 9, 351, 100, 0, -1581657138):
        assert agrees(puzzle, f"{state}{foot.format(wrong)}\n") in (if_wrong, None)
    assert agrees(puzzle, f"{state}{foot.format(answer + 9)}\n") is if_wrong


@pytest.mark.parametrize("example", ["", "Answer: 1656\nAnswer: 195\n"])
@pytest.mark.parametrize("form", ["{}", "[{}]", "Answer: {}"])
@pytest.mark.parametrize(("steps", "sync"), [(101, 202), (99, 202), (100, 201)])
def test_a_true_number_may_be_a_wrong_answer(example, form, steps, sync):
    states = [f"step {n}: {GRID.after(n).cells.count(0)}\n{GRID.after(n)}\n" for n in range(1, 203)]
    states.insert(steps, form.format(GRID.flashes(steps)) + "\n")
    assert agrees(GRID, example + "".join(states) + form.format(sync)) is None


def test_an_answer_on_the_line_of_the_last_state():
    _, counts, answer = ENDS["counts"]
    assert [agrees(TROOP, f"{counts} {answer + error}") for error in (0, 1)] == [True, None]


@pytest.mark.parametrize("first", [0, 351])
def test_a_right_part_2_does_not_excuse_the_number_before_it(first):
    assert agrees(TROOP, f"{ENDS['counts'][1]}\n{first}\n{TROOP.business(10_000)}\n") is None


def test_a_wrong_answer_before_the_states_of_the_other_part():
    states = "".join(f"step {n}\n{GRID.after(n)}\n" for n in range(1, 203))
    assert [agrees(GRID, f"Day 11\n{first}\n{states}202\n") for first in (1649, 1650)] == [True, None]


@pytest.mark.parametrize("name", ENDS)
@pytest.mark.parametrize("foot", ["Done in {} ms", "Elapsed: {}", "Part 1 took {}", "Part 1: {}us", "0.{}"])
def test_a_timing_is_no_answer(name, foot):
    puzzle, state, answer = ENDS[name]
    assert against(puzzle, f"{state}\n{foot.format(answer + 9)}\n").items() >= {"agrees": True, "answers": []}.items()


def test_the_ending_is_named():
    _, counts, _ = ENDS["counts"]
    result = against(TROOP, f"{counts}\nPart 1: {sum(sorted(counts)[-2:])}\n")
    assert [mistake["id"] for mistake in result["mistakes"]] == ["added-counts"]


def test_an_answer_for_another_length_is_not_judged():
    assert against(GRID, f"{GRID.after(100)}\nPart 1: 5\n", steps=100)["agrees"]
