"""Scores and categories."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import read_threads
from handrank._kernel.tables import rules_of
from handrank.batch.arrays import Integers, card_rows, chunk_rows, integers, refuse_row, run_rows
from handrank.batch.boards import board_rows
from handrank.batch.ragged import NO_CARD, alike_rows, dealable, is_ragged, ragged_rows
from handrank.cards.card import Cards, to_cards
from handrank.errors import GameError, HandError, PokerError, with_location
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_hand, check_rankable, check_room
from handrank.rules.facts import can_rank
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

_NO_CATEGORY = 255  # under the mask, for a library that drops it


def score(
    cards: ArrayLike, *, board: ArrayLike | Cards | None = None, game: str | Game = "high", threads: int | None = None
) -> NDArray[np.uint16]:
    """From `(n, k)` card ids to `(n,)` scores. The board is `(n, b)`, or one for all.

    Masked arrays give a masked array, in which the rows with no hand or too few cards have no score.
    """
    game = find_game(game)
    if is_ragged(cards, board):
        holes, boards, _ = ragged_rows(cards, board, game)
        return _score_ragged(holes, boards, game, read_threads(threads))
    holes = card_rows(cards, "cards", "n", "k")
    boards = board_rows(board, len(holes), game)
    if not len(holes):
        return np.empty(0, np.uint16)
    check_rankable(game, holes.shape[1], boards.shape[1])
    return _score_alike(holes, boards, game, threads)


def _score_alike(holes: Integers, boards: Integers, game: Game, threads: int | None) -> NDArray[np.uint16]:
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


def _score_ragged(holes: Integers, boards: Integers, game: Game, threads: int | None) -> NDArray[np.uint16]:
    scores = np.zeros(len(holes), np.uint16)
    bad_rows: list[int] = []
    for rows, own, shared in alike_rows(holes, boards):
        hole, board = own.shape[1], shared.shape[1]
        if not can_rank(game, hole, board) and not _has_room(game, hole, board):
            bad_rows.append(rows[0])
            continue
        if hole and can_rank(game, hole, board):
            with suppress(PokerError):  # it would name the row within this group, and an earlier one may be in another
                scores[rows] = _score_alike(own, shared, game, threads)
                continue
        bad_rows.extend(rows[~dealable(np.hstack([own, shared], dtype=np.int64, casting="unsafe"), game)][:1])

    def explain(row: int) -> None:
        hole, board = (ids[row][ids[row] != NO_CARD] for ids in (holes, boards))
        check_hand(game, to_cards(hole), read_board(board, game))

    if bad_rows:
        refuse_row(min(bad_rows), explain)
    return np.ma.MaskedArray(scores, scores == 0, fill_value=0)


def _has_room(game: Game, hole: int, board: int) -> bool:
    try:
        check_room(game, hole, board)
    except HandError:
        return False
    return True


def categories(scores: ArrayLike, *, game: str | Game = "high") -> NDArray[np.uint8]:
    """The `Category` value of each score, for a ranking that has categories. A masked score stays masked."""
    if isinstance(scores, np.ma.MaskedArray):
        absent = np.ma.getmaskarray(scores).copy()
        known = np.ones(absent.shape, np.uint16) if absent.all() else scores.filled(1)
        found = np.where(absent, np.uint8(_NO_CATEGORY), categories(known, game=game))
        return np.ma.MaskedArray(found, absent, fill_value=_NO_CATEGORY)
    game = find_game(game)
    ladder = ladder_of(game)
    if not ladder.ranking.categories:
        raise GameError(f"{game.name} hands have no Category; use Hand(...).label")
    values = integers(scores, "scores", "score")
    if values.size and not 1 <= int(values.min()) <= int(values.max()) <= ladder.top:
        rows = np.atleast_1d(values)
        place = tuple(np.argwhere((rows < 1) | (rows > ladder.top))[0])
        raise with_location(
            HandError(f"{rows[place]} is not a score of {game}; expected 1 to {ladder.top}"), f"row {place[0]}"
        )
    kinds = np.array([0, *(category for category, _ in ladder.tiers)], np.uint8)
    by_score = kinds.repeat([1, *(len(tiebreaks) for _, tiebreaks in ladder.tiers)])
    return by_score[values]
