"""Running a command: what is kept of its output, and that nothing of it lives on."""

import shutil
import sys

import psutil
import pytest

from day11.core.text import without_escapes
from day11.debug.output import CUT
from day11.debug.running import process, streams


def is_gone(pid):
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("options", ["", "start_new_session=True", "env={'SYSTEMROOT': os.getenv('SYSTEMROOT', '')}"])
def test_children_are_ended_though_their_parent_left_at_once(folder, options):
    code = "import subprocess\nsleep = [sys.executable, '-Sc', 'import time; time.sleep(60)']\n"
    assert is_gone(int(folder.run(folder.script(f"{code}print(subprocess.Popen(sleep, {options}).pid)")).printed))


def test_the_output_so_far_is_given_and_an_interruption_ends_the_run(folder):
    seen = []

    def waiting(so_far):
        if so_far().printed.endswith("\n"):
            seen.append(so_far())
            raise KeyboardInterrupt

    command = folder.script("print(os.getpid()); import time; time.sleep(60)")
    with pytest.raises(KeyboardInterrupt), folder.program(command) as program:
        program.run(b"", None, waiting)
    assert seen[0].status is None and is_gone(int(seen[0].printed))


def test_the_middle_of_a_flood_is_cut_at_line_ends(folder, monkeypatch):
    monkeypatch.setattr(streams, "FIRST_BYTES", 1000)
    monkeypatch.setattr(streams, "LAST_BYTES", 100)
    output = folder.run(folder.script("for to in (sys.stdout, sys.stderr): print(*range(10**4), sep='\\n', file=to)"))
    for text in (output.printed, output.errors):
        start, end = ([int(line) for line in half.splitlines()] for half in text.split(CUT))
        assert start == list(range(len(start))) and end == list(range(10**4 - len(end), 10**4))
        assert len(start) > 200 and 10 < len(end) <= 20


def test_bytes_become_plain_text(folder):
    assert folder.run(folder.script(r"sys.stdout.buffer.write(b'a\r\n\xff\n')")).printed == "a\n\ufffd\n"


def test_escapes_of_every_kind_are_taken_out():
    assert without_escapes("\x1b[?1h\x1b=\x1b]9;4;3;\x1b\\\x1b[32m1656\x1b(B\x1b[m\t195\n") == "1656\t195\n"


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("perl"), reason="needs a terminal and Perl")
def test_what_a_language_would_buffer_is_read_after_a_hang(folder):
    output = folder.run(["perl", "-e", 'print "Part 1: 5\\n"; sleep 60'], 1)
    assert (output.printed, output.status, output.out_of_memory) == ("Part 1: 5\n", None, False)


def test_a_program_that_eats_memory_is_ended(folder, monkeypatch):
    monkeypatch.setattr(process, "memory", lambda: 10**8)
    output = folder.run(folder.script("queue = b'1' * 10**8\nimport time; time.sleep(60)"))
    assert (output.status, output.out_of_memory) == (None, True)


@pytest.mark.parametrize(
    ("membership", "file"),
    [("0::/a/b", "a/memory.max"), ("0::/", "memory.max"), ("4:memory:/a\n0::/", "memory/a/memory.limit_in_bytes")],
)
def test_a_container_has_less_memory(folder, monkeypatch, membership, file):
    monkeypatch.setattr(process, "GROUPS", folder.path)
    monkeypatch.setattr(process, "MEMBERSHIP", folder.write("cgroup", membership))
    folder.write("a/b/memory.max", "max\n")
    assert process.memory.__wrapped__() == psutil.virtual_memory().total
    folder.write(file, "1000000\n")
    assert process.memory.__wrapped__() == 10**6
