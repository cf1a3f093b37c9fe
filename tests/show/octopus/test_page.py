"""A grid's page, in Chromium."""

import math
import re
from itertools import islice

import pytest
import reference
from support import load

from day11.debug import generate
from day11.show.themes import LIGHT

GRID = load("octopus/example")
RECORD_DIGITS = """() => {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.sizes = [];
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    sizes.push(parseFloat(this.font.match(/[\\d.]+px/)) * this.canvas.clientWidth / this.canvas.width);
    fillText.apply(this, given);
  };
}"""
COLOUR_AT = """([row, column]) => {
  const canvas = document.querySelector("canvas"), copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(canvas, -(column + 0.2) * canvas.width / 10, -(row + 0.3) * canvas.width / 10);
  return copy.getImageData(0, 0, 1, 1).data.join();
}"""
PIXELS_OF_COLOUR = """(colour) => {
  const copy = new OffscreenCanvas(canvas.width, canvas.height + 1).getContext("2d");
  copy.fillStyle = colour;
  copy.fillRect(0, 0, 1, 1);
  copy.drawImage(canvas, 0, 1);
  const [wanted, ...pixels] = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height + 1).data.buffer);
  return pixels.filter((pixel) => pixel === wanted).length;
}"""
PLACES_OF_THE_PLOT = """() => {
  const places = new Set(), look = () => places.add(plot.getBoundingClientRect().y);
  for (const frame of [0, 100, 195, 205]) seek(frame), look();
  fine.checked = true;
  for (seek(0); player.frame < 4; forward()) look();
  return [...places];
}"""
TALLEST_PEAK = """() => {
  const points = [...plot.querySelectorAll("polyline[stroke*=blue]")].flatMap((curve) => [...curve.points]);
  const tip = points.reduce((best, point) => (point.y < best.y ? point : best)).matrixTransform(plot.getScreenCTM());
  return [tip.x, tip.y + 1];
}"""
LAST_CELL_IS_PAINTED = """() => {
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(canvas, 12 - canvas.width, 12 - canvas.height);
  return copy.getImageData(0, 0, 1, 1).data[3] > 0;
}"""


def random_grid(height, width, seed=1):
    return generate("octopus", seed, size=(height, width))


def rows_of(grid):
    return [list(map(int, row)) for row in str(grid).split()]


def digits(rows):
    return "".join(str(level) for row in rows for level in row)


def cells(page):
    return page.get_attribute("#cavern", "aria-label").split(": ")[1]


def test_the_last_wave_leaves_the_steps_result(show):
    page = show(GRID)
    page.press("> w >")
    assert page.text("#position") == "Step 2, all gain 1"
    gained = [level + 1 for row in reference.steps(rows_of(GRID), 1)[0] for level in row]
    assert cells(page) == "".join("!" if level > 9 else str(level) for level in gained)
    page.press("> > > > >")
    assert page.text("#position") == "Step 2, wave 5 of 5" and "the step's result" in page.text("#caption")
    result = digits(reference.steps(rows_of(GRID), 2)[0])
    assert cells(page) == result
    page.press(">")
    assert (page.text("#position"), cells(page)) == ("Step 2", result)


def test_a_grid_that_never_synchronises_says_so(show):
    page = show(random_grid(10, 10, seed=2))
    assert page.text("#verdict") == "They never all flash together: from step 47, the grid repeats every 7 steps."
    page.click("text=cycle starts: 47")
    at_the_start = cells(page)
    page.click("text=repeats: 54")
    assert (page.time(), cells(page)) == (54, at_the_start)
    page.click("text=part 1: step 100")
    assert f"{reference.steps(rows_of(random_grid(10, 10, seed=2)), 100)[1]:,} so far" in page.text("#caption")


@pytest.mark.parametrize("steps", [1000, 10**18])
def test_the_answer_is_reached_and_later_flashes_are_seen(show, steps):
    page = show(GRID, steps=steps)
    page.click("text=part 1: step 100")
    assert re.search("1,656 so far.*answer to part 1", page.text("#caption"))
    page.click("text=all flash: 195")
    assert (page.time(), cells(page)) == (195, "0" * 100) and "answer to part 2" in page.text("#caption")
    page.press("End < < < < <")
    assert (page.time(), cells(page)) == (steps - 5, "0" * 100)
    total = reference.steps(rows_of(GRID), 195)[1] + 10 * (steps - 200)
    assert re.search(f"100 flashes in this step.*; {total:,} so far", page.text("#caption"))


@pytest.mark.parametrize("side", [50, 125])
def test_a_large_grid_has_its_early_steps_and_waves_and_then_its_cycle(show, side):
    grid = random_grid(side, side)
    page, rows = show(grid), rows_of(grid)
    for step in (1, 2, 3):
        rows, flashes = reference.step(rows)
        page.press(">")
        assert page.time() == step and page.text("#caption").startswith(f"{flashes:,} flashes in this step, in ")
    page.press("w >")
    assert page.text("#position").startswith("Step 3, wave 1 of")
    start, period = grid.cycle()
    for label, step in ("cycle starts", start), ("repeats", start + period):
        page.click(f"#marks >> text={label}")
        assert page.time() == step and f"{grid.flashes(step):,} so far" in page.text("#caption")
    assert page.is_visible("section:has(#plot) >> text=Sampled") and page.locator("#plot rect").count()


def test_a_frame_after_a_gap_says_what_is_left_out(show):
    page = show(GRID, steps=5000)
    number = page.evaluate("film.frames.findLastIndex(({ say }) => say.caption.includes('left out'))")
    page.fill("#scrubber", str(number - 1))
    before = page.time()
    page.press(">")
    assert page.text("#caption").startswith(f"Steps {before + 1} to {page.time() - 1:,} are left out. ")


@pytest.mark.parametrize(("size", "screen"), [((1, 40), 1280), ((1, 40), 390), ((30, 30), 390), ((40, 1), 390)])
def test_digits_are_readable_and_the_width_is_used(show, size, screen):
    page = show(random_grid(*size), screen=screen, steps=3)
    page.evaluate(RECORD_DIGITS)
    page.press(">")
    sizes = page.evaluate("sizes")
    in_view = page.eval_on_selector(
        "#pane", "pane => Math.ceil(pane.clientWidth / 24) * Math.ceil(pane.clientHeight / 24)"
    )
    assert len(sizes) >= (in_view if page.overflows("#pane") else size[0] * size[1]) and min(sizes) >= 12
    assert page.locator("#cavern").bounding_box()["width"] > 0.85 * screen
    assert page.is_visible("#scroll-note") == page.overflows("#pane")


@pytest.mark.parametrize("screen", [390, 820, 1280])
def test_the_plot_stays_still_and_a_click_near_a_peak_goes_to_it(show, screen):
    page = show(GRID, screen=screen, height=1200)
    box = page.box("#plot")
    for beside in (-4, 4):
        page.mouse.click(box["x"] + box["width"] * 195 / 205 + beside, box["y"] + 2)
        assert (page.time(), page.text("#readout")) == (195, "Step 195: 100 flashes")
    assert page.evaluate(PLACES_OF_THE_PLOT) == [box["y"]]


def test_the_tallest_peak_is_the_busiest_step(show):
    grid = random_grid(50, 50)
    flashes = [later.cells.count(0) for later in islice(grid.history(), 1, sum(grid.cycle()) + 1)]
    page = show(grid)
    page.mouse.click(*page.evaluate(TALLEST_PEAK))
    assert page.time() == flashes.index(max(flashes)) + 1 == 499
    assert "No step has more flashes" in page.text("#caption")


def test_only_the_cells_of_this_wave_have_the_colour_of_a_flash(show):
    page = show(random_grid(50, 50))
    page.press("> > w > >")
    assert page.text("#position").startswith("Step 2, wave 2 ") and page.text("#caption").startswith("189 flashes")
    assert [page.evaluate(PIXELS_OF_COLOUR, colour) for colour in (LIGHT.flash, LIGHT.ready)] == [189, 124]


def test_a_zoomed_grid_paints_what_is_in_view_and_more_as_it_scrolls(show):
    page = show(random_grid(200, 300), steps=2)
    page.press("z")
    page.evaluate(RECORD_DIGITS)
    page.evaluate("() => { delete CanvasRenderingContext2D.prototype.roundRect }")  # as before Safari 16
    page.press(">")
    assert 500 < page.evaluate("sizes.length") < 1200  # of 6,700
    assert not page.evaluate(LAST_CELL_IS_PAINTED)
    page.evaluate("pane.scrollTo(1e4, 1e4)")
    page.wait_for_function(LAST_CELL_IS_PAINTED)


def test_a_scaled_grid_tells_only_of_what_is_there(show):
    grid = random_grid(200, 300)
    page = show(grid, steps=2)
    assert not re.search("digit|Waves", page.text("#caption")) and not page.is_visible("#fine")
    assert page.is_visible("section:has(#cavern) >> text=6,700 of the 60,000 octopuses")
    page.press(">")
    assert page.text("#caption").startswith(f"{reference.step(rows_of(grid))[1]:,} flashes in this step")


def test_islands_are_coloured_by_period(show):
    grid = random_grid(300, 300)
    page = show(grid)
    assert page.text("#verdict").endswith("from step 273, the grid repeats every 1,113,840 steps.")
    legend = page.locator("#islands .legend > span").all_inner_texts()
    assert legend[0].strip() == "6 (the rest)"
    # Each cell of the commonest islands is back after their period, and not all of them are after the background's.
    period, keys = int(legend[1].split()[0]), page.evaluate("film.islands.cells")
    now, later, lap_later = (grid.after(300 + steps).cells for steps in (0, period, 6))
    assert all(now[cell] == (lap_later if key == "0" else later)[cell] for cell, key in enumerate(keys) if key in "01")
    assert any(now[cell] != lap_later[cell] for cell, key in enumerate(keys) if key == "1")
    painted = """() => new Set(new Uint32Array(map.getContext("2d").getImageData(0, 0, 300, 300).data.buffer)).size"""
    assert page.evaluate(painted) == len(legend)
    text = page.text("#islands")
    periods = map(int, re.search(r"numbers of steps: ([\d, ]+)", text)[1].split(", "))
    assert math.lcm(6, *periods) == 1_113_840 and "An island is" in text and "never all flash" in text


def test_a_period_of_twelve_digits_is_told_and_reached(show):
    page = show(random_grid(1000, 1000))
    assert page.text("#verdict").endswith("from step 428, the grid repeats every 931,635,825,120 steps.")
    page.click("text=repeats: 931,635,825,548")
    assert page.time() == 931_635_825_548


def test_reduced_motion_dims_a_flash_to_a_colour_of_its_own(show):
    page, first_wave = show(GRID), [0, 2]
    page.press("> >")
    bright = page.evaluate(COLOUR_AT, first_wave)
    page.prefer_motion("reduce")
    page.press("> >")
    dim = page.evaluate(COLOUR_AT, first_wave)
    page.press("w > >")
    assert len({bright, dim, page.evaluate(COLOUR_AT, first_wave)}) == 3


def test_without_answers_the_file_holds_none(show):
    page = show(GRID, answers=False)
    page.press("End")
    assert page.time() == 100 and not page.locator("#marks button").count()
    assert not re.search(r"1,656|\b1656\b|\b195\b", page.content())


def test_without_answers_an_early_step_in_which_all_flash_is_not_shown(show):
    grid = load("octopus/early-sync")
    page = show(grid, answers=False)
    page.press("End")
    assert page.time() < grid.first_sync() < 100 and "does not show the answer" in page.text("#steps-note")
    assert "100 flashes" not in page.content()
