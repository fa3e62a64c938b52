"""`equity --file`: a spot on each line, as a JSON object of `equity`'s arguments."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from handrank.errors import FileError, PokerError, quoted
from handrank.files.source import Source
from handrank.rules.catalog import find_game
from handrank.rules.wilds import Wilds


class Line(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        return f"line {self.number}, {quoted(self.text, 200)}"


def read_spots(source: Source, defaults: dict[str, Any], wilds: Wilds) -> Iterator[tuple[Line, object]]:
    """Each line with its spot, or with the error that it gave."""
    for [line] in source.blocks(at_once=True):
        if text := line.strip(" \t\r\n\x1a\ufeff"):
            try:
                spot: object = _spot(text, defaults, wilds)
            except PokerError as error:
                spot = error
            yield Line(source.lines_read, text), spot


def _spot(text: str, defaults: dict[str, Any], wilds: Wilds) -> dict[str, Any]:
    try:
        spot = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except FileError:
        raise
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg.lower()} at character {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        hint = "; put each spot on one line, with no list around them" * (text == "{" or text[0] == "[")
        raise FileError(f"the line is not JSON: {cause}{hint}") from None
    if not isinstance(spot, dict) or spot.get("players") is None:
        raise FileError('expected a JSON object with "players" on each line, such as {"players": ["AhKh", "QQ"]}')
    spot = defaults | {name: value for name, value in spot.items() if value is not None}
    if wilds:
        spot["game"] = find_game(spot["game"]).with_wilds(wilds.ranks, wilds.jokers, wilds.bug)
    return spot


def _number(text: str) -> float:
    """JSON has one kind of number, and some writers put 7 down as 7.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise FileError(f"{quoted(name)} is given twice")
        found[name] = value
    return found
