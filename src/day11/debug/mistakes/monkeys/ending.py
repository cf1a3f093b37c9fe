"""Mistakes in how many rounds a program plays, and in what it makes of the counts."""

from ..model import Mistake, about, common, in_either_part, occasional, rare
from .numbers import INT32, UINT32
from .player import Counts, Ending

ROUNDS = "Play exactly 20 rounds in part 1, and 10,000 in part 2."


def leader_not_demoted(counts: Counts) -> Counts:
    highest = second = 0
    for count in counts:
        if count > highest:
            highest = count
        elif count > second:
            second = count
    return highest, second


def last_two_leaders(counts: Counts) -> Counts:
    highest = second = 0
    for count in counts:
        if count > highest:
            highest, second = count, highest
    return highest, second


LENGTH = about(
    "Look at how many rounds are played.",
    Mistake(
        "off-by-one",
        "The rounds are right, but their number is off by one.",
        f"{ROUNDS} Check both ends of the loop.",
        in_either_part(
            common(Ending(extra=-1), "there is one too few"), common(Ending(extra=1), "there is one too many")
        ),
    ),
    Mistake(
        "wrong-rounds",
        "The rounds are right, but the program plays too few of them.",
        ROUNDS,
        [
            occasional(Ending(rounds=1000), "it plays 1,000", part=2),
            occasional(Ending(rounds=20), "it plays 20", part=2),
            rare(Ending(rounds=1), "it plays only one", part=1),
        ],
    ),
)

BUSINESS = about(
    "Look at how the monkeys' counts become the answer.",
    Mistake(
        "unsorted-counts",
        "The program multiplies two counts without sorting the counts first.",
        "Sort the counts, and multiply the two highest. Check whether your sort returns a new list.",
        [
            occasional(Ending(pick=lambda counts: counts[:2]), "it takes the first two monkeys"),
            occasional(Ending(pick=lambda counts: counts[-2:]), "it takes the last two monkeys"),
        ],
        vague=True,
    ),
    Mistake(
        "sorted-as-text",
        "The counts are sorted as text, so 99 comes out higher than 100.",
        "Sort them as numbers. In JavaScript, write sort((a, b) => b - a).",
        [occasional(Ending(pick=lambda counts: sorted(counts, key=str)[-2:]))],
        vague=True,
    ),
    Mistake(
        "wrong-two-counts",
        "The two counts that are multiplied are not the two highest.",
        "Sort the counts, and multiply the two at the high end.",
        [
            occasional(Ending(pick=leader_not_demoted), "the old highest is lost when a higher one comes"),
            occasional(Ending(pick=lambda counts: sorted(counts)[:2]), "they are the two lowest"),
            rare(Ending(pick=last_two_leaders), "second place changes only with a new highest count"),
            rare(Ending(pick=lambda counts: [max(counts)] * 2), "the highest is taken twice"),
            rare(Ending(pick=lambda counts: sorted(counts)[-3:-1]), "they are the second and third highest"),
        ],
        vague=True,
    ),
    Mistake(
        "tie-dropped",
        "Two monkeys share the highest count, and the program takes only one of them.",
        "Keep equal counts. Sort the list, and do not use a set or remove the highest count by its value.",
        [occasional(Ending(pick=lambda counts: sorted(set(counts))[-2:]))],
        vague=True,
    ),
    Mistake(
        "added-counts",
        "The program adds the two highest counts.",
        "Multiply them.",
        [occasional(Ending(combine=sum))],
    ),
    Mistake(
        "nothing-counted",
        "The counts stay at 0. The program may count in a copy of each monkey, or read no items.",
        "Change the monkey in the list itself, by its index or by a reference. Check that the monkeys have items.",
        [occasional(Ending(combine=lambda _: 0))],
        alone=True,
    ),
    Mistake(
        "business-overflow",
        "The product of the two highest counts is too large for a 32-bit integer, and overflows.",
        "Turn the two counts into 64-bit integers before you multiply them.",
        [common(Ending(wrap=INT32), part=2), occasional(Ending(wrap=UINT32), "the integer is unsigned", part=2)],
    ),
)
