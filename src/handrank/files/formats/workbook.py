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

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from handrank.errors import FileError, Remedy, with_location
from handrank.files.formats.spool import Spool
from handrank.files.formats.table_source import MAX_COLUMNS, TableSource
from handrank.files.formats.values import EXACT_DIGITS, text_of
from handrank.files.formats.workbook_parts import open_workbook
from handrank.files.messages import Guess, Note
from handrank.files.table.cells import card_count, looks_like_cards
from handrank.files.table.names import heads_cards
from handrank.grammar import listed, quoted

MAX_ROWS, MAX_CELL_LENGTH = 1_048_576, 32_767
_SAMPLE = 100  # rows that show whether a sheet holds cards

# A workbook keeps a character that XML would refuse or change as _x000D_. Text that looks so has its `_` escaped.
_NOT_XML = "\0-\x08\x0b-\x1f\ufffe\uffff"
_TO_ESCAPE = re.compile(f"[{_NOT_XML}]|_(?=x[0-9A-Fa-f]{{4}}[_{_NOT_XML}])")
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")


def read(file: IO[bytes], name: str, spool: Spool, note: Note, sheet: str | None) -> TableSource:
    table = TableSource(name, "row", spool)
    table.whole = False  # formulas, formats and other sheets are left behind
    with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and other parts that we do not use
        for row in _rows(file, name, note, sheet):
            table.add(row)
    return table


def _rows(file: IO[bytes], name: str, note: Note, sheet: str | None) -> Iterator[list[object]]:
    try:
        with closing(open_workbook(file)) as book:
            yield from _rows_of(_choose(book.worksheets, note) if sheet is None else _find(book.worksheets, sheet))
    except Exception as error:  # openpyxl lets through whatever the zip and XML readers raise
        for each in error, error.__cause__:  # it also wraps some errors in its own
            if isinstance(each, FileError):
                raise with_location(each, name) from None
        raise FileError(
            f"{name} is a damaged workbook, or another kind of zip file ({quoted(str(error), 100)}); "
            "unpack it, or save it as CSV. For a zip of hand histories, run `handrank history`"
        ) from None


def _rows_of(sheet: Any) -> Iterator[list[object]]:
    sheet.reset_dimensions()  # some programs understate them, and rows would be dropped
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > MAX_ROWS:
            raise FileError(f"the sheet {quoted(sheet.title)} goes past the limit of {MAX_ROWS:,} rows")
        filled = len(cells) - cells.count(None)
        if cells[:filled].count(None) == 0:  # a format alone can make a row thousands of cells long
            cells = cells[:filled]
        row = [_unescaped(cell) if isinstance(cell, str) and "_x" in cell else cell for cell in cells]
        while row and row[-1] in (None, ""):
            row.pop()
        yield row


def _unescaped(text: str) -> str:
    text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # an emoji is two escapes


def _find(sheets: Sequence[Any], wanted: str) -> Any:
    """The sheet with that name, or else with that number."""
    by_number = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    known = by_number | {sheet.title.strip().casefold(): sheet for sheet in sheets}
    if (found := known.get(wanted.strip().casefold())) is None:
        titles = listed(f"{quoted(sheet.title)} ({number})" for number, sheet in by_number.items())
        raise FileError(f"there is no sheet {quoted(wanted)}; the workbook has {titles}")
    return found


def _choose(sheets: Sequence[Any], note: Note) -> Any:
    """The first sheet with cards. A visible sheet wins over a hidden one."""
    # For each sheet, whether each of its first rows shows cards.
    samples = {sheet: list(map(_shows_cards, islice(filter(None, _rows_of(sheet)), _SAMPLE))) for sheet in sheets}
    filled = [sheet for sheet in sheets if samples[sheet]] or sheets[:1]
    chosen = max(filled, key=lambda sheet: (any(samples[sheet]), sheet.sheet_state == "visible"))
    if others := [quoted(sheet.title) for sheet in filled if sheet is not chosen]:
        text = f"only the sheet {quoted(chosen.title)} is read, not {listed(others)}"
        note(Guess(text, Remedy("choose another", "sheet")))
    return chosen


def _shows_cards(row: list[object]) -> bool:
    """Whether the row has cards, or is the header of cards that are written as numbers."""
    cells = [text_of(cell)[:MAX_CELL_LENGTH] for cell in row if cell is not None]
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
        if written > MAX_ROWS or len(values) > MAX_COLUMNS:
            raise _too_big(f"{MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns")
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
    text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(text) > MAX_CELL_LENGTH:
        raise _too_big(f"{MAX_CELL_LENGTH:,} characters in a cell")
    if not text.startswith(("=", "#")):
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # openpyxl took it for a formula or an error
    return cell


def _too_big(limit: str) -> FileError:
    return FileError(f"a workbook holds at most {limit}; end the output's name in .csv or .parquet")
