"""Each form of each mistake is what some slip in a plain program does, and the manual lists them all."""

import re
from functools import cache
from itertools import islice

import pytest
from support import ROOT

from day11.core.clock import Clock
from day11.debug.mistakes.causes import Cause, answer_of, wrong_plays
from day11.debug.mistakes.suspects import CATALOGUES, singles

from .slips import SLIPS, input_of, run

CLOCK = Clock(None)
STATES = 20
HARD_WORDS = r"(?i)\b(lcm|hands?|troop|sweeps?|operands?|relief|modul\w+|rightly|legal|lead|settle|mend|horizon)\b"


def as_printed(state):
    return [sorted(hand) for hand in state.hands] if hasattr(state, "hands") else list(state.cells)


@cache
def forms_like(slip):
    """Those that give the program's answer and its first states."""
    puzzle = input_of(slip)
    answer, states = run(puzzle, slip.part, *slip.edits)
    assert answer != puzzle.answer(slip.part, CLOCK)
    histories = dict(wrong_plays(puzzle, slip.part, CLOCK))
    return [
        suspect.faults[0].form
        for suspect in singles(slip.puzzle, slip.part)
        if suspect.id == slip.id
        and (not suspect.playing or list(map(as_printed, islice(histories[suspect], 1, STATES + 1))) == states[:STATES])
        and answer_of(Cause([suspect]), puzzle, CLOCK) == answer
    ]


def mistakes(name):
    return list({suspect.id: suspect.faults[0].mistake for part in (1, 2) for suspect in singles(name, part)}.values())


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        pytest.param(name, mistake, id=f"{name}-{mistake.id}")
        for name, catalogue in CATALOGUES.items()
        for mistake in (*catalogue.playing, *catalogue.ending)
    ],
)
def test_the_forms_of_a_mistake_are_what_its_slips_do(name, mistake):
    slips = [slip for slip in SLIPS if (slip.puzzle, slip.id) == (name, mistake.id)]
    assert [slip.edits for slip in slips if not forms_like(slip)] == []
    assert [form for form in mistake.forms if not any(form in forms_like(slip) for slip in slips)] == []


@pytest.mark.parametrize(("name", "heading"), [("octopus", "Dumbo Octopus"), ("monkeys", "Monkey in the Middle")])
def test_the_manual_lists_every_mistake(name, heading):
    section = (ROOT / "docs/mistakes.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n#")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \| (.+?) \|$", section, re.M)
    listed = {(id, int(part), words.replace("`", "")) for id, parts, words in rows for part in parts.split(",")}
    suspects = [suspect for part in (1, 2) for suspect in singles(name, part)]
    assert listed == {(one.id, one.part, one.faults[0].mistake.explanation) for one in suspects}


@pytest.mark.parametrize("name", CATALOGUES)
def test_the_words_are_plain_and_a_hint_gives_nothing_away(name):
    for mistake in mistakes(name):
        details = [form.detail for form in mistake.forms]
        assert not re.search(HARD_WORDS, " ".join([mistake.explanation, mistake.fix, mistake.hint, *details]))
        assert sum(other.hint == mistake.hint for other in mistakes(name)) > 1
