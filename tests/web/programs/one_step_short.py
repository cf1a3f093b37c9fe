"""Dumbo Octopus, part 1, with the same mistake as one_step_short.js."""

import sys

rows = sys.stdin.read().split()
grid = {(row, column): int(digit) for row, line in enumerate(rows) for column, digit in enumerate(line)}
total = 0
for _ in range(1, 100):
    charged = list(grid)
    for row, column in charged:
        if (row, column) in grid:
            grid[row, column] += 1
            if grid[row, column] == 10:
                charged += [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    total += sum(energy > 9 for energy in grid.values())
    grid = {place: 0 if energy > 9 else energy for place, energy in grid.items()}
print("Part 1:", total)
