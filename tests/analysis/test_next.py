"""Outs, the next card and the grid."""

import pickle

import brute
import oracle
import pytest
from support import ALL_GAMES, names

import handrank as hr
from handrank.equities.exact import solve
from handrank.ranges.holdem.best_first import BEST_FIRST
from handrank.ranges.holdem.classes import CLASSES

BOARD_GAMES = [name for name, (game, _) in ALL_GAMES.items() if game.board]


@pytest.mark.parametrize("name", [name for name, (game, _) in ALL_GAMES.items() if game.hole + game.board > 6])
def test_outs_equal_the_oracle(name):
    game, rules = ALL_GAMES[name]
    table = hr.deal(3, game=game, seed=4)
    holes, board = [names(hand)[: None if game.board else -1] for hand in table.hands], names(table.board)[:-1]
    left = sorted(set(brute.without(rules.deck, [card for cards in (*holes, board) for card in cards])))
    dead, left = left[:-14], left[-14:]
    now = oracle.shares(holes, board, rules)
    for seat, found in enumerate(hr.outs(holes, board=board, dead=dead, game=game)):

        def then(card, seat=seat):
            if game.board:
                return oracle.shares(holes, [*board, card], rules)
            return oracle.shares(
                [[*hole, card] if other == seat else hole for other, hole in enumerate(holes)], [], rules
            )

        assert set(names(found)) - {"Joker"} == {card for card in left if then(card)[seat] > now[seat]} - {"Joker"}


def test_a_card_that_only_splits_the_pot_is_an_out():
    behind, ahead = hr.outs(["2c2d", "AsAh"], board="5c6d7h8s")
    assert (sorted({card.rank for card in behind}), ahead) == ([2, 4, 9], ())


@pytest.mark.parametrize(
    "ask, players, options, cause",
    [
        (hr.outs, ["AhKh", "JsJd"], {"board": "Qh7h2c3c4c"}, "no card is left to come"),
        (hr.next_card, ["AhKh", "JsJd"], {"board": "Qh7h2c3c4c"}, "no card is left to come"),
        (hr.outs, ["AhKhQh2c3c", "JsJd4c5c6c"], {"game": "five-card"}, "no card is left to come.*holds"),
        (hr.outs, ["AhKh", "JsJd"], {}, "needs 3 board cards"),
        (hr.outs, ["AhKh", "JJ"], {"board": "Qh7h2c"}, "player 1: outs are for known hands"),
        (hr.next_card, ["Ah", "Js"], {"game": "stud"}, "it works in holdem, omaha"),
        (hr.next_card, ["AA"] * 3, {}, "cannot all be dealt"),
        (hr.next_card, ["random"] * 6, {}, "deals"),
        (hr.grid, "random", {"game": "omaha"}, "holdem, short-deck and short-deck-trips"),
        (hr.grid, "AA", {"board": "AsAhAd"}, "^the range has no combo left"),
    ],
)
def test_refusals(ask, players, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        ask(players, **options)


@pytest.mark.parametrize("name", BOARD_GAMES)
def test_next_card_equals_a_showdown_for_every_deal(name):
    for seed, to_come in enumerate([1, 2]):
        spot = brute.small_spot(ALL_GAMES[name][0], seed, to_come)
        deals = [
            (weight, card, each.shares) for weight, each in brute.showdowns(**spot) for card in each.board[-to_come:]
        ]
        found = hr.next_card(**spot)
        assert set(found) == {card for _, card, _ in deals}
        for card, outcome in found.items():
            assert outcome.chance == pytest.approx(
                brute.average([(weight, came) for weight, came, _ in deals], lambda came, card=card: came == card)
            )
            with_it = [(weight, shares) for weight, came, shares in deals if came == card]
            for seat, equity in enumerate(outcome.equities):
                assert equity == pytest.approx(brute.average(with_it, lambda shares, seat=seat: shares[seat]))


def test_a_card_that_a_range_always_holds_cannot_come():
    found = hr.next_card(["AsKs:0.3,AsQs:0.7", "JJ:0.1,TT"], board="2c7d9s")
    assert "As" not in found
    assert found["2d"] == pickle.loads(pickle.dumps(found))[hr.Card("2d")]


@pytest.mark.parametrize("method", [solve.WALK, solve.COUNT, solve.SWEEP], ids=lambda method: method.name)
@pytest.mark.parametrize(
    "game, against, board",
    [("holdem", "QQ+:0.3,AKs,76s", "AsAh7s"), ("holdem", "AhAd", "AsAc2s3s"), ("short-deck", "random", "6c7c8cKd")],
)
def test_the_grid_equals_a_call_for_each_class(monkeypatch, method, game, against, board):
    with monkeypatch.context() as patch:
        patch.setattr(solve, "METHODS", [method])
        found = hr.grid(against, board=board, dead="Kh", game=game)
    expected = {}
    for name in CLASSES:
        try:
            expected[name] = hr.equity([name, against], board=board, dead="Kh", game=game).players[0].equity
        except hr.SpotError:
            assert name not in found
    assert dict(found) == pytest.approx(expected)


@pytest.mark.unsanitized
def test_the_stored_order_is_that_of_the_grid():
    equities = hr.grid()
    assert sorted(equities, key=equities.get, reverse=True) == BEST_FIRST
    assert (equities["AA"], equities["32o"]) == pytest.approx((0.852037, 0.323032), abs=1e-6)  # as published


@pytest.mark.parametrize(
    "hand, board, game, cards",
    [
        ("AsKd", "Kh7c2d", "holdem", "Kc Ks Ac Ad Ah"),
        ("7s7d", "Kh7c2d", "holdem", "2c 2h 2s 7h Kc Kd Ks"),
        ("8d7d", "9d6d5cKs", "holdem", "2d 3d 4d 5d Td Jd Qd Kd Ad"),
        ("2s2d", "9h8c7d6s", "holdem", "2c 2h"),
        ("AsAhKs2d", "Js7s3c", "omaha", "2s 3s 4s 5s 6s 8s 9s Ts Qs Ac Ad"),
        ("As2d3c4hKs", "", "razz", " ".join(rank + suit for rank in "56789TJQ" for suit in "cdhs")),
    ],
)
def test_outs_of_one_hand(hand, board, game, cards):
    assert hr.outs([hand], board=board, game=game) == (hr.parse_cards(cards),)
