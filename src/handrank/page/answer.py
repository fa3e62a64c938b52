"""The page's only entry point, which takes a question as JSON and gives its answer as JSON."""

import json
from collections.abc import Callable
from inspect import signature
from typing import Any

from handrank._kernel.chunks import Progress
from handrank.cards.card import Card
from handrank.errors import PokerError, format_error, location_of
from handrank.page import calculator, ranges, study
from handrank.page.protocol import Problem
from handrank.page.table import read_table
from handrank.ranges.warnings import collect_warnings

QUESTIONS: dict[str, Callable[..., object]] = {
    "setup": calculator.setup,
    "table": read_table,
    "equity": calculator.table_equity,
    "estimate": calculator.estimate,
    "deal": calculator.random_deal,
    "readRange": ranges.read_range,
    "writeRange": ranges.write_range,
    "filters": study.filters,
    "hits": study.hits,
    "compare": study.two_ranges,
    "outs": study.table_outs,
    "nextCard": study.card_to_come,
    "flops": study.every_flop,
    "grid": study.every_hand,
    "holds": study.what_to_hold,
}


def answer(question: str, progress: Progress = lambda done: None) -> str:
    """`{"ask": name, ...its arguments}` gets `{"answer": ...}`, or `{"problem": ...}` if the input is bad.

    To abandon long work, raise from `progress`.
    """
    arguments = json.loads(question)
    work = QUESTIONS[arguments.pop("ask")]
    if "progress" in signature(work).parameters:
        arguments["progress"] = progress
    try:
        with collect_warnings():  # The page shows each warning at its own field, from the question "table".
            return json.dumps({"answer": _plain(work(**arguments))})
    except PokerError as error:
        problem = Problem(message=format_error(error, 1, None), players=list(error.players), place=location_of(error))
        return json.dumps({"problem": problem})


def _plain(value: Any) -> Any:
    """The value with its cards and named tuples in the form that protocol.py describes."""
    if hasattr(value, "_asdict"):
        value = {"kind": type(value).__name__, **value._asdict()}
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Card) else value
