"""Mistakes in the monkeys that a program starts from."""

import re
from collections.abc import Callable

from ....monkeys.operations import Change
from ....monkeys.worry import Monkey
from ..model import Mistake, about, common, occasional, rare
from .rounds import Monkeys, Play, operation

SQUARE = "old * old"
ADDITION = re.compile(r"old \+ (\d+)")
BY_ITSELF = "When the operation is old * old, multiply the worry by itself."


def each(change: Callable[[Monkey], Monkey]) -> Play:
    return Play(read=lambda monkeys: list(map(change, monkeys)))


def items(kept: slice) -> Play:
    return each(lambda monkey: monkey._replace(items=monkey.items[kept]))


def divisors(change: Change) -> Play:
    return each(lambda monkey: monkey._replace(divisor=change(monkey.divisor) or monkey.divisor))


def operations(pattern: str, replacement: str) -> Play:
    return each(lambda monkey: monkey._replace(operation=re.sub(pattern, replacement, monkey.operation)))


def square_as(change: Change) -> Play:
    return Play(operate=lambda text: change if text == SQUARE else operation(text))


def first_digit(number: int) -> int:
    while number > 9:
        number //= 10
    return number


def last_operand(monkeys: Monkeys) -> Monkeys:
    """The squarer has a function of its own, with no operand to share."""
    *_, operand = monkeys[-1].operation.split()
    return operations(r"\d+$", operand).read(monkeys)


def last_monkeys(*fields: str) -> Callable[[Monkeys], Monkeys]:
    def read(monkeys: Monkeys) -> Monkeys:
        shared = {field: getattr(monkeys[-1], field) for field in fields}
        return [monkey._replace(**shared) for monkey in monkeys]

    return read


def last_numbers(monkeys: Monkeys) -> Monkeys:
    return last_operand(last_monkeys("divisor", "if_true", "if_false")(monkeys))


def joining(text: str) -> Change:
    added = ADDITION.fullmatch(text)
    return (lambda old: old * 10 ** len(added[1]) + int(added[1])) if added else operation(text)


def first_sums_joined(monkey: Monkey) -> Monkey:
    """Items for which the right sum is the joined one."""
    if not (added := ADDITION.fullmatch(monkey.operation)):
        return monkey
    return monkey._replace(items=tuple(item * 10 ** len(added[1]) for item in monkey.items))


READING = about(
    "Look at the monkeys that this part starts from. Print their items and rules before the first round.",
    Mistake(
        "state-reused",
        "Part 2 starts from the monkeys as part 1 left them.",
        "Read the input again for part 2, and start every count at 0.",
        [
            common(Play(reuses_items=True), "the items are kept", part=2),
            common(Play(reuses_items=True, reuses_counts=True), "the items and the counts are kept", part=2),
            occasional(Play(reuses_counts=True), "the counts are kept", part=2),
        ],
    ),
    Mistake(
        "late-binding",
        "Every monkey uses a value of the last monkey, because functions made in a loop share its variables.",
        "Store the value in the monkey, or bind it when you make the function. In Python: lambda old, n=n: old + n.",
        [
            occasional(Play(read=last_operand), "it is the number in the operation"),
            occasional(Play(read=last_monkeys("divisor")), "it is the divisor"),
            occasional(Play(read=last_monkeys("if_true", "if_false")), "it is the two monkeys to throw to"),
            occasional(Play(read=last_numbers), "it is all of its numbers"),
            rare(Play(read=last_monkeys("operation")), "it is the operation"),
        ],
        vague=True,
    ),
    Mistake(
        "square-as-double",
        "The program works out old * old as old * 2.",
        BY_ITSELF,
        [common(square_as(lambda old: old * 2))],
    ),
    Mistake(
        "square-misread",
        "The monkey with the operation old * old does something else.",
        BY_ITSELF,
        [
            occasional(square_as(lambda _: 0), "the word old is read as the number 0"),
            occasional(square_as(lambda old: old), "the worry stays as it is"),
            rare(square_as(lambda old: old ^ 2), "it works out old ^ 2, but ^ does not mean a power"),
        ],
    ),
    Mistake(
        "wrong-operator",
        "The program reads the + or * of an operation wrongly.",
        "Add for +, and multiply for *. Print the sign that you read for each monkey.",
        [rare(operations(r"\*", "+"), "every monkey adds"), rare(operations(r"\+", "*"), "every monkey multiplies")],
        vague=True,
    ),
    Mistake(
        "number-left-as-text",
        "A number is still text when it is added, so 79 + 6 gives 796.",
        "Turn every number into an integer as you read it.",
        [
            rare(Play(operate=joining), "it is the number in the operation", part=1),
            rare(each(first_sums_joined), "it is each starting item", part=1),
        ],
    ),
    Mistake(
        "digit-lost",
        "The program reads only one digit of a longer number.",
        r"Read the whole number. Split the line at its spaces, or match \d+.",
        [
            rare(divisors(first_digit), "it is the first digit of each divisor"),
            rare(divisors(lambda divisor: divisor % 10), "it is the last digit of each divisor"),
            rare(operations(r"(?<=\d)\d+", ""), "it is the first digit in each operation"),
            rare(operations(r"\d+(?=\d)", ""), "it is the last digit in each operation"),
        ],
    ),
    Mistake(
        "items-misread",
        "Some of the starting items are not read.",
        "Read every number after the colon. The first has no comma before it, and the last has none after it.",
        [
            rare(items(slice(-1)), "each monkey's last item is lost"),
            occasional(items(slice(1, None)), "each monkey's first item is lost"),
            rare(items(slice(1)), "each monkey has only its first item"),
        ],
    ),
    Mistake(
        "swapped-targets",
        'An item that passes the test goes to the "If false" monkey, and the other way round.',
        'Throw to the "If true" monkey when worry % divisor == 0. Do not leave out the == 0.',
        [occasional(each(lambda monkey: monkey._replace(if_true=monkey.if_false, if_false=monkey.if_true)))],
    ),
)
