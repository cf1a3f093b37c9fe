"""Windows has no process groups to end. A job holds a process and all that it starts."""

import ctypes
import sys

import psutil

assert sys.platform == "win32"

SUSPENDED = 0x4  # CREATE_SUSPENDED: the process starts nothing before it is in the job
RIGHTS = 0x100 | 0x1  # PROCESS_SET_QUOTA and PROCESS_TERMINATE

kernel = ctypes.WinDLL("kernel32")
kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p


class Job:
    def __init__(self, suspended: int) -> None:
        self.leader = suspended
        self.handle = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        process = ctypes.c_void_p(kernel.OpenProcess(RIGHTS, False, suspended))
        kernel.AssignProcessToJobObject(self.handle, process)
        kernel.CloseHandle(process)
        psutil.Process(suspended).resume()

    def holds(self, pid: int) -> bool:
        """As far as is known without asking. `end` reaches the rest too."""
        return pid == self.leader

    def end(self) -> None:
        kernel.TerminateJobObject(self.handle, 1)
        kernel.CloseHandle(self.handle)
