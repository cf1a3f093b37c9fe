import multiprocessing
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import text

import day11
from day11.debug import generate
from day11.octopus.generate import uniform


def large_work(_=None):
    return uniform(random.Random(0), 500, 500).flashes(50), day11.solve_many([text("monkeys/example")] * 300)


def test_threads():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(large_work, range(8))) == [large_work()] * 8


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork here")
def test_after_a_fork():
    expected = large_work()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(large_work, range(2)).get(60) == [expected] * 2


FIRST_CALL = """\
import os, signal, sys, threading, time
from day11.debug import generate

grid = generate("octopus", 1, size=(700, 700))
def work():
    print(grid.flashes(100), flush=True)
"""
FORK = """\
threading.Thread(target=work).start()
while sys.argv[1] not in sys.modules:
    time.sleep(0.001)
if os.fork() == 0:
    signal.alarm(60)
    work()
    os._exit(0)
os.wait()
"""
OUTLIVE = "threading.Thread(target=lambda: (threading.main_thread().join(), work())).start()"


def printed(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-W", "ignore::DeprecationWarning", "-c", FIRST_CALL + code, *arguments],
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return list(map(int, done.stdout.split()))


def flashes():
    return generate("octopus", 1, size=(700, 700)).flashes(100)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork here")
@pytest.mark.parametrize("loading", ["numba", "numba.core.types", "day11.octopus.engines.bands"])
def test_a_fork_while_another_thread_makes_its_first_call(loading):
    assert [flashes()] * 2 == printed(FORK, loading)


def test_a_thread_that_outlives_the_main_one():
    assert [flashes()] == printed(OUTLIVE)
