"""The ways that a Python program reads. files.txt is what Python prints for the octopus example."""

import builtins
import dataclasses
import fileinput
import os
import sys
from pathlib import Path


@dataclasses.dataclass
class Octopus:
    energy: int


path = Path(__file__).parent.parent / "inputs" / "11.txt"
print(path.is_file(), os.path.exists(path), len(path.read_text()), len(os.read(os.open(path, os.O_RDONLY), 999)))
with fileinput.input([path]) as lines:
    print(len(list(lines)), Octopus(int(input()[0])), len(sys.stdin.readlines()), __name__)

# No run may see what an earlier one left.
print(hasattr(builtins, "left"), hasattr(dataclasses, "left"), "out.txt" in os.listdir(), sys.getrecursionlimit())
builtins.left = dataclasses.left = True
sys.setrecursionlimit(5000)
Path("out.txt").write_text("mine")
print(Path("out.txt").read_text(), end="")
sys.stdin.close()
