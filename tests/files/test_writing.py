import csv
import gzip
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import symlink

import handrank as hr
from handrank import rules
from handrank.files.jobs.ranks import RankJob

ROYAL, BAD = "Ah Kh Qh Jh Th", "Ah Ah Qh Jh Th"


def test_a_failed_run_leaves_the_old_output_and_nothing_else(run):
    Path("out.csv").write_text("earlier")
    run("rank", "--file", "-", "-o", "out.csv", stdin=f"{ROYAL}\n{BAD}\n", status=2)
    assert (Path("out.csv").read_text(), os.listdir()) == ("earlier", ["out.csv"])


def test_the_output_may_be_the_input_or_a_link_and_keeps_its_mode(run):
    Path("hands.csv").write_text(f"hand,score\n{ROYAL},3\n")
    Path("hands.csv").chmod(0o600)
    mode = Path("hands.csv").stat().st_mode
    symlink("hands.csv", "link.csv")
    run("rank", "--file", "hands.csv", "-o", "link.csv")
    assert Path("hands.csv").read_text().startswith(f"hand,score,category,score_2,description\n{ROYAL},3,")
    assert Path("hands.csv").stat().st_mode == mode


def test_the_name_chooses_tabs_and_gzip(run):
    run("rank", "--file", "-", "-o", "out.tsv.gz", stdin=ROYAL)
    assert gzip.decompress(Path("out.tsv.gz").read_bytes()).decode() == f"{ROYAL}\tSTRAIGHT_FLUSH\t7462\tRoyal flush\n"


def test_the_name_chooses_json(run):
    run("rank", "--file", "-", "-o", "out.jsonl", stdin=ROYAL)
    assert json.loads(Path("out.jsonl").read_text())["score"] == 7462


def test_files_that_cannot_be_opened(run):
    assert "name of a file" in run("rank", "--file", "-", "-o", "new/", stdin=ROYAL, status=2).stderr
    assert "cannot read missing.csv" in run("rank", "--file", "missing.csv", status=2).stderr
    assert "cannot write no/out.csv" in run("rank", "--file", "-", "-o", "no/out.csv", stdin=ROYAL, status=2).stderr


def test_keep_going_reports_counts_and_keeps_a_bad_row(run):
    text = f"id,hand\n1,{BAD}\n2,{ROYAL}\n"
    done = run("rank", "--file", "-", "--keep-going", "-o", "out.csv", stdin=text, status=2)
    assert "line 2" in done.stderr
    assert "1 bad row in all" in done.stderr
    bad, good = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert (bad["hand"], bad["score"], good["score"], good["error"]) == (BAD, "", "7462", "")
    assert "AH appears twice" in bad["error"]

    summary = run("rank", "--file", "-", "--keep-going", "--summary", "--json", stdin=text, status=2).stdout
    assert json.loads(summary) == {"hands": 1, "categories": {"STRAIGHT_FLUSH": 1}, "errors": 1}
    first = json.loads(
        run("rank", "--file", "-", "--keep-going", "--json", stdin=text, status=2).stdout.splitlines()[0]
    )
    assert (first["line"], first["text"], first["columns"]) == (2, BAD, {"id": "1"})


@pytest.mark.parametrize(
    "cell, written",
    [
        (cell, "'" + cell)
        for cell in ("=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "\r=1", "-A1", "-5 €+A1", "-1 A1")
    ]
    + [(cell, cell) for cell in ("-5 €", "-1 234,50", "-1\u202f234,50\xa0zł", "-1'234.50", "-R$ 5", "+2,5 %", "-.5")]
    + [(cell, cell) for cell in ("-12.5", "+3", "-1,200", "-", "a=b", 'a"b', "a\rb", " 007 ")],
)
def test_formulas_stay_text_and_other_cells_stay_as_they_are(run, cell, written):
    source = io.StringIO()
    csv.writer(source, quoting=csv.QUOTE_ALL).writerows([["hand", "=note"], [ROYAL, cell]])
    run("rank", "--file", "-", "-o", "out.csv", stdin=source.getvalue().encode())
    with open("out.csv", encoding="utf-8", newline="") as out:
        assert [row[1] for row in csv.reader(out)] == ["'=note", written]


def test_low_and_wild_games_speak_their_own_language(run):
    assert run("rank", "-f", "-", "-g", "razz", stdin="As 2s 3s 4s 5s").stdout.endswith("5_LOW,6175,Wheel\n")
    assert run("rank", "-f", "-", "-g", "stud8", stdin="As 2s 3s 4s 5d").stdout.endswith(
        '"Straight, five high",Wheel\n'
    )
    assert "(Joker as TH)" in run("rank", "-f", "-", "--jokers", 1, stdin="Ah Kh Qh Jh Joker").stdout


def test_showdown_rows_and_summary(run):
    text = "AhKd AsQd Ac9s7h4d2c\nAhKd AsKc Ac9s7h4d2c\n2h3d AsKc Ac9s7h4d2c\n2h3s AsKc Ac9s7h4d2c\n"
    command = "showdown", "--file", "-", "--players", 2
    assert [line[21:] for line in run(*command, stdin=text).stdout.splitlines()] == [
        "1,1 0",
        "1 2,0.5 0.5",
        "2,0 1",
        "2,0 1",
    ]
    assert json.loads(run(*command, "--summary", "--json", stdin=text).stdout) == {
        "deals": 4,
        "wins": [1, 2],
        "ties": 1,
    }
    assert "the king kicker beats the queen" in run(*command, "--explain", stdin=text).stdout


def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    (tmp_path / "hands.txt").write_text(f"{ROYAL}\n" * 50_000)
    command = [sys.executable, "-m", "handrank", "rank", "--file", tmp_path / "hands.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_spots_stream_with_the_options_as_defaults(run):
    text = '{"players": ["AhKh", "JsJd"]}\n\n{"players": ["AA", "KK"], "method": "Sample", "trials": 1e3}\n{}\n'
    done = run("equity", "--file", "-", "--board", "Qh7h2c3d", "--seed", 1, stdin=text, status=2)
    assert [(row["line"], row["deals"], row["seed"]) for row in map(json.loads, done.stdout.splitlines())] == [
        (1, 44, None),
        (3, 1000, 1),
    ]
    assert "line 4" in done.stderr
    kept = run("equity", "--file", "-", "--keep-going", stdin='{oops\n{"players": ["AA", "KK"]}', status=2).stdout
    assert ["error" in row for row in map(json.loads, kept.splitlines())] == [True, False]


@pytest.mark.parametrize("name, missing", [(None, "No low"), ("Spade", "No Spade")])
def test_a_missing_second_hand_is_called_by_its_pot(name, missing):
    high, low = hr.GAMES["stud8"].pots
    game = rules.Game("mine", hole=7, board=0, pots=(high, rules.Pot(low.ranking, name=name)))
    job = RankJob(game, None, only_counts=False)
    assert (job.added_columns[-1], job.cells(hr.Hand("AhKhQhJhTh9c9d", game=game))[-1]) == ("low", missing)
