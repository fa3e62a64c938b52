"""Sorting two ranges on each board. See sweep.h."""

from math import comb

from handrank._kernel.scorers import ONE_SUIT, score_cost
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import GroupBy, Spot

_PAIRS_OF_RANKS = 91
_FOR_A_BOARD = 300
# The buckets for each two ranks, by how many cards of one suit the board can have with up to two more.
_SPLITS = {4: 1.8, 5: 3.5}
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


def bucket_count(spot: Spot) -> int:
    """About how many buckets an average board has. Most ranges overlap, and flushes split the hands of two ranks."""
    groups = [comb(12 + seat.missing, 12) * spot.shape(player).groups for player, seat in enumerate(spot.seats)]
    ranks = min((7 * max(groups) + sum(groups)) // 8, _PAIRS_OF_RANKS)
    suited = max([(spot.boards[0].mask >> suit & ONE_SUIT).bit_count() for suit in range(4)])
    return round(ranks * _SPLITS.get(suited + min(spot.to_come, 2), 1.2))


def _cost(spot: Spot) -> int:
    unseen = spot.unseen.bit_count()
    hands = min(sum(map(spot.choices, spot.seats)), comb(unseen, 2) + 2)
    boards = comb(unseen, spot.to_come)
    buckets = hands if spot.game.wilds else min(hands, bucket_count(spot))
    passes = max(1, sum(bool(seat.rows) for seat in spot.seats))
    each = _FOR_A_BOARD + buckets * (4 + 8 * passes + score_cost(spot.game)) + spot.to_come * (60 + hands // 8)
    if spot.grouping.by is GroupBy.BIN:
        each += 3 * hands
    return 40 * hands + 5 * boards + each * -(-boards // spot.symmetries)


def _least_cost(spot: Spot) -> int:
    return _FOR_A_BOARD * comb(spot.unseen.bit_count(), spot.to_come) // spot.symmetries


SWEEP = ExactMethod("sweep", _applies, _cost, least_cost=_least_cost)
