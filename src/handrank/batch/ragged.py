"""Rows that differ in how many cards they hold, as masked arrays give them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank.batch.arrays import NO_CARD, Integers, card_rows
from handrank.batch.boards import board_rows
from handrank.cards.card import JOKER, Card, Cards
from handrank.errors import CardError, with_location
from handrank.rules.game import Game


def is_ragged(*arrays: object) -> bool:
    return any(isinstance(array, np.ma.MaskedArray) for array in arrays)


def ragged_rows(hands: ArrayLike, board: ArrayLike | Cards | None, game: Game) -> tuple[Integers, Integers, bool]:
    """`(n, k)` holes and `(n, b)` boards, each row's cards first and then NO_CARD; and whether either was masked."""
    holes = _cards_first(card_rows(_filled(hands), "hands", "n", "k"), hands, "")
    if isinstance(board, np.ma.MaskedArray) and board.ndim == 1:
        boards = board_rows(board.compressed(), len(holes), game)
    else:
        boards = _cards_first(board_rows(_filled(board), len(holes), game), board, "board")
    return holes, boards, is_ragged(hands, board)


def _filled(given: Any) -> Any:
    return given.filled(0) if is_ragged(given) else given


def _cards_first(ids: Integers, given: Any, name: str) -> Integers:
    if ids.size and int(ids.max()) >= NO_CARD and len(rows := np.nonzero(ids == NO_CARD)[0]):
        try:
            Card.from_id(NO_CARD)
        except CardError as error:
            raise with_location(with_location(error, name), f"row {rows[0]}") from None
    if not is_ragged(given):
        return ids
    absent = np.broadcast_to(np.ma.getmaskarray(given), ids.shape)
    ids = np.where(absent, np.uint8(NO_CARD), ids)
    if (absent[:, :-1] > absent[:, 1:]).any():
        ids = np.take_along_axis(ids, np.argsort(absent, axis=1, kind="stable"), axis=1)
    return ids


def rows_by_shape(holes: Integers, boards: Integers) -> Iterator[tuple[NDArray[np.intp], Integers, Integers]]:
    """For each count of hole and board cards: the numbers of its rows, and their cards without NO_CARD."""
    step = boards.shape[1] + 1
    shapes = _counts(holes) * step + _counts(boards)
    for shape in np.flatnonzero(np.bincount(shapes)):
        rows = np.flatnonzero(shapes == shape)
        hole, board = divmod(shape, step)
        yield rows, holes.take(rows, axis=0)[:, :hole], boards.take(rows, axis=0)[:, :board]


def _counts(ids: Integers) -> NDArray[np.intp]:
    counts = np.zeros(len(ids), np.intp)
    for column in ids.T:  # This is quicker than a sum along short rows.
        counts += column != NO_CARD
    return counts


def dealable(cards: Integers, game: Game) -> NDArray[np.bool_]:
    """For each row, whether one deck holds all its cards. The rows must have no NO_CARD."""
    known = np.isin(cards, [card.id for card in game.deck]).all(axis=1)
    rising = np.sort(cards, axis=1)
    twice = ((rising[:, 1:] == rising[:, :-1]) & (rising[:, 1:] != JOKER.id)).any(axis=1)
    fine: NDArray[np.bool_] = known & ~twice & ((cards == JOKER.id).sum(axis=1) <= game.wilds.jokers)
    return fine
