"""Five cards, and one question for each category."""

from __future__ import annotations

from handrank.arguments import whole_number
from handrank.cards.card import Card
from handrank.errors import CardError, HandError
from handrank.grammar import quoted
from handrank.textbook.count_rank import CountRank


class Hand:
    """Five different cards, kept in the order given.

    More than one question can be true of a hand: a full house also holds a pair.
    `category` settles that by asking from the best category down.

    Args:
        first, second, third, fourth, fifth: The five `Card`s.

    Raises:
        CardError: An argument is not a `Card`.
        HandError: A card appears twice, or is a joker.

    >>> from handrank import parse_cards, textbook
    >>> hand = textbook.Hand(*parse_cards("AS 9C AC AD 9S"))
    >>> hand.one_pair(), hand.category() == hand.FULL_HOUSE
    (True, True)
    """

    HAND_SIZE = 5
    SUIT_COUNT = 4

    ACE_LOW = 1
    TWO = 2
    FIVE = 5
    TEN = 10
    ACE_HIGH = 14

    NO_PAIR = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    def __init__(self, first: Card, second: Card, third: Card, fourth: Card, fifth: Card) -> None:
        self._cards = [first, second, third, fourth, fifth]
        self._check_cards()

    def get_card(self, i: int) -> Card:
        """The card at position `i`, counting from 0."""
        return self._cards[whole_number(i, "a card's position", 0, self.HAND_SIZE - 1)]

    def category(self) -> int:
        """The best category that the hand makes, as one of the ten constants."""
        if self.royal_flush():
            return self.ROYAL_FLUSH
        if self.straight_flush():
            return self.STRAIGHT_FLUSH
        if self.four_of_a_kind():
            return self.FOUR_OF_A_KIND
        if self.full_house():
            return self.FULL_HOUSE
        if self.flush():
            return self.FLUSH
        if self.straight():
            return self.STRAIGHT
        if self.three_of_a_kind():
            return self.THREE_OF_A_KIND
        if self.two_pair():
            return self.TWO_PAIR
        if self.one_pair():
            return self.ONE_PAIR
        return self.NO_PAIR

    def no_pair(self) -> bool:
        """The hand makes nothing at all."""
        return self.category() == self.NO_PAIR

    def one_pair(self) -> bool:
        """Exactly one pair."""
        return CountRank(self).one_pair()

    def two_pair(self) -> bool:
        """Two pairs of different ranks."""
        return CountRank(self).two_pair()

    def three_of_a_kind(self) -> bool:
        """Three cards of one rank."""
        return CountRank(self).three_of_a_kind()

    def straight(self) -> bool:
        """Five ranks in a row. The ace may play high or low, but not both."""
        if self._has_ace() and self._find_rank(self.TWO):
            # The only straight with an ace and a two is A-2-3-4-5.
            return CountRank(self).straight(self.TWO, self.FIVE)
        ranks = [card.rank for card in self._cards if card.rank is not None]
        return CountRank(self).straight(min(ranks), max(ranks))

    def flush(self) -> bool:
        """Five cards of one suit."""
        suits = {card.suit for card in self._cards}
        return len(suits) == 1

    def full_house(self) -> bool:
        """Three of a kind and a pair."""
        return CountRank(self).full_house()

    def four_of_a_kind(self) -> bool:
        """Four cards of one rank."""
        return CountRank(self).four_of_a_kind()

    def straight_flush(self) -> bool:
        """A straight in one suit."""
        return self.straight() and self.flush()

    def royal_flush(self) -> bool:
        """The straight flush from ten to ace."""
        return self.straight_flush() and self._has_ace() and self._find_rank(self.TEN)

    def _has_ace(self) -> bool:
        return self._find_rank(self.ACE_HIGH)

    def _find_rank(self, rank: int) -> bool:
        return any(card.rank == rank for card in self._cards)

    def _check_cards(self) -> None:
        """Tick each card off in a table of ranks by suits. A second tick is a duplicate."""
        seen = [[False] * self.SUIT_COUNT for _ in range(self.ACE_HIGH + 1)]
        for card in self._cards:
            if not isinstance(card, Card):
                raise CardError(f"{quoted(card)} is not a Card; make one with Card('As') or Card(14, 3)")
            if card.rank is None or card.suit is None:
                raise HandError(f"{card} is not allowed; expected five cards of the 52")
            if seen[card.rank][card.suit]:
                raise HandError(f"{card} appears twice in {self}; expected five different cards")
            seen[card.rank][card.suit] = True

    def __str__(self) -> str:
        return "[" + ", ".join(str(card) for card in self._cards) + "]"

    def __repr__(self) -> str:
        return f"<textbook.Hand {self}>"
