import numpy as np
import pytest

import handrank as hr
from handrank import batch

pytestmark = pytest.mark.usefixtures("kernel_path")

CARDS = np.random.default_rng(0).permuted(np.tile(np.arange(52, dtype=np.uint8), (700, 1)), axis=1)[:, :7].copy()
SCORES = [hr.Hand(row).score for row in CARDS]


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", ">i4", "u4", "i8", "u8", object])
@pytest.mark.parametrize("layout", [np.ascontiguousarray, np.asfortranarray, lambda a: a[:, ::-1], np.ndarray.tolist])
def test_any_integer_type_and_layout(dtype, layout):
    scores = batch.score(layout(CARDS.astype(dtype)))
    assert (scores.dtype, scores.tolist()) == (np.uint16, SCORES)


@pytest.mark.parametrize("rows", [0, 1, 16, 17, 31, 32, 48, 49, 255, 272, 273])
def test_any_number_of_rows(rows):
    assert batch.score(CARDS[:rows].copy()).tolist() == SCORES[:rows]


def test_boards():
    assert batch.score(CARDS[:, :2], board=CARDS[:, 2:], game="holdem").tolist() == SCORES
    expected = [hr.score(hole, board="As Ks Qs") for hole in ([39, 35], [0, 1])]
    for board in (
        "As Ks Qs",
        ["As", "Ks", "Qs"],
        np.array(["As", "Ks", "Qs"]),
        {51, 47, 43},
        hr.parse_cards("As Ks Qs"),
        [51, 47, 43],
        np.array([[51, 47, 43]]),
    ):
        assert batch.score([[39, 35], [0, 1]], board=board).tolist() == expected


@pytest.mark.parametrize("row", [0, 31, 300, 699])
@pytest.mark.parametrize(
    "dtype, bad",
    [("u1", 52), ("u1", 64), ("u1", 255), ("i1", -1), ("i2", 260), ("i8", 2**32), ("u8", 2**63), (object, 2**70)],
)
def test_the_first_bad_row_is_named(row, dtype, bad):
    cards = CARDS.astype(dtype)
    cards[row:, row % 7] = bad
    with pytest.raises(hr.PokerError, match=f"^row {row}: .*{bad}"):
        batch.score(cards)


@pytest.mark.parametrize("first, second", [(a, b) for a in range(7) for b in range(a)])
def test_a_duplicate_in_any_two_columns(first, second):
    cards = CARDS.copy()
    cards[77, first] = cards[77, second]
    with pytest.raises(hr.HandError, match=f"row 77: {hr.Card.from_id(cards[77, first])} appears twice"):
        batch.score(cards)


def test_threads_agree_on_scores_and_on_the_first_bad_row():
    cards = np.tile(CARDS, (3100, 1))
    assert np.array_equal(batch.score(cards, threads=3), np.tile(SCORES, 3100))
    cards[[1_000_000, 1_048_577]] = 51
    with pytest.raises(hr.HandError, match="row 1000000"):
        batch.score(cards, threads=3)


@pytest.mark.parametrize(
    "cards, options, cause",
    [
        (CARDS.astype(float), {}, "not float64"),
        ([[0, 1, 2, 3, 4], [0, 1, 2, 3, np.nan]], {}, "row 1 holds nan"),
        ([hr.Hand("As2d3h4c6s", game="razz")], {}, "row 0: a batch takes cards"),
        (CARDS > 3, {}, "not bool"),
        ([["As"] * 5], {}, "batch.parse"),
        (CARDS[0], {}, r"shape \(n, k\)"),
        ([[0, 1, 2, 3, 4], [0, 1]], {}, "row 1: every row"),
        (CARDS[:, :4], {}, "needs 5 cards"),
        (CARDS[:, :2], {"board": CARDS[:5, 2:]}, "board must have the shape"),
        (CARDS[:, :2], {"board": CARDS[:, 2:], "game": "short-deck"}, "not in the short-deck deck"),
        (CARDS, {"threads": 0}, "threads"),
    ],
)
def test_refusals(cards, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        batch.score(cards, **options)


def test_categories():
    found = batch.categories(np.array(SCORES))
    assert (found.dtype, found.tolist()) == (np.uint8, [hr.Hand(row).category for row in CARDS])
    for bad in 0, -1, 7463:
        with pytest.raises(hr.PokerError, match=f"row 1: {bad} is not a score"):
            batch.categories([1, bad])
    with pytest.raises(hr.GameError, match="badugi"):
        batch.categories([1], game="badugi")
