"""The analyses, on all cores."""

from functools import partial

from equities import TIGHT, WIDE, title
from timing import best_times, cost, duration, heading, race, row

import handrank as hr
from handrank import batch


def one_pass(work: str, ours: partial, exact: partial) -> None:
    cost(work, ours, "one exact call", exact)


def analyses() -> None:
    heading("Analysis, on two cores")
    exact = partial(hr.equity, method="exact")
    for against, board in [("random", ""), (TIGHT, ""), (WIDE, "Ks7h2d"), ("AhKh", "Qh7h2c5d3s")]:
        ours, one = partial(hr.grid, against, board=board), partial(exact, ["random", against], board=board)
        one_pass(f"`grid` against {title([against])} {board and 'on'} {board}".strip(), ours, one)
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
        ours, one = (partial(ask, players, board=board, game=game) for ask in (hr.next_card, exact))
        one_pass(f"`next_card`, {game}, {title(players)} {board and 'on'} {board}".strip(), ours, one)

    five = hr.GAMES["five-card"]
    for game in five, five.with_wilds("2", jokers=2):
        row(f"`holds`, {game}", duration(*best_times(partial(hr.holds, "Jh Js 9h 5h 2h", game=game), seconds=0.5)))
    games = [game for game in hr.GAMES.values() if game.hole + game.board <= 7 and not game.ranks_only]
    times = {game: best_times(partial(hr.odds, game=game), seconds=0, least=2)[0] for game in games}
    slowest = max(times, key=times.__getitem__)
    row(f"the slowest frequency table of up to seven cards: {slowest}", duration(times[slowest]))
    for game in hr.GAMES["stud"].with_wilds("2", jokers=2), hr.GAMES["stud8"].with_wilds("2", jokers=2):
        row(f"the table of {game}", duration(*best_times(partial(hr.odds, game=game), seconds=0, least=2)))


def comparing() -> None:
    heading("Comparing ranges, on two cores")
    exact = partial(hr.equity, method="exact")
    for players, board in ([TIGHT, WIDE], ""), ([TIGHT, WIDE], "Ks7h2d"), (["random", "random"], "Ks7h2d"):
        work = f"`compare`, {title(players)} {board and 'on'} {board}".strip()
        one_pass(work, partial(hr.compare, *players, board=board), partial(exact, players, board=board))
    for board in "", "Ks7h2d":
        work = f"`combo_equity` against WIDE {board and 'on'} {board}".strip()
        one_pass(work, partial(batch.combo_equity, WIDE, board=board), partial(exact, ["random", WIDE], board=board))
    prebuilt = hr.Range.from_weights([(place % 9 + 1) / 9 for place in range(1326)])
    ours, text = (partial(exact, ["AhKh", hands], board="Ks7h2d") for hands in (prebuilt, str(prebuilt)))
    race("a prebuilt, weighted `Range` on a flop", ours, "its text", text)
    for work, job in {
        "`matrix`": batch.matrix,
        "`matrix` on Ks7h2d": partial(batch.matrix, board="Ks7h2d"),
        "`histograms` on Ks7h2d": partial(batch.histograms, "Ks7h2d"),
        "`flops` of random": partial(hr.flops, "random"),
        "`flops` of 30% against random": partial(hr.flops, "30%", against="random"),
    }.items():
        row(work, duration(*best_times(job, seconds=0, least=1)))


BENCHMARKS = [analyses, comparing]
