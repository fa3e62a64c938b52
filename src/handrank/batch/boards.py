"""The board of each row."""

from collections.abc import Iterator, Set
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from handrank.arguments import is_iterable
from handrank.batch.arrays import Integers, integers
from handrank.batch.texts import parse
from handrank.cards.card import Card, Cards
from handrank.errors import HandError, PokerError, with_location
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand
from handrank.rules.checks import check_table
from handrank.rules.game import MAX_CARDS_IN_A_HAND, Game


def board_rows(board: ArrayLike | Cards | None, rows: int, game: Game) -> Integers:
    """A board for each row, from either that many boards or one board for all."""
    ids = _ids(() if board is None else board, game)
    if ids.ndim == 1:
        check_table(game, [], read_board(ids, game))
    elif ids.ndim != 2 or len(ids) not in (1, rows):
        raise HandError(f"board must have the shape ({rows}, b), or (b,) for one board, not {ids.shape}")
    return np.broadcast_to(ids, (rows, ids.shape[-1]))


def _ids(board: Any, game: Game) -> Integers:
    if not isinstance(board, str | Hand | Card | Set | Iterator):
        first = _first_items(board)
        texts = [item for item in first if isinstance(item, str)]
        if not texts:
            return integers(board, "board")
        if len(first) > MAX_CARDS_IN_A_HAND or any(len(read_board(text, game)) != 1 for text in texts):
            try:
                return parse(board)
            except PokerError as error:
                raise with_location(error, "board") from None
        board = first
    return np.array([card.id for card in read_board(board, game)], np.uint8)


def _first_items(column: Any) -> list[Any]:
    """The first items of a column, enough to tell it from one board's cards. Arrow's scalars are unwrapped."""
    if not is_iterable(column) or len(getattr(column, "shape", ())) > 1 or hasattr(column, "columns"):
        return []
    return [item.as_py() if hasattr(item, "as_py") else item for item in islice(column, MAX_CARDS_IN_A_HAND + 1)]
