"""Derives the orders behind `15%` and `15%6h` in Omaha: `python tools/omaha_order.py PLAYERS [GAME...]`.

PLAYERS is 2 or 6. src/handrank/ranges/patterns/order.py describes the files. They are promised never to change, so this
is the record of how they were made: a release whose sampler deals differently would swap close neighbours.
"""

import sys
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from omaha_table import colex, table_equities

from handrank import GAMES, Game, batch
from handrank.ranges.patterns.order import FULL_TABLE, HEADS_UP, ORDERED_GAMES, STEP_BIAS, file_of, hand_classes

SEED = 1
HEADS_UP_ERROR = 0.003
# These two are by the hole cards. An equity is rounded to a step that is below its error, to keep the file small.
TABLE_DEALS = {4: 1_000_000, 5: 2_000_000}
TABLE_STEP = {4: 0.0002, 5: 0.0005}


def classes_of(game: Game) -> NDArray[np.uint32]:
    return np.frombuffer(hand_classes(game.hole)[0], np.uint32)


def heads_up_places(game: Game) -> NDArray[np.intp]:
    indexer = batch.Indexer((game.hole,))
    equities = batch.equity(indexer.cards(np.arange(indexer.size)), game=game, error=HEADS_UP_ERROR, seed=SEED)
    first_hands = colex(52, game.hole)[np.unique(classes_of(game), return_index=True)[1]]
    return (-equities).argsort(kind="stable").argsort()[indexer.index(first_hands)]


def full_table_places(game: Game) -> NDArray[np.intp]:
    equities = table_equities(game, FULL_TABLE, classes_of(game), TABLE_DEALS[game.hole], SEED)
    return np.rint((equities.max() - equities) / TABLE_STEP[game.hole]).astype(np.intp)


def packed(places: NDArray[np.intp]) -> bytes:
    high_and_low = np.divmod(np.diff(places, prepend=0) + STEP_BIAS, 256)
    return zlib.compress(np.concatenate(high_and_low).astype(np.uint8).tobytes(), 9)


if __name__ == "__main__":
    players, names = int(sys.argv[1]), sys.argv[2:]
    derive = {HEADS_UP: heads_up_places, FULL_TABLE: full_table_places}[players]
    for name in names or ORDERED_GAMES[players]:
        Path(file_of(name, players)).write_bytes(packed(derive(GAMES[name])))
        print(f"wrote {file_of(name, players)}")
