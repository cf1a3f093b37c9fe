"""Which mistakes fit the evidence, and what to say of them: all that the commands know of the catalogue."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core.clock import Clock
from ...core.errors import LimitError
from ...core.puzzle import Puzzle
from ...monkeys.rule import Round
from .model import Fault, Given, Rarity, Suspect
from .octopus import GridState
from .search import Match, answers, best, borne_out, search
from .suspects import CATALOGUES, pairs, singles
from .work import SpentError, Work

__all__ = [
    "Cause",
    "Given",
    "GridState",
    "Search",
    "Suspect",
    "answer_of",
    "causes",
    "causes_among",
    "departure",
    "shows",
    "telling",
    "wrong_plays",
]

MOST_DETAILS = 2


class Cause(NamedTuple):
    """One mistake or a pair, in each of the forms that fit."""

    suspects: Sequence[Suspect]  # the likeliest first
    lead: bool = False

    @property
    def id(self) -> str:
        return self.suspects[0].id

    @property
    def part(self) -> int:
        return self.suspects[0].part

    @property
    def is_common(self) -> bool:
        return self.suspects[0].rarity == Rarity.COMMON and not self.suspects[0].is_pair

    @property
    def explanation(self) -> str:
        halves = zip(*(suspect.faults for suspect in self.suspects), strict=True)
        return joined(map(explained, halves))

    @property
    def fix(self) -> str:
        return joined(fault.mistake.fix for fault in self.suspects[0].faults)

    @property
    def hint(self) -> str:
        """What to look at, without the fix."""
        return joined(fault.mistake.hint for fault in self.suspects[0].faults)


def joined(sentences: Iterable[str]) -> str:
    return " Also: ".join(dict.fromkeys(sentences))


def explained(forms: Sequence[Fault]) -> str:
    """A mistake's explanation, and which of its forms fit, unless too many do."""
    details = list(dict.fromkeys(fault.form.detail for fault in forms))
    explanation = forms[0].mistake.explanation
    if not all(details) or len(details) > MOST_DETAILS:
        return explanation
    return f"{explanation} Here, {'; or '.join(details)}."


def named(matches: Iterable[Match], lead: bool) -> list[Cause]:
    forms = defaultdict[str, list[Suspect]](list)
    for match in matches:
        forms[match.suspect.id].append(match.suspect)
    return [Cause(suspects, lead) for suspects in forms.values()]


class Search(NamedTuple):
    causes: list[Cause]  # the likeliest first. They give the same numbers, and are all leads or all facts.
    untried: list[str]  # the ids of the mistakes that were too much work, unless a cause is a fact


def causes(
    evidence: Sequence[Given], part: int, clock: Clock, allows: Callable[[Suspect], bool] = lambda _: True
) -> Search:
    """What gives all of one part's answers, right and wrong, and would not spoil a right answer to the other part."""
    evidence = [given for given in dict.fromkeys(evidence) if given.answers]
    wrong = [given for given in evidence if given.part == part and not given.is_right]
    if not wrong:
        return Search([], [])
    name = wrong[0].puzzle.name
    suspects = [one for one in singles(name, part) + pairs(name, part) if CATALOGUES[name].is_worth_trying(one, wrong)]
    matches, untried = search(suspects, evidence, clock, allows)
    if any(match.is_fact for match in matches):
        return Search(named(matches, lead=False), [])
    ids = (suspect.id for suspect in untried if not suspect.is_pair)
    return Search(named(matches, lead=True), list(dict.fromkeys(ids)))


def causes_among(suspects: Sequence[Suspect], evidence: Sequence[Given], clock: Clock, lead: bool) -> list[Cause]:
    """Drops those that would spoil a right answer, and prefers those that also give the wrong ones."""
    evidence = [given for given in evidence if given.answers]
    matches: list[Match | None] = [Match(suspect, {}) for suspect in suspects]
    for part in (1, 2):
        ours = [given for given in evidence if given.part == part]
        matches = [borne_out(match, ours, clock) for match in matches if match]
    return named(best(filter(None, matches)), lead)


def wrong_plays(puzzle: Puzzle, part: int, clock: Clock) -> Iterator[tuple[Suspect, Iterator[GridState | Round]]]:
    """Each way to play wrongly, the likeliest first, with its states from the start on, played as they are read.

    The states end where the program would hang, or where they become too much work. Worry may be a float or negative.
    """
    catalogue = CATALOGUES[puzzle.name]

    def states(suspect: Suspect) -> Iterator[GridState | Round]:
        with suppress(SpentError):
            yield from catalogue.player(puzzle, part, Work(clock, catalogue.work)).history(suspect.playing)

    return ((suspect, states(suspect)) for suspect in singles(puzzle.name, part) if suspect.playing)


def answer_of(cause: Cause, puzzle: Puzzle, clock: Clock) -> int | None:
    """What a program with this mistake gives for an input. None if it gives nothing, or if its forms disagree."""
    anything, work = Given(puzzle, cause.part, frozenset(), None), Work(clock, CATALOGUES[puzzle.name].work)
    try:
        numbers = {answers([suspect], anything, work)[0] for suspect in cause.suspects}
    except LimitError:
        return None
    return numbers.pop() if len(numbers) == 1 else None


def departure(suspect: Suspect, puzzle: Puzzle, clock: Clock) -> int | None:
    """The first step or round that is wrong. None if the states stay right."""
    if not suspect.playing:
        return None
    return CATALOGUES[puzzle.name].player(puzzle, suspect.part, Work(clock)).departure(suspect.playing)


def telling(puzzle: Puzzle, clock: Clock) -> bool:
    """Whether the common mistakes of part 1, some of which most inputs forgive, all give a wrong answer on this one."""
    common = (one for one in singles(puzzle.name, 1) if one.playing and one.rarity == Rarity.COMMON)
    return all_go_wrong(common, puzzle, clock)


def shows(puzzle: Puzzle, mistake_id: str, clock: Clock) -> bool:
    """Whether every form of a mistake gives a wrong part 1 on this input."""
    forms = [suspect for suspect in singles(puzzle.name, 1) if suspect.id == mistake_id]
    assert forms
    return all_go_wrong(forms, puzzle, clock)


def all_go_wrong(suspects: Iterable[Suspect], puzzle: Puzzle, clock: Clock) -> bool:
    truth = puzzle.answer(1, clock)
    given = Given(puzzle, 1, frozenset(), truth)
    return all(answers([suspect], given, Work(clock)) != [truth] for suspect in suspects)
