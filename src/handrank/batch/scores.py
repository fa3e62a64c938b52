"""Scores and categories."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.tables import rules_of
from handrank.batch.arrays import card_rows, chunk_rows, integers, run_rows
from handrank.batch.boards import board_rows
from handrank.cards.card import Cards
from handrank.errors import GameError, HandError, placed
from handrank.hands.hand import Hand
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_rankable
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of


def score(
    cards: ArrayLike, *, board: ArrayLike | Cards | None = None, game: str | Game = "high", threads: int | None = None
) -> NDArray[np.uint16]:
    """From `(n, k)` card ids to `(n,)` scores. The board is `(n, b)`, or one for all."""
    game = find_game(game)
    holes = card_rows(cards, "cards", "n", "k")
    boards = board_rows(board, len(holes), game)
    if not len(holes):
        return np.empty(0, np.uint16)
    check_rankable(game, holes.shape[1], boards.shape[1])
    rules = rules_of(game)
    scores = np.empty(len(holes), np.uint16)
    run_rows(
        len(holes),
        chunk_rows(game),
        lambda rows: native.score_batch(rules, holes[rows], boards[rows], scores[rows]),
        lambda row: Hand(holes[row], board=boards[row], game=game),
        threads,
    )
    return scores


def categories(scores: ArrayLike, *, game: str | Game = "high") -> NDArray[np.uint8]:
    """The `Category` value of each score, for a ranking that has categories."""
    game = find_game(game)
    ladder = ladder_of(game)
    if not ladder.ranking.categories:
        raise GameError(f"{game.name} hands have no Category; use Hand(...).label")
    values = integers(scores, "scores", "score")
    if values.size and not 1 <= int(values.min()) <= int(values.max()) <= ladder.top:
        rows = np.atleast_1d(values)
        place = tuple(np.argwhere((rows < 1) | (rows > ladder.top))[0])
        raise placed(
            HandError(f"{rows[place]} is not a score of {game}; expected 1 to {ladder.top}"), f"row {place[0]}"
        )
    kinds = np.array([0, *(category for category, _ in ladder.tiers)], np.uint8)
    by_score = kinds.repeat([1, *(len(tiebreaks) for _, tiebreaks in ladder.tiers)])
    return by_score[values]
