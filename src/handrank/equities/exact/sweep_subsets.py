"""Sorting two ranges of more than two cards on each board. See sweep_subsets.c."""

from math import comb

from handrank._kernel.scorers import Scorer, score_cost, scorer_of
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import has_even_weights
from handrank.equities.spot import GroupBy, Spot
from handrank.rules.ladder import ladder_of

_SIZES = range(3, 7)
_MAX_SUBSETS = 20_000_000  # Each thread holds them all in memory.
_LOWS = 5  # A low pot with a qualifier makes the sweeps of an average board take this many times as long.
_EACH_LOW = 3  # With no qualifier, each sweep takes this many times as long as the only one of a game with one pot.


def _applies(spot: Spot) -> bool:
    return (
        len(spot.seats) == 2
        and spot.game.hole in _SIZES
        and len(spot.boards) == 1
        and not spot.game.wilds.jokers
        and spot.grouping.by in (GroupBy.NOTHING, GroupBy.CARD, GroupBy.HOLDING)
        and all(bool(seat.missing) != seat.is_range for seat in spot.seats)
        and _subsets(spot) <= _MAX_SUBSETS
        and has_even_weights(spot)
    )


def _subsets(spot: Spot) -> int:
    return sum(map(spot.choices, spot.seats)) << spot.game.hole


def _lows(spot: Spot) -> int:
    """There is a sweep for each score that a player has in the second pot, and with no qualifier there are many."""
    if not spot.is_split or spot.game.pots[1].ranking.qualifier:
        return _LOWS if spot.is_split else 1
    groups = (comb(12 + seat.missing, 12) * spot.shape(player).groups for player, seat in enumerate(spot.seats))
    return _EACH_LOW * min(max(groups), ladder_of(spot.game, 1).top)


def _cost(spot: Spot) -> int:
    game, hands = spot.game, sum(map(spot.choices, spot.seats))
    passes = sum(bool(seat.rows) for seat in spot.seats)
    scoring = 15 if scorer_of(game, 0) is Scorer.TWO_AND_THREE else score_cost(game)
    sweeping = (3 * _subsets(spot) // 2 + 30 * hands * passes) * max(1, passes) * _lows(spot)
    boards = comb(spot.unseen.bit_count(), spot.to_come)
    canonical_boards = boards if passes else -(-boards // spot.symmetries)
    return 10 * _subsets(spot) + (40_000 + hands * scoring + sweeping) * canonical_boards


# Each chunk indexes the subsets again, so it must be long enough to repay that.
SUBSET_SWEEP = ExactMethod("subset sweep", _applies, _cost, shortest_chunk=lambda spot: 60 * _subsets(spot))
