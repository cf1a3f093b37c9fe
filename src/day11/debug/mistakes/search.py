"""Trying suspects against the evidence. Every one is played; nothing is looked up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core.clock import Clock
from ...core.errors import LimitError
from .mixups import Mixup
from .model import Faults, Given, Rarity, Suspect, combined
from .suspects import CATALOGUES, likelihood
from .work import Work

# How many different wrong numbers a suspect must give for the match to be a fact. Vague suspects meet a number by luck
# more often, and so do rare ones and pairs, because there are so many.
NUMBERS, NUMBERS_IF_LUCKY = 2, 3
SPARE_WORK = 1_500_000  # for checks that would hardly ever change the verdict


class Match(NamedTuple):
    """A suspect, and the answer that it shares with each piece of evidence that it was played on."""

    suspect: Suspect
    numbers: dict[Given, int]

    @property
    def wrong_numbers(self) -> dict[Given, int]:
        return {given: number for given, number in self.numbers.items() if number != given.truth}

    @property
    def explains_other_part(self) -> bool:
        return any(given.part != self.suspect.part for given in self.wrong_numbers)

    @property
    def is_distinctive(self) -> bool:
        """Whether it gives a number that nothing else would."""
        return not self.suspect.is_vague and any(
            CATALOGUES[given.puzzle.name].is_distinctive(given, number) for given, number in self.wrong_numbers.items()
        )

    @property
    def is_fact(self) -> bool:
        # A constant counts once, however often it comes. One number among several is that much easier to meet.
        weights = {number: 1 / len(given.answers) for given, number in self.wrong_numbers.items()}
        is_lucky = self.suspect.is_pair or self.suspect.is_vague or self.suspect.rarity == Rarity.RARE
        return self.is_distinctive or sum(weights.values()) >= (NUMBERS_IF_LUCKY if is_lucky else NUMBERS)

    def agrees_with(self, other: "Match") -> bool:
        return all(other.numbers.get(given, number) == number for given, number in self.numbers.items())


def answers(alike: Sequence[Suspect], given: Given, work: Work) -> list[int | None]:
    """What each of these suspects prints. They differ only in their endings, so they share one play."""
    asked = combined(Mixup, alike[0].asking).asked(given)
    player = CATALOGUES[asked.puzzle.name].player(asked.puzzle, asked.part, work)
    return player.answers(alike[0].playing, [suspect.ending for suspect in alike], asked)


def by_play(suspects: Iterable[Suspect]) -> list[list[Suspect]]:
    plays = defaultdict[tuple[Faults, Faults], list[Suspect]](list)
    for suspect in suspects:
        plays[suspect.asking, suspect.playing].append(suspect)
    return list(plays.values())


def fitting(alike: Sequence[Suspect], evidence: Sequence[Given], work: Work) -> list[Match]:
    """Those of one play that give all these answers. Once that is a fact, only a little more work goes to the rest."""
    matches = [Match(suspect, {}) for suspect in alike]
    spare = Work(work.clock, SPARE_WORK)
    for given in evidence:
        is_fact = all(match.is_fact for match in matches)
        try:
            printed = answers([match.suspect for match in matches], given, spare if is_fact else work)
        except LimitError:
            if is_fact:
                break
            raise
        matches = [
            Match(match.suspect, {**match.numbers, given: number})
            for match, number in zip(matches, printed, strict=True)
            if number is not None and number in given.answers
        ]
        if not matches:
            break
    return matches


def gives(suspect: Suspect, evidence: Iterable[Given], work: Work) -> dict[Given, int] | None:
    """Its numbers, in either part, for as far as the work goes. None if one of them is not the program's."""
    numbers = {}
    with suppress(LimitError):
        for given in evidence:
            there = suspect if given.part == suspect.part else suspect.in_other_part()
            if there.faults:
                (number,) = answers([there], given, work)
                if number is None or number not in given.answers:
                    return None
                numbers[given] = number
    return numbers


def borne_out(match: Match, evidence: Sequence[Given], clock: Clock) -> Match | None:
    """None if it would spoil a right answer. A wrong one that it does not give may come from a second mistake."""
    right = gives(match.suspect, (given for given in evidence if given.is_right), Work(clock, SPARE_WORK))
    if right is None:
        return None
    wrong = gives(match.suspect, (given for given in evidence if not given.is_right), Work(clock, SPARE_WORK))
    return Match(match.suspect, {**match.numbers, **(wrong or {})})


def best(matches: Iterable[Match]) -> list[Match]:
    """The likeliest first. Those that explain more, or have fewer faults, put out the others."""

    def rank(match: Match) -> tuple[bool, bool, bool]:
        return not match.explains_other_part, not match.wrong_numbers, match.suspect.is_pair

    ranked = sorted(matches, key=lambda match: (rank(match), likelihood(match.suspect)))
    return [match for match in ranked if rank(match) == rank(ranked[0]) and match.agrees_with(ranked[0])]


def search(
    suspects: Sequence[Suspect], evidence: Sequence[Given], clock: Clock, allows: Callable[[Suspect], bool]
) -> tuple[list[Match], list[Suspect]]:
    """Those that fit all the evidence, and those that were too much work. The suspects are all for one part."""
    part = suspects[0].part
    others = [given for given in evidence if given.part != part]
    ours = in_order([given for given in evidence if given.part == part])
    allowed = CATALOGUES[ours[0].puzzle.name].work
    work = Work(clock, allowed)
    found: list[Match] = []
    untried: list[Suspect] = []
    for alike in by_play(suspects):
        try:
            matches = fitting(alike, ours, work)
        except LimitError:  # the clock's too: a verdict with gaps is better than none
            untried += alike
            continue
        for match in best(match for match in matches if allows(match.suspect)):
            if kept := borne_out(match, others, clock):
                found.append(kept)
        # While the search is still cheap, it goes on, since another mistake may give the same numbers.
        if allowed - work.left > SPARE_WORK and any(match.is_distinctive for match in found):
            break
    return best(found), untried


def in_order(evidence: Sequence[Given]) -> list[Given]:
    """The wrong answer that is quickest to try, which rules out most suspects; the right ones; then the others."""
    first, *wrong = sorted(
        (given for given in evidence if not given.is_right), key=lambda given: (given.puzzle.size, max(given.answers))
    )
    return [first, *(given for given in evidence if given.is_right), *wrong]
