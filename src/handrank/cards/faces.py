"""Ranks and suits, their names, and the card id that joins them."""

from enum import IntEnum


class Rank(IntEnum):
    """A card's rank, from 2 to 14 for the ace.

    >>> from handrank import Card
    >>> Card("Qh").rank
    <Rank.QUEEN: 12>
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


class Suit(IntEnum):
    """A card's suit. The numbers only go into card ids: no suit beats another.

    >>> from handrank import Card
    >>> Card("Qh").suit
    <Suit.HEARTS: 2>
    """

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


LOW_ACE = 1
JOKER_ID = 52
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
HOLLOW_SUIT_SYMBOLS = "♧♢♡♤"
CARD_NAMES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "Joker")  # by id

_ACE = Rank.ACE.value
_RANK_NAMES = {rank.value: rank.name.lower() for rank in Rank} | {LOW_ACE: "ace"}
_RANK_PLURALS = {rank: name + ("es" if rank == Rank.SIX else "s") for rank, name in _RANK_NAMES.items()}


def card_id(rank: int, suit: int) -> int:
    return (ace_high(rank) - 2) * 4 + suit


def ace_high(rank: int) -> int:
    """Turns a low ace, 1, into the 14 that a card stores. Other ranks are unchanged."""
    return _ACE if rank == LOW_ACE else rank


def rank_letter(rank: int) -> str:
    return RANK_LETTERS[ace_high(rank) - 2]


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def rank_plural(rank: int) -> str:
    return _RANK_PLURALS[rank]
