"""The analyses, on all cores."""

from functools import partial

from equities import TIGHT, WIDE, title
from timing import best_times, cost, duration, heading, row

import handrank as hr
from handrank import batch


def one_pass(work: str, board: str, ours: partial, players: list[str], game: str = "holdem") -> None:
    """Times an analysis beside one exact equity call on the same spot."""
    exact = partial(hr.equity, players, board=board, game=game, method="exact")
    cost(f"{work} on {board}" if board else work, partial(ours, board=board), "one exact call", exact)


def analyses() -> None:
    heading("Analysis, on two cores")
    for against, board in [("random", ""), (TIGHT, ""), (WIDE, "Ks7h2d"), ("AhKh", "Qh7h2c5d3s")]:
        one_pass(f"`grid` against {title([against])}", board, partial(hr.grid, against), ["random", against])
    for players, board, game in [
        (["AhKh", "JsJd"], "Qh7h2c", "holdem"),
        (["AhKh", "random"], "Qh7h2c", "holdem"),
        ([TIGHT, WIDE], "Ks7h2d", "holdem"),
        (["AhKh", TIGHT, WIDE], "Qh7h2h", "holdem"),
        (["AhKh", "QsQd"], "", "holdem"),
        ([TIGHT, WIDE], "", "holdem"),
        (["AsAd3d2s", "KhKdQhQd"], "4s8c3s", "omaha8"),
        (["AsAd3d2s", "KhKdQhQd"], "", "omaha8"),
    ]:
        ours = partial(hr.next_card, players, game=game)
        one_pass(f"`next_card`, {game}, {title(players)}", board, ours, players, game)

    five = hr.GAMES["five-card"]
    for game in five, five.with_wilds("2", jokers=2):
        row(f"`holds`, {game}", duration(*best_times(partial(hr.holds, "Jh Js 9h 5h 2h", game=game), seconds=0.5)))
    games = [game for game in hr.GAMES.values() if game.hole + game.board <= 7 and not game.ranks_only]
    times = {game: best_times(partial(hr.odds, game=game), seconds=0, least=2)[0] for game in games}
    slowest = max(times, key=times.__getitem__)
    row(f"the slowest frequency table of up to seven cards: {slowest}", duration(times[slowest]))
    for game in hr.GAMES["stud"].with_wilds("2", jokers=2), hr.GAMES["stud8"].with_wilds("2", jokers=2):
        row(f"the frequency table of {game}", duration(*best_times(partial(hr.odds, game=game), seconds=0, least=2)))


def comparing() -> None:
    heading("Comparing ranges, on two cores")
    for players, board in ([TIGHT, WIDE], ""), ([TIGHT, WIDE], "Ks7h2d"), (["random", "random"], "Ks7h2d"):
        one_pass(f"`compare`, {title(players)}", board, partial(hr.compare, *players), players)
    for board in "", "Ks7h2d":
        one_pass("`combo_equity` against WIDE", board, partial(batch.combo_equity, WIDE), ["random", WIDE])
    for work, job in {
        "`matrix`": batch.matrix,
        "`matrix` on Ks7h2d": partial(batch.matrix, board="Ks7h2d"),
        "`histograms` on Ks7h2d": partial(batch.histograms, "Ks7h2d"),
        "`flops` of random": partial(hr.flops, "random"),
        "`flops` of 30% against random": partial(hr.flops, "30%", against="random"),
    }.items():
        row(work, duration(*best_times(job, seconds=0, least=1)))


def _from_scratch(table: hr.PayTable) -> float:
    return hr.payback(hr.PayTable(table.pays, wild=table.game.wilds.ranks))


def paybacks() -> None:
    heading("The payback of a pay table, with the time to read and check it")
    for name, table in hr.PAY_TABLES.items():
        [seconds] = best_times(partial(_from_scratch, table), least=1)
        row(name, duration(seconds))


def narrowing() -> None:
    heading("Narrowing a range")
    for text in TIGHT, WIDE, "random":
        for board in "Kh9h4c", "Kh9h4c7s", "Kh9h4c7s2d":
            ours = partial(hr.narrow, text, "top pair+, flush draw, open ender")
            one_pass(f"`narrow`, {title([text])}", board, ours, ["AhQd", text])


def omaha_features() -> None:
    heading("Every Omaha hand on a flop")
    for game in "omaha", "omaha8", "omaha5", "omaha6":
        spot = {"board": "Js7d2c", "game": game}
        works = partial(hr.breakdown, "*", **spot), partial(hr.narrow, "*", "pair+", **spot)
        for name, seconds in zip(("breakdown", "narrow"), best_times(*works, seconds=0.5, least=1), strict=True):
            row(f"`{name}` of `*`, {game}", duration(seconds))


BENCHMARKS = [analyses, comparing, paybacks, narrowing, omaha_features]
