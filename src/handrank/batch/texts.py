"""Columns of text to card ids."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count, islice
from operator import length_hint
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrank._kernel import native
from handrank.arguments import is_iterable
from handrank.batch.arrays import NO_CARD, refuse_hand
from handrank.cards.card import JOKER, Card, to_cards
from handrank.errors import CardError, HandError, PokerError, with_location
from handrank.grammar import counted, quoted

_CHUNK_ROWS = 1 << 16
_MAX_CARDS_IN_A_ROW = 60


def parse(texts: Iterable[Any], *, ragged: bool = False) -> NDArray[np.uint8]:
    """Reads a column of hands as `(n, k)` card ids.

    Args:
        texts: A list, or a NumPy, pandas, Polars or Arrow column, with a hand such as "As Kd" in each row.
        ragged: Whether rows may be null or differ in length. The result is then a masked array, masked where a row
            has no card, which `score` and `equity` take.

    Raises:
        CardError: A card cannot be read, or a row is null without `ragged`.
        HandError: `texts` is not a column, a row has a card twice, or rows differ in length without `ragged`.

    >>> from handrank import batch
    >>> batch.parse(["2c 2d", "AsAh"]).tolist()
    [[0, 1], [51, 50]]
    >>> batch.parse(["2c 2d", None, "As"], ragged=True).tolist()
    [[0, 1], [None, None], [51, None]]
    """
    if ragged:
        return _parse_ragged(texts)
    parts: list[NDArray[np.uint8]] = []
    size = 0
    for done, rows in zip(count(0, _CHUNK_ROWS), _chunks(texts)):
        row = 0
        try:
            size = size or len(_full_row(rows[0], None))
            ids = np.empty((len(rows), size), np.uint8)
            while (row := native.parse_batch(rows, row, size, ids)) < len(rows):
                ids[row] = [card.id for card in _full_row(rows[row], size)]
                row += 1
        except PokerError as error:
            raise with_location(error, f"row {done + row}") from None
        parts.append(ids)
    return np.concatenate(parts) if parts else np.empty((0, 0), np.uint8)


def _parse_ragged(texts: Iterable[Any]) -> NDArray[np.uint8]:
    parts: list[NDArray[np.uint8]] = []
    for done, rows in zip(count(0, _CHUNK_ROWS), _chunks(texts)):
        ids = np.full((len(rows), _MAX_CARDS_IN_A_ROW), NO_CARD, np.uint8)
        widest, unread = _parse_common(rows, ids)
        for row in unread:
            try:
                cards = _cards_of(rows[row])
            except PokerError as error:
                raise with_location(error, f"row {done + row}") from None
            if cards:
                ids[row, : len(cards)] = [card.id for card in cards]
                widest = max(widest, len(cards))
        parts.append(ids[:, :widest].copy())
    whole = np.full((sum(map(len, parts)), max((part.shape[1] for part in parts), default=0)), NO_CARD, np.uint8)
    for done, part in zip(count(0, _CHUNK_ROWS), parts):
        whole[done : done + len(part), : part.shape[1]] = part
    return np.ma.MaskedArray(whole, whole == NO_CARD, fill_value=NO_CARD)


def _parse_common(rows: list[Any], ids: NDArray[np.uint8]) -> tuple[int, list[int]]:
    """Fills in the rows that the kernel can read. Returns their most cards, and the other rows that are not null."""
    lengths = np.fromiter(map(length_hint, rows), np.intp, len(rows))
    widest, unread = 0, []
    for length in np.unique(lengths):  # Texts of one length nearly always hold the same number of cards.
        places = np.flatnonzero(lengths == length)
        texts = list(map(rows.__getitem__, places.tolist()))
        size = len(next(filter(None, map(native.quick_cards, texts)), ())) if length else 0
        if not 0 < size <= _MAX_CARDS_IN_A_ROW:
            unread += [row for row, hand in zip(places.tolist(), texts, strict=True) if not _is_null(hand)]
            continue
        found, at = np.empty((len(texts), size), np.uint8), 0
        while (at := native.parse_batch(texts, at, size, found)) < len(texts):
            found[at] = NO_CARD
            unread.append(int(places[at]))
            at += 1
        ids[places, :size] = found
        widest = max(widest, size)
    return widest, sorted(unread)


def _is_null(hand: Any) -> bool:
    if hand is None or isinstance(hand, str):
        return not hand
    if isinstance(hand, float | np.floating):
        return bool(hand != hand)
    return hand is np.ma.masked or type(hand).__name__ in ("NAType", "NaTType")


def _chunks(column: Any) -> Iterator[list[Any]]:
    """The column in lists of Python objects. Each library's columns are known by their methods, so none is imported."""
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


def _full_row(hand: Any, size: int | None) -> tuple[Card, ...]:
    """The cards of a row that is not ragged. It must have `size` cards or, if it is the first row, at least one."""
    advice = "; batch.parse with ragged=True takes nulls and rows of any length"
    if _is_null(hand) and not isinstance(hand, str):
        raise CardError(_not_text(hand) + advice)
    cards = _cards_of(hand)
    if size is None and not cards:
        raise HandError(f"{quoted(hand)} holds 0 cards; expected from 1 to {_MAX_CARDS_IN_A_ROW}{advice}")
    if size is not None and len(cards) != size:
        raise HandError(f"{quoted(hand)} holds {counted(len(cards), 'card')}, but the first row holds {size}{advice}")
    return cards


def _not_text(hand: object) -> str:
    return f"the hand is missing or is not text: found {quoted(hand)}, expected cards such as 'As Kd'"


def _cards_of(hand: Any) -> tuple[Card, ...]:
    if isinstance(hand, bytes):
        hand = hand.decode(errors="replace")
    refuse_hand(hand)
    if not is_iterable(hand):
        raise CardError(_not_text(hand))
    cards = to_cards(hand)
    if len(cards) > _MAX_CARDS_IN_A_ROW:
        raise HandError(f"{quoted(hand)} holds {len(cards):,} cards; expected from 1 to {_MAX_CARDS_IN_A_ROW}")
    for place, card in enumerate(cards):
        if card is not JOKER and card in cards[:place]:
            raise HandError(f"{card} appears twice in {quoted(hand)}; the deck has only one")
    return cards
