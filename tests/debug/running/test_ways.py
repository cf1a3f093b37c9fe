"""Finding how a program takes its input."""

import pytest
from support import text

from day11.debug.output import CannotRunError

QUIETLY = "try: show(open('data/eleven.txt').read())\nexcept OSError: print(0)"


def second_output(folder, command, **options):
    """As the judge does it."""
    with folder.program(command, **options) as program:
        first = program.run(folder.first.encode(), 30, print)

        def has_changed(output):
            return output[:3] != first[:3]

        if not has_changed(program.run(folder.other.encode(), 30, print)):
            assert program.find_way(folder.other.encode(), has_changed, 30) == bool(program.notes)
        return program.run(folder.other.encode(), 30, print), "".join(program.notes)


@pytest.mark.parametrize(
    ("code", "words", "note"),
    [
        ("show(sys.stdin.read())", [], ""),
        ("show(open('input.txt').read())", [], ""),
        ("show(open(sys.argv[1]).read())", ["input.txt"], ""),
        ("show(open(sys.argv[1]).read())", ["{}"], ""),
        ("show(open(sys.argv[1][8:]).read())", ["--input={}"], ""),
        ("show(open('target/classes/copy.txt').read())", ["target/classes"], ""),
        ("show(open('target/classes/copy.txt').read())", [], ""),
        ("show(open(sys.argv[1]).read())", [], "as an argument"),
        ("show(open((sys.argv + ['test.txt'])[1]).read())", [], "as an argument"),
        ("show(open(input()).read())", [], "asks for a file's name"),
        ("show(open('../inputs/day%d' % 11).read())", [], "day11, so it got each input"),
        ("show(open('other.txt').read())", [], "opens other.txt"),
        ("try: show(open('day%d.txt' % 11).read())\nexcept OSError as error: print(error)", [], "day11.txt"),
        (QUIETLY, [], "eleven.txt"),
        ("assert open('test.txt').read(4) == '5483'\nshow(open('other.txt').read())", [], "other.txt"),
        ("assert not sys.argv[1:]\nshow(open('other.txt').read())", [], "other.txt"),
    ],
)
def test_ways_to_take_an_input(folder, code, words, note):
    folder.write("test.txt", text("octopus/example"))
    folder.write("other.txt", folder.first[::-1].strip() + "\n")
    folder.write("target/classes/copy.txt", folder.first)
    output, notes = second_output(folder, [*folder.script(code), *words])
    assert output.printed == folder.other
    assert note in notes and bool(notes) == bool(note)


@pytest.mark.parametrize("code", ["print(1656)", "[][0]", "show(open('test.txt').read())"])
def test_no_way_reaches_a_program_that_takes_no_input_or_only_the_example(folder, code):
    folder.write("test.txt", text("octopus/example"))
    output, notes = second_output(folder, folder.script(code))
    assert output.printed != folder.other and not notes


def test_a_crash_after_reading_the_argument_is_the_one_that_is_shown(folder):
    output, notes = second_output(folder, folder.script("int(open(sys.argv[1]).readline()); {}['mine']"))
    assert "KeyError: 'mine'" in output.errors and "argument" in notes


def test_without_a_file_their_own_input_is_left_as_it_is(folder):
    output, notes = second_output(folder, folder.script("show(open('input.txt').read())"), file=None)
    assert output.printed == folder.first and not notes


def test_a_copy_of_the_file_keeps_its_own_line_ends(folder):
    folder.write("copy.txt", folder.first.strip().replace("\n", "\r\n"))
    output, _ = second_output(folder, folder.script("print(open('copy.txt', 'rb').read())"))
    assert output.printed.strip() == repr(folder.other.strip().replace("\n", "\r\n").encode())


def test_a_file_that_is_no_input_is_not_replaced(folder):
    folder.write("../words.txt", "mine")
    assert folder.run(folder.script("show(open('../words.txt').read())")).printed == "mine"


def test_a_name_that_no_file_can_have(folder):
    with pytest.raises(CannotRunError):
        folder.run(folder.script("sys.exit('No such file: main.py/input.txt')"))


@pytest.mark.parametrize("script", ["seen = {}; print(seen)", "x={}"])
def test_braces_in_a_script_are_left_alone(folder, script):
    assert folder.run([folder.python, "-c", script]).status == 0
