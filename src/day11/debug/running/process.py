"""One run of a command: without a shell, in bounded time and memory, leaving no process behind."""

import os
import signal
import subprocess
import sys
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic, sleep
from typing import NamedTuple

import psutil

from ..output import Output
from .streams import Stream

if sys.platform == "win32":
    from .windows import SUSPENDED, Job
else:
    SUSPENDED = 0

    class Job:
        """The session that a process leads."""

        def __init__(self, leader: int) -> None:
            self.leader = leader

        def holds(self, pid: int) -> bool:
            return os.getsid(pid) == self.leader

        def end(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.leader, signal.SIGKILL)


SHARE_OF_MEMORY = 0.5  # a program that takes more is running away
POLL_SECONDS = 0.2
DYING_SECONDS = 5
MARK = "DAY11_RUN"  # a variable that every process of a run inherits, even one that has left its parent
GROUPS = Path("/sys/fs/cgroup")
MEMBERSHIP = Path("/proc/self/cgroup")

Waiting = Callable[[Callable[[], Output]], None]


class Launch(NamedTuple):
    words: list[str]
    folder: Path
    environment: dict[str, str]


class Run:
    def __init__(self, launch: Launch, stdin: Path) -> None:
        self.printed, self.errors = Stream(terminal=True), Stream(terminal=False)
        self.mark = uuid.uuid4().hex
        self.older = set(psutil.pids())
        self.at_work: set[str] = set()  # the names of its processes, when it was last seen running
        self.started = monotonic()
        try:
            with stdin.open("rb") as source:
                self.process = subprocess.Popen(
                    launch.words,
                    stdin=source,
                    stdout=self.printed.descriptor,
                    stderr=self.errors.descriptor,
                    cwd=launch.folder,
                    env=launch.environment | {MARK: self.mark},
                    start_new_session=True,
                    creationflags=SUSPENDED,
                )
        finally:
            os.close(self.printed.descriptor)
            os.close(self.errors.descriptor)
        self.job = Job(self.process.pid)

    def so_far(self) -> Output:
        return Output(self.printed.text(), self.errors.text(), None, monotonic() - self.started)

    def finish(self, seconds: float | None, waiting: Waiting) -> Output:
        out_of_memory = False
        try:
            waiter = threading.Thread(target=self.process.wait, daemon=True)  # a wait with a timeout wakes up late
            waiter.start()
            while not out_of_memory and not (seconds and monotonic() - self.started > seconds):
                waiter.join(POLL_SECONDS)
                if not waiter.is_alive():
                    break
                out_of_memory = self.look() > SHARE_OF_MEMORY * memory()
                waiting(self.so_far)
            status, taken = self.process.returncode, monotonic() - self.started
        finally:
            self.end()
        return Output(self.printed.text(), self.errors.text(), status, taken, out_of_memory and status is None)

    def family(self) -> set[psutil.Process]:
        found: set[psutil.Process] = set()
        for pid in set(psutil.pids()) - self.older:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if self.job.holds(pid) or process.environ().get(MARK) == self.mark:
                    found |= {process} if process in found else {process, *process.children(recursive=True)}
        return found

    def look(self) -> int:
        """Note what is at work, and give the bytes that it holds."""
        self.at_work, held = set(), 0
        for member in self.family():
            with suppress(psutil.Error):
                self.at_work.add(member.name().removesuffix(".exe"))
                held += member.memory_info().rss
        return held

    def end(self) -> None:
        family = self.family()
        self.job.end()
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        self.process.wait()
        # A killed process lives on until it is next scheduled, and could still write into the next case.
        deadline = monotonic() + DYING_SECONDS
        for member in family:
            with suppress(psutil.Error):
                while member.is_running() and member.status() != psutil.STATUS_ZOMBIE and monotonic() < deadline:
                    sleep(0.005)
        for stream in (self.printed, self.errors):
            stream.reader.join(1)  # a server that the program called may hold it open


@cache
def memory() -> int:
    """The bytes of the machine, or of the container if it has fewer."""
    limits = [psutil.virtual_memory().total]
    groups = [Path()]
    with suppress(OSError):
        groups += [Path(line.split(":", 2)[2].lstrip("/")) for line in MEMBERSHIP.read_text().splitlines()]
    for group in {each for own in groups for each in (own, *own.parents)}:
        for file in (GROUPS / group / "memory.max", GROUPS / "memory" / group / "memory.limit_in_bytes"):  # v2, v1
            with suppress(OSError, ValueError):  # no limit is written as "max"
                limits.append(int(file.read_text()))
    return min(limits)
