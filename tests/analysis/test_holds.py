"""Holds that are ranked by equity or by pay."""

import json
import pickle
from itertools import combinations
from statistics import mean

import pytest

import handrank as hr

HAND, THEIRS = hr.parse_cards("Ks7d5c3h2s"), hr.parse_cards("8c6d4d2c")


def all_but(left, *hands):
    """Dead cards that leave only a few to draw."""
    return [card for card in hr.Deck() if card not in sum(hands, hr.parse_cards(left))]


def test_equity_is_the_average_of_every_draw():
    stub = hr.parse_cards("4s 7h 9c Kd Ah")
    dead, seen = all_but("", HAND, THEIRS, stub), []
    found = hr.holds(HAND, game="2-7", against=[THEIRS], dead=dead, progress=seen.append)
    assert len(found) == 31  # too few are left to draw five
    for hold in found:
        shares = [
            hr.showdown([hold.keep + drawn, (*THEIRS, card)], game="2-7").shares[0]
            for drawn in combinations(stub, 5 - len(hold.keep))
            for card in stub
            if card not in drawn
        ]
        assert (hold.equity, hold.error) == (pytest.approx(float(mean(shares))), 0)
    equities = [round(hold.equity, 9) for hold in found]
    assert equities == sorted(equities, reverse=True)
    assert seen == sorted(seen)
    assert seen[-1] == 1
    assert pickle.loads(pickle.dumps(found)).to_json() == found.to_json()


def test_a_sample_repeats_and_shows_its_error(run):
    found = hr.holds("As2d3cKc", game="badugi", against=["random", "4h5s"])
    assert 0 < max(hold.error for hold in found) <= 0.0005
    printed = run("holds", "--against", "random", "--against", "4h5s", "As", "2d", "3c", "Kc", "-g", "badugi", "--json")
    assert printed.stdout == found.to_json() + "\n"
    assert json.loads(printed.stdout)["against"] == ["random", "4h5s"]
    assert "Error" in found._repr_html_()


@pytest.mark.parametrize("against", [[], ["Ks"], ["8c", "8c"], 3, {"8c"}, THEIRS, [""], ["random"] * 10])
def test_bad_opponents(against):
    with pytest.raises(hr.PokerError):
        hr.holds(HAND, against=against)


def test_with_neither_it_says_what_it_measures(run):
    printed = run("holds", "Ks7d5c3h2s", "-g", "2-7").output
    assert all(word in printed for word in ("deuce-to-seven", "at random", "--against", "--pays"))


def test_a_royal_draw_beats_a_pair(run):
    found = hr.holds("KsQsJsTsKd", pays="jacks-9/6")
    assert found[0].keep == hr.parse_cards("KsQsJsTs")
    assert found[0].value == pytest.approx((800 + 50 + 7 * 6 + 6 * 4 + 8) / 47)
    assert run("holds", "KsQsJsTsKd", "--pays", "jacks-9/6", "--json").stdout == found.to_json() + "\n"
    assert "jacks-9/6" in pickle.loads(pickle.dumps(found))._repr_html_()


def test_a_table_brings_its_wild_cards():
    best = hr.holds("2sQsJsTsKs", pays="deuces-wild")[0]
    assert (len(best.keep), best.value, best.counts["PAIR"]) == (5, 25, 0)


@pytest.mark.parametrize(
    "more", [{"against": "random"}, {"game": "2-7"}, {"game": hr.GAMES["five-card"].with_wilds("3")}]
)
def test_what_contradicts_a_table(more):
    with pytest.raises(hr.PokerError, match=r"not both|leave out the game"):
        hr.holds(HAND, pays="deuces-wild", **more)
