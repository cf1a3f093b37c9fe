import shutil
import sys

import pytest
from support import CASES, DAY11, ROOT, text

from day11 import InputError, parse, solve
from day11.debug import check, generate
from day11.debug.programs import exam, program

READ = "import sys, time, day11\ntext = sys.stdin.read()\na, b = day11.solve(text)\n"
RIGHT = READ + "print(f'Part 1: {a}\\nPart 2: {b}')\n"
STATE_REUSED = READ + "print(a)\nprint(b - 100)"
GRID = solve(text("octopus/puzzle-1"))


def python(code):
    return [sys.executable, "-c", code]


@pytest.fixture(autouse=True)
def inputs(cli, tmp_path, monkeypatch):
    shutil.copy(CASES / "octopus/puzzle-1.txt", tmp_path / "grid.txt")
    shutil.copy(CASES / "monkeys/puzzle-1.txt", tmp_path / "troop.txt")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("puzzle", ["octopus", "monkeys"])
def test_a_right_program_passes(cli, puzzle):
    status, out, _ = cli("check", puzzle, "--cases", 8, "--edge", "--", *DAY11, "{}")
    assert status == 0 and out.startswith("Your program is right on all 8 cases.\n")
    assert check(puzzle, DAY11, 1, cases=1)["agrees"]
    assert check(puzzle, [*DAY11, "--part", "2"], cases=1)["parts"] == [2]


def test_a_pass_says_what_was_read(cli, tmp_path):
    status, out, _ = cli("check", "grid.txt", "--cases", 2, "--", *python(RIGHT))
    assert status == 0 and "10 x 10" in out and "right on your file and on 1 other case" in out
    result = check(tmp_path / "grid.txt", python(RIGHT), cases=2)
    assert result["lines"] == [f"Part 1: {GRID.part1}", f"Part 2: {GRID.part2}"]
    assert (result["size"], result["passed"], result["input"]) == ((10, 10), [2, 2], None)


def test_a_wrong_program_is_led_to_its_mistake(cli):
    result = cli("check", "octopus", "--cases", 3, "--json", "--", *python(STATE_REUSED))
    part1, part2 = solve(result.json["input"])
    assert result.status == 1
    assert result.json.items() >= {"agrees": False, "cases": 3, "failed": 3, "mistakes": ["state-reused"]}.items()
    assert (result.json["expected"], result.json["found"]) == ([part1, part2], [part1, part2 - 100])
    assert result.json["passed"] == [3, 0]
    assert result.json["input"] in cli("check", "octopus", "--cases", 1, "--", *python(STATE_REUSED)).out


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_files_answers_and_the_fix_can_be_kept_back(cli, form):
    def out(*options):
        return cli("check", "grid.txt", "--cases", 2, *form, *options, "--", *python(STATE_REUSED)).out.lower()

    hinted, revealed = out("--hint"), out("--reveal")
    assert str(GRID.part2) not in hinted and "fix" not in hinted
    assert str(GRID.part2) in revealed and "fix" in revealed


@pytest.mark.parametrize("seed", range(3))
def test_the_first_case_shows_a_rare_mistake(seed):
    command = [sys.executable, ROOT / "examples" / "wrong_monkeys.py"]
    result = check("monkeys", command, cases=1, seed=seed)
    assert "reduce-after-relief" in result["mistakes"]
    assert parse(result["input"]) == generate("monkeys", result["seed"])


def test_a_search_is_held_to_the_length_of_real_ones(cli, tmp_path):
    def capped(steps):
        return python(READ + f"print(a)\nif b <= {steps}: print(b)")

    assert check("grid.txt", capped(800), cases=12)["agrees"]
    grids = (generate("octopus", seed) for seed in range(99))
    (short := tmp_path / "short.txt").write_text(str(next(grid for grid in grids if grid.first_sync() < 300)))
    status, out, _ = cli("check", short, "--cases", 3, "--", *capped(300))
    assert status == 1 and "right on your file, but fails" in out and "search-cut-short" in out


@pytest.mark.parametrize(
    ("code", "problem", "words"),
    [
        ("raise SystemExit('\\x1b[2Jboom')", "crash", "\\x1b[2Jboom"),
        (RIGHT + "raise SystemExit(3)", "crash", "answers are right"),
        ("def flash(): flash()\nflash()", "crash", "endless-cascade"),
        ("print('hello')", "no number", "no number"),
        ("while True: print('1' * 5000)", "hang", "hangs"),
    ],
)
def test_problems(cli, code, problem, words):
    timeout = 1 if problem == "hang" else 60
    assert check("octopus", python(code), cases=1, timeout=timeout)["problem"] == problem
    status, out, _ = cli("check", "grid.txt", "--cases", 1, "--timeout", timeout, "--", *python(code))
    assert status == 1 and words in out and "\x1b" not in out


@pytest.mark.parametrize(("file", "usual"), [("grid.txt", "endless-search"), ("troop.txt", "unreduced-worry")])
def test_a_hang_in_part_2_gets_advice_and_part_1_is_still_judged(file, usual):
    result = check(file, python(READ + "print(a)\nfor n in range(b + 2): print('round', n)\ntime.sleep(60)"), timeout=2)
    assert (result["problem"], result["passed"], result["mistakes"]) == ("hang", [1, 0], [])
    assert [entry["id"] for entry in result["advice"]] == [usual]


def test_a_later_hang_is_not_waited_out(monkeypatch):
    monkeypatch.setattr(program, "FOR_A_CASE", program.Wait(least=1, times_as_long=4))
    result = check("grid.txt", python(RIGHT + f"if b != {GRID.part2}: time.sleep(60)"))
    assert (result["problem"], result["cases"], result["passed_file"]) == ("hang", 2, [True, True])
    assert result["seconds"] < 30


def test_a_slow_program_gets_fewer_cases_and_no_false_hang(monkeypatch):
    monkeypatch.setattr(exam, "USUAL_SECONDS", 0)
    assert check("grid.txt", python(RIGHT)).items() >= {"agrees": True, "cases": 2}.items()
    slower = python(RIGHT + f"time.sleep(1.2 if b == {GRID.part2} else 60)")
    assert check("grid.txt", slower, timeout=3)["agrees"] is None


def test_the_other_parts_answer_is_named():
    assert check("monkeys", python(READ + "print(b)"), 1, cases=2)["mistakes"] == ["other-part"]


def test_when_it_cannot_tell(cli):
    status, _, message = cli("check", "octopus", "--", *python("print(1656, 195)"))
    assert status == 2 and "does not depend on its input" in message


def test_bad_arguments(cli, tmp_path):
    assert cli("check", "octopus").status == cli("check", "octopus", "--", "no such program; echo 1").status == 2
    assert "not a file" in cli("check", "octopi", "--", *DAY11).err
    assert "never synchronises" in cli("check", CASES / "octopus/never.txt", "--", *DAY11).err
    with pytest.raises(InputError, match="relative"):
        check("octopus", DAY11, name=str(tmp_path / "input.txt"))


def test_half_an_answer_passes_only_where_the_user_sees_or_says_so(cli):
    template = python(READ + "print(f'---Part 1---\\n{a}\\n---Part 2---')")
    status, out, _ = cli("check", "grid.txt", "--cases", 2, "--", *template)
    assert status == 0 and "No answer to part 2" in out
    result = cli("check", "octopus", "--cases", 2, "--json", "--", *template)
    assert (result.status, result.json["agrees"]) == (2, None) and "add --part 1" in result.err
    assert check("octopus", template, 1, cases=2)["agrees"]
    assert check("octopus", template, 2, cases=2)["agrees"] is False


def test_no_case_repeats_the_files_answer(tmp_path):
    first_case = check("octopus", python(READ + "print(a + 1, b)"), cases=1)["input"]
    (tmp_path / "same.txt").write_text(first_case)
    assert check("same.txt", python(READ + "print(a + 1)\nprint([(b - 1, 100)])"), cases=2)["parts"] == [1, 2]


def test_a_crash_shows_its_own_line_and_its_usual_cause(cli):
    trace = "TypeError: Cannot mix BigInt and other types" + "\n    at play (main.js:1:1)" * 500
    status, out, _ = cli("check", "troop.txt", "--cases", 1, "--", *python(f"raise SystemExit({trace!r})"))
    assert status == 1 and "Cannot mix BigInt" in out and "mixed-types" in out


def test_a_probe_that_only_changes_the_crash_is_no_evidence(tmp_path):
    code = "import os\nraise SystemExit(open('input').read() if os.path.exists('input') else 'boom')"
    (tmp_path / "main.py").write_text(code)
    result = check("grid.txt", [sys.executable, "main.py"], cases=2)
    assert (result["notes"], result["stderr"].strip()) == ([], "boom")


def test_an_input_that_is_typed_in(tmp_path):
    typed = python(READ + f"print(a if a == {GRID.part1} else a + a % 7 + 20)")
    assert check("grid.txt", typed, cases=7)["mistakes"] == ["input-typed-in"]
    shutil.copy(CASES / "octopus/example.txt", tmp_path)
    assert check("example.txt", python(READ + "print(a if a == 1656 else a + a % 7 + 20)"), cases=7)["mistakes"] == []


COUNTS = READ + "counts = day11.parse(text).inspections(20, 3)\n"


@pytest.mark.parametrize(
    ("file", "code", "mistake"),
    [
        ("grid.txt", READ + "print(a)\nprint(b if b <= 600 else 0)", "search-cut-short"),
        ("troop.txt", COUNTS + "*_, second, first = sorted(set(counts))\nprint(first * second)", "tie-dropped"),
    ],
)
def test_what_only_some_real_inputs_have(file, code, mistake):
    result = check(file, python(code), cases=4)
    assert (result["agrees"], all(result["passed_file"]), result["failed"] > 0) == (False, True, True)
    assert mistake in result["mistakes"]


def test_flashes_drawn_as_symbols_are_not_an_answer():
    code = READ + "grid = day11.parse(text)\nfor step in range(1, b + 1):\n"
    code += "    print(f'step {step}:', str(grid.after(step)).replace('0', '#'), '', sep='\\n')\n"
    code += "    if step == 101: print(grid.flashes(101))\nprint(b)"
    result = check("grid.txt", python(code), cases=3)
    assert result["found"] == [parse(text("octopus/puzzle-1")).flashes(101), GRID.part2]


def test_a_running_total_on_the_way_to_part_2_is_not_owed():
    code = READ + "grid = day11.parse(text)\nfor step in range(b + 1):\n"
    code += "    if step != 100 or a != 1649: print('total', grid.flashes(step))\nprint('synchronised at', b)"
    assert check("grid.txt", python(code), cases=5)["agrees"]


def test_a_total_after_part_2_may_be_meant_as_part_1():
    code = READ + "print(*range(b, 1000, 10), sep='\\n')\nprint(day11.parse(text).flashes(1000))"
    result = check("grid.txt", python(code), cases=4)
    assert result["agrees"] is None and "may be its answer to part 1" in result["notes"][-1]


def test_an_offset_is_named_though_a_second_mistake_spoils_some_cases():
    assert check("grid.txt", python(READ + "print(a)\nprint(min(b - 7, 599))"), cases=10)["mistakes"] == [
        "constant-offset"
    ]


def test_a_missing_answer_is_not_blamed_on_labels_that_work_elsewhere(cli):
    code = READ + "print('Part 1:', a)\nif b % 2 == 0: print('Part 2:', b)"
    status, out, _ = cli("check", "grid.txt", "--cases", 12, "--", *python(code))
    assert status == 1 and "it gives one on others" in out
