"""Sorting two ranges of more than two cards on each board. See sweep_subsets.c."""

from itertools import chain
from math import comb
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.scorers import Scorer, score_cost, scorer_of
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import has_even_weights
from handrank.equities.spot import GroupBy, Spot
from handrank.rules.ladder import ladder_of

_SIZES = range(3, 7)
_MAX_SUBSETS = 20_000_000  # Each thread holds them all in memory.
_LOWS = 5  # A low pot with a qualifier makes the sweeps of an average board take this many times as long.
_EACH_LOW = 3  # With no qualifier, each sweep takes this many times as long as the only one of a game with one pot.
_RANKS = 13

# These are fitted to timings. A poor fit costs only time.
_LISTING_COST, _LISTING_BY_HOLDING = 4, 8  # for each set of cards in each hand
_SORT_COST = 40_000  # however few the buckets are
_PAIRS_COST = 15  # to score a bucket as the best of its pairs of cards
_STEP_COST = 5  # to list a bucket for one term
_ENTRY_COST = {3: 0.5, 4: 0.5, 5: 0.8, 6: 1.5}  # by the size of a hand: larger ones miss the cache more
_BY_HOLDING = 1.5  # An entry that keeps what it wins costs this many times as much.
_NO_SUIT_APART, _ONE_SUIT_APART = 0.42, 0.22  # values of _Boards.merging
_BUCKET_MERGING = 2.3  # The power by which buckets merge is this many times that of their entries.
_WIDE_TERMS = 1.3  # Each shared card doubles the terms, but the wide range's part in them grows only by this.
_SYMMETRY_POWER = 0.6  # Isomorphic sets share an entry, which divides the entries by this power of the symmetries.
_SETTINGS_UP = 10  # Each chunk fills the buckets again, so it must be this many times as long as that takes.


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
    return _EACH_LOW * min(max(_groups(spot, 0), _groups(spot, 1)), ladder_of(spot.game, 1).top)


class _Boards(NamedTuple):
    """Boards of one pass that take the same work."""

    sorts: int
    shared: int  # how many of the cards to come share their type with other cards
    merging: float  # Buckets of n hands for each set of ranks have n ** -merging of the entries of lone hands.
    symmetries: int = 1  # the permutations of suits that leave each bucket the same


def _boards_in_pass(to_come: int, suited: int, needed: int, symmetries: int) -> list[_Boards]:
    """`suited` live cards are of the suit that is told apart, and `needed` of them must come. See subset_boards.h."""
    sorts = 2 if needed else 1  # with the flush and without it
    merging = _ONE_SUIT_APART if suited else _NO_SUIT_APART
    return [
        _Boards(sorts * comb(suited, to_come - shared) * _sets_of_ranks(shared), shared, merging, symmetries)
        for shared in range(to_come - needed + 1)
    ]


def _passes(spot: Spot) -> list[list[_Boards]]:
    """The kernel lists none if it tells every suit apart, and so takes the canonical boards one by one."""
    one_by_one = _Boards(-(-comb(spot.unseen.bit_count(), spot.to_come) // spot.symmetries), 0, 0)
    return [_boards_in_pass(*each) for each in native.subset_passes(spot.kernel)] or [[one_by_one]]


def _sets_of_ranks(cards: int) -> int:
    return comb(_RANKS + cards - 1, cards)


def _groups(spot: Spot, player: int) -> int:
    return _sets_of_ranks(spot.seats[player].missing) * spot.shape(player).groups


def _setting_up(spot: Spot) -> int:
    """The cost of listing the hands for a chunk, and about that of filling the buckets for a pass."""
    return (_LISTING_BY_HOLDING if spot.grouping.by is GroupBy.HOLDING else _LISTING_COST) * _subsets(spot)


def _cost(spot: Spot) -> int:
    game, passes, lows = spot.game, _passes(spot), _lows(spot)
    narrow, wide = sorted((spot.choices(seat), _groups(spot, player)) for player, seat in enumerate(spot.seats))
    scoring = _PAIRS_COST if scorer_of(game, 0) in (Scorer.TWO_AND_THREE, Scorer.AT_MOST_TWO) else score_cost(game)
    one_entry = _ENTRY_COST[game.hole] * (_BY_HOLDING if spot.grouping.by is GroupBy.HOLDING else 1)
    cost: float = _setting_up(spot) * (1 + len(passes))
    for sorts, shared, merging, symmetries in chain(*passes):
        few, many = (hands * min(1, groups / hands) ** merging for hands, groups in (narrow, wide))
        buckets = wide[0] * min(1, wide[1] / wide[0]) ** (_BUCKET_MERGING * merging)
        terms = 2**shared
        # The narrow range meets the wide one twice: for wins, and for ties.
        entries = (2 * few * terms + many * _WIDE_TERMS**shared) * 2**game.hole / symmetries**_SYMMETRY_POWER
        cost += sorts * (_SORT_COST + buckets * (scoring + _STEP_COST * terms) + entries * one_entry * lows)
    return round(cost)


SUBSET_SWEEP = ExactMethod(
    "subset sweep", _applies, _cost, shortest_chunk=lambda spot: _SETTINGS_UP * _setting_up(spot)
)
