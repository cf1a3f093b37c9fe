"""Runs a pasted Python program as `python program.py` would, but every file that it opens holds the case.

It knows nothing of day11. workers/python.js gives it a job in a file, hears from it through a device, and undoes
whatever it and the program have changed.
"""

import ast
import atexit
import base64
import gc
import importlib
import json
import os
import re
import sys
import traceback
from contextlib import suppress
from types import ModuleType
from typing import Any

FOLDER = "/home/you/day11"
PROGRAM = f"{FOLDER}/program.py"
SYSTEM = ("/lib/", "/dev/", "/proc/")
# An error from inside one of these means that the browser cannot do what was asked.
UNAVAILABLE = {
    "threading": "threads",
    "concurrent": "threads or other processes",
    "multiprocessing": "other processes",
    "subprocess": "other processes",
    "asyncio": "asyncio",
    **dict.fromkeys(["socket", "http", "urllib"], "the network"),
}
is_there = os.path.exists


def read_job() -> Any:
    with open("/job.json", encoding="utf-8") as file:
        return json.load(file)


def tell(**news: object) -> None:
    with open("/dev/page", "wb", buffering=0) as page:
        page.write(json.dumps(news).encode())


def import_ahead() -> None:
    for node in ast.walk(ast.parse(read_job()["code"])):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            with suppress(Exception):
                importlib.import_module(name)


class Files:
    """Makes each file just before it is opened, by whatever means that is."""

    def __init__(self, job: Any) -> None:
        self.job = job
        self.written: set[str] = set()
        self.is_busy = False

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.chdir") or self.is_busy or isinstance(arguments[0], int):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))
        if path.startswith(SYSTEM) or path.endswith((".py", ".pyc", ">")) or path in self.written:
            return
        self.is_busy = True
        with suppress(OSError):  # the program's own call will fail in the same way
            os.makedirs(path if event == "os.chdir" else os.path.dirname(path), exist_ok=True)
            if event == "open" and arguments[2] & os.O_CREAT:
                self.written.add(path)
            elif event == "open":
                self.give(path)
        self.is_busy = False

    def give(self, path: str) -> None:
        names = self.job["example_names"]
        is_example = bool(names and re.search(names, path, re.IGNORECASE))
        self.write(path, "example" if is_example else "content")
        tell(opened=path, example=is_example)

    def write(self, path: str, key: str) -> None:
        with open(path, "wb") as file:
            file.write(base64.b64decode(self.job[key]))

    def install(self) -> None:
        self.write("input.txt", "content")  # for a program that lists its folder
        sys.addaudithook(self.hear)

        def exists(path: Any, **_: object) -> bool:
            return is_there(path) or not (self.is_busy or os.fsdecode(path).endswith(".py"))

        vars(os.path).update(exists=exists, isfile=lambda path: exists(path) and not os.path.isdir(path))


def lack_behind(error: BaseException | None) -> dict[str, str] | None:
    """What the page does not have, if that led to this error."""
    while error:
        frames = error.__traceback__
        while frames:
            module = frames.tb_frame.f_globals.get("__name__", "").partition(".")[0]
            if module in UNAVAILABLE:
                return {"kind": "feature", "name": UNAVAILABLE[module]}
            frames = frames.tb_next
        if isinstance(error, OSError) and error.errno and not error.filename:
            return {"kind": "feature", "name": "the network or the operating system"}
        if isinstance(error, ImportError):
            name = (error.name or "").partition(".")[0]  # a relative import has none
            return {"kind": "package" if name else "file", "name": name}
        error = error.__context__
    return None


def status_after(error: BaseException) -> int:
    """Say what Python says when a program ends with this."""
    if not isinstance(error, SystemExit):
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
    elif isinstance(error.code, int | None):
        return (error.code or 0) % 256
    else:
        print(error.code, file=sys.stderr)
    return 1


def run() -> None:
    job = read_job()
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    with open(PROGRAM, "w", encoding="utf-8") as file:
        file.write(job["code"])
    Files(job).install()
    sys.argv[:] = ["program.py", *job["arguments"]]
    sys.path.insert(0, FOLDER)
    sys.modules["__main__"] = main = ModuleType("__main__")
    main.__file__ = PROGRAM
    stdout: Any = sys.stdout
    stdout.reconfigure(line_buffering=True)
    atexit._clear()
    status, lacks = 0, None
    try:
        exec(compile(job["code"], PROGRAM, "exec", dont_inherit=True), vars(main))
    except MemoryError as error:
        error.__traceback__ = None
        vars(main).clear()
        gc.collect()
        tell(status=None, out_of_memory=True)
        return
    except BaseException as error:
        status, lacks = status_after(error), lack_behind(error)
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr, stdout:
        with suppress(Exception):  # the program may have closed or replaced it
            stream.flush()
    tell(status=status, lacks=lacks)
