"""Every exact method, under every grouping, is held to the walk.

The tests run over `GroupBy` and `METHODS` themselves, so a new grouping or method fails until it has a case here.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from promised import promised_rows

import handrank as hr
from handrank import batch
from handrank._kernel import native
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.equities.exact.solve import METHODS, plans
from handrank.equities.exact.walk import WALK
from handrank.equities.reading import read_alone, read_spot
from handrank.equities.spot import Board, GroupBy, Grouping, Seat

BINS = 7
LOW_CARDS = list(range(32))  # With these dead, the deck is ten to ace, and few enough boards are left to walk them all.


@cache
def contested_spots():
    """Some have isomorphic suits and some have none. Between them, they suit every method."""
    return [
        read_spot(players, board, dead, game).listed()
        for players, board, dead, game in [
            (["AhKh", "QsQd,AsQs:0.5"], "", (), "holdem"),
            (["AK:0.5,TT", "QQ,JTs"], "", LOW_CARDS, "holdem"),
            (["AhKh,TT:0.3", "QQ,JhTh:0.7"], "", LOW_CARDS, "holdem"),
            (["AK:0.5,77,AhQh", "QQ,T9s"], "9h8h7h", LOW_CARDS[:16], "holdem"),
            (["22+,A2s+", "TT+,AQs+:0.4"], "9h8h7d2c", (), "holdem"),
            (["AK,JJ", "QQ:0.5,AJs"], "KhQhTh", LOW_CARDS, "holdem"),
            (["AKs,TT:0.5", "AKs:0.3", "QQ"], "", LOW_CARDS, "holdem"),
            (["AK", "T9s", "76s:0.5,55"], "9h8h2d3s", (), "holdem"),
            (["AA,A2s:0.5", "KQs,33"], "9h8h2d4c", (), hr.GAMES["holdem"].with_wilds("2")),
            (["AAKK", "QQJT"], "Th9h2c3c", (), "omaha"),
            (["AA23", "KK45"], "4h7h8cQs", (), "omaha8"),
        ]
    ]


def lone_spots():
    return [
        read_alone(hand, board, dead, game)
        for hand, board, dead, game in [
            ("AhKh", "", (), "holdem"),
            ("Ah", "9h8h7d", (), "holdem"),
            ("AhKh", "Qh", (), "short-deck"),
            ("AhKh2d3d", "4h7d", "5s", "omaha8"),
        ]
    ]


def lengths(spot):
    return [seat.combos.length for seat in spot.seats]


def by_flop():
    rows = batch.Indexer((3,)).index(sorted(combinations(range(52), 3), key=lambda flop: flop[::-1]))
    return [spot.by_flop(rows.astype(np.uint32).tobytes(), 1755) for spot in contested_spots() if spot.to_come == 5]


def by_holding():
    for spot in contested_spots():
        first, second, *_ = lengths(spot)
        rows = {0: range(first), 1: range(first, first + second)}
        for players in [0], [1], [0, 1]:
            yield spot.by_holding({player: rows[player] for player in players}, first + second)


def by_matchup():
    for spot in contested_spots():
        steps = np.cumprod([1, *lengths(spot)]).tolist()
        yield spot.by_matchup(map(range, [0] * len(spot.seats), steps[1:], steps), steps[-1])


def by_bin():
    for spot in contested_spots():
        if spot.game.hole == len(spot.seats) == 2 and spot.to_come <= 2:
            rows = lengths(spot)[0] * BINS
            yield spot.by_bin(range(0, rows, BINS), rows, BINS)


def by_score():
    return [spot.by_score(side) for spot in lone_spots() for side in range(len(spot.game.pots))]


COUNTS = {"count", "three-way count"}
SWEEPS = {"sweep", "three-way sweep", "subset sweep"}
# For each grouping: its spots, and the methods besides the walk that must serve at least one of them.
CASES = {
    GroupBy.NOTHING: (contested_spots, {*COUNTS, *SWEEPS, "matchup table"}),
    GroupBy.CARD: (lambda: [spot.by_card() for spot in contested_spots()], {"count", *SWEEPS}),
    GroupBy.FLOP: (by_flop, {"sweep", "three-way sweep"}),
    GroupBy.HOLDING: (by_holding, {*COUNTS, *SWEEPS, "matchup table"}),
    GroupBy.MATCHUP: (by_matchup, {"count", "matchup table"}),
    GroupBy.BIN: (by_bin, {"sweep"}),
    GroupBy.SCORE: (by_score, {"count"}),
}


def outcomes_of(totals):
    """A sweep also lists the outcomes that never happen."""
    return {outcome: weight for outcome, weight in totals.outcomes() if abs(weight) > 1e-7}


def walked(spot):
    """The deals, the outcomes and the rows."""
    if spot.grouping.by is GroupBy.BIN:
        return walked_into_bins(spot)
    totals = WALK.run(spot, 1, 1, None)
    return totals.deals, outcomes_of(totals), promised_rows(spot, totals)


def walked_into_bins(spot):
    """The walk has no bins. So this walks each of the first player's combos on each whole board, and bins it."""
    [board], combos = spot.boards, [seat.combos for seat in spot.seats]
    weights = [{mask: weight / max(each.weights) for mask, weight in each.items()} for each in combos]
    deals, rows = 0, np.zeros((combos[0].length, BINS, 3))
    for came in map(sum, combinations([1 << card.id for card in cards_in(spot.unseen)], spot.to_come)):
        whole = replace(spot, boards=(Board(board.mask | came, 0),), live=spot.live & ~came, grouping=Grouping())
        for place, (own, own_weight) in enumerate(weights[0].items()):
            others = combos[1].within(whole.live & ~own)
            if own & came or not others.length:
                continue
            facing = whole.seating([Seat(Combos.one(own)), Seat(others)], 0).by_holding({0: [0]}, 1)
            totals = WALK.run(facing, 1, 1, None)
            row = np.frombuffer(totals.packed_rows)
            scale = own_weight * max(weights[1][mask] for mask in others.masks)  # The kernel's heaviest weight is 1.
            rows[place, min(int(row[1] / row[0] * BINS + 1e-9), BINS - 1)] += row * scale
            deals += totals.deals
    return deals, {}, rows.reshape(-1, 3)


@pytest.mark.parametrize("grouping", GroupBy, ids=lambda grouping: grouping.name)
def test_every_method_agrees_with_the_walk(grouping):
    spots, expected_methods = CASES[grouping]
    tried = set()
    for spot in spots():
        assert spot.grouping.by is grouping
        deals, outcomes, rows = walked(spot)
        for plan in plans(spot):
            totals = plan.method.run(spot, 10**7, 2, None)  # This cost cuts even a small job into many chunks.
            assert (totals.deals, outcomes_of(totals)) == (deals, pytest.approx(outcomes)), plan.method.name
            np.testing.assert_allclose(promised_rows(spot, totals), rows, 1e-9, 1e-7, err_msg=plan.method.name)
            tried.add(plan.method.name)
    assert tried - {WALK.name} == expected_methods


def test_no_method_or_grouping_is_left_out():
    assert {method.name for method in METHODS} == {WALK.name}.union(*(methods for _, methods in CASES.values()))
    assert {f"BY_{grouping.name}" for grouping in GroupBy} == {name for name in dir(native) if name.startswith("BY_")}
