"""What an engine reports after some steps."""

from typing import NamedTuple

PLAYING, ARRIVED, SYNCHRONISED, MET, OUTGROWN = range(5)


class Progress(NamedTuple):
    steps: int
    flashes: int
    outcome: int
