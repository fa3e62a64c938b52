"""Sampled equity: the whole public call from text, on one thread."""

from functools import partial

import poker_equity
from equities import THIRD, TIGHT, WIDE, checked_race, first_share, from_pokerfast, title
from timing import cost, heading

import handrank as hr


def sampled() -> None:
    heading("Sampled equity, to a standard error of 0.0001")
    sample = partial(hr.equity, method="sample", threads=1)
    for players in ["AhKh", "random"], ["random"] * 6, [TIGHT, WIDE, THIRD]:
        peer = partial(from_pokerfast, players, exact=False, stdev=1e-4)
        checked_race(title(players), partial(sample, players, error=1e-4), "pokerfast", peer, slack=1e-3)
    trials = 200_000
    checked_race(
        "Omaha, 4 random hands, 200,000 trials",
        partial(sample, ["random"] * 4, game="omaha", trials=trials),
        "poker-equity",
        lambda: first_share(poker_equity.chunk_from_text("omaha", ["****"] * 4, samples=trials, threads=1)),
        slack=0.01,
    )
    clashing, free = partial(sample, ["10%"] * 9), partial(sample, ["random"] * 9)
    cost("9 players on 10%, to 0.0002", clashing, "9 random hands", free)


BENCHMARKS = [sampled]
