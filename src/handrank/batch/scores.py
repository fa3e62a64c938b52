"""Scores and categories."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import read_threads
from handrank._kernel.tables import rules_of
from handrank.batch.arrays import NO_CARD, Integers, card_rows, chunk_rows, integers, refuse_row, run_rows
from handrank.batch.boards import board_rows
from handrank.batch.ragged import dealable, is_ragged, ragged_rows, rows_by_shape
from handrank.cards.card import Cards, to_cards
from handrank.errors import GameError, HandError, PokerError, with_location
from handrank.hands.boards import read_board
from handrank.hands.hand import Hand
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_hand, check_rankable, check_room
from handrank.rules.facts import can_rank
from handrank.rules.game import Game
from handrank.rules.ladder import ladder_of

_NO_CATEGORY = 255  # This lies under the mask, so a library that drops the mask gets no real category.


def score(
    cards: ArrayLike, *, board: ArrayLike | Cards | None = None, game: str | Game = "high", threads: int | None = None
) -> NDArray[np.uint16]:
    """The score of each row's hand, as `handrank.score` gives it. A higher score is a better hand.

    The scores are `uint16`, so a difference that should be negative wraps round to a large number, with no warning.
    Compare them with `<` and `>`, or call `.astype(int)` before you subtract.

    Args:
        cards: `(n, k)` card ids. If this or `board` is a masked array, rows may differ in length. The result is then
            masked too, where a row has no hand or too few cards.
        board: `(n, b)` card ids, a column of text, or one board for all the rows.
        game: A name in `GAMES`, or a `Game`. In a split game, the scores are for the first pot.
        threads: The most threads to use. None means one for each core.

    Returns:
        `(n,)` scores.

    Raises:
        CardError: A value is not a card id.
        HandError: An array has the wrong shape, or a row has a card twice or cannot be a hand of the game.
        GameError: The game is unknown.

    >>> from handrank import batch
    >>> batch.score(batch.parse(["As Ks Qs Js Ts", "7c 5d 4h 3s 2c"])).tolist()  # the best and worst of 7,462
    [7462, 1]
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
    return _score_full_rows(holes, boards, game, threads)


def _score_full_rows(holes: Integers, boards: Integers, game: Game, threads: int | None) -> NDArray[np.uint16]:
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
    for rows, own, shared in rows_by_shape(holes, boards):
        hole, board = own.shape[1], shared.shape[1]
        if not can_rank(game, hole, board) and not _has_room(game, hole, board):
            bad_rows.append(rows[0])
            continue
        if hole and can_rank(game, hole, board):
            # An error here would count rows within this group, and another group may have an earlier bad row.
            with suppress(PokerError):
                scores[rows] = _score_full_rows(own, shared, game, threads)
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
    """The value of each score's `Category`, as `uint8`.

    Args:
        scores: An array of any shape, such as `score` returns. A masked score stays masked.
        game: The game that the scores are from.

    Raises:
        CardError: A value is not a whole number.
        HandError: A number is not a score of the game.
        GameError: The game is unknown, or its hands have no categories, as in badugi.

    >>> from handrank import Category, batch
    >>> scores = batch.score(batch.parse(["Ah Ad 7c 7s 2d", "9h 8h 6h 4h 2h"]))
    >>> [Category(value).name for value in batch.categories(scores).tolist()]
    ['TWO_PAIR', 'FLUSH']
    """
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
        error = HandError(f"{rows[place]} is not a score of {game}; expected 1 to {ladder.top}")
        raise with_location(error, f"row {place[0]}")
    in_order = np.array([0, *(category for category, _ in ladder.tiers)], np.uint8)
    by_score = in_order.repeat([1, *(len(tiebreaks) for _, tiebreaks in ladder.tiers)])
    return by_score[values]
