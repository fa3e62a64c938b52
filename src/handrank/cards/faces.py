"""Ranks and suits, their names, and the card id that joins them."""

from enum import IntEnum


class Rank(IntEnum):
    """A card's rank, from 2 to 14 for the ace."""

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
    """A card's suit. No suit beats another."""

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


def card_id(rank: int, suit: int) -> int:
    return (ace_high(rank) - 2) * 4 + suit


def ace_high(rank: int) -> int:
    """The rank as a card stores it."""
    return Rank.ACE.value if rank == LOW_ACE else rank


def rank_letter(rank: int) -> str:
    return RANK_LETTERS[ace_high(rank) - 2]


def rank_name(rank: int) -> str:
    return Rank(ace_high(rank)).name.lower()


def rank_plural(rank: int) -> str:
    return rank_name(rank) + ("es" if rank == Rank.SIX else "s")
