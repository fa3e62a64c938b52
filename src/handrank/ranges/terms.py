"""One term of a range, such as `ATs+`, to the classes or the combo that it names."""

import re
from collections.abc import Sequence

from handrank.cards.faces import JOKER_ID, Rank
from handrank.cards.spelling import RANKS, read_ids
from handrank.errors import CardError, RangeError
from handrank.ranges.classes import CLASSES, class_name
from handrank.ranges.order import BEST_FIRST, classes_in_top

Part = str | int  # the name of a class, or one combo

_RANK = "([2-9tjqka]|10)"
_CLASS = f"{_RANK}{_RANK}([so]?)"
_RUN = re.compile(f"{_CLASS}(?:([+-])|-{_CLASS})?")
_ANY_KICKER = re.compile(f"{_RANK}x([so]?)")
_NUMBER = r"([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_PERCENT = re.compile(f"(?:{_NUMBER}%?-)?{_NUMBER}%")
_EXPECTED = "expected a term such as AA, AKs, TT+, A5s-A2s, AsKh or 15%"


def parts_of(term: str) -> Sequence[Part]:
    """`term` is in lower case. An error says only what is wrong; the caller says where."""
    if found := _RUN.fullmatch(term):
        return _run(*found.groups())
    if term in ("random", "any"):
        return list(CLASSES)
    if found := _ANY_KICKER.fullmatch(term):
        high = RANKS[found[1]]
        if high == Rank.TWO:
            raise RangeError("x stands for a lower card, and there is none")
        return _named([(high, low) for low in range(Rank.TWO, high)], found[2])
    if found := _PERCENT.fullmatch(term):
        start, stop = sorted(float(end or 0) for end in found.groups())
        if stop > 100:
            raise RangeError("a share of hands is at most 100%")
        return BEST_FIRST[classes_in_top(start) : classes_in_top(stop)]
    return [_combo(term)]


def connectors_above(term: str) -> list[str]:
    """What a term such as `76s+` would add if `+` raised both cards, as it does in some tools."""
    found = _RUN.fullmatch(term)
    if not found or found[4] != "+":
        return []
    high, low = _ranks(found[1], found[2])
    return _named([(top, top - 1) for top in range(high + 1, Rank.ACE + 1)], found[3]) if high == low + 1 else []


def _ranks(one: str, other: str) -> tuple[int, int]:
    a, b = RANKS[one].value, RANKS[other].value
    return (a, b) if a > b else (b, a)


def _run(one: str, other: str, suits: str, sign: str | None, *end: str) -> list[str]:
    high, low = _ranks(one, other)
    if high == low and suits:
        raise RangeError("a pair is neither suited nor offsuit")
    if end[0]:
        return _span((high, low), _ranks(end[0], end[1]), suits, end[2])
    if high == low:
        ranks = range(Rank.TWO if sign == "-" else low, (Rank.ACE if sign == "+" else low) + 1)
        return _named([(rank, rank) for rank in ranks], "")
    kickers = range(Rank.TWO if sign == "-" else low, high if sign == "+" else low + 1)
    return _named([(high, kicker) for kicker in kickers], suits)


def _span(one: tuple[int, int], other: tuple[int, int], suits: str, other_suits: str) -> list[str]:
    (first_high, first_low), (last_high, last_low) = sorted([one, other])
    gap = first_high - first_low
    if suits != other_suits:
        raise RangeError("both ends must be suited, both offsuit, or both either")
    if gap == last_high - last_low:
        return _named([(low + gap, low) for low in range(first_low, last_low + 1)], suits)
    if first_high == last_high != last_low:
        return _named([(first_high, low) for low in range(first_low, last_low + 1)], suits)
    raise RangeError("both ends must have the same top card, as in A5s-A2s, or the same gap, as in T9s-54s")


def _named(ranks: list[tuple[int, int]], suits: str) -> list[str]:
    kinds = (True, False) if not suits and ranks and ranks[0][0] != ranks[0][1] else (suits == "s",)
    return [class_name(high, low, suited) for high, low in ranks for suited in kinds]


def _combo(term: str) -> int:
    try:
        ids = [] if "-" in term else read_ids(term)  # here a dash means a span, not a gap
    except CardError:
        ids = []
    if len(ids) != 2 or JOKER_ID in ids:
        raise RangeError(_EXPECTED)
    if ids[0] == ids[1]:
        raise RangeError("it holds the same card twice")
    return 1 << ids[0] | 1 << ids[1]
