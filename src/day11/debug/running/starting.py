"""Telling a program that never got going from one that crashed."""

import os
import re
import shlex
import shutil
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from ...core.errors import InputError
from ...core.text import printable, quote, without_escapes
from ..output import Output

# How systems, loaders and build tools say it. A bare "not found" is left out, for a search in a list says that too.
MISSING = re.compile(
    r"""(?imx)
    no\ such\ file | NoSuchFile | ENOENT | (?:file|directory|module|class|classdef|command)[ _]?no[t]?[ _]?found
    | no\ module\ named | ImportError | NoClassDefFound | no\ rule\ to\ make | missing\ script | no\ required\ module
    | (?:^|/)(?:\w*sh|.*\.sh|env):.*not\ found | not\ recognized\ as | not\ a\ git\ repository | shared\ libraries
    | can't\ cd | permission\ denied
    | failed\ to\ (?:map\ segment|download|fetch|spawn) | (?:file|package|path)\b.*does\ not\ exist
    | (?:not|n't|to|error)\ (?:find|open|load|locate|read)(?:ing)?\b(?!\ propert)
      .*(?:\ (?:file|input|path|module|package|main\ class|crate|project)\b|\w\.(?:txt|in|toml|json|pm)\b)
    """
)
SHELL_CANNOT_RUN = (126, 127)
EXCEPTION = re.compile(r"(?m)^(?:[\w.]*(?:Error|Exception)\b|panic:|thread .* panicked)")
QUOTED_SOURCE = re.compile(r" *\d+ +\|")  # in a compiler's warning
MESSAGE_CHARACTERS = 8000
LINE_CHARACTERS = 500
COMPILERS = {"rustc", "cc1", "cc1plus", "clang", "ld", "compile", "link", "javac", "ghc", "swift-frontend"}
BUILDING = re.compile(r"\s*(?:Compiling|Downloading|Downloaded|Updating|Blocking|go: downloading) ")
WRAPPERS = {"sh", "bash", "dash", "zsh", "npm", "npx", "pnpm", "uv"}  # they exit with 128 + N for a child's signal N
RUN_WITH = {
    ".py": "python" if sys.platform == "win32" else "python3",
    ".java": "java",
    ".js": "node",
    ".mjs": "node",
    ".ts": "npx tsx",
    ".go": "go run",
    ".rb": "ruby",
    ".pl": "perl",
    ".php": "php",
    ".lua": "lua",
    ".jl": "julia",
    ".hs": "runghc",
    ".exs": "elixir",
    ".r": "Rscript",
    ".sh": "sh",
    ".jar": "java -jar",
}


def executable(command: Sequence[str]) -> str:
    """The path of the first word. Windows would look beside our own interpreter first, and miss the user's."""
    word = command[0]
    found = shutil.which(word)
    tool = RUN_WITH.get(Path(word).suffix.lower())
    if found and (not tool or has_interpreter_line(found)):
        return found
    if os.path.isfile(word):
        if tool:
            fix = f"After --, write: {tool} {shlex.join(command)}"
        elif os.access(word, os.X_OK):
            fix = f"After --, write: ./{shlex.join(command)}"
        else:
            fix = "After --, write the whole command that you run it with, such as: cargo run"
        raise InputError(f"cannot run {quote(word)} by itself. {printable(fix)}")
    if " " in word and shutil.which(word.split(" ")[0]):
        fix = f"Leave out the quotes: {printable(word)}"
    elif shutil.which(word + "3"):
        fix = f"After --, write: {printable(shlex.join([word + '3', *command[1:]]))}"
    else:
        fix = "After --, write the command that you run your program with."
    raise InputError(f"cannot run {quote(word)}: there is no such program. {fix}")


def has_interpreter_line(file: str) -> bool:
    with open(file, "rb") as stream:
        return stream.read(2) == b"#!" and sys.platform != "win32"


def complaint(output: Output) -> str:
    """The end of what it said, from the last exception on. An earlier one was caught."""
    text = without_escapes(output.printed[-MESSAGE_CHARACTERS:] + "\n" + output.errors[-MESSAGE_CHARACTERS:])
    last = max((each.start() for each in EXCEPTION.finditer(text)), default=0)
    return "\n".join(line[:LINE_CHARACTERS] for line in text[last:].split("\n") if not QUOTED_SOURCE.match(line))


def misses_something(output: Output) -> bool:
    if output.status == 0 and (printed := output.printed.strip()):  # it may say so, and yet exit as if all were well
        return "\n" not in printed and bool(MISSING.search(printed[:LINE_CHARACTERS]))
    return output.status in SHELL_CANNOT_RUN or (output.status is not None and bool(MISSING.search(complaint(output))))


def is_building(output: Output, at_work: set[str]) -> bool:
    last_line = without_escapes(output.errors[-MESSAGE_CHARACTERS:]).rstrip().rpartition("\n")[2]
    says_so = not output.printed and bool(BUILDING.match(last_line))
    return output.status is None and (says_so or bool(at_work & COMPILERS))


def with_signal(output: Output, program: str) -> Output:
    """A program may exit with 139 by itself, so that is a signal only from a wrapper, or with the signal's name."""
    number = (output.status or 0) - 128
    if sys.platform == "win32" or not 0 < number < signal.SIGSYS:
        return output
    is_named = str(signal.strsignal(number)).partition(":")[0] in output.errors[-MESSAGE_CHARACTERS:]
    return output._replace(status=-number) if is_named or Path(program).name in WRAPPERS else output


def forbids_programs(folder: Path) -> bool:
    """Whether it is mounted with noexec."""
    return sys.platform == "linux" and bool(os.statvfs(folder).f_flag & os.ST_NOEXEC)
