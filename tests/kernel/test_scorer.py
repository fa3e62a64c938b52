"""The function that compiled loops call."""

import gc
import random

import pytest
from support import ALL_GAMES

import handrank as hr
from handrank import batch
from handrank._kernel.tables import rules_of


def mask(text):
    return sum(1 << card.id for card in hr.parse_cards(text))


@pytest.mark.parametrize("name", ALL_GAMES)
def test_it_scores_and_refuses_what_a_hand_does(name):
    game, chance = ALL_GAMES[name][0], random.Random(name)
    scorer = batch.Scorer(game)
    naturals = [card for card in game.deck if card.rank]
    deck = [(card, card.id) for card in naturals] + list(zip(game.deck[len(naturals) :], range(52, 64), strict=False))
    for deal in range(60):
        own, shared = (game.hole, game.board) if deal % 2 else (chance.randrange(9), chance.randrange(7))
        cards = chance.sample(deck[::2] if deal % 3 == 0 else deck, own + shared)
        try:
            expected = hr.Hand(
                [card for card, _ in cards[:own]], board=[card for card, _ in cards[own:]], game=game
            ).score
        except hr.HandError:
            expected = 0
        hand, board = (sum(1 << bit for _, bit in some) for some in (cards[:own], cards[own:]))
        assert scorer.function(scorer.rules, hand, board) == expected


@pytest.mark.parametrize(
    "game, hand, board",
    [
        ("high", 0, 0),
        ("high", 2**64 - 1, 0),
        ("high", 2**52 - 1, 0),
        ("high", 0, 2**52 - 1),
        ("high", mask("As Ks Qs Js") | 1 << 52, 0),
        ("high", mask("As Ks Qs Js Ts") | 1 << 63, 0),
        ("holdem", mask("As Ks"), mask("As Qs Js Ts 2c")),
        ("short-deck", mask("As 2s"), mask("Qs Js Ts")),
        (hr.GAMES["five-card"].with_wilds(jokers=1), mask("As Ks Qs Js") | 1 << 53, 0),
        (hr.GAMES["stud"].with_wilds("23456789TJQKA", jokers=8, bug=True), 2**60 - 1, 0),
    ],
)
def test_cards_that_the_game_does_not_allow(game, hand, board):
    scorer = batch.Scorer(game)
    assert scorer.function(scorer.rules, hand, board) == 0


def test_it_outlives_the_scorer_and_the_cache_of_rules():
    scorer = batch.Scorer(hr.Game("mine", hole=5, pots=hr.GAMES["five-card"].pots))
    function, rules = scorer.function, scorer.rules
    del scorer
    rules_of.cache_clear()
    gc.collect()
    assert function(rules, mask("As Ks Qs Js Ts"), 0) == 7462
