"""What the states in an output show: how far they are right, and the first one that is wrong."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...core.clock import Clock
from ...core.horizon import Horizon
from ..cases import Case
from .answers import Answer
from .faults import Doubt, Fault, findings
from .history import Block, Form, History
from .mentions import LABEL, part_named
from .sightings import Sighting, best_reading, headings_in, passes, with_headings

FIRST_CHARACTERS = 200_000
ENOUGH_BLOCKS = 200  # after a fault, to see whether the true history goes on


class States(NamedTuple):
    passes: list[list[Sighting]]  # the true states of this input, in each form and each time that it is played
    seen: list[Sighting]  # all true states in the order of the output, with those of the example or the other part
    blocks: list[Block]  # all that have a state's shape, in the forms that were believed
    fault: Fault | None = None
    wrong_part: int = 0  # that the fault is in
    following: Sequence[Block] = ()  # the fault's block, and those after it
    doubt: Doubt | None = None

    @property
    def moved(self) -> list[list[Sighting]]:
        """The passes that get beyond the start."""
        return [each for each in self.passes if each[-1].time]

    def right_through(self, part: int) -> int:
        """The last step or round of a part that is shown to be right."""
        seen = (each for one in self.passes for each in one if part in each.history.parts)
        return max((each.time for each in seen if each.history.is_telling(each.time)), default=0)


NO_STATES = States([], [], [])


class FormRead(NamedTuple):
    form: Form
    found: list[Sighting]
    finding: Fault | Doubt | None

    @property
    def proves(self) -> set[int]:
        """The parts that it shows true states of, before anything else."""
        end = self.finding.block.line if isinstance(self.finding, Fault) else math.inf
        seen = (each for each in self.found if each.block.line < end and each.history.is_telling(each.time))
        return {part for each in seen for part in each.history.parts}

    @property
    def concerns(self) -> set[int]:
        return set(self.finding.history.parts) if isinstance(self.finding, Fault) else set()


class Context(NamedTuple):
    """What else the output says."""

    answers: Mapping[int, Answer]
    labels: dict[int, int]  # the part that each line names
    horizon: Horizon
    unit: str

    def right_at(self, part: int) -> int | None:
        """The line of a part's right answer."""
        answer = self.answers.get(part)
        return answer.mentions[0].line if answer and answer.standing == "right" else None


def states_in(text: str, case: Case, answers: Mapping[int, Answer], horizon: Horizon, clock: Clock) -> States:
    """Most faults come early, and then the rest of a long output need not be read."""
    if len(text) > 2 * FIRST_CHARACTERS:
        opening = text[: text.rfind("\n", 0, FIRST_CHARACTERS) + 1]
        states = all_states_in(opening, case, answers, horizon, clock)
        if states.fault and len(states.following) > ENOUGH_BLOCKS:
            return states
    return all_states_in(text, case, answers, horizon, clock)


def all_states_in(text: str, case: Case, answers: Mapping[int, Answer], horizon: Horizon, clock: Clock) -> States:
    forms = [form for form in case.kit.forms(text, horizon, clock) if form.blocks]
    if not forms:
        return NO_STATES
    headings = headings_in(text)
    context = Context(answers, labels_in(text), horizon, case.puzzle.unit)
    reads = [read for form in forms if (read := read_form(with_headings(form, headings), context, clock))]
    # Where one form is right throughout, another that was never right is something else than a state.
    proved = {part for read in reads if read.finding is None for part in read.proves}
    reads = [read for read in reads if not (proved and read.finding and not read.proves and read.concerns <= proved)]

    own = [[each for each in read.found if is_wanted(each.history, each.time, horizon)] for read in reads]
    seen = sorted((each for read in reads for each in read.found), key=lambda each: each.block.line)
    blocks = [block for read in reads for block in read.form.blocks if block.is_whole] + [each.block for each in seen]
    states = States([one for found in own for one in passes(found)], seen, blocks)
    if not states.passes and any(each.history.is_example for each in seen):
        return states._replace(doubt=Doubt(None, "These are the states of the puzzle's example, not of your input"))
    if faults := [(read.finding, read.form) for read in reads if isinstance(read.finding, Fault)]:
        fault, form = min(faults, key=lambda each: (each[0].history.parts, each[0].time, is_count(each[0].history)))
        before = [[each for each in one if each.block.line < fault.block.line] for one in states.passes]
        following = [block for block in form.blocks if block.line >= fault.block.line]
        # A grid's step belongs to both parts, and each may have code of its own.
        parts = [part for part in fault.history.parts if part >= fault.history.part_at(fault.time)]
        part = min(parts, key=lambda part: (horizon.part not in (None, part), context.right_at(part) is not None))
        return States(list(filter(None, before)), seen, blocks, fault, part, following)
    return states._replace(doubt=next((read.finding for read in reads if isinstance(read.finding, Doubt)), None))


def is_count(history: History) -> bool:
    """A whole state says more than a count from the same step."""
    return history.what in ("flashes", "totals", "counts")


def labels_in(text: str) -> dict[int, int]:
    lines = text.split("\n")
    named = {line: part_named(label) for line in set(lines) if (label := LABEL.search(line))}
    return {at: named[line] for at, line in enumerate(lines) if line in named}


def is_wanted(history: History, time: int, horizon: Horizon) -> bool:
    is_asked = horizon.part is None or horizon.part in history.parts
    return is_asked and not history.is_example and (horizon.length is None or time <= horizon.length)


def read_form(form: Form, context: Context, clock: Clock) -> FormRead | None:
    """None if these blocks are no states."""
    histories, found = best_reading(form, clock)
    starts_true = bool(found) and found[0].place == 0
    # A few numbers may match by luck, and so may one number that is printed again and again.
    is_varied = any(len({number for row in each.block.state for number in row}) > 1 for each in found)
    is_mostly_true = starts_true or 2 * len(found) >= len(form.blocks)
    if not (form.is_plain or (is_mostly_true and (is_varied or histories[0].what != "grids"))):
        return None

    def is_over(history: History) -> bool:
        lines = [context.right_at(part) for part in history.parts]
        return all(line is not None and line < form.blocks[0].line for line in lines)

    blamable = [each for each in histories if not each.is_example and not is_over(each)]
    blamable.sort(key=lambda history: history.parts[0] not in (context.horizon.part, *context.labels.values()))
    every = [*findings(form.blocks, blamable, found, context.unit), *other_parts(found, histories, context)]
    is_believed = form.is_plain or (starts_true and any(each.time for each in found))
    faults = [each for each in every if isinstance(each, Fault) and is_believed]
    faults = [each for each in faults if is_wanted(each.history, each.time, context.horizon)]
    for fault in sorted(faults, key=lambda fault: fault.block.line):
        if fault.is_enclosed or not ends_well(fault, context):
            return FormRead(form, found, fault)
        every.insert(0, Doubt(fault.block.line, "One state is not a true one, but the answer after it is right"))
    return FormRead(form, found, next((each for each in every if isinstance(each, Doubt)), None))


def ends_well(fault: Fault, context: Context) -> bool:
    """A right answer is the true history going on. The block was then something else than it seemed."""
    lines = {part: context.right_at(part) for part in fault.history.parts}
    if None not in lines.values():
        return True
    reached = [line for part, line in lines.items() if part == 2 or fault.time <= fault.history.end]
    return any(line is not None and line >= fault.block.line for line in reached)


def other_parts(found: Sequence[Sighting], histories: Sequence[History], context: Context) -> Iterator[Fault | Doubt]:
    """The monkeys' parts differ only in relief, so the true states of one part are wrong ones for the other."""
    played = [each for each in passes(found) if each[-1].time]
    for place, one in enumerate(played):
        history, last = one[-1].history, one[-1]
        other = next((each for each in histories if each.parts != history.parts), None)
        if other is None or any(each[-1].history is other for each in played):
            continue
        (part,), (other_part,) = history.parts, other.parts
        wrong = next((each for each in one if other.at(each.time) and not other.shows(each.block, each.time)), None)
        if wrong is None or context.right_at(other_part) is not None:
            continue
        is_extra = place > 0 or context.right_at(part) is None
        since = played[place - 1][-1].block.last_line if place else -1
        heading = heading_between(since, one[0].block.line, context)
        ends_as_other = last.time == other.end
        ending = label_after(last.block.last_line, context) if ends_as_other else None
        is_odd = ends_as_other or last.time > history.end or place > 0
        if is_extra and other_part in (heading, context.horizon.part, ending):
            yield Fault(wrong.block, other, wrong.time, 0)
        elif is_extra and is_odd and part not in (heading, context.horizon.part):
            reason = f"Some rounds are right for part {part}, and wrong for part {other_part}"
            yield Doubt(wrong.block.line, reason, needs_part=True)


def heading_between(start: int, stop: int, context: Context) -> int | None:
    """The part that is named last between these lines, other than by giving its answer."""
    answered = {each.line for answer in context.answers.values() for each in answer.mentions if each.label}
    lines = [line for line in context.labels if start < line <= stop]
    if not lines or any(lines[-1] <= line < stop for line in answered):
        return None
    return context.labels[lines[-1]]


def label_after(line: int, context: Context) -> int | None:
    return next((part for at, part in context.labels.items() if at > line), None)
