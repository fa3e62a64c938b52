"""The layout that docs/architecture.md describes."""

import ast
import re
import sys
from pathlib import Path

import pytest
from support import python

import handrank

LAYERS = [
    "grammar", "errors", "arguments", "caching", "frozen", "notebook", "cards", "textbook", "rules", "_kernel",
    "features", "hands", "ranges", "equities", "questions", "analysis", "batch", "histories", "files", "display",
    "page", "cli", "__main__",
]  # fmt: skip
PACKAGE = Path(handrank.__file__).parent
CSRC = Path(__file__).parents[1] / "csrc"
OPEN_TO_ALL = {"_kernel", "_replace", "_asdict", "_fields"}
PLATFORM_SPECIFIC = re.compile(
    r"__attribute__|__builtin|__declspec|\basm\b|__asm|#\s*pragma(?!\s+once)|_Pragma"
    r"|intrin\.h|arm_\w+\.h|cpuid\.h|wasm_simd128\.h|\b_mm\d*_|\b__m\d+"
    r"|\b__(?:GNUC|clang|x86_64|amd64|i386|aarch64|arm|ARM|AVX|SSE|BMI|POPCNT|wasm|EMSCRIPTEN)|\b_MSC_VER|\b_M_[A-Z]"
)


def nodes_by_layer():
    layers = {}
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        layers.setdefault(layer, []).extend(ast.walk(ast.parse(path.read_text("utf-8"))))
    return layers


def imports():
    """Each layer, with a layer that it imports."""
    for layer, nodes in nodes_by_layer().items():
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("handrank") and layer != "__init__":
                others = node.module.split(".")[1:2] or [alias.name for alias in node.names]
                yield from ((layer, other) for other in others if other != "__version__")


def members_defined(nodes):
    """What the classes declare, and what their methods assign to `self`."""
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.FunctionDef):
                    yield member.name
                elif isinstance(member, ast.Assign | ast.AnnAssign):
                    yield from map(ast.unparse, getattr(member, "targets", None) or [member.target])
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self":
            yield node.attr


def foreign_privates(layer, nodes):
    """The underscore names that a layer uses but does not define. Without types, members go by name alone."""
    own, used = set(members_defined(nodes)), set()
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    standard = modules & sys.stdlib_module_names
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr not in own and ast.unparse(node.value) not in standard:
            used.add(node.attr)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                parts = (f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name).split(".")
                if parts[0] == "handrank" and parts[1:2] != [layer]:
                    used.update(parts)
    return {name for name in used - OPEN_TO_ALL if name.startswith("_") and not name.endswith("__")}


def c_folders_with(pattern):
    return {
        path.relative_to(CSRC).parts[0] for path in CSRC.rglob("*.[ch]") if re.search(pattern, path.read_text("utf-8"))
    }


def test_each_layer_imports_only_those_before_it():
    upward = {(layer, other) for layer, other in imports() if LAYERS.index(other) > LAYERS.index(layer)}
    assert upward == {("notebook", "display")}


def test_no_layer_uses_the_underscore_members_of_another():
    assert {
        (layer, name) for layer, nodes in nodes_by_layer().items() for name in foreign_privates(layer, nodes)
    } == set()


@pytest.mark.parametrize(
    "code, found",
    [
        ("game._split", {"_split"}),
        ("hand._side = 1", {"_side"}),
        ("class Mine(Theirs):\n def get(self): return self._game", {"_game"}),
        ("from handrank.rules.game import _NO_WILDS", {"_NO_WILDS"}),
        ("import handrank._kernel._native", {"_native"}),
        ("from handrank.cli.main import _Commands", set()),
        ("import sys; sys._getframe(), row._replace()", set()),
    ],
)
def test_what_counts_as_the_underscore_member_of_another(code, found):
    assert foreign_privates("cli", list(ast.walk(ast.parse(code)))) == found


def test_only_the_bindings_include_python():
    assert c_folders_with(r"#\s*include\s*.Python\.h") == {"python"}


def test_only_the_platform_folder_knows_compilers_and_cpus():
    assert c_folders_with(PLATFORM_SPECIFIC) == {"platform"}


def test_the_textbook_shares_only_cards_and_errors():
    assert {other for layer, other in imports() if layer == "textbook"} <= {
        "textbook",
        "cards",
        "errors",
        "grammar",
        "arguments",
    }


def test_the_library_loads_nothing_heavy():
    script = """
import sys, handrank
handrank.score("AsKsQsJsTs"), handrank.deal(), handrank.equity(["AA", "KK"]), handrank.holds("AsKsQsJsTs")
print({"numpy", "click", "rich", "distributed"} & set(sys.modules))
"""
    assert python("-c", script).stdout == "set()\n"
