"""Which format a table is in: an input by its first bytes, and an output by its name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import IO

from handrank.files.formats import json_records
from handrank.files.formats.extra import require
from handrank.files.formats.spool import open_spool
from handrank.files.formats.unpacking import open_bytes
from handrank.files.source import Note, Source, TextSource

AddRow = Callable[[list[str], list[object]], None]
Writing = Callable[[IO[bytes], Sequence[str], bool], AbstractContextManager[AddRow]]


@contextmanager
def open_table(path: str, encoding: str | None, players: int, note: Note) -> Iterator[Source]:
    """Text as it stands, and any other format as lines of CSV."""
    with open_bytes(path) as data, open_spool() as spool:
        if data.head.startswith(b"PK\x03\x04"):
            require("openpyxl", f"{data.name} is a zip file or a workbook, and a workbook")
            from handrank.files.formats import workbook

            with data.as_file() as file:
                yield workbook.read(file, data.name, spool, note)
        elif data.head.startswith(b"PAR1"):
            require("pyarrow.parquet", f"reading {data.name}")
            from handrank.files.formats import parquet

            with data.as_file() as file:
                yield parquet.read(file, data.name, spool, players)
        else:
            text = TextSource(data, encoding, note)
            yield json_records.read(text, spool, players, note) if json_records.is_json(text.start(), players) else text


def typed_format(path: str | None) -> Writing | None:
    """How to write a workbook or Parquet, if the name asks for one."""
    name = (path or "").lower()
    if name.endswith(".xlsx"):
        require("openpyxl", f"writing {path}")
        from handrank.files.formats import workbook

        return workbook.writing
    if name.endswith((".parquet", ".pq")):
        require("pyarrow.parquet", f"writing {path}")
        from handrank.files.formats import parquet

        return parquet.writing
    return None
