import json
import pickle
from math import comb

import pytest
from history_writer import SAMPLE

import handrank as hr


def with_header(header):
    return header + "\n" + SAMPLE.partition("\n")[2]


def phh(variant, actions, more=""):
    return hr.History(f"variant = '{variant}'\nactions = {actions.split(', ')}\n{more}")


def test_what_a_hand_holds():
    hand = hr.History(SAMPLE)
    assert (hand.site, hand.id, hand.game, hand.hero) == ("pokerstars", "4", hr.GAMES["holdem"], 0)
    assert hand.cards == (hr.parse_cards("9s8s"), (), hr.parse_cards("AcKh"))
    assert (hand.folded, hand.all_in, hand.paid, hand.agrees) == ((None, "preflop", None), "turn", (0,), True)
    assert hand.showdown.hands[1] is None
    assert hand.equities["turn"] == pytest.approx((15 / 44, None, 29 / 44))
    assert hand.equities["river"] == (1, None, 0)
    assert json.loads(hand.to_json())["paid"] == [1]


def test_it_cannot_be_changed_and_keeps_no_amount():
    hand = hr.History(SAMPLE)
    with pytest.raises(AttributeError):
        hand.id = "5"
    assert b"9.90" not in pickle.dumps(hand)


def test_a_wrong_payout_is_noticed_unless_the_winner_cashed_out():
    wrong = SAMPLE.replace("Hero collected", "West collected").replace("and won ($19)", "and lost")
    assert hr.History(wrong).agrees is False
    cashed = SAMPLE.replace("Hero collected $19 from pot", "Hero cashed out the hand for $6 | Cash Out Fee $0.06")
    hand = hr.History(cashed.replace("to Ten\nSeat", "to Ten (pot not awarded as player cashed out)\nSeat"))
    assert (hand.paid, hand.cashed_out, hand.agrees) == ((), (0,), True)


def test_a_name_may_end_in_a_space():
    assert hr.History(SAMPLE.replace("East", "East ")) == hr.History(SAMPLE)


@pytest.mark.parametrize("line", ["East has left the table.", "East has timed out"])
def test_a_fold_that_has_no_line_of_its_own(line):
    text = SAMPLE.replace("East: folds", line)
    assert hr.History(text.replace("folded before Flop", "") if "left" in line else text) == hr.History(SAMPLE)


def test_one_card_shown_makes_no_showdown():
    hand = hr.History(SAMPLE.replace("mucks hand", "shows [Kh]").replace(" [Ac Kh]", ""))
    assert (hand.cards[2], hand.showdown) == (hr.parse_cards("Kh"), None)


@pytest.mark.parametrize(
    "header, site",
    [
        ("PokerStars Game #4: Tournament #9, $10+$1 Hold'em No Limit - Level I (10/20) - 2008/12/29", "pokerstars"),
        ("PokerStars Hand #4: Tournament #9, Freeroll  Hold'em No Limit - Level I (10/20)", "pokerstars"),
        ("PokerStars Hand #4: Zoom Tournament #9, 100FPP Hold'em No Limit - Match Round I, Level I", "pokerstars"),
        ("PokerStars Hand #4: Tournament #9, $3+$0.30 USD HORSE (Hold'em Limit) - Level I (20/40)", "pokerstars"),
        ("POKERSTARS HAND #4: TOURNAMENT #9, 10 FPP HOLD'EM NO LIMIT - LEVEL I (10/20)", "pokerstars"),
        ("PokerStars Hand #4:  Showtime Hold'em No Limit ($1/$2 USD)", "pokerstars"),
        ("PokerStars Hand #4:  8-Game (Hold'em No Limit, $0.10/$0.20 USD) - 2024/03/01", "pokerstars"),
        ("PokerStars Home Game Hand #4: {Omaha (Limit) Club #2}  Hold'em Pot Limit (50/100)", "pokerstars"),
        ("Poker Hand #TM4: Tournament #9, Omaha Fans $5 Hold'em No Limit - Level5(100/200) - 2024/03/01", "ggpoker"),
    ],
)
def test_headers(header, site):
    hand = hr.History(with_header(header))
    assert (hand.site, hand.game.name) == (site, "holdem")


@pytest.mark.parametrize(
    "text, cause",
    [
        (SAMPLE.replace("Hold'em", "Swap Hold'em"), 'line 1: hand 4: "Swap Hold\'em No Limit" is not a game'),
        (SAMPLE.replace("Hold'em", "Omaha"), "is dealt 2 cards.*line 9"),
        (SAMPLE.replace("Hold'em", "6+ Hold'em"), "2C is not in the deck"),
        (SAMPLE.replace("[Ac Kh]", "[Ac Kd]"), "KD is dealt twice, to 'West' and to the board"),
        (SAMPLE.replace("[Ac Kh]", "[Ac Zh]"), "'Zh' in 'Ac Zh' is not a card"),
        (SAMPLE.replace("shows [9s 8s]", "shows [9s 8d]"), "'Hero' has 9S 8S 8D"),
        (SAMPLE.replace("*** TURN *** [7s 6s Kd] [2c]\n", ""), "the turn is missing"),
        (SAMPLE.replace("[7s 6s Kd] [2c]", "[7s 6s Qd] [2c]"), "repeats the board"),
        (SAMPLE.replace("Board [7s", "Board [7d"), "another board"),
        (SAMPLE.replace("Seat 2: East ($10 in chips)\n", ""), "'East: folds' is about nobody"),
        (SAMPLE.replace("Seat 2: East (", "Seat 2: West ("), "two players are called 'West'"),
        (SAMPLE.replace("West: checks\nHero", "East: checks\nHero"), "'East' acts after folding"),
        (SAMPLE.replace("*** HOLE CARDS ***", "Hand cancelled"), "cancelled"),
        (SAMPLE[: SAMPLE.index(" Kh]")], "cut short"),
        (SAMPLE[: SAMPLE.index("ked [Ac")], "cut short"),
        (SAMPLE + SAMPLE.partition("\n")[2], "another hand starts"),
        (with_header("Full Tilt Poker Game #4: Table Vela - 20:00:00 ET - 2010/03/01"), "not from a site that we know"),
        (with_header("Game started at: 2016/3/1 20:00:00"), "WPN"),
        (with_header("Somewhere else"), "not from a site that we know"),
        (SAMPLE * 2, "several hands"),
        ("hands.txt", "no hand history"),
        (SAMPLE.encode(), "expected the text"),
        (SAMPLE + "chat\n" * 250_000, "longer than the limit"),
        ("variant = 'XX'\nactions = []", "'XX' is not one that we know"),
        ("variant = 'NT'\nactions = ['d dh p1 AhKh', ", "not TOML"),
        ("variant = 'NT'\nactions = ['d dh p1 AhKh', 'd dh p2 ????', 'p2 cbr 5']", "cut short"),
        ("variant = 'NT'\nactions = ['d dh p1 AhKh', 'd dh p2 ????', 'p3 f']", "'p3 f'"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_is_refused(text, cause):
    with pytest.raises(hr.HistoryError, match=cause):
        hr.History(text)


def test_partypokers_newer_form():
    hand = hr.History("""\
***** Hand History For Game 1582abc *****
0.01/0.02 Texas Holdem Game Table (NL) - Mon Feb 24 10:00:00 EST 2020
Table Vela (Real Money) -- Seat 1 is the button
Total number of players : 2/6
Seat 2: Hero ($2)
Seat 1: Player1 ($2)
Player1 posts small blind (0.01)
Hero posts big blind (0.02)
** Dealing down cards **
Dealt to Hero [ Ah, Kd ]
Player1 raises 1.99 to 2
Player1 is all-In.
Hero calls (1.98)
** Dealing Flop ** :  [ 2c, 3d, Kh ]
** Dealing Turn ** :  [ 9s ]
** Dealing River ** :  [ Js ]
** Summary **
Board: [ 2c, 3d, Kh, 9s, Js ]
Player1 balance $0, lost $2[ 8c, 8d ] [ a pair of eights -- Kh,Js,9s,8c,8d ]
Hero balance $3.80, bet $2, collected $3.80, net +$1.80[ Ah, Kd ] [ a pair of kings -- Ah,Kd,Kh,Js,9s ]
""")
    assert (hand.names, hand.paid, hand.all_in, hand.agrees) == (("Player1", "Hero"), (1,), "preflop", True)


STUD = (
    "d dh p1 2c3c4c, d dh p2 KdKsKh, d dh p3 5c6c7c, p3 f, p1 cc, p2 cc, "
    "d dh p1 8c, d dh p2 2d, d dh p1 Jd, d dh p2 3h, d dh p1 Qh, d dh p2 4s"
)


def test_in_stud_a_folded_up_card_is_dead_and_folded_hole_cards_are_not():
    hand = phh("F7S", f"{STUD}, d dh p1 9h, d dh p2 9s")
    # Of 39 cards, the first player needs one of 8 clubs. Seven cards then fill the kings up, and one is a club.
    assert hand.equities["sixth"][0] == pytest.approx((7 * (38 - 7) + (38 - 6)) / (39 * 38))


def test_in_stud_the_last_card_may_be_shared():
    hand = phh("F7S", f"{STUD}, d db 9c")
    assert (hand.game.name, hand.boards, hand.paid) == ("stud", (hr.parse_cards("9c"),), (0,))
    assert hand.equities["sixth"][0] == pytest.approx(7 / 39)  # the clubs that are left, but for the king


def test_in_a_draw_the_equity_is_of_the_cards_kept():
    deal = "d dh p1 Jc9d5h4s2c, d dh p2 7d4c3c2dKs, p2 cbr 9, p1 cc, p1 sd, p2 sd Ks, d dh p2 Qs"
    # Of 42 cards, three fives, four sixes, four eights, three nines, four tens and three jacks win.
    assert phh("N2L1D", deal).equities["predraw"][1] == pytest.approx(21 / 42)
    triple = phh("F2L3D", f"{deal}, p1 sd, p2 sd Qs, d dh p2 Kh, p1 sd, p2 sd Kh, d dh p2 8c")
    # The 21 cards stay in the deck, and each discard leaves it.
    assert triple.equities["predraw"][0] == pytest.approx(comb(21, 3) / comb(42, 3), abs=0.001)
    assert triple.equities["first draw"][0] == pytest.approx(comb(20, 2) / comb(41, 2), abs=0.001)
    assert triple.equities["second draw"][1] == pytest.approx(21 / 40)
    assert hr.luck([triple], player="p2").expected == triple.equities["predraw"][1]


@pytest.mark.parametrize(
    "actions, ending",
    [
        ("p2 cbr 9, p1 cc, p1 sd, p2 sd Ks, d dh p2 8c, p1 sd, p2 sd, p1 sd, p2 sd", "7d4c3c2d --dead Ks {} 3"),
        ("p2 cc, p1 cc, p1 sd, p2 sd Ks, d dh p2 8c, p1 cbr 4, p2 f", "7d4c3c2d8c --dead Ks {} 2"),
    ],
)
def test_the_command_of_a_triple_draw_has_the_draws_that_were_left(run, actions, ending):
    text = f"variant = 'F2L3D'\nactions = {['d dh p1 Jc9d5h4s2c', 'd dh p2 7d4c3c2dKs', *actions.split(', ')]}"
    shown = run("history", "-", stdin=text).stdout
    command = shown.splitlines()[-1]
    assert command == f"handrank equity Jc9d5h4s2c {ending.format('--game deuce-to-seven --draws')}"
    assert "draws" in run(*command.split()[1:]).stdout
    assert ("p2 keeps a jack or better" in " ".join(shown.split())) == ending.endswith("3")


RIVER = "d dh p1 AhKh, d dh p2 JsJd, p2 cc, p1 cc, d db Qh7h2c, d db 3d, d db 9h, p1 cc, p2 cc"


@pytest.mark.parametrize(
    "ending, more, paid, agrees",
    [
        ("p1 sm -, p2 sm", "", (0,), True),
        ("p1 sm ????, p2 sm -, p1 sm AhKh", "", (0,), True),
        ("p2 sm JsJd, p1 sm", "", (1,), False),
        ("p1 sm -, p2 sm -", "winnings = [0, 4]", (1,), False),
    ],
)
def test_who_is_paid_in_phh(ending, more, paid, agrees):
    hand = phh("NT", f"{RIVER}, {ending}", more)
    assert (hand.paid, hand.agrees) == (paid, agrees)


def test_luck():
    lost = SAMPLE.replace("Th", "Qh").replace("Hero collected", "West collected").replace("won ($19)", "lost")
    hands = list(map(hr.History, [SAMPLE, lost, lost, SAMPLE.replace(" [Ac Kh]", "")]))
    found, chance = hr.luck(hands), 15 / 44
    assert (found.hands, found.all_ins, found.won, found.expected) == (4, 3, 1, pytest.approx(3 * chance))
    assert found.deviations == pytest.approx((1 - 3 * chance) / (3 * chance * (1 - chance)) ** 0.5)
    assert "counted in pots" in str(found)
    assert hr.luck(hands, player="West").deviations == pytest.approx(-found.deviations)
    assert [beat["equity"] for beat in json.loads(hr.luck(hands, player="West").to_json())["worst_beats"]] == [29 / 44]
    assert str(hr.luck(hands, player="North")) == "North is in none of these hands."
    assert pickle.loads(pickle.dumps(found))._repr_html_() == found._repr_html_()


def test_running_it_twice_lessens_the_swings():
    twice = SAMPLE.replace("*** RIVER ***", "*** FIRST RIVER *** [7s 6s Kd 2c] [5d]\n*** SECOND RIVER ***")
    chance = 15 / 44
    variance = chance * (1 - chance) / 2 * (44 - 2) / (44 - 1)  # the mean of two draws without replacement
    assert hr.luck([hr.History(twice)]).deviations == pytest.approx((1 - chance) / variance**0.5)


@pytest.mark.parametrize("histories, player", [("hands.txt", None), ([SAMPLE], None), (None, None), ([], 1)])
def test_luck_refuses(histories, player):
    with pytest.raises(hr.ArgumentError):
        hr.luck(histories, player=player)
