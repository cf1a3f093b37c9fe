"""Plain solutions, and slips of the pen in them. They share no code with the players, which they check."""

from functools import cache
from typing import NamedTuple

from support import load

from day11.debug import generate

OCTOPUS = """
rows = [[int(digit) for digit in line] for line in text.split()]
height, width = len(rows), len(rows[0])
cells = [(y, x) for y in range(height) for x in range(width)]
offsets = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]

def around(y, x):
    for dy, dx in offsets:
        a, b = y + dy, x + dx
        if 0 <= a < height and 0 <= b < width:
            yield a, b

def ready(y, x):
    return rows[y][x] > 9 and (y, x) not in flashed

def flash(y, x):
    flashed.append((y, x))
    for a, b in around(y, x):
        rows[a][b] += 1

def loop():
    while any(ready(y, x) for y, x in cells):
        for y, x in cells:
            if ready(y, x):
                flash(y, x)

def recurse(y, x):
    if ready(y, x):
        flashed.append((y, x))
        for a, b in around(y, x):
            rows[a][b] += 1  # in a call
            recurse(a, b)

def queue():
    waiting = [cell for cell in cells if ready(*cell)]
    while waiting:
        cell = waiting.pop(0)
        if cell not in flashed:
            flash(*cell)
            waiting += [other for other in around(*cell) if ready(*other)]

def step():
    flashed.clear()
    for y, x in cells:
        rows[y][x] += 1
    loop()  # spread
    for y, x in flashed: rows[y][x] = 0
    return len(flashed)

flashed, total, answer = [], 0, 0
for number in range(1, 101 if part == 1 else 1001):
    flashes = step()
    states.append([level for row in rows for level in row])
    total += flashes
    if part == 1:
        answer = total
    elif flashes == len(cells):
        answer = number
        break
"""

MONKEYS = """
import math, struct

HOPELESS = 10**4000

def signed(number, bits):
    return (number + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)

def single(number):
    return struct.unpack("f", struct.pack("f", number))[0]

def load():
    hands, notes = [], []
    for block in text.split("\\n\\n"):
        lines = block.splitlines()
        hands.append([int(item) for item in lines[1].split(":")[1].split(",")])
        notes.append(lines[2].split()[-2:] + [int(line.split()[-1]) for line in lines[3:]])
    return hands, notes, [0] * len(notes)

def play(part, rounds):
    divisors = [note[2] for note in notes]
    product = math.prod(divisors)
    for _ in range(rounds):
        catching = hands
        for monkey, (sign, word, divisor, yes, no) in enumerate(notes):
            hand = hands[monkey]
            while hand:
                old = hand.pop(0)
                counts[monkey] += 1
                number = old if word == "old" else int(word)
                new = old + number if sign == "+" else old * number
                assert new == math.inf or new < HOPELESS
                calm = new // 3 if part == 1 else new % product
                catching[yes if calm % divisor == 0 else no].append(calm)
        if _ < 20: states.append([sorted(hand) for hand in hands])

hands, notes, counts = load()
play(part, 20 if part == 1 else 10000)
counts.sort()
answer = counts[-1] * counts[-2]
"""
PROGRAMS = {"octopus": OCTOPUS, "monkeys": MONKEYS}


class Slip(NamedTuple):
    puzzle: str
    id: str
    part: int
    edits: tuple[tuple[str, str], ...]  # what is right, and what stands in its place
    shows_on: str | int  # a file, or a seed


@cache
def run(puzzle, part, *edits):
    """The answer, and the state after each step or round."""
    source = PROGRAMS[puzzle.name]
    for right, wrong in edits:
        assert source.count(right) == 1, right
        source = source.replace(right, wrong)
    names = {"text": str(puzzle), "part": part, "states": []}
    exec(source, names)
    return names["answer"], names["states"]


def input_of(slip):
    if isinstance(slip.shows_on, int):
        return generate(slip.puzzle, slip.shows_on)
    return load(f"{slip.puzzle}/{slip.shows_on}")


def grid(id, *edits, part=1, on="puzzle-1"):
    return Slip("octopus", id, part, edits, on)


def troop(id, *edits, part=1, on="relief-trap"):
    return Slip("monkeys", id, part, edits, on)


def long(id, *edits, on="example"):
    return troop(id, *edits, part=2, on=on)


# Other right ways to write the octopus program, and slips that several rows share.
RECURSIVE = "loop()  # spread", "for cell in cells: recurse(*cell)"
QUEUED = "loop()  # spread", "queue()"
WAVES = (
    "cells:\n            if ready(y, x):\n                flash",
    "[c for c in cells if ready(*c)]:\n            flash",
)
X_FIRST = ("y in range(height) for x in range(width)", "x in range(width) for y in range(height)")
DX_FIRST = ("dy in (-1, 0, 1) for dx in (-1, 0, 1)", "dx in (-1, 0, 1) for dy in (-1, 0, 1)")
COUNTED_AT_RESET = "# spread", "# spread\n    flashed[:] = [(y, x) for y, x in cells if rows[y][x] > 9]"
RESET = "for y, x in flashed: rows[y][x] = 0"
RESET_ABOVE_NINE = RESET, "for y, x in cells: rows[y][x] *= rows[y][x] < 10"
ONE_PASS = "while any", "if any"
ONLY_TEN = "> 9 and", "== 10 and"
NO_SKIP = " if dy or dx", ""
RESET_AT_ONCE = [
    ("(y, x))\n    for", "(y, x)); rows[y][x] = 0\n    for"),
    ("(y, x))\n        for", "(y, x)); rows[y][x] = 0\n        for"),
    (RESET, ""),
]
ONE_LOOP = [("rows[y][x] += 1\n    loop()", "rows[y][x] += 1; recurse(y, x)"), *RESET_AT_ONCE]
SPARES_FLASHED = "+= 1  # in a call", "+= (a, b) not in flashed"
SPARES_ZEROS = "+= 1  # in a call", "+= rows[a][b] > 0"
EIGHT = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]
INSIDE = "0 <= a < height and 0 <= b < width"

GRID_SLIPS = [
    grid("state-reused", ("answer = [], 0, 0", "answer = [], 0, 0\nfor _ in range(100): step()"), part=2),
    grid("row-or-column-lost", ("text.split()", "text.split()[:-1]")),
    grid("row-or-column-lost", ("text.split()", "text.split()[1:]")),
    grid("row-or-column-lost", ("in line]", "in line[:-1]]")),
    grid("row-or-column-lost", ("line] for line in text.split()", "line[:9]] for line in text.split()[:9]")),
    grid("hard-coded-size", ("line] for line in text.split()", "line[:10]] for line in text.split()[:10]"), on="wide"),
    grid("hard-coded-size", ("in line]", "in line[: len(text.split())]]"), on="wide"),
    grid(
        "extra-octopuses",
        ("line] for line in text.split()", "f'0{line}0'] for line in ['0' * 10, *text.split(), '0' * 10]"),
    ),
    grid("extra-octopuses", ("int(digit) for digit in line", "ord(digit) - 48 for digit in line + '\\n'")),
    grid("character-codes", ("int(digit)", "ord(digit)")),
    grid(
        "digits-as-text",
        ("int(digit)", "digit"),
        ("rows[y][x] += 1", "rows[y][x] = int(rows[y][x] + type(rows[y][x])(1))"),
    ),
    grid("no-diagonals", ("dy or dx", "abs(dy + dx) == 1")),
    *(grid("missing-direction", ("def around", f"offsets.remove({lost})\ndef around")) for lost in EIGHT),
    *(
        grid("missing-direction", ("def around", f"offsets[{at}] = {typed}\ndef around"))
        for at, (dy, dx) in enumerate(EIGHT)
        for typed in sorted({(-dy, dx), (dy, -dx)} - {(dy, dx)})
    ),
    grid("half-range", ("(-1, 0, 1) for dx in (-1, 0, 1)", "range(-1, 1) for dx in range(-1, 1)")),
    grid("half-range", ("dy in (-1, 0, 1)", "dy in range(-1, 1)")),
    grid("half-range", ("dx in (-1, 0, 1)", "dx in range(-1, 1)")),
    grid("skips-more-than-itself", ("dy or dx", "dy and dx")),
    grid("skips-more-than-itself", ("dy or dx", "dy != dx")),
    grid("neighbours-not-charged", ("rows[a][b] += 1\n", "rows[a][b] + 1\n")),
    grid("swapped-coordinates", ("yield a, b", "yield b, a")),
    grid("negative-index-wraps", (INSIDE, "a < height and b < width")),
    grid("negative-index-wraps", ("y + dy, x + dx", "(y + dy) % height, (x + dx) % width")),
    grid("rows-run-together", ("y + dy, x + dx", "divmod((y + dy) * width + x + dx, width)")),
    grid("edge-skipped", (INSIDE, "0 < a < height and 0 < b < width")),
    grid("edge-skipped", (INSIDE, "0 <= a < 9 and 0 <= b < 9")),
    grid("edge-skipped", ("0 <= a", "0 < a")),
    grid("edge-skipped", ("0 <= b", "0 < b")),
    grid("edge-skipped", ("< height", "< height - 1")),
    grid("edge-skipped", ("< width", "< width - 1")),
    grid("stops-at-edge", ("yield a, b", "yield a, b\n        else: return")),
    grid("stops-at-edge", ("yield a, b", "yield a, b\n        else: return"), DX_FIRST),
    grid("gain-misses-edge", ("rows[y][x] += 1", "rows[y][x] += y < 9 and x < 9")),
    grid("gain-misses-edge", ("rows[y][x] += 1", "rows[y][x] += y > 0 and x > 0")),
    grid(
        "zeros-miss-gain", ("rows[y][x] += 1", "rows[y][x] += rows[y][x] > 0"), RECURSIVE, *RESET_AT_ONCE, SPARES_ZEROS
    ),
    grid("flash-at-nine", ("> 9", ">= 9")),
    grid("flash-at-eleven", ("> 9", "> 10")),
    grid("flash-only-at-ten", ONLY_TEN),
    *(grid("flash-only-at-ten", ONLY_TEN, reset) for reset in (COUNTED_AT_RESET, RESET_ABOVE_NINE)),
    *(grid("flash-only-at-ten", ONLY_TEN, WAVES, reset) for reset in (COUNTED_AT_RESET, RESET_ABOVE_NINE)),
    grid("no-cascade", ONE_PASS, WAVES),
    *(grid("no-cascade", ONE_PASS, WAVES, reset) for reset in (COUNTED_AT_RESET, RESET_ABOVE_NINE)),
    grid("single-sweep", ONE_PASS),
    *(grid("single-sweep", ONE_PASS, reset) for reset in (COUNTED_AT_RESET, RESET_ABOVE_NINE)),
    grid("single-sweep", ONE_PASS, COUNTED_AT_RESET, X_FIRST),
    grid("charge-and-flash-in-one-pass", *ONE_LOOP),
    grid("charge-and-flash-in-one-pass", *ONE_LOOP, SPARES_FLASHED),
    grid("charge-and-flash-in-one-pass", *ONE_LOOP, SPARES_FLASHED, X_FIRST, DX_FIRST),
    grid("charge-and-flash-in-one-pass", *ONE_LOOP, SPARES_ZEROS),
    grid("flashes-twice", QUEUED, ("if cell not in flashed", "if True")),
    grid("flashes-twice", QUEUED, ("if cell not in flashed", "if True"), ("pop(0)", "pop()")),
    grid(
        "one-charge-per-wave",
        (
            "loop()  # spread",
            "while wave := [cell for cell in cells if ready(*cell)]:\n        flashed.extend(wave)\n"
            "        for a, b in {other for cell in wave for other in around(*cell)}: rows[a][b] += 1",
        ),
    ),
    grid(
        "cascade-not-counted",
        ("loop()  # spread", "outer = sum(recurse(*cell) or 0 for cell in cells)"),
        ("recurse(a, b)", "recurse(a, b)\n        return 1"),
        ("len(flashed)", "outer"),
    ),
    *(
        grid("recharge-after-flash", *RESET_AT_ONCE, *style)
        for style in (
            [],
            [WAVES],
            [X_FIRST],
            [NO_SKIP],
            [RECURSIVE],
            [RECURSIVE, X_FIRST, DX_FIRST],
            [RECURSIVE, NO_SKIP],
        )
    ),
    grid("wrong-reset", ("[x] = 0", "[x] = 1")),
    grid("wrong-reset", ("[x] = 0", "[x] = -1")),
    grid("wrong-reset", ("[x] = 0", "[x] %= 10")),
    grid("wrong-reset", ("[x] = 0", "[x] *= rows[y][x] != 10")),
    grid("never-reset", ("[x] = 0", "[x] == 0")),
    grid(
        "never-reset",
        (RESET, ""),
        ("flashed.clear()", "before = len(flashed)"),
        ("return len(flashed)", "return len(flashed) - before"),
    ),
    grid("off-by-one", ("101", "100")),
    grid("off-by-one", ("range(1, 101", "range(0, 101")),
    grid("off-by-one", ("range(1, 101", "range(0, 101"), part=2),
    grid("off-by-one", ("= number", "= number + 1"), part=2),
    grid("wrong-steps", ("101", "11")),
    grid("total-runs-on", ("101", "1001"), ("elif flashes", "if flashes"), ("answer = number", "pass")),
    grid("steps-miscounted", ("range(1, 101", "range(101, 101"), part=2),
    *(
        grid("search-cut-short", ("1001", f"{last + 1}"), ("[], 0, 0", f"[], 0, {fallback}"), part=2, on="never")
        for last in (100, 200, 250, 300, 400, 500)
        for fallback in (0, -1, last)
    ),
    grid("early-sync-missed", ("elif flashes", "elif number > 100 and flashes"), part=2, on="early-sync"),
    grid("last-step-only", ("total +=", "total =")),
    grid("nothing-counted", ("total +=", "total +")),
    grid("example-carried-over", ("[], 0, 0", "[], 1656, 0")),
    grid("flashes-miscounted", ("answer = total", "answer += total")),
    grid("flashes-for-step", ("= number", "= total"), part=2),
    grid("flashes-for-step", ("= number", "= flashes"), part=2),
]

NOTE = "(sign, word, divisor, yes, no) in enumerate(notes):"
OPERATION = 'old + number if sign == "+" else old * number'
TAKE = "while hand:\n                old = hand.pop(0)"
INDENT = "\n" + " " * 16
PLAY = "play(part, 20 if"


def last_monkeys(names, at):
    return NOTE, f"{NOTE}\n            {names} = notes[-1][{at}]"


def squared(result):
    return "new = old + number", f"new = {result} if word == 'old' else old + number"


def after_part_1(then):
    return PLAY, f"play(1, 20); states.clear(); {then}\n{PLAY}"


def top_two(condition, update):
    loop = f"a = b = 0\nfor count in counts:\n    if count > a: {update}\n    elif {condition}: b = count"
    return "counts.sort()", f"{loop}\ncounts = [a, b]"


SNAPSHOT = "hand = hands[monkey]", "hand, hands[monkey] = hands[monkey], []"  # or a throw to itself never ends
OWN_SQUARE = NOTE, f"{NOTE}\n            word = word if word == 'old' else notes[-1][1]"
TROOP_SLIPS = [
    troop("reduce-after-relief", ("new // 3", "new // 3 % product")),
    troop("reduce-before-relief", ("new // 3", "new % product // 3")),
    troop("reduce-before-operation", ("pop(0)", "pop(0) % product")),
    troop("no-relief", ("new // 3", "new")),
    troop("no-relief", ("new // 3", "new % product")),
    troop("rounded-relief", ("new // 3", "round(new / 3)")),
    troop("rounded-relief", ("new // 3", "math.ceil(new / 3)")),
    troop("fractional-relief", ("new // 3", "new / 3")),
    troop("relief-as-remainder", ("new // 3", "new % 3")),
    troop("relief-of-old-worry", ("new // 3", "old // 3")),
    troop("wrong-relief", ("pop(0)", "pop(0) // 3")),
    troop("wrong-relief", ("pop(0)", "pop(0) // 3"), ("new // 3", "new")),
    troop("wrong-relief", (OPERATION, 'old + number // 3 if sign == "+" else old * number // 3'), ("new // 3", "new")),
    long("relief-in-part-2", ("new % product", "new // 3 % product"), on="relief-trap"),
    long("relief-in-part-2", ("new % product", "new % product // 3")),
    long("relief-in-part-2", ("new % product", "new // 3"), on="squarer-last"),
    long("state-reused", after_part_1("pass")),
    long("state-reused", after_part_1("counts = [0] * len(notes)")),
    long("state-reused", after_part_1("hands = load()[0]")),
    troop("late-binding", OWN_SQUARE),
    troop("late-binding", last_monkeys("divisor", 2)),
    troop("late-binding", last_monkeys("yes, no", "3:"), SNAPSHOT),
    troop("late-binding", last_monkeys("sign, word", ":2")),
    troop("late-binding", OWN_SQUARE, last_monkeys("divisor, yes, no", "2:"), SNAPSHOT),
    troop("square-as-double", ('old if word == "old"', '2 if word == "old"')),
    troop("square-misread", ('old if word == "old"', '0 if word == "old"')),
    troop("square-misread", squared("old")),
    troop("square-misread", squared("old ^ 2")),
    troop("wrong-operator", ('sign == "+"', "sign")),
    troop("wrong-operator", ('sign == "+"', 'sign == " +"')),
    troop("number-left-as-text", ("old + number", "int(str(old) + word)")),
    troop(
        "number-left-as-text",
        ("int(item)", "item"),
        (OPERATION, 'int(old + type(old)(number)) if sign == "+" else int(old) * int(number)'),
        ("sorted(hand)", "sorted(map(int, hand))"),
    ),
    troop("digit-lost", ("line.split()[-1]", "line.split()[-1][0]")),
    troop("digit-lost", ("line.split()[-1]", "line[-1]")),
    troop("digit-lost", ("int(word)", "int(word[0])"), on="example"),
    troop("digit-lost", ("int(word)", "int(word[-1])"), on="example"),
    *(troop("items-misread", ('split(",")', f'split(",")[{kept}]')) for kept in (":-1", "1:", ":1")),
    troop("swapped-targets", (" == 0", "")),
    long("own-divisor", ("% product", "% divisor")),
    long("divide-by-lcm", ("% product", "// product")),
    long("hard-coded-modulus", ("% product", "% 9699690")),
    long("hard-coded-modulus", ("% product", "% 96577"), on="puzzle-1"),
    long("hard-coded-modulus", ("% product", "% 96577"), ("calm % divisor", "new % divisor"), on="puzzle-1"),
    *(
        long("wrong-modulus", ("math.prod(divisors)", typed))
        for typed in ("math.prod(divisors[1:])", "math.prod(divisors[:-1])", "sum(divisors)", "max(divisors)")
    ),
    troop("never-divisible", ("== 0", "== '0'")),
    troop("always-divisible", ("else no", "else yes")),
    troop("test-before-relief", ("calm % divisor", "new % divisor")),
    troop("test-before-operation", ("calm % divisor", "old % divisor")),
    troop("stale-worry-thrown", ("append(calm)", "append(old)")),
    troop("stale-worry-thrown", ("append(calm)", "append(new)")),
    troop(
        "throws-wait", ("catching = hands", "catching = [[] for _ in hands]"), ("if _ < 20:", "hands[:] = catching;")
    ),
    troop("throws-lost", ("else no].append", "else no].copy().append")),
    troop("skips-first-item", (TAKE, f"for at in range(len(hand) - 1, 0, -1):{INDENT}old = hand.pop(at)")),
    troop("skips-last-item", ("while hand:", "for at in range(len(hand) - 1):")),
    troop("removes-while-looping", ("while hand:", "for item in hand:")),
    troop("removes-while-looping", (TAKE, f"for old in hand:{INDENT}hand.pop(0)")),
    troop("removes-while-looping", (TAKE, f"for at, old in enumerate(hand):{INDENT}del hand[at]")),
    troop("one-item-per-turn", ("while hand:", "if hand:")),
    troop("zero-ends-turn", (TAKE, "while hand and (old := hand.pop(0)):"), on=10),
    troop("equal-items-merged", ("hand = hands[monkey]", "hand = hands[monkey] = list(set(hands[monkey]))")),
    troop("turn-skipped", ("while hand:", "if not hand: break\n            while hand:")),
    long("int32-before-modulus", ("new % product", "int(math.fmod(signed(new, 32), product))")),
    long("int32-before-modulus", ("new % product", "new % 2**32 % product")),
    long("float-worry", ("new % product", "float(new)")),
    troop("float-rounding", ("new // 3", "int(single(single(new) / 3))"), on=3),
    long("int64-overflow", ("new % product", "signed(new, 64)")),
    long("uint64-overflow", ("% product", "% 2**64")),
    long("int32-overflow", ("new % product", "signed(new, 32)")),
    troop("int32-overflow", ("new // 3", "int(signed(new, 32) / 3)"), on=3),
    long("uint32-overflow", ("% product", "% 2**32")),
    troop("uint32-overflow", ("new // 3", "new % 2**32 // 3"), on=3),
    *(troop("off-by-one", ("20 if", f"{rounds} if")) for rounds in (19, 21)),
    *(long("off-by-one", ("10000", f"{rounds}")) for rounds in (9999, 10001)),
    *(long("wrong-rounds", ("10000", f"{rounds}")) for rounds in (20, 1000)),
    troop("wrong-rounds", ("for _ in range(rounds)", "for _ in [rounds]")),
    troop("unsorted-counts", ("counts.sort()", "sorted(counts)")),
    troop("unsorted-counts", ("counts.sort()", "counts.reverse()")),
    troop("sorted-as-text", ("sort()", "sort(key=str)")),
    troop("wrong-two-counts", top_two("count > b", "a = count"), on="puzzle-1"),
    troop("wrong-two-counts", top_two("False", "a, b = count, a"), on=3),
    troop("wrong-two-counts", ("sort()", "sort(reverse=True)")),
    troop("wrong-two-counts", ("counts[-2]", "counts[-1]")),
    troop("wrong-two-counts", ("counts[-1]", "counts[-3]")),
    troop("tie-dropped", ("counts.sort()", "counts = sorted(set(counts))"), on=3),
    troop("added-counts", ("] * counts", "] + counts")),
    troop("nothing-counted", ("counts[monkey] +=", "counts[monkey] +")),
    long("business-overflow", ("counts[-1] * counts[-2]", "signed(counts[-1] * counts[-2], 32)")),
    long("business-overflow", ("counts[-1] * counts[-2]", "counts[-1] * counts[-2] % 2**32"), on="puzzle-1"),
]
SLIPS = GRID_SLIPS + TROOP_SLIPS
