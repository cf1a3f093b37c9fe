"""Wording that both puzzles share."""

from ..core.puzzle import Unit

LONGEST = 10**27


def brief(number: int) -> str:
    """A count for a place with little room."""
    if number < LONGEST:
        return f"{number:,}"
    exponent = len(str(number)) - 1
    return f"10^{exponent}" if number == 10**exponent else f"about {number:.3e}".replace("e+", "e")


def clipped(text: str, most: int) -> str:
    """Cut between words, so that the start of a number never passes for the whole."""
    return text if len(text) <= most else text[: most - 3].rpartition(" ")[0] + " ..."


def every(period: int, unit: Unit) -> str:
    return f"every {unit}" if period == 1 else f"every {period:,} {unit}s"


def said(*notes: str) -> list[str]:
    """The notes that have something to say."""
    return [note for note in notes if note]


def sentences(*parts: str) -> str:
    return " ".join(said(*parts))
