"""Columns go through Parquet and workbooks as they are."""

import json
import subprocess
import sys
import zipfile
from decimal import Decimal

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

ROYAL, BAD = "Ah Kh Qh Jh Th", "Ah Ah Qh Jh Th"
NANOSECONDS = 1_700_000_000_123_456_789


def typed_table():
    times = [NANOSECONDS, None, NANOSECONDS]
    columns = {
        "hand": pa.array([ROYAL, None, BAD]).dictionary_encode(),
        "at": pa.array(times, pa.timestamp("ns")),
        "zoned": pa.array(times, pa.timestamp("ns", "UTC")),
        "took": pa.array(times, pa.duration("ns")),
        "seat": pa.array([1, None, 3], pa.int8()),
        "rake": pa.array([0.1, None, 2], pa.float32()),
        "bets": pa.array([[1, 2], None, []], pa.list_(pa.int16())),
        "log": pa.array([{"at": at} for at in times], pa.struct([("at", pa.timestamp("ns"))])),
        "tags": pa.array([[("a", NANOSECONDS)], None, []], pa.map_(pa.string(), pa.timestamp("ns"))),
        "stake": pa.array([Decimal("1.50"), None, None], pa.decimal128(12, 2)),
        "score": pa.array([b"\xff", None, b""]),
    }
    return pa.table(columns, metadata={"from": "the club"})


def test_parquet_in_place_keeps_every_column_and_row(run):
    pq.write_table(typed_table(), "t.parquet", row_group_size=2)
    before = pq.read_table("t.parquet")
    run("rank", "-f", "t.parquet", "-o", "t.parquet", "--keep-going", status=2)
    after = pq.read_table("t.parquet")
    assert after.select(before.column_names).schema.equals(before.schema, check_metadata=True)
    assert after.select(before.column_names).to_pylist() == before.to_pylist()
    assert after["score_2"].to_pylist() == [7462, None, None]
    assert after["error"].is_valid().to_pylist() == [False, False, True]


def test_nanoseconds_need_no_pandas(tmp_path):
    pq.write_table(typed_table()[:1], tmp_path / "t.parquet")
    (tmp_path / "pandas.py").write_text("raise ImportError")
    command = [sys.executable, "-m", "handrank", "rank", "-f", "t.parquet", "--json"]
    columns = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)["columns"]
    assert columns["at"] == columns["log.at"] == "2023-11-14 22:13:20.123456789"
    assert (columns["took"], columns["rake"]) == (f"{NANOSECONDS} ns", 0.1)


@pytest.mark.parametrize("index", [pd.RangeIndex(1001, 1003, name="id"), pd.Index([1001, 7], name="id")])
def test_a_pandas_index_is_kept(run, index):
    frame = pd.DataFrame({"hand": [ROYAL] * 2, "club": pd.Categorical(["b", "b"], ["c", "b"], True)}, index)
    frame.to_parquet("t.parquet")
    rows = run("rank", "-f", "t.parquet", "--json").stdout.splitlines()
    assert [json.loads(row)["columns"]["id"] for row in rows] == list(index)
    run("rank", "-f", "t.parquet", "-o", "t.parquet")
    pd.testing.assert_frame_equal(pd.read_parquet("t.parquet")[["hand", "club"]], frame)


@pytest.mark.parametrize(
    "text, stored",
    [("_x0041_", "_x005F_x0041_"), ("a\rb", "a_x000D_b"), ("_x0041\a", "_x005F_x0041_x0007_"), ("x005F_", "x005F_")],
)
def test_workbook_escapes_both_ways(run, text, stored):
    run("rank", "-f", "-", "-o", "out.xlsx", stdin=json.dumps({"hand": ROYAL, "note": text}))
    with zipfile.ZipFile("out.xlsx") as book:
        assert f">{stored}<" in book.read("xl/worksheets/sheet1.xml").decode()
    assert json.loads(run("rank", "-f", "out.xlsx", "--json").stdout)["columns"]["note"] == text


def test_escapes_in_the_shared_strings_that_excel_writes(run):
    book = openpyxl.Workbook()
    book.active.append(["hand", "note"])
    book.active.append([ROYAL, 0])
    book.save("plain.xlsx")
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("in.xlsx", "w") as shared:
        for name in plain.namelist():
            xml = plain.read(name).decode().replace('t="n"', 't="s"')
            shared.writestr(
                name, xml.replace("</Types>", f'<Override PartName="/s.xml" ContentType="{kind}"/></Types>')
            )
        text = "<si><t>_x0041_ _x005F_x0041_ _xD83D__xDE00_</t></si>"
        shared.writestr("s.xml", f'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">{text}</sst>')
    assert json.loads(run("rank", "-f", "in.xlsx", "--json").stdout)["columns"]["note"] == "A _x0041_ \U0001f600"
