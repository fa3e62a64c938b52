"""Which format a table is in: an input by its first bytes, and an output by its name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import IO

from handrank.errors import FileError
from handrank.files.formats import json_records
from handrank.files.formats.extra import require
from handrank.files.formats.spool import open_spool
from handrank.files.formats.unpacking import open_bytes
from handrank.files.messages import Note
from handrank.files.source import Source, TextSource
from handrank.files.table.layout import shows_a_row

AddRow = Callable[[list[str], list[object]], None]
Writing = Callable[[IO[bytes], Sequence[str], bool], AbstractContextManager[AddRow]]


@contextmanager
def open_table(
    path: str, encoding: str | None, players: int, note: Note, sheet: str | None = None, only_lines: bool = False
) -> Iterator[Source]:
    """Text as it stands, and any other format as lines of CSV. With `only_lines`, no header is waited for."""

    def is_enough(start: str) -> bool:
        return (only_lines or shows_a_row(start)) and not json_records.is_json(start, players)

    with open_bytes(path) as data, open_spool() as spool:
        if data.head.startswith(b"PK\x03\x04"):
            require("openpyxl", f"{data.name} is a zip file or a workbook, and a workbook")
            from handrank.files.formats import workbook

            with data.as_file() as file:
                yield workbook.read(file, data.name, spool, note, sheet)
        elif sheet is not None:
            raise FileError(f"{data.name} is not a workbook, so it has no sheets for --sheet to choose from")
        elif data.head.startswith(b"PAR1"):
            require("pyarrow.parquet", f"reading {data.name}")
            from handrank.files.formats.parquet_source import ParquetSource

            with data.as_file() as file:
                yield ParquetSource(file, data.name, spool, players)
        else:
            text = TextSource(data, encoding, note)
            is_json = json_records.is_json(text.peek(is_enough), players)
            yield json_records.read(text, spool, players, note) if is_json else text


def is_parquet(path: str | None) -> bool:
    return (path or "").lower().endswith((".parquet", ".pq"))


def typed_format(path: str | None) -> Writing | None:
    """How to write a workbook or Parquet, if the name asks for one."""
    name = (path or "").lower()
    if name.endswith(".xlsx"):
        require("openpyxl", f"writing {path}")
        from handrank.files.formats import workbook

        return workbook.writing
    if is_parquet(path):
        require("pyarrow.parquet", f"writing {path}")
        from handrank.files.formats import parquet

        return parquet.writing
    return None
