"""The C `score` must answer exactly as `Hand` does, or hand the call over."""

import contextlib
import doctest
import inspect
import os
import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import DECK
from support import python

import handrank as hr

ROYAL = ["As", "Ks", "Qs", "Js", "Ts"]
ROYAL_IDS = [51, 47, 43, 39, 35]


@pytest.mark.parametrize(
    "cards",
    [
        "AsKsQsJsTs", "A♠ K♠ Q♠ J♠ 10♠", "♠A ♠K ♠Q ♠J ♠T", str(ROYAL), ROYAL, tuple(ROYAL), set(ROYAL), ROYAL_IDS,
        np.array(ROYAL_IDS), list(np.array(ROYAL_IDS, np.uint8)), [hr.Card("As"), "Ks", 43, "J♠", np.str_("10s")],
    ],
    ids=lambda cards: type(cards).__name__,
)  # fmt: skip
def test_every_form_of_cards(cards):
    assert hr.score(cards) == hr.score(cards=cards) == hr.score(cards, board=(), game="HIGH") == 7462


@pytest.mark.parametrize(
    "last", ["As", "Joker", "1s", "", "2c3c", "2c\0", "\ud800", 52, 53, -1, 256, 2**32, 2**70, 1.0, True, None, [0]]
)
def test_a_bad_card(last):
    with pytest.raises(hr.PokerError):
        hr.score([*ROYAL[:4], last])


@pytest.mark.parametrize("game", [None, 7, [], "", "texsa"])
def test_a_bad_game(game):
    with pytest.raises(hr.GameError):
        hr.score(ROYAL, game=game)


def test_the_example_in_its_help():
    example = doctest.DocTestParser().get_doctest(hr.score.__doc__, {}, "score", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried > failed == 0


def test_it_looks_like_a_function():
    assert str(inspect.signature(hr.score)) == "(cards, *, board=(), game='high')"
    assert pickle.loads(pickle.dumps(hr.score)) is hr.score
    with pytest.raises(TypeError, match="score"):
        hr.score(ROYAL, gmae="high")


def outcome(function):
    with contextlib.suppress(hr.PokerError):
        return function()


PIECES = [
    *DECK[::3],
    *["10", "10h", "1", "0", "a", "♠", "♡", "♤", "♨", "️", "â", "☠", "⚠", "Joker", ",", "-", "[", "]", "'", ".", ":"],
    " ",
    "\0",
    "\x85",
]


@given(st.lists(st.sampled_from(PIECES), max_size=3), st.permutations(DECK[1::3]), st.integers(3, 7), st.integers(0, 7))
def test_the_two_readers_agree(noise, cards, size, place):
    text = "".join([*cards[: min(place, size)], *noise, *cards[place:size]])
    assert outcome(lambda: hr.score(text)) == outcome(lambda: hr.Hand(hr.parse_cards(text)).score)


@given(st.permutations(DECK), st.integers(5, 7), st.permutations("CDHS"), st.randoms())
def test_order_and_suit_names_never_matter(deck, size, suits, chance):
    cards = deck[:size]
    renamed = [card[0] + suits["CDHS".index(card[1])] for card in chance.sample(cards, size)]
    assert hr.score(renamed) == hr.score(cards) == hr.score(cards[:2], board=cards[2:])


def test_many_games_in_turn():
    for _ in range(2):
        for number in range(70):
            game = hr.Game(f"game {number}", hole=5, pots=hr.GAMES["ace-to-five" if number % 2 else "stud"].pots)
            assert hr.score("As 2s 3s 4s 5s", game=game) == (6175 if number % 2 else 7453)


@pytest.mark.parametrize("wanted, printed", [("portable", "portable\n"), ("sse", "")])
def test_the_environment_forces_a_path(wanted, printed):
    done = python("-c", "from handrank._kernel import PATH; print(PATH)", env=os.environ | {"HANDRANK_KERNEL": wanted})
    assert done.stdout == printed
    assert printed or "HANDRANK_KERNEL is 'sse'" in done.stderr


@pytest.mark.parametrize("game", ["high", "razz", "short-deck", hr.GAMES["stud"].with_wilds("2", jokers=2)], ids=str)
def test_a_list_of_cards_is_scored_or_refused_as_a_hand_is(game):
    def outcome(work, cards):
        try:
            return work(cards)
        except hr.PokerError as error:
            return str(error)

    rng = random.Random(1)
    pack = [hr.Card.from_id(number) for number in range(53)]
    for _ in range(1500):
        cards = rng.choices(pack, k=rng.randrange(10))
        expected = outcome(lambda cards: hr.Hand(cards, game=game).score, cards)
        assert outcome(lambda cards: hr.score(cards, game=game), cards) == expected
