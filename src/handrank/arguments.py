"""Checks of plain arguments, such as counts and lists."""

import operator
from collections.abc import Iterable
from typing import Any

from handrank.errors import ArgumentError, PokerError
from handrank.grammar import quoted


def as_integer(value: Any) -> int | None:
    """The value of a Python or NumPy integer, or None for anything else. A bool is taken for a mistake."""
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
    """Whether the value can be iterated. A NumPy array of no dimensions has `__iter__`, but it raises."""
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def is_list_like(value: object) -> bool:
    """Whether the value gives items in an order that its author chose. Text, a set and a dict do not."""
    return not isinstance(value, str | bytes | set | frozenset | dict) and is_iterable(value)


def whole_number(
    value: object, name: str, least: int, most: int | None = None, error: type[PokerError] = ArgumentError
) -> int:
    """The value as an `int` from `least` to `most`. Otherwise raises `error`, which calls the value `name`."""
    number = as_integer(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of at least {least}" if most is None else f"from {least} to {most:,}"
        raise error(f"{name} must be a whole number {bounds}, not {quoted(value)}")
    return number
