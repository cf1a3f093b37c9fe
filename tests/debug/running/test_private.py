"""The private copy: the program finds what it needs there, and cannot change the user's files from there."""

import os
import shutil
import subprocess
import sys

import pytest

from day11.debug.output import CannotRunError
from day11.debug.running import project

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell or links")
READ = "show(open('input.txt').read())\n"


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(project, "QUICK", project.Limit(20, 10**6))
    monkeypatch.setattr(project, "MOST", project.Limit(40, 10**7))


def fill(folder, name):
    for number in range(50):
        folder.write(f"{name}/junk/{number}")


@posix
@pytest.mark.parametrize("options", [{}, {"file": None}, {"file": None, "name": "input.txt"}])
@pytest.mark.parametrize("form", ["sh src/run.sh", "sh {here}/src/run.sh", "{here}/src/run.sh"])
def test_a_careless_script_changes_nothing(folder, options, form):
    for name in ("answers.txt", "out/last.txt", "../notes.txt", "target/log", ".git/HEAD"):
        folder.write(name, "mine")
    script = """cd "$(dirname "$0")" && cat > ../case.txt && cp ../case.txt ../input.txt && cd ..
        tee answers.txt ../notes.txt < input.txt
        mv out/last.txt previous.txt && rm -rf target .git src"""
    folder.shell(script, "src/run.sh")
    folder.works(form.format(here=folder.path).split(), **options)


@posix
@pytest.mark.parametrize(
    "script",
    [
        "tee {here}/new.txt",
        "tee '{here}/my answers.txt'",
        'cd "{here}" && tee answers.txt',
        "cd ~/code/advent/day11 && tee answers.txt < input.txt",
        'tee "$HOME/answers.txt"',
        "tee $PROJECT/answers.txt",
        "tee {here}/../../../../elsewhere.txt",
    ],
)
def test_whole_paths_in_a_command_lead_into_the_copy(folder, monkeypatch, script):
    monkeypatch.setenv("PROJECT", str(folder.path))
    folder.write("answers.txt", "mine")
    folder.works(["sh", "-c", script.format(here=folder.path)])


def test_an_argument_that_is_yet_to_be_made(folder):
    folder.works([*folder.script("open(sys.argv[1], 'w')\n" + READ), folder.path / "new.txt"])


@posix
def test_a_whole_path_in_the_source_leads_into_the_copy(folder):
    folder.works(folder.script(f"open('{folder.path}/answers.txt', 'w')\nshow(open('{folder.path}/input.txt').read())"))


@posix
@pytest.mark.parametrize("name", ["answers.txt", ".answers", "notes/11.txt", ".cache/aoc/11.txt", ".aoc/new.txt"])
def test_the_home_folder_is_out_of_reach(folder, name):
    for each in ("answers.txt", ".answers", "notes/11.txt", ".cache/aoc/11.txt", ".cache/tool/x", ".aoc/old.txt"):
        folder.write(folder.home / each, "mine")
    folder.works(folder.script(f"pathlib.Path.home().joinpath(*{name.split('/')}).write_text('spoilt')\n" + READ))


@posix
@pytest.mark.parametrize("script", ["tee ~/.aoc/answers", "tee $HOME/.aoc/answers", "tee ${HOME}/.aoc/new"])
def test_the_home_folder_is_out_of_a_shells_reach(folder, script):
    folder.write(folder.home / ".aoc/answers", "mine")
    folder.works(["sh", "-c", script])
    folder.works(folder.shell(script))


@posix
def test_tools_find_their_settings_in_the_home_folder(folder, monkeypatch):
    folder.write(folder.home / ".tool/settings", "input.txt")
    folder.shell('cat "$(cat ~/.tool/settings)"', folder.home / "bin/tool")
    monkeypatch.setenv("PATH", f"{folder.home}/bin:{os.environ['PATH']}")
    folder.works(["tool"])


@posix
def test_an_input_in_a_hidden_folder_of_the_home_folder(folder):
    file = folder.write(folder.home / ".config/aoc/11.txt", folder.first)
    folder.works(["sh", "-c", "cat $HOME/.config/*/11.txt"], file=file)


@posix
def test_a_project_in_a_hidden_folder_of_the_home_folder(folder, monkeypatch):
    file = folder.write(folder.home / ".local/aoc/input.txt", folder.first)
    folder.write(file.parent / "target/log", "mine")
    monkeypatch.chdir(file.parent)
    folder.works(["sh", "-c", "mkdir -p tar''get; tee tar''get/log < input.txt"], file=file)


@posix
def test_links_do_not_lead_back(folder):
    folder.write("../shared/log.txt", "mine")
    (folder.path / "input.txt").rename(folder.path / "../shared/11.txt")
    for name, target in [("input.txt", "../shared/11.txt"), ("lib", "../shared"), ("up", ".."), ("gone", "nowhere")]:
        (folder.path / name).symlink_to(target)
    command = folder.script(READ + "for name in ('input.txt', 'lib/log.txt'): open(name, 'r+').write('spoilt')")
    folder.works(command)
    folder.works(command, file="../shared/11.txt")


@posix
def test_a_linked_script_imports_its_neighbour(folder):
    folder.script("import neighbour\n" + READ, folder.home / "kit/solve.py")
    folder.write(folder.home / "kit/neighbour.py")
    (folder.path / "main.py").symlink_to(folder.home / "kit/solve.py")
    folder.works([sys.executable, "-S", "main.py"])
    folder.works(folder.shell(f"{sys.executable} -S main.py"))


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize("options", [{}, {"file": None, "name": "input.txt"}])
def test_a_script_finds_the_case_from_its_own_location(folder, absolute, options):
    code = "path = pathlib.Path(__file__).resolve().parent / '../input.txt'\nshow(path.read_text())\npath.unlink()"
    *python, script = folder.script(code, "src/main.py")
    folder.works([*python, folder.path / script if absolute else script], **options)


def test_a_module_on_the_search_path_runs_from_the_copy(folder, monkeypatch):
    folder.script("open(__file__, 'a').write('spoilt')\n" + READ, "lib/eleven.py")
    monkeypatch.setenv("PYTHONPATH", str(folder.path / "lib"))
    folder.works([sys.executable, "-Sm", "eleven"])


def test_a_case_leaves_nothing_for_the_next(folder):
    folder.write("runs.txt")
    folder.write("once/only")
    code = "assert not os.path.exists('.cache') and not open('runs.txt').read()\n"
    code += "os.mkdir('.cache'); open('runs.txt', 'w').write('1'); os.remove('once/only'); os.rmdir('once')\n"
    folder.works(folder.script(code + READ))


def test_the_copy_is_removed_and_never_mentioned(folder):
    with folder.program(folder.script("print(os.getcwd(), os.getcwd()[::-1], sep='\\n')")) as program:
        shown, hidden = program.run(b"", 30, print).printed.splitlines()
        assert shown == str(folder.path) != hidden[::-1] and os.path.isdir(hidden[::-1])
    assert not os.path.exists(hidden[::-1])


@pytest.mark.parametrize("in_repository", [False, True])
def test_shared_code_in_a_folder_above(folder, in_repository):
    folder.write("../../helpers/tools.py")
    if in_repository:
        folder.write("../../.git/HEAD")
    folder.works(folder.script("sys.path.append('../../helpers')\nimport tools\n" + READ))


@posix
def test_a_built_program_runs_from_the_copy(folder, small_limits):
    folder.shell('echo > "$(dirname "$0")/log"; cat input.txt', "target/release/x")
    folder.works(["sh", "-c", "cd tar''get && cd .. && tar''get/release/$0", "x"])
    fill(folder, "target/release/deps")
    folder.works(["./target/release/x"])


def test_a_crowded_folder_serves_a_simple_program_and_refuses_the_rest(folder, small_limits):
    fill(folder, "photos")
    folder.write("beside.py")
    folder.works(folder.script("import beside\n" + READ))
    assert folder.run(folder.script("[][0]")).status == 1
    folder.write("lib/far/away/tools.py")
    with pytest.raises(CannotRunError, match="too large"):
        folder.run(folder.script("import lib.far.away.tools"))


def test_a_large_file_is_copied_only_for_a_program_that_misses_it(folder, monkeypatch):
    monkeypatch.setattr(project, "LARGE_BYTES", 1000)
    folder.write("film.bin", "x" * 2000)
    output = folder.run(folder.script("print(os.path.exists('film.bin')); [][0]"))
    assert (output.printed, output.status) == ("False\n", 1) and "IndexError" in output.errors
    folder.works(folder.script("open('film.bin', 'r+').write('spoilt')\n" + READ))


@posix
def test_the_command_is_found_on_the_users_path(folder, monkeypatch):
    folder.shell('cat "$1"', "../tools/python")
    monkeypatch.setenv("PATH", f"../tools{os.pathsep}{os.environ['PATH']}")
    folder.works(["python", "input.txt"])


@posix
@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
@pytest.mark.parametrize("where", [".", "../second"])
def test_git_knows_the_history_but_cannot_change_it(folder, monkeypatch, where):
    commit = "git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m A"
    subprocess.run(f"git init -q && git add . && {commit} && git worktree add -q ../second", shell=True, check=True)
    monkeypatch.chdir(where)
    script = f'set -e; git rev-parse HEAD >&2; {commit}; cat "$(git rev-parse --show-toplevel)/input.txt"'
    folder.works(["sh", "-c", script], file=f"{where}/input.txt")
