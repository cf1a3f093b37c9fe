"""Ways to play a round: what a monkey does with one item, and what it does with its hand."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ....monkeys.operations import Change, evaluate, polynomial
from ....monkeys.rule import Round
from ....monkeys.worry import Monkey
from ..work import Work
from . import numbers

Monkeys = Sequence[Monkey]
Hand = list[int]
Modulus = Callable[[Sequence[int], int], int]  # from all the divisors and that of the monkey that inspects; 0 for none
Stage = Literal["old", "new", "calmed"]  # before the operation, after it, and after relief and reduction

HOPELESS = 1 << 16_384  # a program whose worry passes this is taken never to finish


@lru_cache(maxsize=4)
def lcm(divisors: tuple[int, ...]) -> int:
    return math.lcm(*divisors)


def lcm_of_divisors(divisors: Sequence[int], own: int) -> int:
    return lcm(tuple(divisors))


def no_modulus(divisors: Sequence[int], own: int) -> int:
    return 0


coefficients_of = lru_cache(maxsize=256)(polynomial)


def operation(text: str) -> Change:
    coefficients = coefficients_of(text)

    def change(old: int) -> int:
        if HOPELESS < old < math.inf:
            raise OverflowError
        return old * old if text == "old * old" else evaluate(coefficients, old)

    return change


class Play(NamedTuple):
    """How a program reads a troop and plays a round."""

    read: Callable[[Monkeys], Monkeys] = tuple
    reuses_items: bool = False  # that part 1 left
    reuses_counts: bool = False
    # An item. Where None stands, the part decides.
    operate: Callable[[str], Change] = operation
    store: Change | None = None  # the result of the operation in its type; None for an exact one
    top: int | None = None  # the largest integer of that type, if wrapping around is all that keeps worry small
    relief: Change | None = None
    modulus: Modulus | None = None
    reduce: Callable[[int], Change] = numbers.remainder
    reduces: Stage = "calmed"
    tests: Stage = "calmed"
    throws: Stage = "calmed"
    # A hand.
    take: Callable[[Hand], tuple[Hand, Hand]] | None = None  # what it throws and what it keeps; None for all
    stops_at_empty_hand: bool = False
    lands: Literal["at once", "next round", "nowhere"] = "at once"  # a thrown item

    @property
    def has_cycles(self) -> bool:
        """Whether each item goes its own way, which is likely to repeat."""
        return self.lands == "at once" and not (self.take or self.stops_at_empty_hand or self.top)


class Rule(NamedTuple):
    """A monkey tests `rest(old * times + plus)`. Part 2 spends its time on that, and a call less saves a third."""

    times: int
    plus: int
    rest: Change
    thrown: Change | None  # from the old worry; None for the worry that was tested
    divisor: int
    if_true: int
    if_false: int


def chain(changes: Sequence[Change | None]) -> Change:
    match list(filter(None, changes)):
        case []:
            return numbers.unchanged
        case [only]:
            return only
        case present:
            first, rest = present[0], chain(present[1:])
            return lambda worry: rest(first(worry))


def rule_of(monkey: Monkey, divisors: Sequence[int], play: Play, part: int) -> Rule:
    relief, modulus_of = (numbers.THIRD, no_modulus) if part == 1 else (None, lcm_of_divisors)
    modulus = (play.modulus or modulus_of)(divisors, monkey.divisor)
    reduced = {play.reduces: play.reduce(modulus)} if modulus else {}
    old = [reduced.get("old")]
    operate = play.operate(monkey.operation)
    calming = [reduced.get("new"), play.relief or relief, reduced.get("calmed")]
    stages = {"old": old, "new": [*old, operate, play.store], "calmed": [*old, operate, play.store, *calming]}
    thrown = None if play.throws == play.tests else chain(stages[play.throws])
    test = monkey.divisor, monkey.if_true, monkey.if_false
    plus, times, *higher = coefficients_of(monkey.operation)
    if play.operate is operation and not any(higher) and "old" not in reduced and play.tests == "calmed":
        return Rule(times, plus, chain([play.store, *calming]), thrown, *test)
    return Rule(1, 0, chain(stages[play.tests]), thrown, *test)


def rounds(start: Round, rules: Sequence[Rule], play: Play, work: Work) -> Iterator[Round]:
    """The start, then the end of each round. It is the same `Round` each time, changed in place."""
    state = Round([hand.copy() for hand in start.hands], start.counts.copy())
    hands, counts = state
    take, top = play.take, play.top
    turns = [(monkey, *rule) for monkey, rule in enumerate(rules)]  # plain tuples unpack much faster
    while True:
        yield state
        inspections = len(hands)  # and a little for each turn
        catching: list[Hand] = hands if play.lands == "at once" else [[] for _ in hands]
        for monkey, times, plus, rest, thrown, divisor, if_true, if_false in turns:
            if not (hand := hands[monkey]):
                if play.stops_at_empty_hand:
                    break
                continue
            hand, hands[monkey] = take(hand) if take else (hand, [])
            counts[monkey] += len(hand)
            inspections += len(hand)
            passing, failing = catching[if_true], catching[if_false]
            if top and plus and times == 1:  # most of an overflowing play, which has to be played in full
                for old in hand:
                    worry = old + plus
                    if worry > top:
                        worry = rest(worry)
                    (failing if worry % divisor else passing).append(worry)
            else:
                for old in hand:
                    worry = rest(old * times + plus)
                    (failing if worry % divisor else passing).append(thrown(old) if thrown else worry)
        if play.lands == "next round":
            hands[:] = map(list.__add__, hands, catching)
        work.spend(inspections)
