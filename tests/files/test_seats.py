"""Whose cards are whose: the right winner or a refusal, and never another winner."""

import json
import random

import pytest

from handrank import showdown

BOARD = "2c 7d Js Qd 9c"
LOSER, WINNER = "Kh 3d", "As Ac"  # king high against aces
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]

NUMBERED = [("p1", "p2", "p3"), ("player 1", "player 2", "player 3"), ("Seat2", "Seat5", "Seat10")]
NAMED = [
    ("hero", "villain"),
    ("Player", "Dealer"),
    ("player", "banker"),
    ("my", "their"),
    ("hero", "opponent1", "opponent2"),
    ("north", "south", "east"),
    ("A", "B", "C"),
    ("player A", "player B", "player C"),
    ("Alice", "Ricardo", "Zoë"),
    ("SB", "BB", "UTG"),
]
HANDS = ["{who}", "{who}_hand", "{who} Hole Cards", "cards_{who}", "{who}'s cards", "Hand ({who})"]
CARDS = ["{who}_card{n}", "{who} c{n}", "card{n}_{who}", "{who} hole {n}", "hole_card_{n}_{who}", "{who}_{n}"]
HALVES = [
    ("{who}_suit{n}", "{who}_rank{n}"),
    ("{who} card {n} suit", "{who} card {n} rank"),
    ("S{n}_{who}", "C{n}_{who}"),
]
STREETS = ["flop1", "flop2", "flop3", "turn", "river"]


def hand_columns(style, who, cards):
    if style in HANDS:
        return {style.format(who=who): " ".join(cards)}
    if style in CARDS:
        return {style.format(who=who, n=n): card for n, card in enumerate(cards, 1)}
    return {
        name.format(who=who, n=n): half
        for n, card in enumerate(cards, 1)
        for name, half in zip(style, card[::-1], strict=True)
    }


def board_columns(chance, cards):
    return chance.choice(
        [
            {"board": " ".join(cards)},
            {"Community Cards": "".join(cards)},
            {"flop": " ".join(cards[:3]), "turn": cards[3], "river": cards[4]},
            dict(zip(STREETS, cards, strict=True)),
            {f"card{n}": card for n, card in enumerate(cards, 1)},
            {f"board_card_{n}": card for n, card in enumerate(cards, 1)},
            hand_columns(HALVES[0], "board", cards),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_deal_under_any_header_has_its_own_winner(run, seed):
    chance = random.Random(seed)
    for _ in range(50):
        game, size = chance.choice([("high", 2), ("holdem", 2), ("omaha", 4)])
        owners = chance.choice(NUMBERED + NAMED)[: chance.choice([2, 3])]
        style = chance.choice(HANDS + CARDS + HALVES)
        cards = chance.sample(DECK, 18)
        hands, board = {who: cards[size * at : size * at + size] for at, who in enumerate(owners)}, cards[-5:]
        held = {who: hand_columns(style, who, hand) for who, hand in hands.items()}
        table = {"id": "7", **chance.choice([{}, {"burn card": cards[12]}])}
        table |= {name: cell for columns in held.values() for name, cell in columns.items()}
        options = ["--board", " ".join(board)] if chance.random() < 0.2 else []
        table |= {} if options else board_columns(chance, board)
        header = chance.sample(list(table), len(table))
        text = f"{','.join(header)}\n{','.join(table[name] for name in header)}\n"
        command = "showdown", "--file", "-", "--game", game, "--json", *options

        if not any(owners[0] == each[0] for each in NUMBERED):
            owners = sorted(owners, key=lambda who: min(map(header.index, held[who])))
        done = run(*command, "--players", len(owners), stdin=text, status=None)
        assert done.exit_code == 0, text + done.stderr
        row = json.loads(done.stdout)
        assert [set(hand) for hand in row["hands"]] == [set(map(str.upper, hands[who])) for who in owners], text
        expected = showdown([hands[who] for who in owners], board=board, game=game)
        assert row["winners"] == [player + 1 for player in expected.winners]
        assert ("'burn card' do not play" in done.stderr) == ("burn card" in table)
        for wrong in {2, 3, 4} - {len(owners)}:
            assert run(*command, "--players", wrong, stdin=text, status=None).exit_code == 2, text


@pytest.mark.parametrize(
    "text, options",
    [
        (f"hole_cards,opponent,board\n{LOSER},{WINNER},{BOARD}", []),
        (f"dealer,alice,board\n{LOSER},{WINNER},{BOARD}", []),
        (f"villain,hero,board\n{LOSER},{WINNER},{BOARD}", []),
        (f"hole2,hole1,board\n{WINNER},{LOSER},{BOARD}", []),
        (f"Second Player,First Player,board\n{WINNER},{LOSER},{BOARD}", []),
        (f"herohand,villainhand,board,winning_hand\n{LOSER},{WINNER},{BOARD},As Ac Qd Js 9c", []),
        (f"player1,hand1,player2,hand2,board\nJD,{LOSER},KC,{WINNER},{BOARD}", []),
        (f"p1,p2,p3,board\n{LOSER},{WINNER},,{BOARD}", []),
        (f"p1,p2,board,flop\n{LOSER},{WINNER},{BOARD},2c 7d Js", []),
        (f"p1,p2,board\nKh|3d,[As] [Ac],{BOARD}", []),
        (f"p1a,p2a,p1b,p2b,board\nKh,As,3d,Ac,{BOARD}", []),
        (f"hero1,villain1,hero2,villain2,board\nKh,As,3d,Ac,{BOARD}", []),
        (f"p1_down,p2_down,p1_up,p2_up\n{LOSER},{WINNER},2c 7d Js,Qd 9c 4h", ["--game", "stud"]),
        ("card1,card2,card3,card4,card5,hole1,hole2,hole3,hole4\n2c,7d,Js,Qd,9c,Kh,3d,As,Ac", ["-g", "holdem"]),
        (f"deal,board\n{LOSER} {WINNER},{BOARD}", []),
        (f"hand\n{LOSER} {WINNER} {BOARD}", ["--game", "holdem"]),
        (f"hero,villain,board\n{WINNER},{LOSER},{BOARD}", ["--columns", "villain,hero"]),
        (f"x,y,z\n{LOSER},{WINNER},{BOARD}", ["--columns", "x,y,z"]),
        (f"w,x,y,z,board\nKh,As,3d,Ac,{BOARD}", ["--columns", "w,y,x,z"]),
        (f"p1c1,p2c1,p1c2,p2c2,board\nKh,As,3d,Ac,{BOARD}", ["--columns", "1,2,3,4"]),
        (f"Board: {BOARD} Big Al: {LOSER}, JD: {WINNER} # ouch", []),
        (f"Hand #4: Player 2: {WINNER} Player 1: {LOSER}", ["--board", BOARD]),
        (f"Deal 4: {LOSER} {WINNER} {BOARD}", ["--game", "holdem"]),
        (f"{LOSER} // {WINNER} // {BOARD}", []),
    ],
)
def test_the_aces_are_the_second_player(run, text, options):
    row = json.loads(run("showdown", "--file", "-", "--players", 2, "--json", *options, stdin=text).stdout)
    assert (row["hands"][1][:2], row["winners"]) == (["AS", "AC"], [2])


@pytest.mark.parametrize(
    "text, options, cause",
    [
        (f"hole_cards,board\n{LOSER},{BOARD}", [], "found 1 hand"),
        (f"hole_cards,board\n{LOSER} {WINNER},{BOARD}", ["--columns", "hole_cards"], "name it 'deal'"),
        (f"hero_hand,board,best_hand\n{LOSER},{BOARD},Kh Qd Js 9c 7d", [], "found 1 hand"),
        (f"hand\n{LOSER} {WINNER}", ["--board", BOARD], "found 1 hand"),
        (f"cards,board\n{LOSER},{BOARD}", [], "2 cards do not make 2 hands"),
        (f"hole1,hole2,board\nKh,3d,{BOARD}", [], "do not make 2 hands"),
        ("hero,card1,card2,card3,card4,card5\nKh 3d,2c,7d,Js,Qd,9c", [], "found 1 hand"),
        (f"p1_hand,p1_draw,board\n{LOSER},{WINNER},{BOARD}", [], "one player has two hands"),
        (f"card_1_1,card_1_2,card_2_1,card_2_2,board\nKh,As,3d,Ac,{BOARD}", [], "are whose"),
        (f"p1,p2,p3,board\n{LOSER},{WINNER},4h 4d,{BOARD}", [], "found 3 hands"),
        (f"id,board\n1,{BOARD}", [], "no column holds a player's cards"),
        (f"North: {LOSER} {WINNER}", ["--board", BOARD], "the row names 1"),
        (f"North: {LOSER} Dead: {WINNER}", ["--board", BOARD], "neither a hand nor the board"),
    ],
)
def test_an_unclear_deal_is_refused(run, text, options, cause):
    assert cause in run("showdown", "--file", "-", "--players", 2, *options, stdin=text, status=2).stderr


@pytest.mark.parametrize("options", [[], ["--columns", "1,2,3,4,5,6,7,8,9"]])
def test_an_omaha_hand_after_its_board(run, options):
    text = "card1,card2,card3,card4,card5,hole1,hole2,hole3,hole4\nAh,Kh,Qh,Jh,2c,Th,3d,3s,7c"
    row = json.loads(run("rank", "--file", "-", "--game", "omaha", "--json", *options, stdin=text).stdout)
    assert (row["cards"], row["category"]) == (["TH", "3D", "3S", "7C"], "PAIR")


@pytest.mark.parametrize(
    "name, options",
    [("extra", []), ("hand", []), ("board", ["--layout", "uci"]), ("x", ["--columns", "1,2,3,4,5,6,7,8,9,10"])],
)
def test_cards_that_do_not_play_are_noted(run, name, options):
    text = f"S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,{name}\n1,1,1,13,1,12,1,11,1,10,2c 2d"
    assert f"the cards in column '{name}' do not play" in run("rank", "--file", "-", *options, stdin=text).stderr


def test_a_note_says_who_has_which_number(run):
    done = run("showdown", "--file", "-", "--players", 2, stdin=f"bo,ann,board\n{LOSER},{WINNER},{BOARD}")
    assert "player 1 has column 'bo'; player 2 has column 'ann'" in done.stderr
