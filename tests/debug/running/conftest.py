import os
import sys

import pytest
from support import text

from day11.debug.running.program import Program


class Folder:
    """A user's project, which is the working folder, with their input in input.txt. Its programs print their input."""

    python = sys.executable
    first, other = text("octopus/puzzle-1"), text("octopus/puzzle-2")

    def __init__(self, home):
        self.home, self.path = home, home / "code" / "advent" / "day11"
        self.write("input.txt", self.first)

    def write(self, name, content=""):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(content, newline="")
        return self.path / name

    def script(self, code, name="main.py"):
        self.write(name, "import os, pathlib, sys\ndef show(text): print(text, end='')\n" + code)
        return [sys.executable, "-S", name]

    def shell(self, code, name="run.sh"):
        self.write(name, f"#!/bin/sh\n{code}\n").chmod(0o755)
        return [os.path.join(".", name)]

    def snapshot(self):
        return {path: path.is_file() and path.read_bytes() for path in self.home.parent.rglob("*")}

    def program(self, command, file="input.txt", name=None):
        return Program([str(word) for word in command], self.first.encode(), file and self.path / file, name)

    def outputs(self, command, seconds=30, **options):
        with self.program(command, **options) as program:
            return [program.run(case.encode(), seconds, lambda _: None) for case in (self.first, self.other)]

    def run(self, command, seconds=30, **options):
        with self.program(command, **options) as program:
            return program.run(self.first.encode(), seconds, lambda _: None)

    def works(self, command, **options):
        """It gets both cases, and leaves all of the user's files as they were."""
        before = self.snapshot()
        outputs = self.outputs(command, **options)
        assert [(each.status, each.printed) for each in outputs] == [(0, self.first), (0, self.other)], outputs
        assert self.snapshot() == before


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = Folder(tmp_path / "home")
    monkeypatch.chdir(folder.path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder.home))
    return folder
