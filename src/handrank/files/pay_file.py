"""A pay table from a file: its settings, its header and its rows of hands."""

import re
from collections import Counter
from itertools import chain, pairwise
from math import inf, isclose
from typing import Any

from handrank.analysis.pay_lines import read_line
from handrank.analysis.pay_tables import PayTable, Row, table_of_rows
from handrank.errors import FileError, GameError, PokerError, with_location
from handrank.files.messages import Note
from handrank.files.pay_rows import PayRow, is_figure, is_hand, pay_of, readings, splits
from handrank.files.source import Source
from handrank.files.table.cells import BLANK, is_totals
from handrank.grammar import listed, quoted
from handrank.rules.catalog import GAMES

MAX_CHARACTERS = 100_000

_COIN_COUNTS = frozenset(map(str, range(1, 11)))
_SETTINGS = "name", "wild", "jokers"
_HEADING = re.compile(r"hands? pay\w*|pay\w* hands?|sep( .)?", re.IGNORECASE)
_PAY_WORD = re.compile(r"\b(pays?|payouts?|payoffs?|prizes?|wins?|odds)\b", re.IGNORECASE)
_COIN_WORD = re.compile(r"(?<![a-z])(coin|credit|bet|wager)s?(?![a-z])", re.IGNORECASE)
_HEADER_START = re.compile(r"[\W\d]*(?:$|(?:poker |winning )?(?:hand|combination|coin|credit|bet|wager|pay))", re.I)
_HAND_WORD = re.compile(r"royal|flush|straight|kind|house|pair|four|five|better|quad|trips", re.IGNORECASE)


def read_pay_file(source: Source, name: str, note: Note) -> PayTable:
    """`name` is the table's, unless the file gives one. `note` is told of whatever is passed over or worked out."""
    lines: dict[int, str] = {}
    size = 0
    for number, line in enumerate(chain.from_iterable(source.blocks()), 0 if source.columns else 1):
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise FileError(f"{source.name} is longer than a pay table's limit of {MAX_CHARACTERS:,} characters")
        text = re.sub(r"(^|\s)#.*", "", line.strip("\ufeff\x1a \t\r\n"))
        if re.search(r"\w", text):
            lines[number] = text
    try:
        return _PayFile(lines, source.unit, name, note).table()
    except PokerError as error:
        raise with_location(error, source.name) from None


class _PayFile:
    def __init__(self, lines: dict[int, str], unit: str, name: str, note: Note) -> None:
        self._lines, self._unit, self._name, self._note = lines, unit, name, note
        self._game = GAMES["five-card"]
        self._settings: dict[str, int] = {}  # the line of each
        self._readings = {number: found for number, line in lines.items() if (found := readings(line))}
        first = min(self._readings, default=inf)
        self._header_at = max((at for at, line in lines.items() if at < first and _is_header(line)), default=-1)
        header = lines.get(self._header_at, "")
        self._take_named_column(header)
        self._first, self._last = min(self._readings, default=inf), max(self._readings, default=inf)
        widths = Counter(sorted(chain.from_iterable(self._readings.values())))
        self._coins = _coins(header, max(widths, key=widths.__getitem__, default=1))
        self._passed_over: list[str] = []

    def table(self) -> PayTable:
        rows: list[Row] = []
        for number in self._lines:
            place = f"{self._unit} {number}"
            try:
                if row := self._row(number):
                    rows.append((place, row.hand, self._pay_for_one_coin(row)))
            except PokerError as error:
                raise with_location(error, place) from None
        if lines := self._passed_over:
            self._note(
                f"{self._unit}{'s' if len(lines) > 1 else ''} {listed(lines)} passed over as a title or a remark"
            )
        if self._coins != [1]:
            most = max(self._coins)
            self._note(f"the pays for {most} coins are taken, divided by {most} to give the pay for one")
        self._find_wild_deuces([str(hand) for _, hand, _ in rows])
        return table_of_rows(rows, self._name, self._game)

    def _take_named_column(self, header: str) -> None:
        """Under a header such as `Hand,Pay,Chance`, the other figures are not pays."""
        names = next(splits(header))
        places = [place for place, name in enumerate(names) if _PAY_WORD.search(name)]
        if (
            len(places) != 1
            or not all(names[1:])
            or any(map(_counts_coins, names[: places[0]] + names[places[0] + 1 :]))
        ):
            return
        for number, line in self._lines.items():
            cells = next(splits(line))
            hands = list(filter(is_hand, cells[:2]))
            is_in_columns = cells != line.split() and len(cells) == len(names)
            if number > self._header_at and is_in_columns and hands and is_figure(cells[places[0]]):
                self._readings[number] = {1: PayRow(hands[0], [cells[places[0]]])}

    def _row(self, number: int) -> PayRow | None:
        """None for a line that gives no hand."""
        line, found, width = self._lines[number], self._readings.get(number, {}), len(self._coins)
        if width in found:
            return found[width]
        if 1 in found and found[1].pays == ["0"]:
            return PayRow(found[1].hand, ["0"] * width)
        cells = _two_cells(line)
        if _HEADING.fullmatch(" ".join(cells)):
            return None
        if not found and len(cells) == 2 and cells[0].lower() in _SETTINGS:
            self._set(cells[0].lower(), cells[1], number)
        elif not found and self._has_no_pay(number):
            if number != self._header_at or len(cells) < 2 or (width == 1 and any(map(is_figure, cells))):
                self._passed_over.append(str(number))
        elif not found and len(cells) == 2 and width == 1 and not is_hand(line):
            return PayRow(cells[0], cells[1:])  # the table will say what is wrong with it
        else:
            if not found and (hand := re.sub(r"(?:[\s,;|:=][\d.]*)+$", "", line[:200])) and hand != line:
                read_line(hand)
            pays = "one pay, as in 'full house: 9'" if width == 1 else f"{width} pays, as in the other rows"
            raise GameError(f"expected a hand and {pays}, not {quoted(line)}")
        return None

    def _has_no_pay(self, number: int) -> bool:
        """A title, a header or a footer. A line that could be a hand with a slip in it is none of these."""
        line = self._lines[number]
        if number <= self._header_at or is_totals(next(splits(line))):
            return True
        words, names_a_hand = _words(line), _HAND_WORD.search(line)
        has_figure = any(is_figure(word.strip("$€£x*")) for word in words)
        if number > self._first:
            return number > self._last and not has_figure and not names_a_hand
        if has_figure:
            return number + 1 not in self._lines and not names_a_hand
        # A game may be named after a hand, as Jacks or Better is.
        starts = (" ".join(words[:end]).strip().lower() for end in range(1, 6))
        return not any(is_hand(start) and not start.endswith("better") for start in starts)

    def _set(self, key: str, value: str, number: int) -> None:
        if self._settings.setdefault(key, number) != number:
            raise GameError(f"{quoted(key)} is already given, on {self._unit} {self._settings[key]}")
        wilds = self._game.wilds
        if key == "name":
            self._name = " ".join(value.split())
        elif key == "wild":
            self._game = self._game.with_wilds(value, wilds.jokers)
        else:
            self._game = self._game.with_wilds(wilds.ranks, pay_of(value))

    def _pay_for_one_coin(self, row: PayRow) -> Any:
        pays = [pay_of(text, among_others=len(row.pays) > 1) for text in row.pays]
        if self._coins == [1] or any(isinstance(pay, str) for pay in pays):
            return pays[0]
        if len(pays) == 1 and pays[0] % self._coins[0]:
            raise GameError(f"the header says that the pays are for {self._coins[0]} coins, but this one is {pays[0]}")
        rates = [pay / coins for coins, pay in sorted(zip(self._coins, pays, strict=True))]
        if any(more < fewer and not isclose(more, fewer) for fewer, more in pairwise(rates)):
            coins = listed(map(str, self._coins))
            raise GameError(f"{listed(row.pays)} cannot be the pays for {coins} coins; keep only the column of pays")
        return rates[-1]

    def _find_wild_deuces(self, hands: list[str]) -> None:
        """A machine does not say `wild: 2`. It pays a wild royal, and speaks of deuces."""
        if self._game.wilds or not any("deuce" in line.lower() for line in self._lines.values()):
            return
        if any(is_hand(hand) and 0 not in read_line(hand).wild_cards for hand in hands):
            self._game = self._game.with_wilds("2")
            self._note("deuces are taken to be wild; a line such as 'wild: 2' or 'jokers: 1' says which cards are")


def _words(line: str) -> list[str]:
    return re.split(r'[\s,;|="]+|(?<![0-9]):|\.{2,}', line)


def _two_cells(line: str) -> list[str]:
    """A key and its value, if the line is just that."""
    if setting := re.fullmatch(rf"({'|'.join(_SETTINGS)})\s*+[:=]\s*+(.+)", line, re.IGNORECASE):
        return list(setting.groups())
    cells = list(filter(None, next(splits(line))))
    if line.startswith('"'):  # a spreadsheet saved it, so a colon belongs to its cell
        cells = next((each for each in splits(line) if each[:1] and each[0].lower() in _SETTINGS), cells)
    if cells == line.split() and len(cells) > 1:
        cells = [" ".join(cells[:-1]), cells[-1]] if is_figure(cells[-1]) or len(cells) == 2 else [line]
    return cells[::-1] if len(cells) == 2 and is_figure(cells[0]) else cells or [line.strip(BLANK)]


def _is_header(line: str) -> bool:
    """It starts as a header does, or it names pays or coins and has no pay of its own."""
    cells, figures = _two_cells(line), list(filter(is_figure, _words(line)))
    if (len(cells) == 2 and cells[0].lower() in _SETTINGS) or not _COIN_COUNTS.issuperset(figures):
        return False
    if _HAND_WORD.search(line) and any(map(is_figure, cells)):
        return False
    return bool(_HEADER_START.match(line) or _COIN_WORD.search(line) or (_PAY_WORD.search(line) and not figures))


def _counts_coins(name: str) -> bool:
    return bool(_COIN_WORD.search(name)) or name.isdigit()


def _coins(header: str, width: int) -> list[int]:
    """How many coins each column of pays is for."""
    given = [int(number) for number in re.findall(r"(?<![0-9/])[1-9][0-9]?(?![0-9/])", header)]
    if len(given) == len(set(given)) == width and (width > 1 or _COIN_WORD.search(header)):
        return given
    if re.search(r"\bmax", header, re.IGNORECASE) and _COIN_WORD.search(header) and width < 3:
        raise GameError(f"the header {quoted(header)} does not say how many coins are bet; write it as in '5 coins'")
    return list(range(1, width + 1))
