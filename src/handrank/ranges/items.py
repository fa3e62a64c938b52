"""Ranges that are given as data: lists, mappings, charts and columns of hands and weights."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from handrank._kernel.masks import CardSet, mask_of
from handrank.arguments import is_iterable
from handrank.cards.card import JOKER, Cards, spelled, to_cards
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.ranges.charts import Chart


def items_and_weights(hands: Any, limit: int) -> tuple[list[Any], list[Any] | None]:
    """The items of a list, or the hands and the weights of a mapping or a chart."""
    if isinstance(hands, Chart):
        return items_and_weights(hands.hands, limit)[0], hands.weights
    weights = hands if isinstance(hands, Mapping) or is_labelled(hands) else None
    items = plain_items(hands if weights is None else weights.keys(), limit + 1)
    if len(items) > limit:
        raise RangeError(f"the range has more than {limit:,} items, which is the limit")
    return items, None if weights is None else [value for _, value in islice(weights.items(), len(items))]


def location_of_item(hands: Any, index: int) -> str:
    return hands.locations[index] if isinstance(hands, Chart) else f"item {index}"


def is_labelled(column: Any) -> bool:
    """Whether it is a column of weights that has hands for its labels, as a pandas Series can."""
    if isinstance(column, Mapping) or len(getattr(column, "shape", ())) != 1 or not hasattr(column, "items"):
        return False
    label, value = next(iter(column.items()), (None, None))
    return isinstance(label, str) and not isinstance(value, str) and not is_iterable(value)


def plain_items(column: Any, limit: int) -> list[Any]:
    """The first items of any iterable, with Python's own types in place of NumPy's and Arrow's."""
    for name in ("to_pylist", "tolist"):
        if hasattr(column, name) and len(column) <= limit:
            return list(getattr(column, name)())
    return list(islice(column, limit))


def read_combo(cards: Cards, size: int) -> CardSet:
    """One hand of `size` cards, or of any size if that is 0."""
    hand = to_cards(cards)
    if JOKER in hand or not len(hand) == (mask := mask_of(hand)).bit_count() == (size or len(hand)):
        count = {0: "", 2: "two "}.get(size, f"{size} ")
        raise RangeError(f"a combo of this range is {count}different cards of the 52, not {quoted(spelled(hand))}")
    return mask


def as_weight(value: Any) -> float | None:
    """The value, if it is a number from 0 to 1."""
    if type(value) is float:
        return value if 0 <= value <= 1 else None
    if not isinstance(value, str | bytes) and not is_iterable(value):
        with suppress(TypeError, ValueError, ArithmeticError):
            if 0 <= value <= 1:
                return float(value)
    return None


def bad_weight(value: object, whose: str) -> RangeError:
    return RangeError(f"the weight of {whose} is {quoted(value)}; a weight must be a number from 0 to 1")
