"""The rows of totals on which every method must agree."""

import numpy as np

from handrank.equities.spot import GroupBy


def promised_rows(spot, totals):
    """By holding with more than two players, a row need have only its own player's share, so the rest become 0."""
    size = 1 if spot.grouping.by is GroupBy.SCORE else 1 + totals.players
    rows = np.frombuffer(totals.packed_rows).reshape(-1, size).copy()
    if spot.grouping.by is GroupBy.HOLDING and totals.players > 2:
        for player, seat in enumerate(spot.seats):
            others = np.setdiff1d(np.arange(len(rows)), np.frombuffer(seat.rows, np.uint32))
            rows[others, 1 + player] = 0
    return rows
