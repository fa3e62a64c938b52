import csv
import gzip
import io
import json
import shlex
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from history_writer import SAMPLE

import handrank as hr
from handrank.files import history_files


def numbered(*ids):
    return "".join(SAMPLE.replace("#4", f"#{each}") for each in ids)


def zipped(**members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def folder(tmp_path):
    files = {
        "a.txt": numbered(1, 2).encode(),
        "b/c.zip": zipped(x=numbered(3), y=b"\x89PNG\0\0", z=numbered(4)),
        "b/d.txt.gz": gzip.compress(numbered(5).encode()),
        "notes.txt": b"PokerStars Tournament #9, No Limit Hold'em\n  1: East, $5\n",
        "photo.png": bytes(range(256)),
        ".hidden": numbered(6).encode(),
    }
    for name, content in files.items():
        (path := tmp_path / "hands" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "hands"


def test_a_folder(folder):
    skipped, fractions = [], []
    hands = list(hr.read_histories(folder, on_skip=skipped.append, progress=fractions.append))
    assert [(hand.id, hand.line) for hand in hands] == [("1", 1), ("2", 31), ("3", 1), ("4", 1), ("5", 1)]
    assert [Path(name).name for name in skipped] == ["y", "notes.txt", "photo.png"]
    assert fractions == sorted(fractions)
    assert 0 < fractions[-1] <= 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_however_it_was_saved(encoding, end):
    text = numbered(*range(100)).replace("West", "Zoë")
    found = hr.read_histories(io.BytesIO(text.replace("\n", end).encode(encoding)))
    assert list(found) == list(hr.read_histories(io.StringIO(text)))


def test_zeros_between_hands():
    assert len(list(hr.read_histories(io.BytesIO((SAMPLE + "\0").encode() * 3)))) == 3


def test_hands_are_yielded_as_they_are_read():
    stream = io.StringIO(numbered(*range(2000)))
    assert next(hr.read_histories(stream)).id == "0"
    assert stream.tell() < len(stream.getvalue()) / 10


@pytest.mark.parametrize(
    "bad", [SAMPLE[:400] + "\n", SAMPLE + "x" * 3_000_000 + "\n", "Other Poker Game #7 - 20:00\n"], ids=range(3)
)
def test_a_bad_hand_costs_only_itself(tmp_path, bad):
    (path := tmp_path / "a.txt").write_text(numbered(1) + bad + numbered(2))
    with pytest.raises(hr.HistoryError, match=r"line 31 of .*a\.txt"):
        list(hr.read_histories(path))
    errors = []
    assert [hand.id for hand in hr.read_histories(path, on_error=errors.append)] == ["1", "2"]
    assert [(error.file, error.line) for error in errors] == [(str(path), 31)]


def test_a_bad_table_of_phh_costs_only_itself():
    hand = "variant = 'NT'\nactions = [\n'd dh p1 ????',\n'd dh p2 ????',\n'p1 f'\n]\n"
    text, errors = f"# a remark\n[1]\n{hand}[2]\n{hand[:30]}\n[3]\n{hand}", []
    assert [hand.id for hand in hr.read_histories(io.StringIO(text), on_error=errors.append)] == ["1", "3"]
    assert [error.line for error in errors] == [9]


def test_limits(monkeypatch):
    errors = []
    bomb = zipped(a=numbered(1, 2) + "\n" * 12_000_000, b=numbered(3))
    assert [hand.id for hand in hr.read_histories(io.BytesIO(bomb), on_error=errors.append)] == ["1", "3"]
    assert "the rest of the file is not read" in str(errors[-1])
    monkeypatch.setattr(history_files, "MAX_ZIP_BYTES", 1_000_000)
    with pytest.raises(hr.HistoryError, match="unpack it first"):
        next(hr.read_histories(io.BytesIO(bomb)))


@pytest.mark.parametrize(
    "source, cause",
    [
        ("no-such-file", "no such file"),
        (SAMPLE, r"History\(text\)"),
        (7, "expected a path"),
        (io.StringIO("As Ks"), "no hand history"),
        (io.BytesIO(zipped(a=SAMPLE)[:-30]), "cannot be unpacked"),
    ],
    ids=range(5),
)
def test_what_is_no_source(source, cause):
    with pytest.raises(hr.PokerError, match=cause):
        list(hr.read_histories(source))


def test_one_hand_ends_with_a_command_that_gives_its_equity(run):
    shown = run("history", "-", "--svg", "hand.svg", stdin=SAMPLE).stdout
    assert "34.09%" in shown
    assert "34.09%" in Path("hand.svg").read_text("utf-8")
    assert "34.09%" in run(*shlex.split(shown.splitlines()[-1])[1:]).stdout
    assert run("history", "-", "--json", stdin=SAMPLE).stdout == hr.History(SAMPLE).to_json() + "\n"


@pytest.mark.parametrize(
    "variant, actions, command",
    [
        ("NT", "d dh p1 ????, d dh p2 AhKh, d dh p3 ????, p3 f, p1 cbr 6, p2 f", "AhKh random"),
        ("NT", "d dh p1 ????, d dh p2 AhKh, d dh p3 ????, p3 f, p1 f", None),
        (
            "N2L1D",
            "d dh p1 ??????????, d dh p2 7d4c3c2dKs, p2 cbr 9, p1 cc, p1 sd ??, p2 sd Ks, d dh p1 ??, d dh p2 Qs, "
            "p1 sm Jc9d5h4s2c, p2 sm -",
            "random 7d4c3c2d --dead Ks --game deuce-to-seven",
        ),
    ],
)
def test_the_command_is_for_the_deciding_street(run, variant, actions, command):
    text = f"variant = '{variant}'\nactions = {actions.split(', ')}"
    last_line = run("history", "-", "--player", "p2", stdin=text).stdout.splitlines()[-1]
    assert last_line == f"handrank equity {command}" if command else "handrank" not in last_line


def test_another_player_as_the_hero(run):
    rows = run("history", "-", "--player", "West", "--json", stdin=numbered(1, 2)).stdout.splitlines()
    assert [json.loads(row)["hero"] for row in rows] == [3, 3]
    assert "'North' is in none" in run("history", "-", "--player", "North", stdin=numbered(1, 2)).stderr


def test_one_hand_is_picked_from_among_bad_ones(run):
    text = numbered(1)[:400] + "\n" + numbered(2)
    assert run("history", "-", "--hand", 2, stdin=text).stdout.startswith("PokerStars hand 2 ")
    assert "cut short" in run("history", "-", "--hand", 1, stdin=text, status=2).stderr


def test_many_hands(run, folder):
    result = run("history", folder)
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["Hand", *"12345"]
    assert "notes.txt' holds no hands" in result.stderr
    assert run("history", folder, "--hand", "#3").stdout.startswith("PokerStars hand 3 ")
    assert "no hand '9'" in run("history", folder, "--hand", 9, status=2).stderr
    rows = list(map(json.loads, run("history", folder, "--json").stdout.splitlines()))
    assert [("equities" in row, row["id"]) for row in rows] == [(False, each) for each in "12345"]


@pytest.mark.parametrize("name, read", [("a.xlsx", pd.read_excel), ("a.parquet", pd.read_parquet)])
def test_names_and_ids_stay_text_in_a_table(run, name, read):
    run("history", "-", "-o", name, "--equities", stdin=numbered("007", 8).replace("Hero", "=1+1"))
    table = read(name, **({"dtype": object} if read is pd.read_excel else {}))
    assert table[["id", "hero", "agrees"]].to_numpy().tolist() == [["007", "=1+1", True], ["8", "=1+1", True]]
    assert list(table["equity"]) == pytest.approx([15 / 44] * 2)


def test_names_stay_text_in_csv_and_on_the_terminal(run):
    run("history", "-", "-o", "a.csv", stdin=SAMPLE.replace("Hero", "=1+1"))
    assert [row["hero"] for row in csv.DictReader(Path("a.csv").read_text().splitlines())] == ["'=1+1"]
    for text in SAMPLE, numbered(1, 2):
        for flags in [], ["--summary"]:
            assert "\a" not in run("history", "-", *flags, stdin=text.replace("Hero", "a\ab")).stdout


def test_the_summary(run):
    wrong = numbered(2).replace("Hero collected", "West collected").replace("and won ($19)", "and lost")
    text = numbered(1) + wrong + SAMPLE[:400]
    assert "--keep-going" in run("history", "-", "--summary", stdin=text, status=2).stderr
    flags = "history", "-", "--summary", "--keep-going"
    found = json.loads(run(*flags, "--json", stdin=text, status=2).stdout)
    assert (found["hands"], found["errors"], found["showdowns"], found["luck"]["won"]) == (2, 1, 2, 2)
    assert [hand["id"] for hand in found["disagreements"]] == ["2"]
    run(*flags, "--svg", "luck.svg", "-o", "summary.txt", stdin=text, status=2)
    assert "Hand 2, on line 31" in Path("summary.txt").read_text("utf-8")
    assert Path("luck.svg").read_text("utf-8").count("<polyline") == 4  # two lines, and their key


@pytest.mark.parametrize("name", ["a.txt", "b/d.txt.gz"])
@pytest.mark.parametrize("flags", [[], ["--summary"], ["--hand", "1"]])
def test_no_output_replaces_a_file_of_hands(run, folder, name, flags):
    before = (folder / name).read_bytes()
    run("history", folder, "-o", folder / name, *flags, status=2)
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize("command", ["rank", "showdown", "showdown --players 2", "equity"])
@pytest.mark.parametrize("path", ["a.txt", "-"])
def test_other_commands_point_here(run, command, path):
    Path("a.txt").write_text(SAMPLE)
    assert "handrank history" in run(*command.split(), "--file", path, stdin=SAMPLE, status=2).stderr
