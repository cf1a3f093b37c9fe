import pytest
from support import load, text

from day11 import InputError
from day11.debug import generate, why

GRID, TROOP = load("octopus/puzzle-1"), load("monkeys/puzzle-1")


def ids(verdict):
    return [mistake["id"] for mistake in verdict["mistakes"]]


@pytest.mark.parametrize(("answer", "part"), [(1649, 1), (202, 2)])
def test_a_right_answer(cli, answer, part):
    title = "octopus/puzzle-1.txt: Dumbo Octopus, a 10 x 10 grid"
    assert cli("why", "octopus/puzzle-1.txt", answer) == (0, f"{title}\n{answer} is right for part {part}.\n", "")
    verdict = cli("why", "octopus/puzzle-1.txt", answer, "--json").json
    assert verdict == {"right": True, "size": [10, 10], "mistakes": [], "part": part}


@pytest.mark.parametrize("json", [[], ["--json"]])
def test_the_right_answer_is_kept_back_until_asked_for(cli, json):
    for answer in (81189, -10626748):
        status, out, _ = cli("why", "monkeys/relief-trap.txt", answer, *json)
        assert status == 1
        assert "81480" not in out and "17169242436" not in out
    assert "17169242436" in cli("why", "monkeys/relief-trap.txt", 81480, "--reveal", *json).out


def test_an_unknown_number_is_not_blamed_on_a_mistake():
    verdict = why(text("monkeys/puzzle-1"), 118639, 1)
    assert (verdict["mistakes"], verdict["hint"], verdict["size"]) == ([], "too high", (8, 36))
    assert why(GRID, 7, 2)["hint"] == "too low"
    assert "hint" not in why(load("octopus/never"), 7, 2)


def test_mistakes_of_both_puzzles():
    assert ids(why(TROOP, 2713310158, 2)) == ["example-answer"]
    assert ids(why(TROOP, 2637590098, 2)) == ["example-answer+int64-overflow"]
    assert ids(why(TROOP, 118638, 2)) == ["other-part"]
    assert ids(why(GRID, 202, 1))[0] == "other-part"


def test_the_first_departure():
    # No octopus of the example flashes in step 1, so a short reach first shows in step 2.
    assert why(load("octopus/example"), 1317, 1)["mistakes"][0]["step"] == 2
    assert why(load("monkeys/example"), 10296, 1)["mistakes"][0]["round"] == 1
    assert why(load("monkeys/example"), -1581657138, 2)["mistakes"][0]["round"] is None


def test_a_match_that_may_be_luck_is_a_lead_that_the_example_settles(cli):
    verdict = why(GRID, 1298, 1)
    assert verdict["hint"] == "too low"
    assert verdict["mistakes"][0].items() >= {"id": "no-diagonals", "lead": True, "on_example": 1317}.items()
    out = cli("why", "octopus/puzzle-1.txt", 1298, "--part", 1).out
    assert "only a guess" in out and "1317" in out and "--on-example N" in out
    (settled,) = cli("why", "octopus/puzzle-1.txt", 1298, "--part", 1, "--on-example", 1317, "--json").json["mistakes"]
    assert (settled["id"], settled["lead"]) == ("no-diagonals", False)
    assert why(GRID, 1298, 1, on_example=1656)["mistakes"] == []


def test_a_number_that_any_program_might_print_is_a_lead():
    verdict = why(TROOP, 0, 1)
    assert "nothing-counted" in ids(verdict) and all(match["lead"] for match in verdict["mistakes"])


def test_a_match_that_cannot_be_luck():
    verdict = why(load("monkeys/relief-trap"), 17613859632, 2)
    assert "hint" not in verdict
    (match,) = verdict["mistakes"]
    assert (match["id"], match["lead"], match["on_example"]) == ("int64-overflow", False, 2637590098)


def test_one_number_for_part_1_is_never_a_fact(cli):
    assert all(match["lead"] for match in why(TROOP, 9324, 1)["mistakes"])
    assert "only a guess" in cli("why", "monkeys/puzzle-1.txt", 9324).out


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("NaN", "not-a-number"), ("undefined", "not-a-number"), ("-Infinity", "not-a-number"), ("12.5", "not-whole")],
)
@pytest.mark.parametrize("name", ["octopus", "monkeys"])
def test_an_answer_that_is_no_whole_number(cli, name, answer, cause):
    status, out, _ = cli("why", f"{name}/puzzle-1.txt", answer)
    assert status == 1 and cause in out
    assert ids(cli("why", f"{name}/puzzle-1.txt", answer, "--json").json) == [cause]


@pytest.mark.parametrize("answer", ["1,649", "1649.0", "1649n", "1.649", "1 649"])
def test_an_answer_as_people_type_it(cli, answer):
    assert cli("why", "octopus/puzzle-1.txt", answer).status == 0


def test_an_answer_that_is_a_word(cli):
    status, _, message = cli("why", "octopus/puzzle-1.txt", "help")
    assert status == 2 and "such as 1656" in message


def test_pairs_are_named_only_when_no_single_mistake_fits():
    assert ids(why(GRID, 102, 2)) == ["state-reused"]
    verdict = why(GRID, 101, 2)
    assert ids(verdict)[0] == "state-reused+off-by-one" and all("+" in id for id in ids(verdict))


def test_a_hint_keeps_the_fix_back(cli):
    words = ["why", "monkeys/puzzle-1.txt", 93274, "--part", 1]
    (told,), (hinted,) = cli(*words, "--json").json["mistakes"], cli(*words, "--json", "--hint").json["mistakes"]
    assert "fix" not in hinted and hinted["explanation"] != told["explanation"] and hinted["round"] == 1
    out = cli(*words, "--hint").out
    assert "round 1" in out and "Look at" in out and "Fix" not in out and "by 3" not in out


@pytest.mark.parametrize(
    "name",
    [
        *(f"monkeys/{name}" for name in ("always-squared", "huge-numbers", "no-items", "self-throw")),
        *(f"octopus/{name}" for name in ("one-cell", "one-row", "one-column", "all-nines")),
    ],
)
def test_odd_inputs(name):
    verdict = why(load(name), 4321)
    assert not verdict["right"] and "untried" not in verdict


def test_a_large_input_says_what_was_not_tried(cli, tmp_path):
    grid = generate("octopus", 1, size=(600, 600))
    verdict = why(grid, grid.flashes(99), 1)
    assert ids(verdict) == ["off-by-one"] and "no-diagonals" in verdict["untried"]
    (tmp_path / "large.txt").write_text(str(grid))
    status, out, _ = cli("why", tmp_path / "large.txt", 10**12, "--part", 1)
    assert status == 1 and "too high" in out and "Not tried: no-diagonals" in out


def test_a_slow_part_2_does_not_hold_up_the_verdict(monkeypatch):
    monkeypatch.setattr("day11.debug.judge.PART_2_SECONDS", 1e-9)
    assert why(load("octopus/long-cycle"), 5)["unsettled"] == 2


def test_numbers_must_be_whole():
    with pytest.raises(InputError, match="for the example must be an integer"):
        why(GRID, 5, on_example=1.5)


def test_mistakes_that_give_the_same_numbers_are_named_together():
    without_first = TROOP.holding(monkey.items[1:] for monkey in TROOP.monkeys)
    assert set(ids(why(TROOP, without_first.business(10_000)))) >= {"skips-first-item", "items-misread"}
