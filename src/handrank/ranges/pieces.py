"""A range of more than two cards, classified a piece at a time, so that no hand is listed and memory stays small.

A set of hands is an int, with a bit for each in the order of all their masks. In that order the hands with the same
highest card lie together, and their other cards run through the smaller hands from the first on.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from handrank._kernel.masks import cards_in
from handrank.ranges.classify import Classified
from handrank.ranges.omaha import OmahaClassified
from handrank.rules.game import Game

_DECK = 52
_MOST_CARDS_AT_ONCE = 4

Sets = Sequence[tuple[float, int]]  # weights, each with a set of hands


class Piece(NamedTuple):
    start: int  # the place of its first hand
    holders: Sequence[int]  # for each card, the hands that hold it
    sets: Sets

    @property
    def hands(self) -> int:
        return sum(hands for _, hands in self.sets)

    def classified(self, board: int, game: Game) -> Classified:
        return OmahaClassified(self.hands, self.holders, board, game)


def pieces_of(sets: Sets, size: int, *, held: int = 0, gone: int = 0) -> Iterator[Piece]:
    """Of the hands that hold every card in `held` and none in `gone`. No piece is empty."""
    for start, length, holders in _cuts(size):
        live = (1 << length) - 1
        for card in cards_in(held):
            live &= holders[card.id]
        for card in cards_in(gone):
            live ^= live & holders[card.id]
        if own := [(weight, part) for weight, hands in sets if (part := hands >> start & live)]:
            yield Piece(start, holders, own)


def kept_of(sets: Sets, size: int, select: Callable[[Piece], int], *, held: int = 0, gone: int = 0) -> Sets:
    """The hands that `select` gives for each piece, with their weights."""
    kept = sum(select(piece) << piece.start for piece in pieces_of(sets, size, held=held, gone=gone))
    return [(weight, part) for weight, hands in sets if (part := hands & kept)]


def _cuts(size: int) -> Iterator[tuple[int, int, Sequence[int]]]:
    if size <= _MOST_CARDS_AT_ONCE:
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
