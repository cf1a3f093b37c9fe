"""`check` as a command, with real processes."""

import json
import shutil
import sys

import pytest
from support import CASES, DAY11, ROOT, spawn, text

from day11 import InputError, solve
from day11.debug import check

READ = "import sys, time, day11\ntext = sys.stdin.read()\na, b = day11.solve(text)\n"
RIGHT = READ + "print(f'Part 1: {a}\\nPart 2: {b}')\n"
STATE_REUSED = READ + "print(a)\nprint(b - 100)"
GRID = solve(text("octopus/puzzle-1"))
KEYS = "agrees puzzle size cases failed parts passed passed_file mistakes advice notes smallest case input seed problem"
KEYS += " expected found lines status seconds stderr"


def python(code):
    return [sys.executable, "-c", code]


@pytest.fixture(autouse=True)
def inputs(cli, tmp_path, monkeypatch):
    shutil.copy(CASES / "octopus/puzzle-1.txt", tmp_path / "grid.txt")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("puzzle", ["octopus", "monkeys"])
def test_a_right_program_passes(cli, puzzle):
    status, out, _ = cli("check", puzzle, "--cases", 8, "--edge", "--", *DAY11, "{}")
    assert status == 0 and out.startswith("Your program is right on all 8 inputs.\n")


def test_a_pass_says_what_was_read(tmp_path):
    result = check(tmp_path / "grid.txt", python(RIGHT), cases=2)
    assert result.keys() == set(KEYS.split())
    assert result["lines"] == [f"Part 1: {GRID.part1}", f"Part 2: {GRID.part2}"]
    assert (result["size"], result["passed"], result["input"]) == ((10, 10), [2, 2], None)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_files_answers_and_the_fix_can_be_kept_back(cli, form):
    def out(*options):
        return cli("check", "grid.txt", "--cases", 3, *form, *options, "--", *python(STATE_REUSED)).out.lower()

    hinted, revealed = out("--hint"), out("--reveal")
    assert str(GRID.part2) not in hinted and "fix:" not in hinted and '"fix"' not in hinted
    assert str(GRID.part2) in revealed and ("fix:" in revealed or '"fix"' in revealed)


@pytest.mark.parametrize("seed", range(3))
def test_the_first_case_shows_a_rare_mistake(seed):
    command = [sys.executable, ROOT / "examples" / "wrong_monkeys.py"]
    assert "reduce-after-relief" in check("monkeys", command, cases=1, seed=seed)["mistakes"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("raise SystemExit('\\x1b[2J\\x1b(Bboom\\x07\\tnow')", "  boom\\x07   now"),
        (RIGHT + "raise SystemExit(3)", "prints the right answers"),
        ("input(); print('hello')", "no number"),
        ("while True: print('x' * 5000)", "does not finish"),
    ],
)
def test_problems(cli, code, words):
    timeout = 1 if "while" in code else 60
    status, out, _ = cli("check", "grid.txt", "--cases", 1, "--timeout", timeout, "--", *python(code))
    assert status == 1 and " ".join(words.split()) in " ".join(out.split()) and "\x1b" not in out


def test_a_program_that_takes_its_file_as_an_argument():
    result = check("grid.txt", python(RIGHT.replace("sys.stdin", "open(sys.argv[1])")), cases=2)
    assert (result["agrees"], len(result["notes"])) == (True, 1)


def test_a_missing_module_is_not_a_crash(cli):
    result = cli("check", "grid.txt", "--", *python("import no_such_module"))
    assert result.status == 2 and "no_such_module" in result.out and "| day11 check grid.txt" in result.out


@pytest.mark.parametrize(
    ("printed", "status", "words"),
    [
        (f"{GRID.part1}\n{GRID.part2}\n", 0, "Only this file was tried"),
        (f"{GRID.part1}\n", 2, "add --part 1"),
        ("Part 1: 1298\n", 1, "no-diagonals (part 1; only a guess)"),
        ("", 2, "Put -- before"),
    ],
)
def test_piped_output(printed, status, words):
    done = spawn("check", "grid.txt", input=printed, text=True)
    assert done.returncode == status and words in " ".join((done.stdout + done.stderr).split())


def test_piped_states_give_the_step():
    log = spawn("trace", "grid.txt", "--steps", 2).stdout + b"\nAfter step 3:\n" + b"1234512345\n" * 10
    assert json.loads(spawn("check", "grid.txt", "--json", input=log).stdout)["step"] == 3


def test_bad_arguments(cli):
    assert "put -- before" in cli("check", "grid.txt", "python", "main.py").err
    assert cli("check", "octopus", "--", "no such program; echo 1").status == 2
    assert "not a file" in cli("check", "octopi", "--", *DAY11).err
    assert "never synchronises" in cli("check", CASES / "octopus/never.txt", "--", *DAY11).err
    with pytest.raises(InputError, match="must be a list"):
        check("octopus", "python main.py")
