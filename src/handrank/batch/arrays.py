"""Users' arrays, checked and cut into chunks for the kernel."""

from collections.abc import Callable
from itertools import chain
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel.chunks import read_threads, run_chunks
from handrank.arguments import as_integer
from handrank.cards.card import Card, not_a_card
from handrank.errors import CardError, HandError, PokerError, with_location
from handrank.hands.hand import Hand
from handrank.rules.game import Game

Integers = NDArray[np.integer[Any]]

NO_CARD = 255  # fills out a row that is shorter than its array


def integers(values: Any, name: str, unit: str = "card id") -> Integers:
    """The values as an array that the kernel can read. Nothing is rounded or wrapped."""
    if np.ma.is_masked(values):
        row = np.argwhere(np.atleast_1d(np.ma.getmaskarray(values)))[0][0]
        raise with_location(CardError(f"{name} has a masked value; expected a {unit}"), f"row {row}")
    try:
        array = np.asarray(values)
    except ValueError:
        raise _ragged(values, name) from None
    if isinstance(values, list | tuple) and array.dtype.kind in "iu" and _may_hold_bool(values, array.ndim):
        array = np.asarray(values, object)  # NumPy would take True for 1, so each value is checked below.
    if array.dtype.kind == "O" and array.ndim == 1 and any(isinstance(row, list | np.ndarray) for row in array[:100]):
        return integers(list(array), name, unit)  # a data frame's column of lists
    if array.dtype.kind in "iu":
        return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())
    if not array.size:
        return array.astype(np.uint8)
    if array.dtype.kind != "O":
        hint = "; batch.parse turns text into ids" if array.dtype.kind in "UST" else ""
        error = CardError(f"{name} must hold integer {unit}s, not {array.dtype}{hint}")
        if array.dtype.kind == "f" and array.ndim and len(odd := np.argwhere(array != np.floor(array))):
            # One null turns a whole pandas column to floats, so name the value that is not whole.
            with_location(error, f"row {odd[0][0]} holds {array[tuple(odd[0])]}")
        raise error
    for row, item in enumerate(values if isinstance(values, list | tuple) else ()):
        for cards in item if isinstance(item, list | tuple) else [item]:
            refuse_hand(cards, f"row {row}")
    numbers = np.empty(array.shape, np.int64)
    for place, value in np.ndenumerate(array):
        number = value.id if isinstance(value, Card) else as_integer(value)
        if number is None or number.bit_length() > 63:
            error = not_a_card(value, "expected a whole number", f"a {unit}")
            raise with_location(error, f"row {place[0]}" if place else name)
        numbers[place] = number
    return numbers


def _may_hold_bool(values: Any, depth: int) -> bool:
    """Whether nested lists hold a bool, or an array of no dimensions, whose one value could be a bool."""
    for _ in range(depth - 1):
        values = chain.from_iterable(values)
    return not {bool, np.bool_, np.ndarray}.isdisjoint(map(type, values))


def refuse_hand(cards: object, place: str = "") -> None:
    """Raises HandError for a `Hand`, since an array would keep its cards and silently lose its game and its board."""
    if isinstance(cards, Hand):
        raise with_location(HandError(f"a batch takes cards, not a {cards!r}; pass its .cards"), place)


def _ragged(rows: Any, name: str) -> HandError:
    error = HandError(f"every row of {name} must have the same number of cards")
    shapes = (np.shape(np.asarray(row, object)) for row in rows)
    first = next(shapes)
    return next((with_location(error, f"row {row}") for row, shape in enumerate(shapes, 1) if shape != first), error)


def card_rows(cards: ArrayLike, name: str, *axes: str) -> Integers:
    array = integers(cards, name)
    if array.ndim and array.shape[0] == 0 and array.ndim < len(axes):
        return array.reshape((0,) * len(axes))
    if array.ndim != len(axes):
        raise HandError(f"{name} must have the shape ({', '.join(axes)}), not {array.shape}")
    return array


def chunk_rows(game: Game, players: int = 1) -> int:
    """The rows in a chunk: enough to repay a call, and few enough that Ctrl-C is not kept waiting."""
    return (1 << 20 if game.hole + game.board <= 7 else 1 << 14) // players


def run_rows(
    rows: int, chunk_rows: int, work: Callable[[slice], int], explain: Callable[[int], object], threads: int | None
) -> None:
    """Runs `work` on slices of the rows. It returns how many it did; `explain` raises a bad row's error."""

    def first_bad_row(chunk: int) -> int | None:
        start, stop = chunk * chunk_rows, min((chunk + 1) * chunk_rows, rows)
        end = start + work(slice(start, stop))
        return end if end < stop else None

    def check(row: int | None) -> None:
        if row is not None:
            refuse_row(row, explain)

    run_chunks(-(-rows // chunk_rows), first_bad_row, check, read_threads(threads))


def refuse_row(row: int, explain: Callable[[int], object]) -> NoReturn:
    """Raises the error that `explain` finds in a row which the kernel would not take."""
    try:
        explain(row)
    except PokerError as error:
        raise with_location(error, f"row {row}") from None
    raise with_location(HandError("the array changed while it was being read"), f"row {row}")
