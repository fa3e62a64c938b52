"""A showdown for each row."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.payouts import payout_table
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
    """From `(n, players, k)` card ids to `(n, players)` shares of the pot. The board is `(n, b)`, or one for all."""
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
    rules, payout = rules_of(game), payout_table(players, is_split(game))
    shares = np.empty((rows, players))
    run_rows(
        rows,
        chunk_rows(game, players),
        lambda some: native.showdown_batch(rules, payout, holes[some], boards[some], shares[some]),
        lambda row: one_showdown(holes[row], board=boards[row], game=game),
        threads,
    )
    return shares
