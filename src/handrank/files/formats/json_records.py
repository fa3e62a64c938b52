"""JSON in: an array of records, JSON Lines, or objects one after another."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from handrank.errors import CardError, FileError
from handrank.files.formats.json_cards import read_card, with_cards_as_text
from handrank.files.formats.records import Unreadable, lay_out, seats_of
from handrank.files.formats.spool import Spool
from handrank.files.formats.table_source import TableSource
from handrank.files.formats.values import MAX_DEPTH, distinct, is_too_deep
from handrank.files.messages import Note
from handrank.files.source import TextSource
from handrank.files.table.cells import card_count, looks_like_cards
from handrank.grammar import quoted

_OBJECTS = re.compile(r'\s*(?:\[\s*)*\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*\]\s*\Z')
_ARRAY = re.compile(r'\s*\[\s*(?=["\[])')
_REMARK = re.compile("^[ \t]*(?://|#|```).*", re.MULTILINE)  # a comment, or Markdown's fence
_BETWEEN = re.compile(r"(?:[\s,\ufeff\x1a]+|(?://|#|```).*)*")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"a value is too deeply nested, past the limit of {MAX_DEPTH} levels,"
_SAMPLE = 1000  # items of a list that show whether it holds cards

# A value is decoded whole, and each of its items takes far more memory than its text.
MAX_VALUE_CHARACTERS, MAX_VALUE_ITEMS = 32_000_000, 2_000_000


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that comes twice keeps both its values."""
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    return dict(zip(distinct(key for key, _ in pairs), (value for _, value in pairs), strict=True))


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def _decode(text: str, at: int) -> tuple[Any, int]:
    """The value that begins there, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, at)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise json.JSONDecodeError(_TOO_DEEP, text, at) from None
    except ValueError:
        raise json.JSONDecodeError("a number is too long", text, at) from None
    if text.count("[", at, end) + text.count("{", at, end) > MAX_DEPTH and is_too_deep(value):
        raise json.JSONDecodeError(_TOO_DEEP, text, at)
    if text.find("\\ud", at, end) >= 0 or text.find("\\uD", at, end) >= 0:  # half an emoji could not be written out
        value = json.loads(_HALF_A_PAIR.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value, end


def is_json(start: str, players: int) -> bool:
    """A line such as ["As", "Ks", ...] is JSON too, but is a row of cards as it stands."""
    start = _REMARK.sub("", start)
    if _OBJECTS.match(start):
        return True
    if not (array := _ARRAY.match(start)):
        return False
    first, _, rest = start.strip().partition("\n")
    if first.count("[") > first.count("]"):
        return True
    with suppress(json.JSONDecodeError):  # one array on one line: is its first item a whole row?
        item, _ = _decode(start, array.end())
        return not rest and card_count(re.sub(r"[][',]", " ", str(item))) >= (5 if players == 1 else 8)
    return False


def read(text: TextSource, spool: Spool, players: int, note: Note) -> TableSource:
    by_line = _is_json_lines(text.peek())
    table = TableSource(text.name, "line" if by_line else "record", spool)
    records = _lines(text) if by_line else _Document(text).records()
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
    """The second line counts too, so that a bad first line is only a bad row."""
    lines = [line.strip() for line in _REMARK.sub("", start).strip().split("\n", 2)[:2]]
    return all(line.startswith("{") for line in lines if line) and any(line.endswith("}") for line in lines[1:])


def _lines(text: TextSource) -> Iterator[object]:
    for line in chain.from_iterable(text.blocks()):
        line = "" if _REMARK.match(line) else line.strip(" \t\r\n\ufeff\x1a")
        try:
            record, end = _decode(line, 0) if line else (None, 0)
            if line[end:] not in ("", ","):
                raise json.JSONDecodeError("more follows the record", line, end)
        except json.JSONDecodeError as error:
            record = Unreadable(line, f"it is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}")
        yield record


class _Document:
    """Decodes a record at a time, so that an array need not fit in memory."""

    def __init__(self, source: TextSource) -> None:
        self._name, self._pieces = source.name, source.pieces()
        self._text, self._at, self._lines_before = "", 0, 0

    def records(self) -> Iterator[object]:
        in_array = False
        while mark := self._next_mark():
            if mark == ("]" if in_array else "[") and (in_array or not self._opens_a_hand()):
                in_array = not in_array
                self._at += 1
            else:
                yield self._value()
        if in_array:
            raise FileError(f"{self._name} is cut short: its array is never closed")

    def _opens_a_hand(self) -> bool:
        """An array of objects that are nothing but cards is one record."""
        brace = self._text.find("{", self._at, self._at + 100)
        if brace > 0 and not self._text[self._at + 1 : brace].strip():
            with suppress(json.JSONDecodeError, CardError):
                card = read_card(_decode(self._text[brace : brace + 1000], 0)[0])
                return card is not None and not card[1]
        return False

    def _next_mark(self) -> str:
        while True:
            gap = _BETWEEN.match(self._text, self._at)
            assert gap
            self._at = gap.end()
            if self._at < len(self._text) or not self._read_on():
                return self._text[self._at : self._at + 1]

    def _value(self) -> object:
        while True:
            try:
                value, self._at = _decode(self._text, self._at)
                return value
            except json.JSONDecodeError as error:
                line = self._lines_before + error.lineno
                is_cut = error.msg.startswith("Unterminated") or error.pos > len(self._text) - len("-Infinity")
                if is_cut and _is_too_big(len(self._text) - self._at, _items(self._text[self._at :])):
                    raise FileError(
                        f"a value in {self._name} is over the limit of {MAX_VALUE_CHARACTERS // 10**6} MB or "
                        f"{MAX_VALUE_ITEMS:,} items; write the records as one array, or one on each line"
                    ) from None
                if not is_cut or not self._read_on():
                    cause = error.msg.removesuffix(" at").removesuffix(" starting").removesuffix(",")
                    raise FileError(f"line {line} of {self._name} is not valid JSON: {cause}") from None

    def _read_on(self) -> bool:
        """Doubles the text in hand, so that a long value is not decoded over and over."""
        left, more = self._text[self._at :], []
        size, items = len(left), _items(left)
        for piece in self._pieces:
            more.append(piece)
            size, items = size + len(piece), items + _items(piece)
            if size > 2 * len(left) or _is_too_big(size, items):
                break
        self._lines_before += self._text.count("\n", 0, self._at)
        self._text, self._at = left + "".join(more), 0
        return bool(more)


def _items(text: str) -> int:
    return sum(map(text.count, ",[{"))


def _is_too_big(characters: int, items: int) -> bool:
    return characters > MAX_VALUE_CHARACTERS or items > MAX_VALUE_ITEMS


def _wrapper_key(only: dict[str, Any], players: int) -> str | None:
    """As in {"count": 2, "data": [...]}: the one field with cards in it is a list of records."""
    sample = {key: value[:_SAMPLE] if isinstance(value, list) else value for key, value in only.items()}
    with suppress(CardError):  # the record's own error follows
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
