"""A copy of the user's project for a program to run in."""

import os
import re
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .folders import entries, holds_packages, is_built, is_compiled, is_installed, is_shared, real
from .project import SOURCE_BYTES, Project
from .watch import Stamp, stamp

TOOLS_IN_HOME = ("go", "Library", "R")  # and all that is hidden
HOLD_WHOLE_PATHS = ("bin", ".bin", "Scripts", "site-packages", "node_modules")  # in the files that lie directly in them


class PrivateCopy:
    """Each file lies at its whole path under `root`, so that `..` and `~` lead where they did, and stay in the copy."""

    def __init__(self, project: Project, root: Path, in_place: list[Path]) -> None:
        """The Python environments that are `in_place` are not copied."""
        self.project, self.root, self.in_place = project, root, in_place
        self.originals: dict[str, Path] = {}  # by their places in the copy
        self.stamps: dict[str, Stamp] = {}  # of what a run is to find
        self.kept: set[str] = set()  # folders that tools look after
        tops = [top for top in project.tops if not is_shared(top)]
        either = "|".join(re.escape(str(folder)) for folder in [*in_place, *sorted(tops, reverse=True)]) or "(?!)"
        self.whole_path = re.compile(rf"(?:(?<![\w.~}})-])|(?<=-[A-Za-z]))(?:{either})(?![\w.-])")
        # A short path such as /src may be only the end of one that the program builds.
        self.tops_in_files = [os.fsencode(top) for top in tops if len(top.parts) > 2]
        root.mkdir()

    def place(self, path: Path) -> Path:
        return self.root.joinpath(re.sub(r"\W", "", path.drive), *path.parts[1:])

    def redirected(self, text: str) -> str:
        """Whole paths into the project lead into the copy."""
        return self.whole_path.sub(lambda found: str(self.instead_of(Path(found[0]))), text)

    def instead_of(self, path: Path) -> Path:
        """Its place in the copy, unless it is installed and must be used where it is."""
        is_lent = any(path.is_relative_to(each) for each in self.project.packages if each not in self.in_place)
        return self.place(path) if is_lent or not is_installed(path) else path

    def add_home(self, named: list[Path]) -> None:
        """Tools get their settings and caches through links. What the source names is the user's, and is copied."""
        home = real(Path.home())
        self.make_folder(self.place(home))
        for entry in entries(home):
            if (entry.name.startswith(".") and entry.name != ".git") or entry.name in TOOLS_IN_HOME:
                self.link(Path(entry), self.place(Path(entry)))
        self.kept.add(str(self.place(home / ".cache")))
        self.add(named)

    def add_project(self) -> None:
        self.add([*self.project.folders, *self.project.files])
        self.add(path.parent for path in self.project.named)
        for folder in self.project.packages:
            if folder not in self.in_place and str(self.place(folder)) not in self.kept:
                self.make_folder(self.place(folder).parent)
                remove(self.place(folder))
                self.lend(folder, str(self.place(folder)))
                self.kept.add(str(self.place(folder)))

    def add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if (place := str(self.place(path))) not in self.originals:
                self.originals[place] = path
                self.copy(path, Path(place))

    def copy(self, path: Path, place: Path) -> None:
        with suppress(PermissionError, FileNotFoundError):  # the program could not have read it either
            self.make_folder(place.parent)
            if path.name == ".git":
                borrow_history(path, place)
                self.kept.add(str(place))
            elif path.is_dir() and not path.is_symlink():
                self.make_folder(place)
                if is_built(path):
                    self.kept.add(str(place))
            else:
                remove(place)
                if path.is_symlink():
                    self.link(self.instead_of(real(path)), place)
                else:
                    self.copy_file(path, place)
                self.stamps[str(place)] = stamp(place)

    def copy_file(self, path: Path, place: Path) -> None:
        content = path.read_bytes() if path.stat().st_size <= SOURCE_BYTES else b""
        if b"\0" not in content and any(top in content for top in self.tops_in_files):
            text = self.redirected(content.decode(errors="surrogateescape"))
            place.write_bytes(text.encode(errors="surrogateescape"))
            shutil.copystat(path, place)
        else:
            shutil.copy2(path, place)

    def lend(self, folder: Path | os.DirEntry[str], place: str) -> None:
        """Packages are linked file by file. That is quick, and an installer can remove only the links."""
        os.mkdir(place)
        for entry in entries(os.fspath(folder)):
            there = os.path.join(place, entry.name)
            is_setting = folder.name in HOLD_WHOLE_PATHS or entry.name == "pyvenv.cfg"
            if entry.is_symlink():
                self.link(self.instead_of(real(entry.path)), Path(there))
            elif entry.is_dir():
                self.lend(entry, there)
            elif is_setting and entry.stat().st_size <= SOURCE_BYTES:
                self.copy_file(Path(entry), Path(there))
            else:
                share(entry.path, there)

    def link(self, target: Path, place: Path) -> None:
        try:
            place.symlink_to(target)
        except OSError:  # Windows may allow no links
            return
        self.stamps[str(place)] = stamp(place)

    def make_folder(self, place: Path) -> None:
        """Make a folder that is truly in the copy. A link on the way becomes a folder of links."""
        if place == self.root:
            return
        if self.stamps.get(str(place.parent), ()) is not None or self.is_kept(place):
            self.make_folder(place.parent)
        if place.is_symlink():
            target = real(place)
            place.unlink()
            place.mkdir()
            for entry in [] if target in self.project.folders else entries(target):
                self.link(Path(entry), place / entry.name)
        place.mkdir(exist_ok=True)
        self.stamps[str(place)] = None

    def is_kept(self, place: Path) -> bool:
        return str(place).startswith(tuple(folder + os.sep for folder in self.kept))

    def write(self, path: Path, content: bytes) -> None:
        """Put a file there for one run."""
        place = self.place(path)
        self.make_folder(place.parent)
        remove(place)
        place.write_bytes(content)

    def restore(self, last_case: bytes) -> None:
        """Undo what the last run did, but for what it built."""
        unharmed: set[str] = set()
        self.clean(str(self.root), unharmed, last_case.strip())
        self.stamps = {place: known for place, known in self.stamps.items() if place in unharmed}
        for place in sorted(self.originals.keys() - unharmed):
            if not os.path.lexists(place):
                self.copy(self.originals[place], Path(place))

    def clean(self, folder: str, unharmed: set[str], last_case: bytes) -> None:
        for entry in entries(folder):
            now = stamp(entry)
            if entry.path in self.kept and now is None:
                unharmed.add(entry.path)
            elif self.stamps.get(entry.path, ()) == now:
                unharmed.add(entry.path)
                if now is None:
                    self.clean(entry.path, unharmed, last_case)
            elif not is_build(Path(entry), last_case):
                remove(Path(entry))

    def age_builds(self) -> None:
        """Make every source newer than what was built from it."""
        for place, path in self.originals.items():
            if self.stamps.get(place) and not path.is_symlink() and not is_compiled(path):
                with suppress(OSError):
                    os.utime(place)
                    self.stamps[place] = stamp(Path(place))


def share(file: str, place: str) -> None:
    """A hard link is quickest, but cannot lead to another disk. Windows may allow no other kind."""
    for link in (os.link, os.symlink):
        with suppress(OSError):
            return link(file, place)
    shutil.copy2(file, place)


def is_build(place: Path, last_case: bytes) -> bool:
    """Whether a run built this, and the next may use it. It is out of date if the case is built into it."""
    if place.is_symlink():
        return False
    if place.is_dir():
        return is_built(place) or holds_packages(place) or any(is_build(Path(e), last_case) for e in entries(place))
    return place.is_file() and is_compiled(place) and last_case not in place.read_bytes()


def borrow_history(git: Path, place: Path) -> None:
    """Make a repository that reads the real one's commits, but has no way to change them and no remote."""
    if git.is_file():  # a submodule or a second work tree
        git = git.parent / git.read_text("utf-8", "replace").removeprefix("gitdir:").strip()
    common = git / (git / "commondir").read_text("utf-8").strip() if (git / "commondir").exists() else git
    (place / "objects" / "info").mkdir(parents=True, exist_ok=True)
    (place / "objects" / "info" / "alternates").write_bytes(os.fsencode(real(common / "objects")) + b"\n")
    with suppress(OSError):
        shutil.copytree(common / "refs", place / "refs", dirs_exist_ok=True)
    for file in (git / "HEAD", git / "index", common / "packed-refs", common / "shallow"):
        with suppress(OSError):
            shutil.copy(file, place)


def remove(place: Path) -> None:
    if place.is_dir() and not place.is_symlink():
        shutil.rmtree(place, ignore_errors=True)
        return
    with suppress(FileNotFoundError, NotADirectoryError):
        if os.name == "nt" and not place.is_symlink():
            place.chmod(stat.S_IWRITE)  # Windows keeps a file that is read-only
        place.unlink()
