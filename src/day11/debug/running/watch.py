"""Noticing that a run reached the user's real files."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from .folders import entries, is_built, is_installed, is_shared, real
from .project import SOURCE_BYTES, Project

FILES_OF_A_FOLDER = 200
OUR_STREAMS = [1, 2]  # standard output and standard error
Stamp = tuple[int, int, int] | None  # of a file: its mode, its size and when it was changed


def stamp(entry: os.DirEntry[str] | Path) -> Stamp:
    status = os.lstat(entry)
    return None if stat.S_ISDIR(status.st_mode) else (status.st_mode, status.st_size, status.st_mtime_ns)


class Watch:
    """Other programs write to hidden and shared folders at any time, so there only names in the source count."""

    def __init__(self, project: Project) -> None:
        self.project = project
        strings = {string for _, string in project.strings}
        self.names = {name for string in strings for name in re.split(r"[/\\]", string)}
        self.in_home = self.named_folders(real(Path.home()))
        whole_paths = [Path(string) for string in strings if os.path.isabs(string) and os.path.isfile(string)]
        self.names |= {path.name for path in project.given}
        self.elsewhere = [path.parent for path in whole_paths if not is_installed(path) and not is_shared(path.parent)]
        self.elsewhere += [path.parent for path in project.given]
        self.start()

    def named_folders(self, folder: Path) -> list[Path]:
        """This folder, and those that the source may reach from it, as in `home / ".aoc" / "answers"`."""
        named = [entry for entry in entries(folder) if entry.name in self.names and entry.is_dir(follow_symlinks=False)]
        outside = [path for path in map(Path, named) if path not in self.project.folders and not is_installed(path)]
        return [folder, *(each for path in outside for each in self.named_folders(path))]

    def named_in_home(self) -> list[Path]:
        """Those folders with their small files, and the files in the home folder itself that the source names."""
        home, *folders = self.in_home
        files = [entry for folder in folders for entry in entries(folder)[:FILES_OF_A_FOLDER]]
        files += [entry for entry in entries(home) if entry.name in self.names]
        small = [each for each in files if each.is_file(follow_symlinks=False) and each.stat().st_size <= SOURCE_BYTES]
        return [*folders, *map(Path, small)]

    def start(self) -> None:
        self.folders = dict.fromkeys(map(str, [*self.in_home, *self.elsewhere]), False)  # whether all names count
        for folder in self.project.folders:
            if not any(map(is_built, (folder, *folder.parents))):
                self.folders[str(folder)] = not is_shared(folder) and not self.project.is_hidden(folder)
        self.stamps = self.look()

    def look(self) -> dict[str, Stamp]:
        stamps: dict[str, Stamp] = {}
        for folder, is_plain in self.folders.items():
            for entry in entries(folder):
                if entry.name in self.names or (is_plain and not entry.name.startswith(".")):
                    with suppress(OSError):
                        stamps[entry.path] = stamp(entry)
        return stamps

    def touched(self) -> Path | None:
        """A file that was made, changed or removed since the start."""
        changes = sorted({Path(path) for path, _ in self.stamps.items() ^ self.look().items()})
        return next((path for path in changes if not is_built(path) and not is_our_output(path)), None)


def is_our_output(path: Path) -> bool:
    """As in `day11 check ... > report.txt`."""
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(descriptor)) for descriptor in OUR_STREAMS)
    return False
