"""Whole decks against published counts, on each CPU path."""

from math import comb

import numpy as np
import pytest
from support import FIVE_CARD_COUNTS, SEVEN_CARD_COUNTS, every_hand

import handrank as hr
from handrank import _kernel, batch

pytestmark = pytest.mark.unsanitized


def on_each_path(cards, **options):
    try:
        _kernel.native.choose_path("portable")
        portable = batch.score(cards, **options)
        for path in _kernel.PATHS[1:]:
            _kernel.native.choose_path(path)
            assert np.array_equal(batch.score(cards, **options), portable), path
    finally:
        _kernel.native.choose_path(_kernel.PATH)
    return portable


@pytest.fixture(scope="module")
def fives():
    return every_hand(range(52), 5)


def histogram(fives, extra, game="high"):
    """Hands by score, for every hand of five cards and `extra` lower ones."""
    counts = np.zeros(8192, np.int64)
    for lower in every_hand(range(47), extra) if extra else [[]]:
        tail = fives[len(fives) - comb(51 - int(lower[-1]), 5) :] if extra else fives
        cards = np.empty((len(tail), 5 + extra), np.uint8)
        cards[:, :extra], cards[:, extra:] = lower, tail
        counts += np.bincount(on_each_path(cards, game=game), minlength=8192)
    return counts


def by_category(counts, game="high"):
    scores = np.flatnonzero(counts)
    return np.bincount(batch.categories(scores, game=game), counts[scores]).tolist()


def test_every_five_card_hand(fives):
    counts = histogram(fives, 0)
    assert by_category(counts) == FIVE_CARD_COUNTS
    assert np.flatnonzero(counts).tolist() == list(range(1, 7463))


def test_every_six_card_hand(fives):
    assert np.count_nonzero(histogram(fives, 1)) == 6075


def test_every_seven_card_hand(fives):
    counts = histogram(fives, 2)
    assert by_category(counts) == SEVEN_CARD_COUNTS
    assert np.count_nonzero(counts) == 4824


def test_every_razz_hand(fives):
    assert histogram(fives, 2, "razz")[hr.score("As 2s 3s 4s 5s", game="razz")] == 781_824


@pytest.mark.parametrize("game, classes", [("ace-to-five", 6175), ("deuce-to-seven", 7462)])
def test_lowball_classes(fives, game, classes):
    assert np.flatnonzero(histogram(fives, 0, game)).tolist() == list(range(1, classes + 1))


def test_short_deck_classes():
    cards = every_hand(range(16, 52), 5)
    scores = on_each_path(cards[:, :2], board=cards[:, 2:], game="short-deck")
    assert np.unique(scores).tolist() == list(range(1, 1405))


def test_badugi_classes():
    assert np.unique(on_each_path(every_hand(range(52), 4), game="badugi")).tolist() == list(range(1, 1093))


def test_eight_or_better_classes():
    spades = [card for card in hr.Deck() if card.suit == hr.Suit.SPADES]
    lows = [hr.Hand([spades[place] for place in row], game="stud8").low for row in every_hand(range(13), 5)]
    assert sorted(low.score for low in lows if low) == list(range(1, 57))


def test_every_hand_with_one_joker():
    game = hr.GAMES["five-card"].with_wilds(jokers=1)
    counts = by_category(np.bincount(on_each_path(every_hand(range(53), 5), game=game)), game)
    assert sum(counts) == 2_869_685
    assert counts[hr.Category.THREE_OF_A_KIND :] == [137_280, 20_532, 7_804, 6_552, 3_120, 204, 13]
