import numpy as np
import pytest

import handrank as hr
from handrank import batch

HANDS = ["AhKh", "7c 7d", None, "Q♠ 2♦", "AhKh", "", "As", "10c9c"]
BOARDS = ["", "Ks7h2h", "Ks7h2h9c3d", "Ks7h2h9c3d", None, None, "Ks7h2h", "Ks 7h 2h 3s"]
SCORED = [1, 3, 7]


def ragged(texts):
    return batch.parse(texts, ragged=True)


@pytest.mark.parametrize(
    "library, column",
    [
        ("numpy", lambda np, rows: np.array([np.nan if row is None else row for row in rows], object)),
        ("pandas", lambda pd, rows: pd.Series(rows, index=range(len(rows), 0, -1))),
        ("pandas", lambda pd, rows: pd.Series(rows, dtype="string")),
        ("pandas", lambda pd, rows: pd.Series(rows, dtype="category")),
        ("polars", lambda pl, rows: pl.Series(rows)),
        ("pyarrow", lambda pa, rows: pa.chunked_array([rows[:3], rows[3:]])),
    ],
)
def test_columns_with_nulls(library, column):
    hands, boards = (ragged(column(pytest.importorskip(library), rows)) for rows in (HANDS, BOARDS))
    scores = batch.score(hands, board=boards)
    made = [hr.Hand(HANDS[row], board=BOARDS[row]) if row in SCORED else None for row in range(len(HANDS))]
    assert scores.tolist() == [hand and hand.score for hand in made]
    assert batch.categories(scores).tolist() == [hand and hand.category for hand in made]


def test_rows_of_any_length_and_spelling():
    rng = np.random.default_rng(1)
    rows = [rng.permutation(52)[: rng.integers(8)].tolist() for _ in range(500)]
    texts = [rng.choice(["", " ", ", "]).join(str(hr.Card.from_id(id)) for id in row) for row in rows]
    for column in rows, texts:
        assert ragged(column * 140)[-500:].tolist() == [row + [None] * (7 - len(row)) for row in rows]


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int64, np.uint64])
@pytest.mark.parametrize("game, hole", [("holdem", 2), ("omaha", 4)])
def test_a_mask_may_fall_anywhere(game, hole, dtype):
    cards = batch.deal(200, hole + 5, seed=1).astype(dtype)
    boards = np.ma.MaskedArray(cards[:, hole:], np.random.default_rng(1).random((200, 5)) < 0.3)
    assert batch.score(cards[:, :hole], board=boards, game=game).tolist() == [
        hr.score(own, board=board.compressed(), game=game) if board.count() >= 3 else None
        for own, board in zip(cards[:, :hole], boards, strict=True)
    ]


def test_one_board_for_all_and_columns_with_nothing():
    expected = [hr.score("AsKs Qs7h2d"), None]
    for board in "Qs7h2d", ragged(["Qs7h2d"]), ragged(["Qs7h2d", "2c3c4c5c"])[0]:
        assert batch.score(ragged(["AsKs", None]), board=board).tolist() == expected
    assert batch.score(ragged([None, ""]), board=ragged([None, None])).tolist() == [None, None]
    assert batch.score(ragged([])).tolist() == []


@pytest.mark.parametrize(
    "hands, boards, message",
    [
        (["AsKs", "AsXx", "Zz"], [None] * 3, "row 1: .*Xx"),
        (["AsKs", 7], [None] * 2, "row 1: .*found 7"),
        (["AsKs", "AsAs"], [None] * 2, "row 1: AS appears twice"),
        (["AsKs", "AsKs", "AsKs"], [None, "As", "As2c3c"], "row 1: AS is both"),
        (["AsKs", "AsKs", "AsKs"], [None, "As2c3c4c", "As2c3c"], "row 1: AS is both"),
        (["AsKs", None], [None, "2c3c4c5c6c7c"], "row 1: holdem has a board of 5"),
        ([None, "AsKsQs"], [None, "2c3c4c"], "row 1: holdem deals 2"),
        ([None, "Joker"], [None, None], "row 1: a Joker"),
    ],
)
def test_bad_rows_are_errors_even_if_short(hands, boards, message):
    with pytest.raises(hr.PokerError, match=message):
        batch.score(ragged(hands), board=ragged(boards), game="holdem")


@pytest.mark.parametrize("id", [255, -1, 256, 53])
def test_a_bad_id_is_not_taken_for_a_missing_card(id):
    with pytest.raises(hr.CardError, match=f"row 1: {id} is not a card id"):
        batch.score(np.ma.masked_equal([[0, 1, 9], [0, id, 9]], 9))
