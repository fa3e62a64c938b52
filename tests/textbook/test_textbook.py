import pytest
from support import python

import handrank as hr
from handrank.textbook import CountRank, Hand


def hand(text):
    return Hand(*hr.parse_cards(text))


def test_the_cards_stay_in_order():
    made = hand("7H AS 2H AC 5D")
    assert made.category() == Hand.ONE_PAIR
    assert str(made) == "[7H, AS, 2H, AC, 5D]"
    assert made.get_card(1) == hr.Card("AS")
    assert len(vars(made)) == len(vars(CountRank(made))) == 1


def test_counts():
    assert str(CountRank(hand("7H AS 2H AC 5D"))) == "{0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 2}"
    assert not CountRank(hand("7H 7S 2H AC AD")).one_pair()


@pytest.mark.parametrize("text", ["QS KD AH 2C 3D", "AS AD 2C 3D 4H", "AS 2C 3D 4H 6S", "2S 2C 3D 4H 5S"])
def test_near_straights(text):
    assert not hand(text).straight()


def test_no_pair_means_nothing_at_all():
    assert hand("TS 3C KH 5D AS").no_pair()
    assert not hand("8H 3H JH 5H AH").no_pair()


@pytest.mark.parametrize("text, culprit", [("KC 7H 2S TD KC", "KC"), ("KC 7H 2S TD Joker", "Joker")])
def test_refusals(text, culprit):
    with pytest.raises(hr.HandError, match=culprit):
        hand(text)


def test_the_tester():
    done = python("-m", "handrank.textbook")
    assert "Extra credit - aces low\n[4S, 3D, 5D, 2C, AH] Straight\n" in done.stdout
    assert done.stdout.endswith("Invalid hand\n")
    assert done.returncode == 1
    assert "KC appears twice" in done.stderr
