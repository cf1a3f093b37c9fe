"""The commands and their options. Only the parser of the command that was asked for is built."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, NoReturn, TypedDict

from .. import __version__
from ..core.clock import TIMEOUT
from ..core.limits import HORIZON
from ..core.text import printable, quote

Name = Literal["solve", "run", "cycle", "why", "trace", "check", "generate", "show"]


def count(text: str) -> int:
    """10000, 10_000, 10,000 or 1e18, read exactly."""
    typed = re.fullmatch(r"(\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.(\d+))?(?:[eE]\+?(\d+))?", text.strip(), re.ASCII)
    if not typed:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number such as 10000, 10_000 or 1e18")
    fraction, exponent = typed[2] or "", typed[3] or "0"
    if len(text) < 1000 and int(exponent) < 1000:
        digits = int(typed[1].replace(",", "") + fraction)
        value, rest = divmod(digits * int(10 ** int(exponent)), int(10 ** len(fraction)))
        if rest:
            raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number")
        if value <= HORIZON:
            return value
    raise argparse.ArgumentTypeError(f"{quote(text)} is past the limit of 10^100")


def integer(text: str) -> int:
    digits = text.strip()
    return -count(digits[1:]) if digits.startswith("-") else count(digits)


def answer(text: str) -> int | str:
    """What a wrong program prints, such as NaN or 12.5, is for `why` to explain."""
    try:
        return integer(text)
    except argparse.ArgumentTypeError:
        return text


def size(text: str) -> tuple[int, int]:
    if len(sides := re.split("[xX\N{MULTIPLICATION SIGN}]", text)) != 2:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a height and a width such as 100x200")
    return count(sides[0]), count(sides[1])


def amount(text: str) -> float:
    if not 0 <= (value := float(text)) < 1e9:
        raise ValueError
    return value


class Option(TypedDict, total=False):
    """The keywords of `add_argument`."""

    action: str
    choices: Sequence[object]
    default: object
    dest: str
    help: str
    metavar: str
    nargs: str
    type: Callable[[str], object]
    version: str


OPTIONS: dict[str, Option] = {
    "files": {
        "nargs": "*",
        "metavar": "FILE",
        "help": "an input of either puzzle; with no FILE, it reads standard input",
    },
    "file": {"metavar": "FILE", "help": "an input of either puzzle, or - for standard input"},
    "puzzle": {"choices": ["octopus", "monkeys"], "metavar": "PUZZLE", "help": "octopus or monkeys"},
    "subject": {"metavar": "FILE", "help": "your input file. If you have none, write octopus or monkeys"},
    "answer": {"type": answer, "metavar": "ANSWER", "help": "the number that your program gave"},
    "--part": {"type": int, "choices": [1, 2], "metavar": "P", "help": "only this part: 1 or 2"},
    "--steps": {"type": count, "metavar": "N", "help": "how many steps to play, such as 100, 10,000 or 1e18"},
    "--rounds": {"type": count, "metavar": "N", "help": "how many rounds the monkeys play"},
    "--relief": {"type": count, "metavar": "K", "help": "what worry is divided by: 3 in part 1, 1 in part 2"},
    "--grid": {"action": "store_true", "help": "print the last grid, even if it has over 10,000 cells"},
    "--throws": {"action": "store_true", "help": "show every inspection"},
    "--against": {"metavar": "LOG", "help": "find the first wrong state in what your program printed"},
    "--on-example": {"type": integer, "metavar": "N", "help": "what the same program gives for the puzzle's example"},
    "--hint": {"action": "store_true", "help": "say where to look, but do not show the fix"},
    "--reveal": {"action": "store_true", "help": "show the right answer"},
    "--cases": {"type": count, "metavar": "N", "help": "how many inputs to try (default 20; fewer if they are slow)"},
    "--seed": {"type": integer, "metavar": "S", "help": "the same seed gives the same inputs"},
    "--edge": {"action": "store_true", "help": "also try unusual inputs, such as a grid that is not square"},
    "--as": {"dest": "name", "metavar": "NAME", "help": "the name of the input file that your program opens"},
    "--example": {"action": "store_true", "help": "the example from the puzzle"},
    "--size": {"type": size, "metavar": "HxW", "help": "a grid of random digits of this size"},
    "--monkeys": {"type": count, "metavar": "N", "help": "how many monkeys"},
    "--items": {"type": count, "metavar": "N", "help": "how many items"},
    "--count": {"type": count, "metavar": "N", "help": "this many inputs whose answers all differ, for a class"},
    "-o/--folder": {"metavar": "FOLDER", "help": "where to write them; no file is ever replaced"},
    "-o/--output": {"metavar": "OUT", "help": "write a .html page, a .gif animation or a .png picture"},
    "--width": {"type": count, "metavar": "PIXELS", "help": "the width of a .gif or .png"},
    "--theme": {"choices": ["dark", "light"], "help": "by default dark, but a page follows the browser"},
    "--no-answers": {"dest": "answers", "action": "store_false", "help": "leave out the totals and the answers"},
    "--fps": {"type": amount, "metavar": "F", "help": "frames a second (default 10 for a grid, 2 for monkeys)"},
    "--json": {"action": "store_true", "help": "print one JSON object a line"},
    "--timeout": {
        "type": amount,
        "default": TIMEOUT,
        "metavar": "SECONDS",
        "help": "the time limit for each input (default 60; 0 for no limit)",
    },
    "--version": {"action": "version", "version": f"day11 {__version__}"},
}
HORIZON_OPTIONS = "--part --steps --rounds --relief"


class Command(NamedTuple):
    usage: str
    about: str
    options: str  # keys of OPTIONS
    example: str


COMMANDS: dict[Name, Command] = {
    "solve": Command(
        "FILE... [options]",
        "Print both answers for each file.",
        "files --part --json --timeout --version",
        "input.txt",
    ),
    "run": Command(
        "FILE [options]",
        "Count flashes or inspections, for any number of steps or rounds.",
        f"file {HORIZON_OPTIONS} --grid --json --timeout",
        "input.txt --rounds 1e18 --relief 1",
    ),
    "cycle": Command(
        "FILE [options]",
        "Find when a grid, or each item, starts to repeat.",
        "file --json --timeout",
        "input.txt",
    ),
    "why": Command(
        "FILE ANSWER [options]",
        "Say if your answer is right, and which mistake may give it.",
        "file answer --part --on-example --hint --reveal --json --timeout",
        "input.txt 2637590098",
    ),
    "trace": Command(
        "FILE [options]",
        "Print the state after each step or round, or find where yours goes wrong.",
        f"file {HORIZON_OPTIONS} --throws --against --hint --json --timeout",
        "input.txt --against my-output.txt",
    ),
    "check": Command(
        "FILE [options] -- COMMAND...\n       COMMAND... | day11 check FILE [options]",
        "Run your program, or read its output, and say which part is wrong and why.",
        "subject --part --cases --seed --edge --as --hint --reveal --json --timeout",
        "input.txt -- python solution.py",
    ),
    "generate": Command(
        "PUZZLE [options]",
        "Make a new input, like a real one or of any size.",
        "puzzle --seed --example --size --monkeys --items --count -o/--folder --timeout",
        "octopus --size 100x100 --seed 1",
    ),
    "show": Command(
        "FILE [options]",
        "Play an input in the terminal, or write a page or a picture.",
        f"file -o/--output {HORIZON_OPTIONS} --fps --width --theme --no-answers --timeout",
        "input.txt -o page.html",
    ),
}
ABOUT = "Solve, debug and watch Advent of Code's Dumbo Octopus (2021) and Monkey in the Middle (2022)."


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("the following arguments are required") and self.epilog:
            message = f"something is missing. Write it like this: {self.epilog.splitlines()[-1].strip()}"
        self.exit(2, f"day11: {printable(message)} (see {self.prog} --help)\n")


def parser_for(name: Name, is_named: bool) -> Parser:
    """With no command named, it is the parser of `solve`, and its help lists the others."""
    command = COMMANDS[name]
    if is_named:
        prog, usage, about = f"day11 {name}", f"day11 {name} {command.usage}", command.about
    else:
        listing = "".join(f"  {other:10}{entry.about}\n" for other, entry in COMMANDS.items())
        prog, usage = "day11", f"day11 {command.usage}\n       day11 COMMAND [--help] ..."
        about = f"{ABOUT}\n\ncommands:\n{listing}"
    parser = Parser(
        prog=prog,
        usage=usage,
        description=about,
        epilog=f"example:\n  {prog} {command.example}",
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=100),  # asking the terminal costs imports
        allow_abbrev=False,
    )
    for option in command.options.split():
        parser.add_argument(*option.split("/"), **OPTIONS[option])
    return parser


def parse(words: list[str]) -> tuple[Name, argparse.Namespace]:
    named = next((name for name in COMMANDS if words[:1] == [name]), None)
    name, words = (named, words[1:]) if named else ("solve", words)
    parser = parser_for(name, is_named=bool(named))
    if name == "check" and "--" in words:
        dashes = words.index("--")
        parser.set_defaults(program=words[dashes + 1 :])
        words = words[:dashes]
    elif name == "check" and not {"-h", "--help"} & set(words):
        parser.set_defaults(program=None)
        if parser.parse_known_args(words)[1] or not sys.stdin or sys.stdin.isatty():
            parser.error(
                f"put -- before the command that runs your program, as in: day11 check {COMMANDS[name].example}"
            )
    if name == "why":  # argparse takes -1,234 for an option, unless it starts with a space
        words = [f" {word}" if re.fullmatch(r"-(\d[\d,_.eE+]*|inf|Infinity)", word) else word for word in words]
    options = parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)
    if name == "solve" and not options.files and sys.stdin and sys.stdin.isatty():
        parser.print_help()
        parser.exit()
    return name, options
