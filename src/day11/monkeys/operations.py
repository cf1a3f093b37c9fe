"""An operation is a sum of products of `old` and whole numbers. It is parsed, and never evaluated as code."""

from collections.abc import Callable

from ..core import limits
from ..core.errors import InputError
from ..core.text import quote

Change = Callable[[int], int]  # from one worry level to the next
OTHER_SIGNS = ("-", "/", "%", "^", "**")
FORM = "Write it like 'old * 19', 'old + 6' or 'old * old'."


def terms(operation: str) -> list[list[str]]:
    """`old * old + 1` is [["old", "old"], ["1"]]."""
    products = operation.split("+", limits.TERMS)
    return [[factor.strip() for factor in product.split("*", limits.FACTORS)] for product in products]


def tidied(typed: str) -> str:
    """A valid operation, written in one way: `New = OLD*19` is `old * 19`."""
    operation = typed.lower().replace("\\*", "*").strip()
    assigned, equals, value = operation.partition("=")
    if equals and assigned.rstrip() == "new":
        operation = value.lstrip()
    found = terms(operation)
    if len(found) > limits.TERMS or max(map(len, found)) > limits.FACTORS:
        raise InputError(f"the operation is longer than the limit of {limits.TERMS} terms of {limits.FACTORS} factors")
    for factor in (factor for term in found for factor in term if factor != "old"):
        if not is_digits(factor):
            if any(sign in operation for sign in OTHER_SIGNS):
                raise InputError(f"only + and * are allowed in an operation, not {quote(operation)}. {FORM}")
            raise InputError(f"{quote(operation)} is not a sum of products of old and whole numbers. {FORM}")
        limits.check_digits(len(factor))
    return " + ".join(map(" * ".join, found))


def is_digits(text: str) -> bool:
    """Only 0 to 9, though `int` would read other scripts too."""
    return text.isascii() and text.encode().isdigit()


def polynomial(operation: str) -> list[int]:
    """The coefficients, from the constant up, at least three: `old * 19 + 2` is [2, 19, 0]."""
    coefficients = [0, 0, 0]
    for term in terms(operation):
        power, product = term.count("old"), 1
        for factor in term:
            product *= 1 if factor == "old" else int(factor)
        coefficients += [0] * (power + 1 - len(coefficients))
        coefficients[power] += product
    return coefficients


def evaluate(coefficients: list[int], old: int) -> int:
    new = 0
    for coefficient in reversed(coefficients):
        new = new * old + coefficient if new else coefficient
    return new
