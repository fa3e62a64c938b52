from collections import Counter

import oracle
import pytest
from support import names

import handrank as hr

BASIC = {"set", "trips", "two_pair", "overpair", "top_pair", "second_pair", "weak_pair", "underpair", "overcards"}
BASIC |= {"flush_draw", "nut_flush_draw", "backdoor_flush_draw", "open_ender", "gutshot"}


@pytest.mark.parametrize(
    "hole, board, expected",
    [
        ("7c7d", "Ks7h2d", "set"),
        ("7c7d", "Ks7hKd", ""),
        ("Kc9d", "KsKh2d", "trips"),
        ("Kc7d", "Ks7h2s", "two_pair"),
        ("7c2c", "KsKh7d2h", "second_pair"),  # the board's kings have counterfeited the twos
        ("AcAd", "Ks7h2s", "overpair"),
        ("AcAd", "KsKh2s", "overpair"),
        ("AcAd", "KsKhKd", ""),
        ("QcQd", "Ks7h2s", "underpair"),
        ("Kc9d", "Ks7h2s", "top_pair"),
        ("Kc9d", "Ks7h7s", "top_pair"),
        ("Qc9d", "KsKh2s", ""),  # a pair on the board is nobody's top pair
        ("7c9d", "KsKh7s", "second_pair"),
        ("Ac2d", "Ks7h2s", "weak_pair"),
        ("AcKd", "9s7h2s", "overcards"),
        ("AcKd", "9s9h9d", "overcards"),
        ("Qh8h", "Kh7h2s", "flush_draw"),
        ("Kh8c", "Ah7h2h", "flush_draw nut_flush_draw"),
        ("Qc8d", "Kh7h2h3h", ""),  # a draw must use a hole card
        ("Qh8h", "Kh7h2h", ""),
        ("Qh8h", "Kh7c2s", "backdoor_flush_draw"),
        ("Qh8h", "Kh7c2s3d", ""),
        ("9c8d", "7s6hKs", "open_ender"),
        ("9c7d", "Js8h5s", "open_ender"),  # a double gutshot
        ("Ac2d", "3s4h9s", "gutshot"),
        ("AcKd", "QsJh2s", "overcards gutshot"),
        ("2c2d", "9s8h7s6h", "underpair"),
        ("Jc2d", "9s8h7s6h", "gutshot"),  # a ten gives more than the board's straight
        ("4c2d", "9s8h7s6h", ""),
        ("Tc9d", "8s7h6s", ""),
        ("9h8h", "7h6hKs2c2d", ""),  # the river has no draws
        ("9h8h", "7h6h9s", "top_pair flush_draw open_ender"),
    ],
)
def test_features(hole, board, expected):
    found = hr.breakdown(hole, board=board).features
    assert [feature for feature, combos in found.items() if combos and feature in BASIC] == expected.split()


def test_the_ace_plays_low_in_a_short_deck_draw():
    assert hr.breakdown("Ac6d", board="7s8hKs", game="short-deck").features["gutshot"] == 1


@pytest.mark.parametrize("text", ["random", "random:0.5", "22+:0.25,A2s+,KQ:0.5"])
def test_made_hands_equal_the_oracle(text):
    board, weights, expected = ["KS", "7S", "7D", "2S"], hr.Range(text), Counter()
    for pair in weights:
        if not {*board, "AH"} & set(names(pair)):
            expected[oracle.value(names(pair), board, oracle.RULES["holdem"]).category] += weights.weight(pair)
    found = hr.breakdown(text, board=board, dead="Ah")
    assert (+Counter(found.made), found.combos) == (expected, expected.total())


@pytest.mark.parametrize("options, cause", [({}, "needs 3 board cards"), ({"game": "stud"}, "works in holdem")])
def test_refusals(options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.breakdown("AA", **options)
