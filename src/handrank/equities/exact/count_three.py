"""Counting boards by their ranks, for three players before the flop. See count_three.h."""

from math import prod

from handrank._kernel import native
from handrank._kernel.scorers import Scorer, Suiting, scorer_of, suiting_of
from handrank.equities.exact.count import different_suits
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import Board, GroupBy, Spot

_NAME = "three-way count"
_EMPTY_BOARD = (Board(0, native.BOARD_CARDS),)


def _applies(spot: Spot) -> bool:
    game = spot.game
    return (
        len(spot.seats) == 3
        and spot.boards == _EMPTY_BOARD
        and game.hole == 2
        and len(spot.contests) == 1
        and spot.grouping.by in (GroupBy.NOTHING, GroupBy.HOLDING)
        and any(seat.missing or seat.is_range for seat in spot.seats)
        and not any(seat.missing and seat.is_range for seat in spot.seats)
        and not game.wilds
        and scorer_of(game, 0) is Scorer.ONE_LOOK_UP
        and suiting_of(game.pots[0].ranking) is Suiting.FLUSHES_HELP
    )


def _cost(spot: Spot) -> int:
    matchups = native.exact_units(spot.listed().kernel, _NAME)
    for_a_deal = 8 if spot.grouping.by is GroupBy.HOLDING else 3
    return 50_000 + matchups * 50_000 * different_suits(spot.live) + for_a_deal * prod(map(spot.choices, spot.seats))


# Each chunk scores the hands again, so it must be long enough to repay that.
THREE_WAY_COUNT = ExactMethod(_NAME, _applies, _cost, shortest_chunk=lambda spot: 10_000_000)
