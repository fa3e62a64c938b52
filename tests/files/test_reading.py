"""Files as people save them."""

import gzip
import json
from pathlib import Path

import pytest

ROYAL, SEVENS = "AH KH QH JH TH", "7C 7D 5H 3S 2C"
TABLE = f"name,hand\nZoë,{ROYAL}\nJosé,{SEVENS}\n"

FORMS = {
    "lines": f"{ROYAL}\n{SEVENS}",
    "lines with commas": "ah,kh,qh,jh,10h\n\n7c, 7d, 5h, 3s, 2c,\n",
    "python lists": "['Ah', 'Kh', 'Qh', 'Jh', 'Th']\n['7c', '7d', '5h', '3s', '2c']\n",
    "a comment": f"# Tuesday\n{ROYAL}\n{SEVENS}\n\x1a",
    "one column": 'Poker Hand\n"Ah, Kh, Qh, Jh, Th"\n7c7d5h3s2c\n',
    "table": TABLE,
    "a fenced table": f"```csv\n{TABLE}```\n",
    "fenced lines": f"```\n{ROYAL}\n{SEVENS}\n```\n",
    "a title apart": f"Friday game\n\n{ROYAL}\n{SEVENS}\n",
    "a title with a comma": f"Poker hands, March\n\nid,stuff\n1,{ROYAL}\n2,{SEVENS}\n",
    "years in the header": f"hand,2021,2022,2023,2024\n{ROYAL},1,2,3,4\n{SEVENS},1,2,3,4\n",
    "a wrapped header": f'id,"hole\ncards"\n1,{ROYAL}\n2,{SEVENS}\n',
    "numbers for names": "1,2,3,4,5\nAh,Kh,Qh,Jh,Th\n7c,7d,5h,3s,2c\n",
    "rows that start with #": "#1,♥A ♥K ♥Q ♥J ♥T\n#2,♣7 ♦7 ♥5 ♠3 ♣2\n",
    "a board that is not cards": f"board,turn,hand\n1,1,{ROYAL}\n1,2,{SEVENS}\n",
    "streets not reached": "hand,flop,turn,river\nAh Kh,Qh Jh Th,NA,-\n7c 7d,5h 3s 2c,NA,NA\n",
    "semicolons and a title": f"Hands;\n;\nSaved on 2 May, 2024;\nname;HAND\na, b;{ROYAL}\n;\nc;{SEVENS}\n",
    "tabs": TABLE.replace(",", "\t"),
    "excel's sep line": "sep=;\n" + TABLE.replace(",", ";"),
    "padded": 'id, hand\n1, "Ah, Kh, Qh, Jh, Th"\n2, "7c, 7d, 5h, 3s, 2c"\n',
    "a cell of two lines": f'hand,note\n{ROYAL},"one\ntwo"\n{SEVENS},\n',
    "hand means its number": f"hand,cards\n1,{ROYAL}\n2,{SEVENS}\n",
    "unknown names": f"who,dealt\nann,{ROYAL}\nbo,{SEVENS}\n",
    "no header": f"1,{ROYAL}\n2,{SEVENS}\n",
    "pandas' own header": ",0,1,2,3,4\n0,Ah,Kh,Qh,Jh,Th\n1,7c,7d,5h,3s,2c\n",
    "card columns": "Card 2,Card 1,Card 3,Card 4,Card 5,Card 6\nKh,Ah,Qh,Jh,Th,\n7d,7c,5h,3s,2c\n",
    "a board": "board,hand\nQh Jh Th,Ah Kh\n5h 3s 2c,7c 7d\n",
    "streets": "hole,flop,turn,river\nAh Kh,Qh Jh Th,,\n7c 7d,5h 3s 2c,,\n",
    "uci": "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,hand\n1,1,1,13,1,12,1,11,1,10,9\n4,7,3,7,1,5,2,3,4.0,2e+00,1\n",
    "suits in words": ",".join(f"rank{n},suit{n}" for n in range(1, 6))
    + "\nA,hearts,K,Hearts,Q,h,J,♥,10,h\n7,c,7,d,5,h,3,s,2,c\n",
}
SAVED = {
    "bom": TABLE.encode("utf-8-sig"),
    "utf-16": TABLE.encode("utf-16"),
    "utf-16 without a mark": TABLE.encode("utf-16-be"),
    "windows-1252": TABLE.encode("cp1252"),
    "crlf": TABLE.replace("\n", "\r\n").encode(),
    "cr": TABLE.replace("\n", "\r").encode(),
    "gzip": gzip.compress(TABLE.encode("utf-16")),
}


def objects(result):
    return list(map(json.loads, result.stdout.splitlines()))


@pytest.mark.parametrize("form", FORMS)
def test_layouts(run, form):
    rows = objects(run("rank", "--file", "-", "--json", stdin=FORMS[form].encode()))
    assert [" ".join(row["cards"] + row.get("board", [])) for row in rows] == [ROYAL, SEVENS]
    assert [row["category"] for row in rows] == ["STRAIGHT_FLUSH", "PAIR"]


@pytest.mark.parametrize("way", SAVED)
def test_encodings_give_the_output_of_a_clean_file(run, way):
    Path("saved").write_bytes(SAVED[way])
    clean = run("rank", "--file", "-", stdin=TABLE.encode()).stdout
    assert clean.startswith(f"name,hand,category,score,description\nZoë,{ROYAL},STRAIGHT_FLUSH,7462,Royal flush\n")
    assert run("rank", "--file", "saved").stdout == run("rank", "--file", "-", stdin=SAVED[way]).stdout == clean


def test_windows_1252_that_shows_only_late(run):
    text = "name,hand\n" + f"a,{ROYAL}\n" * 20_000 + f"€é,{ROYAL}\n"
    assert run("rank", "--file", "-", stdin=text.encode("cp1252")).stdout.splitlines()[-1].startswith("€é,")


@pytest.mark.parametrize(
    "text, options, cards",
    [
        ("1,1,1,13,1,12,1,11,1,10,9\n", ["--layout", "uci"], ROYAL),
        (f"a,b\n{ROYAL},{SEVENS}\n", ["--columns", "B"], SEVENS),
        (f"{ROYAL},{SEVENS}\n", ["--columns", "2"], SEVENS),
        (f"dealt\n{ROYAL}\n", ["--columns", "dealt"], ROYAL),
        (f"hand,turn\n{ROYAL},1\n", ["--columns", "hand"], ROYAL),
        ("a,b,c,d,e,f,g,h,i,j,hand\n1,1,1,13,1,12,1,11,1,10,9\n", ["--layout", "uci"], ROYAL),
        ("Ah Kh\n", ["--board", "Qh Jh Th"], "AH KH"),
        ("Ah Kh Qh Jh Th\n", ["--game", "holdem"], "AH KH"),
    ],
)
def test_options(run, text, options, cards):
    [row] = objects(run("rank", "--file", "-", "--json", *options, stdin=text))
    assert row["cards"] == cards.split()


@pytest.mark.parametrize(
    "data, cause",
    [
        (f"a,b\n{ROYAL},{SEVENS}\n", "could be in column 'a' or column 'b'; choose with --columns"),
        ("1,1,1,13,1,12,1,11,1,10,9\n", "--layout uci"),
        ("S1,C1,S2,C2,S3\n1,1,1,13,1\n", "'S3' has no partner"),
        (f"junk\n{ROYAL}\n", "line 1, 'junk'"),
        (f"Ah Kh Qh Jh Tx\n{ROYAL}\n", "line 1, 'Ah Kh Qh Jh Tx'"),
        (f"my_column\n{ROYAL}\n", "if this is a header, give its name, with --columns"),
        (f"player,hand\nP1,mucked\nP2,{ROYAL}\n", "line 2, 'P1,mucked'"),
        ("hand,flop,turn,river\nAsKs,QsJs2d,3d,Tx\n", "board: 'Tx'"),
        (f'hand\tnote\n{ROYAL}\t"big\n{SEVENS}\t6 foot 2"\n', "a quote runs on to line 3"),
        (f"1,junk\n2,{ROYAL}\n3,{ROYAL}\n", "line 1, '1,junk'"),
        (f"id,hand\n\n1,{ROYAL}\n2,Ah,Kh,Qh,Jh,Th\n", "line 4, '2,Ah,Kh,Qh,Jh,Th': the row has 6 cells"),
        (f'hand,note\n{ROYAL},"open\n{ROYAL},x\n', "line 2: the row is not valid CSV"),
        ("S1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n0,1,1,13,1,12,1,11,1,10\n", "'0' is not a suit"),
        (b"PK\x03\x04", "save it as CSV"),
        # A gzip header holds the time, so its bytes cannot be the test's name.
        pytest.param(gzip.compress(TABLE.encode())[:-9], "cut short", id="cut gzip"),
        pytest.param(f"{ROYAL}\n" + "A" * 2_000_000, "line 2 of standard input is longer than the limit", id="long"),
    ],
)
def test_refusals_name_the_cause(run, data, cause):
    assert cause in run("rank", "--file", "-", stdin=data, status=2).stderr


def test_what_is_passed_over_is_noted(run):
    notes = run("rank", "--file", "-", stdin=f"Tuesday\nhand,mucked\n{ROYAL},2c 3c\n").stderr
    assert "line 1 passed over as a title" in notes
    assert "the cards in column 'mucked' do not play" in notes
    assert "line 1 is taken as the header" in run("rank", "--file", "-", stdin=f"ann,folded\nbo,{ROYAL}\n").stderr
    late = "hand,flop,4th\n" + "As Ks,Qs Js 2d,\n" * 200 + "As Ks,Qs Js 2d,Ts\n"
    assert "column '4th' has cards from line 202 on" in run("rank", "--file", "-", stdin=late).stderr


@pytest.mark.parametrize("options", [[], ["--columns", "hand"]])
def test_a_river_that_is_seldom_reached_still_plays(run, options):
    text = "hand,flop,turn_card,river_card\n" + "AsKs,QsJs2d,NA,NA\n" * 200 + "AsKs,QsJs2d,3d,Ts\n"
    assert objects(run("rank", "--file", "-", "--json", *options, stdin=text))[-1]["score"] == 7462


@pytest.mark.parametrize("header", ["", "id,hand\r\n"])
def test_line_numbers_hold_across_blocks(run, header):
    row = "1," * bool(header) + ROYAL + "\r\n\r\n"
    text = header + row * 30_000 + row.replace("KH", "AH")
    assert (
        f"line {60_001 + bool(header)},"
        in run("rank", "--file", "-", "--summary", stdin=text.encode(), status=2).stderr
    )


@pytest.mark.parametrize(
    "text, game",
    [
        ("Ah Kd As Qd Ac 9s 7h 4d 2c", "holdem"),
        ("AhKd AsQd Ac9s7h4d2c", "high"),
        ("Ah Kd | As Qd | Ac 9s 7h | 4d | 2c", "holdem"),
        ("Ah Kd, As Qd, Ac 9s 7h 4d 2c", "high"),
        ("board,player 2,player 1\nAc 9s 7h 4d 2c,As Qd,Ah Kd", "high"),
        ("card1,card2,card1,card2,board\nAh,Kd,As,Qd,Ac 9s 7h 4d 2c", "holdem"),
        ("p2c1,p1c1,p1c2,p2c2,board\nAs,Ah,Kd,Qd,Ac 9s 7h 4d 2c", "high"),
        ("table1,table2,table3,table4,table5,p1c1,p1c2,p2c1,p2c2\nAc,9s,7h,4d,2c,Ah,Kd,As,Qd", "holdem"),
        ("player1,hand1,player2,hand2,board\nann,Ah Kd,bo,As Qd,Ac 9s 7h 4d 2c", "high"),
        ("c1,c2,c3,c4,flop,turn,river\nAh,Kd,As,Qd,Ac 9s 7h,4d,2c", "holdem"),
    ],
)
def test_whose_cards_are_whose(run, text, game):
    rows = objects(
        run("showdown", "--file", "-", "-n", 2, "-g", game, "--json", stdin=f"{text}\n{text.splitlines()[-1]}")
    )
    for row in rows:
        assert (row["hands"], len(row["board"]), row["winners"]) == ([["AH", "KD"], ["AS", "QD"]], 5, [1])
    assert len(rows) == 2


def test_hands_of_two_sizes_are_not_split_down_the_middle(run):
    text = "2c 2d 3h 4s 9c | 2h As Ks Qs Js 8d 7d\n2c 2d 3h 4s 9c 2h | As Ks Qs Js 8d Ts\n"
    assert [row["winners"] for row in objects(run("showdown", "-f", "-", "-n", 2, "--json", stdin=text * 2))] == [
        [1],
        [2],
    ] * 2


@pytest.mark.parametrize(
    "text, cause",
    [
        (f"{ROYAL} {SEVENS} 9d", "11 cards do not make 2 hands"),
        (f"{ROYAL} {ROYAL}", "players 1 and 2: AH"),
        ("p1,p2,board\n,As Qd,Ac 9s 7h 4d 2c", "player 1: the hand is missing"),
        ("p2,board\nAs Qd,Ac 9s 7h 4d 2c", "a column for each of 2 players"),
    ],
)
def test_bad_deals(run, text, cause):
    assert cause in run("showdown", "--file", "-", "--players", 2, stdin=text, status=2).stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        ("As,Ks,2c,2h,Qs,2d,3d,Js,Ts\nAs,Ks,,,Qs,2d,3d,Js,Ts", "player 2: the hand is missing"),
        ("c1,c2,c3,c4,c5,c6,c7,c8\nAs,,2c,2h,Qs,2d,3d,Js", "player 1: holdem deals 2 cards to a player, not 1"),
        ("AsKs|2c2h|9c9d|Qs2d3d", "groups of 2, 2, 2 and 3 cards do not make 2 hands and a board"),
        ("c1,c2,board\nAs,Ks,Qs 2d 3d", "2 columns of one card each do not make 2 hands"),
        ("w,x,y,z,board\nAs,Ks,2c,2h,Qs 2d 3d", "are whose"),
    ],
)
def test_no_card_slides_into_another_hand(run, text, cause):
    assert cause in run("showdown", "--file", "-", "-n", 2, "-g", "holdem", stdin=text, status=2).stderr


@pytest.mark.parametrize(
    "header, options",
    [("player1,player2,board", []), ("c1,c2,c3,c4,board", []), ("hand", []), ("a,b,c", ["--columns", "a,b,c"])],
)
def test_a_header_alone_is_a_file_with_no_deals(run, header, options):
    result = run("showdown", "--file", "-", "-n", 2, "-g", "holdem", "--summary", *options, stdin=header + "\n")
    assert result.stdout.startswith("0 deals")
    assert "has no rows" in result.stderr
