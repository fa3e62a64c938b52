"""The order behind `15%` in Omaha."""

from itertools import pairwise

import numpy as np
import pytest

import handrank as hr
from handrank import batch
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.ranges.patterns.order import best_hands

HANDS = 270_725
both_games = pytest.mark.parametrize("game", [hr.GAMES["omaha"], hr.GAMES["omaha8"]], ids=str)


def band(game, start, stop):
    masks = Combos.from_bitsets(4, [(1, best_hands(game, start, stop))]).masks
    return np.array([[card.id for card in cards_in(mask)] for mask in masks])


@both_games
def test_bands_have_their_size_and_fit_together(game):
    bands = [best_hands(game, *ends) for ends in pairwise([0, 0.5, 15, 30, 99.9, 100])]
    assert sum(bands) == 2**HANDS - 1
    assert sum(map(int.bit_count, bands)) == HANDS
    for percent in 0, 0.01, 1, 15, 33.3, 80:
        assert best_hands(game, 0, percent).bit_count() == pytest.approx(HANDS * percent / 100, abs=12)


@both_games
def test_a_band_has_whole_classes(game):
    hands = band(game, 10, 11)
    for suits in np.array([[1, 0, 2, 3], [1, 2, 3, 0]]):
        assert set(map(frozenset, hands - hands % 4 + suits[hands % 4])) == set(map(frozenset, hands))


@both_games
def test_a_better_band_has_more_equity(game):
    choose = np.random.default_rng(1).choice
    samples = [choose(band(game, start, start + 0.5), 8) for start in (0, 5, 20, 50, 80, 99.5)]
    equities = [batch.equity(hands, game=game, error=0.002, seed=2) for hands in samples]
    assert all(better.min() > worse.max() for better, worse in pairwise(equities))


def test_games_are_told_by_their_rules():
    omaha = hr.GAMES["omaha"]
    assert best_hands(hr.Game("mine", hole=4, board=5, pots=omaha.pots), 0, 5) == best_hands(omaha, 0, 5)
    for game in hr.GAMES["omaha5"], omaha.with_wilds("2"), hr.Game("omaha", hole=4, board=4, pots=omaha.pots):
        with pytest.raises(hr.RangeError, match="omaha and omaha8"):
            best_hands(game, 0, 5)
