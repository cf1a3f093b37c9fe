"""The time from opening the page to a diagnosis of one number. It needs `make site` and Chromium."""

import shutil
import sys
import time
from pathlib import Path

from harness import DAY11, header, process, real_grids, real_troops, row, saved, shown
from playwright.sync_api import sync_playwright

import day11

PAGE = Path(__file__).resolve().parent.parent / "site" / "index.html"
REPEATS = 3


def visit(playwright, text):
    """The seconds until the form is there, and until the diagnosis is. A new browser has nothing in its caches."""
    wrong = str(day11.solve(text).part1 + 1)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page()
    started = time.perf_counter()
    page.goto(PAGE.as_uri(), wait_until="commit")
    page.fill("#input", text)
    form = time.perf_counter() - started
    page.fill("#answer", wrong)
    page.press("#answer", "Enter")
    page.wait_for_function("document.querySelector('.headline')")
    diagnosis = time.perf_counter() - started
    browser.close()
    return form, diagnosis


if not PAGE.exists():
    sys.exit("There is no page yet. Run `make site` first.")
header("Input", "To the form", "To a diagnosis", "`day11 FILE`", "Ratio")
with sync_playwright() as playwright:
    for name, (text,) in ("A grid", real_grids(1)), ("Monkeys", real_troops(1)):
        form, diagnosis = map(min, zip(*(visit(playwright, text) for _ in range(REPEATS)), strict=True))
        command = process(DAY11, saved(day11.parse(text)))
        row(name, shown(form), shown(diagnosis), shown(command), f"{diagnosis / command:.0f} x")
