"""The range."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NoReturn, final

from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in, mask_of
from handrank.cards.card import JOKER, Card, Cards, spelled, to_cards
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.notebook import Pictured
from handrank.ranges.format import format_range
from handrank.ranges.parse import parse_range


@final
class Range(Pictured):
    """An immutable, weighted set of two-card hands, such as `Range("QQ+, AKs, AQs:0.5")`.

    `|` keeps the larger weight, `&` the smaller, and `-` drops the other's combos.
    """

    __slots__ = ("_combos",)

    _combos: Combos

    def __init__(self, text: "str | Range") -> None:
        if not isinstance(text, str | Range):
            raise RangeError(f"a range is made from text such as 'QQ+,AKs', not {quoted(text)}")
        object.__setattr__(self, "_combos", parse_range(text) if isinstance(text, str) else text._combos)

    def weight(self, cards: Cards) -> float:
        """The weight of one combo: 0 if it is not in the range."""
        pair = to_cards(cards)
        if len(pair) != 2 or pair[0] == pair[1] or JOKER in pair:
            raise RangeError(f"a combo is two different cards of the 52, as in 'AsKs', not {quoted(spelled(pair))}")
        masks, mask = self._combos.masks, mask_of(pair)
        place = bisect_left(masks, mask)
        return self._combos.weights[place] if mask in masks[place : place + 1] else 0.0

    def __len__(self) -> int:
        return self._combos.length

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return map(cards_in, reversed(self._combos.masks))

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __or__(self, other: "Range") -> "Range":
        return self._joined(other, max)

    def __and__(self, other: "Range") -> "Range":
        return self._joined(other, min)

    def __sub__(self, other: "Range") -> "Range":
        return self._joined(other, lambda mine, theirs: 0 if theirs else mine)

    def _joined(self, other: "Range", weight: Callable[[float, float], float]) -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        mine, theirs = dict(self._combos.items()), dict(other._combos.items())
        weights = {combo: weight(mine.get(combo, 0), theirs.get(combo, 0)) for combo in mine | theirs}
        return range_of(Combos.of(self._combos.size, weights))

    def __eq__(self, other: object) -> bool:
        return self._combos == other._combos if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._combos)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __reduce__(self) -> tuple[type["Range"], tuple[str]]:
        return Range, (str(self),)

    def __str__(self) -> str:
        return format_range(self._combos)

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"


def range_of(combos: Combos) -> Range:
    made = object.__new__(Range)
    object.__setattr__(made, "_combos", combos)
    return made


def combos_of(hands: Range) -> Combos:
    return hands._combos
