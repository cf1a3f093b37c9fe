"""What the pages of both puzzles share, in Chromium."""

import pytest
from playwright.sync_api import expect
from support import load

GRID, TROOP = load("octopus/example"), load("monkeys/example")


def test_every_way_to_move(show):
    page = show(GRID)
    for keys, step in ("", 0), ("> > >", 3), ("<", 2), ("End", 205), (">", 205), ("PageUp", 184), ("Home <", 0):
        page.press(keys)
        assert page.time() == step
    page.fill("#scrubber", "100")
    for control, step in ("#forward", 101), ("#back", 100):
        page.click(control)
        assert page.time() == step


def test_play_pause_and_speed(show):
    page = show(GRID, steps=30)
    page.press("- - Space")
    expect(page.locator("#play")).to_have_text("Pause")
    page.press("Space + + + + + +")
    assert (page.text("#play"), page.input_value("#speed")) == ("Play", "8")
    page.click("#play")
    expect(page.locator("#position")).to_have_text("Step 30")
    expect(page.locator("#play")).to_have_text("Play")


def test_space_plays_after_a_click_and_presses_after_a_tab(show):
    page = show(GRID, fps=0.01)
    page.click("#forward")
    page.press("Space")
    assert (page.time(), page.text("#play")) == (2, "Pause")
    page.press("Shift+Tab Shift+Tab Space")
    assert (page.time(), page.text("#play")) == (1, "Play")


def test_the_keys_work_as_the_help_writes_them(show):
    page = show(TROOP)
    assert page.locator("#keys kbd").all_inner_texts() == ["T", "N", "P"]
    page.press("T N P")
    assert page.is_checked("#fine") and page.input_value("#item").startswith("98")
    assert page.text("[aria-pressed=true]") == "Part 2"
    page.press("t")
    assert not page.is_checked("#fine")


def test_a_focused_list_keeps_its_keys(show):
    page = show(TROOP)
    page.focus("#item")
    for key, worry in ("End", "74"), ("Home", "79"), ("ArrowDown", "98"):
        page.press(key)
        assert page.input_value("#item").startswith(worry) and page.time() == 0


def test_the_browsers_back_button_leaves_controls_and_picture_together(show):
    page = show(GRID)
    page.press("w")
    page.click("#scrubber")
    page.goto("about:blank")
    page.go_back()
    page.wait_for_timeout(200)  # forms are restored after loading
    assert int(page.input_value("#scrubber")) == page.time()


def test_a_screen_reader_is_told_of_each_move_but_not_of_play(show):
    page = show(GRID, fps=0.01)
    status = page.get_by_role("status")
    page.press("> >")
    assert status.text_content().startswith("Step 2. 35 flashes")
    page.press("Space")
    assert page.time() == 3 and status.text_content().startswith("Step 2.")
    page.press("Space")
    assert status.text_content().startswith("Step 3. 45 flashes")


def test_a_change_of_item_or_part_is_announced(show):
    page = show(TROOP)
    for key, news in ("n", "Following the item 98, first held by monkey 0."), ("p", "Part 2. Round 0."):
        page.press(key)
        assert page.get_by_role("status").text_content().startswith(news)


@pytest.mark.parametrize(("puzzle", "position"), [(GRID, "Step 2, all gain 1"), (TROOP, "Round 1, throw 1 of 14")])
def test_at_the_input_the_tick_opens_the_first_waves_or_throws(show, puzzle, position):
    page = show(puzzle)
    assert "tick" in page.text("#caption")
    page.click("#fine")
    assert page.text("#position") == position


@pytest.mark.parametrize(("puzzle", "control"), [(GRID, "#marks button"), (TROOP, "#parts button")])
def test_the_bar_does_not_cover_a_control_that_gets_the_focus(show, puzzle, control):
    page = show(puzzle, screen=390, height=300)
    page.evaluate("distance => scrollBy(0, distance)", page.box(control)["top"] - 20)
    assert not page.sees(control)
    page.evaluate("scrubber.focus({preventScroll: true})")
    page.press("Tab")
    assert page.locator(f"{control}:focus").count() and page.sees(":focus")


@pytest.mark.parametrize(
    "name", ["octopus/example", "octopus/one-column", "monkeys/puzzle-1", "monkeys/huge-numbers", "monkeys/no-items"]
)
def test_phone_width_and_a_hostile_name(show, name):
    title = "</script></title><img src=x onerror=alert(1)> $data"
    page = show(load(name), screen=360, title=title, part=1)
    page.press("End w t <")
    assert page.text("#subtitle").startswith(title)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    heights = page.locator(":is(button, select, label, #scrubber):visible").evaluate_all(
        "controls => controls.map(control => control.offsetHeight)"
    )
    assert min(heights) >= 44


@pytest.mark.parametrize(("theme", "dark"), [(None, [False, True]), ("light", [False] * 2), ("dark", [True] * 2)])
def test_the_theme_is_the_browsers_unless_one_is_asked_for(show, theme, dark):
    page, found = show(GRID, theme=theme), []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found.append(page.evaluate("getComputedStyle(document.body).backgroundColor") != "rgb(255, 255, 255)")
    assert found == dark
