"""The bytes of a file or a pipe, unpacked if they are gzip."""

import gzip
import io
import os
import select
import stat
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from handrank.errors import FileError

_HEAD_BYTES = 64  # enough to tell what kind of file it is
_CHUNK = 1 << 20
MAX_UNPACKED_COPY = 1 << 30  # bytes of a workbook or a Parquet file that is itself packed with gzip


class _Replayed(io.RawIOBase):
    """Reads a stream's first bytes to look at them, and then hands them out again, since a pipe cannot seek."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        start = stream.read(4)
        # This empties the stream's own buffer, which `select` cannot see.
        self.unread: bytes = start + (stream.read1(_CHUNK) if len(start) == 4 else b"")
        self.head = self.unread[:_HEAD_BYTES]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self.unread = self.unread[: len(buffer)], self.unread[len(buffer) :]
        data = data or self._stream.read1(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class ByteStream(io.RawIOBase):
    """An input's bytes, unpacked. `head` holds the first few, which stay to be read."""

    def __init__(self, name: str, raw: IO[bytes]) -> None:
        self.name, self._raw, self._size = name, raw, _size_of(raw)
        with self._reading():
            self._stream = _Replayed(raw)
            self._packed = self._stream.head.startswith(b"\x1f\x8b")
            if self._packed:
                self._stream = _Replayed(gzip.GzipFile(fileobj=io.BufferedReader(self._stream)))
        self.head = self._stream.head

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._reading():
            return self._stream.readinto(buffer)

    def pauses_for(self, seconds: float) -> bool:
        """Whether this is a pipe on which nothing arrives in that time."""
        if self._size or self._packed or self._stream.unread:
            return False
        try:
            return not select.select([self._raw], [], [], seconds)[0]
        except (OSError, ValueError):  # Windows cannot wait for a pipe
            return False

    def fraction_read(self) -> float | None:
        return min(1.0, self._raw.tell() / self._size) if self._size else None

    @contextmanager
    def as_file(self) -> Iterator[IO[bytes]]:
        """The bytes as a file that can seek, for a format that is read from its end. A pipe is copied first."""
        if self._size and not self._packed:
            self._raw.seek(0)
            yield self._raw
            return
        with tempfile.TemporaryFile() as copy:
            while chunk := self.read(_CHUNK):
                copy.write(chunk)
                if self._packed and copy.tell() > MAX_UNPACKED_COPY:
                    raise FileError(f"{self.name} unpacks to more than the limit of 1 GB; unpack it first")
            copy.seek(0)
            yield copy

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, zlib.error) as error:
            raise FileError(f"{self.name} is damaged or cut short: {error}") from None


def _size_of(raw: IO[bytes]) -> int:
    try:
        status = os.fstat(raw.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


@contextmanager
def open_bytes(path: str) -> Iterator[ByteStream]:
    """Opens a file, or standard input if the path is `-`."""
    if path == "-":
        if sys.stdin is None:
            raise FileError("standard input is closed")
        yield ByteStream("standard input", sys.stdin.buffer)
        return
    try:
        raw = open(path, "rb")  # noqa: SIM115 (the caller's own errors must not be taken for this one's)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None
    with raw:
        yield ByteStream(path, raw)
