"""The columns of a table that may hold cards, from its header and its first rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from handrank.cards.card import parse_cards
from handrank.errors import FileError
from handrank.files.table.boards import is_surely_board
from handrank.files.table.cells import NO_VALUE, Indexes, Row, card_count, looks_like_cards
from handrank.files.table.labels import without_labels
from handrank.files.table.names import TURN, Name, Role, bare, card_half, read_name, read_suit_name, words_of
from handrank.grammar import listed, quoted

_ONE_CARD = re.compile("(?:card|hole|^c)[0-9]+$")


class Column(NamedTuple):
    """A column of cards. If `suit` is set it is a pair of columns, and `place` is the one with the rank."""

    place: int
    name: Name = Name(Role.UNKNOWN)
    size: int = 0  # the cards in most of its cells; 0 if none has shown any
    one_card: bool = False
    suit: int | None = None

    @property
    def places(self) -> Indexes:
        return (self.place,) if self.suit is None else (self.suit, self.place)


Group = tuple[Column, ...]  # a hand, or the board


def places_of(columns: Iterable[Column]) -> Indexes:
    return tuple(place for column in columns for place in column.places)


def is_unnamed(title: str) -> bool:
    """pandas calls a column without a name `Unnamed: 3`."""
    return not title.strip() or title.startswith("Unnamed: ")


def in_words(header: Row, places: Indexes) -> str:
    """The columns by name, or by number where they have none."""
    names = [header[place].strip() if place < len(header) else "" for place in places]
    shown = [quoted(name) if name else str(place + 1) for place, name in zip(places, names, strict=True)]
    return f"{'columns' if len(places) > 1 else 'column'} {', '.join(shown)}"


class FirstRows:
    """A table's header and its first rows."""

    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.header, self.has_rows = header, bool(rows)
        self.width = len(header) or max(map(len, rows), default=0)
        self._rows = rows
        cells = ([row[place].strip() for row in rows if place < len(row)] for place in range(self.width))
        self.cells = [[cell for cell in column if cell and cell not in NO_VALUE] for column in cells]
        counts = [[card_count(without_labels(cell)) for cell in column] for column in self.cells]
        self._sizes = [max(sizes := Counter(filter(None, each)), key=sizes.__getitem__, default=0) for each in counts]
        # At least half of the cells must be cards, since a column of names or codes may hold an "AS".
        self.holding = tuple(place for place, each in enumerate(counts) if each and 2 * each.count(0) <= len(each))
        self._titles = self._unmerged(header) if header else [""] * self.width

    def _unmerged(self, header: Row) -> list[str]:
        """A name over a merged cell, as in `Player 1,,Player 2,`, heads each single card beneath it."""
        titles = list(header)
        single = {place for place in self.holding if self._sizes[place] == 1}
        for first in single:
            title, end = header[first], first + 1
            name = read_name(title)
            is_board = name.role is Role.BOARD
            if is_unnamed(title) or _ONE_CARD.search(bare(title)) or (is_board and name.position >= (TURN,)):
                continue
            while end < self.width and is_unnamed(header[end]):
                if end not in single and (self.cells[end] or not is_board):  # a river may not have been reached
                    break
                end += 1
            if first + 1 in single and end > first + 1:
                titles[first:end] = [f"{title} card {number + 1}" for number in range(end - first)]
        return titles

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
        """Whether the column holds cards. If its name says that it does, one cell of cards is enough."""
        if column.suit is not None or column.place in self.holding:
            return True
        promised = column.name.says_cards or column.name.role is Role.BOARD
        return promised and (column.size > 0 or any(map(looks_like_cards, self.cells[column.place])))

    def board(self, columns: list[Column], sizes: range, chosen: Sequence[int] = ()) -> Group:
        """The columns of a board of one of these `sizes`. Cells are checked too, since `turn` may just count turns."""
        found: list[Column] = []
        named = [column for column in columns if column.name.role is Role.BOARD]
        # Of two turns or two boards, --columns may choose one.
        streets = {column.name.position[:1] for column in named if column.place in chosen}
        for column in sorted(named, key=lambda column: column.name.position):
            cells, name = self.cells[column.place], column.name
            is_whole_street = column.size >= sizes[0] or name.position >= (TURN,)
            if is_whole_street and name.position[:1] in streets and column.place not in chosen:
                continue
            is_street = found and name.position[0]
            if not (is_surely_board(name) or is_street or self._cards_in_series(column, named) >= sizes[0]):
                continue
            later_street = is_street and not any(map(str.isdigit, cells))
            if self.shows_cards(column) or (name.familiar and (later_street or (name.says_cards and not cells))):
                found.append(column)
        whole = [column for column in found if column.size >= sizes[-1]]
        return tuple(
            whole if whole and all(each in whole or self._repeats(each, whole[0]) for each in found) else found
        )

    def _cards_in_series(self, column: Column, columns: list[Column]) -> int:
        """The cards in all the columns whose names differ from this one's only by a number or a letter."""

        def stem(each: Column) -> list[str]:
            return [word for word in _series(self._titles[each.place]) if len(word) > 1]

        return sum(each.size for each in columns if stem(each) == stem(column))

    def _repeats(self, street: Column, board: Column) -> bool:
        """Whether a street's column only repeats part of the whole board, and is not from a second board."""
        pairs = [
            (row[street.place], row[board.place]) for row in self._rows if len(row) > max(street.place, board.place)
        ]
        within = [set(parse_cards(a)) <= set(parse_cards(b)) for a, b in pairs if card_count(a) and card_count(b)]
        return bool(street.name.position[0]) and (any(within) or not within)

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
    """The name's words with each number as "#", so that `card1` and `card2` are equal."""
    return tuple("#" if word.isdecimal() else word for word in words_of(title))
