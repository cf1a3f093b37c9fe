"""The command as a process meets it: streams, signals and statuses."""

import errno
import json
import os
import signal
import subprocess
import sys
from random import Random

import pytest
from support import CASES, DAY11, spawn, text

from day11.cli import console
from day11.cli.arguments import COMMANDS, count
from day11.octopus.generate import uniform

GRID, TROOP = CASES / "octopus/example.txt", CASES / "monkeys/example.txt"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


def test_text_says_what_was_recognised(cli):
    assert cli("octopus/never.txt", "monkeys/example.txt").out.splitlines() == [
        "octopus/never.txt: Dumbo Octopus, a 10 x 10 grid",
        "Part 1: 1735",
        "Part 2: never synchronises",
        "Proof: the grid after step 57 comes again every 126 steps",
        "monkeys/example.txt: Monkey in the Middle, 4 monkeys, 10 items",
        "Part 1: 10605",
        "Part 2: 2713310158",
    ]


def test_json_of_run_and_cycle(cli):
    record = {"puzzle": "monkeys", "rounds": 20, "relief": 3, "inspections": [101, 95, 7, 105], "business": 10605}
    assert cli("run", TROOP, "--json").json == record | {"size": [4, 10]}
    assert cli("run", GRID, "--part", 2, "--json").json.items() >= {"steps": 195, "grid": ["0" * 10] * 10}.items()
    assert cli("run", "octopus/never.txt", "--part", 2, "--json").json["steps"] == 57 + 126
    assert list(cli("cycle", TROOP, "--json").json["items"][0]) == ["monkey", "worry", "start", "period"]


def test_a_large_grid_is_printed_only_when_asked(cli, tmp_path):
    (path := tmp_path / "wide").write_text("1" * 10_001)
    assert "grid" not in cli("run", path, "--json").json
    assert cli("run", path, "--json", "--grid").json["grid"] == ["1" * 10_001]


@pytest.mark.parametrize("words", [[], ["-"], ["solve", "--part", "1"]])
def test_standard_input(words):
    result = spawn(*words, "--json", input=text("monkeys/example").encode("utf-16"))
    assert json.loads(result.stdout).items() >= {"file": "-", "part1": 10605}.items()


def test_other_files_are_still_solved(cli):
    status, out, err = cli("missing\x1b.txt", "--json", "bad", GRID)
    assert (status, json.loads(out)["part2"]) == (2, 195)
    assert err.splitlines() == [
        "day11: missing\\x1b.txt: No such file or directory. Check the name, and which folder you are in.",
        "day11: bad: this is a folder, not a file. Give the name of a file in it.",
    ]


def test_a_timeout_keeps_part_1(cli, tmp_path):
    (path := tmp_path / "large").write_text(str(uniform(Random(1), 600, 600, 1, 8)))  # a kind that is slow to settle
    flashes = cli("run", path, "--json").json["flashes"]
    status, out, err = cli(path, TROOP, "--timeout", 1, "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, first, second["part1"]) == (
        3,
        {"file": str(path), "puzzle": "octopus", "size": [600, 600], "part1": flashes},
        10605,
    )
    assert "out of time after 1 s, after step" in err


@pytest.mark.parametrize(
    ("typed", "value"), [("10_000", 10**4), ("10,000", 10**4), ("1.5e3", 1500), ("1E100", 10**100)]
)
def test_counts_are_exact(typed, value):
    assert count(typed) == value


@pytest.mark.parametrize(
    "words",
    [
        *(f"run monkeys/example.txt --rounds {n}" for n in ("1e999999999", "1e101", "1.5", "-1", "ten", "9" * 5000)),
        "run monkeys/example.txt --steps 1",
        "run monkeys/example.txt --relief 0",
        "run octopus/example.txt --rounds 1",
        "trace octopus/example.txt --throws",
        "octopus/example.txt --timeout nan",
        "octopus/example.txt --part 3",
        "show octopus/example.txt --fps 0",
        "show octopus/example.txt -o out.jpg",
        "why octopus/example.txt",
        "check octopus/example.txt python solution.py",
    ],
    ids=lambda words: words[:50],
)
def test_bad_usage(cli, words):
    status, out, err = cli(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(cli, command):
    status, out, _ = cli(command, "--help")
    assert status == 0 and f"example:\n  day11 {command} " in out


def test_a_huge_file_is_refused_unread(cli, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(3 << 30)
    assert "256 MiB" in cli(tmp_path / "huge").err


@posix
def test_endless_standard_input():
    with open("/dev/zero", "rb") as endless:
        result = spawn(stdin=endless)
    assert result.returncode == 2
    assert result.stderr.startswith(b"day11: standard input: the file is larger than the limit of 256 MiB.")


def test_puzzle_sized_work_loads_nothing_heavy():
    calls = [[str(GRID), str(TROOP)], ["run", str(TROOP), "--part", "2", "--rounds", "1e18"], ["why", str(GRID), "5"]]
    code = f"import sys, day11.cli\nfor words in {calls}: day11.cli.main(words)\nprint(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "day11.debug" in loaded
    assert not {"numpy", "numba", "rich", "PIL", "gmpy2", "psutil"} & set(loaded)


@posix
@pytest.mark.parametrize("command", ["trace", "show"])
@pytest.mark.parametrize(("ending", "status"), [("close", 141), ("interrupt", 130)])
def test_a_closed_pipe_and_ctrl_c(command, ending, status):
    words = [*DAY11, command, CASES / "octopus/long-cycle.txt", "--steps", "400"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c) as process:
        process.stdout.readline()
        if ending == "close":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read(), process.wait(60)) == (b"", status)


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job ignores it


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk(unbuffered):
    with open("/dev/full", "wb") as full:
        env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        result = subprocess.run([*DAY11, GRID], stdout=full, stderr=subprocess.PIPE, env=env)
    assert (result.returncode, result.stderr) == (2, b"day11: cannot write: No space left on device\n")


def test_a_terminal_that_is_not_utf_8(tmp_path):
    (path := tmp_path / "\N{OCTOPUS}.txt").write_text("5")
    for command in ("solve", "show"):
        result = spawn(command, path, env=os.environ | {"PYTHONIOENCODING": "ascii"})
        assert (result.returncode, result.stderr) == (0, b"")


def test_a_pipe_from_aocd(tmp_path):
    """With the input in its cache, aocd uses no network."""
    (tmp_path / "token").write_text("offline")
    (tmp_path / "token2id.json").write_text('{"offline": "user"}')
    (tmp_path / "user").mkdir()
    (tmp_path / "user" / "2022_11_input.txt").write_text(text("monkeys/example"))
    env = os.environ | {"AOCD_DIR": str(tmp_path), "AOCD_CONFIG_DIR": str(tmp_path), "AOC_SESSION": "offline"}
    aocd = os.path.join(os.path.dirname(sys.executable), "aocd")
    fetched = subprocess.run([aocd, "2022", "11"], env=env, capture_output=True, check=True, timeout=60)
    assert b"Part 2: 2713310158" in spawn(input=fetched.stdout).stdout


@pytest.mark.parametrize("typed", ["-1581657138", "-1,581,657,138", "-1_581_657_138"])
def test_a_negative_answer(cli, typed):
    assert "business-overflow" in cli("why", TROOP, typed, "--part", 2).out


@posix
def test_nohup():
    code = "import os, signal, day11.cli.console as console\nconsole.exit_on_signals()\n"
    code += "os.kill(os.getpid(), signal.SIGHUP)\nprint('alive')"
    assert subprocess.run(["nohup", sys.executable, "-c", code], capture_output=True).stdout == b"alive\n"
    assert subprocess.run([sys.executable, "-c", code], preexec_fn=hear_hangups).returncode == 128 + signal.SIGHUP


def hear_hangups():
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def test_a_closed_pipe_on_windows(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.is_closed_pipe(error)
    monkeypatch.setattr(sys, "platform", "linux")
    assert not console.is_closed_pipe(error)


def test_a_wildcard_on_windows(monkeypatch):
    monkeypatch.chdir(CASES / "octopus")
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.expanded(["all-*", "-", "none-*"]) == ["all-nines.txt", "all-zeros.txt", "-", "none-*"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_no_bare_braces(cli, command):
    """PowerShell reads them as a script block."""
    assert " {}" not in cli(command, "--help").out


@pytest.mark.parametrize("command", ["solve", "run", "cycle"])
def test_a_paste_cut_at_the_end_of_a_row_shows(cli, tmp_path, command):
    (path := tmp_path / "cut").write_text(text("octopus/example")[:99])
    assert "a 9 x 10 grid" in cli(command, path).out
    assert cli(command, path, "--json").json["size"] == [9, 10]
