"""A card whose suit and rank stand in two cells, as in the UCI Poker Hand data."""

from handrank.cards.faces import LOW_ACE, SUIT_LETTERS, Rank, Suit, rank_letter
from handrank.cards.spelling import RANK_WORDS, SUIT_WORDS
from handrank.errors import CardError
from handrank.grammar import quoted

_UCI_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
_SUITS = {word: SUIT_LETTERS[suit] for word, suit in (SUIT_WORDS | dict(zip("1234", _UCI_SUITS, strict=True))).items()}
_RANKS = {
    word: rank_letter(rank) for word, rank in (RANK_WORDS | {str(n): n for n in range(LOW_ACE, Rank.ACE + 1)}).items()
}


def card_text(rank: str, suit: str) -> str:
    """Empty if both cells are."""
    if rank in _RANKS and suit in _SUITS:
        return _RANKS[rank] + _SUITS[suit]
    words = [_word(rank), _word(suit)]
    if not any(words):
        return ""
    if words[0] not in _RANKS:
        raise CardError(f"{quoted(rank)} is not a rank; expected 1 (ace) to 13 (king), or a letter")
    if words[1] not in _SUITS:
        raise CardError(f"{quoted(suit)} is not a suit; expected 1 to 4 (hearts, spades, diamonds, clubs), or a letter")
    return _RANKS[words[0]] + _SUITS[words[1]]


def is_card(rank: str, suit: str) -> bool:
    return _word(rank) in _RANKS and _word(suit) in _SUITS


def _word(cell: str) -> str:
    """Spreadsheets and NumPy may write 1 as 1.0 or 1e+00."""
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return cell.strip().lower()
    return str(int(number)) if number.is_integer() else cell
