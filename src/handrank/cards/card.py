"""The playing card."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import SupportsIndex, TypeAlias, final, overload

from handrank.arguments import as_integer, is_iterable, whole_number
from handrank.cards.faces import CARD_NAMES, JOKER_ID, LOW_ACE, Rank, Suit, card_id
from handrank.cards.spelling import MAX_CARDS_READ, read_ids
from handrank.errors import CardError
from handrank.frozen import Frozen, set_fields
from handrank.grammar import counted, quoted

_TREYS_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


@final
class Card(Frozen):
    """One playing card. It cannot be changed, and `str` gives text such as `AS`.

    `<` and `>` go by rank alone, with the ace high and the joker above it. `==` needs the same rank and suit.

    Args:
        rank: The whole card as text, such as "As", "10h", "A♠", "ace of spades" or "Joker". Or, with `suit`, a
            `Rank` or a number from 2 to 14. The ace may also be 1.
        suit: A `Suit`, or a number from 0 for clubs to 3 for spades.

    Attributes:
        id: `(rank - 2) * 4 + suit`, or 52 for the joker.
        rank, suit: A `Rank` and a `Suit`. Both are None for the joker.

    Raises:
        CardError: The arguments are not exactly one card.

    >>> from handrank import Card
    >>> card = Card("10h")
    >>> str(card), card.short, card.id, card == Card(10, 2)
    ('TH', 'Th', 34, True)
    """

    __slots__ = ("id", "rank", "suit")

    id: int
    rank: Rank | None
    suit: Suit | None

    @overload
    def __new__(cls, rank: str | Card, /) -> Card: ...
    @overload
    def __new__(cls, rank: SupportsIndex, suit: SupportsIndex) -> Card: ...

    def __new__(cls, rank: object, suit: object = None) -> Card:
        # There is one object for each card, so the kernel can recognise a card by its address.
        if suit is not None:
            rank = whole_number(rank, "a rank", LOW_ACE, Rank.ACE, CardError)
            return CARDS[card_id(rank, whole_number(suit, "a suit", 0, Suit.SPADES, CardError))]
        if isinstance(rank, Card):
            return rank
        if not isinstance(rank, str):
            raise not_a_card(rank, "use Card('As'), Card(rank, suit) or Card.from_id(n)")
        ids = read_ids(rank)
        if len(ids) != 1:
            raise CardError(f"{quoted(rank)} holds {counted(len(ids), 'card')}; expected one")
        return CARDS[ids[0]]

    @staticmethod
    def from_id(n: SupportsIndex) -> Card:
        """The card whose id is `(rank - 2) * 4 + suit`, or the joker for 52."""
        number = as_integer(n)
        if number is None or not 0 <= number <= JOKER_ID:
            shown = quoted(n if number is None else number)
            raise CardError(f"{shown} is not a card id; expected a whole number from 0 to 51, or 52 for a joker")
        return CARDS[number]

    @staticmethod
    def from_treys(n: SupportsIndex) -> Card:
        """The card that treys writes as this integer."""
        card = _by_treys().get(as_integer(n))
        if card is None:
            raise CardError(f"{quoted(n)} is not a treys card; expected an integer such as 98306 for 2C")
        return card

    def to_treys(self) -> int:
        """The integer that treys uses for this card."""
        if self.rank is None or self.suit is None:
            raise CardError("treys has no integer for a Joker")
        place = self.rank - 2
        return (1 << 16 + place) | (0x8000 >> self.suit) | (place << 8) | _TREYS_PRIMES[place]

    @property
    def short(self) -> str:
        """The card as sites and other libraries write it, such as `Ah`. `str` gives `AH`."""
        return str(self).capitalize()

    def __str__(self) -> str:
        return CARD_NAMES[self.id]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __hash__(self) -> int:
        return self.id

    def __lt__(self, other: Card) -> bool:
        return self.id // 4 < other.id // 4 if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self.id // 4 <= other.id // 4 if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def _make(id: int, rank: Rank | None, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    set_fields(card, id=id, rank=rank, suit=suit)
    return card


JOKER = _make(JOKER_ID, None, None)
CARDS = (*(_make(card_id(rank, suit), rank, suit) for rank in Rank for suit in Suit), JOKER)

CardLike: TypeAlias = Card | str | SupportsIndex
Cards: TypeAlias = str | Card | Iterable[CardLike]


@cache
def _by_treys() -> dict[int | None, Card]:
    return {card.to_treys(): card for card in CARDS[:JOKER_ID]}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads every card in a text, in order. It does not check for duplicates.

    Args:
        text: Up to 1,000 cards, run together or separated, as in "AsKd", "As, Kd" or "[A♠ K♦]".

    Raises:
        CardError: Some of the text is not a card.

    >>> from handrank import parse_cards
    >>> parse_cards("[As, 10♦] 2c")
    (Card('AS'), Card('TD'), Card('2C'))
    """
    if not isinstance(text, str):
        raise CardError(f"expected text such as 'As Kd', not {quoted(text)}")
    return tuple([CARDS[id] for id in read_ids(text)])


def to_card(card: object) -> Card:
    """A card from a `Card`, its text or its id."""
    if isinstance(card, Card | str):
        return Card(card)
    number = as_integer(card)
    if number is None:
        raise not_a_card(card, "expected a Card, text such as 'As', or a card id")
    return Card.from_id(number)


def to_cards(cards: Cards) -> tuple[Card, ...]:
    """Cards from text, or from an iterable of whatever `to_card` takes."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, bytes | bytearray) or not is_iterable(cards):
        raise not_a_card(cards, "expected text such as 'As Kd', or a list of cards", "cards")
    found = tuple(map(to_card, islice(cards, MAX_CARDS_READ + 1)))
    if len(found) > MAX_CARDS_READ:
        raise CardError(f"more than {MAX_CARDS_READ:,} cards were given")
    return found


def not_a_card(value: object, advice: str, what: str = "a card") -> CardError:
    """The error for a value that is not a card. For another library's card, it says how to convert it."""
    kind = type(value)
    with suppress(CardError):
        if kind.__name__ == "Card" and len(read_ids(str(value))) == 1:
            library = kind.__module__.partition(".")[0]
            return CardError(f"{quoted(value)} is a card of {library}, not of handrank; convert each with str(card)")
    return CardError(f"{quoted(value)} is not {what}; {advice}")


def run_together(cards: Iterable[Card]) -> str:
    """The cards as one word, as in `AhKh`."""
    return "".join(card.short for card in cards)


def spelled(cards: Iterable[Card]) -> str:
    """The cards as text, such as 'AS KD'."""
    return " ".join([CARD_NAMES[card.id] for card in cards])


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards from the lowest up: by rank, then by suit."""
    return tuple(sorted(cards, key=lambda card: card.id))
