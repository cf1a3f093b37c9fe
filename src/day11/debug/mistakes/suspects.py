"""Every program that the catalogue describes: those with one fault, and those with two."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from ...core.puzzle import Name
from . import monkeys, octopus
from .mixups import MIXUPS
from .model import Catalogue, Fault, Mistake, Rarity, Suspect

CATALOGUES: dict[Name, Catalogue] = {"octopus": octopus.CATALOGUE, "monkeys": monkeys.CATALOGUE}


def faults_of(mistakes: Iterable[Mistake], part: int) -> list[Fault]:
    return [Fault(mistake, form) for mistake in mistakes for form in mistake.forms if form.part in (None, part)]


def likelihood(suspect: Suspect) -> tuple[int, int, bool]:
    """Sorts the likeliest first, and among those the quickest to try."""
    return len(suspect.faults), sum(fault.form.rarity for fault in suspect.faults), bool(suspect.playing)


@cache
def singles(name: Name, part: int) -> list[Suspect]:
    """The likeliest first."""
    catalogue = CATALOGUES[name]
    asking = [Suspect(part, asking=(fault,)) for fault in faults_of(MIXUPS, part)]
    playing = [Suspect(part, playing=(fault,)) for fault in faults_of(catalogue.playing, part)]
    ending = [Suspect(part, ending=(fault,)) for fault in faults_of(catalogue.ending, part)]
    return sorted(ending + asking + playing, key=likelihood)


@cache
def pairs(name: Name, part: int) -> list[Suspect]:
    """The likeliest first. Neither half is rare."""
    halves = [one for one in singles(name, part) if one.rarity < Rarity.RARE and not one.faults[0].mistake.alone]
    every = (first.with_other(second) for first, second in combinations(halves, 2))
    return sorted(filter(go_together, every), key=likelihood)


def go_together(pair: Suspect) -> bool:
    first, second = pair.faults
    if first.mistake is second.mistake or first.changes.keys() & second.changes.keys():
        return False
    if pair.ending:  # one play gives every ending, so these cost nothing
        return True
    is_short = pair.part == 1 or bool(pair.asking)
    return is_short and pair.rarity == Rarity.COMMON
