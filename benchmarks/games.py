"""The slowest call of `equity` with `method="auto"` in each game of the catalogue."""

import time
import warnings
from collections.abc import Iterator
from itertools import accumulate, product
from typing import Any

from timing import duration, heading, row

import handrank as hr
from handrank.rules.facts import draw_count, max_players

_FLUSH = 5
_FULL_TABLE = 9
_FULL_DRAW_TABLE = 6


def spots(game: hr.Game) -> Iterator[tuple[str, dict[str, Any]]]:
    """Heads-up, three-handed and a full table on each street, with every hand known, one, two or none."""
    is_draw = game.streets[-1].draw
    seats = sorted({2, 3, min(max_players(game), _FULL_DRAW_TABLE if is_draw else _FULL_TABLE)})
    holes = accumulate(street.hole for street in game.streets)
    boards = accumulate(street.board for street in game.streets)
    stages = dict(zip(zip(holes, boards, strict=True), (street.name for street in game.streets), strict=True))
    if is_draw:
        stages = {(game.hole - drawn, 0): f"drawing {drawn}" for drawn in range(4)}
    for ((hole, board), street), players in product(stages.items(), seats):
        deal = hr.deal(players, game=game, seed=players)
        for known in sorted({0, 1, 2, players}):
            hands = [hand.cards[:hole] for hand in deal.hands[:known]] + ["random"] * (players - known)
            yield f"{street}, {known} of {players} hands known", {"players": hands, "board": deal.board[:board]}
        if players == 2 and hole >= 2:
            yield f"{street}, AA against KK", {"players": ["AA", "KK"], "board": deal.board[:board]}
        if draw_count(game) and game.board and board:
            hands = [hand.cards[: game.hole - 2] for hand in deal.hands]
            yield f"{street}, {players} players draw two", {"players": hands, "board": deal.board[:board]}
    if game.hole > _FLUSH and not game.board:
        yield "a flush against three cards", {"players": ["2d3h4s", "2c3c4c7c8c"]}


def timed(game: hr.Game, spot: dict[str, Any]) -> tuple[float, float, str]:
    """The seconds that pass, the seconds of CPU time, and the method."""
    start, cpu = time.perf_counter(), time.process_time()
    method = hr.equity(**spot, game=game, seed=1, threads=2).method
    return time.perf_counter() - start, time.process_time() - cpu, method


def every_game() -> None:
    warnings.simplefilter("ignore", hr.RangeWarning)  # In badugi, `AA` warns that it is read as any suits.
    heading("The slowest equity of each game, on two cores")
    for name, game in hr.GAMES.items():
        if not game.ranks_only:
            (seconds, cpu, method), title = max((timed(game, spot), title) for title, spot in spots(game))
            row(f"{name}: {title}, {method}", f"{duration(seconds)} ({duration(cpu)} of CPU time)")


BENCHMARKS = [every_game]
