"""Pay tables. The paybacks are the published ones, and the other figures follow from the rules."""

import json
import pickle
from itertools import combinations
from pathlib import Path

import pytest

import handrank as hr
from handrank.analysis.pay_tables import average_pays

PUBLISHED = {
    "jacks-9/6": 0.99543904,
    "jacks-8/5": 0.97298434,
    "double-double-bonus-9/6": 0.98980783,
    "deuces-wild": 1.00761961,
}


def pay(table, cards):
    hand = hr.parse_cards(cards)
    return average_pays(table, hand, (), [hand])[0]


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_paybacks(name):
    assert hr.payback(name) == pytest.approx(PUBLISHED[name], abs=1e-8)


def test_threads_and_progress():
    seen = []
    assert hr.payback("jacks-9/6", threads=1, progress=seen.append) == hr.payback("jacks-9/6", threads=3)
    assert seen == sorted(seen)
    assert seen[-1] == 1


def test_a_table_that_pays_every_hand_alike():
    assert hr.payback(hr.PayTable({hr.Category.HIGH_CARD: 2.5}, wild="2", jokers=2)) == pytest.approx(2.5)


@pytest.mark.parametrize(
    ("name", "pays"),
    [
        ("jacks-9/6", {"TsTd4c3h2s": 0, "JsJd4c3h2s": 1, "As2d3c4h5s": 4, "QsKdAc2h3s": 0, "As2s3s4s5s": 50}),
        ("double-double-bonus-9/6", {"AsAdAcAh4s": 400, "AsAdAcAh5s": 160, "3s3d3c3hAs": 160, "3s3d3c3h5s": 80}),
        ("deuces-wild", {"2s2d2c2hAs": 200, "2sKsQsJsTs": 25, "2s2d2c9h9s": 15, "2s2d2c9hAh": 5, "2s9d9c4h4s": 3}),
    ],
)
def test_what_hands_pay(name, pays):
    assert {cards: pay(hr.PAY_TABLES[name], cards) for cards in pays} == pays


@pytest.mark.parametrize("cards", ["Joker 2s Ks Qs 9d", "Joker Joker 2d 2s As", "9s 8s 7s 7d 7c"])
def test_draws_agree_with_the_hands_that_they_make(cards):
    table = hr.PayTable({category: category.value for category in hr.Category}, wild="2", jokers=2)
    hand, dead = hr.parse_cards(cards), hr.parse_cards("Js 2h")
    unseen = list(table.game.deck)
    for card in hand + dead:
        unseen.remove(card)
    keeps = [hand[:3], hand[1:4], hand[:4]]
    for keep, average in zip(keeps, average_pays(table, hand, dead, keeps), strict=True):
        made = [hr.Hand(keep + drawn, game=table.game).category for drawn in combinations(unseen, 5 - len(keep))]
        assert average == pytest.approx(sum(made) / len(made))


@pytest.mark.parametrize(
    ("hand", "paid", "why"),
    [
        ("flsh", 6, "is not a hand"),
        ("pair of X", 1, "is not a rank"),
        ("pair of A-4", 1, "high or low"),
        ("straight with A", 1, "no kicker"),
        ("Quads", 30, "already given, on line 1"),
        ("four of a kind of A", 20, "gets more"),
        ("five of a kind", 50, "no five cards"),
        ("straight of 4", 50, "no five cards"),
        ("wild flush", 50, "no five cards"),
        *[("flush", paid, "must be a number") for paid in (-1, "6", None, True, float("nan"), 10**400)],
    ],
)
def test_a_bad_line_is_named(hand, paid, why):
    with pytest.raises(hr.GameError, match=f"^line 2: .*{why}"):
        hr.PayTable({"four of a kind": 25, hand: paid})


def test_the_tables_pickle_and_are_read_only():
    assert pickle.loads(pickle.dumps(dict(hr.PAY_TABLES))) == pickle.loads(pickle.dumps(hr.PAY_TABLES))
    with pytest.raises(TypeError):
        hr.PAY_TABLES["mine"] = hr.PAY_TABLES["jacks-9/6"]


def test_the_output_is_a_file(run):
    Path("saved.txt").write_text(run("payback", "deuces-wild").output, "utf-16")
    found = json.loads(run("payback", "--pays", "saved.txt", "--json").output)
    assert (found["name"], found["payback"]) == ("deuces-wild", pytest.approx(PUBLISHED["deuces-wild"]))


@pytest.mark.parametrize("line", ["flush: 1,000", "flush: -6", "flush", "flush,6,12", "Straight;5", "jokers: many"])
def test_a_bad_line_of_a_file_is_named(run, line):
    Path("bad.csv").write_text(f'Hand,Pay\n\n"straight",4\n{line}\n')
    assert "bad.csv: line 4: " in run("payback", "bad.csv", status=2).output
