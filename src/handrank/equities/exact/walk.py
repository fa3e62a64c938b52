"""Visiting every deal. See walk.c."""

from math import comb

from handrank._kernel import native
from handrank._kernel.scorers import score_cost, suited_cost
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import GroupBy, Spot


def max_deals(spot: Spot) -> int:
    """An upper bound on the number of deals. It includes those in which two ranges would hold the same card."""
    return native.exact_units(spot.kernel, "walk")


def _cost(spot: Spot) -> int:
    starts = (seat.combos.masks[0] | spot.boards[0].mask for seat in spot.seats)
    each = (score_cost(spot.game) + suited_cost(spot.game, starts)) * len(spot.boards)
    boards = comb(spot.unseen.bit_count(), spot.to_come)
    tallying = 20 if any(seat.rows for seat in spot.seats) else 2
    for_a_board = {GroupBy.CARD: 20, GroupBy.FLOP: 80}.get(spot.grouping.by, 5)
    return max_deals(spot) * (each + tallying) + boards * (each * len(spot.seats) + for_a_board)


def _applies(spot: Spot) -> bool:
    """Its count of scores has no weights, and so is for one hand only."""
    return spot.grouping.by is not GroupBy.BIN and not (spot.grouping.by is GroupBy.SCORE and spot.seats[0].is_range)


WALK = ExactMethod("walk", _applies, _cost, prepare=lambda spot: spot, least_cost=max_deals)
