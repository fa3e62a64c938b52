"""The flops that differ by more than suits, and the words that players sort them by."""

from array import array
from collections.abc import Sequence
from functools import cache

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet
from handrank.cards.card import Card
from handrank.cards.faces import JOKER_ID, Rank
from handrank.rules.game import Game
from handrank.rules.order import order_of

_SUITS = ("rainbow", "two_tone", "monotone")
_PAIRS = ("unpaired", "paired", "trips")
_HEIGHTS = {
    "ace_high": Rank.ACE,
    "high": Rank.TEN,
    "middle": Rank.SEVEN,
    "low": Rank.TWO,
}  # the lowest top card of each
_CONNECTIONS = ("connected", "semi_connected", "disconnected")
TEXTURES = (*_SUITS, *_PAIRS, *_HEIGHTS, *_CONNECTIONS)

_ONE_SUIT = 0x1111111111111


def textures_of(flop: Sequence[Card], game: Game) -> tuple[str, ...]:
    """One word each for its suits, its pairs, its height and how connected it is."""
    ranks = {card.rank for card in flop if card.rank}
    straights = order_of(game.pots[0].ranking).straights.values()
    in_a_straight = max((len(ranks.intersection(straight)) for straight in straights), default=1)
    return (
        _SUITS[-len({card.suit for card in flop})],
        _PAIRS[-len(ranks)],
        next(name for name, least in _HEIGHTS.items() if max(ranks) >= least),
        _CONNECTIONS[-in_a_straight],
    )


@cache
def distinct_flops() -> tuple[list[CardSet], bytes]:
    """The 1,755 flops that differ by more than suits, the highest first.

    With them comes the index in that list of each of the 22,100 flops, in colex order, as 32-bit numbers.
    """
    every = Combos.every(3, (1 << JOKER_ID) - 1).masks
    canonical = []
    for flop in every:
        clubs, diamonds, hearts, spades = sorted([flop >> suit & _ONE_SUIT for suit in range(4)])
        canonical.append(clubs | diamonds << 1 | hearts << 2 | spades << 3)
    flops = sorted(set(canonical), key=lambda flop: (_ranks(flop), flop), reverse=True)
    indexes = {flop: index for index, flop in enumerate(flops)}
    return flops, array("I", map(indexes.__getitem__, canonical)).tobytes()


def _ranks(flop: CardSet) -> list[int]:
    low, high = flop & -flop, 1 << flop.bit_length() - 1
    return [(card.bit_length() - 1) // 4 for card in (high, flop - high - low, low)]
