"""What one line of a pay file holds: a hand with its pays, a setting, or a header."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from handrank.analysis.pay_lines import read_line
from handrank.analysis.pay_tables import MAX_WORDS_LENGTH
from handrank.errors import GameError, Remedy
from handrank.files.table.layout import split_row
from handrank.grammar import quoted

DELIMITERS = ":=\t;|, "  # the last two are tried last, since the name of a hand may hold them too
HAND_WORD = re.compile(r"royal|flush|straight|kind|house|pair|four|five|better|quad|trips", re.IGNORECASE)
PAY_WORD = re.compile(r"\b(pays?|payouts?|payoffs?|prizes?|wins?|odds)\b", re.IGNORECASE)
COIN_WORD = re.compile(r"(?<![a-z])(coin|credit|bet|wager)s?(?![a-z])", re.IGNORECASE)
MAX_COINS = 10
IF_A_TITLE = Remedy("if the line is a title, start it with #")

_SETTINGS = "name", "wild", "jokers"
_MAX_HAND_CELLS = 30
_HEADER_START = re.compile(r"[\W\d]*(?:$|(?:poker |winning )?(?:hand|combination|coin|credit|bet|wager|pay))", re.I)
_NUMBER = re.compile(r"-?([0-9]+(\.[0-9]+)?|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)
# The 000 of 4,000 is not a number by itself.
_FIGURE = re.compile(rf"(?!0\d\d$){_NUMBER.pattern}|[0-9]+,[0-9]{{1,2}}|[1-9][0-9]{{0,2}}(,[0-9]{{3}})+", re.IGNORECASE)
_GROUPED = re.compile("[1-9][0-9]{0,2}([\xa0\u202f'\u2019][0-9]{3})+")  # thousands, as in 4'000
# Numbers that are not pays: 2024-05-01, 9/6, 20:15 and 99.5%.
_NOT_A_PAY = re.compile(r"(?<!\d)\d++(?:(?:[-/.:]\d++){2,}|[-/](?!1\b)\d+|:\d\d\b|(?:[.,]\d+)? ?%)")
_ODDS = re.compile(r"(?<![\w.])(\d[\d.,]*+) ?(?:to|-to-|[-/]|:(?! )) ?1(?![\w.])", re.IGNORECASE)


class PayRow(NamedTuple):
    hand: str
    pays: list[str]


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def is_hand(words: str) -> bool:
    with suppress(GameError):
        return len(words) <= MAX_WORDS_LENGTH and bool(read_line(words))
    return False


def numbers_in(line: str) -> list[str]:
    """Each run of digits that could be a pay or a number of coins."""
    return re.findall("[0-9]+", _NOT_A_PAY.sub("", line))


def splits(line: str, delimiters: str = DELIMITERS) -> Iterator[list[str]]:
    """The line's cells, by each delimiter that it has. A row of dots counts as a space."""
    for delimiter in delimiters:
        if delimiter == " ":
            yield re.sub(r'\.{2,}|"', " ", line.strip(",; ")).split()
        elif delimiter in line:
            yield [re.sub(r"\D", "", cell) if _GROUPED.fullmatch(cell) else cell for cell in split_row(line, delimiter)]


def readings(line: str, delimiters: str = DELIMITERS) -> dict[int, PayRow]:
    """The ways to read the line, by their number of pays. In `pair of J 2 4`, the 2 could be a rank or a pay."""
    found: dict[int, PayRow] = {}
    if re.fullmatch("[0-9]( [A-Za-z]+)+", line) and is_hand(line):
        return found  # `2 pair` is a hand with no pay, and not a pair that pays 2
    for cells in splits(line, delimiters):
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
    """Whether the cells after a pay can be ignored. They must not hide another pay, nor change this one: `9 to 1`."""
    text = " ".join(cells).lower().removeprefix("for 1")
    hand, _, last = re.sub("[:=]", " ", text).rpartition(" ")
    return not any(map(is_figure, text.split() if len(cells) > 1 else ())) and not (is_figure(last) and is_hand(hand))


def setting_in(line: str) -> tuple[str, str] | None:
    """The key and the value of a line such as `wild: 2`."""
    if found := re.fullmatch(rf"({'|'.join(_SETTINGS)})\s*+[:=]\s*+(.+)", line, re.IGNORECASE):
        return found[1].lower(), found[2]
    return next(((key.lower(), value) for key, value in pairs_in(line) if key.lower() in _SETTINGS), None)


def pairs_in(line: str, delimiters: str = DELIMITERS) -> list[list[str]]:
    """Each way to split the line into just two cells. A figure is put second, since some tables give the pay first."""
    ways = (sorted(filter(None, cells), key=is_figure) for cells in splits(line, delimiters))
    return [cells for cells in ways if len(cells) == 2]


def is_header(line: str) -> bool:
    """Whether the line starts as a header does or names pays or coins, and has no numbers but counts of coins."""
    numbers = numbers_in(line)
    if setting_in(line) or any(len(number) > 2 or int(number) > MAX_COINS for number in numbers):
        return False
    if HAND_WORD.search(line) and any(is_figure(cells[-1]) for cells in splits(line) if cells):
        return False
    return bool(_HEADER_START.match(line) or COIN_WORD.search(line) or (PAY_WORD.search(line) and not numbers))


def check_not_odds(line: str) -> None:
    if odds := _ODDS.search(line[:MAX_WORDS_LENGTH]):
        raise GameError(
            f"{quoted(odds[0])} may or may not include the coin that is bet; write all that one coin returns, as in "
            f"'{odds[1]}' or '{odds[1]} for 1'"
        )


def check_hand(line: str, may_be_title: bool) -> None:
    """For a line that has no reading: raises the error in its hand, unless the hand is good and the pay is bad."""
    line = line[:MAX_WORDS_LENGTH].replace('"', "")
    if any(is_hand(line[: cut.start()]) for cut in re.finditer(r"[:=\t;|,]| \W*\d|$", line)):
        return
    try:
        read_line(re.sub(r"^[\d.]+[:=\t;|,]|(?:[\s,;|:=$€£][\d.]*+)+$", "", line).strip())
    except GameError as error:
        raise GameError(*error.args, remedy=IF_A_TITLE if may_be_title else None) from None


def pay_of(text: str, among_others: bool = False) -> Any:
    """The number. Text that is not plainly one is returned as it is, for the pay table to refuse.

    `among_others` is for one of several pays in a row, where 4,000 can only be thousands.
    """
    if re.fullmatch(r"[1-9][0-9]{0,2}([.,][0-9]{3}){1,5}", text):
        if not among_others:
            raise GameError(f"{quoted(text)} could be thousands or a fraction; write it as in 4000, 2.5 or 1.1250")
        text = re.sub("[.,]", "", text)
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return float(number) if _NUMBER.fullmatch(number := text.replace(",", ".")) else text
