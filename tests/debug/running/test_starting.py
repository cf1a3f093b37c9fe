"""A failure to start is not the program's fault, and a crash is."""

import signal
import sys

import pytest

from day11 import InputError
from day11.debug.output import CannotRunError, Output
from day11.debug.running import program
from day11.debug.running.starting import misses_something

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")


@pytest.mark.parametrize(
    "message",
    [
        "ModuleNotFoundError: No module named 'numpy'",
        "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'lodash' imported from /a/main.mjs",
        "Error: Cannot find module './tools'",
        "sh: 1: tsx: not found",
        "make: *** No rule to make target 'run'.  Stop.",
        "make: g++: No such file or directory",
        "error: could not find `Cargo.toml` in `/a` or any parent directory",
        "go: cannot find main module, but found .git/config in /a",
        "Error: Could not find or load main class Main",
        'Exception in thread "main" java.nio.file.NoSuchFileException: words',
        "main.rb:1:in `require': cannot load such file -- tools (LoadError)",
        "Can't locate Tools.pm in @INC",
        "main: words: openFile: does not exist (No such file or directory)",
        "fatal: not a git repository (or any of the parent directories): .git",
        "fork/exec /tmp/go-build1/exe/main: permission denied",
        "Unable to open file",
    ],
)
def test_messages_of_a_failure_to_start(message):
    assert misses_something(Output("", message, 1))


@pytest.mark.parametrize(
    "message",
    [
        "IndexError: list index out of range",
        "ValueError: substring not found",
        'Exception in thread "main" java.util.NoSuchElementException: No line found',
        "TypeError: Cannot read properties of undefined (reading 'input')",
        "thread 'main' panicked at src/main.rs:3:5:\ncould not find monkey 8",
        "error[E0425]: cannot find value `input` in this scope",
        'warning: unused variable\n12 |     let a = read(name).expect("Unable to read file");\nSegmentation fault',
        "Main.java:3: error: cannot find symbol",
        "FileNotFoundError: [Errno 2] No such file or directory: 'memo'\n\nDuring handling...\nKeyError: 3",
        "Traceback (most recent call last):\n    assert rows, 'could not read the input'\nIndexError: 3",
    ],
)
def test_messages_of_a_crash(message):
    assert not misses_something(Output("", message, 1))


def test_a_failure_to_start_may_have_any_status():
    assert misses_something(Output("", "sh: 1: tsx: not found\n", 0))
    assert misses_something(Output("Unable to open file\n", "", 0))
    assert misses_something(Output("", "fopen: No such file or directory\n", -11))
    assert not misses_something(Output("1656\n", "memo: No such file or directory\n", 0))
    assert not misses_something(Output("memo: No such file or directory\n1656\n", "", 0))


@pytest.mark.parametrize("code", ["import absent", "open('settings.json')"])
def test_a_failure_to_start_comes_with_its_message(folder, code):
    with pytest.raises(CannotRunError, match="did not start") as caught:
        folder.run(folder.script(code))
    assert code in caught.value.output.errors


@posix
def test_a_missing_interpreter(folder):
    folder.write("main", "#!/no/such/shell").chmod(0o755)
    with pytest.raises(CannotRunError, match="did not start"):
        folder.run(["./main"])


@posix
def test_a_temporary_folder_that_forbids_programs(folder, monkeypatch):
    monkeypatch.setattr(program, "forbids_programs", lambda _: True)
    with pytest.raises(CannotRunError, match="TMPDIR"):
        folder.run(["sh", "-c", "echo > main; ./main"])


@posix
def test_time_runs_out_during_a_build(folder):
    with pytest.raises(CannotRunError, match="still being built"):
        folder.run(["sh", "-c", "echo '   Compiling day11 v0.1.0' >&2; sleep 60"], 0.3)
    assert folder.run(["sh", "-c", "echo '   Compiling a\n   Running `a`' >&2; sleep 60"], 0.3).status is None


@pytest.mark.skipif(sys.platform != "linux", reason="a script is named after its interpreter elsewhere")
def test_time_runs_out_in_a_silent_compiler(folder):
    with pytest.raises(CannotRunError, match="still being built"):
        folder.run(folder.shell("sleep 60; true", "cc1plus"), 0.3)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["Main.java", "input.txt"], "java Main.java input.txt"),
        (["./main.js"], "node ./main.js"),
        (["main.c"], "whole command"),
        (["no-such-tool"], "no such program"),
    ],
)
def test_a_command_that_cannot_be_run(folder, command, advice):
    for name in ("Main.java", "main.js", "main.c"):
        folder.write(name)
    (folder.path / "main.js").chmod(0o755)
    with pytest.raises(InputError, match=advice):
        folder.program(command)


@posix
def test_a_signal_is_told_from_an_exit_status(folder):
    crash = "sh -c 'ulimit -c 0; kill -SEGV $$'"
    assert folder.run(["sh", "-c", f"exec {crash}"]).status == -signal.SIGSEGV
    assert folder.run(["sh", "-c", f"{crash}; exit $?"]).status == -signal.SIGSEGV
    assert folder.run(folder.shell(f"{crash}; exit $?")).status == -signal.SIGSEGV
    assert folder.run(folder.script("sys.exit(139)")).status == 139
