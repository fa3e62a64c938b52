"""The layout that docs/architecture.md describes."""

import ast
from pathlib import Path

from support import python

import handrank

LAYERS = [
    "errors", "notebook", "cards", "textbook", "rules", "_kernel", "hands", "ranges", "equities", "analysis", "batch",
    "files", "display", "cli", "__main__",
]  # fmt: skip
PACKAGE = Path(handrank.__file__).parent


def imports():
    """Each layer, with a layer that it imports."""
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("handrank") and layer != "__init__":
                others = node.module.split(".")[1:2] or [alias.name for alias in node.names]
                yield from ((layer, other) for other in others if other != "__version__")


def test_each_layer_imports_only_those_before_it():
    upward = {(layer, other) for layer, other in imports() if LAYERS.index(other) > LAYERS.index(layer)}
    assert upward == {("notebook", "display")}


def test_the_textbook_shares_only_cards_and_errors():
    assert {other for layer, other in imports() if layer == "textbook"} == {"textbook", "cards", "errors"}


def test_the_library_loads_nothing_heavy():
    script = """
import sys, handrank
handrank.score("AsKsQsJsTs"), handrank.deal(), handrank.equity(["AA", "KK"]), handrank.holds("AsKsQsJsTs")
print({"numpy", "click", "rich", "distributed"} & set(sys.modules))
"""
    assert python("-c", script).stdout == "set()\n"
