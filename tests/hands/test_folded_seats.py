"""Seats that folded, and the deck's `peek` and `remove`."""

import json
import pickle
from fractions import Fraction

import pytest

import handrank as hr

STUD = ["AhKd2c3c4c8d9h", None, "KsKhKc2d3d7s8h"]


def test_a_seat_that_folded_keeps_its_number_and_has_no_share():
    result = hr.showdown(STUD, game="stud8", names=["Ann", "Ben", "Cy"])
    assert (result.shares, result.ranking) == ((Fraction(1, 2), 0, Fraction(1, 2)), ((2,), (0,)))
    assert (result.low_winners, result.hands[1]) == ((0,), None)
    assert json.loads(result.to_json())["hands"][1] is None
    assert "Ben" not in str(result)
    assert "Cy" in str(result)
    assert "Folded" in result._repr_html_()
    assert pickle.loads(pickle.dumps(result)) == result
    assert hash(result) == hash(result.among([0, 2]))


def test_among_passes_over_a_seat_that_folded():
    result = hr.showdown(STUD, game="stud")
    assert result.among([0, 1]).shares == (1, 0, 0)
    with pytest.raises(hr.ArgumentError, match="a seat that has a hand"):
        result.among([1])


def test_a_seat_that_folded_on_two_boards():
    result = hr.showdown([None, "AhKh", "JsJd"], board="Qh7h2c", boards=["3d9h", "4s5c"], game="holdem")
    assert result.shares == (0, Fraction(1, 2), Fraction(1, 2))
    assert "Player 1" not in str(result)


def test_an_error_counts_the_seats_that_folded():
    with pytest.raises(hr.HandError, match="players 1 and 3"):
        hr.showdown([None, "AhKhQhJhTh", None, "Ah2c3c4c5c"])
    with pytest.raises(hr.HandError, match="at least one hand"):
        hr.showdown([None, None])


def test_peek_leaves_the_cards():
    deck = hr.Deck.from_cards("As Kd 2c")
    assert deck.peek(2) == deck.deal(2) == hr.parse_cards("As Kd")
    with pytest.raises(hr.DeckError, match="1 card left"):
        deck.peek(2)


@pytest.mark.parametrize("cards", ["Kd 3c", "Kd Kd", "Joker Joker Joker"])
def test_remove_takes_all_or_none(cards):
    deck = hr.Deck.from_cards("As Joker Kd Joker 2c", game=hr.GAMES["high"].with_wilds(jokers=2))
    with pytest.raises(hr.DeckError, match="no card was removed"):
        deck.remove(cards)
    deck.remove("2c Joker")
    assert tuple(deck) == hr.parse_cards("As Kd Joker")


def test_short():
    assert [hr.Card(text).short for text in ("10H", "AS", "joker")] == ["Th", "As", "Joker"]


def test_an_empty_seat_needs_no_name():
    result = hr.showdown(["AsAd", None], board="2c7d9h", game="holdem", names=["North", None])
    assert result.names == ("North", "Player 2")
