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
