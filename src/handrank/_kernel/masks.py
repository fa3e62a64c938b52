"""Sets of cards as masks, with a bit for each card id. Jokers take the bits from 52 up."""

from collections.abc import Iterable
from functools import lru_cache

from handrank.cards.card import CARDS, JOKER, Card
from handrank.rules.game import Game


def mask_of(cards: Iterable[Card], used: int = 0) -> int:
    """A joker takes the first of its bits that is still free."""
    mask = 0
    for card in cards:
        bit = 1 << card.id
        while card is JOKER and bit & (mask | used):
            bit <<= 1
        mask |= bit
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    """The highest first."""
    cards = []
    while mask:
        place = mask.bit_length() - 1
        cards.append(CARDS[min(place, JOKER.id)])
        mask ^= 1 << place
    return tuple(cards)


@lru_cache(maxsize=64)
def deck_mask(game: Game) -> int:
    return mask_of(game.deck)
