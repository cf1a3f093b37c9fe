"""This program is wrong on purpose: docs/my-answer-is-wrong.md finds its mistake. For a right one, see solutions/.

`--log` prints part 1 round by round.
"""

import math
import re
import sys


def business(text, rounds, relief, log=False):
    notes = [block.splitlines() for block in text.strip().split("\n\n")]
    hands = [[int(word) for word in re.findall(r"\d+", lines[1])] for lines in notes]
    tests = [[int(line.split()[-1]) for line in lines[3:]] for lines in notes]
    modulus = math.lcm(*(divisor for divisor, _, _ in tests))
    counts = [0] * len(notes)
    for _ in range(rounds):
        for monkey, (divisor, if_true, if_false) in enumerate(tests):
            *_, sign, word = notes[monkey][2].split()
            held, hands[monkey] = hands[monkey], []
            counts[monkey] += len(held)
            for old in held:
                operand = old if word == "old" else int(word)
                new = (old * operand if sign == "*" else old + operand) // relief
                new %= modulus
                hands[if_false if new % divisor else if_true].append(new)
        if log:
            print(hands)
    return math.prod(sorted(counts)[-2:])


if __name__ == "__main__":
    text = sys.stdin.read()
    print("Part 1:", business(text, 20, 3, log="--log" in sys.argv))
    print("Part 2:", business(text, 10_000, 1))
