"""Excel workbooks, in and out."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import islice
from typing import IO, Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from handrank.errors import FileError
from handrank.files.formats.spool import Spool
from handrank.files.formats.table_source import TableSource
from handrank.files.formats.values import EXACT_DIGITS, text_of
from handrank.files.source import Note
from handrank.files.table.cells import card_count, looks_like_cards
from handrank.files.table.names import heads_cards
from handrank.grammar import listed, quoted

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767
_SAMPLE = 100  # rows that show whether a sheet holds cards
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ESCAPED = re.compile("_x(00[01][0-9A-F])_")  # how Excel keeps a control character


def read(file: IO[bytes], name: str, spool: Spool, note: Note) -> TableSource:
    table = TableSource(name, "row", spool)
    table.whole = False  # formulas, formats and other sheets are left behind
    with warnings.catch_warnings(action="ignore"):  # they are about styles and the like
        for row in _rows(file, name, note):
            table.add(row)
    return table


def _rows(file: IO[bytes], name: str, note: Note) -> Iterator[list[object]]:
    try:
        with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
            yield from _rows_of(_choose(book.worksheets, note))
    except Exception as error:  # openpyxl lets through whatever the zip and XML readers raise
        raise FileError(
            f"{name} is a damaged workbook, or another kind of zip file ({quoted(str(error), 100)}); "
            "unpack it, or save it as CSV"
        ) from None


def _rows_of(sheet: Any) -> Iterator[list[object]]:
    sheet.reset_dimensions()  # some programs understate them, and rows would be dropped
    for cells in sheet.iter_rows(values_only=True):
        row = [
            _ESCAPED.sub(lambda code: chr(int(code[1], 16)), cell) if isinstance(cell, str) else cell for cell in cells
        ]
        while row and row[-1] in (None, ""):
            row.pop()
        yield row


def _choose(sheets: Sequence[Any], note: Note) -> Any:
    """The first sheet with cards, and one on show before a hidden one."""
    samples = {sheet: list(islice(filter(None, _rows_of(sheet)), _SAMPLE)) for sheet in sheets}
    filled = [sheet for sheet in sheets if samples[sheet]] or sheets[:1]
    chosen = max(filled, key=lambda sheet: (any(map(_shows_cards, samples[sheet])), sheet.sheet_state == "visible"))
    if others := [quoted(sheet.title) for sheet in filled if sheet is not chosen]:
        note(f"only the sheet {quoted(chosen.title)} is read, not {listed(others)}")
    return chosen


def _shows_cards(row: list[object]) -> bool:
    """Cards that are written as numbers show only by their header."""
    cells = list(map(text_of, row))
    return any(map(looks_like_cards, cells)) or sum(map(card_count, cells)) > 1 or sum(map(heads_cards, cells)) > 3


@contextmanager
def writing(file: IO[bytes], names: Sequence[str], headed: bool) -> Iterator[Callable[[list[str], list[object]], None]]:
    """Gives a function that takes a row, as text and as values. `names` are written if the input was `headed`."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet("handrank")
    written = 0

    def add(texts: Sequence[str], values: Sequence[object]) -> None:
        nonlocal written
        written += 1
        if written > _MOST_ROWS or len(values) > _MOST_COLUMNS:
            raise _too_big(f"{_MOST_ROWS:,} rows and {_MOST_COLUMNS:,} columns")
        cells = zip(texts, values, strict=True)
        sheet.append([value if _fits(value) else _text_cell(sheet, text) for text, value in cells])

    try:
        if headed:
            add(names, names)
        yield add
    finally:
        sheet.close()  # left open, it would complain as Python exits
    packed = io.BytesIO()  # on a full disk, openpyxl would leave its zip file open
    book.save(packed)
    file.write(packed.getbuffer())


def _fits(value: object) -> bool:
    """Whether a workbook has a type, other than text, that keeps this value."""
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, int | Decimal):
        return len(Decimal(value).as_tuple().digits) <= EXACT_DIGITS
    if isinstance(value, date | time):
        return getattr(value, "tzinfo", None) is None and getattr(value, "year", 1900) >= 1900
    return value is None or isinstance(value, timedelta)


def _text_cell(sheet: Any, text: str) -> object:
    text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(text) > _LONGEST_CELL:
        raise _too_big(f"{_LONGEST_CELL:,} characters in a cell")
    if not text.startswith(("=", "#")):
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # openpyxl took it for a formula or an error
    return cell


def _too_big(limit: str) -> FileError:
    return FileError(f"a workbook holds at most {limit}; end the output's name in .csv or .parquet")
