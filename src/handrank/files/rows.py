"""A file's rows, a block at a time, with the cards of each as text."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress, count
from operator import itemgetter

from handrank.errors import CardError, FileError, PokerError, counted, listed
from handrank.files.layout import BLANK, find_layout
from handrank.files.names import NO_VALUE, card_count, in_words, looks_like_cards
from handrank.files.numbered import card_text
from handrank.files.source import LONGEST_LINE, Source
from handrank.rules.game import Game


@dataclass
class Block:
    lines: Sequence[int]  # where each row begins, from 1
    hands: list[str]  # with a bar between players, where the columns tell them apart
    boards: list[str] | None = None
    cells: list[list[str]] | None = None  # None for one hand a line
    faults: dict[int, PokerError] = field(default_factory=dict)  # by place in the block

    def board_at(self, place: int, otherwise: str | None = None) -> str | None:
        return self.boards[place] if self.boards else otherwise

    def rows(self) -> list[list[str]]:
        return [[hand] for hand in self.hands] if self.cells is None else self.cells


class Rows:
    """Reads the start of the file at once, so that an unclear layout is refused before any output.

    `note` is told of whatever is guessed or passed over.
    """

    def __init__(
        self,
        source: Source,
        game: Game,
        layout: str,
        wanted: Sequence[str],
        players: int,
        note: Callable[[str], object],
    ) -> None:
        csv.field_size_limit(LONGEST_LINE)
        self._source, self._note = source, note
        self._blocks = source.blocks()
        self._first = next((lines for lines in self._blocks if any(line.strip(BLANK) for line in lines)), [])
        self._skipped = source.lines_read - len(self._first)
        try:
            self.layout = find_layout(self._first, layout, wanted, players)
            self._groups = self._group_columns(game, players)
        except FileError as error:
            raise error._at(source.name) from None
        self._doubtful = set(self.layout.columns.doubtful)
        self._note_guesses()

    def _group_columns(self, game: Game, players: int) -> list[range]:
        """Which of the card columns go together. By place, so that an empty cell moves no card to another hand."""
        columns = self.layout.columns
        size = len(columns.cards)
        with_board = game.board and not columns.board
        apart = [range(at, at + 1) for at in range(size)]
        if not columns.one_each:
            return apart if players > 1 or with_board else [range(size)]
        each = game.hole if game.board else size // players
        if size < players * each or (size > players * each and not with_board):
            if not any(line.strip(BLANK) for line in self._first[self.layout.first_row :]):
                return apart  # no row has shown that they hold one card each
            raise FileError(f"{counted(size, 'column')} of one card each do not make {counted(players, 'hand')}")
        board = [range(players * each, size)] if size > players * each else []
        return [*(range(at, at + each) for at in range(0, players * each, each)), *board]

    def _note_guesses(self) -> None:
        layout, columns = self.layout, self.layout.columns
        used = in_words(layout.header, columns.cards)
        if titles := [str(self._skipped + at + 1) for at in layout.titles]:
            self._note(f"line{'s' * (len(titles) > 1)} {listed(titles)} passed over as a title")
        if columns.by_content and layout.header_at is not None:
            self._note(f"line {self._skipped + layout.header_at + 1} is taken as the header, and the cards from {used}")
        if columns.unused:
            self._note(f"the cards in {in_words(layout.header, columns.unused)} do not play, only those in {used}")

    def __iter__(self) -> Iterator[Block]:
        blocks = chain([self._first[self.layout.first_row :]], self._blocks)
        before = self._skipped + self.layout.first_row
        return self._table(blocks, before) if self.layout.delimiter else self._plain(blocks, before)

    def _plain(self, blocks: Iterator[list[str]], before: int) -> Iterator[Block]:
        for lines in blocks:
            hands = [line.strip(BLANK) for line in lines]
            numbers = list(compress(count(before + 1), hands))
            before += len(lines)
            if numbers:
                yield Block(numbers, list(filter(None, hands)))

    def _table(self, blocks: Iterator[list[str]], before: int) -> Iterator[Block]:
        assert self.layout.delimiter
        lines = chain.from_iterable(blocks)
        reader = csv.reader(lines, delimiter=self.layout.delimiter, skipinitialspace=self.layout.padded, strict=True)
        numbers: list[int] = []
        rows: list[list[str]] = []
        line, loaded, failure = before + 1, self._source.lines_read, ""
        try:
            for row in reader:
                if self._source.lines_read != loaded and rows:  # a block of rows for each block of text
                    yield self._block(numbers, rows)
                    numbers, rows, loaded = [], [], self._source.lines_read
                last = before + reader.line_num
                if last > line and self._swallows_rows(row):
                    raise csv.Error(f"a quote runs on to line {last}, over what looks like other rows")
                if "".join(row).strip(BLANK):
                    numbers.append(line)
                    rows.append(row)
                line = last + 1
        except csv.Error as error:
            failure = "a quote is never closed" if "end of data" in str(error) or "limit" in str(error) else str(error)
        if rows:
            yield self._block(numbers, rows)
        if failure:
            raise FileError(f"the row is not valid CSV: {failure}")._at(f"line {line}")

    def _swallows_rows(self, row: list[str]) -> bool:
        later_lines = (line for cell in row for line in cell.splitlines()[1:])
        gaps = self.layout.width - 1
        return any(line.count(self.layout.delimiter or "") >= gaps and looks_like_cards(line) for line in later_lines)

    def _block(self, numbers: list[int], rows: list[list[str]]) -> Block:
        columns, width = self.layout.columns, self.layout.width
        block = Block(numbers, [], cells=rows)
        if set(map(len, rows)) != {width}:
            _square(block, rows, width)
        cards = [_column(rows, place) for place in columns.cards]
        if columns.suits:
            cards = [_paired(block, ranks, _column(rows, at)) for ranks, at in zip(cards, columns.suits, strict=True)]
        block.hands = _joined([_joined([cards[at] for at in group], " ") for group in self._groups], " | ")
        if columns.board:
            block.boards = _joined([_column(rows, place) for place in columns.board], " ")
        self._watch_doubtful(numbers, rows)
        return block

    def _watch_doubtful(self, numbers: list[int], rows: list[list[str]]) -> None:
        """A column that was empty at the top of the file may have been meant to play."""
        for place in sorted(self._doubtful):
            first = next((row for row, cell in enumerate(_column(rows, place)) if cell.strip()), None)
            if first is not None:
                self._doubtful.remove(place)
                if card_count(rows[first][place]):
                    column = in_words(self.layout.header, (place,))
                    self._note(
                        f"{column} has cards from line {numbers[first]} on; they play only if --columns lists it"
                    )


def _column(rows: list[list[str]], place: int) -> list[str]:
    cells = list(map(itemgetter(place), rows))
    return cells if NO_VALUE.isdisjoint(cells) else ["" if cell in NO_VALUE else cell for cell in cells]


def _paired(block: Block, ranks: list[str], suits: list[str]) -> list[str]:
    cards = []
    for place, cells in enumerate(zip(ranks, suits, strict=True)):
        try:
            cards.append(card_text(*cells))
        except CardError as error:
            block.faults.setdefault(place, error)
            cards.append("")
    return cards


def _square(block: Block, rows: list[list[str]], width: int) -> None:
    """Gives every row the table's width. Cells past it are kept, together in the last."""
    for place, row in enumerate(rows):
        if "".join(row[width:]).strip():
            block.faults[place] = FileError(f"the row has {len(row)} cells, and the table has {width} columns")
            row[width - 1] = ",".join(row[width - 1 :])
        row[width:] = []
        row += [""] * (width - len(row))


def _joined(columns: list[list[str]], gap: str) -> list[str]:
    return columns[0] if len(columns) == 1 else list(map(gap.join, zip(*columns, strict=True)))
