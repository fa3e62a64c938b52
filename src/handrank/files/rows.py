"""A file's rows, a block at a time, with the cards of each as text."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress, count
from operator import itemgetter

from handrank.cards.faces import LOW_ACE, SUIT_LETTERS, Rank, Suit, rank_letter
from handrank.cards.spelling import RANK_WORDS, SUIT_WORDS
from handrank.errors import CardError, FileError, PokerError, listed, quoted
from handrank.files.columns import named_columns
from handrank.files.layout import BLANK, find_layout
from handrank.files.source import LONGEST_LINE, Source
from handrank.rules.game import Game

_UCI_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
_SUITS = {word: SUIT_LETTERS[suit] for word, suit in (SUIT_WORDS | dict(zip("1234", _UCI_SUITS, strict=True))).items()}
_RANKS = {
    word: rank_letter(rank) for word, rank in (RANK_WORDS | {str(n): n for n in range(LOW_ACE, Rank.ACE + 1)}).items()
}


@dataclass
class Block:
    lines: Sequence[int]  # where each row begins, from 1
    hands: list[str]  # with a bar between players, where the columns tell them apart
    boards: list[str] | None = None
    cells: list[list[str]] | None = None  # None for one hand a line
    faults: dict[int, PokerError] = field(default_factory=dict)  # by place in the block

    def rows(self) -> list[list[str]]:
        return [[hand] for hand in self.hands] if self.cells is None else self.cells


class Rows:
    """Reads the start of the file at once, so that an unclear layout is refused before any output."""

    def __init__(self, source: Source, game: Game, layout: str, wanted: Sequence[str], players: int = 1) -> None:
        csv.field_size_limit(LONGEST_LINE)
        self._source, self._players = source, players
        self._hole = game.hole if game.board else 0  # in other games a hand's size may vary
        self._blocks = source.blocks()
        self._first = next((lines for lines in self._blocks if any(line.strip(BLANK) for line in lines)), [])
        self._skipped = source.lines_read - len(self._first)
        try:
            self.layout = find_layout(self._first, layout, wanted, players)
        except FileError as error:
            raise error._at(source.name) from None

    def notes(self) -> Iterator[str]:
        """What the guess passes over."""
        layout = self.layout
        if titles := [str(self._skipped + at + 1) for at in layout.titles]:
            yield f"line{'s' * (len(titles) > 1)} {listed(titles)} passed over as a title"
        if layout.columns.unused:
            used, unused = (
                named_columns(layout.header, each) for each in (layout.columns.cards, layout.columns.unused)
            )
            yield f"the hands are read from {used}, and the cards in {unused} do not play; --columns can change that"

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
        line, loaded = before + 1, self._source.lines_read
        try:
            for row in reader:
                if self._source.lines_read != loaded and rows:  # a block of rows for each block of text
                    yield self._block(numbers, rows)
                    numbers, rows, loaded = [], [], self._source.lines_read
                if "".join(row).strip(BLANK):
                    numbers.append(line)
                    rows.append(row)
                line = before + reader.line_num + 1
        except csv.Error as error:
            if rows:
                yield self._block(numbers, rows)
            cause = "a quote is never closed" if "end of data" in str(error) or "limit" in str(error) else str(error)
            raise FileError(f"the row is not valid CSV, so the rows after it cannot be told apart: {cause}")._at(
                f"line {line}"
            ) from None
        if rows:
            yield self._block(numbers, rows)

    def _block(self, numbers: list[int], rows: list[list[str]]) -> Block:
        columns, width = self.layout.columns, self.layout.width
        block = Block(numbers, [], cells=rows)
        if set(map(len, rows)) != {width}:
            _square(block, rows, width)
        if columns.suits:
            block.hands = self._from_suits_and_ranks(block, rows)
        else:
            block.hands = self._join([list(map(itemgetter(place), rows)) for place in columns.cards])
        if columns.board:
            block.boards = _joined([list(map(itemgetter(place), rows)) for place in columns.board], " ")
        return block

    def _join(self, columns: list[list[str]]) -> list[str]:
        each, over = divmod(len(columns), self._players)
        if over or self._players == 1 or (self._hole and each not in (1, self._hole)):
            return _joined(columns, " ")
        return _joined([_joined(columns[at : at + each], " ") for at in range(0, len(columns), each)], " | ")

    def _from_suits_and_ranks(self, block: Block, rows: list[list[str]]) -> list[str]:
        columns = []
        for rank_at, suit_at in zip(self.layout.columns.cards, self.layout.columns.suits, strict=True):
            cards = [_RANKS.get(row[rank_at], "?") + _SUITS.get(row[suit_at], "?") for row in rows]
            for place in compress(count(), ("?" in card for card in cards)):
                try:
                    cards[place] = _card(rows[place][rank_at], rows[place][suit_at])
                except CardError as error:
                    block.faults.setdefault(place, error)
            columns.append(cards)
        return self._join(columns)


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


def _card(rank: str, suit: str) -> str:
    """A rank and a suit in any spelling."""
    words = [_word(rank), _word(suit)]
    if not any(words):
        return ""
    if words[0] not in _RANKS:
        raise CardError(f"{quoted(rank)} is not a rank; expected 1 (ace) to 13 (king), or a letter")
    if words[1] not in _SUITS:
        raise CardError(f"{quoted(suit)} is not a suit; expected 1 to 4 (hearts, spades, diamonds, clubs), or a letter")
    return _RANKS[words[0]] + _SUITS[words[1]]


def _word(cell: str) -> str:
    """Spreadsheets and NumPy may write 1 as 1.0 or 1e+00."""
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return cell.strip().lower()
    return str(int(number)) if number.is_integer() else cell
