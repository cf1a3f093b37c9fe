"""What makes monkeys valid. `Troop` puts them all through this, whether they were parsed or built in code."""

import operator
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import SupportsIndex, TypeVar, cast

from ..core import limits
from ..core.errors import InputError
from ..core.text import quote
from . import operations
from .worry import Monkey, in_digits

T = TypeVar("T")
MonkeyLike = tuple[Iterable[SupportsIndex], str, SupportsIndex, SupportsIndex, SupportsIndex]
TOO_MANY_DIGITS = 10**limits.DIGITS
NOT_LISTS = (str, bytes, bytearray, Set, Mapping)  # they can be iterated, but not as their owner meant


class FieldError(InputError):
    """One field of one monkey is invalid. The parser knows the line that it was on."""

    def __init__(self, problem: str, monkey: int, field: str) -> None:
        super().__init__(f"monkey {monkey}: {problem}")
        self.args = self.problem, self.monkey, self.field = problem, monkey, field


def checked_monkeys(given: Iterable[MonkeyLike]) -> tuple[Monkey, ...]:
    """The same monkeys, made only of tuples, plain ints and operations written in one way."""
    if isinstance(given, str | bytes):
        raise InputError("Troop takes a list of monkeys. To read text or a file, use day11.parse.")
    rows = in_order(given, "the monkeys", limits.MONKEYS)
    check_monkey_count(len(rows))
    if len(rows) < 2:
        raise InputError("there must be at least two monkeys. Check that the whole input is here.")
    monkeys, items = [], 0
    for number, row in enumerate(rows):
        monkeys.append(checked_monkey(number, row, len(rows)))
        items += len(monkeys[-1].items)
        check_item_count(items)
    return tuple(monkeys)


def checked_monkey(number: int, given: object, monkeys: int) -> Monkey:
    def field(name: str, check: Callable[[object], T]) -> T:
        try:
            return check(values[name])
        except InputError as error:
            raise FieldError(error.cause, number, name) from None

    def checked_target(value: object) -> int:
        target = whole_number(value, "the monkey to throw to")
        if target >= monkeys:
            cause = f"there is no monkey {target} to throw to. The last one is monkey {monkeys - 1}."
            raise InputError(f"{cause} Check that the whole input is here.")
        return target

    row = in_order(given, f"monkey {number}", len(Monkey._fields))
    if len(row) != len(Monkey._fields):
        raise InputError(f"monkey {number} must have five fields: {', '.join(Monkey._fields)}")
    values = dict(zip(Monkey._fields, row, strict=True))
    return Monkey(
        field("items", checked_items),
        field("operation", checked_operation),
        field("divisor", checked_divisor),
        field("if_true", checked_target),
        field("if_false", checked_target),
    )


def checked_items(given: object) -> tuple[int, ...]:
    hand = checked_hand(given)
    whole_number(max(hand, default=0), "a worry level")
    return hand


def checked_hands(given: object, monkeys: int) -> list[tuple[int, ...]]:
    hands = list(map(checked_hand, in_order(given, "the lists of items", monkeys)))
    if len(hands) != monkeys:
        raise InputError(f"there must be one list of items for each of the {monkeys:,} monkeys")
    check_item_count(sum(map(len, hands)))
    return hands


def checked_hand(given: object) -> tuple[int, ...]:
    """Worry levels of any length, as play leads to."""
    hand = in_order(given, "the items", limits.ITEMS)
    if not set(map(type, hand)) <= {int}:
        hand = tuple(integer(worry, "a worry level") for worry in hand)
    worries = cast("tuple[int, ...]", hand)
    if worries and min(worries) < 0:
        whole_number(min(worries), "a worry level")
    return worries


def checked_operation(given: object) -> str:
    if not isinstance(given, str):
        raise InputError(f"the operation must be text such as 'old * 19', not {type(given).__name__}")
    return operations.tidied(given)


def checked_divisor(given: object) -> int:
    if divisor := whole_number(given, "the divisor"):
        return divisor
    raise InputError("the divisor is 0, and nothing can be divided by 0. Use 1 or more.")


def check_monkey_count(count: int) -> None:
    if count > limits.MONKEYS:
        raise InputError(f"the input has more than the limit of {limits.MONKEYS:,} monkeys")


def check_item_count(count: int) -> None:
    if count > limits.ITEMS:
        raise InputError("the input has more than the limit of 10^6 items")


def in_order(given: object, what: str, most: int) -> tuple[object, ...]:
    """The elements of a sequence or iterator. One past `most` is enough to refuse it, even if it has no end."""
    if type(given) in (tuple, Monkey):
        return cast("tuple[object, ...]", given)
    is_scalar_array = getattr(given, "ndim", None) == 0
    if not isinstance(given, Iterable) or isinstance(given, NOT_LISTS) or is_scalar_array:
        raise InputError(f"{what} must be a list or tuple, not {type(given).__name__}")
    return tuple(islice(given, most + 1))


def integer(given: object, what: str) -> int:
    """A float is refused even when whole, since a large one has already lost digits."""
    if not isinstance(given, bool):
        try:
            return operator.index(cast("SupportsIndex", given))
        except TypeError:
            pass
    raise InputError(f"{what} must be an integer, not {type(given).__name__}")


def whole_number(given: object, what: str) -> int:
    number = integer(given, what)
    if abs(number) >= TOO_MANY_DIGITS:
        limits.check_digits(limits.DIGITS + 1)
    if number < 0:
        raise InputError(f"{what} is negative: {quote(in_digits(number))}. It cannot be less than 0.")
    return number
