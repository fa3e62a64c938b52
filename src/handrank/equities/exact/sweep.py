"""Sorting two ranges on each board. See sweep.h."""

from math import comb

from handrank._kernel.scorers import score_cost
from handrank.equities.exact.method import ExactMethod, run_in_kernel
from handrank.equities.spot import GroupBy, Spot

_BUNCHES = 110  # on an average board
_LIGHTEST = 1e-5  # the sweep subtracts sums of weights, which would drown a much lighter one


def _applies(spot: Spot) -> bool:
    """Two players with two cards each, for one pot."""
    if len(spot.seats) != 2 or spot.game.hole != 2 or len(spot.contests) != 1:
        return False
    if spot.grouping.by is GroupBy.MATCHUP:
        return False
    if spot.grouping.by in (GroupBy.FLOP, GroupBy.BIN):
        return True  # nothing else is in reach, and only a row with next to no chance can be off
    if not any(seat.missing or seat.is_range for seat in spot.seats):
        return False  # there is nothing to sort
    return has_even_weights(spot)


def has_even_weights(spot: Spot) -> bool:
    return all(spot.shape(player).lightest >= _LIGHTEST for player in (0, 1))


def _cost(spot: Spot) -> int:
    unseen = spot.unseen.bit_count()
    hands = min(sum(map(spot.choices, spot.seats)), comb(unseen, 2) + 2)
    boards = comb(unseen, spot.to_come)
    bunches = hands if spot.game.wilds else min(hands, _BUNCHES)
    passes = max(1, sum(bool(seat.rows) for seat in spot.seats))
    each = 300 + bunches * (4 + 8 * passes + score_cost(spot.game)) + spot.to_come * (60 + hands // 8)
    each += 3 * hands * (spot.grouping.by is GroupBy.BIN)
    return 40 * hands + 5 * boards + each * -(-boards // spot.symmetries)


SWEEP = ExactMethod("sweep", _applies, _cost, lambda spot, *how: run_in_kernel("sweep", spot.listed(), *how))
