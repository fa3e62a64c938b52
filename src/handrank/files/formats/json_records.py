"""JSON in: an array of records, JSON Lines, or objects one after another."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from handrank.errors import CardError, FileError
from handrank.files.formats.json_cards import read_card, with_cards_as_text
from handrank.files.formats.json_text import Numbered, Splitter, TooLong, cause_of, decode, decode_all
from handrank.files.formats.records import Unreadable, lay_out, seats_of
from handrank.files.formats.spool import Spool
from handrank.files.formats.table_source import TableSource
from handrank.files.formats.values import distinct_fields
from handrank.files.messages import Note
from handrank.files.source import MAX_LINE_LENGTH, TextSource
from handrank.files.table.cells import card_count, looks_like_cards
from handrank.grammar import quoted

MAX_VALUE_LENGTH = 32_000_000  # characters of a value that is decoded whole

_OBJECTS = re.compile(r'\s*(?:\[\s*)*\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*\]\s*\Z')
_ARRAY = re.compile(r'\s*\[\s*(?=["\[])')
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*(?=\{)")
_LIST_OF_RECORDS = re.compile(r'"([^"\\]*+)"\s*:\s*(?=\[\s*\{)')
_COMMENT = re.compile("^[ \t]*(?://|#|```).*", re.MULTILINE)  # or Markdown's fence
_SURROGATE = re.compile("[\ud800-\udfff]")
_SAMPLE = 1000  # the items of a list that are searched for cards
_DECODER = json.JSONDecoder(object_pairs_hook=distinct_fields, strict=False)


def is_json(start: str, players: int) -> bool:
    """Whether a file that starts so holds records. A line such as ["As", "Ks", ...] is read as a plain row of cards."""
    start = _COMMENT.sub("", start)
    if _OBJECTS.match(start):
        return True
    if not (array := _ARRAY.match(start)):
        return False
    first, _, rest = start.strip().partition("\n")
    if first.count("[") > first.count("]"):
        return True
    with suppress(json.JSONDecodeError):  # one array on one line holds records if its first item is a whole row
        item, _ = decode(_DECODER, start[array.end() :])
        return not rest and card_count(re.sub(r"[][',]", " ", str(item))) >= (5 if players == 1 else 8)
    return False


def read(text: TextSource, spool: Spool, players: int, note: Note) -> TableSource:
    by_line = _is_json_lines(text.peek())
    table = TableSource(text.name, "line" if by_line else "record", spool)
    records = _lines(text) if by_line else _document(text, table, note)
    first = list(islice(records, 2))
    if len(first) == 1 and isinstance(only := first[0], dict):
        if key := _wrapper_key(only, players):
            note(f"the records are taken from {quoted(key)}")
            first, table.unit, table.whole = only[key], "record", len(only) == 1
        elif by_column := _by_column(only):
            first, table.unit = by_column, "record"
    lay_out(chain(first, records), table, players)
    return table


def _is_json_lines(start: str) -> bool:
    """The second line is looked at too, so that a bad first line is only a bad row."""
    lines = [line.strip() for line in _COMMENT.sub("", start).strip().split("\n", 2)[:2]]
    return all(line.startswith("{") for line in lines if line) and any(line.endswith("}") for line in lines[1:])


def _record(text: str) -> Any:
    record = decode_all(_DECODER, text, may_follow=",")
    if "\\ud" in text or "\\uD" in text:  # half of an emoji could not be written as UTF-8
        return json.loads(_SURROGATE.sub("\ufffd", json.dumps(record, ensure_ascii=False)))
    return record


def _lines(text: TextSource) -> Iterator[object]:
    for line in chain.from_iterable(text.blocks()):
        line = "" if _COMMENT.match(line) else line.strip(" \t\r\n\ufeff\x1a")
        try:
            yield _record(line) if line else None
        except json.JSONDecodeError as error:
            yield Unreadable(line, f"it is not valid JSON: {cause_of(error)} at column {error.colno}")


def _document(text: TextSource, table: TableSource, note: Note) -> Iterator[object]:
    splitter = Splitter(text.pieces(), text.name, MAX_VALUE_LENGTH)
    is_first = True
    try:
        while splitter.read_on():
            for record in _decoded(splitter.values(_is_list_of_cards), text.name):
                is_first = False
                yield record
    except TooLong:
        # A wrapper that is too long to decode whole is streamed, if no other part of it has cards.
        if not is_first or not (key := _LIST_OF_RECORDS.search(splitter.text, 0, MAX_LINE_LENGTH)):
            raise
        _, before = splitter.take(key.end())
        yield from _decoded(splitter.items(), text.name)
        splitter.read_on(MAX_LINE_LENGTH)
        rest = _COMMENT.sub("", f"{before}[]{splitter.text}")
        if splitter.read_on() or looks_like_cards(rest):
            raise
        [wrapper] = _decoded([(splitter.line - before.count("\n"), rest)], text.name)
        table.whole = wrapper == {key[1]: []}
        note(f"the records are taken from {quoted(key[1])}")


def _decoded(values: Iterable[Numbered], name: str) -> Iterator[object]:
    for line, text in values:
        try:
            yield _record(text)
        except json.JSONDecodeError as error:
            raise FileError(f"line {line + error.lineno - 1} of {name} is not valid JSON: {cause_of(error)}") from None


def _is_list_of_cards(text: str, at: int) -> bool:
    """An array of objects that hold nothing but a card is a hand, and not an array of records."""
    if array := _ARRAY_OF_OBJECTS.match(text, at):
        with suppress(json.JSONDecodeError, CardError):
            card = read_card(decode(_DECODER, text[array.end() : array.end() + 1000])[0])
            return card is not None and not card[1]
    return False


def _wrapper_key(only: dict[str, Any], players: int) -> str | None:
    """The key of the records in a wrapper such as {"count": 2, "data": [...]}. No other field may hold cards."""
    sample = {key: value[:_SAMPLE] if isinstance(value, list) else value for key, value in only.items()}
    with suppress(CardError):  # the error is reported later, with its record
        sample = with_cards_as_text(sample, [])
    keys = [key for key, value in sample.items() if looks_like_cards(str(value))]
    if len(keys) != 1 or not isinstance(records := sample[keys[0]], list):
        return None
    is_a_deal = players > 1 and seats_of(keys[0], records, players)
    return keys[0] if all(isinstance(each, dict) for each in records) and not is_a_deal else None


def _by_column(only: dict[str, Any]) -> list[object]:
    """The records of {"hand": {"0": ..., "1": ...}, ...}, as pandas writes a table."""
    labels = next(iter(only.values()), None)
    if not isinstance(labels, dict) or not all(map(str.isdigit, labels)):
        return []
    if not all(isinstance(column, dict) and column.keys() == labels.keys() for column in only.values()):
        return []
    return [{name: column[label] for name, column in only.items()} for label in labels]
