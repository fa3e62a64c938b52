"""Finds the good cards in text that has a typo, so that mending it with the deck does not lose them."""

import re
from contextlib import suppress

from handrank.cards.card import Card, to_cards
from handrank.cards.spelling import MAX_CARDS_READ, RANKS, SUITS
from handrank.errors import CardError

_RANK = "|".join(RANKS)
_CARD = re.compile(f"joker|(?:{_RANK})[{''.join(SUITS)}]", re.ASCII | re.IGNORECASE)
_TERM_OF_A_RANGE = re.compile(f"(?:{_RANK}){{2}}", re.ASCII | re.IGNORECASE)


def good_cards(text: str, may_be_range: bool) -> tuple[Card, ...]:
    """With `may_be_range`, a word such as AKs is taken for part of a range, and not for the king of spades."""
    cards: list[Card] = []
    for word in re.split(r"[\s,]+", text[:MAX_CARDS_READ]):
        with suppress(CardError):
            cards += to_cards(word)
            continue
        if not (may_be_range and _TERM_OF_A_RANGE.match(word)):
            cards += map(Card, _CARD.findall(word))
    return tuple(cards)
