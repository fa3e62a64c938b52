"""The parts that games are made of. See docs/games.md for how to put your own together."""

from handrank.rules.catalog import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    SHORT_DECK_TRIPS,
    THREE_CARD,
)
from handrank.rules.game import Game, Pot
from handrank.rules.ranking import BadugiRanking, Ranking, ThreeCardRanking
from handrank.rules.selection import ANY_CARDS, TWO_OF_HOLE, Selection
from handrank.rules.street import Street
from handrank.rules.wilds import Wilds

__all__ = [
    "ACE_TO_FIVE",
    "ANY_CARDS",
    "BADUGI",
    "DEUCE_TO_SEVEN",
    "EIGHT_OR_BETTER",
    "HIGH",
    "SHORT_DECK",
    "SHORT_DECK_TRIPS",
    "THREE_CARD",
    "TWO_OF_HOLE",
    "BadugiRanking",
    "Game",
    "Pot",
    "Ranking",
    "Selection",
    "Street",
    "ThreeCardRanking",
    "Wilds",
]
