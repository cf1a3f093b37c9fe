"""Mistakes in testing an item, in throwing it, and in going through a hand."""

from ..model import Mistake, about, common, occasional, rare
from .reading import each
from .rounds import Hand, Play

EMPTY_THE_HAND = "Loop over a copy of the monkey's items. After the loop, empty its list."


def first_half(hand: Hand) -> tuple[Hand, Hand]:
    """A loop counts up to a length that it is shortening."""
    half = (len(hand) + 1) // 2
    return hand[:half], hand[half:]


def up_to_a_zero(hand: Hand) -> tuple[Hand, Hand]:
    """The 0 has been taken from the list by the time that it ends the loop."""
    at = [*hand, 0].index(0)
    return hand[:at], hand[at + 1 :]


TEST = about(
    "Look at which number is tested, how it is tested, and which number is thrown.",
    Mistake(
        "never-divisible",
        'Every item goes to the "If false" monkey, as if the test were never true.',
        "Test worry % divisor == 0. With BigInt in JavaScript, compare with 0n, because 0n === 0 is false.",
        [common(each(lambda monkey: monkey._replace(if_true=monkey.if_false)))],
        vague=True,
    ),
    Mistake(
        "always-divisible",
        'Every item goes to the "If true" monkey, as if the test were always true.',
        "Test worry % divisor == 0. Check that you read the two monkeys to throw to from different lines.",
        [occasional(each(lambda monkey: monkey._replace(if_false=monkey.if_true)))],
        vague=True,
    ),
    Mistake(
        "test-before-relief",
        "An item is tested before its worry is divided by 3.",
        "Do the operation, then divide by 3, and only then test.",
        [occasional(Play(tests="new"), part=1)],
    ),
    Mistake(
        "test-before-operation",
        "An item is tested with the worry that it had before the operation.",
        "Test the new worry, which is the number that you throw.",
        [occasional(Play(tests="old"))],
    ),
    Mistake(
        "stale-worry-thrown",
        "The test uses the right worry, but the item is thrown with an older one.",
        "Throw the same number that you tested.",
        [
            occasional(Play(throws="old"), "it is the one from before the operation"),
            rare(Play(throws="new"), "it is the one from before the division by 3", part=1),
        ],
    ),
)

HAND = about(
    "Look at which items a monkey inspects in its turn, and which it still holds after that.",
    Mistake(
        "throws-wait",
        "A thrown item waits for the next round, even when the monkey that catches it has not had its turn yet.",
        "Give each item to its new monkey at once. A monkey inspects all that it holds when its turn starts.",
        [occasional(Play(lands="next round"))],
    ),
    Mistake(
        "throws-lost",
        "A thrown item never arrives, because it is given to a copy of the monkey.",
        "Change the monkey in the list itself. Reach it by its index or by a reference.",
        [rare(Play(lands="nowhere"), part=1)],
    ),
    Mistake(
        "skips-first-item",
        "The loop over a monkey's items leaves out the first one, so that item stays.",
        EMPTY_THE_HAND,
        [occasional(Play(take=lambda hand: (hand[:0:-1], hand[:1])))],
    ),
    Mistake(
        "skips-last-item",
        "The loop over a monkey's items stops one too early, so the last item stays.",
        EMPTY_THE_HAND,
        [rare(Play(take=lambda hand: (hand[:-1], hand[-1:])))],
    ),
    Mistake(
        "removes-while-looping",
        "The loop removes items from the list that it is going through, so it misses half of them.",
        EMPTY_THE_HAND,
        [
            occasional(Play(take=lambda hand: (hand[::2], hand[1::2]))),
            occasional(Play(take=first_half)),
            rare(Play(take=lambda hand: (hand[::2], first_half(hand)[1]))),
        ],
    ),
    Mistake(
        "one-item-per-turn",
        "A monkey throws only one item in its turn.",
        EMPTY_THE_HAND,
        [rare(Play(take=lambda hand: (hand[:1], hand[1:])))],
    ),
    Mistake(
        "zero-ends-turn",
        "An item with a worry of 0 ends the loop over a monkey's items, because 0 counts as false. That item is lost.",
        "Test whether the list is empty, not the item itself. In JavaScript, write while (items.length > 0).",
        [occasional(Play(take=up_to_a_zero), part=1)],
    ),
    Mistake(
        "equal-items-merged",
        "When a monkey holds two items with the same worry, they become one item.",
        "Keep the items in a list, not in a set or a map. Remove only one item at a time.",
        [rare(Play(take=lambda hand: (list(dict.fromkeys(hand)), [])))],
    ),
    Mistake(
        "turn-skipped",
        "A monkey with no items ends the round, so the monkeys after it miss their turn.",
        "Go on to the next monkey. Use continue, not break or return.",
        [rare(Play(stops_at_empty_hand=True))],
    ),
)
