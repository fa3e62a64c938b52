"""Sorting three ranges on each board. See sweep_three.h."""

from math import comb, prod

from handrank._kernel.combos import Combos
from handrank._kernel.scorers import score_cost
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import bucket_count
from handrank.equities.spot import GroupBy, Spot

_GROUPINGS = (GroupBy.NOTHING, GroupBy.CARD, GroupBy.FLOP, GroupBy.HOLDING)
_LIGHTEST_DEALS = 1e-8  # The sweep subtracts from the product of the ranges' weights, so much less would be lost.
_BLOCKERS = 5  # the cards that can block a range in one row of totals: two opponents' hands, and a card to come


def _applies(spot: Spot) -> bool:
    """Three players with two cards each, for one pot."""
    return (
        len(spot.seats) == 3
        and spot.game.hole == 2
        and len(spot.contests) == 1
        and spot.grouping.by in _GROUPINGS
        and any(seat.missing or seat.is_range for seat in spot.seats)
        and not any(seat.missing and seat.is_range for seat in spot.seats)
        and _has_even_weights(spot)
    )


def _has_even_weights(spot: Spot) -> bool:
    """Whether the deals in any row of totals are sure to weigh far more than the rounding, if the row has any."""
    if all(spot.shape(player).lightest == 1 for player in range(3)):
        return True  # Whole numbers are not rounded.
    blockers = _BLOCKERS + 2 * (spot.grouping.by is GroupBy.FLOP)
    return prod(_least_unblocked(seat.combos, blockers) for seat in spot.seats) >= _LIGHTEST_DEALS


def _least_unblocked(combos: Combos, blockers: int) -> float:
    """The least part of a range's weight that so many cards can leave, unless they leave none."""
    weights = combos.weights
    whole = sum(weights)
    return max(min(weights), whole - sum(sorted(combos.card_weights())[-blockers:])) / whole


def _cost(spot: Spot) -> int:
    buckets, boards = bucket_count(spot), comb(spot.unseen.bit_count(), spot.to_come)
    each = 500 + 350 * buckets
    if spot.game.wilds:  # Every hand is scored, and flushes split more of the blocks.
        each = 2 * each + 10 * buckets * score_cost(spot.game)
    return 1200 * buckets + 5 * boards + each * -(-boards // spot.symmetries)


THREE_WAY_SWEEP = ExactMethod("three-way sweep", _applies, _cost)
