"""The built page, opened from disk. Each browser loads it once, and its tests stay together in one process."""

import json
import os
import shutil
import time

import pytest
from playwright.sync_api import sync_playwright
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By

from web import build, npm

MOST_POLLS = 3000  # only so that a page which is stuck fails its test
CLEAR = """(() => {
  form.reset();
  for (const name of FIELD_NAMES) keepField(name);
  setField("input", "");
  byId("example-field").hidden = true;
})()"""


def missing(reason):
    (pytest.fail if os.environ.get("DAY11_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"this test needs {names[0]} on the path")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "index.html"
    try:
        path.write_text(build.page(), "utf-8")
    except npm.DownloadError as error:
        missing(str(error))
    return path


class Visitor:
    """Someone with the page open."""

    def call(self, script, *given):
        return self.evaluate(f"({script})(...{json.dumps(given)})")

    def wait(self, condition):
        for _ in range(MOST_POLLS):
            if value := self.evaluate(condition):
                return value
            time.sleep(0.04)
        pytest.fail(f"the page never got to {condition}. It says: {self.text('#result')}")

    def texts(self, selector):
        """Of the elements that can be seen."""
        script = "(css) => [...document.querySelectorAll(css)].filter(e => e.checkVisibility()).map(e => e.innerText)"
        return self.call(script, selector)

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def paste(self, **fields):
        for name, value in fields.items():
            self.call("setField", name, value)

    def result(self):
        self.wait("byId('working').hidden && !judge.asked.length")
        assert not self.text("#broken")
        return self.text("#report")

    def submit(self, **fields):
        self.paste(**fields)
        self.click("#go")
        return self.result()

    @property
    def status(self):
        return int(self.evaluate("document.querySelector('.headline').dataset.status"))


class InChromium(Visitor):
    def __init__(self, page):
        self.page = page
        self.evaluate, self.click, self.reload = page.evaluate, page.click, page.reload

    def type(self, selector, text):
        self.page.locator(selector).press_sequentially(text)

    def pick(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.click("[data-pick=input]")
        chooser.value.set_files(path)

    def step_player(self):
        player = self.page.frame_locator("#player iframe")
        player.locator("#forward").click()
        return player.locator("#position").inner_text()


class InFirefox(Visitor):
    """Playwright cannot drive a stock build; Selenium can."""

    def __init__(self, browser):
        self.browser, self.reload = browser, browser.refresh

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def evaluate(self, script):
        return self.browser.execute_script("return window.eval(arguments[0])", script)

    def click(self, selector):
        self.find(selector).click()

    def type(self, selector, text):
        self.find(selector).send_keys(text.replace("\n", Keys.ENTER))

    def pick(self, path):
        self.evaluate("byId('picker').click = () => {}")  # Selenium cannot close the browser's dialog
        self.click("[data-pick=input]")
        self.type("#picker", str(path))

    def step_player(self):
        self.browser.switch_to.frame(self.find("#player iframe"))
        self.click("#forward")
        position = self.find("#position").text
        self.browser.switch_to.default_content()
        return position


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(f"page-in-{name}")) for name in ("chromium", "firefox")],
)
def opened(request):
    if request.param == "firefox":
        options, service = FirefoxOptions(), FirefoxService(on_path("geckodriver"))
        options.binary_location = on_path("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.timeouts = {"implicit": 60_000}
        address = request.getfixturevalue("site").as_uri()
        with Firefox(options, service) as browser:
            browser.get(address)
            yield InFirefox(browser)
        return
    path = on_path("chromium", "chromium-browser", "google-chrome")
    address, trouble = request.getfixturevalue("site").as_uri(), []
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--js-flags=--max-old-space-size=96"]  # so memory runs out soon
        page = playwright.chromium.launch(executable_path=path, args=flags).new_page()
        page.on("pageerror", trouble.append)
        page.on("requestfinished", lambda asked: asked.url.startswith((address, "blob:")) or trouble.append(asked.url))
        page.goto(address)
        yield InChromium(page)
    assert trouble == []


@pytest.fixture
def visitor(opened):
    opened.evaluate(CLEAR)
    return opened
