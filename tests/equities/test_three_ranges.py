"""The methods for three ranges, held to the walk where it is quick enough, and otherwise to the count."""

import random
from fractions import Fraction

import numpy as np
import pytest
from promised import promised_rows
from support import ALL_GAMES
from uneven import UNEVEN

import handrank as hr
from handrank._kernel.combos import Combos
from handrank._kernel.masks import mask_of
from handrank.equities.exact.count import COUNT
from handrank.equities.exact.count_three import THREE_WAY_COUNT
from handrank.equities.exact.solve import plans
from handrank.equities.exact.sweep_three import THREE_WAY_SWEEP
from handrank.equities.exact.walk import WALK
from handrank.equities.reading import read_spot
from handrank.equities.result import result_of
from handrank.equities.spot import Seat


def by_holding(spot):
    spot = spot.listed()
    starts = np.cumsum([0, *(seat.combos.length for seat in spot.seats)]).tolist()
    return spot.by_holding(dict(enumerate(map(range, starts, starts[1:]))), starts[-1])


def assert_same(method, reference, spot):
    assert method.applies(spot)
    ours, theirs = method.run(spot, 10**7, 1, None), reference.run(spot, 1, 1, None)  # ours is cut into chunks
    slack = 1e-12 * theirs.weight
    assert (ours.deals, ours.weight) == (theirs.deals, pytest.approx(theirs.weight, rel=1e-11))
    outcomes = [{key: weight for key, weight in each.outcomes() if abs(weight) > slack} for each in (ours, theirs)]
    assert outcomes[0] == pytest.approx(outcomes[1], rel=1e-9, abs=slack)
    np.testing.assert_allclose(promised_rows(spot, ours), promised_rows(spot, theirs), 1e-9, slack)
    return {outcome.part for outcome in outcomes[1]}


def crowded_spot(game, seed, to_come, size):
    """Three ranges out of a few ranks, so that they overlap, block one another and tie. Some suits are favoured."""
    chance = random.Random(f"{game} {seed}")
    deck = chance.sample(game.deck, len(game.deck))
    if seed % 2:
        deck.sort(key=lambda card: card.suit != 2 or chance.random() < 0.4)
    board, rest = deck[: 5 - to_come], deck[5 - to_come :]
    dead = chance.sample(rest, chance.choice([0, 3]) if to_come < 3 else len(rest) - 19)
    spot = read_spot(["random"] * 3, board, dead, game)
    live = [card for card in rest if card not in dead]
    ranks = {card.id // 4 for card in chance.sample(live, 6)} | {13}  # the last is the jokers'
    cards = spot.unseen & sum(15 << 4 * rank for rank in ranks) | mask_of(live[:3]) & spot.unseen
    known = chance.choice(Combos.every(2, cards).masks) if seed % 3 == 0 else 0
    hands = list(Combos.every(2, cards & ~known).masks)
    weights = [[1], [1, 0.5, 0.37], [0.9, 0.11]][seed // 2 % 3]
    ranges = [{hand: chance.choice(weights) for hand in chance.sample(hands, min(size, len(hands)))} for _ in range(3)]
    if known:
        ranges[chance.randrange(3)] = {known: 1}
    return spot.seating([Seat(Combos.of(2, each)) for each in ranges], spot.unseen & ~known)


@pytest.mark.parametrize("name", ["holdem", "short-deck", "greek", "razz-holdem", "holdem (2 jokers)", "deuces"])
def test_the_sweep_agrees_with_the_walk(name):
    game = hr.GAMES["holdem"].with_wilds("2") if name == "deuces" else ALL_GAMES[name][0]
    parts = set()
    for seed in range(12):
        spot = crowded_spot(game, seed, *[(0, 70), (1, 22), (2, 7)][seed // 4])
        for grouped in [spot, by_holding(spot), *([spot.by_card()] if spot.to_come else [])]:
            parts |= assert_same(THREE_WAY_SWEEP, WALK, grouped)
    assert parts == {1, Fraction(1, 2), Fraction(1, 3)}


@pytest.mark.parametrize("board", ["Ks7h2d", "Jh9h8c", "AhKhQh", "QsQdQh9h", "AhKhQhJhTh", "Ah9h7h4h2h"])
def test_the_sweep_agrees_with_the_count_on_whole_ranges(board):
    for players in ["8%", "JJ-88:0.5,AQ", "JTs,ATo"], [UNEVEN, "As", "JJ+"]:
        spot = read_spot(players, board, (), "holdem")
        for grouped in [spot, by_holding(spot), *([spot.by_card()] if spot.to_come else [])]:
            assert_same(THREE_WAY_SWEEP, COUNT, grouped)


@pytest.mark.parametrize("name", ["holdem", "short-deck", "short-deck-trips"])
def test_the_three_way_count_agrees_with_the_walk(name):
    parts = set()
    for seed in range(12):
        spot = crowded_spot(ALL_GAMES[name][0], seed, 5, 6)
        for grouped in spot, by_holding(spot):
            parts |= assert_same(THREE_WAY_COUNT, WALK, grouped)
    assert parts == {1, Fraction(1, 2), Fraction(1, 3)}


@pytest.mark.parametrize(
    "players, dead, game",
    [
        (["JJ+,AKs", "QQ+:0.3,AK", "AK,KQs:0.5,JJ"], "", "holdem"),
        (["65s,5h4h,22", "87,A2s:0.7", "T9s,43s,7h6h"], "", "holdem"),
        (["AhKh", UNEVEN, "55,JTs"], "2c 9d Qh", "holdem"),
        (["As", "7h6h", "8h8d,AA:1e-30"], "", "holdem"),
        (["A6,77", "98s,A6s:0.5", "TT,J7s,KQs"], "Ks", "short-deck"),
    ],
)
def test_the_two_counts_agree_on_a_full_deck(players, dead, game):
    spot = read_spot(players, (), dead, game)
    for grouped in spot, by_holding(spot):
        assert_same(THREE_WAY_COUNT, COUNT, grouped)


def test_three_random_hands_are_counted_on_a_flop():
    result = hr.equity(["random"] * 3, board="Ks7h2d")
    assert (result.method, result.deals) == ("exact", 1176 * 1081 * 990 * 903)  # two of 49 cards, of 47, and so on
    assert [player.equity for player in result.players] == pytest.approx([1 / 3] * 3, abs=1e-14)


def test_drawing_dead_is_exactly_zero_among_three():
    spot = read_spot(["AhKh", "22+:0.37,A2+:0.11,76", "40%:0.7,54s"], "QhJhTh", (), "holdem")
    nuts, *others = result_of(spot, THREE_WAY_SWEEP.run(spot, 1, 1, None), None).players
    assert [nuts.equity, nuts.tie, *(player.equity for player in others)] == [1, 0, 0, 0]


@pytest.mark.parametrize("light", [1e-2, 1e-4, 1e-7, 1e-30])
def test_heavy_combos_that_block_each_other_leave_the_light_ones_right(light):
    """Every heavy combo holds the ace of spades, so each deal has at least two light ones."""
    players = [f"{hands}:{light},AsKs:0.9,AsQd:0.7" for hands in ("TT-77", "JJ-99", "KQ")]
    spot = read_spot(players, "Ts7h2d3c", (), "holdem")
    for grouped in spot, spot.by_card(), by_holding(spot):
        walk, *others = (plan.run("") for plan in plans(grouped))
        rows = promised_rows(grouped, walk)
        for totals in others:
            assert dict(totals.outcomes()) == pytest.approx(dict(walk.outcomes()), rel=1e-9, abs=0)
            errors, is_dealt = abs(promised_rows(grouped, totals) - rows), rows[:, 0] > 0
            assert (errors[is_dealt] <= 1e-9 * rows[is_dealt, :1]).all()
            assert not errors[~is_dealt, 0].any()
    assert THREE_WAY_SWEEP.applies(spot) == (light >= 1e-2)


def test_a_few_light_combos_do_not_stop_the_sweep():
    spot = read_spot([f"20%,{hands}:1e-12" for hands in ("76s", "65s", "22")], "Ts7h2d3c4c", (), "holdem")
    assert_same(THREE_WAY_SWEEP, WALK, by_holding(spot))
