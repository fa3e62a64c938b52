"""The rule for splitting a pot as a table for the kernel, and the totals that come back. See tally.h."""

from array import array
from functools import cache

from handrank.rules.payout import takings

# What is added up for each player, in the order of a row.
SHARE, SQUARED_SHARE, WINS, TIES, HIGH_SHARE = range(5)
MEASURES = 5


@cache
def payout_table(players: int, split: bool) -> bytes:
    lows = [(0, False), *((ways, True) for ways in range(players + 1) if split)]
    table = array("d")
    for high_ways in range(players + 1):
        for low_ways, low_made in lows:
            high, low = takings(high_ways, low_ways, low_made)
            share = high + low
            table.extend(map(float, (share, share**2, share == 1, 0 < share < 1, high)))
    return table.tobytes()


def row_size(players: int) -> int:
    """A row is the weight of all deals, then each player's measures."""
    return 1 + players * MEASURES
