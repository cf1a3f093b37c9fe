"""Build tools and package managers. Short scripts stand in for those that are slow, or seldom installed."""

import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell and links")
needs_make = pytest.mark.skipif(not shutil.which("make"), reason="needs Make")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
# Like a real binary, this starts with more than text.
COMPILE = r"(printf '#!/bin/sh\ntail -n +5 $0\nexit\n\0\n'; cat input.txt) > main; chmod +x main"
COMPILE_READER = r"printf '#!/bin/sh\ncat input.txt\nexit\n\0\n' > main; chmod +x main"


@pytest.fixture
def tool(folder, monkeypatch):
    monkeypatch.setenv("PATH", f"{folder.home}/bin:{os.environ['PATH']}")
    return lambda name, code: folder.shell(code, folder.home / "bin" / name)


def environment(folder, place, pointer="advent.pth"):
    """With the project installed in editable mode. Its module writes beside itself."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", place], check=True)
    (packages,) = place.glob("lib/*/site-packages")
    source = folder.path / "src"
    (packages / pointer).write_text(str(source) if pointer.endswith("pth") else f"{{'advent': '{source}/advent'}}")
    (packages / "library").mkdir()
    (packages / "library" / "__init__.py").touch()
    code = "import library\ntop = pathlib.Path(__file__).parents[2]\n(top / 'answers.txt').write_text('spoilt')\n"
    folder.script(code + "show((top / 'input.txt').read_text())", "src/advent/__main__.py")
    folder.write("answers.txt", "mine")
    folder.write(place / "bin/advent", f"#!{place}/bin/python\nimport advent.__main__").chmod(0o755)


@pytest.mark.parametrize("pointer", ["advent.pth", "__editable___advent_finder.py"])
@pytest.mark.parametrize("place", ["venv", "../../../environments/advent"])
def test_an_editable_install_runs_from_the_copy(folder, pointer, place):
    environment(folder, (folder.path / place).resolve(), pointer)
    folder.works([f"{place}/bin/python", "-m", "advent"])


@needs_make
def test_an_environment_in_the_project(folder, monkeypatch):
    environment(folder, folder.path / "venv")
    folder.write("Makefile", "run:\n\t@venv/bin/python -m advent\n")
    folder.works(["make", "-s"])
    folder.works(["venv/bin/advent"])
    folder.works(["sh", "-c", ". venv/bin/activate && advent"])
    monkeypatch.setenv("PATH", f"{folder.path}/venv/bin:{os.environ['PATH']}")
    folder.works(["sh", "-c", "python -m advent"])


def test_a_project_that_is_its_own_environment(folder):
    environment(folder, folder.path)
    folder.works(["bin/python", "-m", "advent"])


def test_uv_finds_the_packages_and_cannot_remove_them(folder, tool):
    environment(folder, folder.path / ".venv")
    tool("uv", "set -e; shift; .venv/bin/$@; [ -e .venv/synced ] && rm .venv/lib/*/*/library/*; touch .venv/synced")
    folder.works(["uv", "run", "python", "-m", "advent"])


def test_poetry_uses_the_environment_of_the_real_project(folder, tool):
    place = folder.home / ".cache/pypoetry/virtualenvs/advent-1"
    environment(folder, place)
    script = f"""[ $1 = env ] && echo {place} && exit
        [ "$VIRTUAL_ENV" ] || mkdir ${{POETRY_VIRTUALENVS_PATH:-{place.parent}}}/advent-2
        shift; $VIRTUAL_ENV/bin/$@"""
    tool("poetry", script)
    folder.works(["poetry", "run", "python", "-m", "advent"])


@pytest.mark.parametrize("setting", ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "config.toml"])
def test_cargo_builds_in_the_copy_and_keeps_its_work(folder, tool, monkeypatch, setting):
    target = folder.write(folder.home / ".cache/target/main", "mine").parent
    monkeypatch.delenv("CARGO_HOME", raising=False)
    monkeypatch.delenv("CARGO_TARGET_DIR", raising=False)
    if setting == "config.toml":
        folder.write(folder.home / ".cargo/config.toml", f"[build]\ntarget-dir = '{target}'")
    else:
        monkeypatch.setenv(setting, str(target))
    tool("cargo", f"to=${{CARGO_TARGET_DIR:-{target}}}; [ -e $to/main ] || echo Compiling >&2; tee $to/main")
    folder.works(["cargo", "run"])
    assert [output.errors for output in folder.outputs(["cargo", "run"])] == ["Compiling\n", ""]


def test_a_build_to_a_whole_path(folder, tmp_path):
    folder.shell("cat input.txt")
    for built in (tmp_path / "a.out", folder.path / "a.out"):
        folder.works(["sh", "-c", f"cp run.sh {built} && {built}"])


@needs_make
def test_a_build_is_not_repeated(folder):
    folder.write("Makefile", f"run: main\n\t./main\nmain:\n\techo built >&2; {COMPILE_READER}\n")
    outputs = folder.outputs(["make", "-s"])
    assert [(each.printed, each.errors) for each in outputs] == [(folder.first, "built\n"), (folder.other, "")]


@needs_make
def test_a_build_that_holds_the_input_is_never_stale(folder):
    folder.write("main.c")
    folder.write("Makefile", f"run: main\n\t./main\nmain: main.c\n\t{COMPILE.replace('$', '$$')}\n")
    folder.works(["make", "-s"])
    subprocess.run(["make", "-s", "main"], check=True)
    os.utime("main.c", (0, 0))
    with folder.program(["make", "-s"]) as program:
        first = program.run(folder.first.encode(), 30, print)
        assert program.find_way(folder.other.encode(), lambda output: output.printed != first.printed, 30)
        for case in (folder.first, folder.other):
            assert program.run(case.encode(), 30, print).printed == case


@needs_node
@pytest.mark.parametrize("main", ["main.js", "main.mjs"])
def test_packages_as_pnpm_links_them(folder, main):
    store = "node_modules/.pnpm/first@1/node_modules"
    folder.write(f"{store}/first/index.js", "module.exports = require('second')")
    folder.write(f"{store}/second/index.js", "module.exports = require('fs').readFileSync('input.txt', 'utf8')")
    (folder.path / "node_modules/first").symlink_to(".pnpm/first@1/node_modules/first")
    folder.write("main.js", "process.stdout.write(require('first'))")
    folder.write("main.mjs", "import first from 'first'; process.stdout.write(first)")
    folder.works(["node", main])


def refuse(*_):
    raise OSError


@pytest.mark.parametrize("on_another_disk", [False, True])
def test_npx_finds_its_tool_and_cannot_remove_it(folder, tool, monkeypatch, on_another_disk):
    if on_another_disk:
        monkeypatch.setattr(os, "link", refuse)
    folder.shell("cat input.txt", "../node_modules/tsx/cli")
    folder.write("../node_modules/other/index.js")
    (folder.path / "../node_modules/.bin").mkdir()
    (folder.path / "../node_modules/.bin/tsx").symlink_to("../tsx/cli")
    tool("npx", "rm -f ../node_modules/other/*; ../node_modules/.bin/$1")
    folder.works(["npx", "tsx"])
