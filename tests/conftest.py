import compileall
import json
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from support import CASES, ROOT

from day11.cli import main

QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **QUIET)
settings.register_profile("long", max_examples=5000, **QUIET)  # pytest --hypothesis-profile long
settings.load_profile("quick")


def pytest_configure(config):
    """Where Python may not write bytecode, each process that a test starts would compile the package again."""
    if not hasattr(config, "workerinput"):  # once, before xdist starts its workers
        compileall.compile_dir(ROOT / "src", quiet=2)


@pytest.fixture(params=[1e6, 0.0001, 0], ids=["interpreted", "switching", "compiled"])
def engine(request, monkeypatch):
    """Users never pick an engine, so tests do it by changing how long the interpreted one is given."""
    for puzzle in ("octopus", "monkeys"):
        monkeypatch.setattr(f"day11.{puzzle}.engines.choose.seconds_before_compiling", lambda: request.param)
    monkeypatch.setattr("day11.octopus.engines.choose.WAVES_A_STEP", 0)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """The command in this process, with the cases as its folder."""
    monkeypatch.chdir(CASES)
    monkeypatch.setattr("day11.cli.console.exit_on_signals", lambda: None)

    def call(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as exit:
            status = exit.code
        return Result(status, *capsys.readouterr())

    return call
