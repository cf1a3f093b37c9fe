"""Mistakes that are the same in both puzzles: a right program is asked the wrong question."""

from typing import NamedTuple

from ..generate import example_of
from .model import Given, Mistake, about, common, in_either_part


class Mixup(NamedTuple):
    example: bool = False
    other_part: bool = False

    def asked(self, given: Given) -> Given:
        """The question that the program really answered."""
        if self.example:
            return given._replace(puzzle=example_of(given.puzzle.name), truth=None)
        if self.other_part:
            return given._replace(part=3 - given.part, truth=None)
        return given


MIXUPS = about(
    "Look at which input the program reads, and which part it answers.",
    Mistake(
        "example-answer",
        "The program answers for the example in the puzzle's text, not for this input.",
        "Make the program read your own input file.",
        in_either_part(common(Mixup(example=True))),
    ),
    Mistake(
        "other-part",
        "This is the right answer, but for the other part.",
        "Give this number for the other part.",
        in_either_part(common(Mixup(other_part=True))),
        alone=True,
    ),
)
