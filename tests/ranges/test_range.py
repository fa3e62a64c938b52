import contextlib
import pickle
import warnings
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import DECK

import handrank as hr
from handrank import Range
from handrank.ranges.holdem.classes import CLASSES
from handrank.ranges.holdem.terms import PLAIN_TERMS


@pytest.mark.parametrize(
    "text, same, combos",
    [
        ("43", "43s,43o", 16),
        ("kas", "AKs", 4),
        ("TT+", "TT JJ QQ KK AA", 30),
        ("44-", "44;33;22", 18),
        ("A10s+", "ATs\r\nAJs\nAQs,,AKs,", 16),
        ("A4o-", "A4o,A3o,A2o", 36),
        ("88-TT", "TT \u2013 88", 18),
        ("A5s-A3s", "A3s,A4s,A5s", 12),
        ("T8s-75s", "T8s,97s,86s,75s", 16),
        ("4x", "43,42", 32),
        ("Axs", "A2s+", 48),
        ("\ufeff{ A♠K♥ }", "KhAs", 1),
        ("100%", "RANDOM", 1326),
        ("0.9%", "AA,KK", 12),
        ("1%-2%", "QQ,JJ", 12),
        ("AK,AKs:0", "AKo", 12),
        ("K6-K9s", "K6s,K7s,K8s,K9s", 16),
        ("K9o-K8", "K8o,K9o", 24),
        ("{100:QQ+,AKs,54:AQs,77, 12.5:66}", "QQ+,AKs,AQs:0.54,77:0.54,66:0.125", 38),
        ("{54:77}", "77:0.54", 6),
        ("{54:0.5,AA}", "54s:0.5,54o:0.5,AA", 22),
        ("AsKs=0.5,QQ = 1", "AsKs:0.5,QQ", 7),
        ("KsJ", "KsJs,KsJh,KsJd,KsJc", 4),
        ("J♥J", "JhJs,JhJd,JhJc", 3),
        ("Jh9+", "Jh9,JhT", 8),
        ("AhJh+", "AhJh,AhQh,AhKh", 3),
        ("Ah4d-", "Ah4d,Ah3d,Ah2d", 3),
        ("9h8h-7h6h", "9h8h,8h7h,7h6h", 3),
        ("5hxh", "5h4h,5h3h,5h2h", 3),
        ("3hx", "3h2", 4),
        ("AA:1.004", "AA", 6),
        ("", "{}", 0),
    ],
)
def test_terms(text, same, combos):
    assert Range(text) == Range(same)
    assert len(Range(text)) == len(list(Range(text))) == combos


@pytest.mark.parametrize(
    "text",
    ["AA,AKs:0.25", "AA,AsKs: 0.25", "[25]AQo,AKs[/25],AA", "[25.0]AKs[/25]AA", "0.25(QQ, AKs),AA", "25%(AKs) AA",
     "AKs@25,AA", "AKs:25%,AA", "AKs:2.5e-1,AA", "AA,AK:0.9,AKs:.25", "AKs:.25,AK,AA,AKs:.25"],
)  # fmt: skip
def test_weights(text):
    assert [Range(text).weight(combo) for combo in ("KsAs", "AhAd", "7c2d")] == [0.25, 1, 0]


@pytest.mark.parametrize(
    "text, message",
    [
        ("QQ+,zz,22", "'zz' at character 5"),
        ("AA,\nKK,AKz", "'AKz' at line 2, character 4"),
        ("AAs", "neither suited"),
        ("AsAs", "same card twice"),
        ("AsKsQs", "expected a term"),
        ("As-Ks", "expected a term"),
        ("A5s-K2s", "same top card"),
        ("AA-AK", "same top card"),
        ("A5s-A2o", "both ends"),
        ("2x", "lower card"),
        ("101%", "at most 100%"),
        ("AKs:50", "@50"),
        ("AKs@150", "at most 100%"),
        *[(f"AKs:{weight}", "a weight must be") for weight in ("", "-0.5", "nan", "inf", "1_0", "\u0665")],
        ("AKs:1e999", "at most 1"),
        ("-0.5(AKs)", "a weight must be"),
        ("[50]AKs", "never closed"),
        ("[50]AKs[/60]", "does not close"),
        ("0.5(AKs[/50]", "does not close"),
        ("AKs)", "does not close anything"),
        ("0.5(0.5(AKs))", "still open"),
        ("0.5(AKs:0.2)", "weight of its own"),
        ("{AA", "'{'"),
        pytest.param("AA," * 400_000, "limit is 1 MB", id="long"),
        (None, "made from text"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(hr.RangeError, match=message):
        Range(text)


def test_a_plain_term_means_what_it_does_when_parsed():
    """With a dash between its ranks, a term is not looked up. Any warning would fail the test."""
    assert len(PLAIN_TERMS) == 2 * (13 + 3 * 78) - 3 * 11  # all but the connectors from KQ down, with a plus
    with warnings.catch_warnings(action="error"):
        for term in PLAIN_TERMS:
            assert Range(f"{term.upper()}, 32o") == Range(f"{term[0]}-{term[1:]} 3-2o"), term


def test_connectors_with_a_plus_warn_only_if_hands_are_at_stake():
    with pytest.warns(hr.RangeWarning, match="76s-AKs") as caught:
        assert Range("76s+") == Range("76s")
    assert caught[0].filename == __file__
    assert len(Range("AKs+,KQs+,KTs+")) == 16


def test_a_decimal_comma_warns():
    with pytest.warns(hr.RangeWarning, match="use a point"):
        Range("AKs:0,75")


@pytest.mark.parametrize(
    "text, same, advice",
    [
        ("AJs 50%", "AJs,50%", "AJs:50%"),
        ("QQ+, 25% KQs", "QQ+,25%,KQs", "KQs:25%"),
        ("JJ@0.5", "JJ:0.005", "write 50"),
        ("[0.25]JJ[/0.25]", "JJ:0.0025", "write 25"),
        ("AKs:0.5,AK", "AK", "last weight wins"),
        ("AKs:0,AKs", "AKs", "last weight wins"),
        ("QQ-TT:0.5,JJ+", "TT:0.5,JJ+", "last weight wins"),
        ("AA,QQ+:0.5", "QQ+:0.5", "last weight wins"),
        ("7h6h+", "7h6h", "7h6h-AhKh"),
    ],
)
def test_a_doubtful_range_warns_and_keeps_its_meaning(text, same, advice):
    with pytest.warns(hr.RangeWarning, match=advice):
        made = Range(text)
    assert made == Range(same)


@pytest.mark.parametrize("text", ["AA,15%", "AA\n15%", "JJ@0.5%", "JJ@0.5,QQ@50", "AK:0.5,AKs", "TT+:0.5,QQ+:0.5"])
def test_a_clear_range_does_not_warn(text):
    assert len(Range(text))


def test_set_operations():
    one, other = Range("AA,KK:0.5"), Range("KK:0.8,QQ")
    assert (one | other, one & other, one - other) == (Range("AA,KK:0.8,QQ"), Range("KK:0.5"), Range("AA"))
    assert "AsAh" in one
    assert {pickle.loads(pickle.dumps(one))} == {one}


@pytest.mark.parametrize("text", ["QQ+,AK", "22+,A2s+,KTs+,T9s", "TT-77,A5s-A2s,KJo+,AsKh", "AA,KK:0.25", "random"])
def test_compact_text(text):
    assert str(Range(text)) == text


TERMS = st.sampled_from([*CLASSES, "30%", "random", *(a + b for a, b in combinations(DECK[::3], 2))])


@given(st.lists(st.tuples(TERMS, st.sampled_from([1, 1, 0, 0.5]) | st.floats(0, 1))))
def test_text_parses_back(terms):
    with warnings.catch_warnings(action="ignore", category=hr.RangeWarning):
        made = Range(",".join(f"{term}:{weight}" for term, weight in terms))
    assert Range(str(made)) == made


@given(st.lists(st.sampled_from([*"AKT52sohx+-%:@,()[]/{}. e\n", "AK", "50", "0.5", "♠", "\0", "İ"]), max_size=12))
def test_junk_is_read_or_refused_and_nothing_else(pieces):
    with warnings.catch_warnings(action="ignore", category=hr.RangeWarning), contextlib.suppress(hr.RangeError):
        made = Range("".join(pieces))
        assert Range(str(made)) == made
