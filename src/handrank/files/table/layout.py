"""Works out from a file's first lines whether it is plain lines or a table, and where its rows begin."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from handrank.files.table.cells import BLANK, Indexes, card_count, is_totals, looks_like_cards
from handrank.files.table.columns import FirstRows, is_unnamed, places_of
from handrank.files.table.labels import without_labels
from handrank.files.table.names import bare, heads_cards
from handrank.files.table.seats import CardColumns, Seater
from handrank.rules.game import Game

_DELIMITERS = "\t;,|"
_SAMPLE = 100  # rows that are not blank
_NUMBER = re.compile(r"[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?")


class Layout(NamedTuple):
    """Lines are counted from 0."""

    first_row: int = 0
    titles: tuple[int, ...] = ()
    header_at: int | None = None
    header: tuple[str, ...] = ()
    delimiter: str | None = None  # None for one hand a line
    padded: bool = False  # there are spaces between a delimiter and a quote
    columns: CardColumns = CardColumns()
    width: int = 1
    unused: Indexes = ()  # columns of cards that do not play
    empty: Indexes = ()  # columns that are empty in the first rows, and may hold cards further down


class _PlacedRow(NamedTuple):
    at: int
    end: int  # a quoted cell may run over several lines
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def is_data(self) -> bool:
        """Whether the row has cards or numbers, even bad ones. Such a row is never passed over as a title."""
        if any(map(looks_like_cards, self.cells)) or sum(map(card_count, self.cells)) > 1:
            return True
        return len(self._numbers) >= 4 and not self.is_words

    @property
    def is_words(self) -> bool:
        """Whether the row could be a header. `0,1,2` could, since pandas writes that for columns without names."""
        counts = [[str(first + place) for place in range(len(self.filled))] for first in (0, 1)]
        return (
            any(map(heads_cards, self.cells)) or not self._numbers or (len(self.filled) > 1 and self.filled in counts)
        )

    @property
    def _numbers(self) -> list[str]:
        return list(filter(_NUMBER.fullmatch, self.filled))


def find_layout(lines: list[str], layout: str, wanted: Sequence[str], players: int, game: Game) -> Layout:
    """`layout` and `wanted` are the user's --layout and --columns."""
    if not lines or layout == "lines":
        return Layout()
    sample = list(islice((line for line in lines if line.strip(BLANK)), _SAMPLE))
    padded = 2 * sum(bool(re.search(r'[,;|] +"', line)) for line in sample) >= len(sample)
    tables = {each: _rows(lines, each, padded) for each in (_DELIMITERS + " " if layout == "uci" else _DELIMITERS)}
    delimiter = max(tables, key=lambda each: _fit(tables[each], wanted))
    rows = tables[delimiter]

    header = _header(rows, wanted)
    titles = [row for row in rows if row.at < header.at] if header else _titles(rows)
    first_row = header.end if header else titles[-1].end if titles else 0
    found = Layout(first_row, tuple(row.at for row in titles))
    data = [row for row in rows if row.at >= first_row and not is_totals(row.cells)]
    if header:
        names = _merged_names(header.cells, titles[-1].cells if titles else [], data)
        found = found._replace(header_at=header.at, header=tuple(names))

    if layout != "uci" and (len(header.cells) == 1 if header else not wanted and _is_plain(data)):
        if header:  # this raises an error if the header does not fit the options
            Seater(FirstRows(found.header, [[" ".join(row.cells)] for row in data]), game, players, wanted).by_names()
        return found
    table = FirstRows(found.header, [row.cells for row in data])
    seater = Seater(table, game, players, wanted)
    seats = seater.as_uci() if layout == "uci" else seater.by_names()
    rest = [column for column in table.columns(range(table.width)) if set(column.places).isdisjoint(seats.places)]
    unused = places_of(filter(table.shows_cards, rest))
    empty = tuple(column.place for column in rest if not table.cells[column.place])
    return found._replace(
        delimiter=delimiter, padded=padded, columns=seats, width=table.width, unused=unused, empty=empty
    )


def shows_a_row(text: str) -> bool:
    """Whether the start of a file has got past its titles and its header."""
    return any(_PlacedRow(0, 0, re.split(f"[{_DELIMITERS} ]", line)).is_data for line in text.splitlines())


def split_row(line: str, delimiter: str) -> list[str]:
    """The cells of one line. There are none if it is blank."""
    return [cell.strip() for row in _rows([line], delimiter, padded=True) for cell in row.cells]


def _merged_names(header: list[str], above: list[str], data: list[_PlacedRow]) -> list[str]:
    """The header, allowing for cells that were merged in it or in the row above it."""
    names = [name for name in header if not is_unnamed(name)]
    if len(set(names)) < len(names) and sum(map(heads_cards, above)) > 1 and len(above) <= len(header):
        group, joined = "", []  # `Player 1` stands over `Card 1,Card 2`
        for upper, lower in zip_longest(above, header, fillvalue=""):
            group = upper.strip() or group
            joined.append(f"{group} {lower}".strip())
        return joined
    beyond = max((row.cells[len(header) :] for row in data), key=len, default=[])
    if any(map(is_unnamed, header[1:])) and all(card_count(cell) == 1 for cell in beyond):
        return header + [""] * len(beyond)  # the last name's empty cells were left off
    return header


def _rows(lines: list[str], delimiter: str, padded: bool) -> list[_PlacedRow]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded)
    rows: list[_PlacedRow] = []
    at = 0
    with suppress(csv.Error):  # reading the file itself will report it
        for cells in reader:
            if "".join(cells).strip(BLANK):
                rows.append(_PlacedRow(at, reader.line_num, cells))
            if len(rows) == _SAMPLE:
                break
            at = reader.line_num
    return rows


def _known(row: _PlacedRow, wanted: Sequence[str]) -> set[int]:
    """The places of the names that we know, or that the user asked for."""
    asked = {bare(name) for name in wanted if not name.isdigit()}
    return {place for place, name in enumerate(row.cells) if heads_cards(name) or bare(name) in asked}


def _above_data(rows: list[_PlacedRow]) -> list[_PlacedRow]:
    return list(takewhile(lambda row: not row.is_data, rows))


def _fit(rows: list[_PlacedRow], wanted: Sequence[str]) -> tuple[int, ...]:
    """How well a delimiter suits: by a header that it splits into names, by rows of one width, by cells of cards."""
    named = max((len(row.cells) for row in _above_data(rows) if _known(row, wanted)), default=0)
    widths = [len(row.cells) for row in rows if len(row.cells) > 1]
    regular = max(map(widths.count, widths), default=0)
    return named > 1, regular, sum(card_count(cell) > 0 for row in rows[:10] for cell in row.cells)


def _header(rows: list[_PlacedRow], wanted: Sequence[str]) -> _PlacedRow | None:
    """The likeliest header among the rows above the data. A title or a bad first row can look like one too."""
    above = _above_data(rows)
    data = rows[len(above) :]
    width = len(data[0].filled) if data else 0
    holding = set(FirstRows((), [row.cells for row in data]).holding)

    def names_each_column(row: _PlacedRow) -> bool:
        return row.is_words and len(row.filled) >= max(width - 1, 2 if row.cells[0].strip() else 1) > 0 and bool(data)

    def likelihood(place: int) -> tuple[bool, ...]:
        row, known = rows[place], _known(rows[place], wanted)
        close = place + 1 == len(rows) or rows[place + 1].at == row.end
        return names_each_column(row), bool(known & holding), close, bool(known)

    options = [
        place for place, row in enumerate(above) if _known(row, wanted) or (names_each_column(row) and width > 1)
    ]
    # The first wins a tie. A wrong choice then shows as a bad row, whereas choosing a later one would drop a row.
    return rows[max(options, key=likelihood)] if options else None


def _titles(rows: list[_PlacedRow]) -> list[_PlacedRow]:
    """The titles of a file that has no header: comments, and words that a blank line sets apart from the rows."""
    above = _above_data(rows)
    if above and len(above) < len(rows) and rows[len(above)].at > above[-1].end and len(above) <= 2:
        return above
    return list(takewhile(lambda row: row.cells[0].startswith(("#", "//", "sep=")), above))


def _is_plain(rows: list[_PlacedRow]) -> bool:
    """Whether the file is plain lines and not a table: most lines are all cards, or have no delimiter."""
    data = [row for row in rows if row.is_data] or rows
    whole = sum(len(row.cells) == 1 or _is_one_line(row.cells) for row in data)
    ragged = any(not all(map(str.strip, row.cells[: len(row.filled)])) for row in data)  # an empty cell keeps a place
    return 2 * whole >= len(data) and not ragged


def _is_one_line(cells: list[str]) -> bool:
    """Whether the delimiters only separate cards, or are in a name or a remark. A cell such as `#1` is no remark."""
    return card_count(without_labels(" ".join(cells))) > 0 and not any(cell.startswith("#") for cell in cells)
