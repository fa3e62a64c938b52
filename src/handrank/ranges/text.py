"""What the texts of both notations have in common."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from handrank._kernel.masks import CardSet, cards_in

MAX_ROUNDED_WEIGHT = 1.01  # solvers print weights such as 1.0000001, which are read as 1
GAP = r"\s,;\ufeff\u200b"  # the characters that may stand between terms or numbers
DECIMAL = r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
ANY_NUMBER = re.compile(rf"[-+]?(?:{DECIMAL}|nan|inf)", re.IGNORECASE)

_CARD_NAMES = [card.short for bit in range(64) for card in cards_in(1 << bit)]


def combo_name(combo: CardSet) -> str:
    """Such as 'AsKh': the highest card first, with suits in lower case."""
    name = ""
    while combo:
        bit = combo.bit_length() - 1
        name += _CARD_NAMES[bit]
        combo ^= 1 << bit
    return name


def location_in(text: str, index: int) -> str:
    """Where a character of a range is, in words for an error."""
    line, column = text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)
    return f"line {line}, character {column} of the range" if line > 1 else f"character {column} of the range"


def classes_in_top(wanted: float, running_totals: Sequence[int]) -> int:
    """How many whole classes of hands come nearest to the number of hands that a share such as `15%` wants.

    `running_totals[n]` is the number of hands in the best n classes.
    """
    count = bisect_left(running_totals, wanted, hi=len(running_totals) - 1)
    if count and wanted - running_totals[count - 1] < running_totals[count] - wanted:
        return count - 1
    return count
