"""The number of draws, which a game's name may give."""

import pickle

import pytest

import handrank as hr
from handrank.rules.catalog import find_game, title_of, with_draws

DRAWS = ["first draw", "second draw", "third draw"]


def draws_of(game):
    return [street.name for street in game.streets if street.draw]


@pytest.mark.parametrize(
    "name, plain, draws",
    [
        ("2-7-triple-draw", "deuce-to-seven", 3),
        ("Triple Draw 2-7 Lowball", "deuce-to-seven", 3),
        ("Triple Draw", "deuce-to-seven", 3),
        ("Limit Triple Draw Lowball", "deuce-to-seven", 3),
        ("27TD", "deuce-to-seven", 3),
        ("2-7 double draw", "deuce-to-seven", 2),
        ("NL 2-7 Single Draw", "deuce-to-seven", 1),
        ("2-7", "deuce-to-seven", 1),
        ("A-5 Triple Draw", "ace-to-five", 3),
        ("california-lowball", "ace-to-five", 1),
        ("badugi_triple_draw", "badugi", 3),
        ("badugi", "badugi", 1),
        ("badeucey", "badeucey", 3),
        ("Limit Badacey", "badacey", 3),
        ("Single Draw Baducey", "badeucey", 1),
    ],
)
def test_a_name_gives_the_draws(name, plain, draws):
    game = find_game(name)
    assert (game.name, game.pots, title_of(game)) == (plain, hr.GAMES[plain].pots, title_of(hr.GAMES[plain]))
    for each in game, game.with_wilds(jokers=1), pickle.loads(pickle.dumps(game)):
        assert draws_of(each) == DRAWS[:draws]


def test_the_draws_can_be_taken_away_again():
    assert with_draws(find_game("2-7-triple-draw"), 1) == hr.GAMES["deuce-to-seven"]


@pytest.mark.parametrize("name, draws, cause", [("holdem", 1, "no draw"), ("2-7", 4, "1 to 3"), ("2-7", 0, "1 to 3")])
def test_draws_that_cannot_be(name, draws, cause):
    with pytest.raises(hr.GameError, match=cause):
        with_draws(find_game(name), draws)


def test_a_hand_is_the_same_after_any_number_of_draws():
    single, triple = hr.Hand("7s 5d 4h 3c 2d", game="2-7"), hr.Hand("8s 5c 4d 3h 2s", game="2-7-triple-draw")
    assert single > triple
    for game in "2-7", "2-7-triple-draw":
        assert hr.showdown([single, triple], game=game).shares == (1, 0)
