"""Finding out why an answer, a printout or a program is wrong. Each result has the keys of its command's JSON."""

from .blaming import why
from .checking import check
from .comparing import against
from .inputs import generate
from .tracing import trace

__all__ = ["against", "check", "generate", "trace", "why"]
