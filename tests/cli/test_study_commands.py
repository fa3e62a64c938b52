import csv
import json
from math import comb
from pathlib import Path

import pytest


def test_compare_keeps_suits_apart_only_where_they_differ(run):
    lines = run("compare", "87s", "QQ", "--board", "Kh9h4c2d2s").stdout.splitlines()
    assert [line.split()[:3] for line in lines if "100.00%" in line] == [
        ["87s", "0.0%", "100.00%"],
        ["QQ", "100.0%", "100.00%"],
    ]
    text = run("compare", "87s", "QsQd", "--board", "Kh9h4h2d2s").stdout
    assert ["8h7h", "100.0%", "25.00%"] in [line.split()[:3] for line in text.splitlines()]


def test_compare_is_short_unless_all_is_asked_for(run):
    line = "compare", "random", "30%", "--board", "Kh9h4c"
    assert len(run(*line).stdout.splitlines()) < 50 < 300 < len(run(*line, "--all").stdout.splitlines())
    assert len(json.loads(run(*line, "--json").stdout)["sides"][0]["combos"]) == comb(49, 2)


def test_flops_writes_a_row_for_each(run):
    run("flops", "88", "-o", "flops.csv")
    rows = list(csv.DictReader(Path("flops.csv").read_text().splitlines()))
    assert len(rows) == 1755 - 1  # 888 cannot come
    sets = sum(float(row["chance"]) * float(row["set"]) for row in rows)
    assert sets == pytest.approx(2 * comb(12, 2) * 16 / comb(50, 3))


def test_compare_says_how_to_see_the_rows_it_leaves_out(run):
    board = "--board", "Kh9h4c"
    assert "--all" in run("compare", "15%", "30%", *board).stdout
    for line in (["AA", "QQ"], ["15%", "30%", "--all"], ["15%", "30%", "--json"], ["15%", "30%", "--svg", "-"]):
        assert "--all" not in run("compare", *line, *board).stdout


def test_narrow_ends_with_the_range_in_short_lines(run):
    line = "narrow", "random:0.25", "second pair+, gutshot", "--board", "Kh9h4c"
    text = run(*line).stdout.split("\n\n")[-1]
    assert max(map(len, text.splitlines())) <= 80 < len(text)
    assert text.replace("\n", "") == json.loads(run(*line, "--json").stdout)["range"]


def test_narrow_does_not_take_a_term_for_the_filter(run):
    assert "'AKs' is not a filter" in run("narrow", "QQ+", "AKs", "top pair", "--board", "Kh9h4c", status=2).stderr


def test_a_short_deck_chart_counts_only_that_deck(run):
    screen = run("narrow", "KK", "pair+", "--board", "AsTd6c", "-g", "short-deck").stdout
    assert f"6 combos, {6 / comb(33, 2):.1%}" in screen


def test_compare_lists_the_combos_above_an_equity(run):
    line = "compare", "AA:0.5,KK,QQ", "KK", "JJ", "--board", "2c7d9h4s3s", "--above", "40%", "--above", "0.9"
    text = run(*line).stdout
    assert "over 40%: 12 combos\nKK,AA:0.5\n" in text
    assert "JJ, over 90%: none" in text
    first, _, _ = json.loads(run(*line, "--json").stdout)["sides"]
    assert first["combos_above"] == {"0.4": "KK,AA:0.5", "0.9": "AA:0.5"}
    assert first["share_above"]["0.4"] == pytest.approx((18 + 6) / (18 + 6 + 36))  # kings meet one pair, not six
    assert "0% to 100%" in run("compare", "AA", "KK", "--above", "150", status=2).stderr
    assert "at most 6" in run("compare", *["random"] * 7, status=2).stderr


def test_a_sampled_comparison_says_so(run):
    text = " ".join(run("compare", *["30%"] * 6, "--trials", "50000", "--seed", "7").stdout.split())
    assert "Sampled from 50,000 deals, seed 7" in text
    assert "A combo's error is about" in text


@pytest.mark.parametrize(
    "text",
    [
        "Kh9h4c:2.5\n7s6s5d\n",
        "\ufeff# my flops\r\nKh 9h 4c : 2,5  # dry\r\n\r\n7♠6♠5♦\t1\r\n",
        "Kh9h4c:2.5,7s6s5d:1",
        "Kh9h4c:2.500,7s6s5d:1.000",
        "Flop,Bet freq,Weighted EV,Weight\nKh9h4c,0.1,3,2.5\n7s6s5d,0.9,4,1\n",
        "Kh,9h,4c,2.5\n7s,6s,5d,1\n",
        "Flops for Monday\nWeight;Flop;Notes\n2,5;Kh9h4c;dry\n1;7s6s5d;\nTotal;;\n",
        ",card1,card2,card3,freq\n0,Kh,9h,4c,50%\n1,7s,6s,5d,20%\n",
        '[{"flop": "Kh9h4c", "weight": 2.5}, {"flop": "7s6s5d", "weight": 1}]',
        '{"Kh9h4c": 2.5, "7s6s5d": 1}',
    ],
)
def test_a_file_of_flops(run, text):
    Path("mine.txt").write_bytes(text.encode())
    rows = json.loads(run("flops", "AA", "--only", "@mine.txt", "--json").stdout)["flops"]
    assert [(row["name"], row["chance"]) for row in rows] == [
        ("Kh9h4c", pytest.approx(2.5 / 3.5)),
        ("7s6s5d", pytest.approx(1 / 3.5)),
    ]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Kh9h4x\n7s6s5d", "line 1: '4x'"),
        ("K94r\n7s6s5d", "line 1"),
        ("Kh9h4c\n7s6s", "line 2: a flop is three cards"),
        ("Kh9h4c\n\n4c9hKh", "line 3: 4c9hKh repeats line 1"),
        ("Kh9h4c:-1", "from 0 up"),
        ("Kh9h4c:", "line 1"),
        ("Kh9h4c:1,250", "thousands"),
        ("Kh9h4c:1.250\n7s6s5d:2,5", "line 1: beside '2,5', '1.250' could be thousands"),
        ("flop;weight\n7s6s5d;2,5\nKh9h4c;1.250", "write 1250 or 1.25"),
        ("flop;weight;equity\nKh9h4c;1.125;55,3", "write 1125 or 1.1250"),
        ("Kh9h4c,2,5", "at most one weight"),
        ("Kh9h4c 2 5", "at most one weight"),
        ("flop,weight\nKh9h4c,2,5", "line 2: expected 2 cells"),
        ("flop,weight\nKh9h4c,lots", "line 2: expected a weight"),
        ("flop,weight\ndry one,2\nKh9h4c,1", "line 2"),
        ("dry one:2\nKh9h4c:1", "line 1"),
        ("", "one or more flops"),
    ],
)
def test_a_bad_file_of_flops(run, text, cause):
    Path("mine.txt").write_text(text)
    assert cause in run("flops", "AA", "--only", "@mine.txt", status=2).stderr


@pytest.mark.parametrize(
    "names", ["Equity,EV,Bet freq", "Bet freq", "Check %", "Donk frequency", "Weighted EV", "Bet weight", "EV,Freq"]
)
def test_a_solvers_figures_are_not_weights(run, names):
    cells = names.count(",") + 1
    Path("mine.csv").write_text(f"Flop,{names}\nKh9h4c{',0.2' * cells}\n7s6s5d{',0.9' * cells}\n")
    done = run("flops", "AA", "--only", "@mine.csv", "--json")
    assert [row["weight"] for row in json.loads(done.stdout)["flops"]] == [1, 1]
    assert "equal weights" in done.stderr


@pytest.mark.parametrize("name, has_note", [("Weight", False), ("flop_weight", False), ("Freq", True)])
def test_the_report_shows_the_weights_that_it_read(run, name, has_note):
    Path("mine.csv").write_text(f"Flop,{name}\nKh9h4c,2.5\n7s6s5d,1\n")
    done = run("flops", "AA", "--only", "@mine.csv")
    assert ("the weights are taken from" in done.stderr) == has_note
    assert ["Kh9h4c", "2.5", "71.4%"] in [line.split()[:3] for line in done.stdout.splitlines()]


def test_the_json_of_flops_has_the_spread_and_says_whose_flops_they_are(run):
    found = json.loads(run("flops", "AA", "--against", "KK", "--only", "Kh9h4c,7s6s5d", "--json").stdout)
    assert found["only"] is True
    assert [step["chance"] for step in found["spread"]] == pytest.approx([2 / 3, 1 / 3])
    assert [step["equity"] for step in found["spread"]] == [row["equity"] for row in found["flops"]][::-1]


def test_sampled_flops_warn_of_the_blur(run):
    line = "flops", "AA", "--against", "KK", "--method", "sample", "--seed", "1", "--only", "Kh9h4c,7s6s5d,Qd8c2s"
    assert "which blurs the curve and the shares" in " ".join(run(*line, "--trials", "1").stdout.split())
    assert "A flop's error is about 0.1%. " in " ".join(run(*line, "--trials", "500000").stdout.split())


def test_a_tiny_error_is_not_about_less_than(run):
    line = "compare", "AsAh", "KsKh", "--method", "sample", "--seed", "1"
    assert "A combo's error is under 0.1%." in run(*line).stdout


def test_flops_reads_the_rows_that_it_wrote(run):
    line = "flops", "AsAh", "--against", "KK", "--only"
    assert "As2c2d cannot come" in run(*line, "Kh9h4c,As2c2d", "--only", "7s6s5d", "-o", "rows.csv").stdout
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert [(row["flop"], float(row["against_set"])) for row in rows] == [("Kh9h4c", 1), ("As2c2d", 0), ("7s6s5d", 0)]
    assert run(*line, "@rows.csv", "-o", "-").stdout == Path("rows.csv").read_text()
    assert "written over" in run(*line, "@rows.csv", "-o", "rows.csv", status=2).stderr
    assert "--only @rows.csv" in run(*line, "rows.csv", status=2).stderr


def test_flops_above_an_equity(run):
    line = "flops", "AA", "--only", "Kh9h4c,7s6s5d", "--above", "30%"
    assert "--against" in run(*line, status=2).stderr
    assert json.loads(run(*line, "--against", "KK", "--json").stdout)["share_above"]["0.3"] == pytest.approx(2 / 3)
    assert "Over 30%" in run(*line, "--against", "KK").stdout
