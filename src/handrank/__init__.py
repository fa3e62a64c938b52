"""Poker hands: deal them, rank them, say who won and why, and work out the odds.

>>> import handrank
>>> handrank.Hand("As Ad 7c 7h Qs").description
'Two pair, aces and sevens, queen kicker'
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from handrank.cards.card import Card, parse_cards
from handrank.cards.faces import Rank, Suit
from handrank.errors import CardError, DeckError, GameError, HandError, PokerError, RangeError, RangeWarning, SpotError
from handrank.hands.hand import Hand, PokerHand
from handrank.hands.score import score
from handrank.rules.catalog import GAMES
from handrank.rules.category import Category
from handrank.rules.game import Game

__version__ = "1.0.0"

PokerCard = Card
PokerHandCategory = Category

# The rest is loaded on first use, so that a program that only scores hands starts quickly.
_LATE = {
    "Deck": "hands.deck",
    "PokerDeck": "hands.deck",
    "Showdown": "hands.showdown",
    "showdown": "hands.showdown",
    "deal": "hands.deal",
    "Range": "ranges.range",
    "Equity": "equities.result",
    "PlayerEquity": "equities.result",
    "equity": "equities.equity",
    "equity_many": "equities.many",
}

if _TYPE_CHECKING:
    from handrank.equities.equity import equity
    from handrank.equities.many import equity_many
    from handrank.equities.result import Equity, PlayerEquity
    from handrank.hands.deal import deal
    from handrank.hands.deck import Deck, PokerDeck
    from handrank.hands.showdown import Showdown, showdown
    from handrank.ranges.range import Range
else:

    def __getattr__(name: str) -> object:
        if name in ("batch", "textbook"):
            return _import_module(f"handrank.{name}")
        if name not in _LATE:
            raise AttributeError(f"module 'handrank' has no attribute {name!r}")
        value = globals()[name] = getattr(_import_module(f"handrank.{_LATE[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__", "batch", "rules", "textbook"]


__all__ = [
    "GAMES",
    "Card",
    "CardError",
    "Category",
    "Deck",
    "DeckError",
    "Equity",
    "Game",
    "GameError",
    "Hand",
    "HandError",
    "PlayerEquity",
    "PokerCard",
    "PokerDeck",
    "PokerError",
    "PokerHand",
    "PokerHandCategory",
    "Range",
    "RangeError",
    "RangeWarning",
    "Rank",
    "Showdown",
    "SpotError",
    "Suit",
    "deal",
    "equity",
    "equity_many",
    "parse_cards",
    "score",
    "showdown",
]
