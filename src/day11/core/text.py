"""From a file as people save it to plain text: one kind of line end, one kind of space, no wrapping."""

import os
import re
from collections.abc import Callable

import webencodings

from . import limits
from .errors import InputError

Source = str | bytes  # a file's text, or its bytes
SourceOrPath = Source | os.PathLike[str]
PIECE_BYTES = 1 << 20
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# A byte-order mark that another program decoded is a zero-width non-breaking space.
SPACES = "\t\xa0\ufeff\u2002\u2003\u2007\u2009\u202f\u3000"
FENCES = ("```", "~~~")


def read_file(file: str | os.PathLike[str] | int) -> bytes:
    """The bytes at a path or an open descriptor. A file that is too large is refused before it is read."""
    try:
        with open(file, "rb", closefd=not isinstance(file, int)) as stream:
            size = os.fstat(stream.fileno()).st_size
            limits.check_bytes(size)
            pieces = [stream.read(size + 1)]
            total = len(pieces[0])
            while size < total <= limits.FILE_BYTES and (piece := stream.read(PIECE_BYTES)):  # a pipe has no size
                pieces.append(piece)
                total += len(piece)
    except OSError as error:
        if os.path.isdir(file):
            raise InputError("this is a folder, not a file. Give the name of a file in it.") from None
        fix = " Check the name, and which folder you are in." if isinstance(error, FileNotFoundError) else ""
        raise InputError(f"{error.strerror}.{fix}") from error
    limits.check_bytes(total)
    return b"".join(pieces)


def decode(source: SourceOrPath) -> str:
    """Text whose lines end in a line feed and whose spaces are all U+0020."""
    if isinstance(source, os.PathLike):
        try:
            source = read_file(source)
        except InputError as error:
            raise InputError(f"{printable(os.fsdecode(source))}: {error.cause}") from error.__cause__
    if not isinstance(source, Source):
        raise TypeError(f"an input must be text, bytes or a Path, not {type(source).__name__}")
    limits.check_bytes(len(source))
    text: str = source if isinstance(source, str) else webencodings.decode(source, "utf-8")[0]
    if "\0" in text:
        cause = "this is not a text file that day11 can read. Save your input as plain text, in UTF-8."
        raise InputError(cause, line_at(text, text.index("\0")))
    for end in LINE_ENDS:
        if end[0] in text:
            text = text.replace(end, "\n")
    for space in SPACES:
        text = text.replace(space, " ")
    return text


def unwrap(text: str, is_title: Callable[[str, str], bool]) -> str:
    """Blank out a Markdown fence and a title line, keeping line numbers. `is_title` sees a line and the next."""
    start, titled, fenced = 0, False, False
    while line := next_line(text, start):
        if not fenced and line[0].startswith(FENCES) and re.fullmatch(r"[`~]+ *[A-Za-z]* *", line[0]):
            fenced = True
        elif not titled and (following := next_line(text, line.end())) and is_title(line[0], following[0]):
            titled = True
        else:
            break
        start = line.end()
    text = "\n" * text.count("\n", 0, start) + text[start:]
    end = len(text.rstrip())
    last = text.rfind("\n", 0, end) + 1
    fence = text.endswith(FENCES, last, end) and not text[last:end].strip(" `~")
    return text[: last if fence else end]


def next_line(text: str, start: int) -> re.Match[str] | None:
    """The next line that is not blank, from its first word."""
    return re.compile(r"\S.*").search(text, start)


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def quote(text: str) -> str:
    """A user's text for a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("sh") else "s")


def without_escapes(text: str) -> str:
    """Take out what is meant for a terminal, such as colours, cursor movements and titles."""
    if "\x1b" not in text:
        return text
    from wcwidth import strip_sequences  # it is slow to load, and seldom needed

    return strip_sequences(text)


def printable(text: str) -> str:
    """Spell out anything that a terminal might obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
