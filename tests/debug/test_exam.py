"""Whole checks, with a function in place of the program."""

import io
import random
import re
from contextlib import redirect_stdout

import pytest
from support import CASES, load, rows_of, text

from day11 import InputError, parse, solve
from day11.core.clock import Clock
from day11.debug import against, generate
from day11.debug.check import check_record
from day11.debug.exam import Plan, examine
from day11.debug.layouts import layout_of
from day11.debug.output import CannotRunError, Output
from day11.debug.words import Voice, in_one_line, while_waiting

GRID, TROOP = (text(f"{name}/puzzle-1").encode() for name in ("octopus", "monkeys"))
OWN = solve(GRID)
RIGHT_OCTOPUS, RIGHT_MONKEYS = ((CASES / f"programs/right-{name}.py").read_text() for name in ("octopus", "monkeys"))
PART_1 = RIGHT_MONKEYS.replace("play(10000, 2)", "0")


def sit(subject, program, cases=5, **plan):
    """The JSON, with all the words of the verdict, and the requests that were made."""
    exam, requests = examine(subject, Plan(cases=cases, **plan), Clock(None)), []
    try:
        requests.append(next(exam))
        while True:
            output = program(requests[-1].content)
            output = Output(output) if isinstance(output, str) else output
            requests.append(exam.throw(output) if isinstance(output, CannotRunError) else exam.send(output))
    except StopIteration as done:
        words = in_one_line(done.value, Voice("input.txt"))
        return check_record(done.value, hint=False, reveal=False) | {"words": words, "requests": requests}


def solving(printed):
    def program(content):
        try:
            return printed(*solve(content))
        except InputError:
            return Output("", "ValueError: nonsense", 1)

    return program


def script(source):
    def program(content):
        try:
            with redirect_stdout(io.StringIO()) as printed:
                exec(source.replace("sys.stdin.read()", repr(content.decode())), {})
        except (ValueError, IndexError) as error:
            return Output(printed.getvalue(), repr(error), 1)
        return printed.getvalue()

    return program


def labelled(a, b):
    return f"Part 1: {a}\nPart 2: {b}\n"


@rows_of("programs.tsv")
def test_programs(row):
    content, program = (CASES / row["input"]).read_bytes(), script((CASES / row["program"]).read_text())
    allowed = {"right": [True], "not right": [False, None], "not wrong": [True, None], "first wrong": [False]}
    results = [sit(content, program, cases=2)]
    assert results[0]["agrees"] in allowed[row["verdict"]]
    try:
        results.append(against(content, program(content)))
        assert results[1]["agrees"] in allowed[row["verdict"]]
    except InputError as error:
        assert None in allowed[row["verdict"]] or "has no state" in str(error)
    if row["at"]:
        assert [each.get("step", each.get("round")) for each in results] == [int(row["at"])] * 2


def test_a_wrong_program_is_led_to_its_mistake():
    result = sit("octopus", solving(lambda a, b: f"{a}\n{b - 100}"), cases=3)
    part1, part2 = solve(result["input"])
    assert result.items() >= {"agrees": False, "cases": 3, "failed": 3, "mistakes": ["state-reused"]}.items()
    assert (result["expected"], result["found"], result["passed"]) == ([part1, part2], [part1, part2 - 100], [3, 0])
    assert parse(result["input"]) == generate("octopus", result["seed"])


def test_several_numbers_beside_a_label():
    def result(error):
        return sit(GRID, solving(lambda a, b: f"part1: {{ flashes: {error(a)}, step: 99 }}"), part=1)

    assert result(lambda a: a + 77)["found"] == [OWN.part1 + 77]
    assert result(lambda a: a)["agrees"]


def test_half_an_answer_passes_only_if_that_half_is_asked_for():
    half = solving(lambda a, b: f"---Part 1---\n{a}\n---Part 2---")
    result = sit(GRID, half)
    assert result["agrees"] is None and "add --part 1" in result["notes"][-1]
    assert [sit(GRID, half, part=part)["agrees"] for part in (1, 2)] == [True, False]


@pytest.mark.parametrize("cases", [1, 3])
@pytest.mark.parametrize("timing", [lambda: "", lambda: f"took {random.random()} {random.randrange(10**9)}"])
def test_typed_in_answers_do_not_pass(cases, timing):
    result = sit(GRID, lambda _: labelled(*OWN) + timing(), cases)
    assert (result["agrees"], result["passed_file"]) == (None, [True, True])
    assert "| day11 check FILE" in result["notes"][-1]


def test_a_built_in_input_is_judged_on_the_file_alone():
    result = sit(GRID, lambda _: labelled(1656, 195))
    assert (result["agrees"], result["cases"], result["mistakes"][0]) == (False, 1, "example-answer")
    assert sit("octopus", lambda _: labelled(1656, 195))["agrees"] is None


def test_one_wrong_answer_for_every_case_is_not_a_built_in_input():
    assert sit("octopus", solving(lambda a, b: "Part 1: 0"), part=1)["agrees"] is False


def test_a_cause_does_not_spoil_the_part_that_is_right():
    source = RIGHT_MONKEYS.replace("else new % big", "else big")
    result = sit(TROOP, script(source), cases=2)
    assert result["passed"] == [2, 0] and "always-divisible" not in result["mistakes"]


def test_a_cause_does_not_spoil_the_states_that_are_right():
    def printed(content):
        grid = parse(content)
        return "".join(f"{grid.after(step)}\n\n" for step in range(1, 101)) + "Part 1: 1298"

    result = sit(GRID, lambda content: printed(GRID), part=1)
    assert "no-diagonals" not in result["mistakes"] and "The printed steps are right" in result["words"]


@pytest.mark.parametrize(
    ("subject", "program", "mistake"),
    [
        (GRID, solving(lambda a, b: labelled(a, b if b <= 600 else 0)), "search-cut-short"),
        (GRID, solving(lambda a, b: labelled(a + 77, b)), "constant-offset"),
        (GRID, solving(lambda a, b: f"{a + 77}\n{b}"), "constant-offset"),
        (GRID, solving(lambda a, b: labelled(a, b if b < 377 else b % 7 + 9)), "fails-past-a-limit"),
        (GRID, solving(lambda a, b: labelled(a if a == OWN.part1 else a + a % 7 + 20, b)), "input-typed-in"),
    ],
)
def test_what_only_many_cases_show(subject, program, mistake):
    result = sit(subject, program, cases=12)
    assert result["agrees"] is False and mistake in result["mistakes"]


def test_the_cases_have_a_tie_for_the_highest_count():
    result = sit(TROOP, script(PART_1.replace("sorted(counts)", "sorted(set(counts))")), part=1, cases=4)
    assert (result["agrees"], result["passed_file"], result["mistakes"]) == (False, [True], ["tie-dropped"])


def test_the_smallest_grid():
    source = RIGHT_OCTOPUS.replace("c + dc < 10:", "c + dc < 10 and (r, c, dr, dc) != (1, 8, -1, 1):")
    result = sit(GRID, script(source.replace("< 1000", "< 2")), part=1, cases=4)
    assert parse(result["smallest"]).cells.count(9) >= 97
    assert "in row 1, column 10 flashes" in result["words"] and "right answer is 1000" in result["words"]
    assert len(result["requests"]) < 35


def test_a_program_that_stops_when_all_flash_gets_no_smallest_grid():
    result = sit(GRID, solving(lambda a, b: f"Part 2: {b}" if b < 100 else labelled(a + a % 7 + 20, b)), cases=4)
    assert (result["agrees"], result["smallest"]) == (False, None)


def test_the_smallest_monkeys():
    source = PART_1.replace("value = item if", "value = item + 5 if")
    result = sit("monkeys", script(source), part=1, cases=4)
    operations = {monkey.operation for monkey in parse(result["smallest"]).monkeys}
    assert {"old * old", "old + 1"} <= operations and re.search(r"had to stay.*old \* old", result["words"])


def crash(message, status=1):
    return Output("", message, status)


@pytest.mark.parametrize(
    ("subject", "message", "cause"),
    [
        (GRID, "IndexError: list index out of range", "out-of-range"),
        (GRID, "thread 'main' panicked at main.rs:9:5:\nattempt to subtract with overflow", "out-of-range"),
        (GRID, "TypeError: Cannot read properties of undefined (reading '0')", "out-of-range"),
        (GRID, 'TypeError: can\'t access property "-1", row is undefined', "out-of-range"),
        (GRID, "java.lang.StackOverflowError" + "\n\tat Main.flash(Main.java:7)" * 1024, "endless-cascade"),
        (GRID, "ValueError: invalid literal for int() with base 10: '\\n'", "stray-text"),
        (TROOP, "ValueError: invalid literal for int() with base 10: 'old'", "old-as-number"),
        (TROOP, "    new = old * int(word)\nValueError: invalid literal for int(): '79,'", "stray-text"),
        (TROOP, "thread 'main' panicked at main.rs:9:5:\nattempt to multiply with overflow", "worry-overflows"),
        (TROOP, "OverflowError: integer division result too large for a float", "unreduced-worry"),
        (TROOP, "RuntimeError: deque mutated during iteration", "changed-while-looping"),
        (TROOP, "TypeError: Cannot mix BigInt and other types" + "\n    at play (main.js:1:1)" * 500, "mixed-types"),
        (TROOP, "Fatal JavaScript invalid size error 188720663", "endless-turn"),
        (TROOP, "NameError: name 'x' is not defined", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_crash_shows_its_own_line_and_its_usual_cause(subject, message, cause):
    result = sit(subject, lambda _: crash(message))
    assert (result["problem"], [each["id"] for each in result["advice"]]) == ("crash", [cause] if cause else [])
    assert message.split("\n")[0] in result["stderr"]


def test_a_signal_is_named():
    assert "segmentation fault" in sit(GRID, lambda _: crash("", -11))["words"]


@pytest.mark.parametrize("seed", range(12))
def test_a_crash_at_random_is_not_blamed_on_the_layout(seed):
    dice = random.Random(seed)
    throws = iter([True, *(dice.random() < 0.5 for _ in range(200))])
    right = solving(labelled)
    result = sit(GRID, lambda content: crash("IndexError") if next(throws) else right(content), cases=2)
    assert result["agrees"] is False and "saved" not in result["words"]


def test_a_crash_that_does_not_come_again_gets_no_cause():
    outputs, right = [crash("IndexError")], solving(labelled)
    result = sit(GRID, lambda content: outputs.pop() if outputs else right(content), cases=2)
    assert result["advice"] == [] and "sometimes crashes" in result["words"]


@pytest.mark.parametrize(
    ("demand", "edit"),
    [
        (lambda content: not content.endswith(b"\n"), bytes.rstrip),
        (lambda content: content.endswith(b"\n\n"), lambda content: content + b"\n"),
        (lambda content: b"\r\n\r\n" in content, lambda content: content.replace(b"\n", b"\r\n")),
        (lambda content: b"\nTest" in content, lambda content: content.replace(b"  ", b"")),
    ],
)
def test_a_program_gets_the_layout_that_it_needs(demand, edit):
    def program(content):
        return solving(labelled)(content) if demand(content) else crash("AssertionError")

    assert sit(edit(TROOP), program, cases=2)["agrees"]
    assert sit("monkeys", program, cases=2)["agrees"]
    result = sit(TROOP, program, cases=2)
    assert result["problem"] == "crash" and "The way your file is saved is the cause" in result["notes"][0]


@pytest.mark.parametrize("path", sorted((CASES / "messy").iterdir()), ids=lambda path: path.stem)
def test_a_case_is_written_as_a_saved_file_is(path):
    content = path.read_bytes()
    own = parse(content)
    other = load(f"{own.name}/puzzle-2")
    written = layout_of(content, own)(other)
    assert parse(written) == other
    if "out-of-order" not in path.name:
        marks = b"\r\n\t;`"
        assert [written.count(mark) for mark in marks] == [content.count(mark) for mark in marks]


def hanging(printed):
    return solving(lambda a, b: Output(printed(a), "", None, 60))


@pytest.mark.parametrize(("subject", "usual"), [(GRID, "endless-search"), (TROOP, "unreduced-worry")])
def test_a_hang_in_part_2_gets_advice_and_part_1_is_still_judged(subject, usual):
    result = sit(subject, hanging(lambda a: f"{a}\n" + "".join(f"round {n}\n" for n in range(900))))
    assert (result["problem"], result["passed"], result["mistakes"]) == ("hang", [1, 0], [])
    assert [each["id"] for each in result["advice"]] == [usual] and len(result["requests"]) == 1


def test_a_wrong_part_1_before_a_hang_is_tried_on_short_runs():
    result = sit(GRID, hanging(lambda a: f"Part 1: {a + 77}"))
    assert result["mistakes"] == ["constant-offset"]
    assert all(request.seconds <= 2 for request in result["requests"][1:])


def test_a_wrong_part_1_comes_before_the_hang_that_it_causes():
    result = sit(GRID, hanging(lambda a: f"Part 1: {a + a % 7 + 20}"))
    assert result["advice"] == [] and "Print the whole grid" in result["words"]
    words = while_waiting(result["requests"][0], Output("Part 1: 1298", "", None, 5))
    assert "diagonal" in words and "usual cause" not in words


def test_a_long_run_gets_a_word_before_it_ends():
    request = next(examine(TROOP, Plan(), Clock(None)))
    assert while_waiting(request, Output("Part 1: 118638\n", "", None, 1)) is None
    words = while_waiting(request, Output("Part 1: 118638\n", "", None, 4.2))
    assert "Part 1 is right" in words and "remainder" in words
    assert "remainder" not in while_waiting(request, Output("Part 1: 118638\n", "", None, 4.2), hint=True)


def test_a_later_hang_is_not_waited_out():
    result = sit(
        GRID,
        solving(lambda a, b: Output(labelled(a, b), "", 0 if b == OWN.part2 else None, 0.1 + 9.9 * (b != OWN.part2))),
    )
    assert (result["problem"], result["cases"], result["passed_file"]) == ("hang", 2, [True, True])
    assert result["requests"][1].seconds == 10


def test_a_slow_program_gets_fewer_cases_and_no_false_hang():
    slow = sit(GRID, solving(lambda a, b: Output(labelled(a, b), seconds=11)), cases=None)
    assert (slow["agrees"], slow["cases"]) == (True, 2)
    slower = solving(lambda a, b: Output(labelled(a, b), "", 0 if b == OWN.part2 else None, 50))
    assert sit(GRID, slower)["agrees"] is None


def test_a_program_that_cannot_start_is_not_blamed():
    result = sit(GRID, lambda _: CannotRunError("It did not start.", crash("No module named 'x'")))
    assert (result["agrees"], result["problem"], result["stderr"]) == (None, None, "No module named 'x'")
    assert "YOUR COMMAND | day11 check input.txt" in result["words"]
