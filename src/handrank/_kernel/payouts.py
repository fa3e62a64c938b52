"""The rule for splitting a pot, as an array for the kernel. See payout.h."""

from array import array
from fractions import Fraction
from functools import cache

from handrank.rules.payout import takings


@cache
def finishes(players: int, split: bool) -> list[tuple[Fraction, Fraction]]:
    """For each way to finish on a board, in the order of payout.h, the parts of its pot won as high and as low."""
    lows = [(0, False)]  # the ways that the player shares the low, and whether anyone made one
    if split:
        lows += [(ways, True) for ways in range(players + 1)]
    return [takings(high_ways, *low) for high_ways in range(players + 1) for low in lows]


@cache
def packed_payouts(players: int, split: bool) -> bytes:
    return array("d", [float(high + low) for high, low in finishes(players, split)]).tobytes()


@cache
def packed_highs(players: int, split: bool) -> bytes:
    return array("d", [float(high) for high, _ in finishes(players, split)]).tobytes()
