"""Which columns of a table hold the cards."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handrank.errors import FileError, listed, quoted
from handrank.files import names
from handrank.files.names import Places, Row, bare, card_count, in_words, matching

_UCI_WIDTH = 10


class Columns(NamedTuple):
    """Places in a row. With `suits`, `cards` holds the ranks that go with them."""

    cards: Places
    suits: Places = ()
    board: Places = ()
    one_each: bool = False  # each column holds a single card
    by_content: bool = False  # no name said that they hold cards
    unused: Places = ()  # others that hold cards
    doubtful: Places = ()  # others that may yet turn out to


class Sample:
    """A table's header and its first rows."""

    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.header = header
        self.width = len(header) or max(map(len, rows), default=0)
        cells = ([row[place].strip() for row in rows if place < len(row)] for place in range(self.width))
        self._cells = [[cell for cell in column if cell and cell not in names.NO_VALUE] for column in cells]
        self._counts = [list(map(card_count, column)) for column in self._cells]
        # Half, because a column of names or codes may hold the odd "AS".
        self.holding = tuple(
            place for place, counts in enumerate(self._counts) if counts and 2 * counts.count(0) <= len(counts)
        )

    def guess(self, players: int) -> Columns:
        """By the header's names where they lead to cards, and otherwise by what the rows hold."""
        board = self._board()
        if paired := names.suits_and_ranks(self.header):
            return Columns(paired[1], paired[0], board, one_each=True)
        named = self._named_options(players)
        options = [places for places in named if set(places) & set(self.holding)]
        others = tuple(place for place in self.holding if place not in board)
        by_content = bool(others and not options)
        if by_content:
            options = [others] if self._one_each(others) or len(others) == players else [(each,) for each in others]
        cards = self._the_one(options or named[:1])

        one_each = self._one_each(cards)
        if by_content and one_each and players > 1 and not all(bare(self._name(each)).isdigit() for each in cards):
            raise FileError(f"which of {in_words(self.header, cards)} are whose? List them in order with --columns")
        if (
            players > 1
            and not one_each
            and len(cards) != players
            and set(cards) & set(matching(names.PLAYER, self.header))
        ):
            raise FileError(
                f"expected a column for each of {players} players, but found {in_words(self.header, cards)}"
            )
        rest = [place for place in range(self.width) if place not in (*cards, *board)]
        unused = tuple(place for place in rest if place in self.holding)
        doubtful = tuple(place for place in rest if not self._cells[place])
        return Columns(cards, (), board, one_each, by_content, unused, doubtful)

    def choose(self, wanted: Sequence[str]) -> Columns:
        """From --columns. A board column is still found by its name."""
        places = tuple(self._find(name) for name in wanted)
        board = self._board() if set(places) - set(self._board()) else ()
        paired = names.suits_and_ranks([name if place in places else "" for place, name in enumerate(self.header)])
        if paired:
            return Columns(paired[1], paired[0], board, one_each=True)
        cards = tuple(place for place in places if place not in board)
        return Columns(cards, (), board, self._one_each(cards))

    def uci(self, wanted: Sequence[str]) -> Columns:
        if not wanted and (paired := names.suits_and_ranks(self.header)):
            return Columns(paired[1], paired[0], one_each=True)
        places = tuple(map(self._find, wanted)) or tuple(range(min(self.width, _UCI_WIDTH)))
        if len(places) % 2 or (not wanted and len(places) < _UCI_WIDTH):
            raise FileError(f"the UCI layout has ten columns, a suit and a rank for each card, not {len(places)}")
        return Columns(places[1::2], places[::2], one_each=True)

    def _name(self, place: int) -> str:
        return self.header[place] if self.header else str(place)

    def _one_each(self, places: Places) -> bool:
        return len(places) > 1 and all(max(self._counts[place], default=0) <= 1 for place in places)

    def _board(self) -> Places:
        """A column called `turn` may count turns, and one called `table` may name tables. Their cells tell."""
        found: list[int] = []
        for place in matching(names.BOARD, self.header):
            cells, name = self._cells[place], bare(self.header[place])
            cards = any(self._counts[place]) or any(map(names.looks_like_cards, cells))
            follows_flop = found and name.startswith(("turn", "river", "flop")) and not any(map(str.isdigit, cells))
            if cards or follows_flop or (not cells and name != "table"):
                found.append(place)
        return tuple(found)

    def _named_options(self, players: int) -> list[Places]:
        hands, seats = matching(names.HAND, self.header), matching(names.PLAYER, self.header)
        # `player1` beside `hand1` is a name.
        seats = tuple(place for place in seats if any(self._counts[place]) or not self._cells[place]) or seats
        if len({bare(self.header[place]) for place in seats}) == len(seats):
            seats = matching(names.PLAYER, [name if place in seats else "" for place, name in enumerate(self.header)])
        if players > 1 and len(hands) == players:
            return [hands]
        together = players > 1 or self._one_each(seats)
        options = [*zip(hands), matching(names.CARD, self.header), *([seats] if together else zip(seats))]
        return [places for places in options if places]

    def _the_one(self, options: list[Places]) -> Places:
        if not options:
            raise FileError("no column holds cards; name the columns with --columns, or try --layout uci")
        if len(options) > 1:
            choices = listed((in_words(self.header, each) for each in options), "or")
            raise FileError(f"the cards could be in {choices}; choose with --columns")
        return options[0]

    def _find(self, name: str) -> int:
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
