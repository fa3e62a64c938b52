"""The table of heads-up matchups, held to the engine that it came from."""

import random
import struct
from pathlib import Path

import brute
import numpy as np
import pytest

import handrank as hr
from handrank import batch
from handrank.equities.exact.count import COUNT
from handrank.equities.exact.matchup_table import FILE, MATCHUP_TABLE
from handrank.equities.exact.solve import Plan, best_plan
from handrank.equities.reading import read_spot
from handrank.rules.catalog import find_dealt_game

BOARDS = 1_712_304
HOLDEM = find_dealt_game("holdem")


def both_totals(spot):
    assert best_plan(spot).method is MATCHUP_TABLE
    return Plan(spot, MATCHUP_TABLE, 10**7).run("", 2), Plan(spot, COUNT, COUNT.cost(spot)).run("")


def test_every_matchup_has_the_share_that_is_counted():
    spot = read_spot(["random", "random"], (), (), HOLDEM).listed()
    ours, counted = both_totals(spot.by_matchup([range(0, 1326**2, 1326), range(1326)], 1326**2))
    assert ours.deals == counted.deals == 1326 * 1225 * BOARDS
    assert np.array_equal(np.frombuffer(ours.packed_rows), np.frombuffer(counted.packed_rows))


def test_records_have_the_wins_and_ties_that_are_counted():
    records = list(struct.iter_unpack("<4B2I", Path(FILE).read_bytes()))
    assert len(records) == 47_008
    for *cards, wins, ties in random.Random(1).sample(records, 1000):
        totals = COUNT.run(read_spot([cards[:2], cards[2:]], (), (), HOLDEM), 1, 1, None)
        found = {outcome.share: boards for outcome, boards in totals.outcomes() if outcome.player == 0}
        assert (wins, ties) == (found.get(1, 0), found.get(0.5, 0))


@pytest.mark.parametrize(
    "players",
    [["random", "random"], ["AhKh", "QsQd"], ["Ah", "Kh"], ["random", "7c"], ["AsAh", "AK,AA"], ["JJ+", "Ad"]],
)
def test_unweighted_totals_are_the_same_to_the_last_deal(players):
    ours, counted = both_totals(read_spot(players, (), (), HOLDEM))
    assert (ours.deals, ours.weight, dict(ours.outcomes())) == (counted.deals, counted.weight, dict(counted.outcomes()))


@pytest.mark.parametrize("seed", range(6))
def test_weighted_ranges_under_the_groupings_that_it_serves(seed):
    chance = random.Random(seed)
    deck = chance.sample(HOLDEM.deck, 12 if seed % 2 else 52)
    players = [brute.weighted_range(chance, deck, 20), deck[:2] if seed < 2 else brute.weighted_range(chance, deck, 20)]
    spot = read_spot(chance.sample(players, 2), (), (), HOLDEM)
    first, second = (seat.combos.length for seat in spot.seats)
    rows = {0: range(first), 1: range(first, first + second)}
    for grouped in (
        spot,
        spot.by_holding(rows, first + second),
        *[spot.by_holding({player: rows[player]}, first + second) for player in rows],
        spot.by_matchup([range(0, first * second, second), range(second)], first * second),
    ):
        ours, counted = both_totals(grouped)
        assert (ours.deals, ours.weight) == (counted.deals, pytest.approx(counted.weight))
        assert dict(ours.outcomes()) == pytest.approx(dict(counted.outcomes()))
        np.testing.assert_allclose(np.frombuffer(ours.packed_rows), np.frombuffer(counted.packed_rows), 1e-9, 1e-7)


@pytest.mark.parametrize(
    "hand, percent", [("AA", 85.20), ("KK", 82.40), ("AKs", 67.04), ("72o", 34.58), ("32o", 32.30)]
)
def test_published_equities_against_a_random_hand(hand, percent):
    assert 100 * hr.equity([hand, "random"]).players[0].equity == pytest.approx(percent, abs=0.005)


@pytest.mark.parametrize(
    "game, dead, applies",
    [
        (hr.Game("mine", hole=2, board=5, pots=HOLDEM.pots), "", True),
        (hr.Game("holdem", hole=2, board=4, pots=HOLDEM.pots), "", False),
        (hr.Game("holdem", hole=2, board=5, pots=find_dealt_game("omaha").pots), "", False),
        (HOLDEM.with_wilds("2"), "", False),
        ("short-deck", "", False),
        (HOLDEM, "2c", False),
    ],
)
def test_it_goes_by_the_rules_and_not_the_name(game, dead, applies):
    assert MATCHUP_TABLE.applies(read_spot(["AhKh", "QsQd"], (), dead, game)) == applies


@pytest.mark.parametrize("game", ["holdem", "short-deck"])
@pytest.mark.parametrize("against", ["random", "Ah", "QsQd", "AsAd,AhAc:0.5", "TT+:0.3,AK"])
@pytest.mark.parametrize("hands", [["AsKs"], ["AsKs", "9c9d", "8h7h"]])
def test_rows_before_the_flop_are_the_spots_one_by_one(game, against, hands):
    each = [hr.equity([hand, against], game=game, method="exact").players[0].equity for hand in hands]
    assert list(batch.equity(batch.parse(hands), against=against, game=game, threads=1)) == pytest.approx(each)
