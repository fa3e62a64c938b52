"""Ranges of more than two cards: reading them, and their equity. Nothing is kept from one reading to the next."""

from functools import partial

import poker_equity
from equities import checked_race, first_share
from processes import fresh
from timing import best_times, cost, duration, heading, row

import handrank as hr


def omaha_ranges() -> None:
    heading("Omaha ranges")
    players, trials = ["AA**", "KK**"], 200_000
    checked_race(
        "sampled `AA**` v `KK**`, 200,000 trials, one thread",
        partial(hr.equity, players, game="omaha", method="sample", trials=trials, threads=1),
        "poker-equity",
        lambda: first_share(poker_equity.chunk_from_text("omaha", players, samples=trials, threads=1)),
        slack=0.01,
    )
    for one, other in ("AA", "KK"), ("15%", "30%"):
        job = partial(hr.equity, [one, other], board="Js7d2c", game="omaha", method="exact")
        row(f"exact `{one}` v `{other}` on Js7d2c, two cores", duration(*best_times(job, seconds=0, least=1)))
    for board in "Js7d2c", "Jh9h8c", "Jh9h8h":
        players, spot = ["AA", "25%!AA"], {"board": board, "game": "omaha", "threads": 1}
        ours, exact = partial(hr.compare, *players, **spot), partial(hr.equity, players, method="exact", **spot)
        cost(f"`compare` of `AA` and `25%!AA` on {board}, one thread", ours, "one exact call", exact)
    seconds, peak = fresh("hr.equity(['AA', 'xxyy'], game='omaha6', trials=10_000)", "import handrank as hr")
    row("six-card `AA` v `xxyy`, the first 10,000 trials", f"{duration(seconds)}, {peak:.0f} MB")


def omaha_flops() -> None:
    heading("Omaha over every flop, on two cores")
    for game, hand, against in ("omaha", "AA", "25%"), ("omaha", "AsAhKd7c", "JdTd9c8c"), ("omaha5", "AA", "25%6h"):
        job = partial(hr.flops, hand, against=against, game=game, seed=1, threads=2)
        row(f"`flops` of `{hand}` against `{against}` in {game}", duration(*best_times(job, seconds=0, least=1)))


def patterns() -> None:
    heading("Reading patterns")
    for game, text in ("omaha", "AA$ds,KK:ss"), ("omaha5", "AA$ds,KK:ss"), ("omaha6", "xxyy"), ("stud", "AA-TT,ss|Ks"):
        (seconds,) = best_times(partial(hr.Range, text, game=game), seconds=0.5)
        row(f"`{text}` in {game}".replace("|", "\\|"), duration(seconds))
    seconds, peak = fresh("hr.Range('15%6h', game='omaha5')", "import handrank as hr")
    row("`15%6h` in omaha5, the first time", f"{duration(seconds)}, {peak:.0f} MB")


BENCHMARKS = [omaha_ranges, omaha_flops, patterns]
