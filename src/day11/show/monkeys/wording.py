"""How worry and rules are written, in every output."""

from ...monkeys.worry import Monkey, Rules
from ..words import brief, clipped, sentences

WHOLE_DIGITS, LAST_DIGITS = 24, 9
SHORTENED = 10**WHOLE_DIGITS  # and above
SHORTENED_NOTE = f"A number that starts with ... has over {WHOLE_DIGITS} digits. Its last {LAST_DIGITS} are shown."
LONGEST_OPERATION = 400  # characters
DIVISORS = 12  # to show remainders for


def written(number: int) -> str:
    return str(number) if number < SHORTENED else f"...{int(number % 10**LAST_DIGITS):0{LAST_DIGITS}}"


def operation(monkey: Monkey) -> str:
    text = monkey.operation
    return text if len(text) <= LONGEST_OPERATION else f"{clipped(text, LONGEST_OPERATION)} ({len(text):,} characters)"


def spelled_out(monkey: Monkey) -> str:
    test = f"to {monkey.if_true} if divisible by {written(monkey.divisor)}, else to {monkey.if_false}"
    return f"new = {operation(monkey)}; {test}"


def shown_divisors(rules: Rules) -> tuple[list[int], str]:
    """The smallest ones, and a note if there are more."""
    divisors = sorted({monkey.divisor for monkey in rules.monkeys})
    note = f"Remainders are shown for the {DIVISORS} smallest of the {len(divisors):,} divisors."
    return divisors[:DIVISORS], note if len(divisors) > DIVISORS else ""


def lesson(rules: Rules) -> str:
    """The puzzle's one idea, or why it does not hold."""
    lcm, decision = written(rules.lcm), "The marked remainder decides each throw: 0 means divisible."
    if rules.relief == 1:
        reduced = f"To keep worry small, we reduce it: we keep only its remainder after dividing by {lcm}."
        kept = f"Every monkey's divisor divides {lcm}, so their remainders stay the same, now and after any + or *."
        return sentences(decision, reduced, kept, "So every throw stays the same too.")
    divided = f"Here worry is divided by {brief(rules.relief)}, so the next remainders do not follow from these."
    return sentences(decision, divided, f"That is why you must not reduce worry modulo {lcm} here.")
