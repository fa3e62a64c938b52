"""The range."""

from collections.abc import Iterator
from typing import NoReturn, final

from handrank.cards.card import JOKER, Card, Cards, spelled, to_cards
from handrank.errors import RangeError, quoted
from handrank.notebook import Drawn
from handrank.ranges.classes import cards_of
from handrank.ranges.format import format_range
from handrank.ranges.parse import parse_range


@final
class Range(Drawn):
    """An immutable, weighted set of two-card hands, such as `Range("QQ+, AKs, AQs:0.5")`.

    `|` keeps the larger weight, `&` the smaller, and `-` drops the other's combos.
    """

    __slots__ = ("_weights",)

    _weights: dict[int, float]  # in the order of the combos, so that equal ranges sample alike

    def __init__(self, text: "str | Range") -> None:
        if not isinstance(text, str | Range):
            raise RangeError(f"a range is made from text such as 'QQ+,AKs', not {quoted(text)}")
        object.__setattr__(self, "_weights", parse_range(text) if isinstance(text, str) else text._weights)

    def weight(self, cards: Cards) -> float:
        """The weight of one combo: 0 if it is not in the range."""
        pair = to_cards(cards)
        if len(pair) != 2 or pair[0] == pair[1] or JOKER in pair:
            raise RangeError(f"a combo is two different cards of the 52, as in 'AsKs', not {quoted(spelled(pair))}")
        return self._weights.get(1 << pair[0].id | 1 << pair[1].id, 0.0)

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[Card, Card]]:
        return map(cards_of, reversed(self._weights))

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __or__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        mine, theirs = self._weights, other._weights
        return _of({combo: max(mine.get(combo, 0), theirs.get(combo, 0)) for combo in sorted(mine | theirs)})

    def __and__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        theirs = other._weights
        return _of({combo: min(weight, theirs[combo]) for combo, weight in self._weights.items() if combo in theirs})

    def __sub__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        return _of({combo: weight for combo, weight in self._weights.items() if combo not in other._weights})

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._weights.items()))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __reduce__(self) -> tuple[type["Range"], tuple[str]]:
        return Range, (str(self),)

    def __str__(self) -> str:
        return format_range(self._weights)

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"


def _of(weights: dict[int, float]) -> Range:
    made = object.__new__(Range)
    object.__setattr__(made, "_weights", weights)
    return made
