"""A pay table from a file: its settings, its header and its rows of hands."""

import re
from collections import Counter
from itertools import chain
from math import inf

from handrank.analysis.pay_lines import read_line
from handrank.analysis.pay_tables import PayTable, Row, table_of_rows
from handrank.errors import FileError, GameError
from handrank.files.messages import Note, at_location, numbered
from handrank.files.pays.coins import coins_of, pay_for_one_coin
from handrank.files.pays.lines import (
    COIN_WORD,
    DELIMITERS,
    HAND_WORD,
    IF_A_TITLE,
    PAY_WORD,
    PayRow,
    check_hand,
    check_not_odds,
    is_figure,
    is_hand,
    is_header,
    numbers_in,
    pairs_in,
    pay_of,
    readings,
    setting_in,
    splits,
)
from handrank.files.source import Source
from handrank.files.table.cells import is_totals
from handrank.grammar import quoted
from handrank.rules.catalog import GAMES

MAX_CHARACTERS = 100_000

_PADDING = re.compile(r"((?:[=;\t|]|\D[,:]|: ) *)0+(?=\d+$)")  # the 0 of `flush: 050`, but not of 4,050
_HEADING = re.compile(r"\W*(?:hands?\W+pay\w*|pay\w*\W+hands?|sep=.?)\W*", re.IGNORECASE)  # it may stand anywhere


def read_pay_file(source: Source, name: str, note: Note) -> PayTable:
    """`name` is the table's, unless the file gives one. `note` is told of whatever is passed over or worked out."""
    lines: dict[int, str] = {}
    size = 0
    for number, line in enumerate(chain.from_iterable(source.blocks()), 0 if source.columns else 1):
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise FileError(f"{source.name} is longer than a pay table's limit of {MAX_CHARACTERS:,} characters")
        text = re.sub(r"(^|\s)#.*", "", line.strip("\ufeff\x1a \t\r\n")).rstrip()
        if re.search(r"\w", text):
            lines[number] = _PADDING.sub(r"\1", text)
    with at_location(source.name):
        return _PayFile(lines, source.unit, name, note).table()


class _PayFile:
    def __init__(self, lines: dict[int, str], unit: str, name: str, note: Note) -> None:
        self._lines, self._unit, self._name, self._note = lines, unit, name, note
        self._game = GAMES["five-card"]
        self._settings: dict[str, int] = {}  # the line that each is on
        self._passed_over: list[str] = []
        # If spaces set off more pays than commas do, the comma of `Four Aces 2,500` is inside a number.
        commas, spaces = (sum(bool(readings(line, each)) for line in lines.values()) for each in ", ")
        delimiters = DELIMITERS.replace(", ", " ,") if spaces > commas else DELIMITERS
        self._readings = {number: found for number, line in lines.items() if (found := readings(line, delimiters))}
        first = min(self._readings, default=inf)
        self._header_at = max((at for at, line in lines.items() if at < first and is_header(line)), default=-1)
        self._header = lines.get(self._header_at, "")
        self._take_named_column()
        self._first, self._last = min(self._readings, default=inf), max(self._readings, default=inf)
        widths = Counter(sorted(chain.from_iterable(self._readings.values())))
        self._width = max(widths, key=widths.__getitem__, default=1)  # the number of pays in a row

    def table(self) -> PayTable:
        found = []
        for number in self._lines:
            with at_location(place := f"{self._unit} {number}"):
                if row := self._row(number):
                    found.append((place, row.hand, [pay_of(text, self._width > 1) for text in row.pays]))
        coins = coins_of(self._header, [pays for _, _, pays in found])
        rows: list[Row] = []
        for place, hand, pays in found:
            with at_location(place):
                rows.append((place, hand, pay_for_one_coin(pays, coins)))
        if lines := self._passed_over:
            self._note(f"{numbered(self._unit, lines)} passed over as a title or a remark")
        if (most := max(coins)) > 1:
            self._note(f"the pays for {most} coins are taken, divided by {most} to give the pay for one")
        elif len(rows) > 2 and all(isinstance(pay, int) and pay % 5 == 0 for _, _, pay in rows):
            self._note("the pays are taken to be for one coin; if they are for five, add the header 'Hand,5 coins'")
        self._find_wild_deuces([hand for _, hand, _ in found])
        return table_of_rows(rows, self._name, self._game)

    def _take_named_column(self) -> None:
        """Under a header such as `Hand,Pay,Chance`, only the figures in the column of pays are read."""
        names = next(splits(self._header))
        of_pays = [place for place, name in enumerate(names) if PAY_WORD.search(name)]
        of_coins = [place for place, name in enumerate(names) if COIN_WORD.search(name) or name.isdigit()]
        if len(of_pays) != 1 or not all(names[1:]) or of_coins not in ([], of_pays):
            return
        for number, line in self._lines.items():
            cells = next(splits(line, DELIMITERS.strip(" ")), [])
            hands = list(filter(is_hand, cells[:2]))
            if number > self._header_at and len(cells) == len(names) and hands and is_figure(pay := cells[of_pays[0]]):
                self._readings[number] = {1: PayRow(hands[0], [pay])}

    def _row(self, number: int) -> PayRow | None:
        """None for a line that gives no hand."""
        line, found, width = self._lines[number], self._readings.get(number, {}), self._width
        if width in found:
            if width > 1:
                check_not_odds(line[len(found[width].hand) :])
            return found[width]
        if 1 in found and found[1].pays == ["0"]:
            return PayRow(found[1].hand, ["0"] * width)
        if not found and (setting := setting_in(line)):
            self._set(*setting, number)
        elif number == self._header_at or _HEADING.fullmatch(line):
            pass
        elif not found and self._is_title_or_footer(number):
            self._passed_over.append(str(number))
        else:
            check_not_odds(line)
            if not found:
                check_hand(line, may_be_title=number < self._first)
            pays = "one pay, as in 'full house: 9'" if width == 1 else f"{width} pays, as in the other rows"
            remedy = IF_A_TITLE if number < self._first else None
            raise GameError(f"expected a hand and {pays}, not {quoted(line)}", remedy=remedy)
        return None

    def _is_title_or_footer(self, number: int) -> bool:
        """A line that could be a misspelt hand with its pay, or a hand without one, is neither."""
        line = self._lines[number]
        if is_totals(next(splits(line))):
            return True
        if number < self._header_at:  # no row is expected here, so only a figure in a cell of its own is a pay
            pairs = pairs_in(line.strip(",;"), DELIMITERS.strip(" "))
            return not any(is_figure(value) and not numbers_in(key) for key, value in pairs)
        if numbers_in(line):
            return False
        if number > self._first:
            return number > self._last and not HAND_WORD.search(line)
        # A game may be named after a hand, as Jacks or Better is.
        starts = (" ".join(re.findall(r"[\w+/]+", line.lower())[:end]) for end in range(1, 6))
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

    def _find_wild_deuces(self, hands: list[str]) -> None:
        """A printed table has no line `wild: 2`. It pays for a hand with wild cards, and mentions deuces."""
        text, wilds = "\n".join(self._lines.values()).lower(), self._game.wilds
        # Beside a joker, a table may pay for four deuces that are not wild.
        if wilds.ranks or not re.search("deuces.*wild" if wilds.jokers else "deuce", text):
            return
        if any(0 not in read_line(hand).wild_cards for hand in hands):
            if "joker" in text and not wilds.jokers:
                raise GameError("the table speaks of deuces and of a joker; add the lines 'wild: 2' and 'jokers: 1'")
            self._game = self._game.with_wilds("2", wilds.jokers)
            self._note("deuces are taken to be wild; a line such as 'wild: 2' or 'jokers: 1' says which cards are")
