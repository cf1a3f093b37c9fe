"""What a monkey does to an item, and how worry is kept small without changing any throw.

Every test asks about worry modulo L, the lcm of the divisors, and + and * respect remainders. So with relief 1,
worry modulo L is enough. Dividing by r does not respect them, but it turns a remainder modulo L * r^k into one modulo
L * r^(k-1). So with at most k divisions to come, worry modulo L * r^k is enough, and that modulus shrinks as k does.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, repeat
from typing import NamedTuple, TypeVar

from ..core.clock import Clock
from ..core.cycles import FOREVER
from ..core.errors import LimitError
from ..native import LOADING
from . import operations
from .operations import Change

T = TypeVar("T")
SMALL = 1 << 512  # arithmetic below this is too quick to need watching
GMP_BITS = 2048  # past this, GMP is worth its import
SPARE_BITS = 64  # by which worry may outgrow the shrinking modulus before it is reduced
LONG = 10**1000  # worry from here on is shown by its last digits
MOST_BITS = 1 << 26  # in the result of one operation
UNWATCHED = 8192  # items or inspections between two looks at the clock


class Monkey(NamedTuple):
    items: tuple[int, ...]
    operation: str
    divisor: int
    if_true: int
    if_false: int

    def __repr__(self) -> str:
        fields = (f"{name}={literal(value)}" for name, value in self._asdict().items())
        return f"Monkey({', '.join(fields)})"


State = tuple[int, int]  # who holds an item, and its worry level
Rule = tuple[Change, int, int, int]  # the operation with its relief, the divisor and the two targets


def held(monkeys: Sequence[Monkey]) -> list[State]:
    """Every item, in the order of the input."""
    return [(holder, worry) for holder, monkey in enumerate(monkeys) for worry in monkey.items]


def widen(number: int) -> int:
    """The same number, in the type that is fastest at its size."""
    if number.bit_length() > GMP_BITS and type(number) is int:
        with LOADING:
            from gmpy2 import mpz
        number = mpz(number)
    return number


def in_digits(number: int) -> str:
    """Python's own `str` refuses numbers past 4,300 digits, and GMP's does not."""
    return str(widen(number))


def literal(value: object) -> str:
    """`repr`, for numbers of any length."""
    if type(value) is tuple:
        elements = ", ".join(map(literal, value))
        return f"({elements},)" if len(value) == 1 else f"({elements})"
    return in_digits(value) if type(value) is int else repr(value)


def lcm(monkeys: Sequence[Monkey], clock: Clock | None = None) -> int:
    divisors = list({monkey.divisor for monkey in monkeys})
    if sum(map(int.bit_length, divisors)) <= GMP_BITS:
        return math.lcm(*divisors)
    with LOADING:
        import gmpy2
    while len(divisors) > 1:  # first in, first out, which keeps the operands balanced
        Clock.of(clock).check("while finding a common multiple of the divisors")
        divisors.append(gmpy2.lcm(divisors.pop(0), divisors.pop(0)))
    return widen(int(divisors[0]))


def longest_round(monkeys: Sequence[Monkey]) -> int:
    """The most inspections that one item can get in a round."""
    ahead = [0] * len(monkeys)
    for number, monkey in reversed(list(enumerate(monkeys))):
        ahead[number] = 1 + max(ahead[monkey.if_true], ahead[monkey.if_false])  # an earlier monkey still has 0
    return max(ahead)


class Rules:
    """A troop's rules under one relief. Past 1, worry that had to be reduced is right modulo `kept`, and above it."""

    def __init__(self, monkeys: Sequence[Monkey], relief: int, clock: Clock, kept: int = 1) -> None:
        self.monkeys, self.relief, self.clock, self.kept = monkeys, relief, clock, kept
        self.reached = "before the first round"  # for a timeout to say
        self.divisions = FOREVER  # the most that are still to come
        self.modulus: int | None = None  # for that many, worked out when it is first needed
        self.lcm = lcm(monkeys, clock)
        self.longest_round = longest_round(monkeys)
        self.leg = UNWATCHED // self.longest_round  # the rounds of one item between two looks at the clock
        self.polynomials = [operations.polynomial(monkey.operation) for monkey in self.watched(monkeys, every=4)]
        self.most_bits = MOST_BITS // (max(map(len, self.polynomials)) - 1)
        self.fixed_bits = (self.lcm * kept).bit_length() + SPARE_BITS
        change_of = self.with_remainder if relief == 1 else self.with_relief
        self.each: list[Rule] = [
            (change_of(polynomial), monkey.divisor, monkey.if_true, monkey.if_false)
            for monkey, polynomial in zip(monkeys, self.polynomials, strict=True)
        ]

    @cached_property
    def items(self) -> dict[State, int]:
        """How many items start in each state. Those that start alike stay alike."""
        return Counter(self.starts())

    def starts(self) -> Iterator[State]:
        """Each item's first state, in the order of the input. With relief 1, worry is modulo the lcm."""
        hands: Iterable[Iterable[int]] = (monkey.items for monkey in self.monkeys)
        if self.relief == 1:
            hands = (map(self.lcm.__rmod__, hand) for hand in hands)
        return self.watched(chain.from_iterable(zip(repeat(holder), hand) for holder, hand in enumerate(hands)))

    def watched(self, things: Iterable[T], every: int = UNWATCHED) -> Iterator[T]:
        """The same things, with a look at the clock now and then."""

        def pieces(rest: Iterator[T]) -> Iterator[list[T]]:
            while piece := list(islice(rest, every)):
                self.clock.check(self.reached)
                yield piece

        return chain.from_iterable(pieces(iter(things)))

    def expect(self, rounds: int, reached: str) -> None:
        """Promise that at most this many rounds are to come, which lets worry be reduced. Also a look at the clock."""
        self.divisions, self.reached, self.modulus = rounds * self.longest_round, reached, None
        self.clock.check(reached)

    # The interpreted engine spends its time in the functions that these two return, so each common shape has its own.

    def with_remainder(self, polynomial: list[int]) -> Change:
        lcm = self.lcm
        if lcm >= SMALL:
            return lambda old: self.operate(polynomial, old) % lcm
        match [coefficient % lcm for coefficient in polynomial]:
            case [plus, 1, 0]:
                return lambda old: (old + plus) % lcm
            case [0, times, 0]:
                return lambda old: old * times % lcm
            case [plus, times, square]:
                return lambda old: ((square * old + times) * old + plus) % lcm
            case reduced:
                return lambda old: self.operate(reduced, old) % lcm

    def with_relief(self, polynomial: list[int]) -> Change:
        relief, divide = self.relief, self.divide
        match polynomial:
            case [plus, times, 0]:
                return lambda old: new // relief if (new := old * times + plus) < SMALL else divide(new)
            case [0, 0, 1]:
                return lambda old: new // relief if (new := old * old) < SMALL else divide(new)
            case _:
                return lambda old: divide(self.operate(polynomial, old))

    def operate(self, polynomial: list[int], old: int) -> int:
        """One operation can take seconds, so the clock is read between its multiplications."""
        old, new = widen(old), 0
        for coefficient in reversed(polynomial):
            new = new * old + coefficient
            if new >= SMALL:
                self.clock.check(self.reached)
        return new

    def divide(self, worry: int) -> int:
        worry //= self.relief
        if worry < SMALL:
            return worry
        self.clock.check(self.reached)
        worry = widen(worry)
        if worry.bit_length() > self.fixed_bits + self.divisions * math.log2(self.relief):
            if self.modulus is None:
                self.modulus = self.lcm * self.kept * type(worry)(self.relief) ** self.divisions
            worry = worry % self.modulus + self.modulus
        if worry.bit_length() > self.most_bits:
            digits = int(self.most_bits * math.log10(2))
            cause = f"a worry level grew past {digits:,} digits without repeating, {self.reached}"
            raise LimitError(f"{cause}. Ask for fewer rounds, or for relief 1.")
        return worry
