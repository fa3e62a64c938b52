"""`@FILE` for a range, and the names and titles of pictures."""

import json
from pathlib import Path

import pytest

TEXT = "QQ+,\nAKs\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(run, encoding, end):
    Path("button.txt").write_bytes(TEXT.replace("\n", end).encode(encoding))
    found = json.loads(run("range", "@button.txt", "--json").stdout)
    assert (found["range"], found["names"]) == ("QQ+,AKs", ["button"])


@pytest.mark.parametrize(
    "line",
    [
        "equity AhKh {} -b Qh7h2c",
        "next-card AhKh {} -b Qh7h2c",
        "grid {} -b Qh7h2c3d",
        "breakdown {} -b Qh7h2c",
        "compare {} 77 -b Qh7h2c",
        "flops 7h7d --against {}",
        "range {}",
    ],
)
def test_a_file_stands_for_its_range_and_names_it(run, line):
    Path("QQ+,AKs.txt").write_text(TEXT)
    Path("button.txt").write_text(TEXT)
    assert run(*line.format("@QQ+,AKs.txt").split()).stdout == run(*line.format("QQ+,AKs").split()).stdout
    assert "button" in run(*line.format("@button.txt").split(), "--svg", "-").stdout


@pytest.mark.parametrize(
    "line, cause",
    [
        ("range @none.txt", "cannot read none.txt"),
        ("range @", "name of a file"),
        ("range @empty.txt", "empty.txt is empty"),
        ("equity AA @bad.txt", "bad.txt: "),
        ("range @long.txt", "limit of 1 MB"),
        ("range @good.txt --svg good.txt", "written over"),
        ("flops @good.txt -o good.txt", "written over"),
        ("flops AA --against KK QQ", "part of --against"),
        ("flops AA -o rows.json", "writes CSV"),
        ("compare AA KK QQ JJ TT 99 88", "at most 6 ranges, not 7"),
        ("equity AA KK --names Ann", "1 name, but expected 2"),
        ("range AA --board KhKh2c", "KH"),
    ],
)
def test_refusals(run, line, cause):
    for name, text in {"empty": "\n", "bad": "QQ+,AKx", "long": "AA,\n" * 260_000, "good": TEXT}.items():
        Path(f"{name}.txt").write_text(text)
    assert cause in run(*line.split(), status=2).stderr
    assert Path("good.txt").read_text() == TEXT


def test_names_and_titles_stay_text(run):
    svg = run("outs", "AhKh", "JsJd", "-b", "Qh7h2c", "--names", "<a>,B&B", "--title", "<b>{}", "--svg", "-").stdout
    assert all(f">{text}</text>" in svg for text in ["&lt;a&gt;", "B&amp;B", "&lt;b&gt;{}"])


def test_a_range_loses_the_combos_that_are_blocked(run):
    found = json.loads(run("range", "KK,AKs", "--board", "Kh", "9h", "4c", "--dead", "As", "--json").stdout)
    assert set(found["weights"]) == {"KsKd", "KsKc", "KdKc", "AdKd", "AcKc"}


@pytest.mark.parametrize(
    "line",
    [
        "equity {}, 22 @blind.txt -b Qh7h2c",
        "equity 22, {} @blind.txt -b Qh7h2c",
        "equity 22 , {} @blind.txt -b Qh7h2c",
        "flops 7h7d --against {}, 22",
        "flops 7h7d --against 22, {}",
    ],
)
def test_a_file_joins_other_terms_at_a_comma(run, line):
    Path("button.txt").write_text("QQ+,AKs\n")
    Path("blind.txt").write_text("JJ")
    assert run(*line.format("@button.txt").split()).stdout == run(*line.format("QQ+,AKs").split()).stdout
