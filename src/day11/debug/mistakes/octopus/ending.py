"""Mistakes in how long a program plays a grid, and in what it makes of the flashes."""

from itertools import accumulate

from ....octopus.grid import STEPS
from ..model import Mistake, about, common, in_either_part, occasional, rare
from .player import Ending

EXAMPLE_FLASHES = 1656

LENGTH = about(
    "Look at how many steps are played, and how they are numbered.",
    Mistake(
        "off-by-one",
        "The steps are right, but their number is off by one.",
        "In part 1, play exactly 100 steps. In part 2, count from 1, and include the step in which all flash.",
        in_either_part(common(Ending(extra=-1), "it is one too low"), common(Ending(extra=1), "it is one too high")),
    ),
    Mistake(
        "wrong-steps",
        "The program counts the flashes of only 10 steps, as the example does at first.",
        "Play 100 steps.",
        [occasional(Ending(steps=10), part=1)],
    ),
    Mistake(
        "total-runs-on",
        "The total keeps growing after step 100, until the step in which all flash.",
        "Save the total after step 100, and print that for part 1.",
        [occasional(Ending(searches=True), part=1)],
        alone=True,
    ),
    Mistake(
        "steps-miscounted",
        "Part 2 starts again from the input, but its count of steps starts at 100.",
        "When you start again from the input, count the steps from 1.",
        [occasional(Ending(report=lambda flashes: len(flashes) + STEPS), part=2)],
    ),
    Mistake(
        "search-cut-short",
        "The loop for part 2 ends before it reaches a step in which all flash.",
        "Loop until they all flash, however long that takes. If the loop then never ends, check part 1 first.",
        [
            occasional(Ending(last_step=last, fallback=fallback), f"it ends after {last} steps", part=2)
            for last in (100, 200, 250, 300, 400, 500)
            for fallback in (0, -1, last)
        ],
        alone=True,
    ),
    Mistake(
        "early-sync-missed",
        "Part 2 starts to look only after step 100, but in this grid they all flash before that.",
        "Test every step, from step 1 on.",
        [occasional(Ending(first_step=STEPS + 1), part=2)],
        alone=True,
    ),
)

TOTAL = about(
    "Look at how the answer is counted, and which number is printed.",
    Mistake(
        "last-step-only",
        "The answer counts only the flashes of the last step.",
        "Add each step's flashes to the total with +=. Set the total to 0 only once, before the loop.",
        [occasional(Ending(report=lambda flashes: flashes[-1]), part=1)],
    ),
    Mistake(
        "nothing-counted",
        "The total stays at 0. The program may change only a copy of the total or the grid, or read an empty grid.",
        "Return the count and the grid from your step, and use what it returns. Check that the grid is not empty.",
        [occasional(Ending(report=lambda _: 0), part=1)],
        alone=True,
    ),
    Mistake(
        "example-carried-over",
        "The total still holds the 1656 flashes of the example.",
        "Set the total to 0 for each input. Make it a local variable.",
        [occasional(Ending(report=lambda flashes: EXAMPLE_FLASHES + sum(flashes)), part=1)],
    ),
    Mistake(
        "flashes-miscounted",
        "The count of one step's flashes is not set back to 0, so earlier flashes are added to the total again.",
        "Start each step's count at 0.",
        [rare(Ending(report=lambda flashes: sum(accumulate(flashes))), part=1)],
    ),
    Mistake(
        "flashes-for-step",
        "Part 2 stops at the right step, but it prints a number of flashes.",
        "Print the number of the step.",
        [
            occasional(Ending(report=sum), "it is the total so far", part=2),
            rare(Ending(report=lambda flashes: flashes[-1]), "it is the flashes of that step", part=2),
        ],
        alone=True,
    ),
)
