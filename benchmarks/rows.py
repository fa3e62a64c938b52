"""An equity, a potential or an index for each row of an array."""

from functools import partial

import numpy as np
from timing import best_times, cost, duration, heading, race, row

import handrank as hr
from handrank import batch

ROWS = 1_000_000
LOOPED = 100


def _race_a_loop(
    work: str, rows: int, board: int, against: str = "random", opponents: int = 1, error: float = 0.005
) -> None:
    cards = batch.deal(rows, 2 + board, seed=1)
    some = cards[:LOOPED].tolist()
    sampled = {"method": "sample", "error": error} if opponents > 1 else {}
    race(
        work,
        lambda: batch.equity(cards[:, :2], board=cards[:, 2:], against=against, opponents=opponents, error=error),
        "a loop over `equity`",
        lambda: [hr.equity([ids[:2], *[against] * opponents], board=ids[2:], **sampled) for ids in some],
        (rows, LOOPED),
    )


def row_equities() -> None:
    heading("`batch.equity`, time for one row")
    _race_a_loop("river", 200_000, 5)
    _race_a_loop("river, against 20%", 200_000, 5, "20%")
    _race_a_loop("turn", 30_000, 4)
    _race_a_loop("flop", 4000, 3)
    _race_a_loop("flop, three opponents", 500, 3, opponents=3)
    _race_a_loop("flop, three opponents, to 0.02", 5000, 3, opponents=3, error=0.02)
    _race_a_loop("flop, three opponents, to 0.001", 200, 3, opponents=3, error=0.001)


def potentials() -> None:
    heading("`batch.potential` on one thread, time for one row")
    for street, board, rows in ("flop", 3, 4000), ("turn", 4, 30_000), ("river", 5, 200_000):
        cards = batch.deal(rows, 2 + board, seed=1)
        spot = {"hands": cards[:, :2], "board": cards[:, 2:], "threads": 1}
        cost(street, partial(batch.potential, **spot), "batch.equity", partial(batch.equity, **spot), rows)


def mixed_streets() -> None:
    heading("`batch.equity`, the whole call")
    cards = batch.deal(ROWS, 7, seed=1)
    sizes = np.random.default_rng(1).choice([0, 3, 4, 5], (len(cards), 1))
    boards = np.ma.MaskedArray(cards[:, 2:], np.arange(5) >= sizes)
    [seconds] = best_times(lambda: batch.equity(cards[:, :2], board=boards), least=1)
    row("a million rows, a quarter on each street", duration(seconds))


def indexing() -> None:
    heading("Numbering and scoring seven cards on one thread, time for one row")
    cards, indexer = batch.deal(ROWS, 7, seed=1), batch.Indexer((2, 5))
    indexes = indexer.index(cards)
    streets = np.ma.MaskedArray(cards, np.arange(7) >= np.resize([2, 5, 6, 7], (ROWS, 1)))
    for name, work in {
        "Indexer((2, 5)).index": lambda: indexer.index(cards, threads=1),
        "Indexer((2, 5)).cards": lambda: indexer.cards(indexes, threads=1),
        "Indexer((2, 5)).counts": lambda: indexer.counts(indexes, threads=1),
        "batch.score, mixed streets": lambda: batch.score(streets, threads=1),
    }.items():
        cost(name, work, "batch.score", lambda: batch.score(cards, threads=1), ROWS)


BENCHMARKS = [row_equities, potentials, mixed_streets, indexing]
