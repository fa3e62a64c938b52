"""`--pays`: the name of a pay table, or a file with a hand and its pay on each line."""

import csv
import os
import re
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from handrank.analysis.pay_tables import PAY_TABLES, PayTable, Row, find_pay_table, table_of_rows
from handrank.cli.output import note
from handrank.errors import FileError, GameError, PokerError, placed
from handrank.grammar import listed, quoted
from handrank.rules.catalog import GAMES

_MOST_CHARACTERS = 100_000
_NUMBER = re.compile(r"-?([0-9]+(\.[0-9]+)?|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)
_HEADING = re.compile(r"hands? pay\w*|pay\w* hands?|sep .?", re.IGNORECASE)


def read_pays(word: str) -> PayTable:
    """A name goes before a file of that name."""
    from handrank.files.source import open_source

    with suppress(GameError):
        return find_pay_table(word)
    path = os.path.expanduser(word.removeprefix("@"))
    if path != "-" and not os.path.exists(path):
        raise GameError(f"{quoted(word)} is not a pay table; expected {listed([*PAY_TABLES, 'a file'], 'or')}")
    lines: list[str] = []
    with open_source(path, None, lambda text: note(text.partition(";")[0])) as source:
        for block in source.blocks():
            lines += block
            if sum(map(len, lines)) > _MOST_CHARACTERS:
                raise FileError(f"{source.name} is longer than a pay table's limit of {_MOST_CHARACTERS:,} characters")
    try:
        return _read_table(lines, "custom" if path == "-" else PurePath(path.removesuffix(".gz")).stem)
    except PokerError as error:
        raise placed(error, source.name) from None


def _read_table(lines: list[str], name: str) -> PayTable:
    game = GAMES["five-card"]
    rows: list[Row] = []
    settings: dict[str, str] = {}  # where each was given
    for number, line in enumerate(lines, 1):
        place = f"line {number}"
        try:
            cells = _cells(line)
            if not cells or _HEADING.fullmatch(" ".join(cells)):
                continue
            if len(cells) != 2:
                raise GameError(f"expected a hand and one pay, as in 'full house: 9', not {quoted(line.strip())}")
            if _NUMBER.fullmatch(cells[0]):
                cells.reverse()
            key, value = cells[0].lower(), cells[1]
            if key not in ("name", "wild", "jokers"):
                rows.append((place, cells[0], _as_number(value)))
            elif settings.setdefault(key, place) != place:
                raise GameError(f"{quoted(cells[0])} is already given, on {settings[key]}")
            elif key == "name":
                name = " ".join(value.split())
            elif key == "wild":
                game = game.with_wilds(value, game.wilds.jokers)
            else:
                game = game.with_wilds(game.wilds.ranks, _as_number(value))
        except PokerError as error:
            raise placed(error, place) from None
    return table_of_rows(rows, name, game)


def _cells(line: str) -> list[str]:
    """Split at a colon, as a spreadsheet saves them, or at a wide gap."""
    text = re.sub(r"(^|\s)#.*", "", line.strip("\ufeff\x1a \t\r\n"))
    if mark := next((mark for mark in ":=" if mark in text and not text.startswith('"')), None):
        cells = text.split(mark, 1)
    elif mark := next((mark for mark in "\t;|," if mark in text), None):
        cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True))
    else:
        cells = re.split(r"\s{2,}(?=\S+$)", text)
    return [cell.strip() for cell in cells if cell.strip()]


def _as_number(text: str) -> Any:
    """Text that is not plainly a number stays text, and is refused later."""
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise GameError(f"{quoted(text)} could be thousands or a fraction; write it as in 4000, 2.5 or 1.1250")
    return float(text) if _NUMBER.fullmatch(text) else text
