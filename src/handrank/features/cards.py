"""What the words ask of a player's cards or of the board, as wires."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from operator import or_

from handrank._kernel import native
from handrank._kernel.wires import NEVER, Input, View, Wire, any_of, at_least, constant
from handrank.caching import cached_property
from handrank.cards.faces import JOKER_ID, Suit, card_id

RankSet = Mapping[int, Wire]  # for each rank of the deck, from the highest down, whether it is in the set


class Held:
    """The cards of a view. `ranks` are the deck's, from the highest down."""

    def __init__(self, view: View, ranks: Iterable[int]) -> None:
        self.size, self._ranks = view.size, tuple(ranks)
        self._cards = (
            Input(native.CARDS_INPUT, JOKER_ID, view).wires() if view.dealt else constant(view.known, JOKER_ID)
        )

    def card(self, rank: int, suit: Suit) -> Wire:
        return self._cards[card_id(rank, suit)]

    def in_suit(self, suit: Suit) -> RankSet:
        return {rank: self.card(rank, suit) for rank in self._ranks}

    def copies(self, least: int) -> RankSet:
        """The ranks of which there are at least so many."""
        return {rank: counts[least] for rank, counts in self._counts.items()}

    @cached_property
    def _counts(self) -> dict[int, list[Wire]]:
        return {rank: at_least((self.card(rank, suit) for suit in Suit), len(Suit)) for rank in self._ranks}


def meet(one: RankSet, other: RankSet) -> Wire:
    """Whether the two sets have a rank in common."""
    return any_of(one[rank] & other[rank] for rank in one)


def without(one: RankSet, other: RankSet) -> RankSet:
    return {rank: one[rank] & ~other[rank] for rank in one}


def outside(ranks: RankSet) -> RankSet:
    return {rank: ~wire for rank, wire in ranks.items()}


def below_any(ranks: RankSet) -> RankSet:
    """The ranks that have one of the set above them."""
    return dict(zip(ranks, accumulate(ranks.values(), or_, initial=NEVER), strict=False))


def above_any(ranks: RankSet) -> RankSet:
    return upside_down(below_any(upside_down(ranks)))


def top_of(ranks: RankSet) -> RankSet:
    """The set's first rank alone."""
    return without(ranks, below_any(ranks))


def upside_down(ranks: RankSet) -> RankSet:
    return dict(reversed(list(ranks.items())))
