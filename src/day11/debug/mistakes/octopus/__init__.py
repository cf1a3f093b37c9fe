"""The mistakes that people make with the octopuses. A new one is an entry in one of the lists below."""

from collections.abc import Sequence

from ..model import Catalogue, Given, Rarity, Suspect
from .ending import LENGTH, TOTAL
from .flashes import CASCADE, GAIN, RESET, THRESHOLD
from .neighbours import EDGES, NEIGHBOURS
from .player import LONG, GridPlayer, GridState
from .reading import READING


def is_worth_trying(suspect: Suspect, wrong: Sequence[Given]) -> bool:
    """A grid's answers lie so close together that, with every suspect, half of all numbers would have a match."""
    if suspect.part == 2 and suspect.playing:
        # These are long plays. Part 1 shows the rarer ones anyway.
        is_in_reach = any(min(given.answers) <= max(LONG, given.truth or 0) for given in wrong)
        if not is_in_reach or suspect.rarity > (Rarity.OCCASIONAL if len(wrong) > 1 else Rarity.COMMON):
            return False
    if len(wrong) > 1:
        return True
    if suspect.is_pair:  # step numbers are spread more widely than totals
        return suspect.part == 2 and suspect.rarity == Rarity.COMMON
    return suspect.rarity < Rarity.RARE


CATALOGUE = Catalogue(
    playing=[*READING, *NEIGHBOURS, *EDGES, *GAIN, *THRESHOLD, *CASCADE, *RESET],
    ending=[*LENGTH, *TOTAL],
    player=GridPlayer,
    is_worth_trying=is_worth_trying,
    is_distinctive=lambda given, answer: False,
    work=8_000_000,  # the common mistakes on 100 x 100 cells
)

__all__ = ["CATALOGUE", "GridState"]
