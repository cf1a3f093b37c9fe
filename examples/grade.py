"""Grade a folder that has one file for each student. It prints a table, and writes the same rows to a new CSV file.

The programs run with your permissions, so read them first.
"""

import argparse
import csv
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from day11 import InputError, LimitError
from day11.debug import check

PROGRAM = "program.exe"  # Windows needs the ending, and other systems do not mind it
COMPILE_SECONDS = 120
# A command that names PROGRAM compiles the submission to it. Any other command runs the submission.
COMMANDS = {
    ".py": [sys.executable, "main.py"],
    ".js": ["node", "main.js"],
    ".mjs": ["node", "main.mjs"],
    ".rb": ["ruby", "main.rb"],
    ".java": ["java", "main.java"],
    ".c": ["cc", "-O2", "-o", PROGRAM, "main.c", "-lm"],
    ".cpp": ["c++", "-O2", "-std=c++20", "-o", PROGRAM, "main.cpp"],
    ".rs": ["rustc", "-O", "--edition=2021", "-o", PROGRAM, "main.rs"],
    ".go": ["go", "build", "-o", PROGRAM, "main.go"],
}
COLUMNS = ["Submission", "Result", "Part 1", "Part 2", "Cases", "Details"]


class Grade(NamedTuple):
    result: str
    part1: int | str = ""  # how many cases it got right
    part2: int | str = ""
    cases: int | str = ""
    details: str = ""


def grade(submission: Path, options: argparse.Namespace) -> Grade:
    ending = submission.suffix.lower()
    command = COMMANDS.get(ending)
    if not command or not submission.is_file():
        return Grade("not graded", details=f"Only single files are graded, ending in {' '.join(COMMANDS)}")
    if not shutil.which(command[0]):
        return Grade("not graded", details=f"Install {command[0]} to grade it.")
    # A copy under one plain name, alone in a folder: no tool can take that name for an option or for a library.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        try:
            shutil.copyfile(submission, f"main{ending}")
            return grade_command(command, options)
        except (InputError, LimitError, OSError, subprocess.TimeoutExpired) as error:
            return Grade("not graded", details=str(error))


def grade_command(command: list[str], options: argparse.Namespace) -> Grade:
    if PROGRAM in command:
        built = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=COMPILE_SECONDS)
        if built.returncode:
            return Grade("does not compile", details=" ".join(built.stderr.split())[:200])
        command = [str(Path(PROGRAM).absolute())]
    verdict = check(options.puzzle, command, options.part, cases=options.cases, timeout=options.timeout)
    if verdict["agrees"] is None:
        return Grade("not graded", details=" ".join(verdict["notes"]))
    passed = dict(zip(verdict["parts"], verdict["passed"], strict=True))
    result = "right" if verdict["agrees"] else verdict["problem"] or "wrong"
    return Grade(result, passed.get(1, ""), passed.get(2, ""), verdict["cases"], " ".join(verdict["mistakes"]))


def printable(cell: object) -> str:
    """Spell out the characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(cell))


def never_a_formula(cell: str) -> str:
    """An apostrophe makes it text. In many countries, a spreadsheet also starts a new cell after a semicolon."""
    return re.sub(r'(^|;)(?=[ "]*[-=+@])', r"\1'", cell)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzle", choices=["octopus", "monkeys"])
    parser.add_argument("folder", type=Path, help="the submissions")
    parser.add_argument("csv", type=Path, help="where to write the grades; it must not exist yet")
    parser.add_argument("--part", type=int, choices=[1, 2], help="grade only this part")
    parser.add_argument("--cases", type=int, default=10, help="inputs for each program (default 10)")
    parser.add_argument("--timeout", type=float, default=20, help="seconds for each input (default 20)")
    options = parser.parse_args()
    try:
        submissions = sorted(path for path in options.folder.absolute().iterdir() if not path.name.startswith("."))
        file = options.csv.open("x", encoding="utf-8-sig", newline="")  # the mark at its start tells Excel of UTF-8
    except OSError as error:
        parser.error(f"{printable(error.filename)}: {error.strerror}. Give a folder, and then a new file's name.")
    width = max(len(printable(name)) for name in [COLUMNS[0], *(path.name for path in submissions)])

    def write(*row: object) -> None:
        cells = [printable(cell) for cell in row]
        csv.writer(file, quoting=csv.QUOTE_ALL).writerow(map(never_a_formula, cells))
        line = "{:{width}}  {:16}  {:>6}  {:>6}  {:>5}  {}".format(*cells, width=width).rstrip()
        print(line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding), flush=True)

    with file:
        write(*COLUMNS)
        for submission in submissions:
            write(submission.name, *grade(submission, options))


if __name__ == "__main__":
    main()
