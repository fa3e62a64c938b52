"""The C module is a good guest: it keeps to its own interpreter, and counts its references."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

CSRC = Path(__file__).parents[2] / "csrc"

SUB_INTERPRETER = """
import sys
import handrank as hr
from handrank._kernel import native

def check():
    assert native.quick_cards("AsKd")[0] is hr.Card("As")
    assert native.quick_cards([hr.Card("As")]) == (hr.Card("As"),)
    assert hr.score(hr.parse_cards("AsKdQh7c7d")) == hr.Hand("AsKdQh7c7d").score
    for cards, error in ("AsKdQh7cXx", hr.CardError), ("AsAsQh7c7d", hr.HandError):
        try:
            hr.score(cards)
        except error:
            continue
        raise AssertionError(f"{cards} was scored")

check()
code = f"import sys; sys.path[:] = {sys.path!r}; import handrank; handrank.score('AsKdQh7c7d')"
if sys.version_info >= (3, 13):
    import _interpreters as interpreters
    other = interpreters.create("legacy")
else:
    import _xxsubinterpreters as interpreters
    other = interpreters.create(isolated=False)
failure = interpreters.run_string(other, code)
assert failure is None, failure
check()
interpreters.destroy(other)
check()
"""

# In a process of its own, because the calls replace what the module has learnt, and a lost reference aborts.
NONE_COUNT = """
import gc, sys
from handrank._kernel import native
from handrank.cards.card import CARDS

def call(times):
    for _ in range(times):
        assert native.{call} is None

gc.disable()
call(100)
before = sys.getrefcount(None)
call(20_000)
change = sys.getrefcount(None) - before
assert change == 0, change
"""

# A `static` whose declaration names a Python object and ends before any list of parameters.
STATIC_OBJECT = re.compile(r"\bstatic\b[^;(){}=]*\bPy\w*Object\b[^;(){}=]*[;=]")


def run(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not (find_spec("_interpreters") or find_spec("_xxsubinterpreters")), reason="no sub-interpreters")
def test_an_import_in_a_sub_interpreter_leaves_the_main_one_alone():
    run(SUB_INTERPRETER)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="None is immortal, and its count means nothing")
@pytest.mark.parametrize(
    "call",
    [
        "quick_cards('no cards')",
        "add_rows(bytearray(64), bytearray(64))",
        "learn_cards(CARDS, bytes(256), bytes(256))",
        "learn_fallback(len, {}, 'high')",
    ],
)
def test_returning_none_keeps_its_reference_count(call):
    run(NONE_COUNT.format(call=call))


@pytest.mark.parametrize("pattern", [re.compile(r"Py_RETURN_\w+"), STATIC_OBJECT], ids=["return macro", "static"])
def test_no_c_file_has(pattern):
    paths = sorted(CSRC.rglob("*.[ch]"))
    assert paths
    for path in paths:
        code = re.sub(r"(?s:/\*.*?\*/)|//.*|#undef .*", "", path.read_text(encoding="utf-8"))
        assert not pattern.findall(code), path.name


def test_the_search_tells_a_static_object_from_a_function():
    for line in "static PyObject *cards;", "static PyObject *a = NULL, *b;", "static const PyObject *slots[SLOTS];":
        assert STATIC_OBJECT.search(line)
    assert not STATIC_OBJECT.search("static PyObject *score(PyObject *module) { PyObject *cards;")
