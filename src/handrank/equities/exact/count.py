"""Counting boards by their ranks, then correcting for flushes. See count.h."""

from functools import lru_cache
from itertools import combinations
from math import ceil, comb
from operator import mul

from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet
from handrank._kernel.scorers import ONE_SUIT, Scorer, Suiting, score_cost, scorer_of, suiting_of
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import MAX_LISTED, Contest, GroupBy, Spot
from handrank.rules.game import Game

_WORTH_LISTING = 300_000  # the most hands to hold in memory for a spot that could be sampled instead
_MAX_IN_A_MATCHUP = 2**22  # A matchup cannot be cut into chunks, so a larger one would delay Ctrl-C.
_MAX_HOLE_CARDS = 7  # A hand's key counts each suit in three bits, and the fourth is a flag.


def _applies(spot: Spot) -> bool:
    return (
        _fits_game(spot.game, spot.contests)
        and len(spot.boards) == 1
        and len(spot.seats) <= native.COUNT_PLAYERS
        and spot.grouping.by not in (GroupBy.FLOP, GroupBy.BIN)
        and spot.boards[0].mask.bit_count() + spot.to_come == spot.game.board
        and spot.seats[0].combos.size + spot.seats[0].missing == spot.game.hole
        and not any(seat.missing and seat.is_range for seat in spot.seats)
    )


@lru_cache(maxsize=64)
def _fits_game(game: Game, contests: tuple[Contest, ...]) -> bool:
    """The count needs a game in which every flush uses three board cards, and counts only in the first pot."""
    if game.wilds or game.hole > _MAX_HOLE_CARDS or not 3 <= game.board <= native.BOARD_CARDS:
        return False
    scorers = {Scorer.TWO_AND_THREE, Scorer.ONE_LOOK_UP if game.hole <= 2 else Scorer.AT_MOST_TWO}
    suitings = [{Suiting.SUITS_IGNORED, Suiting.FLUSHES_HELP}, {Suiting.SUITS_IGNORED}]
    return all(
        scorer_of(game, side) in scorers and suiting_of(game.pots[side].ranking) in suitings[side]
        for _, side in contests
    )


def _cost(spot: Spot) -> int | None:
    to_come = spot.to_come
    varying = [(player, seat) for player, seat in enumerate(spot.seats) if seat.missing or seat.is_range]
    listed, deals, matchups, largest, cases = 0, 1, 1, 1, 2
    for player, seat in varying:
        hands = spot.choices(seat)
        groups, largest_group, _ = spot.shape(player)
        if seat.missing:
            groups, largest_group = comb(12 + seat.missing, seat.missing), 4**seat.missing
            listed += hands
        deals *= hands
        matchups *= groups
        largest *= largest_group
        cases *= min(hands, groups * 2**spot.game.hole * 3 // 4)
    if varying and to_come > 2:
        cases *= different_suits(spot.unseen)
    if len(varying) > 2:
        fit = _chance_to_fit([seat.combos for _, seat in varying if seat.is_range])
        deals, cases = ceil(deals * fit), ceil(cases * fit)
    if listed > (MAX_LISTED if len(spot.seats) == 1 else _WORTH_LISTING) or min(largest, deals) > _MAX_IN_A_MATCHUP:
        return None
    steps = comb(12 + to_come, to_come) * (len(spot.seats) + score_cost(spot.game) // 8)
    for_a_case = 100 + 3 * steps // 4
    if to_come <= 2 and spot.game.hole == 2:  # Few cases can still make a flush, and totals alone have a short way.
        for_a_case //= 4 if spot.grouping.by is GroupBy.NOTHING else 2
    settling = min(matchups, deals) * steps + min(4 * deals, cases) * for_a_case
    return (80 * listed + 15 * deals + 100 * matchups + settling) * (2 if spot.grouping.by is GroupBy.CARD else 1)


def different_suits(cards: CardSet) -> int:
    """Two suits are counted as one only if the same ranks are left in both."""
    return len({cards >> suit & ONE_SUIT for suit in range(4)})


def _chance_to_fit(ranges: list[Combos]) -> float:
    """Roughly the share of deals in which no card is held twice, as if each two ranges were independent."""
    held = [[count / combos.length for count in combos.unweighted().card_weights()] for combos in ranges]
    fit = 1.0
    for one, other in combinations(held, 2):
        shared = sum(map(mul, one, other))  # the cards that they have in common, on average
        fit *= max(1 - shared + shared**2 / 4, 0)
    return fit


COUNT = ExactMethod("count", _applies, _cost)
