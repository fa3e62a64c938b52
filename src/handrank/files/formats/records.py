"""Records of named fields, from JSON or Parquet, laid out as the rows of a table."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from handrank.errors import CardError, FileError, PokerError
from handrank.files.formats.json_cards import read_card, with_cards_as_text
from handrank.files.formats.table_source import MAX_COLUMNS, TableSource
from handrank.files.formats.values import distinct_fields, text_of
from handrank.files.table.boards import SEVERAL_BOARDS, several_boards
from handrank.files.table.cells import card_count, looks_like_cards
from handrank.files.table.names import TURN, Role, bare, read_name
from handrank.grammar import counted
from handrank.rules.catalog import GAMES, board_streets

Fields = Iterator[tuple[str, object]]

_FLOP_SIZE = board_streets(GAMES["holdem"])[0]  # records are laid out before any game is applied to them
_MAX_PREFIX = 1000  # an object with a longer name stays one cell, since each of its columns would repeat the name
_ONE_HAND = re.compile("hand|cards|hole|holecards|holding|pocket|deal")
_MANY_HANDS = re.compile("(?:players?)?hands|holes|holdings|players|seats")


class Unreadable(NamedTuple):
    """A record that is bad as it stands. Its text gets a column of its own, so that --keep-going keeps it."""

    text: str
    cause: str


def lay_out(records: Iterable[object], table: TableSource, players: int) -> None:
    """Adds the records to the table, with a column for each field that any of them has. None is a blank row."""
    places: dict[str, int] = {}
    for number, record in enumerate(records, 1):
        try:
            fields = _flat(record, players)
        except PokerError as error:
            table.errors[number] = error
            fields = {"unreadable": record.text if isinstance(record, Unreadable) else _as_json(record)}
        for name in fields:
            places.setdefault(name, len(places))
        table.add([fields.get(name) for name in places] if fields else [])
    table.columns = list(places)


def seats_of(name: str, value: object, players: int) -> list[str] | None:
    """Each player's cards, if the field is a list of hands."""
    many = _MANY_HANDS.fullmatch(bare(name))
    if not isinstance(value, list) or not (many or (players > 1 and _ONE_HAND.fullmatch(bare(name)))):
        return None
    hands = [_cards_text(each.get(_hand_key(each)) if isinstance(each, dict) else each) or "" for each in value]
    return hands if any(map(looks_like_cards, hands)) else None


def _flat(record: object, players: int) -> dict[str, object]:
    if isinstance(record, Unreadable):
        raise FileError(record.cause)
    if record is None:
        return {}
    fields = _fields(record if isinstance(record, dict) else {"hand": record}, "", players)
    return distinct_fields(list(islice(fields, MAX_COLUMNS + 1)))


def _fields(record: dict[str, Any], prefix: str, players: int) -> Fields:
    for key, value in record.items():
        name = prefix + key
        if isinstance(value, list):
            yield from _list_fields(key, value, prefix, players)
        elif not isinstance(value, dict):
            yield name, value
        elif _is_street_card(key, value):
            yield from _list_fields(key, [value], prefix, players)
        elif len(name) > _MAX_PREFIX:
            yield name, _as_json(value)
        else:  # `columns` is where our own JSON keeps a row's other cells
            yield from _fields(value, "" if name == "columns" else f"{name}.", players)


def _list_fields(key: str, value: list[Any], prefix: str, players: int) -> Fields:
    name = prefix + key
    others: list[dict[str, Any]] = []  # the fields of cards that are objects, other than their ranks and suits
    if not all(isinstance(each, str) for each in value):
        value = _with_cards(key, value, others)
    if _is_several_boards(key, value):
        raise several_boards([name])
    if hands := seats_of(key, value, players):
        if players > 1 and len(hands) != players:
            raise FileError(f"there {'is' if len(hands) == 1 else 'are'} {counted(len(hands), 'hand')}, not {players}")
        yield from ((f"{prefix}hand{seat}", hand) for seat, hand in enumerate(hands, 1))
        if all(isinstance(each, dict) for each in value) and any(len(each) > 1 for each in value):
            yield f"{prefix}details", _as_json([_without_hand(each) for each in value])
    else:
        text = _cards_text(value)
        holds_cards = text is not None and (not text or looks_like_cards(text) or card_count(text))
        yield name, text if holds_cards else _as_json(value)
    if any(others):
        yield f"{prefix}details", _as_json({key: others})


def _is_street_card(key: str, value: dict[str, Any]) -> bool:
    """Whether the object is a turn or a river card. Other single cards become a rank column and a suit column."""
    name = read_name(key)
    with suppress(CardError):
        return name.role is Role.BOARD and name.position >= (TURN,) and read_card(value) is not None
    return False


def _with_cards(key: str, value: list[Any], others: list[dict[str, Any]]) -> Any:
    try:
        return with_cards_as_text(value, others)
    except CardError:
        if read_name(key).role not in (Role.UNKNOWN, Role.ASIDE):
            raise
        others.clear()
        return value


def _is_several_boards(key: str, value: list[Any]) -> bool:
    if len(value) < 2 or read_name(key).role is not Role.BOARD:
        return False
    sizes = [card_count(_cards_text(each.get("board") if isinstance(each, dict) else each) or "") for each in value]
    fewest = 1 if bare(key) in SEVERAL_BOARDS else _FLOP_SIZE  # `boards` may hold only the river of each
    return sum(size >= fewest for size in sizes) > 1


def _hand_key(player: dict[str, Any]) -> str:
    """The key of the player's cards, or nothing unless exactly one field holds them."""
    keys = [key for key in player if _ONE_HAND.fullmatch(bare(key)) and looks_like_cards(str(player[key]))]
    return keys[0] if len(keys) == 1 else ""


def _without_hand(player: dict[str, Any]) -> dict[str, Any]:
    hand = _hand_key(player)
    return {key: value for key, value in player.items() if key != hand}


def _cards_text(value: object) -> str | None:
    """Text, or lists of it joined up. A null in a list is a card not yet dealt."""
    if not isinstance(value, list):
        return value if isinstance(value, str) else None
    parts = [_cards_text(each) for each in value if each is not None]
    return None if None in parts else " ".join(filter(None, parts))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=text_of)
