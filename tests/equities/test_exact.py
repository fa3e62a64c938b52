import random

import brute
import pytest
from support import ALL_GAMES

import handrank as hr
from handrank._kernel.payouts import MEASURES, row_size
from handrank.equities import exact
from handrank.equities.exact import Filing, Method
from handrank.equities.spot import read_spot


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ALL_GAMES)
def test_exact_equals_a_showdown_for_every_deal(name, seed):
    spot = brute.small_spot(ALL_GAMES[name][0], seed)
    deals = list(brute.showdowns(**spot))
    result = hr.equity(**spot, method="exact")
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


def assert_methods_agree(spot, filing):
    """Returns the methods that could do the job."""
    plans = exact.plans(spot, filing)
    plain = exact.run(spot, next(plan for plan in plans if plan.method is Method.WALK), 1, filing)
    size = row_size(len(spot.seats))
    kept = [
        i for i in range(len(plain.sums)) if filing is not Filing.BY_CARD or i % size in (0, *range(1, size, MEASURES))
    ]
    for plan in plans:
        totals = exact.run(spot, plan._replace(cost=10**7), 2, filing)  # cut finely, wherever that falls
        assert totals.deals == plain.deals
        assert [totals.sums[i] for i in kept] == pytest.approx([plain.sums[i] for i in kept], rel=1e-9, abs=1e-7)
    return {plan.method for plan in plans}


@pytest.mark.parametrize(
    "name, methods",
    [
        *[(name, set(Method)) for name in ("holdem", "short-deck", "short-deck-trips", "greek", "razz-holdem")],
        *[(name, {Method.WALK, Method.COUNT}) for name in ("omaha", "omaha6", "omaha8", "holdem8")],
        ("holdem (2 jokers)", {Method.WALK, Method.SWEEP}),
    ],
)
def test_every_method_agrees_with_the_walk(name, methods):
    tried = set()
    for seed in range(24):
        spot = larger_spot(ALL_GAMES[name][0], seed)
        tried |= assert_methods_agree(spot, Filing.ALL_TOGETHER)
        if spot.to_come:
            assert_methods_agree(spot, Filing.BY_CARD)
    assert tried == methods


@pytest.mark.parametrize("filing", [Filing.ALL_TOGETHER, Filing.BY_CARD])
@pytest.mark.parametrize(
    "players, board",
    [
        (["AhKh", "QQ"], ""),
        (["random", "20%"], "9h8h7h2c"),
        (["AK", "T9", "76", "54"], "2c2d2h3s"),
        (["AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h", "4s4h", "33"], ""),
    ],
)
def test_methods_agree_on_a_full_deck(players, board, filing):
    assert Method.COUNT in assert_methods_agree(read_spot(players, board, (), "holdem"), filing)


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
