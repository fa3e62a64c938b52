"""`to_json` is what the commands print."""

import json

import pytest

import handrank as hr

TURN = "Qh7h2c3d"


@pytest.mark.parametrize(
    "line, make",
    [
        ("rank AsAd7c7hQs", lambda: hr.Hand("AsAd7c7hQs")),
        ("deal -n 3 -g omaha8 --seed 4", lambda: hr.deal(3, game="omaha8", seed=4)),
        ("range QQ+,AKs", lambda: hr.Range("QQ+,AKs")),
        (f"equity AhKh JsJd -b {TURN}", lambda: hr.equity(["AhKh", "JsJd"], board=TURN)),
        (f"outs AhKh JsJd -b {TURN}", lambda: hr.outs(["AhKh", "JsJd"], board=TURN)),
        (f"next-card AhKh JsJd -b {TURN}", lambda: hr.next_card(["AhKh", "JsJd"], board=TURN)),
        (f"odds AhKh -b {TURN}", lambda: hr.odds("AhKh", board=TURN)),
        (f"grid JJ -b {TURN}", lambda: hr.grid("JJ", board=TURN)),
        (f"breakdown AK -b {TURN}", lambda: hr.breakdown("AK", board=TURN)),
        (f"compare AK JJ -b {TURN}", lambda: hr.compare("AK", "JJ", board=TURN)),
        ("holds JhJs9h5h2h", lambda: hr.holds("JhJs9h5h2h")),
    ],
)
def test_a_result(run, line, make):
    assert run(*line.split(), "--json").stdout == make().to_json() + "\n"


def read(value):
    return json.loads(value.to_json())


def test_parts():
    holds, sides = hr.holds("JhJs9h5h2h"), hr.compare("AK", "JJ", board=TURN)
    flops = hr.flops("AA", game="short-deck", dead=hr.GAMES["short-deck"].deck[:24])
    assert read(holds[1]) == read(holds)["holds"][1]
    assert read(sides[1]) == read(sides)["sides"][1]
    assert read(sides[1].combos) == read(sides[1])["combos"]
    assert [read(flops.made), read(flops.textures)] == [read(flops)["made"], read(flops)["textures"]]


def test_a_low_hand():
    hand = hr.Hand("As2sKdKh", board="3c4h8sKc9d", game="omaha8")
    assert read(hand.low).items() >= (read(hand)["low"] | {"beats": None}).items()


@pytest.mark.parametrize("game", hr.GAMES)
@pytest.mark.parametrize("cards", ["", "As", "AsAd"])
def test_a_short_hand(cards, game):
    found = read(hr.Hand(cards, game=game))
    assert (len(found["cards"]), found["score"], found["beats"]) == (len(cards) // 2, None, None)


def test_parts_that_are_records():
    players = ["AhKh", "JsJd"]
    equity, cards = hr.equity(players, board=TURN), hr.next_card(players, board=TURN)
    combos = hr.compare("AK", "JJ", board=TURN)[0].combos
    assert read(equity.players[1]) == read(equity)["players"][1]
    assert read(cards["As"]) == read(cards)["cards"]["AS"]
    assert read(combos["AsKs"]) == read(combos)["AsKs"]
