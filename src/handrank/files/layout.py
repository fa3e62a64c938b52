"""What kind of file the first lines say that it is: plain lines or a table, and where the rows begin."""

import csv
import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from handrank.errors import FileError
from handrank.files.columns import UCI, Columns, bare, card_count, chosen_columns, guess_columns, names_cards

_DELIMITERS = "\t;,|"
# Spreadsheets save an empty row as its delimiters, and old tools end a file with Ctrl-Z.
BLANK = ' \t\r\n,;"\x1a\xa0\ufeff'
_SAMPLE = 60  # lines that are not blank
_NUMBER = re.compile(r"\s*[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?\s*")
_LIKE_A_CARD = re.compile(r"(?<![a-z0-9])(?:(?:[2-9tjqka]|10)[cdhs♣♦♥♠][^a-z0-9]*){2}", re.IGNORECASE)


class Layout(NamedTuple):
    first_row: int  # the lines before it are the header and any titles
    titles: tuple[int, ...] = ()
    header: tuple[str, ...] = ()
    delimiter: str | None = None  # None for one hand a line
    padded: bool = False  # there are spaces between a delimiter and a quote
    columns: Columns = Columns((0,))
    width: int = 1


def find_layout(lines: list[str], layout: str, wanted: Sequence[str], players: int) -> Layout:
    """`layout` and `wanted` are the user's --layout and --columns."""
    filled = dict(islice(((at, line.strip(" \r\n")) for at, line in enumerate(lines) if line.strip(BLANK)), _SAMPLE))
    if not filled or layout == "lines":
        return Layout(0)
    padded = any(re.search(r'[,;|] +"', line) for line in filled.values())
    tables = {
        each: {at: _cells(line, each, padded) for at, line in filled.items()}
        for each in _DELIMITERS + " " * (layout == "uci")
    }
    comments = _leading_comments(filled)
    first_row = comments[-1] + 1 if comments else 0
    delimiter, header_at = _named_header(filled, tables, wanted) or (None, None)
    if delimiter is None:
        delimiter = max(tables, key=lambda each: _regularity(list(tables[each].values())))
        if layout != "uci" and not wanted and _is_plain(filled, tables[delimiter]):
            return Layout(first_row, comments)
        header_at = _unnamed_header(filled, tables[delimiter])

    rows = tables[delimiter]
    first_row = first_row if header_at is None else header_at + 1
    header = () if header_at is None else tuple(rows[header_at])
    titles = tuple(at for at in filled if at < first_row and at != header_at)
    if len(header) == 1 and layout != "uci":
        chosen_columns(header, wanted, 1)
        return Layout(first_row, titles, header)
    data = [row for at, row in rows.items() if at >= first_row]
    width = len(header) or max(map(len, data), default=0)
    return Layout(
        first_row, titles, header, delimiter, padded, _columns(header, data, layout, wanted, width, players), width
    )


def _columns(
    header: tuple[str, ...], data: list[list[str]], layout: str, wanted: Sequence[str], width: int, players: int
) -> Columns:
    if layout == "uci" and not (header and names_cards(header)):
        places = chosen_columns(header, wanted, width).cards if wanted else tuple(range(2 * len(UCI.cards)))
        if width < len(places) or len(places) % 2:
            raise FileError(
                f"the UCI layout has ten columns, a suit and a rank for each card, not {min(width, len(places))}"
            )
        return Columns(places[1::2], places[::2])
    return chosen_columns(header, wanted, width) if wanted else guess_columns(header, data, players)


def _cells(line: str, delimiter: str, padded: bool) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=padded))
    except csv.Error:
        return [line]


def _is_data(line: str, cells: list[str]) -> bool:
    """Cards or numbers, even bad ones. Such a line is never passed over as a title."""
    numbers = [cell.strip() for cell in cells if _NUMBER.fullmatch(cell)]
    counting = len(numbers) > 1 and numbers == [str(place) for place in range(len(numbers))]  # pandas' own header
    return bool(_LIKE_A_CARD.search(line)) or (len(numbers) >= 4 and not counting) or sum(map(card_count, cells)) > 1


def _named_header(
    lines: dict[int, str], tables: dict[str, dict[int, list[str]]], wanted: Sequence[str]
) -> tuple[str, int] | None:
    """The delimiter and the line of a header with names that we know. A title may look like one, so the widest wins."""
    names = {bare(name) for name in wanted if not name.isdigit()}
    best = None
    for at, line in lines.items():
        if any(_is_data(line, rows[at]) for rows in tables.values()):
            break
        for delimiter, rows in tables.items():
            cells = rows[at]
            if names_cards(cells) or names & set(map(bare, cells)):
                size = sum(bool(cell.strip()) for cell in cells), len(cells)
                best = best if best and best[0] > size else (size, delimiter, at)
    if best and best[0][0] == 1:  # one name alone is a title if a wider header follows
        for rows in tables.values():
            header_at = _unnamed_header(lines, rows)
            if header_at is not None and header_at > best[2] and len(rows[header_at]) > 1:
                return None
    return best[1:] if best else None


def _regularity(rows: list[list[str]]) -> tuple[int, int]:
    """How many rows have the commonest width above one; then, between equals, how many cells hold cards."""
    widths = [len(row) for row in rows if len(row) > 1]
    return max(map(widths.count, widths), default=0), sum(card_count(cell) > 0 for row in rows for cell in row)


def _is_plain(lines: dict[int, str], rows: dict[int, list[str]]) -> bool:
    """Whole lines read as cards, under no header; or nothing splits them."""
    data = [at for at, line in lines.items() if _is_data(line, rows[at])] or list(lines)
    if 2 * sum(len(rows[at]) == 1 for at in data) > len(data):
        return True
    return any(card_count(lines[at]) for at in data) and _unnamed_header(lines, rows) is None


def _leading_comments(lines: dict[int, str]) -> tuple[int, ...]:
    first = next(
        (at for at, line in lines.items() if not line.startswith(("#", "sep=")) or _LIKE_A_CARD.search(line)), None
    )
    return tuple(at for at in lines if first is None or at < first)


def _unnamed_header(lines: dict[int, str], rows: dict[int, list[str]]) -> int | None:
    """The first line above the data that has a name for about every column."""
    first_data = next((at for at, line in lines.items() if _is_data(line, rows[at])), None)
    if first_data is None:
        return None
    width = sum(bool(cell.strip()) for cell in rows[first_data])
    for at in (at for at in lines if at < first_data):
        names = [cell.strip() for cell in rows[at] if cell.strip()]
        words = not any(map(_NUMBER.fullmatch, names)) or names == [str(place) for place in range(len(names))]
        if words and len(rows[at]) > 1 and len(names) >= max(width - 1, 1 + bool(rows[at][0].strip())):
            return at
    return None
