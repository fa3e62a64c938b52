"""Holds that are ranked by equity or by pay."""

import json
import pickle
from itertools import combinations
from math import comb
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


def test_with_three_draws_each_hold_is_an_equity():
    hand, theirs = hr.parse_cards("Ks4d3h2c"), "Qs8d6c5h"
    seen = []
    found = hr.holds(hand, game="badugi", against=[theirs], draws=3, progress=seen.append)
    # Of 44 cards, the ace and the 5 to jack of spades beat the queen.
    assert (found[0].keep, found[0].then_keep[1]) == (hand[1:], None)
    assert found[0].equity == pytest.approx(1 - comb(36, 3) / comb(44, 3), abs=0.002)
    [pat] = [hold for hold in found if hold.keep == hand]
    assert (pat.equity, pat.error, pat.then_keep, pat.counts.total) == (0, 0, (None, None), 1)
    assert (seen, seen[-1]) == (sorted(seen), 1)
    assert pickle.loads(pickle.dumps(found)).to_json() == found.to_json()
    assert "with three draws" in found._repr_html_()


def test_with_several_draws_and_no_opponent_the_endings_are_sampled():
    hand = hr.parse_cards("7c5d3h2sKs")
    found = hr.holds(hand, game="2-7", draws=2, dead=all_but("4c Kd Kh", hand))
    # The 4 comes in the first or the second of three cards, and is kept if it comes first.
    [draw] = [hold for hold in found if hold.keep == hand[:4]]
    assert draw.counts["7_LOW"] / draw.counts.total == pytest.approx(2 / 3, abs=0.005)
    assert 0 < draw.error < 0.001
    assert "sampled deals" in draw.counts._repr_html_()


def test_in_a_split_game_both_pots_count():
    hand = hr.parse_cards("Ac2d3h4s5c")
    found = hr.holds(hand, game="badacey", draws=1, dead=all_but("Kc", hand))
    # The best low ties with 4^5 hands. The best badugi comes in 24 ways, each with any of 48 fifth cards.
    assert found[0].strength == pytest.approx(1 - (4**5 + 24 * 48) / 4 / comb(52, 5))
    assert (found[0].counts["5_LOW"], found[0].counts.low["FOUR_CARD_BADUGI"]) == (1, 1)
    against = hr.holds(hand, game="badacey", against=["6c5d4h3s2h"], dead=all_but("Kc Qd 6c5d4h3s2h", hand))
    assert (against[0].equity, against[0].then_keep) == (1, (None, None))


@pytest.mark.parametrize("more", [{"draws": 2}, {"draws": 2, "pays": "jacks-9/6"}, {"game": "2-7", "draws": 4}])
def test_draws_that_make_no_sense(more):
    with pytest.raises(hr.PokerError, match="draws"):
        hr.holds(HAND, **more)
