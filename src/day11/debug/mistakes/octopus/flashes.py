"""Mistakes in the gain, the flashes and the reset that make up a step."""

from functools import partial

from ....octopus.rule import EIGHT
from ..model import Mistake, about, common, occasional, rare
from .reach import FIRST, LAST
from .steps import Play, merged_wave, recursion, repeated, sweep, unchecked_queue, wave

REPEAT = "In each step, keep looking for new flashes until there are none. Use a loop, a queue or recursion."
COUNTED, UNCOUNTED, WAITS = (
    "it is still counted and set to 0",
    "it is set to 0 and not counted",
    "it flashes a step late",
)
NINE = tuple(sorted([*EIGHT, (0, 0)]))  # two loops that do not skip the cell itself
IN_ONE_LOOP = Play(gain=list, spread=partial(recursion, gains=True))


GAIN = about(
    "Look at which octopuses gain 1 at the start of a step.",
    Mistake(
        "gain-misses-edge",
        "The loop that adds 1 to every octopus leaves out an edge of the grid.",
        "Run that loop from 0 to the last row and the last column, and include both.",
        [rare(Play(idle=frozenset(sides)), f"it misses the {' and the '.join(sides)}") for sides in (LAST, FIRST)],
    ),
    Mistake(
        "zeros-miss-gain",
        "An octopus at 0 does not gain 1 at the start of a step, so it never flashes a second time.",
        "Add 1 to every octopus at the start of a step. Skip zeros only when a flash gives energy to its neighbours.",
        [
            rare(
                Play(gain=lambda energy: [level and level + 1 for level in energy], spread=recursion, guard="zero"),
                part=1,
            )
        ],
    ),
)

THRESHOLD = about(
    "Look at the test that decides whether an octopus flashes.",
    Mistake(
        "flash-at-nine",
        "An octopus flashes as soon as it reaches 9.",
        "Flash only above 9. Test > 9, not >= 9.",
        [common(Play(limit=8))],
    ),
    Mistake(
        "flash-at-eleven",
        "An octopus flashes only above 10.",
        "Flash above 9. Add the 1 first, and then test > 9.",
        [occasional(Play(limit=10))],
    ),
    Mistake(
        "flash-only-at-ten",
        "The program looks for exactly 10. An octopus that jumps from 9 to 11 gives no energy to its neighbours.",
        "Test > 9, and remember which octopuses have flashed in this step.",
        [
            occasional(Play(exactly=True, spread=repeated(wave), overdue="counted"), COUNTED),
            occasional(Play(exactly=True, spread=repeated(wave), overdue="reset"), UNCOUNTED),
            rare(Play(exactly=True, spread=repeated(sweep), overdue="counted"), COUNTED),
            rare(Play(exactly=True, spread=repeated(sweep), overdue="reset"), UNCOUNTED),
            rare(Play(exactly=True, spread=repeated(sweep)), "it stays above 9"),
        ],
    ),
)

CASCADE = about(
    "Look at how one flash causes more flashes in the same step, and how they are counted.",
    Mistake(
        "no-cascade",
        "When a flash takes a neighbour above 9, that neighbour does not flash in the same step.",
        REPEAT,
        [
            common(Play(spread=wave), WAITS),
            rare(Play(spread=wave, overdue="counted"), COUNTED),
            rare(Play(spread=wave, overdue="reset"), UNCOUNTED),
        ],
    ),
    Mistake(
        "single-sweep",
        "The program looks through the grid only once in a step. It misses an octopus that goes above 9 behind it.",
        REPEAT,
        [
            occasional(Play(spread=sweep, overdue="counted"), COUNTED),
            rare(Play(spread=sweep, overdue="counted", by_columns=True), COUNTED),
            rare(Play(spread=sweep, overdue="reset"), UNCOUNTED),
            rare(Play(spread=sweep), WAITS),
        ],
    ),
    Mistake(
        "charge-and-flash-in-one-pass",
        "One loop both adds the step's 1 and flashes. So an octopus can flash first, and get its 1 after that.",
        "Add 1 to every octopus first. Start the flashes in a second loop.",
        [
            common(IN_ONE_LOOP._replace(guard="flashed")),
            rare(IN_ONE_LOOP._replace(guard="flashed", by_columns=True)),
            rare(IN_ONE_LOOP._replace(guard="zero")),
            rare(IN_ONE_LOOP._replace(guard="none"), "later flashes give it energy too"),
        ],
    ),
    Mistake(
        "flashes-twice",
        "An octopus is put in the queue twice, so it flashes twice in one step.",
        "When you take an octopus from the queue, skip it if it has already flashed in this step.",
        [rare(Play(spread=unchecked_queue)), rare(Play(spread=partial(unchecked_queue, stack=True)))],
    ),
    Mistake(
        "one-charge-per-wave",
        "When several neighbours of an octopus flash together, it gains only 1.",
        "Add 1 for each neighbour that flashes. A set drops repeated cells, and so does grid[cells] += 1 in NumPy.",
        [rare(Play(spread=repeated(merged_wave)))],
    ),
    Mistake(
        "cascade-not-counted",
        "A flash is not counted when another flash caused it.",
        "Count every flash. With recursion, add up what the inner calls return.",
        [rare(Play(spread=partial(recursion, counts_inner_calls=False)), part=1)],
    ),
)

RESET = about(
    "Look at what happens to an octopus after it has flashed.",
    Mistake(
        "recharge-after-flash",
        "An octopus is set to 0 when it flashes, and then gains energy from later flashes in the same step.",
        "Remember which octopuses have flashed in this step. Set them to 0 when the step ends.",
        [
            common(Play(spread=repeated(sweep), guard="none")),
            occasional(Play(spread=recursion, guard="none")),
            rare(Play(spread=repeated(wave), guard="none")),
            rare(Play(spread=repeated(sweep), guard="none", by_columns=True)),
            rare(Play(spread=recursion, guard="none", by_columns=True)),
            rare(Play(spread=repeated(sweep), guard="none", offsets=NINE), "it gains from its own flash too"),
            rare(Play(spread=recursion, guard="none", offsets=NINE), "it gains from its own flash too"),
        ],
    ),
    Mistake(
        "wrong-reset",
        "An octopus that flashed does not start the next step at 0.",
        "When the step ends, set every octopus that flashed to exactly 0.",
        [
            rare(Play(reset=lambda _: 1), "it starts at 1"),
            rare(Play(reset=lambda _: -1), "it starts at -1"),
            rare(Play(reset=lambda level: level % 10), "it keeps what it had above 10"),
            rare(Play(reset=lambda level: 0 if level == 10 else level), "only an octopus at exactly 10 is set to 0"),
        ],
    ),
    Mistake(
        "never-reset",
        "An octopus that flashed is never set back to 0.",
        "When each step ends, set the octopuses that flashed to 0, and forget that they flashed.",
        [
            occasional(Play(reset=lambda level: level), "it flashes in every step from then on"),
            occasional(Play(reset=lambda level: level, exactly=True), "it never flashes again", part=1),
        ],
        alone=True,
    ),
)
