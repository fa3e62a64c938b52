"""Which rows fit a filter."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank.batch.arrays import NO_CARD, Integers, card_rows, refuse_row, run_rows
from handrank.batch.boards import board_rows
from handrank.batch.ragged import dealable, is_ragged, ragged_rows, rows_by_shape
from handrank.cards.card import Cards, to_cards
from handrank.errors import ArgumentError, HandError, with_location
from handrank.hands.boards import read_board
from handrank.questions.filters import read_filter
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_hand, check_room
from handrank.rules.facts import is_flop_game
from handrank.rules.game import Game

_CHUNK_ROWS = 1 << 16


def fits(
    keep: str,
    hands: ArrayLike,
    *,
    board: ArrayLike | Cards | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Whether each row's hand fits a filter.

    Args:
        keep: A filter as in `narrow`, without weights or equities, such as "top pair+, flush draw on flop". Categories
            and ranges in brackets work in every game, and features in hold'em and Omaha.
        hands: `(n, k)` card ids. For `on`, these and the board's cards must be in the order in which they were dealt.
        board: `(n, b)` card ids, a column of text, or one board for all the rows. If this or `hands` is a masked
            array, rows may be on different streets. The result is then masked too, where a row has no hand or too
            few cards for the filter.
        game, threads: As in `score`.

    Returns:
        `(n,)` booleans.

    Raises:
        ArgumentError: The filter cannot be read, or has a word that cannot apply to so many cards.
        CardError, HandError, GameError: As in `score`.

    >>> from handrank import batch
    >>> batch.fits("top pair+, flush draw", batch.parse(["KsQd", "8h7h", "8s7s"]), board="Kh9h4c").tolist()
    [True, True, False]
    """
    game = find_game(game)
    if not is_ragged(hands, board):
        holes = card_rows(hands, "hands", "n", "k")
        return _fits(keep, holes, board_rows(board, len(holes), game), game, threads)

    read_filter(keep, game, game.hole, game.board)
    holes, boards, _ = ragged_rows(hands, board, game)
    found = np.ma.MaskedArray(np.zeros(len(holes), bool), np.ones(len(holes), bool), fill_value=False)
    for rows, own, shared in rows_by_shape(holes, boards):
        if len(bad := rows[~dealable(np.hstack([own, shared], dtype=np.int64, casting="unsafe"), game)]):
            refuse_row(bad[0], lambda row: _check_row(holes[row], boards[row], game))
        try:
            if own.shape[1]:
                with suppress(ArgumentError):  # The filter is good, so these rows have too few cards for it.
                    found[rows] = _fits(keep, own, shared, game, threads)
        except HandError as error:
            raise with_location(error, f"row {rows[0]}") from None
    return found


def _fits(keep: str, holes: Integers, boards: Integers, game: Game, threads: int | None) -> NDArray[np.bool_]:
    found = np.empty(len(holes), bool)
    if not len(holes):
        read_filter(keep, game, game.hole, game.board)
        return found
    hole, board = holes.shape[1], boards.shape[1]
    check_room(game, hole, board)
    if not hole or (is_flop_game(game) and hole < game.hole):
        raise HandError(f"{game.name} deals {game.hole} cards to a player, not {hole}")
    [(_, circuit)] = read_filter(keep, game, hole, board)
    run_rows(
        len(holes),
        _CHUNK_ROWS,
        lambda rows: native.run_on_rows(circuit, holes[rows], boards[rows], found[rows]),
        lambda row: check_hand(game, to_cards(holes[row]), read_board(boards[row], game)),
        threads,
    )
    return found


def _check_row(hole: Integers, board: Integers, game: Game) -> None:
    check_hand(game, to_cards(hole[hole != NO_CARD]), read_board(board[board != NO_CARD], game))
