from functools import cache

import naive_features
import naive_omaha
import numpy as np
import pytest

import handrank as hr
from handrank import batch


def cards(ids):
    return tuple(map(hr.Card.from_id, ids))


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("game", ["holdem", "short-deck", "omaha8"])
def test_every_feature_on_boards_that_differ(game, size, kernel_path):
    hole = hr.GAMES[game].hole
    rows = batch.deal(1100, hole + size, game=game, seed=size)
    checked = range(0, len(rows), 11 if hole == 2 else 220)
    described = [describe(tuple(rows[row].tolist()), hole, game) for row in checked]
    for name in hr.breakdown("AA", board="Kh9h6c", game=game).features:
        found = batch.fits(name, rows[:, :hole], board=rows[:, hole:], game=game)
        assert found[checked].tolist() == [name in names for names in described], name


@cache
def describe(ids, hole, game):
    if hole == 2:
        return naive_features.describe(cards(ids[:2]), cards(ids[2:]), game)
    texts = tuple(card.short for card in cards(ids))
    return naive_omaha.describe(texts[:hole], texts[hole:], True)[1]


@pytest.mark.parametrize("game, hole, board", [("high", 7, 0), ("razz", 4, 0), ("omaha6", 6, 5), ("badugi", 4, 0)])
def test_categories_are_those_of_hands(game, hole, board):
    rows = batch.deal(1500, hole + board, seed=1).astype(np.int32)
    labels = np.array([hr.Hand(row[:hole], board=row[hole:], game=game).label for row in rows])
    for label in set(labels.tolist()) - {"TWO_PAIR"}:
        assert (batch.fits(label, rows[:, :hole], board=rows[:, hole:], game=game) == (labels == label)).all(), label


def test_streets_follow_the_order_of_the_columns():
    hands, boards = batch.parse(["AhQh", "AhQh"]), batch.parse(["Kh9h4c7s2d", "Kh7s4c9h2d"])
    assert batch.fits("flush draw on flop & [AQs]", hands, board=boards).tolist() == [True, False]


def test_rows_on_different_streets():
    hands = np.ma.masked_equal([[49, 48], [49, 48], [49, 48], [99, 99]], 99)
    boards = np.ma.masked_equal([[50, 0, 5, 99], [0, 5, 10, 99], [99] * 4, [50, 0, 5, 99]], 99)
    assert batch.fits("set", hands, board=boards).tolist() == [True, False, None, None]
    assert batch.fits("[AA]", hands, board=boards).tolist() == [True, True, True, None]


@pytest.mark.parametrize(
    "keep, hands, board, cause",
    [
        ("set", [[0, 1], [8, 9]], [8, 20, 30], "row 1: 4C is both"),
        ("set", [[0, 1], [2, 77]], [8, 20, 30], "row 1: "),
        ("set", [[0, 1, 2]], [8, 20, 30], "deals 2 cards"),
        ("set", [[0]], [8, 20, 30], "deals 2 cards"),
        ("set", [[0, 1]], None, "needs a board of three cards"),
        ("set:0.5", [[0, 1]], [8, 20, 30], "only narrow"),
        ("equity>50%", [[0, 1]], [8, 20, 30], "only for narrow"),
        ("sett", [], None, "did you mean 'set'"),
        ("sett", np.ma.masked_equal([[0, 1]], 99), [8, 20, 30], "did you mean 'set'"),
    ],
)
def test_refusals(keep, hands, board, cause):
    with pytest.raises(hr.PokerError, match=cause):
        batch.fits(keep, hands, board=board)
