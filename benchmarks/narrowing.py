"""Narrowing a range, beside one exact equity call on the same spot."""

from functools import partial

from analysis import one_pass
from equities import TIGHT, WIDE, title
from timing import heading

import handrank as hr


def narrowing() -> None:
    heading("Narrowing a range")
    for text in TIGHT, WIDE, "random":
        for board in "Kh9h4c", "Kh9h4c7s", "Kh9h4c7s2d":
            ours = partial(hr.narrow, text, "top pair+, flush draw, open ender", board=board)
            exact = partial(hr.equity, ["AhQd", text], board=board, method="exact")
            one_pass(f"`narrow`, {title([text])} on {board}", ours, exact)


BENCHMARKS = [narrowing]
