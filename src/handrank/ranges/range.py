"""The range."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, SupportsFloat, final

from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.arguments import is_iterable
from handrank.cards.card import Card, Cards
from handrank.errors import GameError, RangeError
from handrank.grammar import quoted
from handrank.notebook import Pictured
from handrank.ranges.classes import COMBOS
from handrank.ranges.format import format_range
from handrank.ranges.items import is_labelled, read_combo, read_items
from handrank.ranges.parse import parse_range
from handrank.ranges.weights import read_weights
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@final
class Range(Pictured):
    """An immutable, weighted set of two-card hands, such as `Range("QQ+, AKs, AQs:0.5")`.

    It is made from text, from an iterable of terms or combos, or from a mapping of those to weights.
    `|` keeps the larger weight, `&` the smaller, and `-` drops the other's combos.
    """

    __slots__ = ("_combos", "_text")

    _combos: Combos
    _text: str  # set when first asked for

    def __init__(
        self, text: "str | Range | Iterable[Cards] | Mapping[Any, float]", *, game: str | Game = "holdem"
    ) -> None:
        if (game := find_game(game)).hole != 2:
            raise GameError(f"a range holds two-card hands, so it needs a game such as 'holdem', not {game.name!r}")
        object.__setattr__(self, "_combos", _read(text))

    @staticmethod
    def from_weights(weights: Iterable[SupportsFloat]) -> "Range":
        """From 1,326 numbers from 0 to 1, in the order of `batch.COMBOS`. A Series with text labels goes by those."""
        return range_of(read_items(weights) if is_labelled(weights) else read_weights(weights))

    def to_weights(self) -> "NDArray[np.float64]":
        """A new array of 1,326 weights, in the order of `batch.COMBOS`."""
        import numpy as np

        weights = np.zeros(len(COMBOS))
        weights[np.array(COMBOS, np.uint64).searchsorted(self._combos.masks)] = self._combos.weights
        return weights

    def weight(self, cards: Cards) -> float:
        """The weight of one combo: 0 if it is not in the range."""
        masks, mask = self._combos.masks, read_combo(cards)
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

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __reduce__(self) -> tuple[type["Range"], tuple[str]]:
        return Range, (str(self),)

    def __str__(self) -> str:
        if not hasattr(self, "_text"):
            object.__setattr__(self, "_text", format_range(self._combos))
        return self._text

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"


def _read(hands: Any) -> Combos:
    if isinstance(hands, str):
        return parse_range(hands)
    if isinstance(hands, Range):
        return hands._combos
    if isinstance(hands, bytes | bytearray) or hasattr(hands, "columns") or not is_iterable(hands):
        raise RangeError(
            "a range is made from text such as 'QQ+,AKs', a list of terms or combos, "
            f"or a mapping of those to weights, not {quoted(hands)}"
        )
    return read_items(hands)


def range_of(combos: Combos) -> Range:
    made = object.__new__(Range)
    object.__setattr__(made, "_combos", combos)
    return made


def combos_of(hands: Range) -> Combos:
    return hands._combos
