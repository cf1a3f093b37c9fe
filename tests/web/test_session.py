"""What the page asks of day11, without a browser."""

import base64

import pytest
from support import text

import day11
from web.python.session import Session

GRID = text("octopus/puzzle-1")
FORM = {"input": GRID, "file": "", "part": 1, "hint": False, "reveal": False}
CHECK = {"source": "pass", "javascript": {"code": ""}, "arguments": "", "edge": False, "seconds": 60}


def checked(program, **form):
    """The report on a program, which is a function from its input to what it prints."""
    session, given = Session(), FORM | CHECK | form
    reply = session.handle("check", given)
    while job := reply.get("job"):
        printed = program(base64.b64decode(job["content"]))
        output = {"printed": printed or "", "status": int(printed is None)}
        opened = {} if printed == "" else {"input.txt": False}
        reply = session.handle("ran", given | {"output": output, "opened": opened, "lacks": None})
    return reply["report"]


def needs_windows_line_ends(content):
    return f"Part 1: {day11.parse(content).flashes(100)}" if b"\r\n" in content else None


def test_the_line_ends_that_pasting_loses_are_not_held_against_a_program():
    report = checked(needs_windows_line_ends)
    assert report["status"] == 0 and "Pasting loses" in str(report)
    assert checked(needs_windows_line_ends, file=base64.b64encode(GRID.encode()))["status"] == 1


def test_a_program_that_does_nothing_is_told_so():
    report = checked(lambda content: "")
    assert report["status"] == 2 and "only defines functions" in str(report)


@pytest.mark.parametrize(
    "action, form, words",
    [
        ("number", {"input": " ", "answer": "1", "on_example": ""}, "no input yet"),
        ("number", {"answer": "many", "on_example": ""}, "not one number"),
        ("number", {"answer": "1", "on_example": "1.5"}, "whole number"),
        ("check", CHECK | {"arguments": "'"}, "quotation mark"),
        ("check", CHECK | {"input": text("octopus/never"), "part": None}, "choose part 1"),
        ("recognise", {"input": "1" * 10**6}, "day11 command"),
    ],
)
def test_a_problem_is_said_in_the_words_of_the_page(action, form, words):
    assert words in Session().handle(action, FORM | form)["problem"]
