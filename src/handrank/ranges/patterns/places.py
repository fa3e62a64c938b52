"""The places of a pattern, and the ways in which spans and variables fill them."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from handrank._kernel.masks import CardSet
from handrank.cards.faces import RANK_LETTERS, SUIT_LETTERS
from handrank.errors import RangeError

RANKS = "".join(RANK_LETTERS).lower()
SUITS = "".join(SUIT_LETTERS).lower()
SUIT_VARIABLES = "wxyz"
RANK_VARIABLES = "befgilmnopruv"
ANY_CARD = (1 << 52) - 1
_OF_SUIT = {suit: ANY_CARD // 15 << place for place, suit in enumerate(SUITS)}
_OF_RANK = {rank: 15 << 4 * place for place, rank in enumerate(RANKS)}


class Place(NamedTuple):
    """One card of a pattern, as it is written."""

    rank: str = ""  # a rank, a variable or nothing
    suit: str = ""
    among: CardSet = ANY_CARD  # the cards of a choice
    bracketed: bool = False
    braces: int = 0  # places with the same number here have different ranks

    @property
    def cards(self) -> CardSet:
        return self.among & _OF_RANK.get(self.rank, ANY_CARD) & _OF_SUIT.get(self.suit, ANY_CARD)

    @property
    def has_variable(self) -> bool:
        return self.rank not in RANKS or self.suit not in SUITS


Expansion = tuple[Place, ...]  # a pattern with each of its spans and choices of several cards settled
Slot = tuple[CardSet, str, int]  # a place with its suit settled: its cards, its rank variable and its braces


def slid(places: Expansion, up: bool, order: str) -> list[Expansion]:
    """What `+` or `-` stands for: all the ranks move together, until one reaches the end of `order`."""
    ranks = {at: order.index(place.rank) for at, place in enumerate(places) if _slides(place)}
    if not ranks:
        raise RangeError("+ and - need a rank to slide, as in TT+ or 9876-")
    shifts = range(len(order) - max(ranks.values())) if up else range(-min(ranks.values()), 1)
    return [_shifted(places, ranks, shift, order) for shift in shifts]


def span(one: Expansion, other: Expansion, order: str) -> list[Expansion]:
    """What `one-other` stands for: the ranks that differ move together from one end to the other."""
    if list(map(_fixed_part, one)) != list(map(_fixed_part, other)):
        raise RangeError("expected the ends of a span to differ only in their ranks, as in KQJT-T987 or TsJs-QsKs")
    ranks = {at: order.index(place.rank) for at, place in enumerate(one) if place.rank != other[at].rank}
    distance, *others = {order.index(other[at].rank) - rank for at, rank in ranks.items()} or {0}
    if others:
        raise RangeError("expected the ranks that differ in a span to be the same distance apart, as in AAJT-AA87")
    return [_shifted(one, ranks, shift, order) for shift in range(min(distance, 0), max(distance, 0) + 1)]


def _slides(place: Place) -> bool:
    return place.rank in _OF_RANK and not place.bracketed


def _fixed_part(place: Place) -> Place:
    return place._replace(rank="a" if _slides(place) else place.rank, braces=bool(place.braces))


def _shifted(places: Expansion, ranks: dict[int, int], shift: int, order: str) -> Expansion:
    return tuple(
        place._replace(rank=order[ranks[at] + shift]) if at in ranks else place for at, place in enumerate(places)
    )


def with_suits(places: Expansion) -> Iterator[tuple[Slot, ...]]:
    """The places for each value of the suit variables. Those that any card fills are left out."""
    spelled = [place for place in places if not place.bracketed]
    spare_ranks = ANY_CARD - sum({_OF_RANK.get(place.rank, 0) for place in spelled})
    spare_suits = [cards for suit, cards in _OF_SUIT.items() if all(place.suit != suit for place in spelled)]
    variables = sorted({place.suit for place in places if place.suit not in SUITS})
    slots = [
        (place.cards, "", place.braces, place.suit)
        if place.rank in RANKS
        else (place.cards & spare_ranks, place.rank, place.braces, place.suit)
        for place in places
        if place.cards != ANY_CARD or place.has_variable or place.braces
    ]
    for values in permutations(spare_suits, len(variables)):
        suits = dict(zip(variables, values, strict=True))
        yield tuple(sorted([(cards & suits.get(suit, cards), rank, braces) for cards, rank, braces, suit in slots]))
