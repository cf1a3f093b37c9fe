"""How a pasted program is given its case. A function stands in for the browser."""

import base64
import re

import pytest

from day11.debug.exam import Request
from day11.debug.output import CannotRunError, Output
from web.python.program import Program, Run

REQUEST = Request(b"case", 60, "running", None, [1, 2])


def output_of(source, files, arguments="", status=0):
    """What the program read. `files` gives the names that it opens, from its arguments."""
    running = Program(source, {"code": ""}, arguments, "example").run(REQUEST)
    job = next(running)
    while True:
        opened = {name: bool(job.example_names and re.search(job.example_names, name)) for name in files(job.arguments)}
        read = [base64.b64decode(job.example if is_example else job.content).decode() for is_example in opened.values()]
        try:
            job = running.send(Run(Output(" ".join(read), status=status if read else 1), opened))
        except StopIteration as end:
            return end.value.printed


@pytest.mark.parametrize("example", ["test.txt", "/a/11.ex", "ex1.in", "day11_sample", "/a/examples/11.txt"])
@pytest.mark.parametrize("own", ["input.txt", "/tests/text.txt", "index.in"])
def test_beside_the_input_the_example_is_the_example(example, own):
    assert output_of("pass", lambda _: [example, own]) == "example case"


def test_an_example_that_is_read_alone_holds_the_case():
    assert output_of("pass", lambda _: ["test.txt"]) == "case"


def test_a_file_name_is_added_if_the_program_reads_nothing_without_one():
    assert output_of("sys.argv", lambda arguments: arguments) == "case"
    assert output_of("sys.argv", lambda arguments: arguments[1:], "2") == "case"


def test_a_program_that_needs_other_arguments_does_not_crash():
    with pytest.raises(CannotRunError, match="arguments"):
        output_of("sys.argv", lambda arguments: arguments[1:])


def test_a_program_that_needs_more_files_does_not_crash():
    with pytest.raises(CannotRunError, match="reads 2 files"):
        output_of("pass", lambda _: ["input.txt", "answers.txt"], status=1)
