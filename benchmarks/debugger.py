"""How long the debugger makes people wait, against `day11 FILE` and against their program's own runs."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import DAY11, FOLDER, RANDOM, best, grid, header, process, real_grids, real_troops, row, saved, shown

from day11.debug import generate

EXAMPLES = Path(__file__).parent.parent / "examples"
COUNTED = 'echo >> "$TALLY"; exec "$@"'  # runs a program, and counts that in a file


def answers(path, *options):
    return json.loads(subprocess.check_output([DAY11, path, "--json", *map(str, options)]))


def why(name, path, parts, target):
    """A number a little too high, so that every mistake is played."""
    solving = process(DAY11, path, "--part", parts[-1], repeats=10)
    for part in parts:
        wrong = answers(path, "--part", part)[f"part{part}"] + 7
        ours = process(DAY11, "why", path, wrong, "--part", part, statuses=(1,))
        row(f"`why`, {name}, part {part}", shown(ours), f"{ours / solving:.1f} x `day11 FILE`", target)


def check_beyond_runs(name, path, program, *options):
    tally = Path(tempfile.mkdtemp()) / "runs"  # outside the project, which `check` copies
    env, command = os.environ | {"TALLY": str(tally)}, ["sh", "-c", COUNTED, "sh", sys.executable, program]
    seconds = process(DAY11, "check", path, *options, "--", *command, repeats=1, statuses=(1,), env=env)
    runs = len(tally.read_text())
    one_run, _ = best(lambda: subprocess.run(command, input=path.read_bytes(), capture_output=True, env=env))
    shutil.rmtree(tally.parent)
    row(f"`check`, {name}, beyond its {runs} runs", shown(seconds - runs * one_run), "", "2 s, goal 1 s")


def until_advice(path):
    """A part 2 that never ends, on a terminal."""
    ours, theirs = os.openpty()
    words = [DAY11, "check", path, "--", sys.executable, "-c", "import time; time.sleep(99)"]
    start, said = time.perf_counter(), b""
    with subprocess.Popen(words, stdout=theirs, stderr=theirs) as running:
        while b"usual" not in said:
            said += os.read(ours, 4096)
        row("`check`, until a hang gets its advice", shown(time.perf_counter() - start), "", "10 s, goal 5 s")
        running.terminate()


def against(name, path, *options):
    log = saved(subprocess.check_output([DAY11, "trace", path, *map(str, options)], text=True))
    row(f"`trace --against`, {name}", shown(process(DAY11, "trace", path, "--against", log)), "", "")


def main():
    os.chdir(FOLDER)
    octopus, monkeys = (saved(made(1)[0].rstrip()) for made in (real_grids, real_troops))
    header("Whole process", "Time", "Ratio", "Target")
    row("`day11 FILE`", shown(process(DAY11, octopus, repeats=10)), "", "")
    why("a grid", octopus, (1, 2), "15 x, goal 6 x")
    why("monkeys", monkeys, (1, 2), "15 x, goal 6 x")
    why("100 x 100", saved(grid(100, 100)), (1,), "2.5 s, goal 1 s")
    why("1,000 items", saved(generate("monkeys", RANDOM.random(), items=1000)), (1, 2), "1.8 s, goal 0.7 s")
    check_beyond_runs("an unknown mistake in a grid", octopus, EXAMPLES / "wrong_octopus.py", "--part", 1)
    check_beyond_runs("a known mistake in the monkeys", monkeys, EXAMPLES / "wrong_monkeys.py")
    until_advice(monkeys)
    against("100 grids", octopus)
    against("10,000 rounds", monkeys, "--part", 2)


if __name__ == "__main__":
    main()
