"""Sets of cards as masks, with a bit for each card id. Jokers take the bits from 52 up."""

from collections.abc import Iterable
from functools import lru_cache

from handrank.cards.card import CARDS, JOKER, Card
from handrank.rules.game import Game

CardSet = int  # bit n is the card with id n
ComboSet = int  # bit n is combo n of a list of combos, or of all the combos of one size in colex order
PlayerSet = int  # bit n is player n


def mask_of(cards: Iterable[Card], used: CardSet = 0) -> CardSet:
    """The cards as a set. A joker takes the lowest joker bit that neither `used` nor an earlier joker has."""
    mask = 0
    for card in cards:
        bit = 1 << card.id
        while card is JOKER and bit & (mask | used):
            bit <<= 1
        mask |= bit
    return mask


def cards_in(mask: CardSet) -> tuple[Card, ...]:
    """The cards of a set, from the highest id down."""
    cards = []
    while mask:
        place = mask.bit_length() - 1
        cards.append(CARDS[min(place, JOKER.id)])
        mask ^= 1 << place
    return tuple(cards)


@lru_cache(maxsize=64)
def deck_mask(game: Game) -> CardSet:
    return mask_of(game.deck)
