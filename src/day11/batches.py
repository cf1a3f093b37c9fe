"""Many inputs at once. The batch kernels take the ordinary ones; anything odd, long or invalid is solved alone."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias, TypeVar, cast, overload

from .core.clock import TIMEOUT, Clock, Timeout
from .core.cycles import Cycle
from .core.errors import InputError, LimitError
from .core.puzzle import Answers
from .core.text import Source, read_file
from .monkeys.troop import Troop
from .octopus.grid import Grid, Numbers
from .piles import is_stack, solve_together
from .solve import Input, as_puzzle, solve

Inputs: TypeAlias = "Iterable[Input] | Numbers"
Failure: TypeAlias = InputError | LimitError
Result = TypeVar("Result")
BATCH, HELD_BYTES = 20_000, 256 << 20  # held at once, of inputs that are made as they are asked for


@overload
def solve_many(
    texts: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: Literal[False] = False
) -> list[Answers]: ...
@overload
def solve_many(texts: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: bool) -> list[Answers | Failure]: ...
def solve_many(
    texts: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: bool = False
) -> list[Answers] | list[Answers | Failure]:
    """Both answers for each input, or each grid of a 3-D array, much faster than one by one.

    The timeout is for each input. With `return_errors`, an input's error stands in its place. Otherwise it is
    raised, and holds the results before that input as `.answers`, and those already found after it as `.later`.
    """

    def together(batch: Sequence[Input]) -> dict[int, Answers]:
        return {index: solved.answers for index, solved in solve_together(batch, Clock.of(timeout)).items()}

    return results_of(texts, together, lambda given: solve(given, timeout=timeout), return_errors)


@overload
def cycle_many(grids: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: Literal[False] = False) -> list[Cycle]: ...
@overload
def cycle_many(grids: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: bool) -> list[Cycle | Failure]: ...
def cycle_many(
    grids: Inputs, *, timeout: Timeout = TIMEOUT, return_errors: bool = False
) -> list[Cycle] | list[Cycle | Failure]:
    """When each grid starts to repeat, and with what period. It takes grids and options as `solve_many` does."""

    def together(batch: Sequence[Input]) -> dict[int, Cycle]:
        found = solve_together(batch, Clock.of(timeout), with_cycles=True)
        return {index: solved.cycle for index, solved in found.items() if solved.cycle}

    def alone(given: Input) -> Cycle:
        grid = as_puzzle(given)
        if not isinstance(grid, Grid):
            raise InputError("this input has monkeys, but cycle_many takes grids. For monkeys, use Troop.cycles.")
        return grid.cycle(timeout=timeout)

    return results_of(grids, together, alone, return_errors)


def results_of(
    inputs: Inputs,
    together: Callable[[Sequence[Input]], dict[int, Result]],
    alone: Callable[[Input], Result],
    return_errors: bool,
) -> list[Result | Failure]:
    results: list[Result | Failure] = []
    for batch in batches(inputs):
        first, found = len(results), together(batch)
        for index in range(len(batch)):
            try:
                results.append(found[index] if index in found else alone(batch[index]))
            except (InputError, LimitError) as error:
                error.add_note(f"in the input at index {first + index}")
                if not return_errors:
                    error.answers = results
                    error.later = {first + later: found[later] for later in sorted(found) if later > index}
                    raise
                results.append(error.with_traceback(None))  # which would keep the engines' memory
    return results


def batches(inputs: Inputs) -> Iterator[Sequence[Input]]:
    if is_stack(inputs):
        for at in range(0, len(inputs), BATCH):
            yield cast("Sequence[Input]", inputs[at : at + BATCH])
        return
    if isinstance(inputs, Source | os.PathLike | Grid | Troop) or getattr(inputs, "ndim", None) == 2:
        raise TypeError("this call takes a list of inputs, or a 3-D array of grids. For one input, use day11.solve.")
    batch: list[Input] = []
    held = 0
    for given in inputs:
        if isinstance(given, os.PathLike):
            with suppress(InputError):  # a file that cannot be read gets its error in its turn
                given = read_file(given)
        batch.append(given)
        held += weight(given)
        if len(batch) == BATCH or held > HELD_BYTES:
            yield batch
            batch, held = [], 0
    yield batch


def weight(given: Input) -> int:
    """About its bytes, where those are quick to tell."""
    if isinstance(given, Source):
        return len(given)
    return len(given.cells) if isinstance(given, Grid) else getattr(given, "nbytes", 0)
