"""Sorting two ranges on each board. See sweep.h."""

from math import comb

from handrank._kernel.scorers import score_cost
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import GroupBy, Spot

_BUCKETS = 110  # on an average board
_LIGHTEST = 1e-5  # The sweep subtracts sums of weights, so a much lighter weight would be lost in the rounding.


def _applies(spot: Spot) -> bool:
    """Two players with two cards each, for one pot."""
    if len(spot.seats) != 2 or spot.game.hole != 2 or len(spot.contests) != 1:
        return False
    if spot.grouping.by is GroupBy.MATCHUP:
        return False
    if spot.grouping.by in (GroupBy.FLOP, GroupBy.BIN):
        return True  # No other method is quick enough, and rounding can spoil only a row of almost no weight.
    if not any(seat.missing or seat.is_range for seat in spot.seats):
        return False  # there is nothing to sort
    return has_even_weights(spot)


def has_even_weights(spot: Spot) -> bool:
    return all(spot.shape(player).lightest >= _LIGHTEST for player in (0, 1))


def _cost(spot: Spot) -> int:
    unseen = spot.unseen.bit_count()
    hands = min(sum(map(spot.choices, spot.seats)), comb(unseen, 2) + 2)
    boards = comb(unseen, spot.to_come)
    buckets = hands if spot.game.wilds else min(hands, _BUCKETS)
    passes = max(1, sum(bool(seat.rows) for seat in spot.seats))
    each = 300 + buckets * (4 + 8 * passes + score_cost(spot.game)) + spot.to_come * (60 + hands // 8)
    if spot.grouping.by is GroupBy.BIN:
        each += 3 * hands
    return 40 * hands + 5 * boards + each * -(-boards // spot.symmetries)


SWEEP = ExactMethod("sweep", _applies, _cost)
