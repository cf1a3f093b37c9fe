import pytest
from support import text

from day11 import InputError, parse

EXAMPLE = text("monkeys/example")


def with_items(items):
    return EXAMPLE.replace("54, 65, 75, 74", items)


@pytest.mark.parametrize(
    "items",
    [
        *("1,079, 95", "1,500, 95", "95, 1,500", "101,500, 95", "1,500; 95", "1,500 95", "1,500,000, 95"),
        *("1,079", "1,079,95", "1,500", "1 079", "1 500", "1 500, 95", "1\N{NARROW NO-BREAK SPACE}500, 95"),
        *("1.079", "1.079, 95", "1'079", "1\N{RIGHT SINGLE QUOTATION MARK}079", "1_079"),
    ],
)
def test_a_thousands_separator_is_refused(items):
    with pytest.raises(InputError, match="thousands separator") as caught:
        parse(with_items(items))
    assert caught.value.line == 9


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("79,98", (79, 98)),
        ("101,102,103", (101, 102, 103)),
        ("101 102 103", (101, 102, 103)),
        ("101;102", (101, 102)),
        ("1,500,95", (1, 500, 95)),
        ("1, 500, 95,", (1, 500, 95)),
        ("79,98, 60", (79, 98, 60)),
        ("1, 079", (1, 79)),
    ],
)
def test_lists_that_only_look_like_one(items, expected):
    assert parse(with_items(items)).monkeys[1].items == expected


def test_a_terminals_colours_are_left_out():
    assert parse(EXAMPLE.replace("true", "\x1b[1;32mtrue\x1b[0m")) == parse(EXAMPLE)


def test_a_troop_that_never_spaces_its_commas():
    assert parse(with_items("1,500").replace(", ", ",")).monkeys[1].items == (1, 500)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("79, 60, 97", "79,0; 60,0", 16, "'79,0' has a decimal comma"),
        ("79, 60, 97", "79, -60", 16, "a worry level is negative: '-60'"),
        ("old + 6", "old - 6", 10, "only + and *"),
        ("by 19", "by 0", 11, "the divisor is 0"),
        ("by 19", "by 1,900", 11, "'1,900' may be one number"),
        ("true: throw to monkey 1", "true: throw to monkey 4", 19, "there is no monkey 4"),
        ("false: throw to monkey 1", "false: throw to monkey -1", 27, "the monkey to throw to is negative"),
    ],
)
def test_a_refusal_names_its_line(old, new, line, cause):
    with pytest.raises(InputError) as caught:
        parse(EXAMPLE.replace(old, new))
    assert (caught.value.line, caught.value.cause[: len(cause)]) == (line, cause)


def test_the_line_of_a_monkey_that_is_out_of_order():
    with pytest.raises(InputError) as caught:
        parse("\n\n".join(reversed(EXAMPLE.replace("by 23", "by 0").strip().split("\n\n"))))
    assert caught.value.line == 25


def test_a_spreadsheets_quotes():
    quoted = "\n".join(f'"{line}"' if "," in line else line for line in EXAMPLE.splitlines())
    assert parse(quoted) == parse(EXAMPLE)
