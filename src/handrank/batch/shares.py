"""A showdown for each row."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.payouts import packed_payouts
from handrank._kernel.tables import rules_of
from handrank.batch.arrays import card_rows, chunk_rows, run_rows
from handrank.batch.boards import board_rows
from handrank.cards.card import Cards
from handrank.errors import DeckError, HandError
from handrank.hands.showdown import showdown as one_showdown
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_rankable
from handrank.rules.facts import is_split
from handrank.rules.game import Game


def showdown(
    hands: ArrayLike, *, board: ArrayLike | Cards | None = None, game: str | Game = "high", threads: int | None = None
) -> NDArray[np.float64]:
    """Each player's share of the pot in each row, as `handrank.showdown` gives it.

    Args:
        hands: `(n, players, k)` card ids.
        board, game, threads: As in `batch.score`.

    Returns:
        `(n, players)` shares. Each row adds up to 1.

    Raises:
        CardError: A value is not a card id.
        HandError: An array has the wrong shape, or a row has a card twice or cannot be a deal of the game.
        DeckError: The deck is too small for so many players.
        GameError: The game is unknown.

    >>> from handrank import batch
    >>> hands = batch.parse(["AhKh QsQd", "AhKh AsKd"]).reshape(2, 2, 2)
    >>> batch.showdown(hands, board="Qc 7d 2s 9c 3d", game="holdem").tolist()
    [[0.0, 1.0], [0.5, 0.5]]
    """
    game = find_game(game)
    holes = card_rows(hands, "hands", "n", "players", "k")
    rows, players, size = holes.shape
    boards = board_rows(board, rows, game)
    if not rows:
        return np.empty((0, players))
    check_rankable(game, size, boards.shape[1])
    if not players:
        raise HandError("a showdown needs at least one hand")
    if (cards := players * size + boards.shape[1]) > len(game.deck):
        raise DeckError(f"{players} players need {cards} cards, and the {game.name} deck has {len(game.deck)}")
    rules, payout = rules_of(game), packed_payouts(players, is_split(game))
    shares = np.empty((rows, players))
    run_rows(
        rows,
        chunk_rows(game, players),
        lambda some: native.showdown_batch(rules, payout, holes[some], boards[some], shares[some]),
        lambda row: one_showdown(holes[row], board=boards[row], game=game),
        threads,
    )
    return shares
