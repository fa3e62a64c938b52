"""Bytes into text."""

import gzip
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from handrank.errors import FileError
from handrank.files.formats.unpacking import ByteStream
from handrank.files.source import TextSource

ROYAL = "Ah Kh Qh Jh Th"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def text_of(stream, encoding=None):
    return "".join(TextSource(ByteStream("a", stream), encoding, note=lambda _: None).pieces())


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_member_of_a_zip_file_as_text(encoding, end):
    text = "Seat 1: Al\n" * 5000 + "Zoë wins €5 \u2013 ½\n"
    with zipfile.ZipFile(io.BytesIO(), "w") as packed:
        packed.writestr("a.txt", text.replace("\n", end).encode(encoding))
        with packed.open("a.txt") as member:
            assert text_of(member) == text.replace("\n", end)
            assert not member.closed


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["AA", "A♥K♥Q♥J♥T♥\n" * 50, "王小明 A♥\n" + ROYAL, ""])
def test_text_that_detectors_misread(encoding, text):
    assert text_of(io.BytesIO(gzip.compress(text.encode(encoding)))) == text


def test_a_given_encoding_yields_to_a_mark():
    for saved in "cp1250", "utf-8-sig", "utf-16":
        assert text_of(io.BytesIO("Łukasz".encode(saved)), "cp1250") == "Łukasz"
    with pytest.raises(FileError, match="a is a Parquet file"):
        text_of(io.BytesIO(b"PAR1"))


def test_a_stray_byte_after_a_mark(run):
    data = f"name,hand\nZoë,{ROYAL}\n".encode("utf-8-sig") + f"José,{ROYAL}\n".encode("cp1252")
    done = run("rank", "-f", "-", stdin=data)
    assert [line.split(",")[0] for line in done.stdout.splitlines()] == ["name", "Zoë", "José"]
    assert "line 3 of standard input is not UTF-8" in done.stderr


@pytest.mark.parametrize(
    "command, cell, advised",
    [("rank -f r.xlsx", [ROYAL], True), ("payback r.xlsx", ["flush", 6], True), ("range @r.xlsx", ["AA"], False)],
)
def test_only_a_command_that_has_the_option_advises_a_sheet(run, command, cell, advised):
    book = openpyxl.Workbook()
    for sheet in book.active, book.create_sheet("More"):
        sheet.append(cell)
    book.save("r.xlsx")
    notes = run(*command.split()).stderr
    assert ("not 'More'" in notes, "--sheet" in notes) == (True, advised)


@pytest.mark.parametrize(
    "command, text, advised",
    [
        ("rank -f a.txt", f"Zoë: {ROYAL}", True),
        ("equity -f a.txt", '{"players": ["AA", "KK"], "name": "Zoë"}', True),
        ("payback a.txt", "name: Zoë\nflush: 6", False),
    ],
)
def test_only_a_command_that_has_the_option_advises_an_encoding(run, command, text, advised):
    Path("a.txt").write_text(text, "cp1252")
    notes = run(*command.split()).stderr
    assert ("Windows-1252" in notes, "--encoding" in notes) == (True, advised)
