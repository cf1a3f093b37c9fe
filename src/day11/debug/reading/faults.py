"""The blocks that are not true: printed in mid-step, wrong, or not to be told."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from ...octopus.rule import FLASH
from .history import Block, History
from .sightings import Sighting, continuing

ALIKE = 0.5  # a block that shares this much with a state is a try at that state
EARLY = (0, 2, 3)  # the other states that a first block may be a try at
RUN = 3  # this many blocks are a print in a loop; fewer may have been printed at any time


class Fault(NamedTuple):
    """A block in the place of a state, that is not that state."""

    block: Block
    history: History
    time: int
    last_right: int  # the step or round of the state before it
    is_enclosed: bool = False  # by true states, so that it can be nothing else


class Doubt(NamedTuple):
    line: int | None  # from 0
    reason: str
    needs_part: bool = False  # or else it needs the states in the plain form


class Gap(NamedTuple):
    """Blocks that are not true, with the true ones around them."""

    before: Sequence[Sighting]  # the last few
    blocks: Sequence[Block]
    after: Sequence[Sighting]  # the next few

    @property
    def last(self) -> Sighting | None:
        return self.before[-1] if self.before else None

    @property
    def last_right(self) -> int:
        return self.last.time if self.last else 0

    @property
    def is_at_an_end(self) -> bool:
        """Of a part; or all have flashed, which ends part 2 of a grid."""
        last = self.last
        return last is not None and (last.time == last.history.end or not any(map(any, last.block.state)))


def gaps(blocks: Sequence[Block], found: Sequence[Sighting]) -> Iterator[Gap]:
    places = [-1, *(sighting.place for sighting in found), len(blocks)]
    for index, (start, stop) in enumerate(pairwise(places)):
        if stop > start + 1:
            yield Gap(found[max(0, index - RUN) : index], blocks[start + 1 : stop], found[index : index + RUN])


def extras(found: Sequence[Sighting]) -> list[int]:
    """How many other blocks come before each true state."""
    return [other.place - one.place - 1 for one, other in pairwise(found) if other.follows(one)]


def findings(
    blocks: Sequence[Block], histories: Sequence[History], found: Sequence[Sighting], unit: str
) -> Iterator[Fault | Doubt]:
    """`histories` are those that may be blamed, the likeliest first."""
    unseen = [each for each in histories if not any(one.history is each and one.time > 1 for one in found)]
    is_proved = any(sighting.history.is_telling(sighting.time) for sighting in found)
    skips_empty_rows = not all(sighting.block.is_whole for sighting in found)
    for gap in gaps(blocks, found):
        if is_excused(gap):
            continue
        fault = enclosed(gap) or next_state(gap, histories, unseen)
        if fault and any((each.history, each.time) == (fault.history, fault.time) for each in gap.after[:1]):
            continue  # the state that is due does come
        if fault is None:
            reason = f"One state is not the true one of any {unit} that was tried"
            yield Doubt(gap.blocks[0].line, reason)
        elif not fault.block.is_whole and not (skips_empty_rows and fault.block is not blocks[-1]):
            yield Doubt(fault.block.line, "One state has a missing row, or too many digits. Put spaces between them")
        elif not is_proved and (fault.is_enclosed or is_one_step(gap, fault)):
            yield Doubt(
                fault.block.line, f"One state is not a true one, but it may have been printed in the middle of a {unit}"
            )
        elif not is_proved and fault.history.what == "hands" and not any(fault.block.state):
            reason = "No monkey has any item. Either thrown items get lost, or each monkey is printed after its turn"
            yield Doubt(fault.block.line, reason)
        else:
            yield fault


def is_excused(gap: Gap) -> bool:
    """Whether the true history goes on, or nothing is due."""
    last, following = gap.last, gap.after[0] if gap.after else None
    if last:
        is_untold = last.history.at(last.time + 1) is None and last.time != last.history.end
        is_said_again = len(gap.blocks) < RUN and all(is_repeat(block, last) for block in gap.blocks)
        if last.history.is_example or is_untold or is_said_again:
            return True
        if following and following.time == last.time + 1 and following.history in continuing(last, [following.history]):
            return True
    if following is None or following.time > 1:
        return False
    # A run begins. What comes before it may be the middle of its first step.
    in_turn = [(one, other) for one, other in pairwise(gap.after) if other.time == one.time + 1]
    return len(gap.blocks) < RUN or any(other.place > one.place + 1 for one, other in in_turn)


def is_repeat(block: Block, last: Sighting) -> bool:
    """The same state again, perhaps with the monkeys sorted."""
    return Counter(last.history.read(block.state)) == Counter(last.history.at(last.time))


def enclosed(gap: Gap) -> Fault | None:
    """If there is one block for each state that is skipped, they stand for those states."""
    if not (gap.before and gap.after):
        return None
    last, following = gap.before[-1], gap.after[0]
    if following.follows(last) and following.time - last.time == len(gap.blocks) + 1:
        return Fault(gap.blocks[0], last.history, last.time + 1, last.time, is_enclosed=True)
    return None


def next_state(gap: Gap, histories: Sequence[History], unseen: Sequence[History]) -> Fault | None:
    """The state that the next block is most like; or else the one that is due, however unlike the block is."""
    if not histories or (block := end_of_step(gap)) is None:
        return None
    time, right = time_due(gap, block), gap.last_right
    going_on = [each for each in continuing(gap.last, histories) if each in histories] if gap.last else []
    continued = [Fault(block, history, time, right) for history in going_on if time and time > right]
    first_time = 1 if time == 1 else max(1, block.heading or 1)
    begun = [Fault(block, history, first_time, 0) for history in unseen if history not in going_on]
    early = [Fault(block, history, at, 0) for history in unseen for at in EARLY if not (gap.last or block.heading)]

    nearest = max(filter(is_known, continued + begun + early), key=likeness, default=None)
    if nearest and likeness(nearest) >= ALIKE:
        return nearest
    if block.heading is None and not prints_every_state(gap, histories[0]):
        return None
    likeliest = begun + continued if gap.is_at_an_end else continued if gap.last else begun
    return next(filter(is_known, likeliest), None)


def likeness(fault: Fault) -> float:
    return fault.history.likeness(fault.block, fault.time)


def prints_every_state(gap: Gap, history: History) -> bool:
    """Whether a block with no heading can be taken for the one that is due."""
    if history.what == "counts":  # these are often printed only now and then
        return False
    if gap.last_right and not gap.is_at_an_end and history.what not in ("flashes", "totals"):
        return True
    changed = [block for block in gap.blocks if not (gap.last and is_repeat(block, gap.last))] or gap.blocks
    # Step 1 adds 1 and little else. So an unlike grid is a later one, unless there is one for every step.
    is_first_grid = history.what == "grids" and not gap.last_right
    return len(changed) >= (history.end if is_first_grid else RUN)


def is_known(fault: Fault) -> bool:
    """Whether this state can be the one that the block stands for. A heading may name one that is too far off."""
    history = fault.history
    is_past_the_end = len(history.parts) == 1 and fault.last_right == history.end
    if is_past_the_end or fault.time > max(history.searched, fault.last_right + 1):
        return False
    truth = history.at(fault.time)
    if not truth or history.shows(fault.block, fault.time):
        return False
    has_caught_items = any(len(row) > len(true) for row, true in zip(fault.block.state, truth, strict=False))
    return not (fault.time == 0 and has_caught_items)


def end_of_step(gap: Gap) -> Block | None:
    """The block that is where the next true state would be. None if the blocks in mid-step vary in number."""
    blocks = gap.blocks
    between = extras(gap.before)
    if between and between[-1]:
        is_regular = len(set(between)) == 1 and between[-1] < len(blocks)
        return blocks[between[-1]] if is_regular else None
    if last := gap.last:  # a state may be printed again before the next step
        blocks = list(dropwhile(lambda block: last.history.shows(block, last.time), blocks)) or blocks
    if len(blocks) > 1 and (blocks[1].heading or math.inf) < (blocks[0].heading or 0):
        return blocks[0]._replace(heading=None)  # that number stands below the state before
    headed = [at for at, block in enumerate(blocks) if block.heading is not None]
    if not between and len(headed) > 1 and headed[0] == 0:  # the last block under the first heading
        return blocks[headed[1] - 1]._replace(heading=blocks[0].heading)
    return blocks[0]


def time_due(gap: Gap, block: Block) -> int | None:
    """By its heading, or else by the spacing of the states before it."""
    if not gap.before:
        return None
    last = gap.before[-1]
    strides = [other.time - one.time for one, other in pairwise(gap.before) if other.follows(one)]
    offsets = [each.time - each.block.heading for each in gap.before if each.block.heading is not None]
    # "Flashes this step: 42" is no heading, as the states before it show.
    is_numbered = bool(offsets) and (abs(offsets[-1]) <= 1 or offsets.count(offsets[-1]) > 1)
    if block.heading is not None and is_numbered and block.heading + offsets[-1] > last.time:
        return block.heading + offsets[-1]
    if block.heading is not None and is_numbered and 0 < last.time != last.history.end and len(offsets) > 1:
        return None  # the numbers start again, for another run
    if block.heading is not None and last.time == 0:
        return max(1, block.heading)
    if not strides:
        return last.time + 1 if last.time <= 1 else None
    return last.time + strides[-1] if len(set(strides)) == 1 and (strides[-1] == 1 or len(strides) > 1) else None


def is_one_step(gap: Gap, fault: Fault) -> bool:
    """Whether two different blocks both fit into the step that is due, with no heading to say otherwise."""
    blocks = [block for block in gap.blocks if block.line >= fault.block.line]
    if len(blocks) > 1 and fault.block.heading is not None and blocks[1].heading == fault.block.heading + 1:
        return False
    second = next((block for block in blocks if block.state != fault.block.state), None)
    # A step without flashes has no middle, so the first print may come from a later one.
    times = range(fault.time, fault.time + (FLASH if fault.history.what == "grids" else 1))
    pair = [fault.block, second] if second else []
    return bool(pair) and any(all(fault.history.is_mid_step(block, time) for block in pair) for time in times)
