"""What one run of a program leaves behind. It is all that the judge knows of processes."""

from typing import NamedTuple

CUT = "\n[... too long to keep ...]\n"  # stands for the middle of a flood of output
NONSENSE = b"?\n"  # no input of either puzzle, so a program that reads its input must notice


class Output(NamedTuple):
    printed: str
    errors: str = ""
    status: int | None = 0  # None if it had to be ended; below 0, the signal that killed it
    seconds: float = 0
    out_of_memory: bool = False  # why it had to be ended, if not for its time


class CannotRunError(Exception):
    """The program cannot be tried here, which is no fault of its own. The message says why."""

    def __init__(self, reason: str, output: Output | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.output = output  # with the program's own message, if it has one
