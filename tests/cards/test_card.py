import copy
import itertools
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import DECK
from support import names

import handrank as hr


@pytest.mark.parametrize(
    "text",
    ["TH", "th", " Th ", "10h", "T♥", "10♡", "♥T", "♥10", "T♥\ufe0f", "♥\ufe0fT", "🂺", "Ten of Hearts", "10 of hearts"],
)
def test_spellings(text):
    assert hr.Card(text) is hr.Card(10, 2)


def test_unicode_pictures_skip_the_knight():
    assert names(hr.parse_cards("🂡🂫🂭🂮🃑🃂🃏")) == ["AS", "JS", "QS", "KS", "AC", "2D", "Joker"]
    with pytest.raises(hr.CardError):
        hr.Card("🂬")


@pytest.mark.parametrize(
    "text", ["AsKd", "As Kd", "As, Kd", "[As Kd]", "As-Kd", "['As', 'Kd']", "♠A♦K", "ace of spades, king of diamonds"]
)
def test_lists(text):
    assert names(hr.parse_cards(text)) == ["AS", "KD"]


@pytest.mark.parametrize(
    "text, quote", [("As 1x", "'1x'"), ("As K", "'K'"), ("AsKdx", "'x'"), ("11h", "'11h'"), ("A\u017f", "'A\u017f'")]
)
def test_junk_is_quoted(text, quote):
    with pytest.raises(hr.CardError, match=quote):
        hr.parse_cards(text)


@pytest.mark.parametrize(
    "args", [("",), ("AsKd",), (5,), (0, 0), (15, 0), (2, 4), (2, -1), (2.0, 0), (True, 0), (None,)]
)
def test_bad_cards(args):
    with pytest.raises(hr.CardError):
        hr.Card(*args)


@pytest.mark.parametrize("bad", [-1, 53, 256, 1.0, True, "3", None, pytest.param(10**5000, id="huge")])
def test_bad_ids(bad):
    with pytest.raises(hr.CardError):
        hr.Card.from_id(bad)


def test_ids_run_by_rank_then_suit():
    assert [str(hr.Card.from_id(np.int8(n))) for n in range(53)] == [*DECK, "Joker"]
    assert hr.Card(1, 3) == hr.Card(hr.Rank.ACE, hr.Suit.SPADES)


def test_treys_integers():
    assert [hr.Card(text).to_treys() for text in ("2c", "As", "Kd")] == [98306, 268442665, 134236965]
    assert all(hr.Card.from_treys(card.to_treys()) == card for card in hr.Deck())
    with pytest.raises(hr.CardError):
        hr.Card.from_treys(98307)


def test_order_is_by_rank_and_equality_by_card():
    spade, heart, joker = hr.parse_cards("As Ah Joker")
    assert spade != heart
    assert spade <= heart <= spade
    assert not spade > heart
    assert hr.Card("Ks") < heart < joker
    assert (joker.rank, joker.suit, joker.id) == (None, None, 52)


def test_a_card_is_an_immutable_value():
    card = hr.Card("7d")
    assert pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == eval(repr(card), vars(hr)) == card
    with pytest.raises(AttributeError):
        card.rank = 8


@pytest.mark.parametrize("cards", [b"2 ", np.array(3), 3, None])
def test_what_is_not_cards(cards):
    with pytest.raises(hr.CardError, match="is not cards"):
        hr.Hand(cards)


def test_endless_input_is_refused():
    for cards in itertools.repeat(0), "As" * 10**6:
        with pytest.raises(hr.CardError, match="1,000"):
            hr.Hand(cards)


@given(st.lists(st.integers(0, 52)), st.sampled_from(["", " ", ", ", "-"]))
def test_printed_cards_parse_back(numbers, gap):
    cards = tuple(map(hr.Card.from_id, numbers))
    assert hr.parse_cards(gap.join(names(cards))) == cards


def test_a_card_takes_a_format_spec():
    assert f"{hr.Card('As'):>4}|{hr.Card('As')}" == "  AS|AS"


def test_another_librarys_card_gets_advice_that_works():
    foreign = type("Card", (), {"__module__": "eval7.cards", "__str__": lambda self: "As"})()
    for call in hr.Card, hr.Hand, lambda card: hr.score([card]), lambda card: hr.batch.score([[card]]):
        with pytest.raises(hr.CardError, match=r"of eval7.*str\(card\)"):
            call(foreign)
