"""How many cards of each rank a hand holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from handrank.textbook.hand import Hand


class CountRank:
    """A count for each rank. Every category but the flushes can be read off the counts alone.

    The hand 7H AS 2H AC 5D is counted like this:

        rank    0  1  2  3  4  5  6  7  8  9 10  J  Q  K  A
        count   0  0  1  0  0  1  0  1  0  0  0  0  0  0  2

    Places 0 and 1 stay empty, so that a rank is its own index.

    Args:
        hand: The `textbook.Hand` to count.

    Raises nothing, because a `Hand` has already checked its cards.

    >>> from handrank import parse_cards, textbook
    >>> print(textbook.CountRank(textbook.Hand(*parse_cards("7H AS 2H AC 5D"))))
    {0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 2}
    """

    ACE_LOW = 1
    ACE_HIGH = 14
    HAND_SIZE = 5

    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    QUADRUPLE = 4

    def __init__(self, hand: Hand) -> None:
        self._counts = [0] * (self.ACE_HIGH + 1)
        for position in range(self.HAND_SIZE):
            rank = hand.get_card(position).rank
            assert rank is not None  # a Hand holds no joker
            self._counts[rank] += 1

    def one_pair(self) -> bool:
        """Exactly one rank appears twice."""
        return self._counts.count(self.PAIR) == 1

    def two_pair(self) -> bool:
        """More than one rank appears twice."""
        return self._counts.count(self.PAIR) > 1

    def three_of_a_kind(self) -> bool:
        """Some rank appears three times."""
        return self.TRIPLE in self._counts

    def straight(self, low: int, high: int) -> bool:
        """Each rank from `low` to `high` appears once."""
        return all(self._counts[rank] == self.SINGLE for rank in range(low, high + 1))

    def full_house(self) -> bool:
        """One rank appears three times and another twice."""
        return self.three_of_a_kind() and self.one_pair()

    def four_of_a_kind(self) -> bool:
        """Some rank appears four times."""
        return self.QUADRUPLE in self._counts

    def __str__(self) -> str:
        return "{" + ", ".join(str(count) for count in self._counts) + "}"

    def __repr__(self) -> str:
        return f"<CountRank {self}>"
