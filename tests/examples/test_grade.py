"""The grading script, run as a teacher runs it."""

import csv
import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT

RIGHT = (ROOT / "examples/solutions/octopus.py").read_text()
# Part 1 alone, with a stack of octopuses that gain energy. It reads the same in C, Java and JavaScript.
PART_1 = """
for (step = 0; step < 100; step++) {
    for (top = 0; top < 100; top++) stack[top] = top;
    while (top > 0) {
        cell = stack[--top];
        if (++energy[cell] != 10) continue;
        flashes++;
        for (other = 0; other < 100; other++) {
            across = other % 10 - cell % 10;
            down = other - cell - across;
            if (other != cell && across * across <= 1 && down * down <= 100) stack[top++] = other;
        }
    }
    for (cell = 0; cell < 100; cell++) if (energy[cell] > 9) energy[cell] = 0;
}
"""
NAMES = "step, top, cell, other, across, down, flashes = 0"
LANGUAGES = {
    "cc": (
        "ana.c",
        f"#include <stdio.h>\nint main(void) {{ int energy[100], stack[900], {NAMES};"
        'for (cell = 0; cell < 100; cell++) scanf("%1d", energy + cell);'
        f'{PART_1} printf("Part 1: %d\\n", flashes); }}',
    ),
    "node": (
        "ben.js",
        f"let energy = require('fs').readFileSync(0, 'utf8').match(/\\d/g).map(Number), stack = [], {NAMES};"
        f"{PART_1} console.log('Part 1:', flashes);",
    ),
    "java": (
        "chi.java",
        f"public class Octopus {{ public static void main(String[] words) throws Exception {{ int {NAMES};"
        "int[] energy = new String(System.in.readAllBytes()).chars().filter(c -> c >= 48).map(c -> c - 48).toArray();"
        f'int[] stack = new int[900]; {PART_1} System.out.println("Part 1: " + flashes); }} }}',
    ),
}


@pytest.fixture
def grade(tmp_path):
    (tmp_path / "class").mkdir()

    def call(submissions, *options, **env):
        for name, source in submissions.items():
            (tmp_path / "class" / name).write_text(source)
        command = [sys.executable, ROOT / "examples/grade.py", "octopus", "class", "grades.csv", "--cases", "2"]
        done = subprocess.run([*command, *options], cwd=tmp_path, env=os.environ | env, capture_output=True, text=True)
        with (tmp_path / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            return done, {name: rest for name, *rest in csv.reader(file)}

    return call


def test_each_submission_gets_its_own_result(grade, tmp_path):
    submissions = {
        "a.py": "raise SystemExit(1 / 0)",
        "b.py": RIGHT.replace("range(100)", "range(99)"),
        "c.js": "console.log(1)",
        "d.docx": "",
        "itertools.py": RIGHT,
    }
    done, rows = grade(submissions, PATH="")
    assert (done.returncode, done.stderr) == (0, "")
    assert [row[0] for row in rows.values()] == ["Result", "crash", "wrong", "not graded", "not graded", "right"]
    assert rows["b.py"][1:4] == ["0", "2", "2"]
    assert rows["c.js"][-1] == "Install node to grade it."
    assert done.stdout.splitlines()[-1].split() == ["itertools.py", "right", "2", "2", "2"]
    assert {path.name: path.read_text() for path in (tmp_path / "class").iterdir()} == submissions


def test_a_hang_does_not_stop_the_rest(grade):
    _, rows = grade({"a.py": "import time; time.sleep(1000)", "b.txt": ""}, "--timeout", "0.3")
    assert (rows["a.py"][0], rows["b.txt"][0]) == ("hang", "not graded")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_tool_that_cannot_start_is_not_the_students_fault(grade, tmp_path):
    for tool in ("ruby", "rustc"):
        (tmp_path / tool).touch(mode=0o755)  # an empty file is no program
    _, rows = grade({"a.rb": "", "b.rs": ""}, PATH=str(tmp_path))
    assert (rows["a.rb"][0], rows["b.rs"][0]) == ("not graded", "not graded")


@pytest.mark.parametrize("tool", LANGUAGES)
def test_other_languages(grade, tool):
    if not shutil.which(tool):
        pytest.skip(f"no {tool} here")
    name, source = LANGUAGES[tool]
    _, rows = grade({name: source}, "--part", "1")
    assert rows[name] == ["right", "2", "", "2", ""]


@pytest.mark.skipif(not shutil.which("cc"), reason="no cc here")
def test_a_program_that_does_not_compile(grade):
    _, rows = grade({"a.c": "int main(void) { return missing; }"})
    assert rows["a.c"][0] == "does not compile" and "missing" in rows["a.c"][-1]


@pytest.mark.skipif(os.name != "posix", reason="Windows allows few of these names")
def test_a_name_stays_text(grade):
    shown = {
        "=1+1": "'=1+1",
        " @SUM(1)": "' @SUM(1)",
        "a;+1": "a;'+1",
        '\x1b[2J,"\n': '\\x1b[2J,"\\n',
        "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS} {}": "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS} {}",
    }
    done, rows = grade(dict.fromkeys(shown, "") | {"-h.py": RIGHT}, PYTHONIOENCODING="ascii")
    assert set(rows) == {"Submission", "'-h.py", *shown.values()}
    assert rows["'-h.py"][0] == "right"
    assert len(done.stdout.splitlines()) == len(rows) and "\x1b" not in done.stdout


def test_no_file_is_replaced(grade, tmp_path):
    (tmp_path / "grades.csv").write_text("last year,A\n")
    done, rows = grade({"a.py": RIGHT})
    assert (done.returncode, done.stdout, rows) == (2, "", {"last year": ["A"]})
