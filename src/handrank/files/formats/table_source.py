"""A table with typed cells, handed on as lines of CSV."""

from collections import deque
from collections.abc import Iterator, Sequence

from handrank.files.formats.delimited import quoted_lines
from handrank.files.formats.spool import Spool
from handrank.files.formats.values import text_of
from handrank.files.source import Source


class TableSource(Source):
    """Each row is one line, so the two have the same number. Names that the format gives are line 0."""

    def __init__(self, name: str, unit: str, spool: Spool) -> None:
        super().__init__(name)
        self.unit, self._spool = unit, spool
        self._width = 0
        self._recent: deque[tuple[int, list[list[object]]]] = deque(maxlen=4)  # a reader runs a block or two ahead

    def add(self, row: list[object]) -> None:
        self._width = max(self._width, len(row))
        self._spool.add(row)

    def blocks(self, at_once: bool = False) -> Iterator[list[str]]:
        header = [self.columns] if self.columns else []
        for rows in self._spool.batches():
            if any(rows):
                self._recent.append((self.lines_read + 1, rows))
            self.lines_read += len(rows)
            cells = [[*map(text_of, row), *[""] * (self._width - len(row))] for row in rows]
            yield quoted_lines([*header, *cells], ",")
            header = []

    def fraction_read(self) -> float | None:
        return self.lines_read / (self._spool.rows or 1)

    def values(self, line: int) -> Sequence[object] | None:
        return next((rows[line - first] for first, rows in self._recent if 0 <= line - first < len(rows)), ())
