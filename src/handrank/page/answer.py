"""The page's only entry point, which takes a question as JSON and gives its answer as JSON.

A module of this package offers functions to the page by naming them in a dictionary of its own, `QUESTIONS`.
"""

import json
from collections.abc import Callable, Iterator
from importlib import import_module
from inspect import signature
from pkgutil import iter_modules
from typing import Any

from handrank import page
from handrank._kernel.chunks import Progress
from handrank.cards.card import Card
from handrank.errors import PokerError
from handrank.page.wording import problem_of
from handrank.ranges.warnings import collect_warnings

_ASKED_FIRST = ("calculator", "table", "ranges")


def questions() -> Iterator[tuple[str, Callable[..., object]]]:
    """Every question, with its name. A module is imported only when it is reached, so that the page starts sooner."""
    others = sorted(module.name for module in iter_modules(page.__path__) if module.name not in _ASKED_FIRST)
    for name in (*_ASKED_FIRST, *others):
        yield from getattr(import_module(f"{page.__name__}.{name}"), "QUESTIONS", {}).items()


def answer(question: str, progress: Progress = lambda done: None) -> str:
    """`{"ask": name, ...its arguments}` gets `{"answer": ...}`, or `{"problem": ...}` if the input is bad.

    To abandon long work, raise from `progress`.
    """
    arguments = json.loads(question)
    asked = arguments.pop("ask")
    work = next(work for name, work in questions() if name == asked)
    if "progress" in signature(work).parameters:
        arguments["progress"] = progress
    try:
        with collect_warnings():  # The page shows each warning at its own field, from the question "table".
            return json.dumps({"answer": _plain(work(**arguments))})
    except PokerError as error:
        return json.dumps({"problem": problem_of(error)})


def _plain(value: Any) -> Any:
    """The value with its cards and named tuples in the form that protocol.py describes."""
    if hasattr(value, "_asdict"):
        value = {"kind": type(value).__name__, **value._asdict()}
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Card) else value
