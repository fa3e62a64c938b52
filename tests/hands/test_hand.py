import copy
import pickle

import pytest
from support import names

import handrank as hr

JOKER = hr.GAMES["five-card"].with_wilds(jokers=2)


@pytest.mark.parametrize(
    "game, cards, label, tiebreak, description",
    [
        ("high", "As Qd 9c 5h 3s", "HIGH_CARD", (14, 12, 9, 5, 3), "Ace high"),
        ("high", "3d 4s Qd Kd Kh", "PAIR", (13, 12, 4, 3), "Pair of kings, queen kicker"),
        ("high", "Ad As 7s 7c 2h 2d Qh", "TWO_PAIR", (14, 7, 12), "Two pair, aces and sevens, queen kicker"),
        ("high", "6c 6d 6h Ks 2c", "THREE_OF_A_KIND", (6, 13, 2), "Three of a kind, sixes, king kicker"),
        ("high", "Ac 2d 3h 4s 5c", "STRAIGHT", (5,), "Straight, five high"),
        ("high", "Jc 9c 7c 4c 2c", "FLUSH", (11, 9, 7, 4, 2), "Flush, jack high"),
        ("high", "2c 2d 2h Qs Qc", "FULL_HOUSE", (2, 12), "Full house, twos full of queens"),
        ("high", "9c 9d 9h 9s Ac", "FOUR_OF_A_KIND", (9, 14), "Four of a kind, nines, ace kicker"),
        ("high", "9c 8c 7c 6c 5c", "STRAIGHT_FLUSH", (9,), "Straight flush, nine high"),
        ("high", "Ac Kc Qc Jc Tc", "STRAIGHT_FLUSH", (14,), "Royal flush"),
        ("high", "Kc Kd", "PAIR", (13,), "Pair of kings"),
        ("high", "Ac Kc Qc Jc", "HIGH_CARD", (14, 13, 12, 11), "Ace high"),
        ("high", "", "HIGH_CARD", (), "No cards"),
        ("razz", "8c 6d 4h 2s Ac Kd Kh", "8_LOW", (8, 6, 4, 2, 1), "8-6 low"),
        ("razz", "Ac 2c 3c 4c 5c", "5_LOW", (5, 4, 3, 2, 1), "Wheel"),
        ("razz", "Ac Ad 3c 4c 5c", "PAIR", (1, 5, 4, 3), "Pair of aces, 5-4-3"),
        ("razz", "Tc Ad 3c", "T_LOW", (10, 3, 1), "T-3 low"),
        ("2-7", "Ac 2d 3h 4s 5c", "A_LOW", (14, 5, 4, 3, 2), "A-5 low"),
        ("2-7", "6c 2d 3h 4s 5c", "STRAIGHT", (6,), "Straight, six high"),
        ("badugi", "7c 4d Ah Kh", "THREE_CARD_BADUGI", (7, 4, 1), "Three-card badugi, 7-4-A"),
        ("badugi", "7c 4c", "ONE_CARD_BADUGI", (4,), "One-card badugi, 4"),
        ("omaha", "9c 9d 9h 9s", "PAIR", (9,), "Pair of nines"),
        (JOKER, "Ac Ad Ah As Joker", "FIVE_OF_A_KIND", (14,), "Five aces (Joker as AS)"),
        (JOKER, "Ah 9h 5h 2h Joker", "FLUSH", (14, 13, 9, 5, 2), "Flush, ace high (Joker as KH)"),
        (JOKER, "Ks Joker", "PAIR", (13,), "Pair of kings (Joker as KH)"),
    ],
)
def test_what_a_hand_says(game, cards, label, tiebreak, description):
    hand = hr.Hand(cards, game=game)
    assert (hand.label, hand.tiebreak, hand.description) == (label, tiebreak, description)


@pytest.mark.parametrize(
    "game, cards, board, best",
    [
        ("holdem", "7s Qh", "Ad 7c 2h As 2d", "AD AS 7S 7C QH"),
        ("holdem", "Ac 2d", "3h 4s 5c Kd Kh", "5C 4S 3H 2D AC"),
        ("short-deck", "Ac 6d", "7h 8s 9c", "9C 8S 7H 6D AC"),
        ("omaha", "Qh 3s 4s 8d", "Ah Kh 7h 2h 9c", "AH KH QH 9C 8D"),
    ],
)
def test_best_cards(game, cards, board, best):
    assert names(hr.Hand(cards, board=board, game=game).best) == best.split()


@pytest.mark.parametrize(
    "game, better, worse",
    [
        ("high", "2c 2d", "Ah Kh Qh Jh 9c"),
        ("high", "Kc Kd 2h", "Kh Ks"),
        ("high", "Kc Kd 5h", "Kh Ks 4c 3c 2c"),
        ("razz", "8c 4d 3h 2c", "8d 4h 3s"),
        ("razz", "Kc Qd Jh Tc 9c", "Ad 2h 3s"),
        ("razz", "Kc Qd", "Ad Ah"),
        ("badugi", "Kc Qd Jh", "Ac 2d"),
    ],
)
def test_short_hands_have_an_order(game, better, worse):
    better, worse = hr.Hand(better, game=game), hr.Hand(worse, game=game)
    assert [better > worse, better >= worse, worse < better, worse <= better, better != worse] == [True] * 5
    assert [better < worse, better <= worse, better == worse] == [False] * 3


def test_equal_means_a_tie_in_one_ranking():
    assert hr.Hand("As Ks Qd Jd 9c") == hr.PokerHand("Ah Kh Qc Jc 9d")
    high, low = hr.Hand("As Ks Qd Jd 9c"), hr.Hand("As Ks Qd Jd 9c", game="2-7")
    assert high != low
    with pytest.raises(hr.HandError, match="deuce-to-seven"):
        sorted([high, low])
    with pytest.raises(TypeError):
        hash(high)


def test_a_hand_grows_and_a_refused_card_changes_nothing():
    hand = hr.PokerHand("7H 7S AH 4H")
    assert hand.label == "PAIR"
    with pytest.raises(hr.HandError, match="7H appears twice"):
        hand.add_card("7h")
    hand.add_card("Ac")
    with pytest.raises(hr.HandError, match="2C"):
        hand.add_card("2c")
    assert str(hand) == "7H 7S AH 4H AC, TWO_PAIR"
    assert (len(hand), hand[-1]) == (5, hr.Card("Ac"))


@pytest.mark.parametrize(
    "game, cards, board, cause",
    [
        ("high", "As Ks Qs Js", "", "needs 5 cards"),
        ("high", "As Ks Qs Js", "2c 3c 4c 5c", "at most 7 cards, not 8 .no room for 5C"),
        ("high", "As Ks", "As 2c 3c", "AS is both on the board and in the hand"),
        ("holdem", "As", "2c 3c 4c 5c 6c", "deals 2 cards to a player, not 1"),
        ("omaha", "As Ks Qs Js Ts", "", "give the board apart"),
        ("holdem", "As Ks", "2c 3c 4c 5c 6c 7c", "a board of 5 cards, not 6"),
        ("omaha", "As Ks Qs Js", "2c 3c", "needs 3 board cards"),
        ("stud", "As Ks Qs Js", "2c", "has no board"),
        ("short-deck", "As 5s", "6c 7c 8c", "5S is not in the short-deck deck"),
        ("high", "As Ks Qs Js Joker", "", "Joker"),
        (JOKER, "As Ks Joker Joker Joker", "", "one Joker too many"),
    ],
)
def test_refusals(game, cards, board, cause):
    with pytest.raises(hr.HandError, match=cause):
        hr.score(cards, board=board, game=game)


def test_a_hand_is_cards_only_in_its_own_game_and_board():
    hand = hr.Hand("As Ks", board="Qs Js Ts", game="holdem")
    assert hr.score(hand, board="Ts Js Qs", game="holdem") == 7462
    for options in {"board": "Qs Js Ts"}, {"game": "holdem"}, {"game": "holdem", "board": "Qs Js 9s"}:
        with pytest.raises(hr.HandError, match="pass the same"):
            hr.score(hand, **options)


def test_copies_are_whole_and_apart():
    hand = hr.Hand("As 2d 3c Kh", board="4s 8c 7s", game="omaha8")
    assert pickle.loads(pickle.dumps(hand.low)).description == "8-7 low"
    assert eval(repr(hand.low), vars(hr)) == hand.low
    short = hr.Hand("As")
    copy.copy(short).add_card("Ks")
    assert len(short) == 1


def test_where_any_cards_play_the_board_need_not_be_apart():
    assert hr.Hand("Ad 6c 7s 8d 9h", game="short-deck").description == "Straight, nine high"
    assert hr.score("As Ks Qs Js Ts 2c 2d", game="holdem") == 7462
    for cards, game in [("As Ks Qs Js", "holdem"), ("As Ks Qs Js Ts 2c 2d 2h", "holdem"), ("As Ks Qs Js Ts", "omaha")]:
        with pytest.raises(hr.HandError, match="to a player"):
            hr.Hand(cards, game=game)
