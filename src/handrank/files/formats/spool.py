"""Keeps rows in a temporary file until the last has been read, since it may add a column or change a type."""

import pickle
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

_BATCH_ROWS, _BATCH_CHARACTERS = 500, 1 << 21
_BYTES_IN_MEMORY = 1 << 23


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._last: list[Any] = []
        self.rows = self._stored = self._size = 0

    def add(self, row: object, size: int = 0) -> None:
        """`size` is roughly the row's length as text. Long rows make short batches."""
        if len(self._last) == _BATCH_ROWS or self._size > _BATCH_CHARACTERS:
            pickle.dump(self._last, self._file)
            self._last, self._size = [], 0
            self._stored += 1
        self._last.append(row)
        self._size += size
        self.rows += 1

    def batches(self) -> Iterator[list[Any]]:
        self._file.seek(0)
        for _ in range(self._stored):
            yield pickle.load(self._file)
        if self._last:
            yield self._last


@contextmanager
def open_spool() -> Iterator[Spool]:
    with tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY) as file:
        yield Spool(file)
