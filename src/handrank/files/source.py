"""A file, however it was saved, as a stream of lines."""

import codecs
import gzip
import io
import os
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from handrank.errors import FileError

LONGEST_LINE = 1_000_000
_BLOCK = 1 << 15  # characters read at a time; the rows made of many more fall out of the CPU's cache
_HEAD = 64  # bytes that are enough to tell what kind of file it is

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save it as CSV",
    b"PAR1": "a Parquet file; save it as CSV, or read its column with handrank.batch.parse",
    b"BZh91AY": "packed with bzip2; unpack it, or use gzip",
    b"\xfd7zXZ": "packed with xz; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it, or use gzip",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken one by one, since the first may come a million rows in."""
    assert isinstance(error, UnicodeDecodeError)
    byte = error.object[error.start : error.start + 1]
    return byte.decode("cp1252", "ignore") or byte.decode("latin-1"), error.start + 1


codecs.register_error("handrank.windows-1252", _as_windows_1252)


class _Replayed(io.RawIOBase):
    """A stream whose first bytes have been looked at. A pipe cannot be wound back."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.head: bytes = stream.read(4)
        self._unread = self.head = self.head + (stream.read1(_HEAD) if len(self.head) == 4 else b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        data = data or self._stream.read1(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class Source:
    """Lines keep their ends. `lines_read` counts those handed out in blocks so far."""

    def __init__(self, name: str, raw: BinaryIO) -> None:
        self.name, self._raw = name, raw
        self.lines_read = 0
        self._size = _size_of(raw)
        with self._reading():
            stream = _Replayed(raw)
            if stream.head.startswith(b"\x1f\x8b"):
                stream = _Replayed(gzip.GzipFile(fileobj=io.BufferedReader(stream)))
        encoding = self._encoding(stream.head)
        errors = "handrank.windows-1252" if encoding == "utf-8-sig" else "strict"
        self._text = io.TextIOWrapper(io.BufferedReader(stream, _BLOCK), encoding, errors, newline="")

    def _encoding(self, head: bytes) -> str:
        for start, what in _NOT_TEXT.items():
            if head.startswith(start):
                raise FileError(f"{self.name} is {what}")
        for mark, encoding in _MARKS:
            if head.startswith(mark):
                return encoding
        # UTF-16 without a mark: most of its characters have a zero byte, always on the same side.
        even, odd = head[::2].count(0), head[1::2].count(0)
        if abs(even - odd) > len(head) // 8:
            return "utf-16-be" if even > odd else "utf-16-le"
        return "utf-8-sig"

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, zlib.error, UnicodeError) as error:
            after = f" after line {self.lines_read}" if self.lines_read else ""
            raise FileError(f"{self.name} is damaged or cut short{after}: {error}") from None

    def blocks(self, at_once: bool = False) -> Iterator[list[str]]:
        """Lists of lines. With `at_once`, each line comes as soon as it has arrived."""
        while True:
            with self._reading():
                text = "" if at_once else self._text.read(_BLOCK)
                text += self._text.readline(LONGEST_LINE + 2)
            if not text:
                return
            lines = io.StringIO(text, newline="").readlines()
            if "\0" in text:
                line = self.lines_read + next(place for place, line in enumerate(lines, 1) if "\0" in line)
                raise FileError(f"{self.name} is not a text file: line {line} holds a zero byte")
            self.lines_read += len(lines)
            if len(lines[-1].rstrip("\r\n")) > LONGEST_LINE:
                raise FileError(f"line {self.lines_read} of {self.name} is longer than the limit of 1 MB")
            yield lines

    def fraction_read(self) -> float | None:
        """None where the size is not known, as for a pipe."""
        return min(1.0, self._raw.tell() / self._size) if self._size else None


def _size_of(raw: BinaryIO) -> int:
    try:
        status = os.fstat(raw.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


@contextmanager
def open_source(path: str) -> Iterator[Source]:
    """`-` is standard input."""
    if path == "-":
        if sys.stdin is None:
            raise FileError("standard input is closed")
        yield Source("standard input", sys.stdin.buffer)
        return
    try:
        raw = open(path, "rb")  # noqa: SIM115 (the caller's own errors must not be taken for this one's)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None
    with raw:
        yield Source(path, raw)
