"""A table with typed cells, handed on as lines of CSV."""

from collections import deque
from collections.abc import Iterator, Sequence

from handrank.errors import FileError
from handrank.files.formats.delimited import quoted_lines
from handrank.files.formats.spool import Spool
from handrank.files.formats.values import text_of
from handrank.files.source import MAX_LINE_LENGTH, Source

MAX_COLUMNS = 16_384
# Every row is as wide as the widest, so a small file could otherwise stand for billions of empty cells.
MAX_EMPTY_CELLS, MAX_EMPTY_PER_FILLED = 5_000_000, 100


class TableSource(Source):
    """Row N is line N. If the format names the columns, their names are line 0."""

    def __init__(self, name: str, unit: str, spool: Spool) -> None:
        super().__init__(name)
        self.unit, self._spool = unit, spool
        self._width = self._filled_rows = self._filled_cells = 0
        self._recent: deque[tuple[int, list[list[object]]]] = deque(maxlen=4)  # a reader runs a block or two ahead

    def add(self, row: list[object]) -> None:
        self._width = max(self._width, len(row))
        filled = len(row) - row.count(None)
        self._filled_rows += filled > 0
        self._filled_cells += filled
        size = sum([len(cell) for cell in row if isinstance(cell, str | bytes)])
        self._spool.add(row if filled else [], size + len(row))
        if size > MAX_LINE_LENGTH:
            raise FileError(f"{self._last_row()} is longer than the limit of 1 MB")
        if self._width > MAX_COLUMNS:
            raise FileError(f"{self._last_row()} takes the table past the limit of {MAX_COLUMNS:,} columns")
        if self._width * self._filled_rows > MAX_EMPTY_CELLS + MAX_EMPTY_PER_FILLED * self._filled_cells:
            raise FileError(
                f"{self._last_row()} takes the table past the limit of {MAX_EMPTY_CELLS:,} empty cells: "
                f"it has {self._width:,} columns, and most rows fill only a few"
            )

    def _last_row(self) -> str:
        return f"{self.unit} {self._spool.rows} of {self.name}"

    def blocks(self) -> Iterator[list[str]]:
        header = [self.columns] if self.columns else []
        for rows in self._spool.batches():
            if any(rows):
                self._recent.append((self.lines_read + 1, rows))
            self.lines_read += len(rows)
            cells = [[*map(text_of, row), *[""] * (self._width - len(row))] if row else [] for row in rows]
            yield quoted_lines([*header, *cells], ",")
            header = []

    def fraction_read(self) -> float | None:
        return self.lines_read / (self._spool.rows or 1)

    def values(self, line: int) -> Sequence[object] | None:
        return next((rows[line - first] for first, rows in self._recent if 0 <= line - first < len(rows)), ())
