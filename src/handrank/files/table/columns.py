"""The columns of a table that may hold cards, from its header and its first rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from handrank.errors import FileError
from handrank.files.table.cells import NO_VALUE, Places, Row, card_count, looks_like_cards
from handrank.files.table.labels import without_labels
from handrank.files.table.names import Name, Role, bare, card_half, read_name, read_suit_name, words_of
from handrank.grammar import listed, quoted


class Column(NamedTuple):
    """With `suit`, two columns: `place` holds the rank."""

    place: int
    name: Name = Name(Role.UNKNOWN)
    size: int = 0  # the cards in most of its cells; 0 if none has shown any
    one_card: bool = False
    suit: int | None = None

    @property
    def places(self) -> Places:
        return (self.place,) if self.suit is None else (self.suit, self.place)


Group = tuple[Column, ...]  # a hand, or the board


def places_of(columns: Iterable[Column]) -> Places:
    return tuple(place for column in columns for place in column.places)


def in_words(header: Row, places: Places) -> str:
    """The columns by name, or by number where they have none."""
    names = [header[place].strip() if place < len(header) else "" for place in places]
    shown = [quoted(name) if name else str(place + 1) for place, name in zip(places, names, strict=True)]
    return f"column{'s' * (len(places) > 1)} {', '.join(shown)}"


class FirstRows:
    """A table's header and its first rows."""

    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.header, self.has_rows = header, bool(rows)
        self.width = len(header) or max(map(len, rows), default=0)
        self._titles = header or [""] * self.width
        cells = ([row[place].strip() for row in rows if place < len(row)] for place in range(self.width))
        self.cells = [[cell for cell in column if cell and cell not in NO_VALUE] for column in cells]
        counts = [[card_count(without_labels(cell)) for cell in column] for column in self.cells]
        self._sizes = [max(sizes := Counter(filter(None, each)), key=sizes.__getitem__, default=0) for each in counts]
        # Half, because a column of names or codes may hold the odd "AS".
        self.holding = tuple(place for place, each in enumerate(counts) if each and 2 * each.count(0) <= len(each))

    def columns(self, places: Iterable[int]) -> list[Column]:
        """These columns in this order, with a suit and its rank as one."""
        places = list(places)
        pairs = {place: pair for pair in self._pairs(places) for place in pair.places}
        singles = {_series(self._titles[place]) for place in self.holding if self._sizes[place] == 1}
        # `b1` is the board's first card, unless `a1` shows that B is a player.
        b_is_board = not any(re.fullmatch("a(?:card|c)?[0-9]", bare(title)) for title in self._titles)

        def column(place: int) -> Column:
            title, size = self._titles[place], self._sizes[place]
            one_card = size == 1 or (not size and (_series(title) in singles or "card" in _series(title)))
            if b_is_board and re.fullmatch("b[0-9]", bare(title)):
                title = f"board {bare(title)[1]}"
            return Column(place, read_name(title, one_card), size, one_card)

        return list(dict.fromkeys(pairs.get(place) or column(place) for place in places))

    def shows_cards(self, column: Column) -> bool:
        """A name that promises cards is believed on less evidence."""
        if column.suit is not None or column.place in self.holding:
            return True
        promised = column.name.says_cards or column.name.role is Role.BOARD
        return promised and (column.size > 0 or any(map(looks_like_cards, self.cells[column.place])))

    def board(self, columns: list[Column]) -> Group:
        """A column called `turn` may count turns, and one called `table` may name tables. Their cells tell."""
        found: list[Column] = []
        named = [column for column in columns if column.name.role is Role.BOARD]
        for column in sorted(named, key=lambda column: column.name.position):
            cells, name = self.cells[column.place], column.name
            later_street = found and name.position[0] and not any(map(str.isdigit, cells))
            if self.shows_cards(column) or (name.familiar and (later_street or (name.says_cards and not cells))):
                found.append(column)
        # Beside a whole board, the streets only say it again.
        whole = [column for column in found if column.size >= 5]
        return tuple(whole if whole and all(each in whole or each.name.position[0] for each in found) else found)

    def find(self, name: str) -> int:
        """The place of a column that --columns names."""
        places = [place for place, title in enumerate(self.header) if title.strip() == name]
        places = places or [place for place, title in enumerate(self.header) if bare(title) == bare(name) != ""]
        if len(places) > 1:
            raise FileError(f"{len(places)} columns are called {quoted(name)}; give the number of the one you mean")
        if places:
            return places[0]
        if re.fullmatch("[0-9]{1,6}", name) and 1 <= int(name) <= self.width:
            return int(name) - 1
        there = f"the header has {listed(map(quoted, self.header[:30]))}" if self.header else "there is no header"
        raise FileError(f"there is no column {quoted(name)} among the {self.width}; {there}")

    def _pairs(self, places: list[int]) -> list[Column]:
        halves: dict[str, dict[tuple[str, ...], int]] = {"suit": {}, "rank": {}}
        for place in places:
            if place not in self.holding and (half := card_half(self._titles[place])):
                halves[half[0]].setdefault(half[1], place)
        suits, ranks = halves["suit"], halves["rank"]
        paired = [words for words in suits if words in ranks]
        if len(suits) < 2 or not paired:
            return []
        series = {_series(" ".join(words)) for words in paired}
        for words, place in (suits | ranks).items():
            if words not in paired and _series(" ".join(words)) in series:
                name = quoted(self._titles[place])
                raise FileError(f"the column {name} has no partner: each card needs a suit column and a rank column")
        return [
            Column(ranks[words], read_suit_name(self._titles[suits[words]]), 1, True, suits[words]) for words in paired
        ]


def _series(title: str) -> tuple[str, ...]:
    """What `card1` and `card2` have in common."""
    return tuple("#" if word.isdecimal() else word for word in words_of(title))
