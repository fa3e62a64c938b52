"""JSON records, workbooks and Parquet, in and out, and text in other encodings."""

import datetime
import gzip
import json
import os
import sys
import zipfile
from decimal import Decimal
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from handrank.files.formats.json_text import Splitter

ROYAL, SEVENS, BAD = "Ah Kh Qh Jh Th", "7c 7d 7h 2s Jc", "Ah Ah Qh Jh Th"
BOARD = "2c 7d Js Qd 9c"
RECORDS = [{"name": "Zoë", "hand": ROYAL}, {"name": "a, b\nc", "hand": SEVENS.split()}]


def objects(result):
    return list(map(json.loads, result.stdout.splitlines()))


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)


def cells_of(path):
    return list(openpyxl.load_workbook(path).active.iter_rows())


JSON_FORMS = {
    "array": json.dumps(RECORDS),
    "pretty": json.dumps(RECORDS, indent=2),
    "lines": json_lines(RECORDS),
    "one after another": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "fenced": f"```json\n// exported\n{json.dumps(RECORDS)}\n```\n",
    "with a remark": json_lines(RECORDS) + "# the end\n",
    "wrapped": json.dumps({"count": 2, "data": RECORDS}),
    "by column": json.dumps({"id": {"0": 1, "1": 2}, "hand": {"0": ROYAL, "1": SEVENS}}),
    "nested": json_lines({"player": record} for record in RECORDS),
    "another name": json_lines([{"x": ROYAL}, {"x": SEVENS}]),
    "texts": json.dumps([ROYAL, SEVENS]),
    "lists": json.dumps([ROYAL.split(), SEVENS.split()], indent=1),
    "a list on each line": json_lines([ROYAL.split(), SEVENS.split()]),
    "half an emoji": json.dumps([{"name": "\ud83d", "hand": ROYAL}, {"hand": SEVENS}]),
}


@pytest.mark.parametrize("form", JSON_FORMS)
def test_json_in_its_usual_forms(run, form):
    run("rank", "-f", "-", "-o", "out.csv", stdin=JSON_FORMS[form])
    rows = objects(run("rank", "-f", "-", "--json", stdin=JSON_FORMS[form]))
    assert [(row["line"], row["category"]) for row in rows] == [(1, "STRAIGHT_FLUSH"), (2, "THREE_OF_A_KIND")]


@pytest.mark.parametrize("dump", [json.dumps, json_lines])
def test_a_field_that_comes_late_is_kept(run, dump):
    records = [{"id": number, "hand": ROYAL} for number in range(40_000)] + [{"late": 1.5, "hand": SEVENS}]
    rows = objects(run("rank", "-f", "-", "--json", stdin=dump(records)))
    assert [row["columns"]["id"] for row in rows] == [*range(40_000), None]
    assert rows[-1]["columns"]["late"] == 1.5


@pytest.mark.parametrize(
    "hands",
    [["Kh 3d", "As Ac"], [["Kh", "3d"], ["As", "Ac"]], [{"name": "a", "cards": "Kh3d"}, {"name": "b", "hand": "AsAc"}]],
)
def test_a_list_of_hands_is_a_deal(run, hands):
    text = json.dumps({"board": BOARD.split(), "hands": hands})
    assert objects(run("showdown", "-f", "-", "-n", 2, "--json", stdin=text))[0]["winners"] == [2]


def test_a_deal_with_a_hand_too_many_is_a_bad_row(run):
    text = json_lines({"board": BOARD, "hands": hands} for hands in (["Kh3d", "4s5s"], ["Kh3d", "4s5s", "AsAc"]))
    assert "3 hands, not 2" in run("showdown", "-f", "-", "-n", 2, stdin=text, status=2).stderr


def test_our_own_json_is_read_again(run):
    ranked = run("rank", "-f", "-", "--json", stdin=f"id,hand,board\n7,As Ac,{BOARD}\n").stdout
    [row] = objects(run("rank", "-f", "-", "--json", stdin=ranked))
    assert (row["category"], row["columns"]["id"]) == ("PAIR", "7")
    for first in (
        run("showdown", "Kh3d", "AsAc", "-b", BOARD, "--json"),
        run("showdown", "-f", "-", "-n", 2, "-b", BOARD, "--json", stdin="Kh3d AsAc"),
    ):
        assert objects(run("showdown", "-f", "-", "-n", 2, "--json", stdin=first.stdout))[0]["winners"] == [2]


@pytest.mark.parametrize(
    "text, cause",
    [
        (json.dumps([*RECORDS, {"hand": BAD}], indent=1), "record 3, "),
        (json_lines(RECORDS) + "\n" + json_lines([{"hand": BAD}]), "line 4, "),
        (json.dumps(RECORDS)[:-1], "cut short"),
        ('[\n{"hand":\n oops}]', "line 3 of standard input is not valid JSON"),
        pytest.param('{"a":' * 100_000, "too deeply nested", id="deep"),
    ],
)
def test_errors_in_json_say_where(run, text, cause):
    assert cause in run("rank", "-f", "-", stdin=text, status=2).stderr


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
def test_json_is_split_the_same_wherever_its_pieces_end(size):
    values = [{"a": 'x"]}\\', "b": {"c": [1, {}]}}, "two\\", 12.5, None, [[], "["], {}]
    text = json.dumps(values, indent=1)
    splitter = Splitter((text[at : at + size] for at in range(0, len(text), size)), "", 1000)
    splitter.read_on()
    found = [(line, json.loads(value)) for line, value in splitter.values()]
    assert found == list(zip([2, 11, 12, 13, 14, 18], values, strict=True))


def test_a_broken_line_of_json_is_kept(run):
    rows = objects(
        run("rank", "-f", "-", "--json", "--keep-going", stdin='{"hand": "A\n' + json_lines(RECORDS), status=2)
    )
    assert ["not valid JSON" in row.get("error", "") for row in rows] == [True, False, False]
    assert rows[0]["columns"]["unreadable"] == '{"hand": "A'


def test_a_workbook_keeps_its_types(run):
    carried = ["007", "12", 12, -2.5, True, datetime.datetime(2024, 1, 2), "two\nlines", None]
    save_workbook("in.xlsx", Notes=[["by Al"]], Hands=[["Tuesday"], [], ["hand", *"abcdefgh"], [ROYAL, *carried]])
    notes = run("rank", "-f", "in.xlsx", "-o", "out.xlsx").stderr
    assert "only the sheet 'Hands' is read" in notes
    assert "row 1 " in notes
    assert [cell.value for cell in cells_of("out.xlsx")[1]] == [ROYAL, *carried, "STRAIGHT_FLUSH", 7462, "Royal flush"]


def test_text_stays_text_in_a_workbook(run):
    texts = ["=1+1", "-x", "@a", "#N/A", "007", "1234567890123456789", "1e5"]
    run("rank", "-f", "-", "-o", "out.xlsx", stdin=f"hand,=a,b,c,d,e,f,g,h,i\n{ROYAL},{','.join(texts)},-5,2.5\n")
    header, row = cells_of("out.xlsx")
    assert [(cell.value, cell.data_type) for cell in (header[1], *row[1:10])] == [
        *((text, "s") for text in ("=a", *texts)),
        (-5, "n"),
        (2.5, "n"),
    ]


def test_what_a_workbook_cannot_hold(run):
    run("rank", "-f", "-", "-o", "out.xlsx", stdin=f"hand,note\n{ROYAL},a\x07b\n")
    assert objects(run("rank", "-f", "out.xlsx", "--json"))[0]["columns"]["note"] == "a\x07b"
    long = f"hand,note\n{ROYAL},{'x' * 40_000}\n"
    assert "32,767" in run("rank", "-f", "-", "-o", "long.xlsx", stdin=long, status=2).stderr
    assert os.listdir() == ["out.xlsx"]


def test_a_bad_row_has_its_number_in_the_sheet(run):
    save_workbook("in.xlsx", Hands=[["hand", "note"], [ROYAL, "a\nb\nc"], [], [BAD]])
    assert "row 4, " in run("rank", "-f", "in.xlsx", status=2).stderr


def test_parquet_keeps_its_types(run):
    carried = {
        "id": [1, None],
        "code": ["1", "2"],
        "won": [1.5, 2.0],
        "stake": [Decimal("1.50"), Decimal("20.25")],
        "day": [datetime.date(2024, 1, 2), None],
    }
    pq.write_table(pa.table({"hand": [ROYAL.split(), SEVENS.split()], **carried}), "in.parquet")
    run("rank", "-f", "-", "-o", "out.parquet", stdin=gzip.compress(Path("in.parquet").read_bytes()))
    found = pq.read_table("out.parquet").to_pydict()
    assert {name: found[name] for name in carried} == carried
    assert (found["hand"], found["score"][0]) == ([ROYAL.split(), SEVENS.split()], 7462)


def test_a_parquet_column_is_text_if_any_cell_is(run):
    text = "hand,a,b,c\n" + f"{ROYAL},1,1.50,1\n" * 2000 + f"{BAD},2.5,x,\n"
    run("rank", "-f", "-", "--keep-going", "-o", "out.parquet", stdin=text, status=2)
    rows = pq.read_table("out.parquet", columns=["a", "b", "c", "score"]).to_pylist()
    assert [list(row.values()) for row in rows[-2:]] == [[1, "1.50", 1, 7462], [2.5, "x", None, None]]


@pytest.mark.parametrize("name", ["out.xlsx", "out.parquet"])
def test_a_file_cut_short_gets_a_message(run, name):
    run("rank", "-f", "-", "-o", name, stdin=ROYAL)
    assert objects(run("rank", "-f", name, "--json"))[0]["score"] == 7462
    assert "damaged" in run("rank", "-f", "-", stdin=Path(name).read_bytes()[:-40], status=2).stderr


def test_a_damaged_sheet_gets_a_message(run):
    save_workbook("good.xlsx", Hands=[[ROYAL]] * 500)
    with zipfile.ZipFile("good.xlsx") as good, zipfile.ZipFile("bad.xlsx", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name)[: -2000 if "sheet1" in name else None])
    assert "damaged" in run("rank", "-f", "bad.xlsx", status=2).stderr


@pytest.mark.parametrize(
    "module, name, start", [("openpyxl", "x.xlsx", b"PK\x03\x04"), ("pyarrow.parquet", "x.parquet", b"PAR1")]
)
def test_without_the_extra_it_says_what_to_install(run, monkeypatch, module, name, start):
    monkeypatch.setitem(sys.modules, module, None)
    assert "[files]" in run("rank", "-f", "-", "-o", name, stdin=ROYAL, status=2).stderr
    assert "[files]" in run("rank", "-f", "-", stdin=start, status=2).stderr
    assert os.listdir() == []


@pytest.mark.parametrize(
    "command",
    [
        *(f"rank -f - -o x.{suffix}" for suffix in ("xls", "ODS", "xlsx.gz", "csv.zip", "html")),
        "rank -f - --summary -o x.xlsx",
        "rank -f - --json -o x.parquet",
        "equity -f - -o x.xlsx",
        "range AA --svg x.png",
    ],
)
def test_a_name_that_promises_another_format_is_refused(run, command):
    assert "cannot write x." in run(*command.split(), stdin=ROYAL, status=2).stderr
    assert os.listdir() == []


def test_an_encoding_is_guessed_aloud_or_given(run):
    data = f"name,hand\nŁukasz,{ROYAL}\n".encode("cp1250")
    assert "line 2 of standard input is not UTF-8" in run("rank", "-f", "-", stdin=data).stderr
    given = run("rank", "-f", "-", "--encoding", "cp1250", stdin=data)
    assert ("Łukasz" in given.stdout, given.stderr) == (True, "")
    assert "line 2" in run("rank", "-f", "-", "--encoding", "utf8", stdin=data, status=2).stderr
    for name in "klingon", "hex", "":
        assert "no encoding" in run("rank", "-f", "-", "--encoding", name, stdin=data, status=2).stderr
