"""Results for each combo and each flop, held to single calls that only the walk may answer."""

import pickle
import random
from itertools import combinations
from math import comb

import numpy as np
import pytest
from support import ALL_GAMES

import handrank as hr
from handrank import batch
from handrank.equities.exact import solve

pytestmark = pytest.mark.filterwarnings("ignore::handrank.RangeWarning")

FIRST, SECOND = "87s,AK,QQ:0.25,AhTh", "99,KQs:0.5,AQo,8h7h"
PLACES = {frozenset(pair): place for place, pair in enumerate(batch.COMBOS.tolist())}
# Few enough cards are left that every board can be walked, and spades are still like hearts.
DEAD = [card for card in hr.Deck() if card.rank < 7 or (card.suit == 0 and card.rank != 9)]


def place(cards):
    return PLACES[frozenset(card.id for card in cards)]


@pytest.fixture
def walked(monkeypatch):
    def equity(*players, **spot):
        with monkeypatch.context() as patch:
            patch.setattr(solve, "METHODS", solve.METHODS[:1])
            try:
                return hr.equity(players, method="exact", **spot).players[0].equity
            except hr.PokerError:
                return float("nan")

    return equity


@pytest.mark.parametrize("name", ["holdem", "short-deck", "holdem8"])
@pytest.mark.parametrize("board, dead", [("", DEAD), ("Kh9h7h", ""), ("Kh9h7d6s", [hr.Card("As")]), ("Kh9h7d6sTh", "")])
def test_compare_and_combo_equity(walked, name, board, dead):
    game = ALL_GAMES[name][0]
    spot = {"board": board, "dead": [card for card in dead if card in game.deck], "game": game}
    sides = hr.compare(FIRST, SECOND, **spot)
    for side, own, other in (sides[0], FIRST, SECOND), (sides[1], SECOND, FIRST):
        truth = {combo: walked(combo, other, **spot) for combo in hr.Range(own)}
        dealt = {combo: equity for combo, equity in truth.items() if equity == equity}
        assert {combo: found.equity for combo, found in side.combos.items()} == pytest.approx(dealt)
        assert sum(found.chance for found in side.combos.values()) == pytest.approx(1)
        average = sum(found.chance * found.equity for found in side.combos.values())
        assert (side.equity, average) == pytest.approx([walked(own, other, **spot)] * 2)
        every = batch.combo_equity(hr.Range(other).to_weights(), **spot)
        assert every[list(map(place, truth))] == pytest.approx(list(truth.values()), nan_ok=True)


def test_a_side():
    nuts, caller = hr.compare("AhKh,2c2d:0.5", "AhQd,JcJd", board="QhJhTh3s4s")
    assert nuts.combos["kh, A♥"] == pytest.approx((1, 1 / 2))  # it meets one combo, and the deuces two at half weight
    assert (nuts.share_above(0), nuts.share_above(1), caller.share_above(0.5)) == pytest.approx((1 / 2, 0, 1 / 4))
    assert not any(key in nuts.combos for key in ("AhKh Ah", "AsKs", "junk"))
    assert pickle.loads(pickle.dumps(nuts)) == nuts
    with pytest.raises(hr.ArgumentError, match="from 0 to 1"):
        nuts.share_above(75)
    with pytest.raises(hr.SpotError, match="range is empty"):
        hr.compare(hr.Range(""), "AA")


@pytest.mark.parametrize(
    "game, board, players",
    [
        ("holdem", "Kh9h7d6s", [FIRST, SECOND, "JJ,T8s:0.5"]),
        ("holdem", "Kh9h7d", ["AsKs,AdKd", "QhJh", "7s7c,9s9c:0.5", "Ah2h,As2s", "Tc8c,Td8d", "2c2d,3c3d"]),
        ("omaha8", "Kh9h7d2s", ["AsAh3s4d,AsAd3c4h", "KsKdQcJc,KsKc5c6c@50", "Ac3dTh8h,9s9cTh8d"]),
    ],
)
def test_each_side_meets_all_the_others(walked, game, board, players):
    sides = hr.compare(*players, board=board, game=game)
    assert (len(sides), sides.method, sides.seed) == (len(players), "exact", None)
    for seat, side in enumerate(sides):
        others = players[:seat] + players[seat + 1 :]
        truth = {combo: walked(combo, *others, board=board, game=game) for combo in hr.Range(players[seat], game=game)}
        dealt = {combo: equity for combo, equity in truth.items() if equity == equity}
        assert {combo: found.equity for combo, found in side.combos.items()} == pytest.approx(dealt)
        assert side.equity == pytest.approx(walked(players[seat], *others, board=board, game=game))
        assert set(side.combos_above(0.3)) == {combo for combo, equity in dealt.items() if equity > 0.3}


def test_the_combos_above_keep_their_weights():
    side = hr.compare("AA:0.5,KK,QQ", "KK", "JJ", board="2c7d9h4s3s")[0]
    for each in side, pickle.loads(pickle.dumps(side)):
        assert (each.combos_above(0.5), each.combos_above(0.4)) == (hr.Range("AA:0.5"), hr.Range("AA:0.5,KK"))
    assert not side.combos_above(1)
    with pytest.raises(hr.ArgumentError, match="from 0 to 1"):
        side.combos_above(60)
    unknown, _ = hr.compare("random", "AsAdAcKs", game="stud", method="sample", trials=1000, seed=1)
    assert (unknown.combos_above(0), len(unknown.combos_above(0.9))) == (hr.Range("*", game="stud"), 0)


def test_a_sampled_comparison_has_honest_errors():
    players, spot = ["AK,99:0.5", "KQ,JJ+", "QJs,T8s"], {"board": "Kh9h4c"}
    exact, of_sides, of_combos = hr.compare(*players, **spot), [], []
    for seed in range(40):
        found = hr.compare(*players, **spot, method="sample", trials=20_000, seed=seed)
        for side, truth in zip(found, exact, strict=True):
            of_sides.append((side.equity - truth.equity) / side.error)
            of_combos += [
                (side.combos[key].equity - own.equity) / side.error_of(key) for key, own in truth.combos.items()
            ]
    assert 0.8 < np.sqrt(np.mean(np.square(of_sides))) < 1.2
    assert 0.8 < np.sqrt(np.mean(np.square(of_combos))) < 1.05
    again = pickle.loads(pickle.dumps(hr.compare(*players, **spot, method="sample", trials=20_000, seed=39, threads=1)))
    assert (again, again.deals, again.seed, again.to_json()) == (found, 20_000, 39, found.to_json())


def test_a_comparison_that_is_too_large_to_count():
    found = hr.compare(*["30%"] * 6, error=0.002, seed=1)
    assert found.method == "sample"
    assert all(side.error < 0.00201 and side.equity == pytest.approx(1 / 6, abs=0.008) for side in found)
    rare = hr.compare("AA,KK:0.000000001", "QQ", method="sample", trials=1000, seed=1)[0]
    assert (len(rare.combos), rare.missed) == (6, 6)
    with pytest.raises(hr.SpotError, match="method='sample'"):
        hr.compare(*["30%"] * 6, method="exact")
    with pytest.raises(hr.SpotError, match="larger error"):
        hr.compare(*["30%"] * 6, error=1e-300)
    with pytest.raises(hr.SpotError, match="at most 6 players"):
        hr.compare(*["30%"] * 7)


@pytest.mark.unsanitized
@pytest.mark.parametrize("board, dead", [("Kh9h7d", ""), ("", DEAD)])
def test_matrix(walked, board, dead):
    found, chance = batch.matrix(board=board, dead=dead), random.Random(1)
    cards = [card for card in hr.Deck() if card.rank > 6]
    for one, other in ((chance.sample(cards, 2), chance.sample(cards, 2)) for _ in range(80)):
        truth = walked(one, other, board=board, dead=dead)
        assert found[place(one), place(other)] == pytest.approx(truth, nan_ok=True)


@pytest.mark.parametrize("against", ["random", SECOND])
def test_histograms(walked, against):
    board, bins = hr.parse_cards("Kh9h7h2h"), 10
    found = batch.histograms(board, bins=bins, against=against)
    assert np.isnan(found[place(hr.parse_cards("KhAs"))]).all()
    others = hr.Range(against)
    for hand in map(hr.parse_cards, ["AsAd", "Qh3c", "8d6d"]):
        expected = np.zeros(bins)
        for river in set(hr.Deck()) - {*board, *hand}:
            met = sum(others.weight(combo) for combo in others if not {*combo} & {*board, *hand, river})
            expected[min(bins - 1, int(walked(hand, against, board=[*board, river]) * bins + 1e-9))] += met
        assert found[place(hand)] == pytest.approx(expected / expected.sum())


def test_arrays_refuse_bad_input():
    with pytest.raises(hr.ArgumentError, match="bins"):
        batch.histograms("Kh9h7h", bins=0)
    with pytest.raises(hr.GameError, match="two-card games"):
        batch.matrix(game="omaha")
    with pytest.raises(hr.PokerError, match="1,326"):
        batch.combo_equity(np.ones(169))
    with pytest.raises(ValueError, match="read-only"):
        batch.COMBOS[0, 0] = 5


@pytest.mark.unsanitized
def test_flops_by_the_rules():
    found = hr.flops("AhKh", dead="2c")
    assert found.made["FLUSH"] + found.made["STRAIGHT_FLUSH"] == pytest.approx(comb(11, 3) / comb(49, 3))
    assert found.textures["trips"].chance == pytest.approx((10 * 4 + 3) / comb(49, 3))
    assert (found.equity, sum(row.chance for row in found.flops)) == (None, pytest.approx(1))
    every = hr.flops("random")
    assert every.textures["ace_high"].chance == pytest.approx(1 - comb(48, 3) / comb(52, 3))
    assert every.textures["connected"].chance == pytest.approx(64 * 4**3 / comb(52, 3))  # 64 sets of ranks


@pytest.mark.unsanitized
def test_each_flop_against_a_range(walked):
    first, second = hr.Range("AK:0.5,Qh9h"), hr.Range("AA,KsQs")
    found = hr.flops(first, against=second, dead=DEAD)
    assert found.equity == pytest.approx(walked(first, second, dead=DEAD))

    def kind(flop):
        return sorted(sorted(card.rank for card in flop if card.suit == suit) for suit in hr.Suit)

    live = [card for card in hr.Deck() if card not in DEAD]
    deals = [
        ({*one, *other}, one, first.weight(one))
        for one in first
        for other in second
        if len({*one, *other} - {*DEAD}) == 4
    ]
    total = sum(weight for *_, weight in deals) * comb(len(live) - 4, 3)
    for row in found.flops[::17]:
        weight = won = pairs = 0
        for flop in (flop for flop in combinations(live, 3) if kind(flop) == kind(row.cards)):
            fitting = [(one, each) for cards, one, each in deals if not cards & {*flop}]
            weight += (here := sum(each for _, each in fitting))
            won += here and here * walked(first, second, board=flop, dead=DEAD)
            pairs += sum(each for one, each in fitting if hr.Hand(one, board=flop).label == "PAIR")
        assert (row.chance, row.equity, row.made["PAIR"]) == pytest.approx(
            (weight / total, won / weight, pairs / weight)
        )


def test_missed_combos_are_those_that_could_have_come():
    found = hr.compare("AA", "random", game="omaha", method="sample", trials=1000, seed=1)
    leave_two_aces = [comb(4, 2) * comb(48, 2), comb(48, 4) + 4 * comb(48, 3) + comb(4, 2) * comb(48, 2)]
    leave_two_aces[0] += 4 * 48 + 1  # Any cards will do for the opponent.
    assert [len(side.combos) + side.missed for side in found] == leave_two_aces


@pytest.mark.parametrize(
    "ranges", [("AA,KK", "AK", "AA,AKs"), ("AA", "AA,KK", "AK,QQ", "KK,AQs"), ("QQ+", "AsKs,AhKh")]
)
def test_a_sample_and_its_missed_combos_make_up_the_count(ranges):
    exact = hr.compare(*ranges, board="2c7d9h4s3s", method="exact")
    sampled = hr.compare(*ranges, board="2c7d9h4s3s", method="sample", trials=2, seed=1)
    assert [len(side.combos) + side.missed for side in sampled] == [len(side.combos) for side in exact]
