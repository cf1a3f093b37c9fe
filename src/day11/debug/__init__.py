"""Finding out why an answer, a printout or a program is wrong. Each result has the keys of its command's JSON.

    output -> reading/ -> judge, with blame and mistakes/ -> verdict -> words/

`exam` picks the inputs for a program, and `running/` runs it. `octopus/` and `monkeys/` each fill in a `Kit`.
"""

from .against import AgainstResult, against
from .check import Checked, check
from .generate import generate, generate_many
from .trace import trace
from .why import Explanation, why

__all__ = ["AgainstResult", "Checked", "Explanation", "against", "check", "generate", "generate_many", "trace", "why"]
