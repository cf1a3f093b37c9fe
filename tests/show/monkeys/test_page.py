"""A troop's page, in Chromium."""

import re

import pytest
import reference
from support import load

from day11 import Monkey, Troop
from day11.debug import generate

TROOP = load("monkeys/example")


def hands(page):
    return [[int(worry) for worry in hand.split(", ") if worry] for hand in page.locator(".hand").all_text_contents()]


def counts(page):
    return [int(count.replace(",", "")) for count in page.locator(".count").all_text_contents()]


def last_throw(page):
    """Its target, the worry before and after relief, and the remainders."""
    _, move, worry, *remainders = page.locator("#path tbody tr:last-child td").all_inner_texts()
    return int(move.split("\N{RIGHTWARDS ARROW}")[-1]), *map(int, worry.split()), list(map(int, remainders))


def test_rounds_and_throws(show):
    page = show(TROOP)
    page.press("> >")
    assert (hands(page), counts(page)) == reference.rounds(TROOP.monkeys, 2, 3)
    page.press("End")
    assert page.text("#business") == "10,605"
    assert page.locator("tr.leader .count").all_inner_texts() == ["101", "105"]
    page.press("Home t")
    assert (hands(page), counts(page)) == ([[98], [54, 65, 75, 74], [79, 60, 97], [74, 500]], [1, 0, 0, 0])
    assert "is 1501" in page.text("#caption")


def test_a_thousand_items_are_thrown_one_at_a_time(show):
    troop = generate("monkeys", 1, items=1000)
    held, inspections = reference.rounds(troop.monkeys, 1, 3)
    page = show(troop)
    for throw, key in (1, "t"), (2, ">"):
        page.press(key)
        assert page.text("#position") == f"Round 1, throw {throw} of {sum(inspections):,}"
        assert sum(counts(page)) == throw and sum(map(len, hands(page))) == 1000
    page.press("t")
    assert page.text("#caption").startswith(f"{sum(inspections):,} throws in this round")
    assert (hands(page), counts(page)) == (held, inspections)
    more = sum(int(label or 0) for label in page.locator(".more").all_text_contents())
    assert page.locator(".item:visible").count() + more == 1000


def test_where_only_some_items_are_drawn_the_counts_are_of_all(show):
    troop = generate("monkeys", 1, items=3000)
    page = show(troop, part=2, rounds=25)
    page.press("t > >")
    (_, before), (_, after) = (reference.rounds(troop.monkeys, rounds, 1) for rounds in (1, 2))
    assert counts(page) == after and f"{sum(after) - sum(before):,} throws in this round" in page.text("#caption")
    page.press("End")
    assert counts(page) == reference.rounds(troop.monkeys, 25, 1)[1]
    drawn = sum(map(len, hands(page)))
    assert f"of the {drawn:,} drawn" in page.text("#holds") and f"{drawn:,} of the 3,000" in page.text("#hands-note")
    assert not page.is_visible("#fine")


@pytest.mark.parametrize(("screen", "part"), [(390, 1), (390, 2), (1280, 2)])
def test_a_hand_is_never_cut(show, screen, part):
    page = show(TROOP, screen=screen, part=part, rounds=20)
    page.press("End")
    assert hands(page) == reference.rounds(TROOP.monkeys, 20, 3 if part == 1 else 1)[0]
    assert not page.overflows(".hand, #standings td")


@pytest.mark.parametrize(("monkeys", "screen"), [(40, 1280), (16, 390)])
def test_many_monkeys_have_names_arrowheads_and_leaders_in_view(show, monkeys, screen):
    troop = generate("monkeys", 1, monkeys=monkeys)
    page = show(troop, screen=screen, part=1, relief=3, rounds=70)
    page.press("End")
    names = page.locator(".monkey text")
    assert sorted(map(int, names.all_text_contents())) == list(range(monkeys))
    assert names.first.bounding_box()["height"] >= 10
    assert page.locator(".edge polygon").count() == 2 * monkeys
    places = page.locator(".item:visible").evaluate_all("dots => dots.map(dot => dot.style.transform)")
    assert len(set(places)) == len(places)
    second, first = sorted(reference.rounds(troop.monkeys, 70, 3)[1])[-2:]
    assert re.search(f"with {first:,}, .* with {second:,}$", page.text("#leaders"))
    assert page.locator("#leaders").bounding_box()["y"] < 780
    assert not page.overflows("section") and page.locator("#standings tbody tr:visible").count() == monkeys


def test_a_repeat_past_the_end_is_a_reason_and_not_a_button(show):
    page = show(TROOP, part=2, rounds=20)
    assert not page.locator("#repeats button").count()
    assert re.search("round 138 and round 309.*ends at round 20.*--rounds 309", page.text("#repeats"))


def test_an_item_repeats_where_the_reference_says(show):
    page = show(TROOP)
    page.press("p n n")
    start, period = reference.item_cycle(TROOP.monkeys, 1, 54)
    states = []
    for button, rounds in zip(page.locator("#repeats button").all(), (start, start + period), strict=True):
        button.click()
        assert page.time() == rounds
        assert (hands(page), counts(page)) == reference.rounds(TROOP.monkeys, rounds, 1)
        target, _, worry, remainders = last_throw(page)
        assert remainders == [worry % divisor for divisor in (13, 17, 19, 23)]
        states.append((target, worry))
    assert states[0] == states[1]


def test_part_2_shows_worry_before_and_after_reducing(show):
    troop = Troop([Monkey((79,), "old * old", 23, 1, 1), Monkey((), "old + 6", 19, 0, 0)])
    page = show(troop, part=2, rounds=1)
    page.press("t")
    assert last_throw(page) == (1, 79 * 79, 79 * 79 % (23 * 19), [79 * 79 % 19, 79 * 79 % 23])


def test_see_its_path_repeat_goes_there_and_keeps_the_focus(show):
    page = show(TROOP)
    page.focus("text=See its path repeat")
    page.press("Enter")
    assert page.time() == 309 and page.text(":focus") == "round 309"
    page.press("Shift+Tab Enter")
    assert page.time() == 138 and page.text(":focus") == "round 138"


@pytest.mark.parametrize("height", [640, 800])
def test_on_a_phone_the_path_and_the_pressed_button_stay_in_view(show, height):
    page = show(generate("monkeys", 2), screen=390, height=height)
    for button in "#see-repeat", "#repeats button >> nth=0", "#repeats button >> nth=1":
        page.click(button)
        assert page.text(":focus") == f"round {page.time():,}"
        assert page.sees(":focus") and page.sees("#path")


@pytest.mark.parametrize("options", [{"monkeys": 40}, {"items": 1000}])
def test_every_item_that_can_be_followed_has_both_rounds_of_its_cycle(show, options):
    troop = generate("monkeys", 1, **options)
    page = show(troop, part=2)
    repeats = page.evaluate("part.followed.map(({ repeats }) => repeats)")
    assert len(repeats) > 5 and all(text.count("<button") == 2 for text in repeats)
    page.select_option("#item", index=len(repeats) - 1)
    worry, holder = map(int, re.findall(r"\d+", page.input_value("#item")))
    start, period = reference.item_cycle(troop.monkeys, holder, worry)
    for button, time in enumerate((start, start + period)):
        page.click(f"#repeats button >> nth={button}")
        assert page.time() == time


def test_the_advice_for_a_repeat_past_the_end_works_the_first_time(show):
    troop = generate("monkeys", 1, monkeys=40)
    advised = re.search(r"--part 2 --rounds (\d+)", show(troop, part=2, rounds=5).text("#repeats"))
    assert show(troop, part=2, rounds=int(advised[1])).locator("#repeats button").count() == 2


def test_a_path_that_repeats_every_round(show):
    page = show(Troop([Monkey((1,), "old", 2, 1, 1), Monkey((), "old", 3, 0, 0)]), part=2, rounds=5)
    assert page.text("#repeats").startswith("Its path repeats every round.") and page.text("#parts") == "Part 2"


def test_pressing_the_part_that_is_chosen_does_nothing(show):
    page = show(TROOP)
    page.press("> > >")
    page.click("[aria-pressed=true]")
    assert page.time() == 3


def test_shortened_worry_dropped_columns_and_long_rules_are_explained(show):
    operation = "old * old * 123456789 + old * 987654321 + 1111111111111"
    troop = Troop([Monkey((7,), operation, 2 + number, (number + 1) % 14, 0) for number in range(14)])
    page = show(troop, screen=390, rounds=2)
    page.press("End")
    assert "..." in page.text("#standings") and "last 9 " in page.text("#hands-note")
    assert "12 smallest of the 14 divisors" in page.text("#path-note")
    assert operation in page.locator(".rule").first.inner_text() and not page.overflows(".rule")


def test_a_rule_too_long_for_its_card_is_in_the_table(show):
    operation = "old * 1000000007 + 1000000009"
    page = show(Troop([Monkey((1,), operation, 2, 1, 1), Monkey((), "old + 1", 3, 0, 0)]), rounds=61)
    assert "old * ..." in page.text_content("#graph")
    assert page.locator(".rule").all_inner_texts() == [f"new = {operation}; to 1 if divisible by 2, else to 1", ""]


def test_counts_past_2_to_the_53_stay_exact(show):
    page = show(TROOP, rounds=10**18, relief=1)
    page.press("End")
    assert counts(page) == [5217653508771929810, 4782346491228070186, 193256578947368429, 5202028508771929813]
    assert hands(page) == [list(monkey.items) for monkey in TROOP.after(10**18).monkeys]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion(show, motion, moves):
    page = show(TROOP, fps=0.1, part=2, rounds=1)
    page.prefer_motion(motion)
    page.press(">")
    assert page.evaluate("document.getAnimations().length > 0") == moves


def test_without_answers_the_file_holds_none(show):
    page = show(TROOP, answers=False)
    page.press("End")
    assert hands(page)[1] == [245, 93, 53, 199, 115] and not page.is_visible("#business")
    assert not re.search("10,?605|2,?713,?310,?158|52166", page.content())
