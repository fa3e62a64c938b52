"""A file's rows, a block at a time, with the cards of each as text."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, compress, count
from operator import itemgetter

from handrank.errors import CardError, FileError, GameError, HandError, PokerError, with_location
from handrank.files.messages import Note, numbered
from handrank.files.source import MAX_LINE_LENGTH, Source
from handrank.files.table.boards import check_one_board
from handrank.files.table.cells import (
    BLANK,
    NO_VALUE,
    card_count,
    is_totals,
    looks_like_cards,
    may_have_totals,
    with_inner_quotes,
)
from handrank.files.table.columns import Column, Group, in_words, places_of
from handrank.files.table.labels import has_labels, is_remark
from handrank.files.table.layout import find_layout
from handrank.files.table.names import Role, bare
from handrank.files.table.rank_and_suit import card_text, is_card
from handrank.grammar import quoted
from handrank.rules.catalog import find_game
from handrank.rules.game import Game

_MAX_NOTES = 5  # about rows that are passed over


@dataclass
class Block:
    lines: Sequence[int]  # where each row begins, from 1
    hands: list[str]  # all the players' cards; with `seats`, a bar stands between players and nowhere else
    boards: list[str] | None = None
    cells: list[list[str]] | None = None  # None for one hand a line
    errors: dict[int, PokerError] = field(default_factory=dict)  # by place in the block
    seats: list[list[str]] | None = None  # a column for each player, where the table tells them apart

    def hands_at(self, place: int) -> str | list[str]:
        """A text for each player, or one that is still to be shared out."""
        return [seat[place] for seat in self.seats] if self.seats else self.hands[place]

    def board_at(self, place: int, otherwise: str | None = None) -> str | None:
        return self.boards[place] if self.boards else otherwise

    def rows(self) -> list[list[str]]:
        return [[hand] for hand in self.hands] if self.cells is None else self.cells


class Rows:
    """Reads the start of the file at once, so that an unclear layout is refused before any output.

    `note` is told of whatever is guessed or passed over.
    """

    def __init__(
        self, source: Source, game: Game, layout: str, wanted: Sequence[str], players: int, note: Note
    ) -> None:
        csv.field_size_limit(MAX_LINE_LENGTH)
        self._source, self._game, self._note = source, game, note
        self._blocks = source.blocks()
        self._first = next((lines for lines in self._blocks if any(line.strip(BLANK) for line in lines)), [])
        self._skipped = source.lines_read - len(self._first)
        try:
            self.layout = find_layout(self._first, layout, wanted, players, game)
        except FileError as error:
            if line := min(source.errors, default=0):  # bad records may have left no columns to go by
                raise with_location(source.errors[line], f"{source.name}: {source.unit} {line}") from None
            raise with_location(error, source.name) from None
        self._game_place = next((at for at, name in enumerate(self.layout.header) if bare(name) == "game"), None)
        self._empty = set(self.layout.empty)
        self.passed_over = 0
        self._note_guesses(chosen=bool(wanted) or layout == "uci")

    def _note_guesses(self, chosen: bool) -> None:
        layout, seats, unit = self.layout, self.layout.columns, self._source.unit
        used = in_words(layout.header, seats.places)
        if titles := [str(self._skipped + at + 1) for at in layout.titles]:
            self._note(f"{numbered(unit, titles)} passed over as a title")
        by_content = all(hand[0].name.role in (Role.UNKNOWN, Role.ASIDE) for hand in seats.hands)
        if by_content and not chosen and layout.delimiter and layout.header_at is not None:
            if line := self._skipped + layout.header_at + 1:
                self._note(f"{unit} {line} is taken as the header, and the cards from {used}")
            else:  # the format itself names the columns
                self._note(f"the cards are taken from {used}")
        numbers = [hand[0].name.seat_number for hand in seats.hands]
        if len(numbers) > 1 and layout.header and numbers != list(range(1, len(numbers) + 1)):
            places = (in_words(layout.header, places_of(hand)) for hand in seats.hands)
            self._note("; ".join(f"player {number} has {each}" for number, each in enumerate(places, 1)))
        if layout.header and any(column.name.role is not Role.BOARD for column in seats.shared):
            self._note(f"the board is taken from {in_words(layout.header, seats.board)}")
        if layout.unused:
            self._note(f"the cards in {in_words(layout.header, layout.unused)} do not play, only those in {used}")

    def _pass_over(self, line: int, what: str) -> None:
        self.passed_over += 1
        if self.passed_over <= _MAX_NOTES:
            more = "; any more will be, without a note" if self.passed_over == _MAX_NOTES else ""
            self._note(f"{self._source.unit} {line} passed over as {what}{more}")

    def __iter__(self) -> Iterator[Block]:
        blocks = chain([self._first[self.layout.first_row :]], self._blocks)
        before = self._skipped + self.layout.first_row
        return self._table(blocks, before) if self.layout.delimiter else self._plain(blocks, before)

    def _plain(self, blocks: Iterator[list[str]], before: int) -> Iterator[Block]:
        for lines in blocks:
            text = "".join(lines)
            if has_labels(text) or may_have_totals(text):
                hands = [self._without_remarks(number, line) for number, line in enumerate(lines, before + 1)]
            else:
                hands = [line.strip(BLANK) for line in lines]
            numbers = list(compress(count(before + 1), hands))
            before += len(lines)
            if numbers:
                yield Block(numbers, list(filter(None, hands)))

    def _without_remarks(self, number: int, line: str) -> str:
        """The line's text, or nothing if it is only a remark or a totals row."""
        text = line.strip(BLANK)
        if is_remark(text) or is_totals([text]):
            self._pass_over(number, "a remark" if is_remark(text) else "totals")
            return ""
        # A quote at only one end belongs to a name or a remark.
        return line.strip(BLANK.replace('"', "")) if text.count('"') % 2 else text

    def _table(self, blocks: Iterator[list[str]], before: int) -> Iterator[Block]:
        source, delimiter = self._source, self.layout.delimiter
        assert delimiter
        latest: list[str] = []

        def load() -> Iterator[list[str]]:
            nonlocal latest
            unfinished = 0  # characters in the blocks that one row has run through
            for block in blocks:
                is_one_row = line < source.lines_read - len(block) - len(latest) + 1
                unfinished = unfinished + sum(map(len, latest)) if is_one_row else 0
                if unfinished > 2 * MAX_LINE_LENGTH:  # csv's own limit is for one cell
                    raise with_location(FileError("the row is longer than the limit of 1 MB"), f"line {line}")
                latest = block
                yield block

        lines = chain.from_iterable(load())
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=self.layout.padded, strict=True)
        numbers: list[int] = []
        rows: list[list[str]] = []
        line, loaded = before + 1, latest
        while True:
            try:
                row = next(reader)
            except StopIteration:
                break
            except csv.Error as error:
                if "expected after" not in str(error) or before + reader.line_num > line:
                    yield from self._block(numbers, rows)
                    raise _not_csv(str(error), line) from None
                row = with_inner_quotes(latest[line - source.lines_read - 1], delimiter)
            last = before + reader.line_num
            if last > line and self._swallows_rows(row):
                yield from self._block(numbers, rows)
                raise _not_csv(f"a quote runs on to line {last}, over what looks like other rows", line)
            if latest is not loaded:  # a block of rows for each block of text
                yield from self._block(numbers, rows)
                numbers, rows, loaded = [], [], latest
            if "".join(row).strip(BLANK):
                numbers.append(line)
                rows.append(row)
            if last == source.lines_read:  # a pipe's next line may be long in coming
                yield from self._block(numbers, rows)
                numbers, rows = [], []
            line = last + 1
        yield from self._block(numbers, rows)

    def _swallows_rows(self, row: list[str]) -> bool:
        later_lines = (line for cell in row for line in cell.splitlines()[1:])
        gaps = self.layout.width - 1
        return any(line.count(self.layout.delimiter or "") >= gaps and looks_like_cards(line) for line in later_lines)

    def _block(self, numbers: list[int], rows: list[list[str]]) -> Iterator[Block]:
        """Yields the rows as one block, unless there are none but totals."""
        if may_have_totals("".join(map("".join, rows))):
            kept = [not self._is_totals(number, row) for number, row in zip(numbers, rows, strict=True)]
            numbers, rows = list(compress(numbers, kept)), list(compress(rows, kept))
        if not rows:
            return
        seats, width = self.layout.columns, self.layout.width
        block = Block(numbers, [], cells=rows)
        if set(map(len, rows)) != {width}:
            _square(block, rows, width)
        hands = [_cards(block, rows, hand) for hand in seats.hands]
        if len(hands) > 1:
            block.seats = hands = list(map(_without_bars, hands))
        block.hands = _joined(hands, " | ")
        if seats.shared:
            streets = [_cells(block, rows, column) for column in seats.shared]
            block.boards = _joined(streets, " ")
            if len(streets) > 1:
                self._check_boards(block, streets)
        self._watch_empty_columns(numbers, rows)
        self._watch_game(rows)
        yield block

    def _check_boards(self, block: Block, streets: list[list[str]]) -> None:
        """Rows whose cells have the same lengths are checked only once."""
        header, columns = self.layout.header, self.layout.columns.shared
        shapes = list(zip(*(map(len, cells) for cells in streets), strict=True))
        for shape, example in dict(zip(shapes, count())).items():
            parts = [
                (header[column.place].strip(), column.name, card_count(cells[example]))
                for column, cells in zip(columns, streets, strict=True)
                if column.name.role is Role.BOARD
            ]
            try:
                check_one_board(parts, self._game)
            except HandError as error:
                for place in compress(count(), map(shape.__eq__, shapes)):
                    block.errors.setdefault(place, HandError(*error.args))

    def _watch_game(self, rows: list[list[str]]) -> None:
        """Notes a `game` column that names other rules than --game, since the column is only carried through."""
        if self._game_place is None:
            return
        game = self._game
        for name in dict.fromkeys(_column(rows, self._game_place)):
            base, _, wilds = name.partition(" (")
            with suppress(GameError):
                if name != str(game) and base.strip() and (find_game(base).pots != game.pots or wilds or game.wilds):
                    self._note(f"the file names the game {quoted(name)}, but every row is taken as {game}; see --game")
                    self._game_place = None
                    return

    def _is_totals(self, number: int, row: list[str]) -> bool:
        seats = self.layout.columns
        if not is_totals(row, seats.places):
            return False
        first = seats.hands[0][0]
        if first.suit is not None and len(row) > max(first.places) and is_card(row[first.place], row[first.suit]):
            return False  # the numbers are suits and ranks, and not sums
        self._pass_over(number, "totals")
        return True

    def _watch_empty_columns(self, numbers: list[int], rows: list[list[str]]) -> None:
        """Notes cards in a column that was empty in the first rows, since they may have been meant to play."""
        for place in sorted(self._empty):
            first = next((row for row, cell in enumerate(_column(rows, place)) if cell.strip()), None)
            if first is not None:
                self._empty.remove(place)
                if card_count(rows[first][place]):
                    column, where = in_words(self.layout.header, (place,)), f"{self._source.unit} {numbers[first]}"
                    self._note(f"{column} has cards from {where} on; they play only if --columns lists it")


def _not_csv(cause: str, line: int) -> FileError:
    cause = "a quote is never closed" if "end of data" in cause or "limit" in cause else cause
    return with_location(FileError(f"the row is not valid CSV: {cause}"), f"line {line}")


def _cards(block: Block, rows: list[list[str]], group: Group) -> list[str]:
    return _joined([_cells(block, rows, column) for column in group], " ")


def _cells(block: Block, rows: list[list[str]], column: Column) -> list[str]:
    cells = _column(rows, column.place)
    return cells if column.suit is None else _paired(block, cells, _column(rows, column.suit))


def _without_bars(cells: list[str]) -> list[str]:
    return [cell.replace("|", " ") for cell in cells] if "|" in "".join(cells) else cells


def _column(rows: list[list[str]], place: int) -> list[str]:
    cells = list(map(itemgetter(place), rows))
    return cells if NO_VALUE.isdisjoint(cells) else ["" if cell in NO_VALUE else cell for cell in cells]


def _paired(block: Block, ranks: list[str], suits: list[str]) -> list[str]:
    cards = []
    for place, cells in enumerate(zip(ranks, suits, strict=True)):
        try:
            cards.append(card_text(*cells))
        except CardError as error:
            block.errors.setdefault(place, error)
            cards.append("")
    return cards


def _square(block: Block, rows: list[list[str]], width: int) -> None:
    """Gives every row the table's width. Cells past it are kept, together in the last."""
    for place, row in enumerate(rows):
        if "".join(row[width:]).strip():
            block.errors[place] = FileError(f"the row has {len(row)} cells, and the table has {width} columns")
            row[width - 1] = ",".join(row[width - 1 :])
        row[width:] = []
        row += [""] * (width - len(row))


def _joined(columns: list[list[str]], gap: str) -> list[str]:
    return columns[0] if len(columns) == 1 else list(map(gap.join, zip(*columns, strict=True)))
