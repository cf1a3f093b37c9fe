"""Ratios against yardstick.c and a bare interpreter, all in one run, with the answers compared."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean, median

import numpy as np
from harness import (
    DAY11,
    FOLDER,
    RANDOM,
    SEED,
    best,
    grid,
    header,
    peak_mib,
    process,
    real_grids,
    real_troops,
    row,
    saved,
    shown,
    troop,
)

import day11
from day11.core.text import plural
from day11.octopus.generate import uniform

YARDSTICK = FOLDER / "yardstick"
INTERPRETED = """import json, sys, time, day11
texts = [open(path).read() for path in sys.argv[1:]]
start = time.perf_counter()
answers = [day11.solve(text) for text in texts]
print(json.dumps([time.perf_counter() - start, answers, 'numba' in sys.modules]))"""


def yardstick(*words):
    """Its own shortest time, and its answers."""
    runs = [subprocess.check_output([YARDSTICK, *map(str, words)], text=True).splitlines() for _ in range(2)]
    return min(float(lines[-1]) for lines in runs), [tuple(map(int, line.split())) for line in runs[0][:-1]]


def compare(work, ours, theirs, target=""):
    ratio = f"{theirs / ours:.1f} x faster" if ours < theirs else f"{ours / theirs:.1f} x its time"
    row(work, shown(ours), shown(theirs), ratio, target)


def one_input(name, paths, most):
    bare = process(sys.executable, "-c", "pass", repeats=20)
    compare(
        f"`day11 FILE`, {name}; `python -c pass`",
        mean(process(DAY11, path) for path in paths[:12]),
        bare,
        "at most 4 x",
    )
    runs = [json.loads(subprocess.check_output([sys.executable, "-c", INTERPRETED, *paths])) for _ in range(3)]
    (ours, answers, compiled), (theirs, expected) = min(runs), yardstick("solve", *paths)
    assert list(map(tuple, answers)) == expected and not compiled
    compare(f"`solve`, {name}, nothing compiled", ours / len(paths), theirs / len(paths), f"at most {most} x")


def batch(name, texts, paths, target):
    (ours, answers), (theirs, expected) = best(lambda: day11.solve_many(texts), 4), yardstick("solve", *paths)
    assert answers == expected
    compare(f"`solve_many`, {len(texts):,} {name}", ours, theirs, target)


def every_step(puzzle, count):
    """`flashes` skips ahead on a cycle, and the yardstick cannot."""
    run = puzzle.run(None, count)
    run.advance(count)
    return run.flashes


def steps(name, puzzle, count, target="", play=day11.Grid.flashes):
    (ours, flashes), (theirs, expected) = best(lambda: play(puzzle, count), 4), yardstick("steps", saved(puzzle), count)
    assert [(flashes,)] == expected
    how = "No skipping" if play is every_step else "`flashes`"
    compare(f"{how}, {name} {puzzle.height} x {puzzle.width}, {plural(count, 'step')}", ours, theirs, target)


def winding(side):
    maze = np.zeros((side, side), int)
    maze[::2] = maze[1::4, -1] = maze[3::4, 0] = 8
    maze[0, 0] = 9
    return day11.Grid(maze)


def nearly_synchronised(side):
    random = np.random.default_rng(SEED)
    return day11.Grid(np.where(random.random((side, side)) < 0.01, random.integers(0, 10, (side, side)), 5))


def survey():
    texts = [str(grid(10, 10)) for _ in range(5000)]
    (ours, _), (theirs, _) = best(lambda: day11.cycle_many(texts), 4), best(lambda: day11.solve_many(texts), 4)
    compare("`cycle_many`, 5,000 random grids; `solve_many`", ours, theirs, "at most 4 x, goal 2 x")


def whole_process(work, ours, theirs, target):
    compare(work, process(DAY11, *ours), process(YARDSTICK, *theirs), target)


def whole_processes(troop_paths):
    """Start-up counts here, and with it the loading of numba."""
    header("Whole process; the yardstick's", "day11", "Baseline", "Ratio", "Target")
    for side, target in (1000, "at most 1.8 x, goal 1 x"), (300, "at most 21 x, goal 5 x"):
        path = saved(grid(side, side))
        whole_process(f"Part 1, random {side} x {side}", (path, "--part", 1), ("steps", path, 100), target)
    paths = troop_paths[:100]
    whole_process("100 troop files", paths, ("solve", *paths), "at most 42 x, goal 5 x")
    for side in (1000, 2000):
        path = saved(grid(side, side))
        theirs, target = process(YARDSTICK, "steps", path, 1000, repeats=1), "floor 1 x, goal 4 x faster"
        both, far = process(DAY11, path), process(DAY11, "run", path, "--steps", "1e18")
        compare(f"Both parts and the cycle, random {side} x {side}; 1,000 steps", both, theirs, target)
        compare(f"10^18 steps, random {side} x {side}; 1,000 steps", far, theirs, target)


def slow_to_settle():
    """How long these take varies tenfold from one grid to the next."""
    paths = [saved(uniform(RANDOM, 500, 500, 1, 8)) for _ in range(7)]
    times = sorted(process(DAY11, path, "--timeout", 20, repeats=1, statuses=(0, 3)) for path in paths)
    header("Whole process, stopped at 20 s", "Fastest", "Median", "Slowest")
    row("Both parts, seven 500 x 500 grids with digits 1 to 8", *map(shown, (times[0], median(times), times[-1])))


def cold(work, *words):
    env = os.environ | {"NUMBA_CACHE_DIR": str(FOLDER / f"cache-{work}")}
    row(work, shown(process(DAY11, *words, repeats=1, env=env)), shown(process(DAY11, *words, env=env)))


def main():
    subprocess.run(["cc", "-O3", "-march=native", "-o", YARDSTICK, Path(__file__).with_name("yardstick.c")], check=True)
    print(f"SEED={SEED}")
    grids, troops = real_grids(5000), real_troops(5000)
    grid_paths, troop_paths = ([saved(text.rstrip()) for text in texts] for texts in (grids, troops))
    header("Work; baseline, if not the yardstick", "day11", "Baseline", "Ratio", "Target")
    one_input("a grid", grid_paths[:200], 12)
    one_input("a troop", troop_paths[:200], 30)
    batch("grids", grids, grid_paths, "floor 5 x, goal 10 x")
    batch("troops", troops, troop_paths, "floor 3.5 x, goal 5 x")
    survey()
    steps("random", grid(1000, 1000), 300, "floor 10 x, goal 25 x")
    steps("random", grid(3000, 3000), 100, "floor 10 x, goal 25 x")
    steps("random", grid(100, 100), 20_000, "floor 4 x, goal 10 x", every_step)
    steps("random", grid(65, 63), 20_000, play=every_step)
    steps("random", grid(1, 5000), 20_000, play=every_step)
    steps("nearly synchronised", nearly_synchronised(1000), 300, play=every_step)
    steps("one winding cascade in", winding(1001), 1)
    steps("one winding cascade in", winding(3001), 1)

    far = ("--rounds", "1e18", "--relief", 1)
    ours, theirs = (mean(process(DAY11, *words, path) for path in troop_paths[:12]) for words in (("run", *far), ()))
    compare("`run`, a troop, 10^18 rounds; `day11 FILE`", ours, theirs, "at most 2 x")
    million, tenth = saved(troop(10**6)), saved(troop(10**5))
    ours, theirs = (process(DAY11, "run", path, *far) for path in (million, tenth))
    compare("`run`, 10^6 items, 10^18 rounds; 10^5 items", ours, theirs, "at most 12 x")

    whole_processes(troop_paths)
    slow_to_settle()

    header("Work", "Peak memory", "Target")
    row("Both parts, random 2000 x 2000", f"{peak_mib(DAY11, saved(grid(2000, 2000)))} MiB", "1 GiB")
    row("`run`, 10^6 items, 10^18 rounds", f"{peak_mib(DAY11, 'run', million, *far)} MiB", "2 GiB")
    huge = saved(grid(10_000, 10_000))
    row("`run`, 10,000 x 10,000, 10 steps", f"{peak_mib(DAY11, 'run', huge, '--steps', 10)} MiB", "1 GiB")

    header("Whole process", "First call", "Later calls")
    cold("Prove a cycle of 51,408 steps", Path(__file__).parent.parent / "tests/cases/octopus/long-cycle.txt")
    cold("Both parts, random 1000 x 1000", saved(grid(1000, 1000)))
    cold("10^5 items, 10^18 rounds", "run", tenth, *far)
    cold("5,000 grid files", *grid_paths)
    cold("5,000 troop files", *troop_paths)


if __name__ == "__main__":
    main()
