"""Unquoted cards and ranges mean what they would in quotes, or the command says what it read."""

import json
import shlex

import pytest


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("equity AhKh QsQd --board Qh 7h 2c", "equity AhKh QsQd -b Qh7h2c"),
        ("equity AhKh QsQd --board=Qh 7h 2c 3d", "equity AhKh QsQd -b Qh7h2c3d"),
        ("equity -bQh, 7h , 2c AhKh QsQd", "equity AhKh QsQd -b Qh7h2c"),
        ("equity AhKh QsQd -b Qh 7h2c", "equity AhKh QsQd -b Qh7h2c"),
        ("equity AhKh QsQd -b Qh 7h 2c --dead As 3h", "equity AhKh QsQd -b Qh7h2c -d As3h"),
        ("equity -d As 3h -b Qh 7h 2c AhKh QsQd", "equity AhKh QsQd -b Qh7h2c -d As3h"),
        ("equity AhKh QQ+, AKs -b Qh7h2c", "equity AhKh QQ+,AKs -b Qh7h2c"),
        ("equity AhKh QQ+ ,AKs -b Qh7h2c", "equity AhKh QQ+,AKs -b Qh7h2c"),
        ("equity QQ+ , AKs AhKh -b Qh7h2c", "equity QQ+,AKs AhKh -b Qh7h2c"),
        ("equity AhKh , QsQd -b Qh7h2c", "equity AhKh QsQd -b Qh7h2c"),
        ("equity Ah, Kh Qs, Qd -b Qh7h2c", "equity Ah,Kh Qs,Qd -b Qh7h2c"),
        ("next-card AhKh JJ+, AKs -b Qh 7h 2c 3d", "next-card AhKh JJ+,AKs -b Qh7h2c3d"),
        ("outs Ah Kh Js Jd -b Qh 7h 2c", "outs AhKh JsJd -b Qh7h2c"),
        ("outs AhKh JsJd -b Qh7h2c 3d", "outs AhKh JsJd -b Qh7h2c3d"),
        ("showdown AhKh , QsQd -b Qh 7h 2c 3d 4s", "showdown AhKh QsQd -b Qh7h2c3d4s"),
        ("showdown AhKh QsQd -b Qh7h2c3d 4s", "showdown AhKh QsQd -b Qh7h2c3d4s"),
        ("showdown Ah Kh Qs Qd -b Qh7h2c -g holdem", "showdown AhKh QsQd -b Qh7h2c -g holdem"),
        ("rank Ah Kh -b Qh 7h 2c", "rank AhKh -b Qh7h2c"),
        ("odds Ks Qs -b Kd Kh 2s", "odds KsQs -b KdKh2s"),
        ("odds Ks Qs -b KdKh2s 3c", "odds KsQs -b KdKh2s3c"),
        ("odds -b Kd Kh 2s", "odds -b KdKh2s"),
        ("holds Jh Js 9h 5h 2h -d As Ks", "holds JhJs9h5h2h -d AsKs"),
        ("grid QQ+, AKs -b Ks 7h 2d 3c 9c", "grid QQ+,AKs -b Ks7h2d3c9c"),
        ("grid Ah Kh -b Ks7h2d3c9c", "grid AhKh -b Ks7h2d3c9c"),
        ("breakdown QQ+, AKs -b Ks 7h 2h", "breakdown QQ+,AKs -b Ks7h2h"),
    ],
)
def test_read_as_meant(run, typed, meant):
    assert run(*typed.split(), "--json").stdout == run(*meant.split(), "--json").stdout


@pytest.mark.parametrize(
    "line, players, note",
    [
        ("--board Qh7h2c AhKh QsQd", 2, ""),
        ("--board Qh7h2c Ah Kd", 2, ""),
        ("AhKh --board Qh7h2c Qs", 2, ""),
        ("--board Qh AhKh QsQd JsJd", 3, ""),
        ("Ah Kd", 2, ""),
        ("AhKh, QsQd, JsJd", 3, ""),
        ("AhKh QsQd --dead As -- Kd", 3, ""),
        ("Ah Kh Qs Qd", 4, "such as AhKh"),
        ("QQ+, AKs", 2, "such as 'QQ+,AKs'"),
        ("AhKh, AsKs QQ", 3, "such as 'AhKh,AsKs'"),
        ("AhKh QsQd --board Qh7h2c 3d", 3, "without '3d'"),
        ("AhKh QsQd --dead 2c2d 3c3d", 3, "without '3c3d'"),
        ("--dead As Ah Kd", 2, "without 'Ah Kd'"),
    ],
)
def test_each_word_stays_a_player_with_a_note_if_in_doubt(run, line, players, note):
    done = run("equity", "--json", "--method", "sample", "--trials", 10, *line.split())
    assert len(json.loads(done.stdout)["players"]) == players
    assert note in done.stderr if note else not done.stderr


@pytest.mark.parametrize(
    "line, cause",
    [
        ("equity --board Qh 7h 2c Ah Kh Qs Qd", "cannot tell where the board ends"),
        ("odds --board Kd Kh 2s Ks Qs", "cannot tell where the board ends"),
        ("equity AhKh --board Qh 7h 2c", "2 or more players"),
        ("grid AA KK", "one opponent"),
    ],
)
def test_refused(run, line, cause):
    assert cause in run(*line.split(), status=2).stderr


def test_a_split_board_goes_with_a_file(run):
    done = run("equity", "--file", "-", "--board", "Qh", "7h", "2c", "3d", stdin='{"players": ["AhKh", "JsJd"]}')
    assert json.loads(done.stdout)["deals"] == 52 - 8


@pytest.mark.parametrize(
    "line, game",
    [
        ("AhKhQhJh 9c9d2s3s -b 2h7d8c", "omaha"),
        ("AhKhQhJhTh 9c9d2s3s4s -b 2h7d8c", "omaha5"),
        ("AhKhQhJhTh5c 9c9d2s3s4s5s -b 2h7d8c", "omaha6"),
        ("AhKhQhJh 9c9d2s3s -b 2h7d8c -g high", None),
        ("AhKhQhJhTh 9c9d2s3s4s", None),
    ],
)
def test_omaha_hands_with_no_game(run, line, game):
    said = run("showdown", *shlex.split(line), status=None).stderr
    assert f"--game {game}." in said if game else not said


def test_omaha_hands_in_a_file(run):
    deals = "p1,p2,board\n" + "AhKhQhJh,9c9d2s3s,2h7d8c\n" * 2
    assert run("showdown", "--file", "-", "--players", 2, stdin=deals).stderr.count("--game omaha.") == 1
