"""Equity: the whole public call from text, on one thread unless it says otherwise."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
import poker_equity
from pokerfast import equity as pokerfast
from processes import fresh
from timing import best_times, cost, duration, heading, race, row
from xiapl import simulation
from xiapl.card import Card as XiaplCard
from xiapl.range import Range as XiaplRange
from xiapl.utils import cards_to_mask

import handrank as hr
from handrank.equities.exact.matchup_table import MATCHUP_TABLE
from handrank.equities.exact.solve import METHODS, Plan
from handrank.equities.reading import read_spot
from handrank.equities.result import result_of

TIGHT = "QQ+,AKs,AKo"
WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
THIRD = "TT+,AJs+,KQs,AQo+"
OMAHA = ["AsAhKsKh", "JdTd9c8c"]


def title(players: list[str]) -> str:
    if len(players) > 2 and set(players) == {"random"}:
        return f"{len(players)} random hands"
    return " v ".join({TIGHT: "TIGHT", WIDE: "WIDE", THIRD: "THIRD"}.get(player, player) for player in players)


def checked_race(
    work: str, ours: Callable[[], hr.Equity], peer_name: str, peer: Callable[[], float], slack: float = 1e-6
) -> None:
    """`peer` returns the first player's equity."""
    mine, theirs = ours().players[0].equity, peer()
    assert abs(mine - theirs) < slack, f"{work}: {mine} against {theirs}"
    race(work, ours, peer_name, peer)


def from_pokerfast(players: list[str], **options: object) -> float:
    return pokerfast.equity(players, threads=1, **options)[0]


def from_xiapl(players: list[str], board: str) -> float:
    ranges = [XiaplRange.all() if text == "random" else XiaplRange.from_string(text) for text in players]
    mask = cards_to_mask([XiaplCard.from_string(board[at : at + 2]) for at in range(0, len(board), 2)])
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    mode = simulation.RangeEquityMode.AggregateOnly
    return simulation.calculate_range_equity(*ranges, mask, options, mode).hero_aggregate_equity


def first_share(result: dict) -> float:
    return result["share_sum"][0] / result["weight_sum"]


def without_the_table(players: list[str]) -> hr.Equity:
    spot = read_spot(players, (), (), "holdem")
    costs = {method: method.cost(spot) for method in METHODS if method is not MATCHUP_TABLE and method.applies(spot)}
    method = min(filter(costs.get, costs), key=costs.get)
    return result_of(spot, Plan(spot, method, costs[method]).run("", 1), None)


def exact() -> None:
    heading("Exact equity")
    solve = partial(hr.equity, method="exact", threads=1)
    for players in ["AhKh", "QsQd"], [TIGHT, WIDE], ["AhKh", "random"]:
        peer = partial(from_pokerfast, players)
        checked_race(f"{title(players)}, from the table of matchups", partial(solve, players), "pokerfast", peer)
        checked_race(f"{title(players)}, by the engine", partial(without_the_table, players), "pokerfast", peer)
    two, three = ["AhKh", "QsQd"], ["AhKh", "QsQd", "7c6c"]
    ours, peer = partial(solve, two, dead="2c"), partial(from_pokerfast, two, dead="2c")
    checked_race(f"{title(two)}, with 2c dead", ours, "pokerfast", peer)
    checked_race(title(three), partial(solve, three), "pokerfast", partial(from_pokerfast, three))
    for players, board in product([[TIGHT, WIDE], ["random"] * 2], ["Ks7h2d", "Jh9h8c", "Jh9h8h"]):
        ours, peer = partial(solve, players, board=board), partial(from_xiapl, players, board)
        checked_race(f"{title(players)} on {board}", ours, "xiapl", peer)
    checked_race(f"Omaha, {title(OMAHA)}", partial(solve, OMAHA, game="omaha"),
                 "poker-equity", lambda: first_share(poker_equity.exact_from_text("omaha", OMAHA)))  # fmt: skip


def three_ranges() -> None:
    heading("Three ranges, exactly")
    solve = partial(hr.equity, method="exact", threads=1)
    for players, board in [
        (["random"] * 3, "Ks7h2d9c4s"),
        (["30%"] * 3, "Ks7h2d"),
        (["30%"] * 3, "Jh9h8h"),
        (["20%", "30%:0.5,TT+", "40%"], "Jh9h8c"),
        (["15%"] * 3, ""),
        (["10%", "15%:0.5,TT+", "20%"], ""),
    ]:
        work = f"{title(players)} on {board}" if board else f"{title(players)}, before the flop"
        cost(work, partial(solve, players, board=board), "the last two", partial(solve, players[1:], board=board))
    by_card = partial(hr.next_card, board="Ks7h2d")
    cost("`next_card` of three 30% on Ks7h2d", partial(by_card, ["30%"] * 3), "two", partial(by_card, ["30%"] * 2))


def two_cores() -> None:
    heading("Equity on two threads")
    jobs = {
        "exact, Omaha, AsAhKsKh v random": partial(hr.equity, [OMAHA[0], "random"], game="omaha", method="exact"),
        "exact, stud, 2 cards to come and 4": partial(hr.equity, ["AsAhKs7d2c", "JdTd9c"], game="stud", method="exact"),
        "sampled, 6 random hands": partial(hr.equity, ["random"] * 6, method="sample"),
    }
    for work, job in jobs.items():
        race(work, partial(job, threads=2), "one thread", partial(job, threads=1))
    weighted = "[','.join(f'{a}{b}:{chance.uniform(0.01, 1)}' for a, b in hr.Range('random')) for _ in range(2)]"
    setup = f"import random, handrank as hr; chance = random.Random(1); ranges = {weighted}"
    seconds, peak = fresh("hr.equity(ranges, method='exact', threads=2)", setup)
    row("exact, two ranges of 1,326 combos, each with its own weight", f"{duration(seconds)}, {peak:.0f} MB")


def growth() -> None:
    print("\n## Exact hold'em equity by size, one thread\n")
    print("| players | before the flop (heads-up, from the table) | on Ks7h2d |\n|---|---|---|")
    known = ["AhKh", "QsQd", "7c6c", "JdTd", "9s9c", "As5s", "4h4d", "8h6h", "Qc3c"]
    tables = {f"{count} known hands": known[:count] for count in (2, 6, 9)}
    tables |= {
        title(players): players for players in [*([size] * 2 for size in ("5%", "20%", "50%", "100%")), ["5%"] * 3]
    }
    for name, players in tables.items():
        calls = [partial(hr.equity, players, board=board, method="exact", threads=1) for board in ("", "Ks7h2d")]
        print(f"| {name} | {' | '.join(map(duration, best_times(*calls, seconds=0.5, least=1)))} |", flush=True)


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


def built_ranges() -> None:
    heading("Equity on a flop against 1,326 different weights")
    weights = np.random.default_rng(1).random(1326)
    hands = hr.Range.from_weights(weights)
    text = str(hands)

    def against(villain: hr.Range | str) -> object:
        return hr.equity(["AhKh", villain], board="Qh7h2c")

    race("a Range, used again", lambda: against(hands), "its text", lambda: against(text))
    race("a fresh Range", lambda: against(hr.Range.from_weights(weights)), "its text", lambda: against(text))


def draws() -> None:
    heading("Three draws")
    spots = [
        ("2-7", ["Js8d6c4h2s", "7c5d3h2d"]),
        ("2-7", ["7c4d2h", "8s5c3d2s"]),
        ("2-7", ["random"] * 2),
        ("badugi", ["Ac2d", "4h5s6c"]),
        ("badeucey", ["7c4d2h", "8s5c3d"]),
        ("2-7", ["random"] * 6),
    ]
    for game, players in spots:
        sample = partial(hr.equity, players, game=game, method="sample", trials=1_000_000, threads=1)
        three = partial(sample, draws=3, keep=["8"] * len(players))
        cost(f"{game}, {title(players)}, a million deals", three, "one draw", partial(sample, draws=1))
        [seconds] = best_times(partial(hr.equity, players, game=game, draws=3, threads=2), seconds=0)
        row("the same to 0.0002, with the search, on two threads", duration(seconds))


BENCHMARKS = [exact, three_ranges, two_cores, growth, sampled, built_ranges, draws]
