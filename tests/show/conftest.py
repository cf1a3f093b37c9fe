import os
import shutil
from functools import cache
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from day11.show import save

VISITS = count()
FLAGS = [
    "--disable-background-networking",
    # Without a pretend graphics card, and the browser's own hidden pages, a test takes less than half the work.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=RenderDocument,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
]


@pytest.fixture(scope="session")
def program():
    """Finds a program on the path by any of its names, or skips the test."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        missing = pytest.fail if os.environ.get("DAY11_REQUIRE_BROWSER") == "1" else pytest.skip
        missing(f"this test needs {names[0]} on the path")

    return find


@pytest.fixture(scope="package")
def tab(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser.new_context(offline=True).new_page()


@pytest.fixture(scope="package")
def saved(tmp_path_factory):
    """Many tests open the same page, so each is made once."""

    @cache
    def path_of(puzzle, **options):
        save(puzzle, path := tmp_path_factory.mktemp("page") / "out.html", **options)
        return path

    return path_of


class Reader:
    """Someone with a page open. Anything else is asked of Playwright's page."""

    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        return getattr(self.page, name)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press({"<": "ArrowLeft", ">": "ArrowRight"}.get(key, key))

    def text(self, selector):
        return self.page.inner_text(selector)

    def time(self):
        """The step or round that the page names."""
        return int(self.text("#position").split()[1].replace(",", ""))

    def prefer_motion(self, motion):
        self.page.emulate_media(reduced_motion=motion)
        self.page.reload()  # an open page would hear of it at some later moment, and draw itself again

    def box(self, selector):
        return self.page.eval_on_selector(selector, "element => element.getBoundingClientRect().toJSON()")

    def sees(self, selector):
        """Whether all of it is between the bar and the bottom of the window."""
        box = self.box(selector)
        return self.box("nav")["bottom"] - 1 <= box["top"] < box["bottom"] <= self.page.viewport_size["height"] + 1

    def overflows(self, selector):
        return self.page.eval_on_selector_all(
            selector, "all => all.some(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)"
        )


@pytest.fixture
def show(tab, saved):
    """Opens a puzzle's page from disk. Any console message, script error or other request fails the test."""
    opened, trouble = [], []
    listeners = {
        "console": lambda message: trouble.append(message.text),
        "pageerror": lambda error: trouble.append(error),
        "request": lambda request: request.url in opened or trouble.append(request.url),
    }

    def open_page(puzzle, screen=1280, height=800, **options):
        opened.append(saved(puzzle, **options).as_uri() + f"?{next(VISITS)}")  # a reload would keep the scroll
        tab.set_viewport_size({"width": screen, "height": height})
        motion = "reduce" if puzzle.unit == "round" else "no-preference"  # flying items are slow to paint
        tab.emulate_media(color_scheme="light", reduced_motion=motion)
        tab.goto(opened[-1])
        return Reader(tab)

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []
