"""Columns of text to card ids."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrank._kernel import native
from handrank.arguments import is_iterable
from handrank.batch.arrays import refuse_hand
from handrank.cards.card import JOKER, Card, to_cards
from handrank.errors import CardError, HandError, PokerError, placed
from handrank.grammar import counted, quoted

_CHUNK_ROWS = 1 << 16
_MOST_CARDS_IN_A_ROW = 60


def parse(texts: Iterable[Any]) -> NDArray[np.uint8]:
    """A list, or a NumPy, pandas, Polars or Arrow column of hands, to `(n, k)` card ids."""
    parts: list[NDArray[np.uint8]] = []
    size = done = 0
    for rows in _chunks(texts):
        row = 0
        try:
            size = size or len(_cards_of(rows[0], None))
            ids = np.empty((len(rows), size), np.uint8)
            while (row := native.parse_batch(rows, row, size, ids)) < len(rows):
                ids[row] = [card.id for card in _cards_of(rows[row], size)]
                row += 1
        except PokerError as error:
            raise placed(error, f"row {done + row}") from None
        parts.append(ids)
        done += len(rows)
    return np.concatenate(parts) if parts else np.empty((0, 0), np.uint8)


def _chunks(column: Any) -> Iterator[list[Any]]:
    """Lists of Python objects. The libraries are told apart by what they can do, so none is imported."""
    if hasattr(column, "columns"):
        raise HandError("expected a list or a column with one hand in each row, not a whole table; choose its column")
    if isinstance(column, str | bytes | dict | set) or not is_iterable(column):
        raise HandError(f"expected a list or a column with one hand in each row, not {quoted(column)}")
    to_list = next((name for name in ("to_pylist", "to_list", "tolist") if hasattr(column, name)), None)
    if to_list:
        by_place, rows = getattr(column, "iloc", column), len(column)
        yield from (getattr(by_place[at : at + _CHUNK_ROWS], to_list)() for at in range(0, rows, _CHUNK_ROWS))
    else:
        items = iter(column)
        yield from iter(lambda: list(islice(items, _CHUNK_ROWS)), [])


def _cards_of(hand: Any, size: int | None) -> tuple[Card, ...]:
    if isinstance(hand, bytes):
        hand = hand.decode(errors="replace")
    refuse_hand(hand)
    if not is_iterable(hand):
        raise CardError(f"the hand is missing or is not text: found {quoted(hand)}, expected cards such as 'As Kd'")
    cards = to_cards(hand)
    if size is None and not 0 < len(cards) <= _MOST_CARDS_IN_A_ROW:
        raise HandError(
            f"{quoted(hand)} holds {counted(len(cards), 'card')}; expected from 1 to {_MOST_CARDS_IN_A_ROW}"
        )
    if size is not None and len(cards) != size:
        raise HandError(f"{quoted(hand)} holds {counted(len(cards), 'card')}, but the first row holds {size}")
    for place, card in enumerate(cards):
        if card is not JOKER and card in cards[:place]:
            raise HandError(f"{card} appears twice in {quoted(hand)}; the deck has only one")
    return cards
