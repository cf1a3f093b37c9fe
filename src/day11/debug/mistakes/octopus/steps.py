"""Ways to play a step. Many wrong ones depend on the order in which a program comes to the flashes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from ....octopus.rule import EIGHT
from . import reach

Rows = list[list[int]]
Offset = tuple[int, int]  # down and right
MOST_FLASHES = 50  # of one cell in a step; a program that goes past it is taken to hang

# What keeps a flashed octopus from gaining energy: it is reset last, as the step ends; or it is reset at once, and
# flashes pass over those that have flashed, or over zeros, or over none.
Guard = Literal["reset last", "flashed", "zero", "none"]
# What becomes of an octopus that ends the step above 9 without having flashed. One that is counted is reset too.
Overdue = Literal["waits", "counted", "reset"]


class Cavern:
    """A grid in a program that plays it in its own way. Its cells are numbered in reading order."""

    def __init__(self, rows: Rows, play: "Play") -> None:
        self.play = play
        self.energy = [level for row in rows for level in row]
        self.size = _, width = len(rows), len(rows[0])
        self.order = list(range(len(self.energy)))  # in which the loops come to the cells
        self.offsets = list(play.offsets)
        if play.by_columns:
            self.order.sort(key=lambda cell: cell % width)
            self.offsets.sort(key=lambda offset: offset[::-1])
        self.idle = [
            cell for cell in self.order if play.idle and reach.sides_of(divmod(cell, width), self.size) & play.idle
        ]
        self.around = cache(self.neighbours)
        self.flashed: set[int] = set()
        self.flashes = 0  # in this step, as the program counts them

    def neighbours(self, cell: int) -> list[int]:
        _, width = self.size
        row, column = divmod(cell, width)
        places = [(row + down, column + right) for down, right in self.offsets]
        return [y * width + x for y, x in self.play.edges(places, self.size)]

    def step(self) -> None:
        play = self.play
        self.flashed, self.flashes = set(), 0
        self.energy = energy = play.gain(self.energy)
        for cell in self.idle:
            energy[cell] -= 1
        play.spread(self)
        spent = list(self.flashed) if play.guard == "reset last" else []
        if play.overdue != "waits":
            overdue = [cell for cell, level in enumerate(energy) if level > play.limit and cell not in self.flashed]
            self.flashes += len(overdue) if play.overdue == "counted" else 0
            spent += overdue
        reset = play.reset
        for cell in spent:
            energy[cell] = reset(energy[cell]) if reset else 0

    def ready(self, cells: Iterable[int]) -> Iterator[int]:
        """Those that are due to flash, each looked at only when its turn comes."""
        energy, limit, flashed = self.energy, self.play.limit, self.flashed
        if self.play.exactly:
            return (cell for cell in cells if energy[cell] == limit + 1 and cell not in flashed)
        return (cell for cell in cells if energy[cell] > limit and cell not in flashed)

    def light(self, cell: int) -> None:
        self.flashed.add(cell)
        self.flashes += 1
        if self.play.guard != "reset last":
            self.energy[cell] = 0

    def flash(self, cell: int) -> None:
        self.light(cell)
        energy = self.energy
        for other in self.around(cell):
            energy[other] += 1


def cascade(cavern: Cavern) -> None:
    """The right way, and the quickest."""
    energy, around, full = cavern.energy, cavern.around, cavern.play.limit + 1
    flashing = list(cavern.ready(cavern.order))
    for cell in flashing:
        for other in around(cell):
            energy[other] = level = energy[other] + 1
            if level == full:
                flashing.append(other)
    cavern.flashed.update(flashing)
    cavern.flashes = len(flashing)


def sweep(cavern: Cavern) -> None:
    """One pass, which flashes an octopus as it comes to it."""
    for cell in cavern.ready(cavern.order):
        cavern.flash(cell)


def wave(cavern: Cavern) -> None:
    """One pass, which lists the octopuses that are ready and then flashes them."""
    for cell in list(cavern.ready(cavern.order)):
        cavern.flash(cell)


def merged_wave(cavern: Cavern) -> None:
    """A wave whose charges do not add up."""
    flashing = list(cavern.ready(cavern.order))
    for cell in flashing:
        cavern.light(cell)
    for other in {other for cell in flashing for other in cavern.around(cell)}:
        cavern.energy[other] += 1


def repeated(one_pass: Callable[[Cavern], None]) -> Callable[[Cavern], None]:
    def spread(cavern: Cavern) -> None:
        before = None
        while cavern.flashes != before:
            before = cavern.flashes
            one_pass(cavern)

    return spread


def recursion(cavern: Cavern, gains: bool = False, counts_inner_calls: bool = True) -> None:
    """A flash calls itself for each neighbour. If it `gains`, the outer loop also adds the step's 1."""
    energy, flashed, limit = cavern.energy, cavern.flashed, cavern.play.limit
    skips_flashed, skips_zeros = cavern.play.guard == "flashed", cavern.play.guard == "zero"
    outer_calls = 0
    for first in cavern.order:
        energy[first] += gains
        if energy[first] <= limit or first in flashed:
            continue
        outer_calls += 1
        cavern.light(first)
        calls = cavern.around(first)[::-1]
        while calls:
            cell = calls.pop()
            if (skips_flashed and cell in flashed) or (skips_zeros and not energy[cell]):
                continue
            energy[cell] += 1
            if energy[cell] > limit and cell not in flashed:
                cavern.light(cell)
                calls += cavern.around(cell)[::-1]
    if not counts_inner_calls:
        cavern.flashes = outer_calls


def unchecked_queue(cavern: Cavern, stack: bool = False) -> None:
    """Ready neighbours wait their turn, and one that was added twice flashes twice."""
    waiting = deque(cavern.ready(cavern.order))
    while waiting:
        cell = waiting.pop() if stack else waiting.popleft()
        cavern.flash(cell)
        waiting.extend(cavern.ready(cavern.around(cell)))
        if cavern.flashes > MOST_FLASHES * len(cavern.energy):
            raise OverflowError


def one_each(energy: list[int]) -> list[int]:
    return [level + 1 for level in energy]


class Play(NamedTuple):
    """How a program reads a grid and plays a step."""

    read: Callable[[Rows], Rows] = list
    steps_before: int = 0  # played on the same grid before the counting starts
    offsets: tuple[Offset, ...] = tuple(EIGHT)
    edges: reach.Edges = reach.inside
    by_columns: bool = False  # its outer loops are over x
    gain: Callable[[list[int]], list[int]] = one_each  # a new list, as the step begins
    idle: frozenset[str] = frozenset()  # the sides that miss the gain
    limit: int = 9  # the most energy that does not flash
    exactly: bool = False  # only one more than the limit flashes
    spread: Callable[[Cavern], None] = cascade
    guard: Guard = "reset last"
    overdue: Overdue = "waits"
    reset: Callable[[int], int] | None = None  # from the energy of an octopus that flashed to its next; None for 0
