"""From text to a Troop. The text is read clause by clause, so nothing in it is ever skipped."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..core import limits
from ..core.errors import InputError
from ..core.text import FENCES, line_at, next_line, quote, unwrap, without_escapes
from .checks import FieldError, check_item_count, check_monkey_count
from .operations import is_digits
from .troop import Troop
from .worry import Monkey

T = TypeVar("T")


class Clause(NamedTuple):
    label: str
    start: str  # a pattern
    following: str  # the first word of the next clause: a value ends there, or with its line


CLAUSES = {
    "heading": Clause("Monkey N:", r"\s*monkey(?= *[^ \n])", "starting"),
    "items": Clause("Starting items:", r"\s*starting\s+items *:", "operation"),
    "operation": Clause("Operation: new =", r"\s*operation *:\s*new *=", "test"),
    "divisor": Clause("Test: divisible by", r"\s*test *:\s*divisible\s+by", "if"),
    "if_true": Clause("If true: throw to monkey", r"\s*if\s+true *:\s*throw\s+to\s+monkey", "if"),
    "if_false": Clause("If false: throw to monkey", r"\s*if\s+false *:\s*throw\s+to\s+monkey", "monkey"),
}
SIGN = r"monkey *\d+ *:|starting +items|operation *:|divisible +by|throw +to"
THOUSANDS = r"\b[1-9]\d{0,2}([,. '\u2019_])\d{3}(?:\1\d{3})*\b"  # 1,079 or 1 079 or 1.079.000


def recognises(text: str) -> bool:
    opening = text.lstrip()[:5000].lower()
    return opening.startswith("monkey 0:") or (":" in opening and re.search(SIGN, opening) is not None)


def parse(text: str) -> Troop:
    unquoted = without_escapes(text).replace('"', "")  # a spreadsheet quotes the lines that hold a comma
    return Reader(unwrap(unquoted.lower(), is_title)).troop()


def is_title(line: str, following: str) -> bool:
    return following.startswith(("monkey", *FENCES)) and not re.search(SIGN, line)


class Reader:
    """Turns words into numbers, and remembers where each was. `Troop` decides whether they are valid."""

    def __init__(self, text: str) -> None:
        self.text, self.at, self.items_read = text.rstrip(), 0, 0
        self.monkeys: dict[int, Monkey] = {}
        self.positions: dict[tuple[int | None, str], int] = {}  # by monkey and field

    def troop(self) -> Troop:
        while self.at < len(self.text):
            monkey = self.clause(None, "heading", self.heading)
            self.monkeys[monkey] = Monkey(
                self.clause(monkey, "items", self.items),
                self.clause(monkey, "operation", str),
                self.clause(monkey, "divisor", divisor),
                self.clause(monkey, "if_true", target),
                self.clause(monkey, "if_false", target),
            )
        for monkey in range(len(self.monkeys)):
            if monkey not in self.monkeys:
                raise InputError(f"monkey {monkey} is missing. Number the monkeys 0, 1, 2 and so on, with no gaps.")
        try:
            return Troop(self.monkeys[monkey] for monkey in sorted(self.monkeys))
        except FieldError as error:
            raise self.error(error.problem, self.positions[error.monkey, error.field]) from None
        except InputError as error:
            raise self.error(error.cause, self.at) from None

    def error(self, cause: str, position: int) -> InputError:
        return InputError(cause, line_at(self.text, position))

    def clause(self, monkey: int | None, field: str, read: Callable[[str], T]) -> T:
        label, start, following = CLAUSES[field]
        if not (found := re.compile(start + " *").match(self.text, self.at)):
            lack = f"expected '{label}' here" if monkey is None else f"monkey {monkey} has no '{label}' line"
            if line := next_line(self.text, self.at):
                fix = "Correct this line, or copy your input again."
                raise self.error(f"{lack}; found {quote(line[0])} instead. {fix}", line.start())
            raise self.error(f"{lack}. The input seems cut off, so copy all of it again.", self.at)
        self.positions[monkey, field] = self.at = found.end()
        end = len(self.text)
        for stop in (following, "\n"):
            if (position := self.text.find(stop, self.at, end)) >= 0:
                end = position
        try:
            value = read(self.text[self.at : end].strip())
        except InputError as error:
            raise self.error(error.cause, self.at) from None
        self.at = end
        return value

    def heading(self, text: str) -> int:
        monkey = number(text.removesuffix(":").rstrip(), "the monkey's number")
        if monkey in self.monkeys:
            raise InputError(f"monkey {monkey} appears twice. Keep one input in the file, and number each monkey once.")
        check_monkey_count(len(self.monkeys) + 1)
        return monkey

    def items(self, text: str) -> tuple[int, ...]:
        text = text[:-1].rstrip() if text.endswith((",", ";")) else text
        listed = text.replace(";", ",")
        words = listed.split("," if "," in listed else None, limits.ITEMS)
        self.items_read += len(words)
        check_item_count(self.items_read)
        if not text.count(",") == text.count(", ") == text.count(" "):
            self.check_separators(text)
        words = list(map(str.strip, words))
        if all(words) and is_digits("".join(words)):  # the same as below, at a third of the cost
            limits.check_digits(max(map(len, words)))
            return tuple(map(int, words))
        return tuple(number(word, "a worry level") for word in words)

    def check_separators(self, text: str) -> None:
        """A comma or space may lie inside a number. `101,102,103` is a list, but `1,500, 95` could be either."""
        if ";" in text and (fraction := re.search(r"\b\d+,\d{1,2}\b", text)):
            raise InputError(f"{quote(fraction[0])} has a decimal comma. Write each worry level as a whole number.")
        separators = set(text) - set("0123456789")
        for grouped in re.finditer(THOUSANDS, text):
            first, *rest = grouped[0].split(grouped[1])
            padded = any(group.startswith("0") for group in rest)
            unlike_other_lines = len(grouped[0]) == len(text) and len(first) < 3 and self.spaces_its_commas
            if padded or len(separators) > 1 or unlike_other_lines:
                raise thousands_error(grouped[0])

    @cached_property
    def spaces_its_commas(self) -> bool:
        return ", " in self.text


def divisor(text: str) -> int:
    return number(text, "the divisor")


def target(text: str) -> int:
    return number(text, "the monkey to throw to")


def number(word: str, what: str) -> int:
    """A negative one is read too, for `Troop` to refuse."""
    if is_digits(digits := word.removeprefix("-")):
        limits.check_digits(len(digits))
        return int(word)
    if not word:
        raise InputError(f"{what} is missing. Write the number, or copy your input again.")
    if re.fullmatch(THOUSANDS, word):
        raise thousands_error(word)
    raise InputError(f"{what} is not a whole number: {quote(word)}. Write it with only the digits 0 to 9.")


def thousands_error(word: str) -> InputError:
    advice = "Write each number with digits only, and put a comma and a space between items."
    return InputError(f"{quote(word)} may be one number with a thousands separator. {advice}")
