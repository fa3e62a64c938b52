"""Weighted combos to compact range text."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from handrank._kernel.combos import Combos
from handrank.ranges.classes import CLASS_OF, CLASSES, RANKS_DOWN, class_name, combo_name


def format_range(combos: Combos) -> str:
    """The heaviest terms first. Weights are written in full, so the text reads back exactly."""
    alike: defaultdict[float, set[int]] = defaultdict(set)
    for combo, weight in combos.items():
        alike[weight].add(combo)
    return ",".join(
        term if weight == 1 else f"{term}:{weight!r}"
        for weight in sorted(alike, reverse=True)
        for term in _terms(alike[weight])
    )


def _terms(combos: set[int]) -> list[str]:
    if len(combos) == len(CLASS_OF):
        return ["random"]
    whole = {name for name in {CLASS_OF[combo] for combo in combos} if combos.issuperset(CLASSES[name])}
    singles = [combo_name(combo) for combo in sorted(combos, reverse=True) if CLASS_OF[combo] not in whole]
    if not whole:
        return singles
    terms = list(_runs([class_name(rank, rank) for rank in RANKS_DOWN], whole))
    for high in RANKS_DOWN:
        suited, offsuit = (
            list(_runs([class_name(high, low, is_suited) for low in RANKS_DOWN if low < high], whole))
            for is_suited in (True, False)
        )
        both = [run for run in suited if run.replace("s", "o") in offsuit]
        terms += [run.replace("s", "") if run in both else run for run in suited]
        terms += [run for run in offsuit if run.replace("o", "s") not in both]
    return terms + singles


def _runs(row: list[str], whole: set[str]) -> Iterator[str]:
    for held, names in groupby(row, whole.__contains__):
        first, *rest = names
        if held:
            yield first if not rest else f"{rest[-1]}+" if first == row[0] else f"{first}-{rest[-1]}"
