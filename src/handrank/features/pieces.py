"""A range of more than two cards, classified a piece at a time, so that no hand is listed and memory stays small.

A set of hands is an int, with a bit for each in the order of all their masks. In that order the hands with the same
highest card lie together, and their other cards run through the smaller hands from the first on.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from math import comb, fsum
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.masks import cards_in
from handrank.features.classify import combos_in, weights_of
from handrank.features.omaha import OmahaClassified
from handrank.ranges.range import Range, combos_of, is_best_listed, range_of, sets_of, size_of
from handrank.rules.game import Game

_DECK = 52
_MAX_CARDS_AT_ONCE = 4


class Piece(NamedTuple):
    start: int  # the place of its first hand
    hands: int
    holders: Sequence[int]  # for each card, the hands that hold it
    weigh: Callable[[Iterable[int]], list[float]]  # the weight of each of some sets of its hands

    def classified(self, board: int, game: Game) -> OmahaClassified:
        return OmahaClassified(self.hands, self.holders, board, game)


def pieces_of(hands: Range, *, held: int = 0, gone: int = 0) -> Iterator[Piece]:
    """Of the hands that hold every card in `held` and none in `gone`. No piece is empty."""
    for piece in _listed(hands) if is_best_listed(hands) else _numbered(hands):
        live = piece.hands
        for card in cards_in(held):
            live &= piece.holders[card.id]
        for card in cards_in(gone):
            live ^= live & piece.holders[card.id]
        if live:
            yield piece._replace(hands=live)


def kept_of(hands: Range, select: Callable[[Piece], int], game: Game, *, held: int = 0, gone: int = 0) -> Range:
    """The hands that `select` gives for each piece, with their weights."""
    kept = sum(select(piece) << piece.start for piece in pieces_of(hands, held=held, gone=gone))
    if is_best_listed(hands):
        return range_of(combos_in(combos_of(hands), kept), game)
    sets = tuple((weight, part) for weight, each in sets_of(hands) if (part := each & kept))
    return range_of(sets, game)


def _listed(hands: Range) -> Iterator[Piece]:
    """A range that is a list already is one piece, in the order of that list."""
    combos = combos_of(hands)
    holders = native.sets_holding(combos, tuple((1 << card, 1) for card in range(_DECK)))
    every = (1 << combos.length) - 1
    yield Piece(0, every, [int.from_bytes(each, "little") for each in holders], partial(weights_of, combos))


def _numbered(hands: Range) -> Iterator[Piece]:
    for start, length, holders in _cuts(size_of(hands)):
        own = [(weight, each >> start & (1 << length) - 1) for weight, each in sets_of(hands)]
        yield Piece(start, sum(each for _, each in own), holders, partial(_weights, own))


def _weights(weighted: Sequence[tuple[float, int]], sets: Iterable[int]) -> list[float]:
    return [fsum(weight * (hands & each).bit_count() for weight, each in weighted) for hands in sets]


def _cuts(size: int) -> Iterator[tuple[int, int, Sequence[int]]]:
    if size <= _MAX_CARDS_AT_ONCE:
        yield 0, comb(_DECK, size), _holders(size)
    else:
        yield from _by_highest_card(size)


def _by_highest_card(size: int) -> Iterator[tuple[int, int, Sequence[int]]]:
    for highest in range(size - 1, _DECK):
        length = comb(highest, size - 1)
        every = (1 << length) - 1
        lower = [hands & every for hands in _holders(size - 1)[:highest]]
        yield comb(highest, size), length, [*lower, every, *[0] * (_DECK - 1 - highest)]


@cache
def _holders(size: int) -> Sequence[int]:
    found = [0] * _DECK
    for start, _, holders in _by_highest_card(size) if size else ():
        found = [before | hands << start for before, hands in zip(found, holders, strict=True)]
    return found
