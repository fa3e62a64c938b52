"""Rows as lines of CSV."""

import csv
import re
from collections.abc import Sequence
from itertools import chain
from types import SimpleNamespace

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@].", re.DOTALL)
_MAYBE_FORMULA = re.compile(r"\0(?:[\s=+@]|-(?![0-9]+\.?[0-9]*\0))")  # a quick look at many cells at once
_CURRENCY = r"[A-Z]{0,2}[$¢-¥฿\u20a0-\u20c0]"
_NUMBER = re.compile(
    rf"""\s*[-+]?
    (?:{_CURRENCY}\s?|[A-Z]{{3}}\s)?             # letters need the space, since EUR5 is a cell's address
    [.,]?[0-9]+(?:[.,'\u2019 \xa0\u2009\u202f][0-9]+)*(?:[eE][-+]?[0-9]+|[.,]-?)?
    (?:\s?(?:[%‰]|{_CURRENCY}|[^\W\d_]{{1,3}}\.?))?  # a unit such as EUR, zł or bb
    \s*""",
    re.VERBOSE,
)


def as_csv(rows: Sequence[Sequence[str]], delimiter: str) -> list[str]:
    """A line for each row, without its end, and safe to open in a spreadsheet.

    A cell that would run as a formula gets a leading apostrophe. A number stays as it is.
    """
    cells = "\0" + "\0".join(chain.from_iterable(rows)) + "\0"
    if _MAYBE_FORMULA.search(cells):
        rows = [[_as_text(cell) if cell[:1] < "A" or cell[0].isspace() else cell for cell in row] for row in rows]
    if not any(special in cells for special in (delimiter, '"', "\r", "\n")):
        return list(map(delimiter.join, rows))
    return [line[:-2] for line in quoted_lines(rows, delimiter)]


def quoted_lines(rows: Sequence[Sequence[str]], delimiter: str) -> list[str]:
    """A line for each row, with its end, even if a cell has line breaks of its own."""
    lines: list[str] = []
    # With both characters as the line's end, every Python quotes a cell that holds either.
    csv.writer(SimpleNamespace(write=lines.append), delimiter=delimiter, lineterminator="\r\n").writerows(rows)
    return lines


def _as_text(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
