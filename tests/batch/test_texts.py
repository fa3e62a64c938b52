import numpy as np
import pytest

import handrank as hr
from handrank import batch

TEXTS = ["2c 2d As", "A♠K♠10♠", "ace of clubs, Joker, Joker"]
IDS = [[0, 1, 51], [51, 47, 35], [48, 52, 52]]


def columns(texts):
    import pandas as pd
    import polars as pl
    import pyarrow as pa

    yield from (
        pd.Series(texts, range(len(texts), 0, -1), kind) for kind in (object, "string", "string[pyarrow]", "category")
    )
    yield from (pl.Series(texts), pl.Series(texts, dtype=pl.Categorical))
    yield from (
        pa.array(texts),
        pa.chunked_array([texts[:1], texts[1:]], pa.string()),
        pa.array(texts).dictionary_encode(),
    )


@pytest.mark.parametrize(
    "form", [list, tuple, iter, np.array, lambda texts: np.array([text.encode() for text in texts])]
)
def test_lists_and_arrays(form):
    ids = batch.parse(form(TEXTS))
    assert (ids.dtype, ids.tolist()) == (np.uint8, IDS)


@pytest.mark.unsanitized
def test_columns_of_data_frames():
    for column in columns(TEXTS):
        assert batch.parse(column).tolist() == IDS


@pytest.mark.unsanitized
def test_a_null_is_named():
    for column in columns([*TEXTS[:1] * 70_000, None]):
        with pytest.raises(hr.CardError, match="row 70000: the hand is missing"):
            batch.parse(column)


@pytest.mark.parametrize(
    "texts, cause",
    [
        (["As Ks", "As"], "row 1: 'As' holds 1 card, but the first row holds 2"),
        (["As Ks", "As Kx"], "row 1: 'Kx'"),
        (["As Ks", "As As"], "row 1: AS appears twice"),
        (["", "As"], "row 0: '' holds 0 cards"),
        ([float("nan")], "row 0: the hand is missing"),
        ([hr.Hand("As Ks", board="2c")], "row 0: a batch takes cards"),
        ("As Ks", "a list or a column"),
    ],
)
def test_refusals(texts, cause):
    with pytest.raises(hr.PokerError, match=cause):
        batch.parse(texts)


def test_no_rows():
    assert len(batch.parse([])) == 0
    assert batch.score(batch.parse([])).shape == batch.score([], board=batch.parse([]), game="omaha").shape == (0,)
    assert len(batch.showdown([])) == 0


@pytest.mark.unsanitized
def test_boards_as_text():
    hands = batch.parse(["As Ks", "7c 5d"])
    for column in columns(["Qs Js Ts", "4h 3c 2d"]):
        assert batch.score(hands, board=column, game="holdem").tolist() == [7462, 1]
    for column in columns(["Qs", "Js", "Ts"]):
        assert batch.score(hands, board=column)[0] == 7462


@pytest.mark.unsanitized
def test_columns_of_lists():
    import pandas as pd
    import polars as pl
    import pyarrow as pa

    for column in pd.Series, pl.Series, pa.array:
        assert batch.score(column([[51, 47], [20, 13]]), board=column([[43, 39, 35], [10, 4, 1]])).tolist() == [7462, 1]
        with pytest.raises(hr.PokerError, match="row 1"):
            batch.score(column([[51, 47, 43, 39, 35], None]))


@pytest.mark.parametrize("true", [True, np.True_])
def test_true_is_not_a_card(true):
    with pytest.raises(hr.CardError, match=r"row 1: .*True"):
        batch.score([[51, 47, 43, 39, 35], [true, 47, 43, 39, 35]])
