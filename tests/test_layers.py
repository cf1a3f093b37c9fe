"""The map in docs/how-it-works.md: each layer imports only from those before it, and no module leads back to itself."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from support import ROOT

LAYERS = [{"core"}, {"native"}, {"octopus", "monkeys"}, {"solve"}, {"piles"}, {"batches"}, {"debug", "show"}, {"cli"}]
RANKS = {name: rank for rank, names in enumerate(LAYERS) for name in names}
SOURCE = ROOT / "src"
PATHS = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.glob("day11/**/*.py")
}
NOTEBOOK = ("day11.core.puzzle", "show")  # a puzzle draws itself in a notebook


def imported_by(path):
    """The package's modules that a file imports, also inside a function or only for types."""
    package = ".".join(path.parent.relative_to(SOURCE).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in node.names:
                yield f"{source}.{name.name}" if f"{source}.{name.name}" in PATHS else source
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


IMPORTS = {module: set(imported_by(path)) & PATHS.keys() for module, path in PATHS.items()}


def layer(module):
    return module.removeprefix("day11.").split(".")[0]


def test_imports_run_one_way():
    crossings = {(ours, layer(theirs)) for ours in IMPORTS for theirs in IMPORTS[ours] if layer(ours) != layer(theirs)}
    ranked = {(ours, theirs) for ours, theirs in crossings if {layer(ours), theirs} <= RANKS.keys()}
    assert {(ours, theirs) for ours, theirs in ranked if RANKS[theirs] >= RANKS[layer(ours)]} == {NOTEBOOK}


def test_no_import_circle():
    graph = {ours: {theirs for theirs in IMPORTS[ours] if (ours, layer(theirs)) != NOTEBOOK} for ours in IMPORTS}
    assert "day11.monkeys.engines.compiled" in graph["day11.monkeys.engines.choose"]  # an import inside a function
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle
