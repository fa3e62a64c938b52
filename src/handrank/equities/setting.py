"""What a result is about."""

from typing import NamedTuple

from handrank.cards.card import Card, spelled
from handrank.rules.game import Game


class Setting(NamedTuple):
    """The question as it was asked. Pictures take their titles from it."""

    game: Game
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    hands: tuple[str, ...]  # each player as text

    def __str__(self) -> str:
        """'on QH 7H 2C, holdem'."""
        return f"on {spelled(self.board)}, {self.game}" if self.board else f"in {self.game}"
