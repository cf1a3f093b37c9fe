"""What the compiled engine can hold in its 64-bit words. Asking does not load numba."""

from ..operations import evaluate
from ..worry import Rules

KEYED = 1 << 53  # worry in a table
MOST_DIVISOR = 1 << 30
TERM = 1 << 61  # an operation's result times its divisor


def fits_words(rules: Rules) -> bool:
    """Whether the compiled engine can hold the rules, and with relief 1 any worry that they lead to."""
    worry = rules.lcm if rules.relief == 1 else 1
    return max(worry, rules.relief) < KEYED and all(
        len(polynomial) == 3 and monkey.divisor < MOST_DIVISOR and evaluate(polynomial, worry) * monkey.divisor < TERM
        for monkey, polynomial in zip(rules.monkeys, rules.polynomials, strict=True)
    )
