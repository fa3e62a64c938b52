"""Text that likely means something else, and the ways in which people and tools write a range."""

import json
from itertools import combinations, product

import pytest

import handrank as hr
from handrank import Range, RangeError, RangeWarning


@pytest.mark.parametrize(
    "game, text, combos, advice",
    [
        ("omaha", "aces", None, "AA"),
        ("omaha", "JACKS", None, "JJ"),
        ("stud", "kings", None, "KK"),
        ("omaha", "junk", None, "AsKs"),
        ("omaha", "trash", None, "AsKs"),
        ("stud", "As Ad 7v", 4 * 44, "AsKs"),
        ("omaha", "KsKhxx", 2 * 78, "KsKh**"),
        ("omaha", "AsAd7x", None, "7"),
        ("2-7", "7542x", None, "7542"),
        ("badugi", "A23:xyz,A24", 24 + 64, "A24:xyz"),
        ("holdem", "AA,KK,QQ\n100%,50%,25%", 1326, "AA@50"),
        ("holdem", "100%,AA\n50%,KK", 1326, "AA@50"),
        ("omaha", "xxKK", None, "**KK"),
        ("omaha5", "KKxx", None, "KK**"),
        ("stud", "xx|A", None, "**"),
        ("omaha", "KK:50%", None, "50%:AA"),
        ("omaha", "KK:75", 6 * 4 * 4, ""),
        ("omaha", "QQ@0.5,KK", None, ""),
        ("omaha", "AsKsQhJh@0.5", 1, ""),
        ("omaha", "KK:ds", None, "$ds"),
        ("omaha", "[K-T]h", None, "[Kh-Th]"),
        ("omaha", "AKo", None, "AxKy"),
        ("omaha", "A,K,Q,J", None, "AKQJ"),
        ("omaha", "(AKQJ)", 256, "AxKxQxJx"),
        ("omaha", "(AK)QJ,AKQJ", 256, "AKQJr"),
        ("2-7", "2,4,5,7", 16, "2457"),
        ("2-7", "8-6", 12, "86"),
        ("badugi", "A23", 64, "A23:xyz"),
        ("badugi", "[5-][5-]", 190, "[5-][5-]:xy"),
        ("stud", "AA or KK", None, ""),
        ("stud", "xx|Ax", None, ""),
        ("stud", "(**)A,(**)K", None, "**|A,K"),
        ("holdem", "14.3%, 22+ A2s+ ATo+ KTs+ QJs", None, ""),
        ("holdem", "22+ A2s+ ATo+ KTs+ QJs 14.3%", None, ""),
        ("holdem", "QQ,100%", 1326, "QQ:100%"),
        ("holdem", "QQ,75\nAJs,25", 6 + 16 + 4 + 16, ""),
    ],
)
def test_it_keeps_its_meaning_and_warns_with_advice_that_is_quiet(game, text, combos, advice):
    with pytest.warns(RangeWarning) as caught:
        hands = Range(text, game=game)
    assert combos in (None, len(hands))
    assert advice in str(caught[0].message)
    Range(advice, game=game)


@pytest.mark.parametrize(
    "game, text",
    [
        *(("omaha", text) for text in ["RROO", "RRON", "rroo", "AA$ds,KK:hh", "AxAyxy", "AxKxx", "KK:xx", "KK:ss"]),
        *(("omaha", text) for text in ["AA@50,KK@0.5", "KK@0.5%", "15%,AA", "AA:5%-20%", "[K-T]hh", "A,K", "akqj"]),
        *(("razz", text) for text in ["A35", "A23,A24", "[8-][8-]|456"]),
        ("stud", "xxx"),
        ("badugi", "A234r"),
        *(
            ("holdem", text)
            for text in ["15%,76s", "AA,15%", "5%,22+", "AA,22\nKK,33", "100%,AA:0", "AA: 50%, KK: 25%", "5% - 15%"]
        ),
    ],
)
def test_plain_text_is_quiet(game, text):
    assert Range(text, game=game)


@pytest.mark.parametrize(
    "game, text, same",
    [
        ("holdem", "Kx+", "A2+,K2+"),
        ("holdem", "Qxs+", "A2s+,K2s+,Q2s+"),
        ("holdem", "4x-", "43,42,32"),
        ("holdem", "*", "random"),
        ("holdem", "A-K, Q-Q", "AK,QQ"),
        ("holdem", "# the button\nQQ # a pair\n// and\nAKs", "QQ,AKs"),
        ("omaha", "# the button\rAA\rKK\r", "AA,KK"),
        ("holdem", "AA,KK# premium\nQQ #3 of them", "QQ+"),
        ("holdem", "Hand,Weight\nrandom,0.1\nQQ,0.5\nTotal,0.6", "random:0.1,QQ:0.5"),
        ("holdem", "Hand,Weight\nA5s\u2013A4s,1\nQQ,0.5", "A5s,A4s,QQ:0.5"),
        ("holdem", "AKs:0.5,AQs:0.25\nTT,99\n88,77", "AKs:0.5,AQs:0.25,TT-77"),
        ("holdem", '[{"hand": "AA"}, {"hand": "KK"}]', "KK+"),
        ("omaha", "RROO,100%\nAA,50%", "RROO,AA@50"),
        ("omaha", "AKQJ,9876\nKQJT,8765", "AKQJ,9876,KQJT,8765"),
        ("omaha", "A 2\nA 3", "A2,A3"),
        ("omaha", '["AKQJ", "(KK,QQ):ss"]', "AKQJ,(KK,QQ):ss"),
        ("omaha", '["AKQJ", "A(AK)K"]', "AKQJr,AxAyKyKz"),
        ("razz", "A 2 3\nA 2 4", "A23,A24"),
        ("omaha", "A-K-Q-J-ds", "AKQJ$ds"),
        ("omaha", "Q-Q-J-T", "QQJT"),
        ("omaha", "10-9-8-7ds", "T987$ds"),
        ("omaha", "(KQ)(JT)", "KxQxJyTy"),
        ("omaha", "AA(KQ)@50,(AKQ)J", "AxAyKzQz@50,AxKxQxJy"),
        ("razz", "A-2-4", "A24"),
        ("2-7", "7-5-4-2-x", "7542"),
        ("stud", "(QQ)5,(KK)5", "QQ,KK|5"),
        ("stud", "(?? ??) Ks", "**|Ks"),
        ("stud", "(xx)K", "**|K"),
        ("stud", "(A x) K 9", "A*|K9"),
    ],
)
def test_other_spellings(game, text, same):
    hands = Range(text, game=game)
    assert hands == Range(same, game=game) == Range(str(hands), game=game)


def test_dashes_that_could_be_spans_are_refused():
    with pytest.raises(RangeError):
        Range("8-8-8-", game="razz")


def test_a_tiny_weight_reads_back_quietly():
    hands = Range({"AsKsQhJh": 0.005}, game="omaha")
    assert Range(str(hands), game="omaha") == hands


@pytest.mark.parametrize(
    "text",
    [
        "QQ,100%\nAJs,40%\n",
        "QQ,1\r\nAJs,0.4\r\nKQo,0",
        "QQ\t100\nAJs\t40",
        "QQ 100%\nAJs 40%",
        '"QQ","1"\n"AJs","0,4"',
        "\ufeffHand;Weight\nQQ;1\nAJs;0,4\n",
        "sep=,\nMy button range,,\ncombos,hand,freq %\n6,QQ,100\n,,\n4,AJs,40",
        "hand,raise\nQQ,1\nAJs,0.4",
        "QQ,1,always\nAJs,0.4,",
        "hand\nQQ\nAJs:0.4",
        '{"QQ": 1, "AJs": "40%"}',
        '{"name": "button", "hands": {"QQ": 1, "AJs": 0.4}}',
        '{"hand": {"0": "QQ", "1": "AJs"}, "weight": {"0": 1.0, "1": 0.4}}',
        "Button range\nQQ 1\nAJs 0.4",
        '[["QQ", 1], ["AJs", 0.4]]',
        '[{"hand": "QQ", "ev": 3, "weight": 1}, {"weight": 0.4, "hand": "AJs"}]',
        "QQ\n1.0;900.0\nAJs\n0.4;-40.0\n",
    ],
)
def test_charts(text):
    assert Range(text) == Range("QQ,AJs:0.4")


@pytest.mark.parametrize("text, game", [("QQ,AJs:0.4", "holdem"), ("AA$ds,KK@40", "omaha")])
def test_our_own_json_is_a_chart(text, game):
    hands = Range(text, game=game)
    assert Range(json.dumps(json.loads(hands.to_json()), indent=1), game=game) == hands


@pytest.mark.parametrize(
    "text, cause",
    [
        ("QQ,100%\nAJs,40%\nKQs\nTT,1", "line 3: expected a hand and its weight"),
        ("AA,1\nzz,1\nKK,1", "line 2: cannot read 'zz'"),
        ("hand,weight\nQQ,1\nAJs,0,4", "line 3"),
        ("hand,weight\nQQ,often", "line 2: expected a weight"),
        ("hand,weight\nQQ,150%", "line 2: a weight is from 0 to 1"),
        ("hand,raise,call\nAA,1,0", "call their column 'weight'"),
        ("hand,combos\nAA,6\nAKs,4", "call their column 'weight'"),
        ("QQ,100%,0%\nAJs,40%,60%", "several numbers"),
        ("QQ\n1.0;900.0\nAJs", "line 3"),
        ('{"QQ": 1', "not valid JSON"),
        ('{"QQ": null}', "item 1"),
        ("hand,weight\nAKe,1\nQQ,1", "line 2: cannot read 'AKe'"),
        ("Hand,Fold\nAA,0\n72o,1", "call their column 'weight'"),
        ('{"fold": ["72o"]}', "action that you mean"),
        ("Hand,Action,Frequency\nAA,Raise,1\n72o,Fold,1", "line 3: .*action that you mean"),
        ("Hand,Action,Frequency\nAKo,Raise,0.7\nAKo,Raise,0.3", "line 3: 'AKo' has another weight on line 2"),
        ("Hand,Action,Frequency\nAA,Raise,1\n72o,Folded,1", "line 3: .*action that you mean"),
        ("Hand,Action,Frequency\nAA,Raise,1\nJJ,Call,0.5", "line 3: .*action that you mean"),
        ("Fold\nAA,0\n72o,1", "line 1: .*action that you mean"),
        ("Hand,Win %\nAA,85.2\nKK,82.4", "call their column 'weight'"),
        ("KK+, 55\nA5s-A2s, 50%\nT9s-54s", "write it on one line"),
        ("# only a comment", "cannot read"),
    ],
)
def test_a_bad_chart_is_refused(text, cause):
    with pytest.raises(RangeError, match=cause):
        Range(text)


@pytest.mark.parametrize("gap", [" ", "\n", ",0.5\n"])
def test_a_list_of_weights_is_no_chart(gap):
    count = 663 if "," in gap else 1326
    assert Range(f"0.5{gap}" * count) == Range("random:0.5")


def test_a_chart_from_monker_holds_each_hand_once():
    """With two ranks, Monker's names cover the 70 hands of those eight cards."""
    names = ["AAAA", "KKKK", "AAAK", "AA(AK)", "AKKK", "(AK)KK", "AAKK", "A(AK)K", "(AK)(AK)"]
    sizes = [len(Range(f"{name}\n1.0;0.0", game="omaha")) for name in names]
    assert sizes == [1, 1, 4, 12, 4, 12, 6, 24, 6]
    whole = Range("".join(f"{name}\n0.5;1.0\n" for name in names), game="omaha")
    assert whole == Range(dict.fromkeys(combinations(map("".join, product("AK", "cdhs")), 4), 0.5), game="omaha")


def test_an_up_card_by_rank_is_as_good_as_by_suit():
    """Suits cannot matter in razz."""
    by_rank, by_card = (
        hr.equity(["As3d7h9cJdQdKd", f"[8-][8-]|{up}"], game="razz", method="exact").players[0].equity
        for up in ("4568", "4c5d6h8s")
    )
    assert by_rank == pytest.approx(by_card, abs=1e-12)


def test_short_hands_with_commas_warn_that_they_are_one():
    with pytest.warns(RangeWarning, match="AsKs@100,AhKh"):
        assert hr.equity(["AsKs,AhKh", "2c2d3c3d"], board="7h8h9cJdQd", game="omaha").deals == 1
