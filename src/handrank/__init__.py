"""Poker hands: deal them, rank them, say who won and why, and work out the odds.

>>> import handrank
>>> handrank.Hand("As Ad 7c 7h Qs").description
'Two pair, aces and sevens, queen kicker'
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from handrank.cards.card import Card, Cards, parse_cards
from handrank.cards.faces import Rank, Suit
from handrank.errors import (
    ArgumentError,
    CardError,
    DeckError,
    GameError,
    HandError,
    HistoryError,
    PokerError,
    RangeError,
    RangeWarning,
    SpotError,
)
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
    "analysis.breakdown": ("breakdown", "Breakdown"),
    "analysis.compare": ("compare", "ComboEquity", "Comparison", "Side"),
    "analysis.flops": ("flops", "FlopGroup", "Flops"),
    "analysis.grid": ("grid", "Grid"),
    "analysis.holds": ("holds", "Hold", "Holds"),
    "analysis.narrow": ("narrow",),
    "analysis.next_card": ("next_card", "NextCard", "NextCards"),
    "analysis.odds": ("odds", "Odds"),
    "analysis.outs": ("outs", "Outs"),
    "analysis.pay_tables": ("PAY_TABLES", "PayTable"),
    "analysis.payback": ("payback",),
    "equities.equity": ("equity",),
    "equities.many": ("equity_many",),
    "equities.reading": ("Player",),
    "equities.result": ("Equity", "PlayerEquity"),
    "files.history_files": ("read_histories",),
    "hands.deal": ("deal",),
    "hands.deck": ("Deck", "PokerDeck"),
    "hands.showdown": ("showdown", "Showdown"),
    "histories.history": ("History",),
    "histories.luck": ("luck", "Luck"),
    "questions.chance": ("chance", "Chance"),
    "ranges.range": ("Range",),
}

if _TYPE_CHECKING:
    from handrank.analysis.breakdown import Breakdown, breakdown
    from handrank.analysis.compare import ComboEquity, Comparison, Side, compare
    from handrank.analysis.flops import FlopGroup, Flops, flops
    from handrank.analysis.grid import Grid, grid
    from handrank.analysis.holds import Hold, Holds, holds
    from handrank.analysis.narrow import narrow
    from handrank.analysis.next_card import NextCard, NextCards, next_card
    from handrank.analysis.odds import Odds, odds
    from handrank.analysis.outs import Outs, outs
    from handrank.analysis.pay_tables import PAY_TABLES, PayTable
    from handrank.analysis.payback import payback
    from handrank.equities.equity import equity
    from handrank.equities.many import equity_many
    from handrank.equities.reading import Player
    from handrank.equities.result import Equity, PlayerEquity
    from handrank.files.history_files import read_histories
    from handrank.hands.deal import deal
    from handrank.hands.deck import Deck, PokerDeck
    from handrank.hands.showdown import Showdown, showdown
    from handrank.histories.history import History
    from handrank.histories.luck import Luck, luck
    from handrank.questions.chance import Chance, chance
    from handrank.ranges.range import Range
else:

    def __getattr__(name: str) -> object:
        if name in ("batch", "textbook"):
            return _import_module(f"handrank.{name}")
        for module, names in _LATE.items():
            if name in names:
                value = globals()[name] = getattr(_import_module(f"handrank.{module}"), name)
                return value
        raise AttributeError(f"module 'handrank' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__", "batch", "rules", "textbook"]


__all__ = [
    "GAMES",
    "PAY_TABLES",
    "ArgumentError",
    "Breakdown",
    "Card",
    "CardError",
    "Cards",
    "Category",
    "Chance",
    "ComboEquity",
    "Comparison",
    "Deck",
    "DeckError",
    "Equity",
    "FlopGroup",
    "Flops",
    "Game",
    "GameError",
    "Grid",
    "Hand",
    "HandError",
    "History",
    "HistoryError",
    "Hold",
    "Holds",
    "Luck",
    "NextCard",
    "NextCards",
    "Odds",
    "Outs",
    "PayTable",
    "Player",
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
    "Side",
    "SpotError",
    "Suit",
    "breakdown",
    "chance",
    "compare",
    "deal",
    "equity",
    "equity_many",
    "flops",
    "grid",
    "holds",
    "luck",
    "narrow",
    "next_card",
    "odds",
    "outs",
    "parse_cards",
    "payback",
    "read_histories",
    "score",
    "showdown",
]
