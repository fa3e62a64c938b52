"""batch.deal and batch.showdown."""

import numpy as np
import oracle
import pytest
from support import ALL_GAMES, TWO_SELECTIONS, names

import handrank as hr
from handrank import batch


def test_every_ordered_pair_of_cards_is_as_likely_in_any_two_columns():
    cards = batch.deal(265_200, 12, seed=1).astype(int)
    for first, second in (0, 1), (4, 5), (2, 11):
        counts = np.bincount(cards[:, first] * 52 + cards[:, second], minlength=52 * 52).reshape(52, 52)
        assert not counts.diagonal().any()
        chi_squared = ((counts[~np.eye(52, dtype=bool)] - 100) ** 2 / 100).sum()
        assert 2350 < chi_squared < 2950  # four standard deviations about 2,651


def test_a_whole_deck_in_each_row():
    game = hr.GAMES["short-deck"].with_wilds(jokers=2)
    cards = batch.deal(300, 38, game=game)
    assert cards.dtype == np.uint8
    assert (np.sort(cards) == [*range(16, 52), 52, 52]).all()


def test_seeds():
    assert np.array_equal(batch.deal(70_000, 7, seed=5)[:300], batch.deal(300, 7, seed=5))
    assert len(np.unique(batch.deal(70_000, 12, seed=5), axis=0)) == 70_000
    assert not np.array_equal(batch.deal(9, 7), batch.deal(9, 7))
    assert batch.deal(0, 7).shape == (0, 7)


@pytest.mark.parametrize(
    "n, k, game", [(-1, 5, "high"), (1.5, 5, "high"), (1, 53, "high"), (1, 37, "short-deck"), (1, 0, "high")]
)
def test_impossible_deals(n, k, game):
    with pytest.raises(hr.PokerError):
        batch.deal(n, k, game=game)


@pytest.mark.parametrize("name", ALL_GAMES | TWO_SELECTIONS)
def test_shares_equal_the_oracle(name):
    game, rules = (ALL_GAMES | TWO_SELECTIONS)[name]
    cards = batch.deal(300, game.board + 3 * game.hole, game=game, seed=1)
    holes, boards = cards[:, game.board :].reshape(300, 3, game.hole), cards[:, : game.board]
    shares = batch.showdown(holes, board=boards, game=game)
    assert (shares.dtype, shares.shape) == (np.float64, (300, 3))
    for row in range(0, 300, 9):
        *hands, board = (names(map(hr.Card.from_id, ids)) for ids in (*holes[row], boards[row]))
        assert shares[row].tolist() == list(map(float, oracle.shares(hands, board, rules)))


def test_a_full_table_on_one_board():
    hands = np.arange(46).reshape(1, 23, 2)[:, :16]
    assert batch.showdown(hands, board="As Ks Qs Js Ts").tolist() == [[1 / 16] * 16]


def test_a_card_twice_at_one_table():
    hands = batch.deal(600, 10, seed=1).reshape(600, 2, 5)
    hands[400, 1, 0] = hands[400, 0, 3]
    with pytest.raises(hr.HandError, match=f"row 400: players 0 and 1: {hr.Card.from_id(hands[400, 0, 3])}"):
        batch.showdown(hands)


@pytest.mark.parametrize(
    "shape, cause", [((3, 5), "shape"), ((3, 0, 5), "one hand"), ((3, 11, 5), "55 cards"), ((3, 2, 4), "needs 5")]
)
def test_bad_shapes(shape, cause):
    with pytest.raises(hr.PokerError, match=cause):
        batch.showdown(np.zeros(shape, int))
