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
