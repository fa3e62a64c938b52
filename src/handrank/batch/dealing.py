"""Rows of random cards."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from handrank._kernel import native
from handrank._kernel.chunks import run_chunks
from handrank._kernel.tables import rules_of
from handrank.arguments import whole_number
from handrank.errors import DeckError
from handrank.hands.seeds import random_number, read_seed
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

_CHUNK_ROWS = 1 << 16
_MAX_ROWS = 10**12


def deal(n: int, k: int, *, game: str | Game = "high", seed: int | None = None) -> NDArray[np.uint8]:
    """Deals random cards, each row from a fresh deck, as `(n, k)` card ids.

    Args:
        n: The number of rows.
        k: The number of cards in each row.
        game: The game whose deck is dealt.
        seed: Any integer. A seed gives the same cards on every platform and in every release, and with the same `k`,
            a longer deal begins with the rows of a shorter one.

    Raises:
        ArgumentError: `n` is not a whole number from 0 up, or `seed` is not an integer.
        DeckError: `k` is not from 1 to the size of the deck.
        GameError: The game is unknown.

    >>> from handrank import batch
    >>> decks = batch.deal(1000, 52, seed=1)
    >>> decks.shape, sorted(decks[0].tolist()) == list(range(52))
    ((1000, 52), True)
    """
    game = find_game(game)
    n = whole_number(n, "n, the number of rows,", 0, _MAX_ROWS)
    k = whole_number(k, f"k, the cards in a row from the {game.name} deck,", 1, len(game.deck), DeckError)
    rules, key = rules_of(game), random_number(8, read_seed(seed), "batch")
    ids = np.empty((n, k), np.uint8)

    def work(chunk: int) -> None:
        first = chunk * _CHUNK_ROWS
        rows = ids[first : first + _CHUNK_ROWS]
        native.deal_batch(rules, key, first, len(rows), k, rows)

    run_chunks(-(-n // _CHUNK_ROWS), work, lambda _: None, threads=None)
    return ids
