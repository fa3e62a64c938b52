"""The interface of a notation: a way to read and write ranges. `holdem/` and `patterns/` each implement it."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from handrank._kernel.combos import Combos
from handrank.errors import RangeError
from handrank.ranges.sets import MAX_CARDS, Sets
from handrank.rules.game import Game


class Reading(NamedTuple):
    """What a range was read as."""

    size: int  # the cards in each hand
    hands: Combos | Sets
    text: str | None = None  # the same range in the notation's own spelling, if reading it gave that


class Notation(ABC):
    """How the ranges of `game` are written. `notation_for` in `range.py` gives a game's."""

    example: str  # a range to show in messages
    max_characters: int
    # Whether there are so few hands that any range is quick to list, short to write and fits on a chart.
    is_compact: bool

    def __init__(self, game: Game) -> None:
        self.game = game
        self.max_cards = min(game.hole, MAX_CARDS)

    def check_length(self, text: str) -> None:
        if len(text) > self.max_characters:
            limit = self.max_characters // 10**6
            raise RangeError(f"the range is {len(text):,} characters long; the limit is {limit} MB")

    @property
    def has_best_first_order(self) -> bool:
        """Whether a share such as `15%` can be read."""
        return True

    @abstractmethod
    def fits(self, size: int) -> bool:
        """Whether a range can hold hands of this many cards."""

    @abstractmethod
    def read_text(self, text: str) -> Reading:
        """Reads text that has no comments and is not a chart."""

    @abstractmethod
    def read_items(self, items: Any) -> Reading:
        """Reads a `Chart`, a list of terms and combos, or a mapping of those to weights."""

    @abstractmethod
    def write(self, combos: Combos) -> str:
        """Text that reads back as exactly these combos and weights."""

    def write_operation(self, one: str, sign: str, other: str) -> str | None:
        """Text for `one | other`, `one & other` or `one - other`, if the notation has a short way to say it."""
        return None

    def enclose(self, text: str) -> str:
        """A range's text, made safe to use as one term of a longer range."""
        return text
