"""Sorting two ranges on each board. See sweep.c."""

from math import comb

from handrank._kernel.scorers import score_cost
from handrank.equities.exact.method import ExactMethod, run_in_kernel
from handrank.equities.spot import Spot

_LIGHTEST = 1e-5  # the sweep subtracts sums of weights, which would drown a much lighter one


def _applies(spot: Spot) -> bool:
    """Two players with two cards each, for one pot."""
    if len(spot.seats) != 2 or spot.game.hole != 2 or len(spot.contests) != 1:
        return False
    if not (spot.seats[0].is_range or spot.seats[0].missing):
        return False  # for one known hand, sorting gains nothing
    return all(spot.shape(player).lightest >= _LIGHTEST for player in (0, 1))


def _cost(spot: Spot) -> int:
    unseen = spot.unseen.bit_count()
    hands = min(sum(map(spot.choices, spot.seats)), comb(unseen, 2) + 2)
    return 80 * hands + comb(unseen, spot.to_come) * (400 + hands * (6 + score_cost(spot.game)))


SWEEP = ExactMethod("sweep", _applies, _cost, lambda spot, *how: run_in_kernel("sweep", spot.listed(), *how))
