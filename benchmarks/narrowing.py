"""Narrowing a range, beside one exact equity call on the same spot."""

from functools import partial

from analysis import one_pass
from equities import TIGHT, WIDE, title
from timing import best_times, duration, heading, row

import handrank as hr


def narrowing() -> None:
    heading("Narrowing a range")
    for text in TIGHT, WIDE, "random":
        for board in "Kh9h4c", "Kh9h4c7s", "Kh9h4c7s2d":
            ours = partial(hr.narrow, text, "top pair+, flush draw, open ender", board=board)
            exact = partial(hr.equity, ["AhQd", text], board=board, method="exact")
            one_pass(f"`narrow`, {title([text])} on {board}", ours, exact)


def omaha_features() -> None:
    heading("Every Omaha hand on a flop")
    for game in "omaha", "omaha8", "omaha5", "omaha6":
        spot = {"board": "Js7d2c", "game": game}
        works = partial(hr.breakdown, "*", **spot), partial(hr.narrow, "*", "pair+", **spot)
        for name, seconds in zip(("breakdown", "narrow"), best_times(*works, seconds=0.5, least=1), strict=True):
            row(f"`{name}` of `*`, {game}", duration(seconds))


BENCHMARKS = [narrowing, omaha_features]
