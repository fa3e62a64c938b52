"""Patterns on the command line, and the pictures of their ranges."""

import json
from collections import Counter
from itertools import combinations
from math import comb
from pathlib import Path
from xml.etree import ElementTree

import pytest

import handrank as hr

OMAHA = "--game", "omaha"
RIVER = *OMAHA, "--board", "Js7d2c9h3s", "--json"


def test_the_make_up_of_a_range(run):
    found = json.loads(run("range", "AK,AKQ@50,QQJ@25", *OMAHA, "-b", "As7d2c", "-d", "Kh", "--json").stdout)
    pairs, suits = Counter(), Counter()
    for hand in combinations(set(hr.Deck()) - set(hr.parse_cards("As7d2cKh")), 4):
        ranks = Counter(card.rank for card in hand)
        if weight := 1 if ranks[14] and ranks[13] else 0.25 * (ranks[12] > 1 and ranks[11] > 0):
            pairs[max(ranks.values()), len(ranks)] += weight
            suits[max(Counter(card.suit for card in hand).values()), len({card.suit for card in hand})] += weight
    assert found["combos"] == pairs.total()
    assert found["pairs"] == {
        "no_pair": pairs[1, 4],
        "one_pair": pairs[2, 3],
        "two_pairs_or_more": pairs[2, 2],
        "trips_or_more": pairs[3, 2],
    }
    assert found["suits"] == {
        "rainbow": suits[1, 4],
        "single_suited": suits[2, 3],
        "three_of_a_suit": suits[3, 2],
        "four_or_more_of_a_suit": suits[4, 1],
        "double_suited": suits[2, 2],
    }
    live = hr.Range(found["range"], game="omaha")
    assert [live.weight(hand) for hand in found["examples"]] == list(found["examples"].values())
    assert len(found["examples"]) == 6


def test_the_json_of_millions_of_combos_is_small(run):
    text = run("range", "*", "--game", "omaha6", "--dead", "As", "--json").stdout
    assert json.loads(text)["combos"] == comb(51, 6)
    assert len(text) < 2000


@pytest.mark.parametrize(
    "text, game, combos", [("AAAA", "omaha", 1), ("AA!A", "omaha", 0), ("A23", "razz", 64), ("7532r", "badugi", 24)]
)
def test_a_range_has_a_picture(run, text, game, combos):
    assert f": {combos} combo" in run("range", text, "--game", game).stdout
    assert f": {combos} combo" in "".join(ElementTree.fromstring(hr.Range(text, game=game)._repr_html_()).itertext())


@pytest.mark.parametrize(
    "words, players",
    [
        ("AA KK,QQ", ["AA", "KK,QQ"]),
        ("AA KK, QQ", ["AA", "KK,QQ"]),
        ("AA, KK", ["AA", "KK"]),
        ("AAKK !RR", ["AAKK", "!RR"]),
        ("AAKK *", ["AAKK", "*"]),
        ("AA : hh KK@25", ["AA : hh", "KK@25"]),
        ("(AA, KK):hh A23", ["(AA,KK):hh", "A23"]),
        ("@big.txt :hh A23", ["(AA,KK):hh", "A23"]),
        ("QQ, @big.txt A23", ["QQ,(AA,KK)", "A23"]),
    ],
)
def test_words_become_players(run, words, players):
    Path("big.txt").write_text("AA,KK\n")
    found = json.loads(run("equity", *words.split(), *RIVER, "--trials", 100).stdout)
    assert [player["hand"] for player in found["players"]] == players


def test_a_space_or_a_new_line_does_not_join_patterns_in_silence(run):
    assert "one pattern or two" in run("range", "AA", "KK", *OMAHA, status=2).stderr
    Path("lines.txt").write_text("AA\nKK\n")
    done = run("range", "@lines.txt", *OMAHA, "--json")
    assert (json.loads(done.stdout)["range"], done.stderr) == ("AA,KK", "")


def test_a_wide_comparison_has_a_small_picture(run):
    svg = run("compare", "A", "KK", *OMAHA, "--board", "Js7d2c9h3s", "--svg", "-").stdout
    assert "8 of " in svg
    assert len(svg) < 150_000


def test_a_range_with_a_weight_for_each_combo_has_a_picture():
    weights = {hand: number / 6961 for number, hand in enumerate(hr.Range("AA", game="omaha"), 1)}
    assert ": 3,481 combos" in hr.Range(weights, game="omaha")._repr_html_()


def test_a_file_may_list_hands_on_one_long_line(run):
    Path("wide.txt").write_text(",".join("".join(map(str, hand)) for hand in hr.Range("A,K", game="omaha")))
    assert Path("wide.txt").stat().st_size > 1_100_000
    assert json.loads(run("range", "@wide.txt", *OMAHA, "--json").stdout)["combos"] == comb(52, 4) - comb(44, 4)
