"""The page's one way in: a question as JSON, and its answer as JSON."""

import json
from collections.abc import Callable
from inspect import signature

from handrank._kernel.chunks import Progress
from handrank.display.hand_fields import Json
from handrank.errors import PokerError, format_error, location_of
from handrank.page import calculator, ranges, study
from handrank.page.table import read_table
from handrank.ranges.warnings import collect_warnings

QUESTIONS: dict[str, Callable[..., Json]] = {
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
        with collect_warnings():  # they are shown where the text was typed
            return json.dumps({"answer": work(**arguments)})
    except PokerError as error:
        problem = {"message": format_error(error, 1, None), "players": error.players, "place": location_of(error)}
        return json.dumps({"problem": problem})
