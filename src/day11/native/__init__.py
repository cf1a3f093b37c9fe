"""What the compiled engines share. Importing this package is free; its modules load numba."""

import os
import sys
from _thread import RLock


class Loading:
    """Held while an engine is imported or compiled. A fork waits, or its child inherits locks that nobody frees."""

    def __init__(self) -> None:
        self.lock = RLock()
        self.is_ahead_of_logging = False
        self.make_forks_wait()

    def make_forks_wait(self) -> None:
        if hasattr(os, "register_at_fork"):
            lock = self.lock
            os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)

    def __enter__(self) -> None:
        if not self.is_ahead_of_logging:
            # A fork also takes the lock of `logging`, which numba needs as it loads. It must wait for ours first,
            # and the hook that was registered last runs first.
            with self.lock:
                import logging  # noqa: F401

                self.make_forks_wait()
                self.is_ahead_of_logging = True
        self.lock.acquire()

    def __exit__(self, *_: object) -> None:
        self.lock.release()


LOADING = Loading()


def seconds_before_compiling() -> float:
    """Seconds of interpreted work after which a compiled engine pays: loading numba takes about half a second."""
    return 0.0005 if "day11.native.jit" in sys.modules else 0.25
