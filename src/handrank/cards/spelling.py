"""Reads cards from text, in every spelling that is accepted."""

import re
from collections.abc import Iterable
from functools import cache

from handrank.cards.faces import (
    HOLLOW_SUIT_SYMBOLS,
    JOKER_ID,
    RANK_LETTERS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Rank,
    Suit,
    card_id,
    rank_name,
)
from handrank.errors import CardError
from handrank.grammar import quoted

MAX_CARDS_READ = 1000

# What may separate cards.
ASCII_GAPS = " \t\r\n,;-|/[](){}'\""
# Word processors and web pages swap in their own spaces, dashes and quotes.
_GAPS = ASCII_GAPS + "\u00a0\u2002\u2003\u2009\u200b\u202f\u3000\ufeff\u2013\u2014\u2018\u2019\u201c\u201d"

RANKS = {letter.lower(): rank for letter, rank in zip(RANK_LETTERS, Rank, strict=True)} | {"10": Rank.TEN}
SUITS = {
    sign: suit
    for signs in (SUIT_LETTERS.lower(), SUIT_SYMBOLS, HOLLOW_SUIT_SYMBOLS)
    for sign, suit in zip(signs, Suit, strict=True)
}
RANK_WORDS = RANKS | {rank_name(rank): rank for rank in Rank} | {"deuce": Rank.TWO, "trey": Rank.THREE}
SUIT_WORDS = SUITS | {suit.name.lower()[:end]: suit for suit in Suit for end in (None, -1)}


def _unicode_cards() -> dict[str, int]:
    """Unicode's playing cards: a row for each suit, with a knight between jack and queen."""
    rows = {Suit.SPADES: 0x1F0A0, Suit.HEARTS: 0x1F0B0, Suit.DIAMONDS: 0x1F0C0, Suit.CLUBS: 0x1F0D0}
    cards = {
        chr(row + rank + (rank > Rank.JACK)): card_id(rank, suit) for suit, row in rows.items() for rank in range(1, 14)
    }
    return cards | dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", JOKER_ID)


_WHOLE_CARDS = _unicode_cards() | {"joker": JOKER_ID}


@cache
def _token_pattern() -> re.Pattern[str]:
    """Matches a card, separators, or else a word of junk. It is compiled on first use, to keep the import quick."""

    def one_of(spellings: Iterable[str]) -> str:
        return "|".join(sorted(spellings, key=len, reverse=True))

    style = "[\ufe0e\ufe0f]?"  # phones follow a symbol with a mark that asks for emoji or plain text
    space = "[ \u00a0_]+"
    return re.compile(
        f"(?P<whole>{one_of(_WHOLE_CARDS)}){style}"
        f"|(?P<rank>{one_of(RANK_WORDS)}){space}of{space}(?P<suit>{one_of(SUIT_WORDS)}){style}"
        f"|(?P<rank2>{one_of(RANKS)})(?P<suit2>{one_of(SUITS)}){style}"
        f"|(?P<suit3>[{SUIT_SYMBOLS}{HOLLOW_SUIT_SYMBOLS}]){style}(?P<rank3>{one_of(RANKS)})"
        f"|(?P<gap>[{re.escape(_GAPS)}]+)|(?P<junk>[^{re.escape(_GAPS)}]+)",
        re.ASCII | re.IGNORECASE,
    )


def _id_of(found: re.Match[str]) -> int:
    if found["whole"]:
        return _WHOLE_CARDS[found["whole"].lower()]
    rank = found["rank"] or found["rank2"] or found["rank3"]
    suit = found["suit"] or found["suit2"] or found["suit3"]
    return card_id(RANK_WORDS[rank.lower()], SUIT_WORDS[suit.lower()])


def read_ids(text: str) -> list[int]:
    """The id of every card in the text. Anything but cards and separators raises `CardError`."""
    ids: list[int] = []
    for found in _token_pattern().finditer(text):
        if junk := found["junk"]:
            within = "" if junk == text.strip() else f" in {quoted(text)}"
            raise CardError(
                f"{quoted(junk)}{within} is not a card; expected a rank (2-9, T or 10, J, Q, K, A) "
                "and a suit (c, d, h, s), as in 'As' or '10h'"
            )
        if not found["gap"]:
            ids.append(_id_of(found))
        if len(ids) > MAX_CARDS_READ:
            raise CardError(f"{quoted(text)} holds more than {MAX_CARDS_READ:,} cards")
    return ids
