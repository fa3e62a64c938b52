"""Chooses the format of a table: for an input by its first bytes, and for an output by its name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from importlib import import_module
from typing import IO

from handrank.errors import FileError
from handrank.files.formats import json_records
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
    """Opens text as it is, and any other format as lines of CSV. With `only_lines`, there can be no header."""

    def is_enough(start: str) -> bool:
        return (only_lines or shows_a_row(start)) and not json_records.is_json(start, players)

    with open_bytes(path) as data, open_spool() as spool:
        if data.head.startswith(b"PK\x03\x04"):
            _require("openpyxl", f"{data.name} is a zip file or a workbook, and a workbook")
            from handrank.files.formats import workbook

            with data.as_file() as file:
                yield workbook.read(file, data.name, spool, note, sheet)
        elif sheet is not None:
            raise FileError(f"{data.name} is not a workbook, so it has no sheets for --sheet to choose from")
        elif data.head.startswith(b"PAR1"):
            _require("pyarrow.parquet", f"reading {data.name}")
            from handrank.files.formats.parquet_source import ParquetSource

            with data.as_file() as file:
                yield ParquetSource(file, data.name, spool, players)
        else:
            text = TextSource(data, encoding, note)
            text.refuse_histories()
            is_json = json_records.is_json(text.peek(is_enough), players)
            yield json_records.read(text, spool, players, note) if is_json else text


def is_parquet(path: str | None) -> bool:
    return (path or "").lower().endswith((".parquet", ".pq"))


def typed_format(path: str | None) -> Writing | None:
    """How to write a workbook or Parquet, if the name asks for one."""
    name = (path or "").lower()
    if name.endswith(".xlsx"):
        _require("openpyxl", f"writing {path}")
        from handrank.files.formats import workbook

        return workbook.writing
    if is_parquet(path):
        _require("pyarrow.parquet", f"writing {path}")
        from handrank.files.formats import parquet

        return parquet.writing
    return None


def _require(module: str, purpose: str) -> None:
    """Loads a library of the `files` extra."""
    try:
        import_module(module)
    except ImportError:
        library = module.partition(".")[0]
        raise FileError(f"{purpose} needs {library}; from a clone of handrank, run: pip install '.[files]'") from None
