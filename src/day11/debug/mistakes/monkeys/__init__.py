"""The mistakes that people make with the monkeys. A new one is an entry in one of the lists below."""

from collections.abc import Sequence

from ....monkeys.troop import PARTS
from ..model import Catalogue, Given, Rarity, Suspect
from .ending import BUSINESS, LENGTH
from .overflow import TYPES
from .player import TroopPlayer
from .reading import READING
from .reduction import REDUCTION
from .relief import RELIEF
from .turns import HAND, TEST

LEAST_BUSINESS = 10**6  # in 10,000 rounds, two monkeys that get any items at all pass this
SHORT_LAPS = range(1, 7)  # in rounds
CROWD_SHARE = 100  # a crowd reaches a hundredth to either side


def is_worth_trying(suspect: Suspect, wrong: Sequence[Given]) -> bool:
    if suspect.part == 1:
        return True
    if suspect.playing and all(0 <= answer < LEAST_BUSINESS for given in wrong for answer in given.answers):
        return False
    # Part 2's plays are long, and part 1 shows a mistake in the code that they share.
    is_shared = any(fault.form.part is None for fault in suspect.playing)
    return len(wrong) > 1 or not (is_shared and suspect.rarity == Rarity.RARE)


def is_distinctive(given: Given, answer: int) -> bool:
    """Part 2's answers are spread widely, but for a few crowds.

    Many slips trap all the items in one short loop. Each monkey on it then inspects each item once a lap.
    """
    if given.part == 1 or abs(answer) < LEAST_BUSINESS:
        return False
    (_, items), (rounds, _) = given.puzzle.size, PARTS[2]
    crowds = ((items * rounds // lap) ** 2 for lap in SHORT_LAPS)
    return all(abs(answer - crowd) > crowd // CROWD_SHARE for crowd in crowds)


CATALOGUE = Catalogue(
    playing=[*RELIEF, *READING, *REDUCTION, *TEST, *HAND, *TYPES],  # overflow takes longest, since it never repeats
    ending=[*LENGTH, *BUSINESS],
    player=TroopPlayer,
    is_worth_trying=is_worth_trying,
    is_distinctive=is_distinctive,
    work=8_000_000,
)
