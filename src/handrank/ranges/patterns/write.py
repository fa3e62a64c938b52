"""Weighted hands to pattern text."""

from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache
from itertools import accumulate

from handrank._kernel.combos import Combos
from handrank.ranges.patterns.limits import MAX_DEPTH
from handrank.ranges.text import combo_name

_MAX_CHARACTERS_JOINED = 2000


def text_of_combos(combos: Combos) -> str:
    """Each hand in full, the highest first."""
    weights = map(_percent, reversed(combos.weights))
    return ",".join(map(str.__add__, map(combo_name, reversed(combos.masks)), weights))


def text_of_terms(terms: Iterable[tuple[str, float]]) -> str | None:
    """Any of these patterns, each with a weight. They have no spaces."""
    parts = (_enclosed(text, "|" if weight == 1 else ",|@") + _percent(weight) for text, weight in terms)
    return _if_short(",".join(parts))


def text_of_operation(one: str, sign: str, other: str) -> str | None:
    """`sign` is Python's operator, which a pattern writes as `,`, `:` or `!`."""
    if sign == "|":
        return text_of_terms([(one, 1), (other, 1)])
    return _if_short(_enclosed(one, ",|@") + (":" if sign == "&" else "!") + _enclosed(other, ",|@:!$"))


def _enclosed(text: str, looser: str) -> str:
    return f"({text})" if any(sign in text for sign in looser) else text


def _if_short(text: str) -> str | None:
    """None if the text is so long or so deeply nested that it might not read back."""
    depths = accumulate((sign in "([{") - (sign in ")]}") for sign in text)
    return text if len(text) <= _MAX_CHARACTERS_JOINED and max(depths) <= MAX_DEPTH else None


@lru_cache(maxsize=1024)
def _percent(weight: float) -> str:
    """Below 1% the sign is written, since `@0.5` alone gets a warning that it may mean a half."""
    sign = "%" if weight < 0.01 else ""
    return "" if weight == 1 else f"@{Decimal(repr(weight)).scaleb(2, Context(prec=20)):f}{sign}"
