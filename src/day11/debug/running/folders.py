"""Whose a folder or file is: the user's, a package manager's, a compiler's or the system's."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

SYSTEM = ["/dev", "/proc", "/sys", "/etc", "/bin", "/lib", "/nix", "/opt/homebrew", "/System", "/Library"]
SYSTEM += [f"/usr/{name}" for name in ("bin", "include", "lib", "lib64", "libexec", "local", "share")]  # not /usr/src
BUILT = {"target", "__pycache__"}
COMPILED = {".o", ".obj", ".a", ".class", ".jar", ".hi", ".beam", ".exe", ".dll"}


def entries(folder: str | Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as listing:
        return list(listing)
    return []


def real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def located(word: str) -> Path:
    """The absolute path, spelled as the working folder is. A link at its end is kept, as .venv/bin/python must be."""
    path = Path(os.path.expanduser(word))
    return Path(os.path.normpath(real(path.parent) / path.name))


def shown(path: Path) -> str:
    is_near = path.is_relative_to(repository(Path.cwd()).parent)
    return os.path.relpath(path) if is_near else str(path)


def is_shared(folder: Path) -> bool:
    """Whether a folder holds far more than one project."""
    return any(real(each).is_relative_to(folder) for each in (Path.home(), tempfile.gettempdir(), "/tmp"))


def repository(folder: Path) -> Path:
    """The top of the repository that holds a folder, or else the folder."""
    tops = (each for each in (folder, *folder.parents) if os.path.exists(each / ".git") and not is_shared(each))
    return next(tops, folder)


def is_environment(folder: Path) -> bool:
    return os.path.exists(folder / "pyvenv.cfg") or os.path.exists(folder / "conda-meta")


def holds_packages(folder: Path) -> bool:
    return (folder.name == "node_modules" or is_environment(folder)) and not Path.cwd().is_relative_to(folder)


def is_built(folder: Path) -> bool:
    """Whether a tool filled this folder, and can fill it again."""
    is_marked = folder.name in BUILT or os.path.exists(folder / "CACHEDIR.TAG")
    return is_marked and not Path.cwd().is_relative_to(folder)


def is_compiled(file: Path) -> bool:
    return file.suffix in COMPILED or (os.name == "posix" and os.access(file, os.X_OK) and not is_script(file))


def is_script(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as stream:
        return b"\0" not in stream.read(100)
    return False


def is_installed(path: Path) -> bool:
    """Whether this is an interpreter, a library or the like, and no part of the user's own work."""
    if any(map(holds_packages, (path, *path.parents))):
        return True
    top = repository(Path.cwd())
    if path.is_relative_to(top) and not is_shared(top):
        return False
    if any(map(path.is_relative_to, SYSTEM)):
        return True
    if not os.path.isfile(path) or not os.access(path, os.X_OK):
        return False
    is_on_path = any(os.path.isabs(folder) and real(folder) == path.parent for folder in os.get_exec_path())
    return is_on_path or (path.parent.name == "bin" and not is_script(path))
