"""Files that could be taken to say something else, and other ways to write the same cards."""

import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

ROYAL = "Ah Kh Qh Jh Th"
HOLDEM = "showdown", "-f", "-", "-n", 2, "-g", "holdem", "--json"
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def objects(result):
    return list(map(json.loads, result.stdout.splitlines()))


@pytest.mark.parametrize("name", ["Table", "table_id", "Table No", "Board ID", "Table 1", "River Club"])
def test_a_code_that_reads_as_a_card_is_not_the_board(run, name):
    done = run("rank", "-f", "-", "--json", stdin=f"Name,{name},Hand\nBo,9D,Ah Kd 2c 3d 9s\n")
    [row] = objects(done)
    assert (row["category"], row["columns"][name]) == ("HIGH_CARD", "9D")
    assert "do not play" in done.stderr


def test_a_table_beside_the_streets_or_in_a_line(run):
    [row] = objects(run(*HOLDEM, stdin="table,p1,p2,flop,turn\n9H,AhKh,JsJd,Qh7h2c,3d\n"))
    assert row["winners"] == [2]
    assert "part of the board?" in run("rank", "-f", "-", stdin="Table: 9D Bo: Ah Kd 2c 3d 9s", status=2).stderr


DEAL = {"hands": ["AhKh", "JsJd"]}


@pytest.mark.parametrize(
    "text",
    [
        "p1,p2,flop,turn1,turn2\nAhKh,JsJd,Qh7h2c,3d,9h",
        "p1,p2,flop,turn,turn\nAhKh,JsJd,Qh7h2c,3d,9h",
        "p1,p2,flop,turn,second turn\nAhKh,JsJd,Qh7h2c,3d,9h",
        "p1,p2,flop,turn\nAhKh,JsJd,Qh7h2c,3d/9h",
        "p1,p2,flop,river1,river2\nAhKh,JsJd,Qh7h2c,3d,9h",
        "p1,p2,flop1,flop2\nAhKh,JsJd,Qh7h2c,3d9h4s",
        "p1,p2,board1,board2\nAhKh,JsJd,Qh7h2c3d9h,Qh7h2c4s5c",
        "p1,p2,board,turn2,river2\nAhKh,JsJd,Qh7h2c3d9h,4s,5c",
        "p1,p2,board,boards\nAhKh,JsJd,Qh7h2c,3d9h/4s5c",
        "A: AhKh B: JsJd Flop: Qh7h2c Turn 1: 3d Turn 2: 9h",
        json.dumps(DEAL | {"board": "Qh7h2c", "boards": ["3d9h", "4s5c"]}),
        json.dumps(DEAL | {"board": "Qh7h2c", "boards": ["3d", "9h"]}),
        json.dumps(DEAL | {"flop": "Qh7h2c", "turn": ["3d", "9h"]}),
        json.dumps(DEAL | {"board": [["Qh", "7h", "2c"], ["3d", "9h", "4s"]]}),
    ],
)
def test_two_boards_are_not_one(run, text):
    assert "more than one board" in run(*HOLDEM, stdin=text, status=2).stderr


def test_our_own_json_of_two_boards_is_refused(run):
    own = run("showdown", "AhKh", "JsJd", "-b", "Qh7h2c", "--boards", "3d9h/4s5c", "-g", "holdem", "--json").stdout
    assert "more than one board" in run(*HOLDEM, stdin=own, status=2).stderr


def test_only_a_row_that_is_run_twice_is_bad_and_columns_choose_a_run(run):
    text = "p1,p2,flop,turn1,turn2\nAhKh,JsJd,Qh7h2c,3d,\nAhKh,JsJd,Qh7h2c,3d,9h\n"
    assert [row.get("winners") for row in objects(run(*HOLDEM, "--keep-going", stdin=text, status=2))] == [[2], None]
    assert [row["winners"] for row in objects(run(*HOLDEM, "--columns", "p1,p2,turn2", stdin=text))] == [[2], [1]]


@pytest.mark.parametrize("options", [["-g", "razz"], ["--wild", "2"]])
def test_our_own_json_of_another_game_is_noted(run, options):
    own = run("showdown", "Ah2d3c4s6h", "KsKd9c8h7d", *options, "--json").stdout
    assert "the file names the game" in run("showdown", "-f", "-", "-n", 2, stdin=own).stderr
    assert "the file names the game" not in run("showdown", "-f", "-", "-n", 2, *options, stdin=own).stderr


@pytest.mark.parametrize(
    "header",
    [
        "Player 1,,Player 2,,Board,,,,",
        "Player 1,,Player 2,,Board",
        "Ann,,Bo,,Flop,,,Turn,River",
        "Hand 1,Unnamed: 1,Hand 2,Unnamed: 3,Flop,Unnamed: 5,Unnamed: 6,Turn,River",
        "Player 1,,Player 2,,Board,,,,\nCard 1,Card 2,Card 1,Card 2,Card 1,Card 2,Card 3,Card 4,Card 5",
    ],
)
def test_merged_header_cells(run, header):
    [row] = objects(run("showdown", "-f", "-", "-n", 2, "--json", stdin=f"{header}\nAh,Kh,Js,Jd,Qh,7h,2c,3d,9h\n"))
    assert (row["hands"], len(row["board"]), row["winners"]) == ([["AH", "KH"], ["JS", "JD"]], 5, [1])


@pytest.mark.parametrize(
    "card",
    [
        lambda rank, suit: {"rank": rank, "suit": SUITS[suit]},
        lambda rank, suit: {"Suit": suit, "Value": "23456789TJQKA".index(rank) + 2},
        lambda rank, suit: {"code": rank + suit, "image": "a.png"},
    ],
)
def test_cards_as_objects(run, card):
    def cards(text):
        return [card(*each) for each in text.split()]

    for record in {"hand": cards(ROYAL)}, {"data": [{"hand": cards(ROYAL)}]}, [cards(ROYAL)]:
        assert objects(run("rank", "-f", "-", "--json", stdin=json.dumps(record)))[0]["score"] == 7462
    hands, flop = [cards("Js Jd"), cards("Ah Kh")], cards("Qh 7h 2c")
    for deal in (
        {"hands": hands, "board": flop + cards("9h")},
        {"players": [{"name": "a", "cards": hand} for hand in hands], "flop": flop, "turn": card("9", "h")},
    ):
        assert objects(run(*HOLDEM, stdin=json.dumps(deal)))[0]["winners"] == [2]
    spot = {"players": hands, "board": flop + cards("9h 3d")}
    assert objects(run("equity", "-f", "-", stdin=json.dumps(spot)))[0]["players"][1]["equity"] == 1


def test_card_objects_lose_nothing_and_guess_nothing(run):
    hand = [{"code": card, "image": f"{card}.png"} for card in ROYAL.split()]
    assert "Th.png" in run("rank", "-f", "-", stdin=json.dumps({"hand": hand})).stdout
    bare = json.dumps([{"rank": rank, "suit": "h"} for rank in "AKQJT"])
    assert [row["score"] for row in objects(run("rank", "-f", "-", "--json", stdin=f"{bare}\n{bare}"))] == [7462] * 2
    numbered = json.dumps({"hand": [{"rank": rank, "suit": 1} for rank in range(2, 7)]})
    assert "number the suits" in run("rank", "-f", "-", stdin=numbered, status=2).stderr


def test_a_sheet_by_name_or_number(run):
    book = openpyxl.Workbook()
    book.active.append(["2c 3d 5h 7s 9c"])
    book.create_sheet("May").append([ROYAL])
    book.save("in.xlsx")
    for sheet in "May", "may", 2:
        assert objects(run("rank", "-f", "in.xlsx", "--sheet", sheet, "--json"))[0]["score"] == 7462
    assert "'Sheet' (1) and 'May' (2)" in run("rank", "-f", "in.xlsx", "--sheet", 3, status=2).stderr
    assert "not a workbook" in run("rank", "-f", "-", "--sheet", 1, stdin=ROYAL, status=2).stderr


def test_comments_in_a_spot_file(run):
    spot = '{"id": "#1 // a /* b", "players": ["AhKh", "JsJd"], "board": "Qh7h2c3d9h"}'
    Path("in").write_text(f"# it's \"one\n{spot} // won\n/* a\n{spot}\n*/ [ # more\n{spot}, /* x */\n// ]\n{spot}]\n")
    rows = objects(run("equity", "-f", "in"))
    assert [(row["line"], row["id"]) for row in rows] == [(line, "#1 // a /* b") for line in (2, 6, 8)]
    assert "no closing */" in run("equity", "-f", "-", stdin=f"/*\n{spot}", status=2).stderr


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot tell that a pipe has paused")
@pytest.mark.parametrize(
    "options, header, row",
    [(["--layout", "lines"], "", ROYAL), ([], "", ROYAL), ([], "id,hand\n", f"7,{ROYAL}")],
)
def test_each_row_of_a_pipe_is_answered_before_the_next(options, header, row):
    command = [sys.executable, "-m", "handrank", "rank", "-f", "-", "--json", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        child.stdin.write(header)
        for _ in range(3):
            print(row, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["score"] == 7462
