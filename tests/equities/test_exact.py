import random
from collections import Counter

import brute
import numpy as np
import pytest
from promised import promised_rows
from support import ALL_GAMES

import handrank as hr
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.equities.exact.solve import plans
from handrank.equities.reading import read_spot
from handrank.equities.result import result_of
from handrank.equities.sample.rounds import sample
from handrank.equities.spot import Seat
from handrank.rules.facts import draw_count


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ALL_GAMES)
def test_exact_equals_a_showdown_for_every_deal(name, seed):
    spot = brute.small_spot(ALL_GAMES[name][0], seed)
    deals = list(brute.showdowns(**spot))
    result = hr.equity(**spot, method="exact", draws=min(draw_count(spot["game"]), 1) or None)
    assert (result.method, result.deals, result.seed) == ("exact", len(deals), None)
    for seat, player in enumerate(result.players):
        shares = [(weight, showdown.shares[seat]) for weight, showdown in deals]
        assert player.equity == pytest.approx(brute.average(shares, float))
        assert player.win == pytest.approx(brute.average(shares, lambda share: share == 1))
        assert player.tie == pytest.approx(brute.average(shares, lambda share: 0 < share < 1))
        assert player.error == 0
        if len(spot["game"].pots) == 2:
            lows = [(weight, (seat in each.low_winners) / (2 * len(each.low_winners) or 1)) for weight, each in deals]
            assert player.low == pytest.approx(brute.average(lows, float))
            assert player.high + player.low == pytest.approx(player.equity)
        else:
            assert player.high is player.low is None


def larger_spot(game, seed):
    """Too big for showdowns, but small enough to walk."""
    chance = random.Random(f"{game} {seed}")
    deck = chance.sample(game.deck, len(game.deck))
    if seed % 3 == 0:
        deck.sort(key=lambda card: card.suit != 2 or chance.random() < 0.5)
    to_come = min(game.board, seed % 6)
    board = [deck.pop(0) for _ in range(game.board - to_come)]
    count = chance.choice([2, 2, 3, 4])
    dead = [deck.pop() for _ in range(chance.choice([0, 3]) if to_come < 3 else len(deck) - count * game.hole - 14)]
    players = [[deck.pop(0) for _ in range(game.hole)] for _ in range(count)]
    players[0] = players[0][: game.hole - seed // 6 % 2]
    if game.hole == 2:
        for player in range(1, min(count, 3)):
            players[player] = brute.weighted_range(chance, deck[: chance.choice([11, 52])], 30 // (count - 1))
    return read_spot(players, board, dead, game)


def by_holding(spot):
    """The first two players each get a row for every combo."""
    spot = spot.listed()
    first, second = (seat.combos.length for seat in spot.seats[:2])
    return spot.by_holding({0: range(first), 1: range(first, first + second)}, first + second)


GROUPINGS = {"nothing": lambda spot: spot, "card": lambda spot: spot.by_card(), "holding": by_holding}


def sums(spot, totals):
    found = Counter(dict(np.ndenumerate(promised_rows(spot, totals))))
    for outcome, weight in totals.outcomes():
        found[outcome] += weight
    return found


def assert_methods_agree(spot):
    """Returns the methods that could do the job."""
    walk, *others = plans(spot)
    plain = walk.run("", 1)
    for plan in walk, *others:
        assert not plan.method.least_cost or plan.method.least_cost(spot) <= plan.cost
        totals = plan._replace(cost=10**7).run("", 2)  # cut finely, wherever that falls
        assert (totals.deals, totals.weight) == (plain.deals, pytest.approx(plain.weight))
        ours, theirs = sums(spot, totals), sums(spot, plain)
        keys = list(ours.keys() | theirs.keys())
        np.testing.assert_allclose([ours[key] for key in keys], [theirs[key] for key in keys], 1e-9, 1e-7)
    return {plan.method.name for plan in (walk, *others)}


@pytest.mark.parametrize(
    "name, methods",
    [
        *[
            (name, {"walk", "count", "sweep", "three-way sweep", "three-way count"})
            for name in ("holdem", "short-deck")
        ],
        *[
            (name, {"walk", "count", "sweep", "three-way sweep"})
            for name in ("short-deck-trips", "greek", "razz-holdem")
        ],
        *[(name, {"walk", "count"}) for name in ("omaha", "omaha6", "omaha8", "holdem8")],
        ("holdem (2 jokers)", {"walk", "sweep", "three-way sweep"}),
    ],
)
def test_every_method_agrees_with_the_walk(name, methods):
    tried = set()
    for seed in range(24):
        spot = larger_spot(ALL_GAMES[name][0], seed)
        tried |= assert_methods_agree(spot)
        assert_methods_agree(by_holding(spot))
        if spot.to_come:
            assert_methods_agree(spot.by_card())
    assert tried == methods


@pytest.mark.parametrize("grouping", GROUPINGS)
@pytest.mark.parametrize(
    "players, board",
    [
        (["AhKh", "QQ"], ""),
        (["random", "20%"], "9h8h7h2c"),
        (["AK:0.5,77,AhQh", "QQ,T9s"], "9h8h7h"),
        (["AKs", "QQ:0.3,AA"], "2c2d2h"),
        (["AK", "T9", "76", "54"], "2c2d2h3s"),
        (["AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h", "4s4h", "33"], ""),
    ],
)
def test_methods_agree_on_a_full_deck(players, board, grouping):
    assert "count" in assert_methods_agree(GROUPINGS[grouping](read_spot(players, board, (), "holdem")))


@pytest.mark.parametrize("grouping", GROUPINGS)
def test_the_sampler_files_its_deals_as_the_walk_does(grouping):
    spot = GROUPINGS[grouping](read_spot(["AK:0.5,77", "Qh", "JJ,T9s"], "Jh7h2c", (), "holdem"))
    exact, sampled = plans(spot)[0].run(""), sample(spot, 400_000, None, 1, 1, None)
    ours = sums(spot, sampled)
    for key, amount in sums(spot, exact).items():
        chance = amount / exact.weight
        assert ours[key] / sampled.weight == pytest.approx(chance, abs=5 * (chance / 400_000) ** 0.5 + 1e-5)


@pytest.mark.parametrize("size, missing", [(4, 0), (3, 1)])
def test_a_range_of_any_size_is_the_sum_of_its_combos(size, missing):
    known = read_spot(["random", "AsAhKsKh"], "Js7d2c9h", (), "omaha")
    combos = Combos.every(size, sum(1 << card for card in range(24, 36)) & known.unseen)
    spot = known.seating([Seat(combos, missing), known.seats[1]], known.unseen)
    each = [hr.equity([cards_in(mask), "AsAhKsKh"], board="Js7d2c9h", game="omaha") for mask in combos.masks]
    truth = sum(result.players[0].equity for result in each) / len(each)
    assert_methods_agree(spot)
    assert result_of(spot, plans(spot)[0].run(""), None).players[0].equity == pytest.approx(truth)
    estimate = result_of(spot, sample(spot, 100_000, None, 1, 1, None), 1).players[0]
    assert estimate.equity == pytest.approx(truth, abs=4.5 * estimate.error)


@pytest.mark.parametrize(
    "players, equity, deals",
    [(["AA", "KK"], 0.819460504677, 36 * 1_712_304), (["AhKh", "random"], 0.670446323092, 2_097_572_400)],
)
def test_figures_from_ompeval(players, equity, deals):
    result = hr.equity(players)
    assert (result.players[0].equity, result.deals) == (pytest.approx(equity, abs=1e-11), deals)


def test_a_crowded_table_is_quick_to_count():
    result = hr.equity(["QQ+"] * 6, method="exact")
    assert [player.equity for player in result.players] == pytest.approx([1 / 6] * 6)
    assert result.deals == 90 * 6**3 * 658_008  # who has which rank, their suits, and five of 40 cards


def test_threads_never_change_a_digit():
    results = {hr.equity(["TT+:0.3,AQ+", "15%:0.7,76s"], method="exact", threads=threads) for threads in (1, 2, 3)}
    assert len(results) == 1


def test_drawing_dead_is_exactly_zero():
    nuts, dead = hr.equity(["AhKh", "22+:0.37,A2+:0.11,76"], board="QhJhTh").players
    assert (nuts.equity, nuts.tie, dead.equity, dead.win) == (1, 0, 0, 0)


def test_very_light_weights_still_count():
    players = hr.equity(["AsAh,KK:1e-30", "AsAd,AhAd"], board="2c7d9h3s4d").players
    assert players[0].equity == 0


@pytest.mark.parametrize("grouping", GROUPINGS)
@pytest.mark.parametrize("name", ["omaha", "omaha8", "big-o", "omaha6", "pineapple", "low-omaha"])
def test_two_ranges_of_many_cards_are_swept_as_the_walk_would(name, grouping):
    game, chance = ALL_GAMES[name][0], random.Random(name)
    for board, size in ("2h5h8dKs", 280), ("Ah4h7h", 25):
        spot = read_spot(["random"] * 2, board, (), game)
        cards = sum(1 << card for card in [*range(6), *range(20, 26), *range(44, 52)]) & spot.unseen
        hands = chance.sample(Combos.every(game.hole, cards).masks, 2 * size)
        ranges = [{hand: chance.choice([1, 0.3]) for hand in chance.sample(hands, size)} for _ in range(2)]
        spot = spot.seating([Seat(Combos.of(game.hole, weights)) for weights in ranges], spot.unseen)
        assert "subset sweep" in assert_methods_agree(GROUPINGS[grouping](spot))
