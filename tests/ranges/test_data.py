import dataclasses
import json
import pickle
from itertools import repeat

import numpy as np
import pytest

import handrank as hr
from handrank import Range
from handrank.ranges.holdem import notation

WEIGHTS = np.random.default_rng(1).random(1326).round(3) * (np.arange(1326) % 5 > 0)


@pytest.mark.parametrize(
    "data, text",
    [
        (["JJ", "AQs:0.5", "KQo,76s"], "JJ,AQs:0.5,KQo,76s"),
        (["AA", "AsAh:0"], "AA,AsAh:0"),
        ([("As", "Kd"), hr.parse_cards("2c2d"), [51, 50], "Qs Jd"], "AsKd,2d2c,AsAh,QsJd"),
        (np.array([[1, 0], [2, 0]]), "2d2c,2h2c"),
        (np.array(["AA", "KK"]), "KK+"),
        ({"TT+,AK": 1, "AKo": np.float32(0.5), (0, 1): 0.25, "AA": 0}, "KK-TT,AKs,AKo:0.5,2d2c:0.25"),
        (Range("AA:0.5"), "AA:0.5"),
        ([], ""),
        ({}, ""),
    ],
)
def test_from_data(data, text):
    assert Range(data) == Range(text=text, game="holdem") == pickle.loads(pickle.dumps(Range(data)))


def test_weights_in_and_out():
    hands = Range.from_weights(WEIGHTS)
    pairs = [(high, low) for high in range(52) for low in range(high)]
    assert [hands.weight(pair) for pair in pairs] == hands.to_weights().tolist() == WEIGHTS.tolist()
    assert hands == Range(dict(zip(pairs, WEIGHTS, strict=True))) == Range(str(hands))
    assert hands == Range(json.dumps(WEIGHTS.tolist())) == Range("\n".join(map(str, WEIGHTS)))
    assert Range(list(hands)) == Range.from_weights(WEIGHTS > 0)


def test_the_empty_range():
    empty = Range.from_weights([0] * 1326)
    assert (repr(empty), len(empty), empty.to_weights().tolist()) == ("Range('')", 0, [0] * 1326)


def test_hands_that_look_like_numbers_stay_hands():
    assert Range("22 33 " * 663) == Range("33-22")


@pytest.mark.parametrize("bad", [-0.5, 1.5, float("nan"), float("inf"), None, "x"])
def test_a_bad_weight_is_placed(bad):
    weights = [0, 1, bad] + [0] * 1323
    for make in lambda: Range.from_weights(weights), lambda: Range(" ".join(map(str, weights))):
        with pytest.raises(hr.RangeError, match="2h2d, at index 2,"):
            make()
    with pytest.raises(hr.RangeError, match="item 1: the weight of 'KK'"):
        Range({"AA": 1, "KK": bad})


@pytest.mark.parametrize(
    "make, data, message",
    [
        (Range.from_weights, [1] * 169, "1,326 weights.*not 169"),
        (Range.from_weights, np.ones(2000), "not 2,000"),
        (Range.from_weights, repeat(1), "not more"),
        (Range.from_weights, np.ones((1326, 1)), "shape"),
        (Range.from_weights, np.ma.masked_equal(WEIGHTS, 0), "index 0"),
        (Range, "1 0 0.5", "1,326 weights.*not 3"),
        (Range, ["AA", "zz"], "item 1: cannot read 'zz'"),
        (Range, ["AA", ""], "item 1"),
        (Range, ["AA", None], "item 1"),
        (Range, [("As", "As")], "two different cards"),
        (Range, WEIGHTS, "from_weights"),
        (Range, {"AA:0.5": 0.5}, "weight of its own"),
        (Range, repeat("AA"), "limit"),
        (lambda game: Range("AA", game=game), "high", "only ranks"),
    ],
)
def test_refusals(make, data, message):
    with pytest.raises(hr.PokerError, match=message):
        make(data)


def test_a_mapping_warns_of_a_lost_weight():
    with pytest.warns(hr.RangeWarning, match="overrides"):
        Range({"AKs": 0.5, "AK": 1})


def test_equity_writes_a_range_out_only_when_its_name_is_read(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(notation, "format_range")
        player = hr.equity([Range("AA,KK:0.5"), "QsQd"], board="2c7d9h").players[0]
    assert player.hand == dataclasses.asdict(player)["hand"] == "AA,KK:0.5"
    assert vars(pickle.loads(pickle.dumps(player)))["hand"] == "AA,KK:0.5"
    assert "hand='AA,KK:0.5'" in repr(player)
    with pytest.raises(dataclasses.FrozenInstanceError):
        player.hand = "AA"


def test_weights_go_by_their_labels():
    pd = pytest.importorskip("pandas")
    from handrank import batch

    names = ["".join(map(str, combo)) for combo in Range("random")]  # the other way from batch.COMBOS
    column = pd.Series([0.5] + [0.0] * 1325, index=names)
    assert Range(column) == Range.from_weights(column) == Range("AsAh:0.5")
    assert Range(pd.Series({"AA": 0.5, "KK": 1})) == Range("AA:0.5,KK")
    assert Range(pd.Series({"first": "AA", "second": "KK"})) == Range("KK+")
    for against in (column, {"AsAh": 1}):
        assert batch.combo_equity(against, board="Kh9h4c7s2d")[names[::-1].index("QSQH")] == 0
