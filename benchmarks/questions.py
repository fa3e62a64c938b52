"""Questions and filters, on one thread."""

from functools import partial

from timing import cost, heading

import handrank as hr
from handrank import batch

_DEALS = 1_000_000


def questions() -> None:
    heading("Questions about nine random hands, for each deal")
    sampled = {"method": "sample", "trials": _DEALS, "threads": 1}
    equity = partial(hr.equity, ["random"] * 9, **sampled)
    for question in [
        "p1: wins",
        "anyone: four of a kind+ & loses",
        "anyone: ahead on flop & wins",
        "2+ players: set on flop",
        "anyone: (flush draw, open ender) on flop & nuts",
    ]:
        cost(f"`{question}`", partial(hr.chance, question, 9, **sampled), "`equity`", equity, _DEALS)


def fitting() -> None:
    heading("`batch.fits`, for each row")
    rows = batch.deal(_DEALS, 6, seed=1)
    spot = {"board": rows[:, 2:], "game": "holdem", "threads": 1}
    for keep in "top pair+", "top pair+, (flush draw & !gutshot), air":
        ours, score = partial(batch.fits, keep, rows[:, :2], **spot), partial(batch.score, rows[:, :2], **spot)
        cost(f"`{keep}` on a turn", ours, "`batch.score`", score, _DEALS)


BENCHMARKS = [questions, fitting]
