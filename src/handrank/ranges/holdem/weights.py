"""A weight for each of the 1,326 combos, in PioSOLVER's order."""

from collections.abc import Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from handrank._kernel.combos import Combos
from handrank.arguments import is_iterable
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.ranges.holdem.classes import COMBOS, combo_name

_EXPECTED = f"expected {len(COMBOS):,} weights, one for each combo in the order of batch.COMBOS"


def read_weights(weights: Any) -> Combos:
    if isinstance(weights, str | bytes | Mapping | Set) or not is_iterable(weights):
        raise RangeError(f"{_EXPECTED}, not {quoted(weights)}")
    if len(shape := getattr(weights, "shape", ())) > 1:
        raise RangeError(f"{_EXPECTED}, not an array of shape {shape}")
    given = plain_items(weights, len(COMBOS) + 1)
    if len(given) != len(COMBOS):
        count = (
            f"{len(weights):,}" if hasattr(weights, "__len__") else len(given) if len(given) < len(COMBOS) else "more"
        )
        raise RangeError(f"{_EXPECTED}, not {count}")
    numbers = list(map(as_weight, given))
    if None in numbers:
        place = numbers.index(None)
        raise bad_weight(given[place], f"{combo_name(COMBOS[place])}, at index {place},")
    return Combos.of(2, {combo: weight for combo, weight in zip(COMBOS, numbers, strict=True) if weight})


def plain_items(column: Any, most: int) -> list[Any]:
    """The first items of any iterable, without the scalar types of NumPy and Arrow."""
    for name in ("to_pylist", "tolist"):
        if hasattr(column, name) and len(column) <= most:
            return list(getattr(column, name)())
    return list(islice(column, most))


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
