"""What share of random square grids synchronise, and how long do cycles get? `survey.py [GRIDS [LARGEST SIDE]]`"""

import sys

import numpy as np

import day11

count = int(sys.argv[1]) if len(sys.argv) > 1 else 200  # of each size
largest = int(sys.argv[2]) if len(sys.argv) > 2 else 30
random = np.random.default_rng(11)
records = []

print("Side  Synchronise  Longest period")
for side in range(2, largest + 1):
    grids = random.integers(0, 10, (count, side, side))
    share = sum(answers.part2 is not None for answers in day11.solve_many(grids)) / count
    period, grid = max(zip((cycle.period for cycle in day11.cycle_many(grids)), range(count), strict=True))
    records.append((period, side, day11.Grid(grids[grid])))
    print(f"{side:4}  {share:11.1%}  {period:14,}", flush=True)

period, side, grid = max(records, key=lambda record: record[0])
print(f"The longest cycle has {period:,} steps, in this {side} x {side} grid: {' '.join(str(grid).split())}")
