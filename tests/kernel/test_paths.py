"""Each vector path against the plain one."""

import platform

import numpy as np
import pytest

import handrank as hr
from handrank import _kernel, batch

ROWS = 600  # two whole tiles and part of a third
CPU = platform.machine().lower()
GAMES = {
    **hr.GAMES,
    "deuces wild": hr.GAMES["stud"].with_wilds("2"),
    "jokers": hr.GAMES["stud"].with_wilds(jokers=2),
    "the bug, low": hr.GAMES["razz"].with_wilds(jokers=1, bug=True),
    "deuce to seven from seven": hr.Game("deuce to seven from seven", hole=7, pots=hr.GAMES["deuce-to-seven"].pots),
}


@pytest.fixture(params=_kernel.PATHS[1:])
def on_both(request):
    """Runs some work on the plain path and on a vector path, and returns the two results."""

    def run(work):
        results = []
        for path in "portable", request.param:
            _kernel.native.choose_path(path)
            results.append(work())
        return results

    yield run
    _kernel.native.choose_path(_kernel.PATH)


def outcome(cards, **options):
    try:
        return batch.score(cards, **options).tolist()
    except hr.PokerError as error:
        return str(error)


@pytest.mark.skipif(CPU not in ("x86_64", "amd64"), reason="not an x86 CPU")
@pytest.mark.parametrize("path, feature", [("sse4", "SSE41"), ("avx2", "AVX2"), ("avx512", "AVX512BW")])
def test_a_vector_path_is_on_where_the_cpu_has_it(path, feature):
    """NumPy asks the CPU for itself."""
    umath = pytest.importorskip("numpy._core._multiarray_umath")
    assert (path in _kernel.PATHS) == umath.__cpu_features__[feature]


@pytest.mark.skipif(CPU not in ("aarch64", "arm64"), reason="not an Arm CPU")
def test_arm_has_neon():
    assert _kernel.PATHS == ("portable", "neon")


@pytest.mark.parametrize("name", GAMES)
def test_every_game_at_every_size(on_both, name):
    game = GAMES[name]
    most = game.hole + game.board
    cards = batch.deal(5 * ROWS, most, game=game, seed=1)
    for size in range(min(5, most), most + 1):
        hole = min(game.hole, size)
        plain, vector = on_both(lambda: outcome(cards[:, :hole], board=cards[:, hole:size], game=game))  # noqa: B023
        assert vector == plain
    assert isinstance(plain, list)


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("name", ["high", "deuce to seven from seven", "razz"])
def test_hands_that_are_mostly_of_one_suit(on_both, name, size):
    rng = np.random.default_rng(2)
    favored = np.arange(52) % 4 == rng.integers(4, size=(5 * ROWS, 1))
    hands = np.argsort(rng.random(favored.shape) / np.where(favored, 10, 1))[:, :size]
    cards = rng.permuted(hands, axis=1).astype(np.uint8)
    plain, vector = on_both(lambda: batch.score(cards, game=GAMES[name]))
    assert np.array_equal(vector, plain)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_repeated_card_in_any_two_places(on_both, size):
    good = batch.deal(ROWS, size, seed=3)
    for number, (first, second) in enumerate(zip(*np.triu_indices(size, 1), strict=True)):
        cards, row = good.copy(), number * 29
        cards[row, second] = cards[row, first]
        plain, vector = on_both(lambda: outcome(cards))  # noqa: B023
        assert vector == plain
        assert f"row {row}" in plain


@pytest.mark.parametrize("name, bad_ids", [("holdem", range(52, 256)), ("short-deck", range(16))])
def test_every_id_that_is_not_in_the_deck(on_both, name, bad_ids):
    good = batch.deal(ROWS, 7, game=name, seed=4)
    for bad in bad_ids:
        cards, row = good.copy(), bad * 37 % ROWS
        cards[row:, bad % 7] = bad
        plain, vector = on_both(lambda: outcome(cards[:, :2], board=cards[:, 2:], game=name))  # noqa: B023
        assert vector == plain
        assert f"row {row}" in plain
