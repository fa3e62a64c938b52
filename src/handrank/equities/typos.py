"""Text that has a typo: whether it was meant as cards, and which of them are good."""

import re
from contextlib import suppress

from handrank.cards.card import Card, to_cards
from handrank.cards.spelling import MAX_CARDS_READ, RANKS, SUITS
from handrank.errors import CardError
from handrank.rules.game import Game

_RANK = "|".join(RANKS)
_CARD = f"(?ai)joker|(?:{_RANK})[{''.join(SUITS)}]"
_ONLY_IN_A_RANGE = rf"(?ai)[+%:@$!&*]|(?:^|[\s,])(?:{_RANK}){{2}}"  # a sign, or a word such as AKs


def good_cards(text: str) -> tuple[Card, ...]:
    cards: list[Card] = []
    for word in re.split(r"[\s,]+", text[:MAX_CARDS_READ]):
        with suppress(CardError):
            cards += to_cards(word)
            continue
        cards += map(Card, re.findall(_CARD, word))
    return tuple(cards)


def good_cards_of_hand(text: str, game: Game) -> tuple[Card, ...]:
    """The good cards of a player's text. There are none if it looks like a range, whose terms may name cards too."""
    if re.search(_ONLY_IN_A_RANGE, text):
        return ()
    cards = good_cards(text)
    lists_hands = any(len(good_cards(word)) >= game.hole for word in re.split(r"[\s,]+", text[:MAX_CARDS_READ]))
    return () if lists_hands and re.search(r"\w[\s,]+\w", text) else cards
