import os
import re
import select
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest
from support import CASES, DAY11, text

from day11.debug import generate

HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"


def test_piped_frames_are_plain(cli):
    out = cli("show", "octopus/example.txt", "--steps", 2).out
    assert "\nStep 2: 35 flashes so far\n8807476555\n" in out and out.endswith("8700006848\n") and "\x1b" not in out


def test_a_rule_is_spelled_out(cli):
    out = cli("show", "monkeys/example.txt").out
    assert "new = old * 19; to 2 if divisible by 23, else to 3\n   holds 20, 23, 27, 26\n" in out


@pytest.mark.parametrize(
    ("options", "name"),
    [(["--part", 2], "Part 2"), (["--relief", 1], "Part 2"), (["--relief", 2], "Worry divided by 2")],
)
def test_a_part_is_called_by_its_name(cli, options, name):
    assert f"\n{name}, round 1: " in cli("show", "monkeys/example.txt", "--rounds", 1, *options).out


def test_a_long_hand_ends_on_a_whole_number_and_counts_the_rest(cli, tmp_path):
    troop = generate("monkeys", 1, items=1000)
    (tmp_path / "in.txt").write_text(str(troop))
    shown, more = re.search(r"holds (.*) and (\d+) more", cli("show", tmp_path / "in.txt", "--rounds", 0).out).groups()
    assert tuple(map(int, shown.split(", "))) == troop.monkeys[0].items[: -int(more)]


@pytest.mark.parametrize(("name", "answers"), [("octopus", "1,656|195"), ("monkeys", r"10,605|\b105\b|\*Monkey")])
def test_answers_can_be_left_out(cli, name, answers):
    for option, shown in ([], True), (["--no-answers"], False):
        words = re.sub(r"(?m)^(\d+|   holds.*)$", "", cli("show", f"{name}/example.txt", *option).out)
        assert bool(re.search(answers, words)) == shown


def test_a_width_is_refused(cli):
    status, _, err = cli("show", "octopus/example.txt", "--width", 800)
    assert status == 2 and "a width is for a .gif or .png" in err


class Terminal:
    def __init__(self, ours, process):
        self.ours, self.process, self.seen = ours, process, b""

    def read(self, seconds):
        ready, _, _ = select.select([self.ours], [], [], seconds)
        if ready:
            self.seen += os.read(self.ours, 1 << 16)
        return bool(ready)

    def wait_for(self, words):
        while words not in self.seen:
            assert self.read(30), self.seen

    def press(self, keys):
        os.write(self.ours, keys)

    def finish(self):
        while self.read(0.05) or self.process.poll() is None:
            pass
        return self.process.returncode


@contextmanager
def on_a_terminal(*words, piped=None, **variables):
    """The command on a 50 x 20 terminal, which it must leave as it found it."""
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (20, 50))
    settings = termios.tcgetattr(theirs)
    env = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS", "LINES")}
    env |= {"TERM": "xterm-256color", **variables}
    stdin = subprocess.PIPE if piped else theirs
    with subprocess.Popen([*DAY11, *words], stdin=stdin, stdout=theirs, stderr=theirs, cwd=CASES, env=env) as process:
        try:
            if piped:
                process.stdin.write(piped.encode())
                process.stdin.close()
            yield (terminal := Terminal(ours, process))
        finally:
            with suppress(ProcessLookupError):
                process.kill()
    assert termios.tcgetattr(theirs) == settings
    assert terminal.seen.rfind(SHOW_CURSOR) >= terminal.seen.rfind(HIDE_CURSOR)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("piped", [None, text("octopus/example")], ids=["file", "pipe"])
def test_space_pauses_arrows_step_and_q_ends(piped):
    with on_a_terminal("show", "-" if piped else "octopus/example.txt", "--fps", "20", piped=piped) as terminal:
        terminal.wait_for(b"Step 1:")
        terminal.press(b" ")
        terminal.wait_for(b"Paused")
        step = int(re.findall(rb"Step (\d+):", terminal.seen)[-1])
        while terminal.read(0.3):
            pass
        assert b"Step %d:" % (step + 1) not in terminal.seen
        terminal.press(b"\x1b[C")
        terminal.wait_for(b"Step %d:" % (step + 1))
        terminal.press(b" ")
        terminal.wait_for(b"Step %d:" % (step + 3))
        terminal.press(b"q")
        assert terminal.finish() == 0 and b"Step 205" not in terminal.seen


@pytest.mark.parametrize("status", [130, 143], ids=["Ctrl-C", "SIGTERM"])
def test_the_player_is_coloured_and_can_be_interrupted(status):
    with on_a_terminal("show", "octopus/example.txt") as terminal:
        terminal.wait_for(b"Step 1:")
        if status == 130:
            terminal.press(b"\x03")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        assert terminal.finish() == status and b"48;5;" in terminal.seen


def test_the_player_fits_and_honours_no_color():
    with on_a_terminal("show", "octopus/long-cycle.txt", "--steps", "3", "--fps", "99", NO_COLOR="1") as terminal:
        assert terminal.finish() == 0 and b";5;" not in terminal.seen
        assert all(words in terminal.seen for words in (b"Scaled", b"Step 3", b"*"))


def test_progress_and_help():
    endless = ("run", "monkeys/huge-numbers.txt", "--part", "2", "--rounds", "1e18", "--timeout", "1.5")
    with on_a_terminal(*endless) as terminal:
        assert terminal.finish() == 3 and b"Working" in terminal.seen
    with on_a_terminal() as terminal:
        terminal.wait_for(b"commands:")
