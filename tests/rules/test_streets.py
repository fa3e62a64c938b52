"""Streets and named pots."""

import pickle

import pytest

import handrank as hr
from handrank.rules import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, TWO_OF_HOLE, BadugiRanking, Pot, Street

FIVE_CARD_STUD = Street("second", hole=2, up=1), *(Street(name, hole=1, up=1) for name in ("third", "fourth", "fifth"))
BADEUCEY = hr.Game("badeucey", hole=5, pots=(Pot(DEUCE_TO_SEVEN), Pot(BadugiRanking("badugi", ace="high"))))


def shape(game):
    return [(street.name, street.hole, street.up, street.board, street.draw) for street in game.streets]


def test_the_usual_streets():
    flop_game = [("flop", 0, 0, 3, False), ("turn", 0, 0, 1, False), ("river", 0, 0, 1, False)]
    assert shape(hr.GAMES["big-o"]) == [("preflop", 5, 0, 0, False), *flop_game]
    ups = [(name, 1, 1, 0, False) for name in ("fourth", "fifth", "sixth")]
    assert shape(hr.GAMES["stud8"]) == [("third", 3, 1, 0, False), *ups, ("seventh", 1, 0, 0, False)]
    assert shape(hr.GAMES["badugi"]) == [("predraw", 4, 0, 0, False), ("first draw", 0, 0, 0, True)]
    assert shape(BADEUCEY) == shape(hr.GAMES["five-card"])
    assert hr.GAMES["high"].streets == ()


@pytest.mark.parametrize("hole, board", [(h, b) for h in range(1, 13) for b in range(13 - h) if h + b >= 4])
def test_the_usual_streets_deal_every_card(hole, board):
    streets = hr.Game("own", hole=hole, board=board, pots=(Pot(BadugiRanking("badugi")),)).streets
    assert (sum(each.hole for each in streets), sum(each.board for each in streets)) == (hole, board)
    assert len({each.name for each in streets}) == len(streets)


def test_a_game_keeps_its_own_streets():
    game = hr.Game("five-card", hole=5, pots=(Pot(HIGH),), streets=FIVE_CARD_STUD)
    assert game.streets == game.with_wilds("2").streets == pickle.loads(pickle.dumps(game)).streets == FIVE_CARD_STUD
    assert game != hr.GAMES["five-card"]
    with pytest.raises(hr.GameError, match="draw games"):
        hr.holds("AsKsQsJs9d", game=game)


def test_the_usual_streets_may_be_spelled_out():
    omaha = hr.GAMES["omaha"]
    assert hr.Game("omaha", hole=4, board=5, pots=omaha.pots, streets=list(omaha.streets)) == omaha


def test_whole_boards_share_the_first_street_of_their_game():
    streets = Street("preflop", hole=5, board=1), Street("flop", board=2), Street("end", board=2)
    game = hr.Game("courchevel", hole=5, board=5, pots=(Pot(HIGH, TWO_OF_HOLE),), streets=streets)
    assert hr.showdown(["AsKsQsJsTs"], boards=["2c3c4c5c6c", "2c3d4d5d6d"], game=game).board == (hr.Card("2c"),)


def test_a_game_with_no_flop_has_no_flops():
    streets = Street("preflop", hole=2), Street("first", board=2), Street("last", board=3)
    with pytest.raises(hr.GameError, match="hold'em"):
        hr.flops("AA", game=hr.Game("own", hole=2, board=5, pots=(Pot(HIGH),), streets=streets))


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: Street("", hole=1), "name"),
        (lambda: Street("third", hole=1, up=2), "up must be"),
        (lambda: Street("nothing"), "deal cards or"),
        (lambda: Street("both", hole=1, draw=True), "deal cards or"),
        (lambda: hr.Game("own", hole=7, pots=(Pot(HIGH),), streets=FIVE_CARD_STUD), "deal 5 hole"),
        (lambda: hr.Game("own", hole=5, pots=(Pot(HIGH),), streets=[Street("a", hole=1)] * 5), "same name"),
        (lambda: hr.Game("own", hole=5, pots=(Pot(HIGH),), streets="flop"), "tuple of Streets"),
        (lambda: hr.Game("own", hole=5, pots=(Pot(HIGH),), streets=FIVE_CARD_STUD, ranks_only=True), "no streets"),
        (lambda: Pot(HIGH, name="two\nlines"), "one line"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(hr.GameError, match=cause):
        make()


def test_a_pot_is_named_after_its_ranking_unless_it_has_a_name():
    assert [pot.name for pot in (*hr.GAMES["omaha8"].pots, *BADEUCEY.pots)] == ["High", "Low", "Low", "Badugi"]
    named = Pot(EIGHT_OR_BETTER, name="Eight")
    assert (pickle.loads(pickle.dumps(named)).name, named) == ("Eight", Pot(EIGHT_OR_BETTER))


def test_no_report_calls_a_low_high():
    hands = ["2c3c4h5s7c", "2d3h4s6c8c"]
    result = hr.showdown(hands, game=BADEUCEY)
    assert result.reason.startswith("Low: a 7-5 low beats an 8-6 low. Badugi: ")
    shown = str(result), hr.equity(hands, game=BADEUCEY)._repr_html_(), hr.odds("2c3c4h5s", game=BADEUCEY)._repr_html_()
    assert all("Badugi" in text and "High" not in text for text in shown)


def test_two_pots_of_one_name_are_told_apart():
    game = hr.Game("own", hole=5, pots=(Pot(DEUCE_TO_SEVEN), Pot(ACE_TO_FIVE)))
    reason = hr.showdown(["2c3c4h5s7c", "Ad2d3h4s5c"], game=game).reason
    assert "Deuce-to-seven low: a 7-5" in reason
    assert "Ace-to-five low: a 5-4" in reason


@pytest.mark.parametrize("name", ["Yellow", "Mile High", "Leaf"])
def test_a_pot_keeps_its_own_name_in_every_sentence(name):
    game = hr.Game("own", hole=5, pots=(Pot(DEUCE_TO_SEVEN), Pot(EIGHT_OR_BETTER, name=name)))
    result = hr.showdown(["2c3c4h5s9c", "2d3h4s6cTc"], game=game)
    assert f"There is no {name}, so the low takes all" in result.reason
    assert f"; no {name}\n" in str(result)
    with pytest.raises(hr.HandError, match=f"only the {name} side"):
        hr.showdown([hr.Hand("2c3c4h5s7c", game=game).low], game=game)


def test_a_second_pot_for_the_high_hand_is_never_called_low():
    game = hr.Game("own", hole=5, pots=(Pot(BadugiRanking("badugi")), Pot(HIGH)))
    result = hr.showdown(["Ac2d3h4s9c", "KcKdKhQsQc"], game=game)
    assert "High: a full house beats ace high" in result.reason
    assert "low" not in f"{result} {result.reason}".lower()
    with pytest.raises(hr.HandError, match="only the high side"):
        hr.Hand(result.hands[1].low, game=game)


def test_several_draws_are_not_counted_as_one():
    streets = [Street("predraw", hole=5), Street("first draw", draw=True), Street("second draw", draw=True)]
    game = hr.Game("double draw", hole=5, pots=hr.GAMES["deuce-to-seven"].pots, streets=streets)
    once, twice = (hr.equity(["Js9d7c4h2s", "8c6d3d2c"], game=game, draws=n).players[0].equity for n in (1, None))
    assert twice == pytest.approx(once * (43 * once - 1) / 42, abs=0.001)  # the second card misses too
    assert hr.equity(["Js9d7c4h2s", "8c6d3d2c4c"], game=game).players[1].equity == 1


def test_stud_with_a_shared_card_takes_the_patterns_of_stud():
    stud = hr.GAMES["stud"]
    game = hr.Game("stud", hole=6, board=1, pots=stud.pots, streets=[*stud.streets[:-1], Street("seventh", board=1)])
    hands = hr.Range("AA|5c", game=game)
    assert len(hands) == 6  # the ways to choose two aces
    options = {"game": game, "board": "2h", "method": "sample", "trials": 1000, "seed": 1}
    assert hr.equity([hands, "KsKdKhKc3c4c"], **options).players[0].equity < 0.1
