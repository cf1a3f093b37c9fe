"""The page as text, for a program that runs in a browser and shows it in a frame."""

import subprocess
import sys

from support import CASES, load

from day11.show.page import html_of

WITHOUT_PACKAGES = """
import pathlib, sys
sys.modules.update(dict.fromkeys(["PIL", "numpy", "numba", "gmpy2", "rich", "prompt_toolkit", "psutil"]))
from day11.show.page import html_of
for path in sys.argv[1:]:
    for part in (None, 2):
        print(html_of(pathlib.Path(path).read_text(), part)[:15])
"""


def test_inputs_of_puzzle_size_need_no_compiled_package():
    names = ["octopus/puzzle-1", "octopus/never", "monkeys/puzzle-1", "monkeys/long-cycle"]
    command = [sys.executable, "-c", WITHOUT_PACKAGES, *(CASES / f"{name}.txt" for name in names)]
    assert subprocess.check_output(command, text=True).splitlines() == ["<!doctype html>"] * 8


def test_it_plays_in_a_sandboxed_frame(show, tab):
    for name, position in ("octopus/example", "Step 1"), ("monkeys/example", "Round 1"):
        tab.goto("about:blank")
        tab.set_content('<iframe sandbox="allow-scripts" width="900" height="600"></iframe>')
        tab.eval_on_selector("iframe", "(frame, html) => frame.srcdoc = html", html_of(load(name)))
        player = tab.frame_locator("iframe")
        player.locator("#forward").click()
        assert player.locator("#position").inner_text() == position
