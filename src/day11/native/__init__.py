"""What the compiled engines share. Importing this package is free; its modules load numba."""

import sys


def patience(module: str) -> float:
    """Seconds of interpreted work after which a compiled engine pays: loading it takes about half a second."""
    return 0.0005 if module in sys.modules else 0.25
