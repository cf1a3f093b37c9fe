"""The terminal player."""

import os
import sys
import time
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.live import Live
from rich.text import Text

from ..monkeys.troop import Troop
from ..octopus.grid import Grid
from .monkeys.screens import troop_screens
from .octopus.screens import grid_screens
from .request import Request, Window
from .words import clipped

Screen = Callable[[], list[Text]]  # drawn when it is needed. Its last line is for remarks, and may be empty.
PIPE = Window(rows=2000, columns=200, live=False, coloured=False)
SPARE_ROWS = 5  # for the title, the heading, the remarks, the keys and the prompt that follows
POLL_SECONDS = 0.02
MOVES = {"left": -1, "right": 1}


def present(puzzle: Grid | Troop, request: Request, ready: Callable[[], None]) -> None:
    """On a terminal, animate in place. Anywhere else, print plain frames at once. `ready` is called before either."""
    request.refuse_width("the player")
    terminal, window = Console(highlight=False), PIPE
    if sys.stdout.isatty() and not terminal.is_dumb_terminal:
        coloured = bool(terminal.color_system) and not terminal.no_color
        window = Window(max(1, terminal.height - SPARE_ROWS), max(10, terminal.width), live=True, coloured=coloured)
    if isinstance(puzzle, Grid):
        screens, notes = grid_screens(puzzle, request, window)
    else:
        screens, notes = troop_screens(puzzle, request, window)
    ready()
    print(request.title, *notes, sep="\n", flush=True)
    if window.live:
        animate(screens, terminal, request.speed(puzzle))
        return
    for screen in screens:
        print("\n" + "\n".join(line.plain.rstrip() for line in screen()).rstrip())


def fitted(line: Text, columns: int) -> Text:
    line.plain = clipped(line.plain, columns)
    return line


def animate(screens: Sequence[Screen], terminal: Console, fps: float) -> None:
    from prompt_toolkit.input import create_input

    keyboard = create_input(sys.stdin if os.isatty(0) else sys.stdout)  # the puzzle may have come down a pipe
    number, paused = 0, False

    def pressed_within(seconds: float) -> list[str]:
        due = time.monotonic() + seconds
        while not (keys := keyboard.read_keys()) and (left := due - time.monotonic()) > 0:
            time.sleep(min(POLL_SECONDS, left))
        return [press.key.lower() for press in keys]

    with keyboard.raw_mode(), Live(console=terminal, auto_refresh=False, vertical_overflow="crop") as live:
        while not keyboard.closed:
            due = time.monotonic() + 1 / fps
            lines = [fitted(line, terminal.width) for line in screens[number]()]
            keys = "Paused. Space plays, arrows step, q quits" if paused else "Space pauses, arrows step, q quits"
            live.update(Text("\n").join([*lines, Text(keys, "dim")]), refresh=True)
            if number == len(screens) - 1 and not paused:
                return
            pressed = pressed_within(1 if paused else due - time.monotonic())
            if not pressed and not paused:
                number += 1
            for key in pressed:
                if key == "q":
                    return
                if key == "c-c":  # in raw mode, Ctrl-C is only a key
                    raise KeyboardInterrupt
                if key == " ":
                    paused = not paused
                if key in MOVES:
                    number, paused = min(max(0, number + MOVES[key]), len(screens) - 1), True
