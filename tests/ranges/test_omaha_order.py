"""The orders behind `15%` and `15%6h` in Omaha."""

import hashlib
from functools import partial
from itertools import pairwise
from math import comb

import numpy as np
import pytest

import handrank as hr
from handrank import batch
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.ranges.patterns.order import best_hands

ORDERS = [("omaha", 2), ("omaha8", 2), ("omaha", 6), ("omaha5", 6), ("omaha8", 6)]
every_order = pytest.mark.parametrize("game, players", [(hr.GAMES[name], size) for name, size in ORDERS], ids=str)


def band(game, players, start, stop):
    masks = Combos.from_bitsets(game.hole, [(1, best_hands(game, start, stop, players))]).masks
    return np.array([[card.id for card in cards_in(mask)] for mask in masks])


@every_order
def test_bands_have_their_size_and_fit_together(game, players):
    hands = comb(52, game.hole)
    bands = [best_hands(game, *ends, players) for ends in pairwise([0, 0.5, 15, 30, 99.9, 100])]
    assert sum(bands) == 2**hands - 1
    assert sum(map(int.bit_count, bands)) == hands
    for percent in 0, 0.01, 1, 15, 33.3, 80:
        assert best_hands(game, 0, percent, players).bit_count() == pytest.approx(hands * percent / 100, abs=12)


@every_order
def test_a_band_has_whole_classes(game, players):
    hands = band(game, players, 10, 10.2)
    for suits in np.array([[1, 0, 2, 3], [1, 2, 3, 0]]):
        assert set(map(frozenset, hands - hands % 4 + suits[hands % 4])) == set(map(frozenset, hands))


@every_order
def test_a_better_band_has_more_equity(game, players):
    choose = np.random.default_rng(1).choice
    samples = [choose(band(game, players, start, start + 0.2), 8) for start in (0, 5, 20, 50, 80, 99.8)]
    equities = [batch.equity(hands, game=game, opponents=players - 1, error=0.002, seed=2) for hands in samples]
    assert all(better.min() > worse.max() for better, worse in pairwise(equities))


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", ["omaha", "omaha5", "omaha8"])
def test_neighbours_at_a_full_table_have_nearly_the_same_equity(name):
    """Both the stored order and this sample have an error of about 0.001, where all hands spread over 0.03 or more."""
    hands = np.random.default_rng(3).choice(band(hr.GAMES[name], 6, 15, 15.2), 12)
    assert batch.equity(hands, game=name, opponents=5, error=0.001, seed=4).std() < 0.0022


def test_a_full_table_prefers_a_rundown_to_bare_kings():
    assert "KsKh7d2c" in hr.Range("60%-66%6h", game="omaha") & hr.Range("15%", game="omaha")
    assert "9s8s7h6h" in hr.Range("14%-18%6h", game="omaha") - hr.Range("40%", game="omaha")


def test_ways_to_write_a_full_table():
    read = partial(hr.Range, game="omaha")
    assert read("5%-15%6h") == read("5-15%6H") == read("15%6h-5%6h") == read("15%6h!5%6h") == read(str(read("5-15%6h")))
    assert read("AA:5%6h") == read("5%6h:AA") == read("AA") & read("5%6h")
    assert read("5%6h,10%6h") == read("5%6h\n10%6h") == read("10%6h") != read("10%")
    assert read("15%:6h") == read("15%") & read("6h")
    assert read("5%6h@50").weight("AsAhKsKh") == 0.5


@pytest.mark.parametrize(
    "text, game, advice",
    [
        ("15%", "omaha5", "write 15%6h"),
        ("AA,5%-12.5%", "omaha5", "write 5%-12.5%6h"),
        ("15%6h", "holdem", "write 15%, or choose a game such as omaha"),
        ("15%6h", "big-o", "omaha, omaha5, omaha8 and courchevel have"),
        ("15%9h", "omaha", "15%6h, by equity at a table of six"),
        ("15%6max", "omaha", "15%6h, by"),
        ("5%6h-15%", "omaha", "5%-15%6h, by"),
        ("15%6♥", "omaha", "15%:6h for hands with the six of hearts"),
        ("150%6h", "omaha", "at most 100%"),
    ],
)
def test_errors_lead_to_the_order_that_there_is(text, game, advice):
    with pytest.raises(hr.RangeError, match=advice):
        hr.Range(text, game=game)


@pytest.mark.parametrize(
    "name, digest", [("omaha", "038f29bbd967"), ("omaha5", "a329a0c288cd"), ("omaha8", "8fdc85b8a579")]
)
def test_the_order_for_a_full_table_never_changes(name, digest):
    tops = [hex(best_hands(hr.GAMES[name], 0, percent, 6)) for percent in (0.1, 2.5, *range(5, 100, 10))]
    assert hashlib.sha256(repr(tops).encode()).hexdigest()[:12] == digest


def test_games_are_told_by_their_rules():
    omaha = hr.GAMES["omaha"]
    assert best_hands(hr.Game("mine", hole=4, board=5, pots=omaha.pots), 0, 5) == best_hands(omaha, 0, 5)
    for game in hr.GAMES["omaha6"], omaha.with_wilds("2"), hr.Game("omaha", hole=4, board=4, pots=omaha.pots):
        with pytest.raises(hr.RangeError, match="omaha8 and courchevel have"):
            best_hands(game, 0, 5)
