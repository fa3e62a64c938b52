"""A solver's terminal nodes: what a showdown or a fold is worth to every combo. See csrc/batch/terminal.h."""

from __future__ import annotations

from html import escape
from typing import Any, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.masks import CardSet, deck_mask, mask_of
from handrank._kernel.tables import rules_of
from handrank.batch.combos import COMBOS, matrix, two_card_game
from handrank.cards.card import Card, Cards, spelled
from handrank.errors import ArgumentError, GameError, HandError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import quoted
from handrank.hands.boards import read_board
from handrank.ranges.items import is_labelled
from handrank.rules.catalog import find_dealt_game, flop_size
from handrank.rules.checks import check_room, check_table
from handrank.rules.facts import is_split
from handrank.rules.game import Game

Values = NDArray[np.float64]

_COUNT = len(COMBOS)
_CHUNK_ROWS = 1024


@final
class Terminal(Frozen):
    """A board, prepared for a solver: what a showdown or a fold there is worth to each two-card combo.

    Both methods take the opponent's `reach`, which is `(..., 1326)` numbers of any size in the order of `COMBOS`, and
    give floats of the same shape. A combo that the board blocks gets 0, and its own reach is not read. A value is
    right to about 1e-14 of the sum of its row's absolute values.

    Args:
        board: The flop, the turn or the river: three to five cards.
        game: A game with two hole cards, a board and no jokers.

    Attributes:
        board, game: What they were read as.

    Raises:
        GameError: The game is unknown, or is not of that kind.
        CardError, HandError: A card is bad, or there are too few or too many.

    >>> import numpy as np
    >>> from handrank import batch
    >>> river, everything = batch.Terminal("Qs Js Ts 2c 2d"), np.ones(1326)
    >>> royal = batch.COMBOS.tolist().index([51, 47])  # As Ks beats any two of the other 45 cards
    >>> float(river.showdown(everything)[royal]), float(river.fold(everything)[royal])
    (990.0, 990.0)
    """

    __slots__ = ("_kernel", "_live", "_matrix", "board", "game")

    board: tuple[Card, ...]
    game: Game
    _live: CardSet
    _kernel: native.Terminal | None
    _matrix: Values  # if there is no kernel

    def __init__(self, board: Cards, *, game: str | Game = "holdem") -> None:
        game = two_card_game("Terminal", find_dealt_game(game))
        if not game.board:
            raise GameError(f"Terminal is for games with a board, and {game.name} has none")
        cards = read_board(board, game)
        check_room(game, 0, len(cards), cards)
        check_table(game, [], cards)
        if len(cards) < (fewest := flop_size(game)):
            cause = f"a Terminal needs at least {fewest} board cards, not {len(cards)}"
            raise HandError(f"{cause}; with fewer, use np.nan_to_num(2 * batch.matrix(board=...) - 1) @ reach")
        set_fields(self, board=cards, game=game, _live=deck_mask(game) & ~mask_of(cards), _kernel=None)
        # With two cards to come there are so many boards that a matrix is quicker. It also knows how to split a pot.
        if game.board - len(cards) > 1 or is_split(game):
            set_fields(self, _matrix=np.nan_to_num(2 * matrix(board=cards, game=game).T - 1))
        else:
            set_fields(self, _kernel=native.make_terminal(rules_of(game), mask_of(cards)))

    def showdown(self, reach: ArrayLike) -> Values:
        """For each combo, the sum over the opponent's combos of reach times (chance to win less chance to lose).

        Only those that share no card with it count. Any cards to come are dealt every way. In a split game, the
        difference is of the two shares of the pot.

        Raises:
            ArgumentError: `reach` has the wrong shape, or holds something other than finite numbers.
        """
        if self._kernel is not None:
            return _values(self._kernel, reach)
        self.fold(reach := _read_reach(reach))  # It refuses what is not finite, where the matrix would spread it.
        return np.where(np.isfinite(reach), reach, 0) @ self._matrix

    def fold(self, reach: ArrayLike) -> Values:
        """For each combo, the sum of the reach of the opponent's combos that share no card with it.

        Raises:
            ArgumentError: As in `showdown`.
        """
        return _values(self._live, reach)

    def __eq__(self, other: object) -> bool:
        return (self._live, self.game) == (other._live, other.game) if isinstance(other, Terminal) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._live, self.game))

    def __getstate__(self) -> tuple[tuple[Card, ...], Game]:
        return self.board, self.game

    def __setstate__(self, state: tuple[tuple[Card, ...], Game]) -> None:
        Terminal.__init__(self, state[0], game=state[1])

    def __repr__(self) -> str:
        return f"Terminal({spelled(self.board)!r}, game={str(self.game)!r})"

    def _repr_html_(self) -> str:
        return f"<p><code>{escape(repr(self))}</code> values showdowns and folds for {_COUNT:,} combos.</p>"


def _values(showdown_or_live: native.Terminal | CardSet, reach: ArrayLike) -> Values:
    # A solver's usual call has one row of doubles. The kernel checks that in a fraction of Python's time.
    if type(reach) is np.ndarray and native.terminal_values(showdown_or_live, reach, values := np.empty(_COUNT)):
        return values
    reach = _read_reach(reach)
    rows, values = reach.reshape(-1, _COUNT), np.empty((reach.size // _COUNT, _COUNT))
    for start in range(0, len(rows), _CHUNK_ROWS):  # so that Ctrl-C is not kept waiting
        some = slice(start, start + _CHUNK_ROWS)
        if (done := native.terminal_values(showdown_or_live, rows[some], values[some])) < len(rows[some]):
            place = list(map(int, np.unravel_index(start + done, reach.shape[:-1]))) or ""
            raise ArgumentError(f"reach{place} holds NaN or infinity, or numbers too large to add up")
    return values.reshape(reach.shape)


def _read_reach(reach: Any) -> Values:
    """As one block of doubles."""
    array = reach if type(reach) is np.ndarray and reach.dtype.kind == "f" else _as_numbers(reach)
    if array.shape[-1:] != (_COUNT,):
        raise ArgumentError(f"reach must have the shape (..., {_COUNT}), in the order of COMBOS, not {array.shape}")
    return array.astype(np.float64, order="C", copy=not array.flags.aligned)


def _as_numbers(reach: Any) -> NDArray[Any]:
    expected = "reach must be an array of numbers, in the order of COMBOS"
    if np.ma.is_masked(reach):
        raise ArgumentError(f"{expected}, but it has a masked value")
    if is_labelled(reach):
        raise ArgumentError(f"{expected}, and its labels would not be read; pass Range(reach).to_weights()")
    try:
        array = np.asarray(reach)
    except ValueError:
        raise ArgumentError(f"{expected}, but its rows differ in length") from None
    if array.dtype.kind not in "biuf":
        raise ArgumentError(f"{expected}, not {quoted(reach)}; for a Range, pass its .to_weights()")
    return array
