"""A solver's terminal nodes, against plain sums over every two combos."""

import pickle
import random
from contextlib import suppress
from itertools import combinations

import numpy as np
import oracle
import pytest
from support import ALL_GAMES, ids, names

import handrank as hr
from handrank import batch

MASKS = (np.uint64(1) << batch.COMBOS.astype(np.uint64)).sum(axis=1, dtype=np.uint64)
APART = (MASKS[:, None] & MASKS) == 0
RIVER = "Kh 9h 4h 4s 2d"


def live_combos(board, game):
    left = set(ids(game.deck)) - set(ids(board))
    return np.array([{high, low} <= left for high, low in batch.COMBOS.tolist()])


def can_meet(board, game):
    live = live_combos(board, game)
    return APART & live & live[:, None]


def results_on(board, game):
    """1, 0 or -1 for the row's combo against the column's, on a whole board."""
    live, scores = live_combos(board, game), np.zeros(1326, np.int16)
    scores[live] = batch.score(batch.COMBOS[live], board=board, game=game)
    return np.sign(scores[:, None] - scores) * can_meet(board, game)


def any_reach(seed):
    return np.random.default_rng(seed).normal(size=(2, 1326)) * [[1], [1e9]]


def assert_close(found, expected, reach):
    assert found.shape == reach.shape
    assert (abs(found - expected) <= 1e-14 * abs(reach).sum(axis=-1, keepdims=True)).all()


GAMES = {name: ALL_GAMES[name][0] for name in ("holdem", "short-deck", "greek", "razz-holdem", "three-card-holdem")}
GAMES["deuces wild"] = hr.GAMES["holdem"].with_wilds("2")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_rivers(name, suits):
    game, reach = GAMES[name], any_reach(suits)
    board = random.Random(name).sample([card for card in game.deck if card.suit < suits], 5)
    terminal = batch.Terminal(board, game=game)
    assert_close(terminal.showdown(reach), reach @ results_on(board, game).T, reach)
    assert_close(terminal.fold(reach), reach @ can_meet(board, game), reach)
    assert not terminal.showdown(reach)[:, ~live_combos(board, game)].any()
    assert not terminal.fold(reach)[:, ~live_combos(board, game)].any()


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", ["holdem", "short-deck"])
def test_a_turn_is_the_mean_of_its_rivers(name):
    game, reach, board = GAMES[name], any_reach(1), hr.parse_cards("Kh 9h 7h 7s")
    rivers = [card for card in game.deck if card not in board]
    results = sum(results_on((*board, card), game) for card in rivers) / (len(rivers) - 4)
    assert_close(batch.Terminal(board, game=game).showdown(reach), reach @ results.T, reach)


@pytest.mark.parametrize(
    "name, board",
    [("holdem", "Ah 5h 3c"), ("holdem", "Ah 5h 3c 8d"), ("holdem8", "Ah 5h 3c 8d"), ("holdem8", "Ah5h3c8dKs")],
)
def test_one_matchup_against_the_oracle(name, board):
    game, rules = ALL_GAMES[name]
    holes, board = (hr.parse_cards("4h 2h"), hr.parse_cards("As 8s")), hr.parse_cards(board)
    left = [card for card in game.deck if card not in (*holes[0], *holes[1], *board)]
    deals = [names((*board, *more)) for more in combinations(left, 5 - len(board))]
    shares = [oracle.shares(list(map(names, holes)), deal, rules) for deal in deals]
    mine, theirs = (batch.COMBOS.tolist().index(ids(hole)) for hole in holes)
    reach = np.zeros(1326)
    reach[theirs] = 7
    expected = 7 * sum(first - second for first, second in shares) / len(deals)
    assert batch.Terminal(board, game=game).showdown(reach)[mine] == pytest.approx(float(expected), abs=1e-12)


@pytest.fixture(scope="module", params=[RIVER, RIVER[:11], RIVER[:8]])
def terminal(request):
    return batch.Terminal(request.param)


def test_any_array_of_numbers_reads_the_same(terminal):
    whole = np.random.default_rng(1).integers(0, 2, (2, 3, 1326))
    for method in terminal.showdown, terminal.fold:
        expected = np.array([[method(row.astype(float)) for row in rows] for rows in whole])
        unaligned = np.frombuffer(b"\0" + whole.astype(float).tobytes(), offset=1).reshape(whole.shape)
        kinds = [whole.astype(kind) for kind in (bool, np.uint8, np.float32, ">f8")]
        for reach in whole, whole.tolist(), np.asfortranarray(whole, float), unaligned, *kinds:
            assert np.allclose(method(reach), expected, rtol=0, atol=1e-11)
            assert np.allclose(method(reach[1][2]), expected[1, 2], rtol=0, atol=1e-11)
        assert method(np.ones((1, 1326))).shape == (1, 1326)
        assert method(np.ones((0, 1326))).shape == (0, 1326)
        assert not method(np.zeros(1326)).any()


def test_the_reach_of_a_blocked_combo_is_not_read(terminal):
    live = live_combos(terminal.board, terminal.game)
    for method in terminal.showdown, terminal.fold:
        assert np.array_equal(method(np.where(live, 1, np.nan)), method(np.ones(1326)))


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf])
def test_reach_that_is_not_finite(terminal, bad):
    reach = np.ones((2, 3, 1326))
    reach[1, 2, -1] = bad
    for method in terminal.showdown, terminal.fold:
        with pytest.raises(hr.ArgumentError, match=r"^reach\[1, 2\] holds NaN or infinity"):
            method(reach)
        with pytest.raises(hr.ArgumentError, match=r"^reach holds NaN or infinity"):
            method(reach[1, 2])


def test_reach_whose_sum_is_finite_only_because_it_cancels(terminal):
    for second in range(1000, 1326, 50):
        reach = np.zeros(1326)
        reach[[100, second]] = 1e308, -1e308
        for method in terminal.showdown, terminal.fold:
            with suppress(hr.ArgumentError):
                assert np.isfinite(method(reach)).all()


@pytest.mark.parametrize(
    "reach, cause",
    [
        (np.ones(1325), r"shape \(..., 1326\).*not \(1325,\)"),
        (np.ones(2652), "not \\(2652,\\)"),
        (np.ones((1326, 1)), "not \\(1326, 1\\)"),
        (1.0, "not \\(\\)"),
        ([[1] * 1326, [1]], "rows differ"),
        (np.ma.masked_equal(np.arange(1326.0), 9), "masked"),
        (np.ones(1326, complex), "array of numbers"),
        (["1"] * 1326, "array of numbers"),
        (hr.Range("AA"), "to_weights"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_reach(terminal, reach, cause):
    for method in terminal.showdown, terminal.fold:
        with pytest.raises(hr.ArgumentError, match=cause):
            method(reach)


@pytest.mark.parametrize(
    "board, game, error, cause",
    [
        ("Kh9h", "holdem", hr.HandError, "at least 3 board cards, not 2"),
        (None, "holdem", hr.HandError, "not 0"),
        ("Kh9h4c2s3s5s", "holdem", hr.HandError, "no room for 5S"),
        ("KhKh4c", "holdem", hr.HandError, "appears twice"),
        ("Kh9h4c", "short-deck", hr.HandError, "not in the short-deck deck"),
        ("Kh9hXx", "holdem", hr.CardError, "Xx"),
        ("Kh9h4c", "omaha", hr.GameError, "two-card games"),
        ("Kh9h4c", hr.GAMES["holdem"].with_wilds(jokers=1), hr.GameError, "no jokers"),
    ],
)
def test_a_bad_board_or_game(board, game, error, cause):
    with pytest.raises(error, match=cause):
        batch.Terminal(board, game=game)


def test_it_pickles_small():
    terminal, reach = batch.Terminal(RIVER), any_reach(1)
    again = pickle.loads(data := pickle.dumps(terminal))
    assert len(data) < 2000
    assert again == terminal != batch.Terminal(RIVER[:11])
    assert np.array_equal(again.showdown(reach), terminal.showdown(reach))
