"""Choosing which steps or rounds to show."""


def spaced(length: int, frames: int) -> list[int]:
    """At most `frames` times from 0 to `length`: all of them if they fit, else evenly spaced and ending at `length`."""
    stride = max(1, -(-length // max(1, frames - 1)))
    return [*range(0, length, stride), length]


def brief(number: int) -> str:
    """A count for a label."""
    return f"{number:,}" if number < 10**12 else f"about {number:.3e}".replace("e+", "e")


def clipped(text: str, most: int = 16) -> str:
    return text if len(text) <= most else text[: most - 2] + ".."
