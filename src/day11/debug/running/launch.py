"""The command and its environment variables, as they must be in the copy."""

import os
import re
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .folders import holds_packages, is_environment, located, real
from .private import PrivateCopy
from .process import Launch
from .project import Project, paths_in

ASKING_SECONDS = 20


def used_in_place(words: list[str], project: Project) -> list[Path]:
    """Python itself changes no environment, so it needs no copy of one. Conda's are too large to copy."""
    is_python = Path(words[0]).name.lower().startswith(("python", "pypy"))
    found = dict.fromkeys([*project.packages, *(Path(folder).parent for folder in os.get_exec_path())])
    found[Path(words[0]).parent.parent] = None
    environments = [
        folder for folder in found if folder.is_absolute() and is_environment(folder) and holds_packages(folder)
    ]
    return [
        each for each in environments if is_python or each not in project.packages or (each / "conda-meta").exists()
    ]


def launch(words: list[str], copy: PrivateCopy, scratch: Path) -> Launch:
    """`scratch` is for what tools would otherwise leave in a folder of their own."""
    here = copy.place(Path.cwd())
    variables = {name: copy.redirected(value) for name, value in os.environ.items() if name != "OLDPWD"}
    variables["PATH"] = os.pathsep.join(searched(folder, copy) for folder in os.get_exec_path())
    variables |= {"PWD": str(here), "GIT_PAGER": "cat", "PYTHONDONTWRITEBYTECODE": "1"}
    if os.name == "posix":
        variables["HOME"] = str(copy.place(real(Path.home())))
    else:
        variables["PYTHONUNBUFFERED"] = "1"  # there is no terminal to ask for each line
    variables |= for_cargo(copy, scratch) | for_python(words, copy, scratch)
    return Launch([redirected(word, copy) for word in words], here, variables)


def searched(folder: str, copy: PrivateCopy) -> str:
    return copy.redirected(folder) if os.path.exists(copy.redirected(folder)) else folder


def redirected(word: str, copy: PrivateCopy) -> str:
    """Paths to the user's own files lead into the copy, and paths to what is installed elsewhere out of it."""
    targets = {
        piece: str(copy.instead_of(path))
        for piece, path in paths_in(word).items()
        if os.path.isabs(piece) or (os.path.dirname(piece) and copy.instead_of(path) == path)
    }
    if targets:
        either = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
        word = re.sub(rf"(?<![\w./\\-])(?:{either})(?![\w./\\-])", lambda found: targets[found[0]], word)
    return copy.redirected(word)


def for_cargo(copy: PrivateCopy, scratch: Path) -> dict[str, str]:
    """Cargo takes a build of the copy for one of the real project, so the two must never share a folder."""
    chosen = [os.environ.get("CARGO_TARGET_DIR"), os.environ.get("CARGO_BUILD_TARGET_DIR")]
    homes = [folder / ".cargo" for folder in (Path.cwd(), *Path.cwd().parents)]
    for home in [*homes, Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")]:
        for name in ("config", "config.toml"):
            with suppress(OSError, ValueError, KeyError):
                chosen.append(str(home.parent / tomllib.loads((home / name).read_text("utf-8"))["build"]["target-dir"]))
    variables = {"CARGO_BUILD_BUILD_DIR": str(scratch / "cargo")}
    if target := next(filter(None, chosen), None):
        place = copy.place(real(target))
        copy.make_folder(place.parent)
        if place.is_symlink():
            place.unlink()
        copy.make_folder(place)
        copy.kept.add(str(place))
        variables["CARGO_TARGET_DIR"] = str(place)
    return variables


def for_python(words: list[str], copy: PrivateCopy, scratch: Path) -> dict[str, str]:
    """Use the environment that the real project uses, but import the project itself from the copy."""
    variables = {"POETRY_VIRTUALENVS_PATH": str(scratch / "poetry")}
    environments = [*copy.in_place, located(words[0]).parent.parent]
    if poetrys := poetry_environment(words, copy.project):
        environments.append(poetrys)
        variables["VIRTUAL_ENV"] = copy.redirected(str(poetrys))
    if os.path.isabs(uvs := os.environ.get("UV_PROJECT_ENVIRONMENT", "")) and copy.redirected(uvs) == uvs:
        environments.append(Path(uvs))
        variables["UV_NO_SYNC"] = "1"  # or it would install the copy there
    editable = dict.fromkeys(folder for each in environments for folder in editable_folders(each))
    if moved := [place for folder in editable if (place := copy.redirected(folder)) != folder]:
        own = copy.redirected(os.environ.get("PYTHONPATH", ""))
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [own, *moved]))
    return variables


def poetry_environment(words: list[str], project: Project) -> Path | None:
    """Poetry finds its environment by the project's path, and so would make a new one for the copy."""
    is_named = any("poetry" in word for word in words)
    may_be_called = any(path.name == "poetry.lock" for path in project.files) and "python" not in Path(words[0]).name
    poetry = words[0] if Path(words[0]).stem == "poetry" else shutil.which("poetry")
    if poetry and (is_named or may_be_called):
        with suppress(OSError, subprocess.SubprocessError):
            asking = [poetry, "env", "info", "--path"]
            answer = subprocess.run(asking, stdin=subprocess.DEVNULL, capture_output=True, timeout=ASKING_SECONDS)
            folder = Path(os.fsdecode(answer.stdout).strip())
            return folder if folder.is_absolute() and is_environment(folder) else None
    return None


def editable_folders(environment: Path) -> Iterator[str]:
    """Where a Python environment imports projects from that are installed in editable mode."""
    for packages in (*environment.glob("lib/python*/site-packages"), environment / "Lib" / "site-packages"):
        with suppress(OSError, ValueError):
            for file in packages.glob("*.pth"):
                yield from filter(os.path.isabs, file.read_text("utf-8").splitlines())
            for file in packages.glob("__editable__*finder.py"):  # setuptools lists each package's own folder
                yield from map(os.path.dirname, filter(os.path.isabs, file.read_text("utf-8").split("'")))
