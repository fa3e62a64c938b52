"""A line of a pay file, as a hand and its pays."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from handrank.analysis.pay_lines import read_line
from handrank.analysis.pay_tables import MAX_WORDS_LENGTH
from handrank.errors import GameError
from handrank.files.table.cells import BLANK
from handrank.files.table.layout import split_row
from handrank.grammar import quoted

_DELIMITERS = ":=\t;|,"  # the comma is last, since it may also part ranks
_MAX_HAND_CELLS = 30
_NUMBER = re.compile(r"-?([0-9]+(\.[0-9]+)?|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)
_FIGURE = re.compile(rf"{_NUMBER.pattern}|[0-9]+,[0-9]{{1,2}}|[1-9][0-9]{{0,2}}(,[0-9]{{3}})+", re.IGNORECASE)


class PayRow(NamedTuple):
    hand: str
    pays: list[str]


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def is_hand(words: str) -> bool:
    with suppress(GameError):
        return len(words) <= MAX_WORDS_LENGTH and bool(read_line(words))
    return False


def splits(line: str) -> Iterator[list[str]]:
    """The line's cells by each delimiter that it has, and last its words. A hand's name may hold commas too."""
    for delimiter in _DELIMITERS:
        if delimiter in line:
            yield split_row(line, delimiter)
    yield re.sub(r"\.{2,}", " ", line.strip(BLANK)).split()


def readings(line: str) -> dict[int, PayRow]:
    """The ways to read the line, by their number of pays. In `pair of J 2 4`, the 2 could be a rank or a pay."""
    found: dict[int, PayRow] = {}
    if re.fullmatch("[0-9]( [A-Za-z]+)+", line) and is_hand(line):
        return found  # `2 pair` has no pay
    for cells in splits(line):
        for row in _readings(list(filter(None, cells))):
            found.setdefault(len(row.pays), row)
    return found


def _readings(cells: list[str]) -> Iterator[PayRow]:
    cells = [word for cell in cells for word in (cell.split() if all(map(is_figure, cell.split())) else [cell])]
    for end in range(min(len(cells) - 1, _MAX_HAND_CELLS), 0, -1):
        hand, pays = " ".join(cells[:end]).removesuffix(" -"), list(takewhile(is_figure, cells[end:]))
        if pays and not hand.endswith(",") and is_hand(hand) and _is_remark(cells[end + len(pays) :]):
            yield PayRow(hand, pays)
    if len(cells) > 1 and is_figure(cells[0]) and is_hand(hand := " ".join(cells[1:])):
        yield PayRow(hand, cells[:1])


def _is_remark(cells: list[str]) -> bool:
    """It must not hide another pay, nor change this one, as in `9 to 1`."""
    text = " ".join(cells).lower().removeprefix("for 1")
    hand, _, last = re.sub("[:=]", " ", text).rpartition(" ")
    return not any(map(is_figure, text.split() if len(cells) > 1 else ())) and not (is_figure(last) and is_hand(hand))


def pay_of(text: str, among_others: bool = False) -> Any:
    """Text that is not plainly a number stays text, and is refused later.

    Among the pays for other numbers of coins, 4,000 can only be thousands.
    """
    if re.fullmatch(r"[1-9][0-9]{0,2}([.,][0-9]{3}){1,5}", text):
        if not among_others:
            raise GameError(f"{quoted(text)} could be thousands or a fraction; write it as in 4000, 2.5 or 1.1250")
        text = re.sub("[.,]", "", text)
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return float(number) if _NUMBER.fullmatch(number := text.replace(",", ".")) else text
