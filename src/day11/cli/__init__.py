"""The `day11` command: arguments and printing, and no rules."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from ..errors import InputError, LimitError
from . import arguments, console


def start() -> int:
    gc.freeze()  # modules last as long as the process; searching them for garbage at exit costs a tenth of a run
    return main()


def main(words: Sequence[str] | None = None) -> int:
    console.prepare()
    file = None
    try:
        try:
            module, options = arguments.parse(sys.argv[1:] if words is None else list(words))
            file = getattr(options, "file", None)
            return int(getattr(import_module(f".{module}", __name__), options.command)(options))
        finally:
            console.PROGRESS.hide()
            sys.stdout.flush()
    except (InputError, LimitError, MemoryError) as error:
        return console.complain(error, file)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes again as it exits, and must not meet the same closed pipe or full disk.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        return console.complain(InputError(f"cannot write: {error.strerror or error}"), error.filename)
