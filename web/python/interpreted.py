"""day11 without its compiled packages, which a browser does not have."""

import math
import sys
from types import ModuleType

NEVER = 1e6  # seconds


def prepare() -> None:
    """Call this before any work. The engines then stay interpreted until they finish or their clock runs out."""
    from day11.monkeys.engines import choose as for_monkeys
    from day11.octopus.engines import choose as for_grids

    for module in for_monkeys, for_grids:
        vars(module)["seconds_before_compiling"] = lambda: NEVER

    # gmpy2 only makes large numbers faster.
    sys.set_int_max_str_digits(0)
    sys.modules["gmpy2"] = gmpy2 = ModuleType("gmpy2")
    vars(gmpy2).update(mpz=int, lcm=math.lcm)
