"""Selections: how many of the cards that play must come from the player's own."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from handrank.arguments import whole_number
from handrank.cards.card import Card
from handrank.errors import GameError
from handrank.rules.record import Record


class Selection(Record):
    """From `least` to `most` hole cards play, and the board gives the rest."""

    least: int
    most: int

    def __init__(self, least: int, most: int) -> None:
        least = whole_number(least, "least", 0, 5, GameError)
        self._set(least=least, most=whole_number(most, "most", least, 5, GameError))

    def _hole_counts(self, hole: int, board: int, plays: int) -> range:
        """The numbers of hole cards with which a whole hand can be made. Empty for a short hand."""
        return range(max(self.least, plays - board), min(self.most, hole, plays) + 1)

    def _choices(self, hole: Sequence[Card], board: Sequence[Card], plays: int) -> Iterator[tuple[Card, ...]]:
        """Every legal way to choose the cards that play, or as many of them as are out."""
        splits = [(own, plays - own) for own in reversed(self._hole_counts(len(hole), len(board), plays))]
        for own, shared in splits or [(min(len(hole), self.most), min(len(board), plays - self.least))]:
            for from_hole, from_board in product(combinations(hole, own), combinations(board, shared)):
                yield from_hole + from_board


ANY_CARDS = Selection(0, 5)
TWO_OF_HOLE = Selection(2, 2)
