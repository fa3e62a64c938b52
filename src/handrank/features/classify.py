"""Classifies a list of hands, or a whole range, on a board.

A wide range is kept as bitsets, and is classified a piece at a time so that memory stays small. In colex order the
hands with the same highest card lie together, and their other cards run through the smaller hands from the first on.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from math import comb, fsum
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, ComboSet, cards_in, deck_mask
from handrank.features.holdem import FEATURES, HoldemClassified
from handrank.features.omaha import OmahaClassified, is_omaha, omaha_features
from handrank.features.words import Classified
from handrank.ranges.range import Range, combos_of, is_best_listed, range_of, sets_of
from handrank.rules.game import Game

_DECK = 52
_MAX_CARDS_AT_ONCE = 4


def features_of(game: Game) -> tuple[str, ...]:
    return omaha_features(game) if is_omaha(game) else FEATURES


def classify(combos: Combos, board: CardSet, game: Game) -> Classified:
    """The combos must be live on the board. Bit n of each set is the combo at index n."""
    if not is_omaha(game):
        return HoldemClassified(combos, board, game)
    holders = native.sets_holding(combos, tuple((1 << card, 1) for card in range(_DECK)))
    return OmahaClassified((1 << combos.length) - 1, [int.from_bytes(each, "little") for each in holders], board, game)


class FeatureCounts(NamedTuple):
    """The weight of some hands on a board: in all, by the label of what they make, and by feature."""

    total: float
    made: dict[str, float]
    features: dict[str, float]


def count_features(hands: Combos, board: CardSet, game: Game) -> FeatureCounts:
    """Hands that hold a card of the board are left out."""
    live = hands.within(deck_mask(game) & ~board)
    found = classify(live, board, game)
    weights = iter(weights_of(live, [found.all, *map(found.fitting, (*found.made, *found.names))]))
    total = next(weights)
    return FeatureCounts(total, *({key: next(weights) for key in keys} for keys in (found.made, found.names)))


def weights_of(combos: Combos, sets: Iterable[ComboSet]) -> list[float]:
    size = _set_bytes(combos)
    return native.set_weights(combos, [each.to_bytes(size, "little") for each in sets])


def combos_in(combos: Combos, kept: ComboSet) -> Combos:
    return Combos(combos.size, *native.set_combos(combos, kept.to_bytes(_set_bytes(combos), "little")))


def _set_bytes(combos: Combos) -> int:
    """The kernel reads whole 64-bit words."""
    return -(-combos.length // 64) * 8


class Piece(NamedTuple):
    """Some of the live hands of a range."""

    start: int  # the index of its bit 0 in the whole range
    hands: ComboSet
    classify: Callable[[CardSet, Game], Classified]  # on a board
    weigh: Callable[[Iterable[ComboSet]], list[float]]  # the weight of each of some sets of its hands


def pieces_of(hands: Range, gone: CardSet, game: Game) -> Iterator[Piece]:
    """The hands that hold no card of `gone`."""
    if _is_one_piece(hands, game):
        yield _one_piece(combos_of(hands).within(deck_mask(game) & ~gone))
        return
    for start, length, holders in _cuts(game.hole):
        own = [(weight, each >> start & (1 << length) - 1) for weight, each in sets_of(hands)]
        live = sum(each for _, each in own)
        for card in cards_in(gone):
            live ^= live & holders[card.id]
        if live:
            yield Piece(start, live, partial(OmahaClassified, live, holders), partial(_weights, own))


def kept_of(hands: Range, gone: CardSet, game: Game, select: Callable[[Piece], ComboSet]) -> Range:
    """The hands that `select` picks from each of `pieces_of`, with their weights."""
    if _is_one_piece(hands, game):
        live = combos_of(hands).within(deck_mask(game) & ~gone)
        return range_of(combos_in(live, select(_one_piece(live))), game)
    kept = sum(select(piece) << piece.start for piece in pieces_of(hands, gone, game))
    return range_of(tuple((weight, part) for weight, each in sets_of(hands) if (part := each & kept)), game)


def _is_one_piece(hands: Range, game: Game) -> bool:
    return not is_omaha(game) or is_best_listed(hands)


def _one_piece(combos: Combos) -> Piece:
    return Piece(0, (1 << combos.length) - 1, partial(classify, combos), partial(weights_of, combos))


def _weights(weighted: Sequence[tuple[float, ComboSet]], sets: Iterable[ComboSet]) -> list[float]:
    return [fsum(weight * (hands & each).bit_count() for weight, each in weighted) for hands in sets]


def _cuts(size: int) -> Iterator[tuple[int, int, Sequence[ComboSet]]]:
    """The start and the length of each piece, and for each card the hands in the piece that hold it."""
    if size <= _MAX_CARDS_AT_ONCE:
        yield 0, comb(_DECK, size), _holders(size)
    else:
        yield from _by_highest_card(size)


def _by_highest_card(size: int) -> Iterator[tuple[int, int, Sequence[ComboSet]]]:
    for highest in range(size - 1, _DECK):
        length = comb(highest, size - 1)
        every = (1 << length) - 1
        lower = [hands & every for hands in _holders(size - 1)[:highest]]
        yield comb(highest, size), length, [*lower, every, *[0] * (_DECK - 1 - highest)]


@cache
def _holders(size: int) -> Sequence[ComboSet]:
    found = [0] * _DECK
    for start, _, holders in _by_highest_card(size) if size else ():
        found = [before | hands << start for before, hands in zip(found, holders, strict=True)]
    return found
