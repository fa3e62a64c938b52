"""A small file that unpacks to a great deal is refused, with the limit that it passed."""

import gzip
import json
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

ROYAL = "Ah Kh Qh Jh Th"


def refusal(run, name, stdin=None):
    return run("rank", "-f", name, "--summary", stdin=stdin, status=2).stderr


def text_row(text, column="A"):
    return f'<row><c r="{column}1" t="inlineStr"><is><t>{text}</t></is></c></row>'


SHEETS = {
    "1,048,576 rows": lambda: '<row r="2000000000"/>',
    "16,384 columns": lambda: text_row("x", "ZZZ"),
    "5,000,000 empty cells": lambda: text_row("x", "XFD") + text_row(ROYAL) * 1000,
    "1 MB": lambda: text_row("x" * 2_000_000),
    "16 MB or 1,000,000 tags": lambda: f"<row>{'<c/>' * 1_100_000}</row>",
    "16 MB": lambda: text_row("x" * 17_000_000),
}


@pytest.mark.parametrize("limit", SHEETS)
def test_workbooks(run, limit):
    book = openpyxl.Workbook()
    book.active.append([ROYAL])
    book.save("small.xlsx")
    with zipfile.ZipFile("small.xlsx") as small, zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as big:
        for name in small.namelist():
            big.writestr(name, small.read(name).decode().replace("</sheetData>", SHEETS[limit]() + "</sheetData>"))
    assert f"limit of {limit}" in refusal(run, "big.xlsx")


JSON = {
    "32 MB": lambda: json.dumps({"hand": ROYAL, "note": "x" * 34_000_000}),
    "32 MB or 2,000,000 items": lambda: '{"data": [' + "0," * 3_000_000 + "0]}",
    "1 MB": lambda: json.dumps([{"hand": ROYAL, "note": "x" * 2_000_000}]),
    "100 levels": lambda: f'{{"hand": "{ROYAL}", "x": {"[" * 500}{"]" * 500}}}',
    "5,000,000 empty cells": lambda: "".join(f'{{"hand": "{ROYAL}", "k{key}": 1}}\n' for key in range(20_000)),
}


@pytest.mark.parametrize("limit", JSON)
def test_json(run, limit):
    assert f"limit of {limit}" in refusal(run, "-", gzip.compress(JSON[limit]().encode(), 1))


@pytest.mark.parametrize("indent", [None, 1])
def test_a_wrapper_over_the_limit_is_streamed(run, indent):
    records = [{"hand": ROYAL, "note": "x" * 10_000}] * 3500
    text = json.dumps({"page": {"size": 9}, "data": records, "count": 3500}, indent=indent)
    done = run("rank", "-f", "-", "--summary", "--json", stdin=text)
    assert (json.loads(done.stdout)["hands"], "taken from 'data'" in done.stderr) == (3500, True)
    assert "limit of 32 MB" in refusal(run, "-", json.dumps({"data": records, "more": records[:1]}, indent=indent))


def test_a_row_of_many_cells_with_line_breaks(run):
    assert "line 2: the row is longer" in refusal(run, "-", f"hand,note\n{ROYAL}," + '"a\n",' * 1_000_000)


@pytest.mark.parametrize("field", ["players", "id"])
def test_a_deep_spot(run, field):
    text = f'{{"{field}": {"[" * 500}{"]" * 500}}}'
    assert "100 levels" in run("equity", "-f", "-", stdin=text, status=2).stderr


@pytest.mark.parametrize("size", [2_000_000, 5_000_000])
@pytest.mark.parametrize("shape", [lambda text: text, lambda text: [text], lambda text: {"a": text}])
def test_a_huge_cell_in_parquet(run, shape, size):
    pq.write_table(pa.table({"hand": [ROYAL], "note": [shape("x" * size)]}), "big.parquet")
    assert "limit of 1 MB" in refusal(run, "big.parquet")
