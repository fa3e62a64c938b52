import pickle
from fractions import Fraction

import pytest

import handrank as hr


def test_the_report():
    result = hr.showdown(["2H JC QC KC AD", "KH 3D QD 4S KD", "2S 7H 7S 8C JH"])
    assert str(result).splitlines() == [
        "We have 1 winning player(s): Player 2",
        "Player 2, 3D 4S QD KD KH, PAIR, [K, Q, 4, 3]",
        "Player 3, 2S 7H 7S 8C JH, PAIR, [7, J, 8, 2]",
        "Player 1, 2H JC QC KC AD, HIGH_CARD, [A, K, Q, J, 2]",
    ]
    assert (result.winners, result.ranking) == ((1,), ((1,), (2,), (0,)))


def test_a_quartered_pot():
    result = hr.showdown(["As 2s Kd Kh", "Ad 2d 9c Jc", "Qs Qd Js Jd"], board="3c 4h 8s Kc Td", game="omaha8")
    assert result.shares == (Fraction(3, 4), Fraction(1, 4), 0)
    assert str(result).splitlines() == [
        "We have 2 winning player(s): Player 1, Player 2",
        "Board: 3C 4H 8S KC TD",
        "Player 1, 2S KD KH AS, THREE_OF_A_KIND, [K, T, 8]; low: 8_LOW, [8, 4, 3, 2, A]",
        "Player 3, JD JS QD QS, PAIR, [Q, K, T, 8]; no low",
        "Player 2, 2D 9C JC AD, HIGH_CARD, [A, K, J, T, 8]; low: 8_LOW, [8, 4, 3, 2, A]",
        "High: Player 1. Low: Player 1 and Player 2. Player 1 takes three quarters; Player 2 is quartered.",
    ]
    assert result.reason == (
        "High: three of a kind beats a pair of queens. "
        "Low: both have the same hand (8-4-3-2-A low), so they split it. "
        "Player 1 takes three quarters; Player 2 is quartered."
    )


def test_with_no_low_the_high_scoops():
    result = hr.showdown(["As 2s Kd Kh", "Ad 2d 9c 7c"], board="3c Qh 8s Kc Td", game="omaha8")
    assert result.shares == (1, 0)
    assert result.reason.endswith("There is no low, so the high takes all. Player 1 scoops.")


@pytest.mark.parametrize(
    "game, winner, loser, reason",
    [
        ("high", "Ah Ac Kd 7s 2c", "As Ad Qd 7h 2d", "both have aces; the king kicker beats the queen"),
        ("high", "Ah Ac Kd 7s 3c", "As Ad Kh 7h 2d",
         "both have aces; after the king and seven, the three kicker beats the two"),
        ("high", "Ah Ac Kd 7s 3c", "6s 6d Kh 7h 2d", "both have a pair; aces beat sixes"),
        ("high", "Ah Ac 9d 9s 3c", "As Ad 7c 7h Kd", "both have aces up; the nines beat the sevens"),
        ("high", "Ah Ac 9d 9s Kc", "As Ad 9c 9h 3d", "both have aces and nines; the king kicker beats the three"),
        ("high", "Ah Jh 9h 4h 2h", "As Ts 9s 4s 2s", "both have an ace-high flush; the jack beats the ten"),
        ("high", "6c 5d 4h 3h 2h", "As 5s 4s 3s 2d", "both have a straight; six high beats five high"),
        ("high", "Ah Jh 9h 4h 2h", "As 5s 4s 3s 2d", "a flush beats a straight"),
        ("high", "Ah Jh 9h 4h 2c", "Ks 5s 4s 3s 2d", "ace high beats king high"),
        ("high", "Ah Jh 9h 4h 2c", "As Js 9s 4s 2d", "both have the same hand (ace high), so they split the pot"),
        ("razz", "7c 6d 4h 3h 2h", "8s 5s 4s 3s 2d", "a 7-6 low beats an 8-5 low"),
        ("razz", "8c 6d 4h 3h 2h", "8s 6s 5s 3s 2d", "both have an 8-6 low; 8-6-4 beats 8-6-5"),
        ("razz", "Kc Qd 4h 3h 2h", "As Ad 5s 3s 2d", "a K-Q low beats a pair of aces"),
        ("badugi", "Kc Qd Jh Ts", "Ac 2d 3h 4h", "a four-card badugi beats a three-card badugi"),
        ("badugi", "7c 4d Ah Kh", "7d 5c As Ks", "both have a three-card badugi; 7-4 beats 7-5"),
    ],
)  # fmt: skip
def test_reasons(game, winner, loser, reason):
    assert hr.showdown([loser, winner], game=game).reason == reason


@pytest.mark.parametrize(
    "hands, board, message",
    [
        (["As Ks", "2c 2d", "As Qd"], "3c 4c 5c", "players 0 and 2: AS is in both hands"),
        (["As Ks", "3c 2d"], "3c 4c 5c", "player 1: 3C is both on the board and in the hand"),
        (["As Ks", "2c 2x"], "3c 4c 5c", "player 1: '2x'"),
        (["As Ks", "2c"], "3c 4c 5c", "player 1: the game 'high' needs 5 cards"),
        (["As Ks", "2c 2d"], "3c 4c 5x", "board: '5x'"),
        ("As Ks Qs Js Ts", "", "one hand for each player"),
        ([], "", "at least one hand"),
    ],
)
def test_refusals_name_the_player(hands, board, message):
    with pytest.raises(hr.PokerError, match=message) as caught:
        hr.showdown(hands, board=board)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_result_cannot_be_changed():
    mine = hr.Hand("As Ks Qs Js 9d")
    result = hr.showdown([mine, "2c 2d 3c 4d 5h"])
    mine.add_card("Ts")
    assert result.winners == (1,)
    with pytest.raises(hr.HandError):
        result.hands[0].add_card("Ts")
    with pytest.raises(AttributeError):
        result.shares = (1, 0)
    assert pickle.loads(pickle.dumps(result)) == result
