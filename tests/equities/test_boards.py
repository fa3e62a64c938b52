"""Several boards, held to a showdown on each board for every deal."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from functools import cache
from math import prod

import brute
import pytest
from support import ALL_GAMES

import handrank as hr


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", ["holdem", "omaha8", "holdem8", "short-deck", "holdem (2 jokers)", "board-badugi"])
def test_equity_on_two_boards(name, seed):
    game = ALL_GAMES[name][0]
    spot = brute.small_spot(game, seed, to_come=2)
    own = [[spot["dead"].pop()], [spot["dead"].pop()] * (seed % 2)]
    players, boards = spot["players"], [[*spot["board"], *cards] for cards in own]
    shares = cache(lambda holes, board: hr.showdown(holes, board=board, game=game).shares)
    parts = [Counter() for _ in players]
    left = brute.without(game.deck, [*spot["board"], *own[0], *own[1], *spot["dead"]])
    for hands, weights, deck in brute.starts(players, left):
        for *holes, one, two in brute.fills(deck, [*hands, *boards], [*[game.hole] * len(hands), *[game.board] * 2]):
            first, second = (shares(tuple(map(tuple, holes)), tuple(board)) for board in (one, two))
            for player, counts in enumerate(parts):
                counts[(first[player] + second[player]) / 2] += prod(weights)
    exact = hr.equity(**spot, boards=own, method="exact")
    sampled = hr.equity(**spot, boards=own, method="sample", error=0.003, seed=seed)
    for player, estimate, counts in zip(exact.players, sampled.players, parts, strict=True):
        assert player.shares == pytest.approx({part: weight / counts.total() for part, weight in counts.items()})
        assert player.equity == pytest.approx(sum(part * chance for part, chance in player.shares.items()))
        assert estimate.equity == pytest.approx(player.equity, abs=4.5 * estimate.error)
        assert estimate.win == pytest.approx(player.win, abs=0.04)


def test_running_it_more_often_keeps_the_equity():
    once = hr.equity(["AhKh", "QQ,T9s"]).players[0]
    for boards in 2, "3", 6:
        player = hr.equity(["AhKh", "QQ,T9s"], boards=boards, error=0.001, seed=1).players[0]
        assert player.equity == pytest.approx(once.equity, abs=4.5 * player.error)
        assert pickle.loads(pickle.dumps(player)).shares == player.shares


def test_a_side_pot_on_two_boards():
    hands, names = ["AhKh", "JsJd", "7c7d"], ["North", "East", "South"]
    whole = hr.showdown(hands, board="Qh7h2c", boards=["3d9h", "4s5c"], game="holdem", names=names)
    half = Fraction(1, 2)
    assert (whole.shares, whole.ranking) == ((half, 0, half), ((0, 2), (1,)))
    side = whole.among([2, 1])
    assert (side.shares, [board.winners for board in side.boards]) == ((0, 0, 1), [(2,), (2,)])
    assert "North" not in str(side) + side.reason + side._repr_html_()
    assert str(side).endswith("In all, South scoops.")
    assert side != whole == pickle.loads(pickle.dumps(whole))
    with pytest.raises(hr.ArgumentError, match="player 0: no longer"):
        side.among([0])


@pytest.mark.parametrize(
    "call, options, cause",
    [
        (hr.equity, {"boards": 7}, "from 1 to 6"),
        (hr.equity, {"boards": True}, "whole number"),
        (hr.equity, {"boards": "Ts9s2d"}, "Ts9s2d/6h5h2c"),
        (hr.equity, {"boards": ["2c3c", "2c"]}, "2C appears twice"),
        (hr.equity, {"boards": ["Ah", ""]}, "AH is both"),
        (hr.equity, {"board": "2c3c4c", "boards": ["5c6c7c", ""]}, "board 1, with the shared cards"),
        (hr.equity, {"boards": 2, "game": "stud"}, "no board"),
        (hr.equity, {"boards": 6, "dead": list(range(20))}, "need 34 more cards"),
        (hr.showdown, {"board": "2c3c4c", "boards": 2}, "each board's own cards"),
        (hr.showdown, {"boards": ["2c3c4c", "5c6c"], "game": "holdem"}, "board 2: .*needs 3"),
        (hr.showdown, {"board": "2c3c4c", "names": ["Only"]}, "expected 2 names"),
    ],
)
def test_refusals(call, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        call(["AhKh", "JsJd"], **options)


def test_the_commands(run):
    shown = json.loads(run("showdown", "AhKh", "JsJd", "-b", "Qh7h2c", "--boards", "3d9h/4s5c", "--json").stdout)
    assert [board["winners"] for board in shown["boards"]] == [[1], [2]]
    found = json.loads(run("equity", "AhKh", "JsJd", "-b", "Qh7h2c3d", "--boards", 2, "--json").stdout)
    assert found["players"][0]["shares"]["1"] == pytest.approx(15 * 14 / (44 * 43))  # fifteen outs, twice
