"""A report says what it took the question to be, and an error gives advice that works."""

import json
import re
from pathlib import Path

import pytest

OMAHA = "--game omaha --board 2c3c4h5h6h"


@pytest.mark.parametrize(
    "line, said",
    [
        (f"equity JdTs9s8d AA {OMAHA}", "AA: 6,961 combos, such as"),
        (f"compare JdTs9s8d AAKK {OMAHA}", "AAKK: 36 combos, such as"),
        (f"breakdown AA {OMAHA}", "AA: 6,961 combos, such as"),
        (f"narrow AA set {OMAHA}", "AA: 6,961 combos, such as"),
        ("range AA --game omaha --dead As", "AA: 6,961 combos, such as"),
        ("grid QQ+,AK:0.5 -b Kh9h4c2d", "34 combos (26 by weight)"),
        ("next-card AhKh QQ+ -b Qh7h2c3d", "QQ+: 18 combos"),
        ("narrow QQ+ --flop set -b Qh7h2c", "QQ+: 18 combos"),
        ("equity Ah QsQd -b 2c3c4h5h6h", "Ah: 1 known card and 1 at random"),
        ("equity Js8d6c4h2s 7c5d3h2d -g 2-7", "in deuce-to-seven lowball, with one draw\n7c5d3h2d: keeps 4 cards"),
        ("equity Js8d6c4h2s 7532 -g 2-7", "256 combos of 4 cards"),
        ("odds Ac2d3h -g badugi", "in badugi, with one draw"),
        ("odds -g five-card", "with no draw"),
        ("odds -g five-card", "40  1 in 64,974"),
        ("equity As2sKdKh Ad2dJcTc -b 3c4h9sKc -g omaha8", "Omaha hi/lo"),
        ("equity As2sKdKh Ad2dJcTc -b 3c4h9sKc -g omaha8", "Scoop    Part"),
        ("equity AhKh random --method sample --trials 10000 --seed 1", "±0.4"),
        ("outs AhKh JsJd -b Qh7h2c", "Player 2 is ahead now: a pair of jacks beats ace high."),
        ("outs AhKh AsKd -b Qh7h2c", "Player 1 and Player 2 are level now"),
        ("deal -g plo8", "Game: Omaha hi/lo"),
        ("showdown AhKh 9c9d -g holdem --boards Qh7h2c3d9h/2cQh7h4s5c", "Board 2: QH 7H 2C 4S 5C"),
        ("equity AhKh 9c9d -b Qh7h2c --boards Qh7h2c3d/Qh7h2c4s", "Board 2: 4S"),
    ],
)
def test_what_a_report_says(run, line, said):
    assert said in run(*line.split()).stdout


def test_a_name_with_three_draws_gets_a_note(run):
    assert "with three draws" in run("equity", "Js8d6c4h2s", "7c5d3h2d", "-g", "2-7-triple-draw").stdout


def test_examples_differ_by_more_than_suits(run):
    hands = json.loads(run("range", "AA$ds", "-g", "omaha", "--json").stdout)["examples"]
    assert len({re.sub("[cdhs]", "", hand) for hand in hands}) == 6


@pytest.mark.parametrize(
    "line, advice",
    [
        ("grid AhKh QsQd", "handrank equity"),
        ("compare AA KK QQ JJ TT 99 88", "handrank equity"),
        ("narrow QQ+ AhKh set -b Kd9h4c", "--hero or --opponent"),
        ("flops AA --against KK --against QQ", "handrank equity"),
        ("equity AhKhQsJs 9c9d8c8d", "such as omaha"),
        ("equity AAKK JT98", "such as omaha"),
        ("odds AhKhQsJsTs", "such as omaha5"),
        ("range KK:0.5 -g omaha", "AA@50"),
        ("showdown AhKh 9c9d -g holdem --boards Qh7h2c3d9h/Qh8h2d4s5c", "QH appears twice"),
    ],
)
def test_advice(run, line, advice):
    said = run(*line.split(), status=2).stderr
    assert advice in said
    assert "with commas" not in said


@pytest.mark.parametrize("end", ["\n", "\r", ","])
def test_a_file_of_short_hands_is_a_range(run, end):
    Path("two.txt").write_text(f"Ah2h3h{end}As2s4s", newline="")
    assert "two: 2 combos of 3 cards" in run("equity", "@two.txt", "5c6c7d", "-g", "razz", "--trials", 10).stdout


def test_one_row_of_a_csv_is_a_chart(run):
    Path("one.csv").write_text("AJs,40%\n")
    assert json.loads(run("range", "@one.csv", "--json").stdout)["range"] == "AJs:0.4"


def test_a_workbook_is_a_chart(run):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in ("Hand", "Weight"), ("QQ", 1), (77, 0.5):
        book.active.append(row)
    book.save("chart.xlsx")
    assert json.loads(run("range", "@chart.xlsx", "--json").stdout)["range"] == "QQ,77:0.5"
