"""Hand strength and potentials for each row. See potential.c."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.analysis.result import game_for
from handrank.batch.arrays import Integers, refuse_row
from handrank.batch.opposition import Opposition, read_opponents
from handrank.batch.ragged import ragged_rows
from handrank.batch.situations import Faults, Situations, by_shape, in_chunks, solve_rows
from handrank.cards.card import Card, Cards
from handrank.equities.reading import Player
from handrank.grammar import counted
from handrank.rules.checks import check_rankable, check_room
from handrank.rules.facts import can_rank, is_split
from handrank.rules.game import Game

_ROWS_SHOWN = 10
_ROUNDING = 1e-12  # A potential that is this near to 0 or 1 differs from it only by rounding.


class Potential(NamedTuple):
    """What `potential` gives: three `(n,)` arrays of values from 0 to 1. In each, a tie counts as a half.

    Attributes:
        strength: The chance of being ahead as the hands stand.
        positive: The chance that a hand which is behind ends ahead. It is 0 if the hand is ahead of every combo.
        negative: The chance that a hand which is ahead ends behind. It is 0 if the hand is behind every combo.

    Together they make the hand's equity:

    >>> from handrank import batch
    >>> hands, board = batch.parse(["AdQc"]), "3h4cJh"
    >>> strength, positive, negative = batch.potential(hands, board=board)
    >>> (strength * (1 - negative) + (1 - strength) * positive).round(4), batch.equity(hands, board=board).round(4)
    (array([0.5114]), array([0.5114]))
    """

    strength: NDArray[np.float64]
    positive: NDArray[np.float64]
    negative: NDArray[np.float64]

    def to_json(self) -> str:
        """The three lists by name, with null for a masked row."""
        import json

        return json.dumps({name: values.tolist() for name, values in self._asdict().items()})

    def _repr_html_(self) -> str:
        lines = ["".join(f"<th>{name}</th>" for name in ("row", *self._fields))]
        for number, values in enumerate(zip(*(column[:_ROWS_SHOWN].tolist() for column in self), strict=True)):
            figures = ["" if value is None else f"{value:.4f}" for value in values]
            lines.append("".join(f"<td>{text}</td>" for text in (number, *figures)))
        rows = "".join(f"<tr>{line}</tr>" for line in lines)
        return f"<table>{rows}</table><p>{counted(len(self.strength), 'row')} in all</p>"


def potential(
    hands: ArrayLike,
    *,
    board: ArrayLike | Cards,
    against: Player | ArrayLike = "random",
    dead: Cards | None = (),
    game: str | Game = "holdem",
    threads: int | None = None,
    progress: Progress | None = None,
) -> Potential:
    """Billings' hand strength, and his positive and negative potentials to the river, for each row. They are exact.

    Both potentials are 0 on the river. So is a potential whose denominator is 0: a hand that is ahead of every combo
    has nothing to gain. Rows that are the same but for suits are worked out once.

    Args:
        hands: `(n, 2)` card ids. If this or `board` is a masked array, rows may be on different streets. The results
            are then masked too, where a row lacks a hole card or the flop.
        board: A flop, a turn or a river: `(n, b)` card ids, a column of text, or one board for all the rows.
        against: What the one opponent holds: cards, "random", a range, or 1,326 weights in the order of `COMBOS`.
        dead, threads, progress: As in `batch.equity`.
        game: A game with two hole cards, a flop and one pot.

    Raises:
        CardError, HandError: An array has the wrong shape, or a row's cards are too few or not legal in the game.
        RangeError: `against` cannot be read.
        SpotError: A row leaves the opponent no hand.
        ArgumentError, DeckError, GameError: Another argument has a bad value.

    >>> from handrank import batch
    >>> found = batch.potential(batch.parse(["AdQc", "6h5h"]), board="3h4cJh")
    >>> found.strength.round(3), found.positive.round(3), found.negative.round(3)
    (array([0.585, 0.026]), array([0.208, 0.616]), array([0.274, 0.147]))
    """
    game = game_for("potential", game, _has_potentials, "two-card games with a flop and one pot")
    threads, progress = read_threads(threads), read_progress(progress)
    opposition = Opposition(read_opponents(against, 1, game), dead, game, exact=True)
    holes, boards, masked = ragged_rows(hands, board, game)
    if len(holes) and not masked and not _is_ready(game, holes.shape[1], boards.shape[1]):
        refuse_row(0, lambda row: _explain_size(holes[row], boards[row], game))
    found = solve_rows(opposition, holes, boards, partial(_solve, opposition, threads), 3, progress)
    potentials = found[1:]
    potentials[potentials < _ROUNDING] = 0
    potentials[potentials > 1 - _ROUNDING] = 1
    return Potential(*(np.ma.MaskedArray(found, np.isnan(found)) if masked else found))


def _has_potentials(game: Game) -> bool:
    return game.hole == 2 and not is_split(game) and 0 < game.board <= 5 and not can_rank(game, 2, 2)


def _is_ready(game: Game, hole: int, board: int) -> bool:
    return hole == game.hole and can_rank(game, hole, board)


def _explain_size(hole: Integers, board: Integers, game: Game) -> None:
    cards = [Card.from_id(id) for id in (*hole.tolist(), *board.tolist())]
    check_room(game, len(hole), len(board), cards)
    check_rankable(game, len(hole), len(board), cards)


def _solve(
    opposition: Opposition,
    threads: int | None,
    situations: Situations,
    shapes: NDArray[np.uint8],
    results: NDArray[np.float64],
    progress: Progress | None,
) -> Faults:
    def cost(hole: int, board: int) -> float:
        return opposition.exact_cost(hole, board) if _is_ready(opposition.game, hole, board) else 0

    work = partial(native.find_potentials, opposition.kernel, opposition.means)
    for sizes, chosen, report in by_shape(shapes, cost, progress):
        results[chosen] = in_chunks(work, situations[chosen], cost(*sizes), threads, report)
    return ()
