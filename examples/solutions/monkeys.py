"""Monkey in the Middle (Advent of Code 2022, day 11). Run it with: python monkeys.py < input.txt"""

import math
import re
import sys
from collections.abc import Callable


class Monkey:
    def __init__(self, notes: str) -> None:
        _name, items, operation, test, if_true, if_false = notes.strip().splitlines()
        self.items = numbers(items)
        self.sign, self.amount = operation.split()[-2:]  # such as "*" and "19", or "+" and "old"
        self.divisor = numbers(test)[0]
        self.if_true = numbers(if_true)[0]
        self.if_false = numbers(if_false)[0]
        self.inspections = 0

    def inspect(self, old: int) -> int:
        self.inspections += 1
        amount = old if self.amount == "old" else int(self.amount)
        return old * amount if self.sign == "*" else old + amount


def numbers(line: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", line)]


def read(text: str) -> list[Monkey]:
    return [Monkey(notes) for notes in text.split("Monkey")[1:]]


def business(monkeys: list[Monkey], rounds: int, calm: Callable[[int], int]) -> int:
    """Play the rounds, then multiply the two highest counts. `calm` makes worry smaller after each inspection."""
    for _ in range(rounds):
        for monkey in monkeys:
            held, monkey.items = monkey.items, []
            for old in held:
                worry = calm(monkey.inspect(old))
                target = monkey.if_true if worry % monkey.divisor == 0 else monkey.if_false
                monkeys[target].items.append(worry)
    second, first = sorted(monkey.inspections for monkey in monkeys)[-2:]
    return first * second


if __name__ == "__main__":
    text = sys.stdin.read()
    # Playing moves the items, so each part reads new monkeys.
    print("Part 1:", business(read(text), 20, calm=lambda worry: worry // 3))
    # Taking away a multiple of every divisor changes no monkey's test. That is true only while nothing divides worry.
    product = math.prod(monkey.divisor for monkey in read(text))
    print("Part 2:", business(read(text), 10_000, calm=lambda worry: worry % product))
