"""An operation is a sum of products of `old` and whole numbers. It is parsed, and never evaluated as code."""

import operator
from collections.abc import Callable
from functools import partial

from .. import limits
from ..errors import InputError
from ..text import quote

Change = Callable[[int], int]  # from one worry level to the next


def terms(operation: str) -> list[list[str]]:
    """`old * old + 1` is [["old", "old"], ["1"]]."""
    products = operation.split("+", limits.TERMS)
    found = [[factor.strip() for factor in product.split("*", limits.FACTORS)] for product in products]
    if len(found) > limits.TERMS or max(map(len, found)) > limits.FACTORS:
        raise InputError(f"the operation is past the limit of {limits.TERMS} terms of {limits.FACTORS} factors")
    for factor in (factor for term in found for factor in term if factor != "old"):
        if not (factor.isascii() and factor.isdigit()):
            if any(sign in operation for sign in ("-", "/", "%", "^", "**")):
                raise InputError(f"only + and * are allowed in an operation, not {quote(operation)}")
            raise InputError(f"{quote(operation)} is not a sum of products of old and whole numbers")
        limits.check_digits(len(factor))
    return found


def written(terms: list[list[str]]) -> str:
    return " + ".join(map(" * ".join, terms))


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


def function(coefficients: list[int]) -> Change:
    match coefficients:
        case [addend, 1, 0]:
            return partial(operator.add, addend)
        case [0, factor, 0]:
            return partial(operator.mul, factor)
        case [0, 0, 1]:
            return lambda old: old * old
        case _:
            return partial(evaluate, coefficients)


def evaluate(coefficients: list[int], old: int) -> int:
    new = 0
    for coefficient in reversed(coefficients):
        new = new * old + coefficient if new else coefficient
    return new
