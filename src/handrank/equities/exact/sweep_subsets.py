"""Sorting two ranges of more than two cards on each board. See sweep_subsets.c."""

from itertools import chain
from math import comb
from typing import NamedTuple

from handrank._kernel.scorers import ONE_SUIT, Scorer, Suiting, score_cost, scorer_of, suiting_of
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import has_even_weights
from handrank.equities.spot import GroupBy, Spot
from handrank.rules.ladder import ladder_of

_SIZES = range(3, 7)
_MAX_SUBSETS = 20_000_000  # Each thread holds them all in memory.
_LOWS = 5  # A low pot with a qualifier makes the sweeps of an average board take this many times as long.
_EACH_LOW = 3  # With no qualifier, each sweep takes this many times as long as the only one of a game with one pot.
_ENTRY_COST = {3: 0.5, 4: 0.5, 5: 0.8, 6: 1.5}  # by the size of a hand: larger ones miss the cache more
_NO_SUIT_APART, _ONE_SUIT_APART = 0.42, 0.22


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


def _goes_by_pairs(spot: Spot, side: int) -> bool:
    return scorer_of(spot.game, side) in (Scorer.TWO_AND_THREE, Scorer.AT_MOST_TWO)


def _has_types(spot: Spot) -> bool:
    """Whether the kernel takes hands and boards that differ only in idle suits together."""
    return (
        spot.to_come > 0
        and spot.grouping.by is not GroupBy.CARD
        and not spot.game.wilds
        and all(
            _goes_by_pairs(spot, side) and suiting_of(pot.ranking) is not Suiting.FLUSHES_MAY_HURT
            for side, pot in enumerate(spot.game.pots)
        )
    )


def _passes(spot: Spot) -> list[list[_Boards]]:
    to_come = spot.to_come
    if not _has_types(spot):
        return [[_Boards(-(-comb(spot.unseen.bit_count(), to_come) // spot.symmetries), 0, 0)]]
    on_board = [(spot.boards[0].mask >> suit & ONE_SUIT).bit_count() for suit in range(4)]

    def with_suit(suit: int, least: int, sorts: int) -> list[_Boards]:
        live = (spot.live >> suit & ONE_SUIT).bit_count()
        same = spot.symmetries // spot.suit_classes.count(spot.suit_classes[suit])
        return [
            _Boards(sorts * comb(live, to_come - shared) * comb(12 + shared, 12), shared, _ONE_SUIT_APART, same)
            for shared in range(min(to_come, to_come + on_board[suit] - least) + 1)
        ]

    first = on_board.index(max(on_board)) if max(on_board) > 1 else None
    others = {spot.suit_classes[suit] for suit in range(4) if suit != first and on_board[suit] + to_come >= 3}
    by_ranks = _Boards(comb(12 + to_come, 12), to_come, _NO_SUIT_APART, spot.symmetries)
    return [[by_ranks] if first is None else with_suit(first, 0, 1), *(with_suit(suit, 3, 2) for suit in others)]


def _groups(spot: Spot, player: int) -> int:
    return comb(12 + spot.seats[player].missing, 12) * spot.shape(player).groups


def _setting_up(spot: Spot) -> int:
    """The cost of listing the hands for a chunk, and about that of filling the buckets for a pass."""
    return (8 if spot.grouping.by is GroupBy.HOLDING else 4) * _subsets(spot)


def _cost(spot: Spot) -> int:
    game, passes, lows = spot.game, _passes(spot), _lows(spot)
    narrow, wide = sorted((spot.choices(seat), _groups(spot, player)) for player, seat in enumerate(spot.seats))
    scoring = 15 if _goes_by_pairs(spot, 0) else score_cost(game)
    one_entry = _ENTRY_COST[game.hole] * (1.5 if spot.grouping.by is GroupBy.HOLDING else 1)
    cost: float = _setting_up(spot) * (1 + len(passes))
    for sorts, shared, merging, symmetries in chain(*passes):
        few, many = (hands * min(1, groups / hands) ** merging for hands, groups in (narrow, wide))
        buckets = wide[0] * min(1, wide[1] / wide[0]) ** (2.3 * merging)
        entries = (2 * few * 2**shared + many * 1.3**shared) * 2**game.hole / symmetries**0.6
        cost += sorts * (40_000 + buckets * (scoring + 5 * 2**shared) + entries * one_entry * lows)
    return round(cost)


# Each chunk fills the buckets again, so it must be long enough to repay that.
SUBSET_SWEEP = ExactMethod("subset sweep", _applies, _cost, shortest_chunk=lambda spot: 10 * _setting_up(spot))
