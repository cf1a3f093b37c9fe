"""Which mistakes fit the evidence, and what to say of them: all that the commands know of the catalogue."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict, cast, overload

from ...core.clock import Clock
from ...core.puzzle import Puzzle
from ...monkeys.rule import Round
from ...monkeys.troop import Troop
from ...octopus.grid import Grid
from . import search
from .mixups import MIXUPS
from .model import Fault, Rarity, Suspect, around
from .monkeys import TroopPlayer
from .octopus import GridPlayer

Evidence = Sequence[tuple[Puzzle, int]]  # inputs, each with what one program gave for one part, right or wrong
# Past this chance, a match is only a lead. An unlikely one needs less: real wrong answers crowd on the few numbers that
# are products of two close counts, so they meet by luck far more often than their neighbours do.
LUCK, LUCK_IF_UNLIKELY = 0.03, 0.0001
STOCK_NUMBERS = {-1, *range(0, 1001, 50), 10_000}  # all kinds of program print these, whatever the input
MOST_DETAILS = 2
ANSWERS_FOR_LONG_SHOTS = 4  # different wrong ones


class Advice(TypedDict):
    id: str
    part: int
    explanation: str
    fix: NotRequired[str]
    lead: NotRequired[bool]  # the match may be luck


class Cause(NamedTuple):
    """One mistake or several, in each of the forms that fit."""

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
        return self.suspects[0].rarity == Rarity.COMMON

    def advice(self, hint: bool = False) -> Advice:
        """A `hint` says what to look at, and keeps the fix back."""
        halves = list(zip(*(suspect.faults for suspect in self.suspects), strict=True))
        mistakes = [forms[0].mistake for forms in halves]
        sentences = [mistake.hint for mistake in mistakes] if hint else map(explained, halves)
        advice: Advice = {"id": self.id, "part": self.part, "explanation": joined(sentences)}
        if not hint:
            advice["fix"] = joined(mistake.fix for mistake in mistakes)
        if self.lead:
            advice["lead"] = True
        return advice


def joined(sentences: Iterable[str]) -> str:
    return " Also: ".join(dict.fromkeys(sentences))


def explained(forms: Sequence[Fault]) -> str:
    """A mistake's explanation, and which of its forms fit, unless too many do."""
    details = list(dict.fromkeys(fault.form.detail for fault in forms))
    explanation = forms[0].mistake.explanation
    if not details[0] or len(details) > MOST_DETAILS:
        return explanation
    return f"{explanation} Here, {'; or '.join(filter(None, details))}."


def named(fitting: Sequence[Suspect], chance: float = 0) -> list[Cause]:
    """The causes behind suspects that come likeliest first. Only those with the fewest faults are named."""
    forms = defaultdict[tuple[int, str], list[Suspect]](list)
    for suspect in fitting:
        if len(suspect.faults) == len(fitting[0].faults):
            forms[suspect.part, suspect.id].append(suspect)
    return [Cause(suspects, may_be_luck(suspects[0], chance)) for suspects in forms.values()]


def may_be_luck(suspect: Suspect, chance: float) -> bool:
    unlikely = suspect.is_pair or suspect.rarity == Rarity.RARE
    return chance > (LUCK_IF_UNLIKELY if unlikely else LUCK)


def weighed(given: Mapping[Suspect, int], answer: int) -> tuple[list[Cause], float]:
    """From the suspects that give numbers around an answer: its causes, and the chance that another would have one."""
    near = around(answer)
    chance = len(set(given.values()) - {answer}) / (near.stop - near.start - 1)
    fitting = [suspect for suspect in given if given[suspect] == answer]
    return named(fitting, 1 if answer in STOCK_NUMBERS else chance), chance


def old_causes(evidence: Evidence, part: int, clock: Clock, steps_are_right: bool = False) -> list[Cause]:
    """What gives every one of these answers. If the `steps_are_right`, only the length or the ending can be wrong."""
    cases = list(dict.fromkeys(evidence))
    wrong = {(puzzle, answer) for puzzle, answer in cases if puzzle.answer(part, clock) != answer}
    if not wrong:
        return []
    cases.sort(key=lambda case: (case not in wrong, math.prod(case[0].size)))  # a small wrong case rules out most
    is_stock = any({answer for _, answer in cases} == {number} for number in STOCK_NUMBERS)
    stages = [search.singles, search.pairs]
    if len({answer for _, answer in wrong}) >= ANSWERS_FOR_LONG_SHOTS:
        stages.append(search.long_shots)
    for catalogued in stages:
        fitting = [each for each in catalogued(cases[0][0].name, part) if not (steps_are_right and each.playing)]
        if len(cases) > 1:
            for puzzle, answer in cases:
                fitting = search.giving(fitting, puzzle, answer, clock)
            found, chance = named(fitting, 1 if is_stock else 0), 0.0
        else:
            ((puzzle, answer),) = cases
            found, chance = weighed(search.play(fitting, puzzle, answer, clock).given, answer)
        if found or chance > LUCK_IF_UNLIKELY:  # then any pair would only be a lead
            break
    return [cause for cause in found if not (cause.lead and cause.suspects[0].is_pair)]


def telling(case: Puzzle, clock: Clock) -> bool:
    """Whether the common mistakes of part 1, some of which most inputs forgive, all give a wrong answer on this one."""
    common = [suspect for suspect in bent_singles(case, 1) if suspect.rarity == Rarity.COMMON]
    return all_go_wrong(common, case, clock)


def shows(case: Puzzle, mistake: str, clock: Clock) -> bool:
    """Whether every form of a mistake gives a wrong part 1 on this input."""
    forms = [suspect for suspect in search.singles(case.name, 1) if suspect.id == mistake]
    assert forms
    return all_go_wrong(forms, case, clock)


def all_go_wrong(suspects: Iterable[Suspect], case: Puzzle, clock: Clock) -> bool:
    return not search.giving(suspects, case, case.answer(1, clock) or 0, clock)


class GridState(NamedTuple):
    cells: Sequence[int]  # in reading order
    flashes: int  # in the step that led here


def bent_singles(puzzle: Puzzle, part: int) -> list[Suspect]:
    singles = sorted(search.singles(puzzle.name, part), key=search.likelihood)
    return [single for single in singles if single.playing and single.playing[0].mistake not in MIXUPS]


def grid_histories(grid: Grid, part: int, clock: Clock) -> Iterator[tuple[Cause, Iterator[GridState]]]:
    """Each way to play wrongly, with its states from the start on. Nothing is played until they are read."""
    player = GridPlayer(grid, part, clock)
    for suspect in bent_singles(grid, part) if player.can_bend else []:
        yield Cause([suspect]), (GridState(list(cells), flashes) for cells, flashes in player.history(suspect.playing))


def troop_histories(troop: Troop, part: int, clock: Clock) -> Iterator[tuple[Cause, Iterator[Round]]]:
    """The same for a troop. Worry may be a float, or negative, where the mistake makes it so."""
    player = TroopPlayer(troop, part, clock)
    for suspect in bent_singles(troop, part):
        yield Cause([suspect]), player.history(suspect.playing)


class Given(NamedTuple):
    """What one program gave for one part of one input, right or wrong."""

    puzzle: Puzzle
    part: int
    answers: frozenset[int]  # several if the output had no label
    truth: int | None

    @property
    def is_right(self) -> bool:
        return self.truth in self.answers


class Search(NamedTuple):
    causes: list[Cause]  # the likeliest first
    untried: list[str]  # the ids of the mistakes that would have been too much work


@overload
def causes(evidence: Sequence[Given], part: int, clock: Clock, allows: Callable[[Suspect], bool] = ...) -> Search: ...
@overload
def causes(evidence: Evidence, part: int, clock: Clock, *, steps_are_right: bool = ...) -> list[Cause]: ...
def causes(
    evidence: Sequence[Given] | Evidence,
    part: int,
    clock: Clock,
    allows: Callable[[Suspect], bool] = lambda _: True,
    *,
    steps_are_right: bool = False,
) -> Search | list[Cause]:
    """What explains the wrong answers of one part."""
    if evidence and not isinstance(evidence[0], Given):
        return old_causes(cast(Evidence, evidence), part, clock, steps_are_right)
    given = cast("Sequence[Given]", evidence)
    ours = sorted((each for each in given if each.part == part), key=lambda each: each.is_right)
    if all(each.is_right for each in ours):
        return Search([], [])
    untried: list[str] = []
    for stage in (search.singles, search.pairs):
        fitting = stage(ours[0].puzzle.name, part)
        for each in ours:
            sought = min(each.answers) if len(each.answers) == 1 else None
            results = search.play(fitting, each.puzzle, sought, clock)
            fitting = [suspect for suspect, answer in results.given.items() if answer in each.answers]
            untried += [suspect.id for suspect in results.untried if not suspect.is_pair]
        lead = len(ours) == 1 and (ours[0].puzzle.name, part) != ("monkeys", 2)
        lead = lead or all(each.answers <= STOCK_NUMBERS for each in ours)
        if found := causes_among(list(filter(allows, fitting)), given, clock, lead):
            break
    return Search(found, list(dict.fromkeys(untried)))


def causes_among(suspects: Sequence[Suspect], evidence: Sequence[Given], clock: Clock, lead: bool) -> list[Cause]:
    """Drops those that would spoil a right answer, and prefers those that also give the wrong ones."""

    def fits(suspect: Suspect, given: Given) -> bool | None:
        if any(fault.form.part not in (None, given.part) for fault in suspect.faults):
            return None
        return answer_of(Cause([suspect._replace(part=given.part)]), given.puzzle, clock) in given.answers

    kept = [one for one in suspects if all(fits(one, each) is not False for each in evidence if each.is_right)]
    best = [one for one in kept if all(fits(one, each) for each in evidence if not each.is_right)]
    return [cause._replace(lead=lead) for cause in named(best or kept)]


def wrong_plays(puzzle: Puzzle, part: int, clock: Clock) -> Iterator[tuple[Suspect, Iterator[GridState | Round]]]:
    """Each way to play wrongly, the likeliest first, with its states from the start on, played as they are read."""
    if isinstance(puzzle, Grid):
        return ((cause.suspects[0], states) for cause, states in grid_histories(puzzle, part, clock))
    return ((cause.suspects[0], states) for cause, states in troop_histories(cast(Troop, puzzle), part, clock))


def answer_of(cause: Cause, puzzle: Puzzle, clock: Clock) -> int | None:
    """What a program with this mistake gives for an input."""
    return search.play(cause.suspects[:1], puzzle, None, clock).given.get(cause.suspects[0])


def departure(suspect: Suspect, puzzle: Puzzle, clock: Clock) -> int | None:
    """The first step or round that is wrong. None if the states stay right."""
    if not suspect.playing or suspect.playing[0].mistake in MIXUPS:
        return None
    return search.player(puzzle, suspect.part, clock).departure(suspect.playing)
