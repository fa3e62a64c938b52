"""An equity for each row."""

from collections.abc import Iterator
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.arguments import whole_number
from handrank.batch.arrays import NO_CARD, Integers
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
    """From `(n, k)` card ids to `(n,)` equities, with each opponent holding `against`.

    The board is `(n, b)`, or one for all. Against one opponent in a two-card game the result is exact. Otherwise
    each row is sampled until its standard error is at most `error`, 0.005 unless given. Masked arrays give a masked
    array, in which a row with no hand is masked. A row that leaves `against` no combo is refused.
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
    for rows, ids in _blocks(holes, boards):  # so that a bad row is found before the long work
        if (good := native.good_rows(opposition.kernel, ids, *widths)) < len(ids):
            _refuse(rows.start + good, holes, boards, opposition)

    equities = np.empty(len(holes))
    register = _Register(min(len(holes), _MAX_REMEMBERED))
    for rows, ids in _blocks(holes, boards):
        numbers, new = register.enter(opposition, ids, widths)
        report = part_of(progress, rows.start, len(ids), len(holes))
        faults = opposition.solve(register.situations[new], register.shapes[new], register.equities[new], report)
        for situation, reason in faults:
            raise with_location(reason, f"row {rows.start + np.argmax(numbers == new.start + situation)}") from None
        equities[rows] = register.equities[numbers]
    if progress:
        progress(1.0)
    return np.ma.MaskedArray(equities, holes[:, 0] == NO_CARD) if masked else equities


class _Register:
    """The situations met so far, and their equities. It starts again when full, so memory has a bound."""

    def __init__(self, room: int) -> None:
        self.situations = np.empty((room, 2), np.uint64)
        self.shapes = np.empty(room, np.uint8)
        self.equities = np.empty(room)
        self._slots = np.zeros(2 << (room - 1).bit_length(), np.uint32)
        self._count = 0

    def enter(
        self, opposition: Opposition, ids: NDArray[np.uint8], widths: tuple[int, int]
    ) -> tuple[NDArray[np.uint32], slice]:
        """The number of each row's situation, and those that are new."""
        if self._count + len(ids) > len(self.shapes):
            self._slots[:] = self._count = 0
        numbers, old = np.empty(len(ids), np.uint32), self._count
        self._count = native.number_situations(
            opposition.kernel, ids, *widths, opposition.alike, self.situations, self.shapes, self._slots, old, numbers
        )
        return numbers, slice(old, self._count)


def _blocks(holes: Integers, boards: Integers) -> Iterator[tuple[slice, NDArray[np.uint8]]]:
    """Hand and board side by side, a byte for each id. One that does not fit a byte stays a bad id."""
    for start in range(0, len(holes), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        parts = [
            ids if ids.dtype == np.uint8 else np.where((ids < 0) | (ids > NO_CARD), NO_CARD - 1, ids.astype(np.uint8))
            for ids in (holes[rows], boards[rows])
        ]
        yield rows, np.ascontiguousarray(np.hstack(parts), np.uint8)


def _refuse(row: int, holes: Integers, boards: Integers, opposition: Opposition) -> NoReturn:
    try:
        hole, board = ([Card.from_id(id) for id in ids[row].tolist() if id != NO_CARD] for ids in (holes, boards))
        check_room(opposition.game, len(hole), len(board), [*hole, *board])
        read_alone(hole, board, (), opposition.game)
    except PokerError as fault:
        raise with_location(fault, f"row {row}") from None
    cards = spelled(hole) + f" on {spelled(board)}" * bool(board)
    blocked = SpotError(f"{cards} leaves the opponent no hand: every combo of against needs one of those cards")
    raise with_location(blocked, f"row {row}")
