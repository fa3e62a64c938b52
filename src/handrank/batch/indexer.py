"""Suit isomorphism: a dense index of deals. csrc/batch/indexer.c defines the order, which never changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handrank._kernel import native
from handrank.arguments import is_iterable, whole_number
from handrank.batch.arrays import card_rows, integers, run_rows
from handrank.cards.card import JOKER, to_cards
from handrank.errors import ArgumentError, HandError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import counted, quoted
from handrank.rules.catalog import find_game
from handrank.rules.checks import check_table

_CHUNK_ROWS = 1 << 16


@final
class Indexer(Frozen):
    """Gives one number to all the deals that differ only by a permutation of suits and by the order within a round.

    The numbers run from 0 to `size - 1` with no gaps, and never change between releases. The deck is the 52 cards.

    Args:
        rounds: How many cards are dealt in each round: `(2, 3)` is a hold'em hand and a flop. There may be up to
            8 rounds and 13 cards in all.

    Raises:
        ArgumentError: `rounds` is not a list of whole numbers within those limits.

    >>> from handrank import batch
    >>> hands = batch.Indexer((2,))
    >>> hands.size
    169
    >>> hearts, spades, offsuit = hands.index(batch.parse(["AhKh", "KsAs", "AhKs"])).tolist()
    >>> hearts == spades != offsuit
    True
    """

    __slots__ = ("_kernel", "rounds", "size")

    _kernel: native.Indexer
    rounds: tuple[int, ...]
    size: int

    def __init__(self, rounds: Iterable[int]) -> None:
        rounds = _read_rounds(rounds)
        kernel, size = native.make_indexer(bytes(rounds))
        set_fields(self, _kernel=kernel, rounds=rounds, size=size)

    def index(self, cards: ArrayLike, *, threads: int | None = None) -> NDArray[np.int64]:
        """The `(n,)` numbers of `(n, k)` card ids, given round after round. `threads` is as in `batch.score`.

        Raises:
            CardError, HandError: A row has the wrong length, a bad id, a joker or a card twice.
        """
        deals = card_rows(cards, "cards", "n", "k")
        if len(deals) and deals.shape[1] != sum(self.rounds):
            raise HandError(f"{self} takes {counted(sum(self.rounds), 'card')} in a row, not {deals.shape[1]}")
        indexes = np.empty(len(deals), np.int64)

        def work(rows: slice) -> int:
            return native.index_batch(self._kernel, np.ascontiguousarray(deals[rows]), indexes[rows])

        def explain(row: int) -> None:
            if JOKER in (deal := to_cards(deals[row])):
                raise HandError(f"a {JOKER} (id {JOKER.id}) has no suit; an Indexer takes ids from 0 to 51")
            try:
                check_table(find_game("high"), [deal])
            except HandError as error:
                raise HandError(error.args[0]) from None

        run_rows(len(deals), _CHUNK_ROWS, work, explain, threads)
        return indexes

    def cards(self, indexes: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint8]:
        """The canonical deal for each of `(n,)` numbers, as `(n, k)` card ids. `threads` is as in `batch.score`.

        Raises:
            ArgumentError: `indexes` has the wrong shape, or a number that is not from 0 to `size - 1`.
        """
        return self._decoded(indexes, native.unindex_batch, sum(self.rounds), threads)

    def counts(self, indexes: ArrayLike, *, threads: int | None = None) -> NDArray[np.int64]:
        """How many deals each of `(n,)` numbers stands for, from 1 to 24. `threads` is as in `batch.score`.

        The order within a round does not make another deal, so the counts of `(2,)` add up to 1,326.

        Raises:
            ArgumentError: As in `cards`.

        >>> from handrank import batch
        >>> hands = batch.Indexer((2,))
        >>> hands.counts(hands.index(batch.parse(["AhAs", "AhKh", "AhKs"]))).tolist()
        [6, 4, 12]
        """
        return self._decoded(indexes, native.count_batch, 1, threads)[:, 0].astype(np.int64)

    def _decoded(
        self, indexes: ArrayLike, decode: Callable[..., int], width: int, threads: int | None
    ) -> NDArray[np.uint8]:
        """The `width` bytes that the kernel's function `decode` writes for each number."""
        numbers = integers(indexes, "indexes", "deal number")
        if numbers.ndim != 1:
            raise ArgumentError(f"indexes must have the shape (n,), not {numbers.shape}")
        found = np.empty((len(numbers), width), np.uint8)
        run_rows(
            len(numbers),
            _CHUNK_ROWS,
            lambda rows: decode(self._kernel, numbers[rows].astype(np.uint64), found[rows]),
            lambda row: whole_number(int(numbers[row]), f"an index of {self}", 0, self.size - 1),
            threads,
        )
        return found

    def __eq__(self, other: object) -> bool:
        return self.rounds == other.rounds if isinstance(other, Indexer) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.rounds)

    def __reduce__(self) -> tuple[type[Indexer], tuple[tuple[int, ...]]]:
        return Indexer, (self.rounds,)

    def __repr__(self) -> str:
        return f"Indexer({self.rounds})"

    def _repr_html_(self) -> str:
        return f"<p><code>{self!r}</code> numbers {self.size:,} deals of {counted(sum(self.rounds), 'card')}.</p>"


def _read_rounds(rounds: Iterable[int]) -> tuple[int, ...]:
    if isinstance(rounds, str | bytes | Set | Mapping) or not is_iterable(rounds):
        raise ArgumentError(f"rounds must list the cards of each round, as in (2,) or (2, 3), not {quoted(rounds)}")
    given = tuple(islice(rounds, native.INDEX_ROUNDS + 1))
    if not 0 < len(given) <= native.INDEX_ROUNDS:
        raise ArgumentError(f"an Indexer takes from 1 to {native.INDEX_ROUNDS} rounds, not {quoted(rounds)}")
    counts = tuple(whole_number(cards, "the cards of a round", 1, native.INDEX_CARDS) for cards in given)
    if sum(counts) > native.INDEX_CARDS:
        raise ArgumentError(f"an Indexer takes at most {native.INDEX_CARDS} cards, and {counts} has {sum(counts)}")
    return counts
