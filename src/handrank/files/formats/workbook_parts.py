"""Opens a workbook with openpyxl, within limits on what its zip file unpacks to."""

import io
from typing import IO, Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from handrank.errors import FileError

# These limits are for one row, for one string, or for a part of the zip file that is read whole.
MAX_XML_BYTES, MAX_XML_TAGS = 16_000_000, 1_000_000
MAX_SHARED_STRINGS = 200_000_000  # bytes


def open_workbook(file: IO[bytes]) -> Any:
    reader = _Reader(file, read_only=True, data_only=True, keep_links=False)
    reader.archive = _Archive(file)
    reader.read()
    return reader.wb


class _Reader(ExcelReader):
    def read_strings(self) -> None:
        """openpyxl's own method drops `x005F_`, after which an escape cannot be told from text that looks like one."""
        package: Any = self.package
        if (part := package.find(SHARED_STRINGS)) is None:
            return
        if self.archive.getinfo(part.PartName[1:]).file_size > MAX_SHARED_STRINGS:
            raise FileError(f"its text unpacks to more than the limit of {MAX_SHARED_STRINGS // 10**6} MB")
        with self.archive.open(part.PartName[1:]) as xml:
            node: Any
            for _, node in iterparse(xml):
                if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    text: Any = Text.from_tree(node)
                    self.shared_strings.append(text.content)
                    node.clear()


class _Archive(ZipFile):
    def open(self, *args: Any, **options: Any) -> Any:
        return _Part(super().open(*args, **options))


class _Part(io.BufferedIOBase):
    """Counts the XML that is read. The count restarts after each row or string, where the parser frees its memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._bytes, self._tags = stream, 0, 0

    def read(self, size: int | None = -1) -> bytes:
        in_pieces = size is not None and size >= 0
        data = self._stream.read(size if size is not None and in_pieces else MAX_XML_BYTES + 1)
        if in_pieces and (b"row>" in data or b"si>" in data):
            self._bytes = self._tags = 0
        self._bytes, self._tags = self._bytes + len(data), self._tags + data.count(b"<")
        if self._bytes > MAX_XML_BYTES or self._tags > MAX_XML_TAGS:
            limit = f"{MAX_XML_BYTES // 10**6} MB or {MAX_XML_TAGS:,} tags"
            raise FileError(f"a row or a part of it unpacks to more than the limit of {limit}")
        return data

    def close(self) -> None:
        self._stream.close()
