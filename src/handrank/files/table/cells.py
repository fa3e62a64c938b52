"""What a cell, or a row of them, looks like."""

import re
from collections.abc import Sequence

from handrank.cards.spelling import read_ids
from handrank.errors import CardError

Row = Sequence[str]
Indexes = tuple[int, ...]  # of columns, from 0

# Spreadsheets save an empty row as its delimiters, old tools end a file with Ctrl-Z, and Markdown ends one with ```.
BLANK = ' \t\r\n,;"`\x1a\xa0\ufeff'
# How R, pandas and databases write a cell that has no value.
NO_VALUE = frozenset({"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "-"})

_TWO_CARDS = re.compile(r"(?<![a-z0-9])(?:(?:[2-9tjqka]|10)[cdhs♣♦♥♠][^a-z0-9]*){2}", re.IGNORECASE)
_TOTAL_WORDS = {"total": "l", "sum": "m", "gesamt": "g", "average": "v"}  # each with a letter that no card has
_FIGURE = r"[\W\d]*(?:hands?|deals?|rows?)?\W*"
_TOTAL = re.compile(rf"\W*(?:grand |sub-?)?(?:{'|'.join(_TOTAL_WORDS)})(?:s|e|me)?{_FIGURE}", re.IGNORECASE)


def card_count(cell: str) -> int:
    """The number of cards in a text, or 0 if it is not cards."""
    try:
        return len(read_ids(cell))
    except CardError:
        return 0


def looks_like_cards(text: str) -> bool:
    """Whether the text has two cards or more, even beside a mistyped one."""
    return bool(_TWO_CARDS.search(text)) or card_count(text) > 1


def may_have_totals(text: str) -> bool:
    """A quick test of a whole block, so that most files need not be tested row by row."""
    text = text.lower()
    # One letter is found much faster than a word, so it is looked for first.
    return any(letter in text and word in text for word, letter in _TOTAL_WORDS.items())


def is_totals(row: Row, card_places: Indexes = ()) -> bool:
    """Whether the row starts with a word such as Total, and has at most a number in each column of cards."""
    label = next((cell for cell in row if cell.strip()), "")
    if not _TOTAL.fullmatch(label) or any(map(card_count, row)) or any(map(looks_like_cards, row)):
        return False
    cells = {row[place] for place in card_places if place < len(row)} - NO_VALUE - {label}
    return all(re.fullmatch(_FIGURE, cell) for cell in cells)


def with_inner_quotes(line: str, delimiter: str) -> list[str]:
    """The cells of a line that is not strict CSV, because a cell starts with a quoted word: `"Big" Al`."""
    gap = re.escape(delimiter)
    cell = rf'{gap}(?: *"((?:[^"]|"")*)" *(?={gap}|$)|((?:"[^"]*")?[^{gap}]*))'
    found = re.findall(cell, delimiter + line.rstrip("\r\n"))
    return [quoted.replace('""', '"') or plain for quoted, plain in found]
