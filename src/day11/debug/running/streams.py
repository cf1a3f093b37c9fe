"""What a program prints, collected while it runs."""

import os
import sys
import threading
from contextlib import suppress

from ..output import CUT

FIRST_BYTES = 16 * 10**6
LAST_BYTES = 10**6
CHUNK_BYTES = 1 << 16


class Stream:
    """The program writes to `descriptor`. Of a flood, only the start and the end are kept."""

    def __init__(self, terminal: bool) -> None:
        ours, self.descriptor = open_terminal() if terminal else os.pipe()
        self.first, self.last = bytearray(), bytearray()
        self.size = 0
        self.reader = threading.Thread(target=self.read, args=[ours], daemon=True)
        self.reader.start()

    def read(self, descriptor: int) -> None:
        with open(descriptor, "rb", buffering=0) as pipe, suppress(OSError):  # a closed terminal gives an error
            while more := pipe.read(CHUNK_BYTES):
                room = FIRST_BYTES - len(self.first)
                self.first += more[:room]
                self.last += more[room:]
                del self.last[:-LAST_BYTES]
                self.size += len(more)

    def text(self) -> str:
        first, last = bytes(self.first), bytes(self.last)
        if self.size > FIRST_BYTES + LAST_BYTES:
            first, last = first.rpartition(b"\n")[0] + CUT.encode(), last.partition(b"\n")[2]
        return (first + last).decode(errors="replace").replace("\r\n", "\n")


def open_terminal() -> tuple[int, int]:
    """Most languages hold output back from a pipe, and so lose part 1 when part 2 hangs. A terminal gets each line."""
    if sys.platform == "win32":
        return os.pipe()
    import termios
    import tty

    ours, theirs = os.openpty()
    tty.setraw(theirs)
    termios.tcsetwinsize(theirs, (50, 200))
    return ours, theirs
