"""Printed items and counts, in the forms that programs use."""

import json

import pytest
import reference
from support import load

from day11 import InputError
from day11.debug import against

TROOP, OWN = load("monkeys/example"), load("monkeys/puzzle-1")


def each(form):
    return lambda n, hands, counts: "\n".join(
        form.format(m=m, one=m + 1, hand=hand, bare=", ".join(map(str, hand)), count=counts[m])
        for m, hand in enumerate(hands)
    )


HANDS = {
    "bare": each("Monkey {m}: {bare}"),
    "lists": each("Monkey {m}: {hand}"),
    "deques": each("monkey {m} has deque({hand})"),
    "from one": each("Monkey {one}: {hand}"),
    "numbers": each("{m}: {hand}"),
    "unlabelled": each("{hand}"),
    "with counts": each("Monkey {m}: {hand} (inspected {count})"),
    "counts first": each("Monkey {m} ({count} inspections): {bare}"),
    "objects": each("Monkey(id={m}, items={hand}, divisor=23, inspections={count})"),
    "wrapped": lambda n, hands, counts: "\n".join(f"Monkey {m} {json.dumps(h, indent=2)}" for m, h in enumerate(hands)),
    "wrapped nested": lambda n, hands, counts: json.dumps(hands, indent=1),
    "nested": lambda n, hands, counts: str(hands),
    "dictionary": lambda n, hands, counts: str(dict(enumerate(hands))),
    "bigint": lambda n, hands, counts: "\n".join(
        f"Monkey {m}: [ {', '.join(f'{w}n' for w in h)} ]" for m, h in enumerate(hands)
    ),
    "go": each("&{{{m} {hand} 0x48f2a0 23 2 3 {count}}}"),
    "haskell": each("({m},Monkey {{items = {hand}, divisor = 23, seen = {count}}})"),
    "two lines": each("Monkey {m}:\n  Items: {bare}\n  Test: 23"),
    "item structs": lambda n, hands, counts: str([[f"Item {{ worry: {worry} }}" for worry in hand] for hand in hands]),
    "item or items": lambda n, hands, counts: "\n".join(
        f"Monkey {m} has {len(hand)} item{'s' * (len(hand) != 1)}: {hand}" for m, hand in enumerate(hands)
    ),
    "not empty": lambda n, hands, counts: "\n".join(f"Monkey {m}: {hand}" for m, hand in enumerate(hands) if hand),
}
COUNTS = {
    "sentences": each("Monkey {m} inspected items {count} times."),
    "labelled": each("Monkey {m}: {count}"),
    "list": lambda n, hands, counts: str(counts),
    "spaced": lambda n, hands, counts: " ".join(map(str, counts)),
    "named list": lambda n, hands, counts: f"inspections: {counts}",
    "after a space": each("{m} {count}"),
    "count dictionary": lambda n, hands, counts: str(dict(enumerate(counts))),
}


def verdict(troop, log, part=None):
    """Whether it agrees, with the part and round that are last or first wrong. None if that cannot be told."""
    try:
        result = against(troop, log, part)
    except InputError:
        return None
    return result["agrees"], result["part"], result["round"]


@pytest.mark.parametrize("name", [*HANDS, *COUNTS])
@pytest.mark.parametrize(
    ("heading", "first", "relief"), [("", 0, 3), ("", 1, 1), ("== After round {} ==\n", 1, 3), ("Round {}: ", 1, 3)]
)
def test_forms(name, heading, first, relief):
    states = [reference.rounds(TROOP.monkeys, n, relief) for n in range(8)]

    def judged():
        style = (HANDS | COUNTS)[name]
        return against(TROOP, "\n".join(heading.format(n) + style(n, *states[n]) for n in range(first, 8)))

    assert judged().items() >= {"agrees": True, "round": 7, "part": 1 if relief == 3 else 2}.items()
    hands, counts = reference.rounds(TROOP.monkeys, 4, relief)
    states[4][0][1][0] += 1
    states[4][1][1] += name in COUNTS
    expected, found = (counts[1], counts[1] + 1) if name in COUNTS else (hands[1], states[4][0][1])
    assert judged().items() >= {"agrees": False, "round": 4, "monkey": 1, "expected": expected, "found": found}.items()


def test_only_some_rounds():
    def log(wrong_from):
        counts = {n: [count + (n >= wrong_from) for count in TROOP.inspections(n)] for n in (1, 20, 1000, 10_000)}
        return "".join(f"== After round {n:,} ==\n{COUNTS['sentences'](n, [[]] * 4, counts[n])}\n" for n in counts)

    assert verdict(TROOP, log(10**9)) == (True, 2, 10_000)
    assert verdict(TROOP, log(1000)) == (False, 2, 1000)


def test_worry_need_not_be_reduced():
    hands, _ = reference.rounds(TROOP.monkeys, 1, 1)
    log = str([[worry + TROOP.lcm for worry in hand] for hand in hands])
    assert verdict(TROOP, log) == (True, 2, 1)
    assert verdict(TROOP, log.replace("[96", "[96577" + "0" * 9000 + "096", 1)) == (True, 2, 1)


def rounds(count, relief=3, troop=OWN, style=HANDS["bare"]):
    states = (reference.rounds(troop.monkeys, n, relief) for n in range(1, count + 1))
    return "".join(f"Round {n}\n{style(n, *state)}\n" for n, state in enumerate(states, 1))


def played(count, calm):
    """The throws of a program that calms worry in its own way, each with the hands after it."""
    hands = [list(monkey.items) for monkey in OWN.monkeys]
    for n in range(1, count + 1):
        for monkey, (_, operation, divisor, if_true, if_false) in enumerate(OWN.monkeys):
            while hands[monkey]:
                old = hands[monkey].pop(0)
                new = calm(reference.apply(operation, old))
                hands[if_false if new % divisor else if_true].append(new)
                yield (n, monkey), old, new, [hand.copy() for hand in hands]


def ends(count, calm):
    return "".join(f"{hands}\n" for hands in {n: hands for (n, _), *_, hands in played(count, calm)}.values())


def test_both_parts():
    log = rounds(20) + rounds(25, 1)
    assert [against(OWN, log, part)["states"] for part in (None, 1, 2)] == [45, 20, 25]


def test_one_part_is_wrong_from_its_first_round():
    wrong, right = ends(20, lambda worry: worry // 4), ends(25, lambda worry: worry % OWN.lcm)
    assert verdict(OWN, wrong + right) == (False, 1, 1)
    assert verdict(OWN, ends(20, lambda worry: worry // 3) + wrong) == (False, 2, 1)


def test_states_in_mid_round_are_passed_over():
    after_each_turn = {when: hands for when, *_, hands in played(3, lambda worry: worry // 3)}
    assert verdict(OWN, "".join(f"{hands}\n" for hands in after_each_turn.values())) == (True, 1, 3)


def test_items_as_each_turn_begins():
    turns = {(n, monkey): [] for n in range(1, 5) for monkey in range(8)}
    for when, old, *_ in played(4, lambda worry: worry // 3):
        turns[when].append(old)
    log = "".join(f"Monkey {monkey}: {hand}\n" for (_, monkey), hand in turns.items())
    assert against(OWN, log)["compared"] == [{"what": "turns", "part": 1, "at": [(1, 4)]}]


@pytest.mark.parametrize(
    "log",
    [
        "".join(f"Monkey {m}:\n  It inspects 5.\n" for m in range(8)) * 5,
        "".join(f"Monkey {m}: []\n" for m in range(8)) * 20,
        "[INFO] playing\n" * 80,
        "[2, 3]\n[4, 1]\n" * 40,
        "".join(f"Runde {n}: {HANDS['unlabelled'](n, *reference.rounds(OWN.monkeys, n, 3))}\n" for n in range(1, 9)),
        "".join(f"{hands[monkey]}\n" for (_, monkey), *_, hands in played(3, lambda worry: worry // 3)),
        "".join(f"Monkey\n  items: {hands[monkey]}\n" for (_, monkey), *_, hands in played(3, lambda w: w // 3)),
        "".join(f"{hands}\n" for *_, hands in played(1, lambda worry: worry // 4)),
    ],
    ids=[
        "narration",
        "after each turn",
        "a logger",
        "targets",
        "a heading on the first row",
        "one list",
        "one object",
        "each throw",
    ],
)
def test_what_is_not_plainly_a_state_is_not_blamed(log):
    assert verdict(OWN, log) is None


def test_a_right_answer_shows_that_the_lists_were_something_else():
    log = ends(20, lambda worry: worry // 4)
    assert verdict(OWN, log) == (False, 1, 1)
    assert verdict(OWN, log + "118638\n") is None


def test_a_first_state_that_is_wrong():
    result = against(OWN, ends(6, lambda worry: worry / 3))
    assert (result["round"], result["mistakes"][0]["id"]) == (1, "fractional-relief")
    assert "item 72 should go to monkey 0, with a worry level of 25" in result["notes"][0]
    assert result["before"] == {"items": [list(monkey.items) for monkey in OWN.monkeys], "inspections": [0] * 8}


def test_the_state_before_a_wrong_count():
    before, after = (reference.rounds(TROOP.monkeys, n, 3)[1] for n in (1, 2))
    result = against(TROOP, f"{before}\n{[after[0] + 1, *after[1:]]}\n")
    assert (result["round"], result["before"]["inspections"], result["after"]["inspections"]) == (2, before, after)


def test_sparse_counts_are_not_blamed_on_round_2():
    log = "".join(f"{[count + (n > 1) for count in OWN.inspections(n)]}\n" for n in (1, 20, 1000, 2000))
    assert verdict(OWN, log) is None


def test_monkeys_that_are_sorted_at_the_end():
    hands, _ = reference.rounds(OWN.monkeys, 20, 3)
    assert verdict(OWN, ends(20, lambda worry: worry // 3) + f"{sorted(hands)}\n") == (True, 1, 20)


def test_twenty_rounds_without_relief():
    log = rounds(20, 1)
    with pytest.raises(InputError, match=r"right for part 2, and wrong for part 1.*--part"):
        against(OWN, log)
    assert against(OWN, log, 2)["agrees"]
    assert against(OWN, f"Part 2\n{log}")["agrees"]
    for result in (against(OWN, log, 1), against(OWN, f"Part 1\n{log}")):
        assert (result["round"], result["mistakes"][0]["id"]) == (1, "no-relief")


def test_part_2_first_and_the_example_before_each():
    log = rounds(30, 1, TROOP) + rounds(30, 1) + rounds(20, 3, TROOP) + rounds(20, 3)
    result = against(OWN, log)
    assert [(each["part"], each["at"]) for each in result["compared"]] == [(2, [(1, 30)]), (1, [(1, 20)])]


def test_the_example_comes_before_a_wrong_run():
    log = rounds(20, troop=TROOP, style=HANDS["lists"]) + rounds(20, 4, style=HANDS["lists"])
    assert verdict(OWN, log) == (False, 1, 1)


def test_a_lost_item():
    hands, counts = reference.rounds(OWN.monkeys, 6, 3)
    hands[2].pop()
    assert verdict(OWN, rounds(5, style=HANDS["lists"]) + HANDS["lists"](6, hands, counts)) == (False, 1, 6)


def test_relief_past_the_end_of_part_1():
    assert verdict(OWN, rounds(25)) is None
    assert verdict(OWN, rounds(25), 2) == (False, 2, 1)


@pytest.mark.parametrize("misread", [lambda hand: hand[1:], lambda hand: hand * 2], ids=["dropped", "repeated"])
def test_a_misread_number_of_items(misread):
    monkeys = [monkey._replace(items=misread(monkey.items)) for monkey in OWN.monkeys]
    log = "".join(f"{reference.rounds(monkeys, n, 3)[0]}\n" for n in range(1, 6))
    assert against(OWN, log).items() >= {"agrees": False, "round": 1}.items()
