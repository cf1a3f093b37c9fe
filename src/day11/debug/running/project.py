"""Which of the user's files a command may need."""

import os
import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .folders import entries, holds_packages, is_built, is_installed, is_shared, located, real, repository

# A path within a word, such as a class path, an option's value or a line of shell.
PIECE = re.compile(r"""(?<=")[/~][^"]+(?=")|(?<=')[/~][^']+(?=')|(?:\b[A-Za-z]:(?=\\))?[^\s:;=,"'<>|&()]+""")
QUOTED = re.compile(r"""(?<=['"`\0])[^'"`\0\n]{1,200}(?=['"`\0])""")
IN_HOME = re.compile(r"(?:~|HOME[)}]?)(/[\w./-]+)")  # a shell needs no quotes
SOURCE_BYTES = 10**5  # no source file is larger
LARGE_BYTES = 20 * 10**6  # a larger file is copied only if the command or an error message names it
SOURCES_READ = 300
LEVELS_UP = 3


class Limit(NamedTuple):
    files: int
    size: int

    def __str__(self) -> str:
        return f"{self.files:,} files or {self.size // 10**6:,} MB"


QUICK = Limit(5_000, 100 * 10**6)
MOST = Limit(50_000, 1_000 * 10**6)


def paths_in(word: str) -> dict[str, Path]:
    """What a word names that exists, or could be made under a whole path."""

    def is_path(piece: str) -> bool:
        path = os.path.expanduser(piece)
        folder = os.path.dirname(path)
        could_be_made = os.path.isabs(path) and os.path.isdir(folder) and folder != os.path.dirname(folder)
        return bool(piece.strip("/\\")) and (os.path.isfile(path) or os.path.isdir(path) or could_be_made)

    whole = [each for each in (word, word.partition("=")[2]) if os.path.exists(each)]
    return {piece: located(piece) for piece in whole[:1] or PIECE.findall(word) if is_path(piece)}


def strings_in(source: str) -> list[str]:
    return QUOTED.findall(source) + [f"~{path}" for path in IN_HOME.findall(source)]


class Project:
    """The working folder, the folders of the user's files in the command, and the repositories that hold them."""

    def __init__(self, words: Sequence[str], file: Path | None) -> None:
        paths = [path for word in words for path in paths_in(word).values() if not is_installed(path)]
        self.named = list(dict.fromkeys([*paths, *(path for path in map(real, paths) if not is_installed(path))]))
        # Beside a built program lie the compiler's own files, which it does not need.
        sources = (path for path in self.named if os.path.isfile(path) and not any(map(is_built, path.parents)))
        near = [Path.cwd(), *map(real, filter(os.path.isdir, self.named)), *(path.parent for path in sources)]
        self.near = list(dict.fromkeys(near))
        self.tops = list(dict.fromkeys(map(repository, self.near)))
        self.given = list(filter(os.path.isfile, [*self.named, located(str(file)), real(file)] if file else self.named))
        self.files = dict.fromkeys(self.given)
        self.folders: dict[Path, None] = {}  # `files` and `folders` are in order, nearest first
        above = dict.fromkeys(each / "node_modules" for folder in self.near for each in (folder, *folder.parents))
        self.packages = dict.fromkeys(real(each) for each in above if os.path.isdir(each))
        self.is_whole = self.survey([*self.near, *self.tops], QUICK)
        self.strings = [(Path.cwd(), string) for word in words for string in strings_in(word)] + self.read_strings()

    def widen(self, message: str) -> None:
        """Add what was left out to save time. Without a repository, shared code may lie a few folders up."""
        linked = [real(path).parent for path in self.files if path.is_symlink() and not is_installed(real(path))]
        self.is_whole = self.survey([*self.near, *self.tops, *linked], MOST, message)
        above = [up for top in self.tops if not os.path.exists(top / ".git") for up in top.parents[:LEVELS_UP]]
        self.survey([folder for folder in above if not is_shared(folder)], QUICK)

    def survey(self, starts: list[Path], limit: Limit, complaint: str | None = None) -> bool:
        """Note what is in these folders, and say whether it all fitted. After a `complaint`, take builds too."""
        seen: set[Path] = set()
        count = size = 0
        is_whole = True
        for start in starts:
            waiting = deque([start])
            while waiting:
                if (folder := waiting.popleft()) in seen:
                    continue
                seen.add(folder)
                self.folders[folder] = None
                is_crowded = is_shared(folder)
                for entry in entries(folder):
                    path = Path(entry)
                    if is_crowded and (entry.name.startswith(".") or (entry.is_dir() and complaint is None)):
                        continue
                    if entry.is_symlink() or entry.name == ".git":
                        self.files[path] = None
                        if entry.name == ".git" or (is_installed(path := real(path)) and not holds_packages(path)):
                            continue
                    if os.path.isfile(path):
                        length = os.path.getsize(path)
                        is_small = length <= (SOURCE_BYTES if is_crowded else LARGE_BYTES)
                        if is_small or path.name in (complaint or ""):
                            if size + length > limit.size:
                                is_whole = False
                                continue
                            self.files[path] = None
                            size += length
                    elif holds_packages(path):
                        if complaint is not None or any(each.is_relative_to(folder) for each in self.near):
                            self.packages[path] = None
                    elif os.path.isdir(path) and (complaint is not None or not is_built(path)):
                        waiting.append(path)
                    count += 1
                    if count > limit.files:
                        return False
        return is_whole

    def is_hidden(self, path: Path) -> bool:
        """Whether it is, or is in, a folder such as .idea, where other programs keep their notes."""
        hidden = (each for each in (path, *path.parents) if each.name.startswith("."))
        return any(not any(folder.is_relative_to(each) for folder in self.near) for each in hidden)

    def read_strings(self) -> list[tuple[Path, str]]:
        """The strings in the nearest source files, each with its file's folder. Some name the files that it opens."""
        found: list[tuple[Path, str]] = []
        for path in list(self.files)[:SOURCES_READ]:
            with suppress(OSError):
                if path.stat().st_size <= SOURCE_BYTES and path.suffix != ".md" and not self.is_hidden(path):
                    found += [(path.parent, string) for string in strings_in(path.read_text("utf-8", "replace"))]
        return found
