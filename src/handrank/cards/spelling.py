"""Text to card ids."""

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


def _pictures() -> dict[str, int]:
    """Unicode's playing cards: a row for each suit, with a knight between jack and queen."""
    rows = {Suit.SPADES: 0x1F0A0, Suit.HEARTS: 0x1F0B0, Suit.DIAMONDS: 0x1F0C0, Suit.CLUBS: 0x1F0D0}
    cards = {
        chr(row + rank + (rank > Rank.JACK)): card_id(rank, suit) for suit, row in rows.items() for rank in range(1, 14)
    }
    return cards | dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", JOKER_ID)


_WHOLE_CARDS = _pictures() | {"joker": JOKER_ID}


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """A card, a gap, and a word to quote. Compiled late, to keep the import quick."""

    def one_of(spellings: Iterable[str]) -> str:
        return "|".join(sorted(spellings, key=len, reverse=True))

    style = "[\ufe0e\ufe0f]?"  # phones follow a symbol with a mark that asks for emoji or plain text
    space = "[ \u00a0_]+"
    card = (
        f"(?P<whole>{one_of(_WHOLE_CARDS)}){style}"
        f"|(?P<rank>{one_of(RANK_WORDS)}){space}of{space}(?P<suit>{one_of(SUIT_WORDS)}){style}"
        f"|(?P<rank2>{one_of(RANKS)})(?P<suit2>{one_of(SUITS)}){style}"
        f"|(?P<suit3>[{SUIT_SYMBOLS}{HOLLOW_SUIT_SYMBOLS}]){style}(?P<rank3>{one_of(RANKS)})"
    )
    gaps = re.escape(_GAPS)
    return re.compile(card, re.ASCII | re.IGNORECASE), re.compile(f"[{gaps}]*"), re.compile(f"[^{gaps}]*")


def _id_of(found: re.Match[str]) -> int:
    if found["whole"]:
        return _WHOLE_CARDS[found["whole"].lower()]
    rank = found["rank"] or found["rank2"] or found["rank3"]
    suit = found["suit"] or found["suit2"] or found["suit3"]
    return card_id(RANK_WORDS[rank.lower()], SUIT_WORDS[suit.lower()])


def read_ids(text: str) -> list[int]:
    """The id of every card in the text. Nothing may be left over."""
    card, gap, word = _patterns()
    ids: list[int] = []
    at = 0
    while (at := _end(gap, text, at)) < len(text):
        found = card.match(text, at)
        if not found:
            junk = text[at : _end(word, text, at)]
            within = "" if junk == text.strip() else f" in {quoted(text)}"
            raise CardError(
                f"{quoted(junk)}{within} is not a card; expected a rank (2-9, T or 10, J, Q, K, A) "
                "and a suit (c, d, h, s), as in 'As' or '10h'"
            )
        if len(ids) == MAX_CARDS_READ:
            raise CardError(f"{quoted(text)} holds more than {MAX_CARDS_READ:,} cards")
        ids.append(_id_of(found))
        at = found.end()
    return ids


def _end(run: re.Pattern[str], text: str, start: int) -> int:
    found = run.match(text, start)
    return found.end() if found else start
