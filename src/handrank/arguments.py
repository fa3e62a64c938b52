"""Checks of plain arguments."""

import operator
from collections.abc import Iterable
from typing import Any

from handrank.errors import ArgumentError, PokerError
from handrank.grammar import quoted


def as_integer(value: Any) -> int | None:
    """The value of a Python or NumPy integer. A bool is not one: it is always a slip."""
    if type(value) is int:
        return value
    # NumPy 1.26 lets its bool serve as an index. The dtype tells it apart, with no need to import NumPy.
    if isinstance(value, bool) or getattr(getattr(value, "dtype", None), "kind", None) == "b":
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def is_iterable(value: object) -> bool:
    """An array of no dimensions claims to be, but is not."""
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def whole_number(
    value: object, name: str, least: int, most: int | None = None, error: type[PokerError] = ArgumentError
) -> int:
    """An argument that has to be an integer within bounds."""
    number = as_integer(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of at least {least}" if most is None else f"from {least} to {most:,}"
        raise error(f"{name} must be a whole number {bounds}, not {quoted(value)}")
    return number
