"""Derives the order behind `15%` in Omaha: `python tools/omaha_order.py [GAME]`.

Each class of hands is sampled against one random hand. src/handrank/ranges/patterns/order.py describes the files.
They are promised never to change, so this is the record of how they were made: a release whose sampler deals
differently would swap close neighbours.
"""

import sys
import zlib
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from handrank import batch
from handrank.ranges.patterns.order import ORDERED_GAMES, file_of

ERROR, SEED = 0.003, 1


def derive(game: str) -> bytes:
    indexer = batch.Indexer((4,))
    equities = batch.equity(indexer.cards(np.arange(indexer.size)), game=game, error=ERROR, seed=SEED, threads=1)
    place_of_class = (-equities).argsort(kind="stable").argsort()
    hands_by_mask = list(combinations(reversed(range(52)), 4))[::-1]
    return packed(place_of_class[indexer.index(hands_by_mask)])


def packed(places: NDArray[np.intp]) -> bytes:
    place_of_class = np.unique(places, return_index=True)[1].argsort()
    steps = np.diff(place_of_class.argsort()[places], prepend=0)
    return zlib.compress(np.concatenate([steps, place_of_class, np.bincount(places)]).astype("<i2").tobytes(), 9)


if __name__ == "__main__":
    for game in sys.argv[1:] or ORDERED_GAMES:
        Path(file_of(game)).write_bytes(derive(game))
        print(f"wrote {file_of(game)}")
