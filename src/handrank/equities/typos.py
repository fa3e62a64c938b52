"""Text that has a typo: whether it was meant as cards, and which of them are good."""

import re
from contextlib import suppress

from handrank.cards.card import Card, to_cards
from handrank.cards.spelling import MAX_CARDS_READ, RANKS, SUITS
from handrank.errors import CardError
from handrank.rules.game import Game

_RANK = "|".join(RANKS)
_CARD = f"(?ai)joker|(?:{_RANK})[{''.join(SUITS)}]"
_ONLY_IN_A_RANGE = rf"(?ai)[+%:@*\[]|[$!&]\w|(?:^|[\s,])(?:{_RANK}){{2}}"  # a sign, or a word such as AKs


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
    return () if re.search(_ONLY_IN_A_RANGE, text) or lists_hands(text, game) else good_cards(text)


def lists_hands(text: str, game: Game) -> bool:
    """Whether a part of the text is a whole hand, and other parts have cards too."""
    for between in r"[\s,-]+", ",":
        sizes = [len(good_cards(part)) for part in re.split(between, text[:MAX_CARDS_READ])]
        if game.hole in sizes and sum(sizes) > game.hole:
            return True
    return False
