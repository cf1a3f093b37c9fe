"""`day11 generate`."""

from argparse import Namespace
from pathlib import Path

from ..core.errors import InputError
from ..core.text import plural
from ..debug.generate import generate, generate_many
from . import console
from .console import say


def main(options: Namespace) -> int:
    shape = {"size": options.size, "monkeys": options.monkeys, "items": options.items}
    if options.count is None and options.folder is None:
        say(str(generate(options.puzzle, options.seed, example=options.example, **shape)))
        return 0
    if options.example:
        raise InputError("there is only one example, and it is printed. Leave out --count and -o, or --example.")
    if options.count is None or options.folder is None:
        raise InputError("--count and -o go together. Give both, as in --count 30 -o class.")
    inputs = generate_many(options.puzzle, options.count, options.seed, timeout=console.clock(options.timeout), **shape)
    digits = len(str(options.count))
    paths = [Path(options.folder, f"{options.puzzle}-{number:0{digits}}.txt") for number in range(1, len(inputs) + 1)]
    write_new({path: f"{made}\n" for path, made in zip(paths, inputs, strict=True)}, Path(options.folder))
    say(f"Wrote {plural(len(inputs), 'input')} to {console.shown(options.folder)}. To list their answers, run:")
    say(f"  day11 {console.typed(options.folder.rstrip('/'))}/* --json")
    return 0


def write_new(texts: dict[Path, str], folder: Path) -> None:
    """Write all of the files or none, and never over one that is there."""
    folder.mkdir(parents=True, exist_ok=True)
    written: list[Path] = []
    try:
        for path, text in texts.items():
            with path.open("x", newline="\n") as file:
                written.append(path)
                file.write(text)
    except BaseException as error:
        for path in written:
            path.unlink()
        if isinstance(error, FileExistsError):
            raise InputError(f"{error.filename} exists already, so nothing was written. Use a new folder.") from None
        raise
