"""Weighted combos to compact range text."""

from collections import Counter
from functools import cache
from itertools import groupby

from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet
from handrank.ranges.holdem.classes import CLASS_OF, CLASSES, RANKS_DOWN, class_name
from handrank.ranges.sets import masks_by_weight
from handrank.ranges.text import combo_name

_SMALLEST_CLASS = min(map(len, CLASSES.values()))
_PAIRS = [class_name(rank, rank) for rank in RANKS_DOWN]
# For each top card, its suited classes and its offsuit ones.
_ROWS = [
    [[class_name(high, low, suited) for low in RANKS_DOWN if low < high] for suited in (True, False)]
    for high in RANKS_DOWN
]
_ROW_OF = {name: row for row, (suited, offsuit) in enumerate(_ROWS) for name in suited + offsuit}
_name = cache(combo_name)


def format_range(combos: Combos) -> str:
    """The heaviest terms first. Weights are written in full, so the text reads back exactly."""
    parts = []
    for weight, masks in masks_by_weight(combos):
        suffix = "" if weight == 1 else f":{weight!r}"
        parts.append(f"{suffix},".join(_terms(masks)) + suffix)
    return ",".join(parts)


def _terms(combos: list[CardSet]) -> list[str]:
    """The shortest terms for these combos, which are in ascending order."""
    if len(combos) < _SMALLEST_CLASS:
        return list(map(_name, reversed(combos)))
    if len(combos) == len(CLASS_OF):
        return ["random"]
    counts = Counter(map(CLASS_OF.__getitem__, combos))
    whole = {name for name, count in counts.items() if count == len(CLASSES[name])}
    singles = [_name(combo) for combo in reversed(combos) if CLASS_OF[combo] not in whole]
    terms = _runs(_PAIRS, whole)
    for row in sorted({_ROW_OF[name] for name in whole if name in _ROW_OF}):
        suited, offsuit = (_runs(names, whole) for names in _ROWS[row])
        both = [run for run in suited if run.replace("s", "o") in offsuit]
        terms += [run.replace("s", "") if run in both else run for run in suited]
        terms += [run for run in offsuit if run.replace("o", "s") not in both]
    return terms + singles


def _runs(row: list[str], whole: set[str]) -> list[str]:
    runs = []
    for held, names in groupby(row, whole.__contains__):
        if held:
            first, *rest = names
            runs.append(first if not rest else f"{rest[-1]}+" if first == row[0] else f"{first}-{rest[-1]}")
    return runs
