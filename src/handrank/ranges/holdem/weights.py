"""A weight for each of the 1,326 combos, in PioSOLVER's order."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from handrank._kernel.combos import Combos
from handrank.arguments import is_iterable
from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.ranges.holdem.classes import COMBOS
from handrank.ranges.items import as_weight, bad_weight, plain_items
from handrank.ranges.text import combo_name

_EXPECTED = f"expected {len(COMBOS):,} weights, one for each combo in the order of batch.COMBOS"


def read_listed_weights(numbers: Sequence[float | str]) -> Combos:
    """The numbers of a text that has nothing else, whose author may have meant cards."""
    if len(numbers) != len(COMBOS):
        needs = f"a list of {len(COMBOS):,} weights, one for each combo, not {len(numbers):,}"
        raise RangeError(f"numbers alone are {needs}; write cards as Qh Kd, or a range as QQ+")
    return read_weights(numbers)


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
        index = numbers.index(None)
        raise bad_weight(given[index], f"{combo_name(COMBOS[index])}, at index {index},")
    return Combos.of(2, {combo: weight for combo, weight in zip(COMBOS, numbers, strict=True) if weight})
