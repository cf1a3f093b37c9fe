"""This program is wrong on purpose: docs/my-answer-is-wrong.md finds its mistake. For a right one, see solutions/.

It solves part 1. `--log` prints the grid after each step.
"""

import sys

grid = [[int(digit) for digit in line] for line in sys.stdin.read().split()]


def charge(row, column):
    grid[row][column] += 1
    if grid[row][column] == 10:
        for y in range(max(row - 1, 0), min(row + 2, 10)):
            for x in range(max(column - 1, 0), min(column + 2, 10)):
                if y + x > 0:
                    charge(y, x)


flashes = 0
for step in range(1, 101):
    for row in range(10):
        for column in range(10):
            charge(row, column)
    grid = [[0 if level > 9 else level for level in line] for line in grid]
    flashes += sum(line.count(0) for line in grid)
    if "--log" in sys.argv:
        print(f"After step {step}:")
        for line in grid:
            print(*line)
print("Part 1:", flashes)
