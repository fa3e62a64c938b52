"""The flops that differ by more than suits, and the words that players sort them by."""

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

FLOP_CARDS = 3
FLOPS = Combos.every(FLOP_CARDS, (1 << JOKER_ID) - 1).masks  # in colex order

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
def canonical_flops(suit_classes: bytes = bytes(4)) -> list[CardSet]:
    """For each of `FLOPS`, the one that stands for all that differ from it only by swapping suits of one class.

    `suit_classes` gives each suit's class. By default any suits may be swapped.
    """
    found = [0] * len(FLOPS)
    for suit_class in set(suit_classes):
        suits = [suit for suit in range(4) if suit_classes[suit] == suit_class]
        by_suit = ([flop >> suit & _ONE_SUIT for flop in FLOPS] for suit in suits)
        in_order = zip(*map(sorted, zip(*by_suit, strict=True)), strict=True)
        for suit, ranks in zip(suits, in_order, strict=True):
            found = [flop | held << suit for flop, held in zip(found, ranks, strict=True)]
    return found


@cache
def distinct_flops() -> list[CardSet]:
    """The 1,755 flops that differ by more than suits, the highest first."""
    return sorted(set(canonical_flops()), key=lambda flop: (_ranks(flop), flop), reverse=True)


def _ranks(flop: CardSet) -> list[int]:
    low, high = flop & -flop, 1 << flop.bit_length() - 1
    return [(card.bit_length() - 1) // 4 for card in (high, flop - high - low, low)]
