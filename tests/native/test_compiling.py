"""Whatever state numba and its cache are in, the answer comes."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from support import CASES, spawn

import day11
from day11.core.clock import Clock
from day11.native import jit
from day11.native.compiling import interruptible

# A kernel that compiles in a moment, with a helper and a vector instruction as the real ones have.
KERNEL = """\
from day11.core.clock import Clock
from day11.native.intrinsics import splat, total
from day11.native.jit import helper, kernel, launch

@helper
def four_times(number):
    return total(splat(number))

@kernel
def answer(stop, number):
    return four_times(number)

(result,) = launch(answer, [(10,)], Clock(1), "")
print(result, "loaded" if answer.dispatcher.stats.cache_hits else "compiled")
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "main.py").write_text(KERNEL)

    def call(preexec_fn=None, **env):
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | env
        done = subprocess.run(
            [sys.executable, "main.py"], cwd=tmp_path, env=env, preexec_fn=preexec_fn, capture_output=True, text=True
        )
        return done.stdout.strip() + done.stderr

    return call


def test_a_cut_cache_file_is_replaced(run, tmp_path):
    assert run() == "40 compiled"
    for suffix in ("nbi", "nbc"):
        (path,) = tmp_path.glob(f"cache/**/*.{suffix}")
        path.write_bytes(path.read_bytes()[:100])
        assert (run(), run()) == ("40 compiled", "40 loaded")


def test_a_cache_that_cannot_be_written(run):
    resource = pytest.importorskip("resource")
    assert run(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))) == "40 compiled"


def test_no_folder_for_the_cache(run):
    nowhere = {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    assert run(NUMBA_CACHE_LOCATOR_CLASSES="UserWideCacheLocator", **nowhere) == "40 compiled"


def test_a_first_compilation_with_the_jit_disabled_and_a_short_timeout(tmp_path):
    """Neither may stop it. They share one run, since compiling real kernels takes seconds."""
    env = os.environ | {"NUMBA_DISABLE_JIT": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    result = spawn("cycle", CASES / "octopus/long-cycle.txt", "--timeout", 2, env=env, text=True)
    assert (result.returncode, result.stderr) == (0, "") and "period 51408" in result.stdout
    assert list(tmp_path.glob("**/*.nbc"))


def test_only_a_kernels_own_sources_name_its_cache(tmp_path, monkeypatch):
    package = tmp_path / "day11"
    shutil.copytree(Path(day11.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(jit, "__file__", str(package / "native/jit.py"))

    def name_after_editing(file):
        with (package / file).open("a") as source:
            source.write("# edited\n")
        return jit.checksum.__wrapped__(package / "octopus/engines")

    first = name_after_editing("solve.py")
    assert name_after_editing("cli/arguments.py") == first != name_after_editing("octopus/engines/planes.py")
    assert name_after_editing("solve.py") != name_after_editing("native/intrinsics.py")


def test_ctrl_c_inside_the_compiler_is_not_lost():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        # A callback from LLVM swallows what is raised in it.
        with pytest.raises(KeyboardInterrupt), interruptible(Clock(None)), suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
