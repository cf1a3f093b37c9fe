"""Dumbo Octopus (Advent of Code 2021, day 11). Run it with: python octopus.py < input.txt"""

import sys
from itertools import count

Octopus = tuple[int, int]  # its row and column
Grid = dict[Octopus, int]  # the energy of each octopus


def read(text: str) -> Grid:
    return {(row, column): int(digit) for row, line in enumerate(text.split()) for column, digit in enumerate(line)}


def neighbours(grid: Grid, octopus: Octopus) -> list[Octopus]:
    row, column = octopus
    square = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [other for other in square if other in grid and other != octopus]


def step(grid: Grid) -> int:
    """Change the grid by one step, and return how many octopuses flashed."""
    for octopus in grid:
        grid[octopus] += 1
    flashed: set[Octopus] = set()
    # Each wave of flashes can start another. No octopus flashes twice in one step.
    while wave := [octopus for octopus in grid if grid[octopus] > 9 and octopus not in flashed]:
        for octopus in wave:
            flashed.add(octopus)
            for other in neighbours(grid, octopus):
                grid[other] += 1
    for octopus in flashed:
        grid[octopus] = 0
    return len(flashed)


def flashes_in_100_steps(grid: Grid) -> int:
    return sum(step(grid) for _ in range(100))


def first_step_when_all_flash(grid: Grid) -> int | None:
    """A real input always has such a step. Another grid may come back to an old state first, and then it has none."""
    seen = set()
    for number in count(1):
        if step(grid) == len(grid):
            return number
        state = tuple(grid.values())
        if state in seen:
            break
        seen.add(state)
    return None


if __name__ == "__main__":
    text = sys.stdin.read()
    # Playing changes the grid, so each part reads a new one.
    print("Part 1:", flashes_in_100_steps(read(text)))
    print("Part 2:", first_step_when_all_flash(read(text)) or "never synchronises")
