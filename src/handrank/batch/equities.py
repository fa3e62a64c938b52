"""An equity for each row."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.arguments import whole_number
from handrank.batch.arrays import NO_CARD, Integers, refuse_row
from handrank.batch.combos import read_against
from handrank.batch.opposition import Opposition, part_of
from handrank.batch.ragged import ragged_rows
from handrank.cards.card import Card, Cards, spelled
from handrank.equities.reading import Player, read_alone
from handrank.equities.sample.rounds import read_error
from handrank.errors import HandError, PokerError, SpotError, with_location
from handrank.hands.seeds import read_seed
from handrank.rules.catalog import find_dealt_game
from handrank.rules.checks import check_room, check_seats
from handrank.rules.game import Game

_DEFAULT_ERROR = 0.005
_BLOCK_ROWS = 1 << 16
_MAX_REMEMBERED = 1 << 19


def equity(
    hands: ArrayLike,
    *,
    board: ArrayLike | Cards | None = None,
    against: Player | ArrayLike = "random",
    opponents: int = 1,
    game: str | Game = "holdem",
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """The equity of each row's hand against the same opponents.

    Against one opponent in a two-card game the result is exact, however long that takes: `error` does not limit the
    work. Otherwise each row is sampled. Rows that are the same but for suits are worked out once.

    Args:
        hands: `(n, k)` card ids. If this or `board` is a masked array, rows may be on different streets. The result
            is then masked too, where a row has no hand.
        board: `(n, b)` card ids, a column of text, or one board for all the rows.
        against: What each opponent holds: cards, "random", a range, or 1,326 weights in the order of `COMBOS`.
        opponents: How many opponents there are.
        game: A name in `GAMES`, or a `Game`.
        error: A row is sampled until its standard error is at most this. None means 0.005.
        seed: Any integer. It fixes each row's sample, whatever the other rows and the threads.
        threads, progress: As in `handrank.equity`.

    Returns:
        `(n,)` equities.

    Raises:
        CardError, HandError: An array has the wrong shape, or a row's cards are not legal in the game.
        RangeError: `against` cannot be read.
        SpotError: A row leaves the opponents no hands that they can all hold.
        DeckError: The deck is too small for so many opponents.
        ArgumentError, GameError: Another argument has a bad value.

    >>> from handrank import batch
    >>> batch.equity(batch.parse(["AsAh", "7c2d"])).round(3).tolist()
    [0.852, 0.346]
    """
    game, opponents = find_dealt_game(game), whole_number(opponents, "opponents", 1)
    check_seats(game, 1 + opponents)
    error, seed = read_error(error) or _DEFAULT_ERROR, read_seed(seed)
    threads, progress = read_threads(threads), read_progress(progress)
    try:
        opposition = Opposition(read_against(against), opponents, game, error, seed, threads)
    except PokerError as fault:
        raise with_location(fault, "against") from None
    holes, boards, masked = ragged_rows(hands, board, game)
    if not holes.shape[1]:
        if len(holes) and not masked:
            raise with_location(HandError("the hand has no cards; expected one or more"), "row 0")
        holes = np.broadcast_to(np.uint8(NO_CARD), (len(holes), 1))

    widths = holes.shape[1], boards.shape[1]
    for rows, ids in _blocks(holes, boards):  # Every row is checked before the long work starts.
        if (good := native.good_rows(opposition.kernel, ids, *widths)) < len(ids):
            refuse_row(rows.start + good, lambda row: _explain(holes[row], boards[row], game))

    equities = np.empty(len(holes))
    seen = _SeenSituations(min(len(holes), _MAX_REMEMBERED))
    for rows, ids in _blocks(holes, boards):
        indexes, new = seen.add(opposition, ids, widths)
        report = part_of(progress, rows.start, len(ids), len(holes))
        faults = opposition.solve(seen.situations[new], seen.shapes[new], seen.equities[new], report)
        for situation, reason in faults:
            raise with_location(reason, f"row {rows.start + np.argmax(indexes == new.start + situation)}") from None
        equities[rows] = seen.equities[indexes]
    if progress:
        progress(1.0)
    return np.ma.MaskedArray(equities, holes[:, 0] == NO_CARD) if masked else equities


class _SeenSituations:
    """A hash table of the situations so far, with their equities. It is emptied when full, which bounds the memory."""

    def __init__(self, room: int) -> None:
        self.situations = np.empty((room, 2), np.uint64)
        self.shapes = np.empty(room, np.uint8)
        self.equities = np.empty(room)
        self._slots = np.zeros(2 << (room - 1).bit_length(), np.uint32)
        self._count = 0

    def add(
        self, opposition: Opposition, ids: NDArray[np.uint8], widths: tuple[int, int]
    ) -> tuple[NDArray[np.uint32], slice]:
        """Returns the index of each row's situation, and the slice of the situations that are new."""
        if self._count + len(ids) > len(self.shapes):
            self._slots[:] = self._count = 0
        indexes, old = np.empty(len(ids), np.uint32), self._count
        self._count = native.index_situations(
            opposition.kernel, ids, *widths, opposition.suits, self.situations, self.shapes, self._slots, old, indexes
        )
        return indexes, slice(old, self._count)


def _blocks(holes: Integers, boards: Integers) -> Iterator[tuple[slice, NDArray[np.uint8]]]:
    """Hand and board side by side, a byte for each id. An id that does not fit becomes another bad id."""
    for start in range(0, len(holes), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        parts = [
            ids if ids.dtype == np.uint8 else np.where((ids < 0) | (ids > NO_CARD), NO_CARD - 1, ids.astype(np.uint8))
            for ids in (holes[rows], boards[rows])
        ]
        yield rows, np.ascontiguousarray(np.hstack(parts), np.uint8)


def _explain(hole_ids: Integers, board_ids: Integers, game: Game) -> NoReturn:
    """Raises the error of a row that the kernel would not take. If its cards are legal, they block the opponent."""
    hole, board = ([Card.from_id(id) for id in ids.tolist() if id != NO_CARD] for ids in (hole_ids, board_ids))
    check_room(game, len(hole), len(board), [*hole, *board])
    read_alone(hole, board, (), game)
    cards = f"{spelled(hole)} on {spelled(board)}" if board else spelled(hole)
    raise SpotError(f"{cards} leaves the opponent no hand: every combo of against needs one of those cards")
