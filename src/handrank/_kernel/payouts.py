"""The rule for splitting a pot, as a table for the kernel. See payout.h."""

from array import array
from fractions import Fraction
from functools import cache

from handrank.rules.payout import takings


@cache
def finishes(players: int, split: bool) -> list[tuple[Fraction, Fraction]]:
    """What each way to finish on a board takes of its pot, from the high side and from the low."""
    lows = [(0, False), *((ways, True) for ways in range(players + 1) if split)]
    return [takings(high_ways, *low) for high_ways in range(players + 1) for low in lows]


@cache
def payout_table(players: int, split: bool) -> bytes:
    return array("d", [float(high + low) for high, low in finishes(players, split)]).tobytes()
