"""Numbering deals, rows of mixed streets, and ranges that are built beforehand."""

import numpy as np
from timing import cost, heading, race

import handrank as hr
from handrank import batch

ROWS = 1_000_000


def indexing() -> None:
    heading("Numbering and scoring seven cards on one thread, time for one row")
    cards, indexer = batch.deal(ROWS, 7, seed=1), batch.Indexer((2, 5))
    indexes = indexer.index(cards)
    streets = np.ma.MaskedArray(cards, np.arange(7) >= np.resize([2, 5, 6, 7], (ROWS, 1)))
    for name, work in {
        "Indexer((2, 5)).index": lambda: indexer.index(cards, threads=1),
        "Indexer((2, 5)).cards": lambda: indexer.cards(indexes, threads=1),
        "batch.score, mixed streets": lambda: batch.score(streets, threads=1),
    }.items():
        cost(name, work, "batch.score", lambda: batch.score(cards, threads=1), ROWS)


def built_ranges() -> None:
    heading("Equity on a flop against 1,326 different weights")
    weights = np.random.default_rng(1).random(1326)
    hands = hr.Range.from_weights(weights)
    text = str(hands)

    def against(villain: hr.Range | str) -> object:
        return hr.equity(["AhKh", villain], board="Qh7h2c")

    race("a Range, used again", lambda: against(hands), "its text", lambda: against(text))
    race("a fresh Range", lambda: against(hr.Range.from_weights(weights)), "its text", lambda: against(text))


BENCHMARKS = [indexing, built_ranges]
