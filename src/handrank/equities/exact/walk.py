"""Visiting every deal. See walk.c."""

from functools import partial
from math import comb

from handrank._kernel import native
from handrank._kernel.scorers import score_cost
from handrank.equities.exact.method import ExactMethod, run_in_kernel
from handrank.equities.spot import GroupBy, Spot


def max_deals(spot: Spot) -> int:
    """More than there are, where ranges clash."""
    return native.exact_units(spot.kernel, "walk")


def _cost(spot: Spot) -> int:
    each = score_cost(spot.game) * len(spot.boards)
    boards = comb(spot.unseen.bit_count(), spot.to_come)
    filing = 20 if any(seat.rows for seat in spot.seats) else 2
    for_a_board = {GroupBy.CARD: 20, GroupBy.FLOP: 80}.get(spot.grouping.by, 5)
    return max_deals(spot) * (each + filing) + boards * (each * len(spot.seats) + for_a_board)


WALK = ExactMethod("walk", lambda spot: spot.grouping.by is not GroupBy.BIN, _cost, partial(run_in_kernel, "walk"))
