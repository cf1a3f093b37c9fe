"""Each page, opened from disk in Firefox. Playwright cannot drive a stock build; Selenium can."""

import pytest
import reference
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from support import load

from day11.show import save


@pytest.fixture(scope="module")
def firefox(program):
    options = FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # Given both paths, Selenium does not look for a browser or a driver online.
    with Firefox(options, FirefoxService(program("geckodriver"))) as browser:
        yield browser


def opened(firefox, puzzle, path, *keys):
    save(puzzle, path)
    firefox.get(path.as_uri())
    ActionChains(firefox).send_keys(*keys).perform()
    return lambda selector: [element.text for element in firefox.find_elements(By.CSS_SELECTOR, selector)]


def test_a_grid(firefox, tmp_path):
    texts = opened(firefox, load("octopus/example"), tmp_path / "grid.html", "W", Keys.RIGHT)
    assert texts("#position") == ["Step 2, wave 1 of 5"]
    firefox.find_element(By.XPATH, "//button[.='all flash: 195']").click()
    assert texts("#position") == ["Step 195"] and "3,125 so far" in texts("#caption")[0]
    pen = "document.querySelector('canvas').getContext('2d')"
    red, _, blue, _ = firefox.execute_script(f"return [...{pen}.getImageData(12, 18, 1, 1).data]")
    assert red > 240 > blue  # the first cell flashes


def test_a_troop(firefox, tmp_path):
    troop = load("monkeys/example")
    texts = opened(firefox, troop, tmp_path / "troop.html", Keys.END)
    hands, counts = reference.rounds(troop.monkeys, 20, 3)
    assert texts(".hand") == [", ".join(map(str, hand)) for hand in hands]
    assert (texts(".count"), texts("#business")) == (list(map(str, counts)), ["10,605"])
    assert firefox.find_element(By.CSS_SELECTOR, ".item.followed").size["width"] > 8
