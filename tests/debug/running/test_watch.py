"""A run that reaches a real file is the last."""

import os
import sys

import pytest

from day11.debug.output import CannotRunError


def spelled(path):
    """A path that the program works out, so that we cannot redirect it."""
    return f"{str(path)[::-1]!r}[::-1]"


@pytest.mark.parametrize("file", ["input.txt", None])
@pytest.mark.parametrize(
    ("name", "deed"),
    [("answers.txt", "open({}, 'w')"), ("out/new.txt", "open({}, 'w')"), ("answers.txt", "os.remove({})")],
)
def test_a_touched_file_is_named(folder, file, name, deed):
    folder.write("answers.txt", "mine")
    folder.write("out/old.txt")
    with pytest.raises(CannotRunError, match=name.replace("/", ".")) as caught:
        folder.run(folder.script("print(12); " + deed.format(spelled(folder.path / name))), file=file)
    assert caught.value.output.printed == "12\n"


def test_later_runs_are_watched_too(folder):
    code = f"if sys.stdin.read() != {folder.first!r}: open({spelled(folder.path / 'odd.txt')}, 'w')"
    with pytest.raises(CannotRunError, match=r"odd\.txt"):
        folder.outputs(folder.script(code))


@pytest.mark.parametrize("name", ["home/answers.txt", "home/notes/answers.txt", "elsewhere/answers.txt"])
def test_a_file_that_the_source_names_outside_the_project(folder, tmp_path, name):
    file = folder.write(tmp_path / name, "mine")
    with pytest.raises(CannotRunError, match=r"answers\.txt"):
        folder.run(folder.script(f"open({file.as_posix()!r}, 'w')"))


@pytest.mark.parametrize("name", [".idea/workspace.xml", ".main.py.swp", "target/log", "../../../.history"])
def test_what_editors_write_meanwhile_is_no_alarm(folder, name):
    file = folder.write(name)
    with folder.program([sys.executable, "-Sc", "print(1)"]) as program:
        file.write_text("changed")
        folder.write("__pycache__/main.pyc")
        assert program.run(b"", 30, print).printed == "1\n"


def test_our_own_output_may_go_to_a_file_in_the_project(folder, monkeypatch):
    report = folder.write("report.txt")
    with folder.program([sys.executable, "-Sc", "print(1)"]) as program:
        report.write_text("Checking")
        monkeypatch.setattr("day11.debug.running.watch.OUR_STREAMS", [stream := os.open(report, os.O_RDONLY)])
        assert program.run(b"", 30, print).printed == "1\n"
        os.close(stream)
