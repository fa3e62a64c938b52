"""Selections: how many of the cards that play must come from the player's own."""

from handrank.arguments import whole_number
from handrank.errors import GameError
from handrank.rules.record import Record


class Selection(Record):
    """How many of a player's hole cards must play. The board gives the rest of the hand.

    `ANY_CARDS` is the rule of hold'em, and `TWO_OF_HOLE` that of Omaha.

    Args:
        least: The fewest hole cards that may play, from 0 to 5.
        most: The most, from `least` to 5.

    Raises:
        GameError: A number is out of bounds.

    >>> from handrank.rules import TWO_OF_HOLE, Selection
    >>> Selection(2, 2) == TWO_OF_HOLE
    True
    """

    least: int
    most: int

    def __init__(self, least: int, most: int) -> None:
        least = whole_number(least, "least", 0, 5, GameError)
        self._set(least=least, most=whole_number(most, "most", least, 5, GameError))

    def _hole_counts(self, hole: int, board: int, plays: int) -> range:
        """How many hole cards may be among the `plays` cards of a hand. Empty if too few cards are out."""
        return range(max(self.least, plays - board), min(self.most, hole, plays) + 1)


ANY_CARDS = Selection(0, 5)
TWO_OF_HOLE = Selection(2, 2)
AT_MOST_TWO = Selection(0, 2)
