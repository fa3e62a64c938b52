"""JSON as it streams in: cut into the text of each value, so that an array need not fit in memory, and decoded."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from handrank.errors import FileError

MAX_DEPTH = 100  # of lists and objects within each other
MAX_ITEMS = 2_000_000  # in one value; decoded, each takes far more memory than its text

Numbered = tuple[int, str]  # a text, with the line that it starts on

_TOO_DEEP = f"a value is too deeply nested, past the limit of {MAX_DEPTH} levels,"
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_STRING_IN_LINE = r'"(?:[^"\\\n]++|\\.)*+"|"'
_GAP = re.compile(r"(?:[\s,\ufeff\x1a]+|(?://|#|```).*)*")  # commas, comments and Markdown's fences


class TooLong(FileError):
    """A value is over the limit."""


class Splitter:
    """Finds where each value ends by counting brackets, so that one which is not valid does not spoil the next.

    `text[at:]` has been read but not handed out. With `by_line` each piece is a line, and a quote that is not closed
    on its line is an ordinary character.
    """

    def __init__(self, pieces: Iterator[str], name: str, max_length: int, by_line: bool = False) -> None:
        self._pieces, self._name, self._max_length = pieces, name, max_length
        string = _STRING_IN_LINE if by_line else _STRING
        self._scalar = re.compile(rf'{string}|[^"][^\s,"\[\]{{}}]*+(?!\Z)', re.DOTALL)
        flat = nested = rf'[^"\[\]{{}}]++|{string}'
        for _ in range(3):  # most records are no deeper, and are then passed in one match
            balanced = rf"[\[{{](?:{nested})*+[\]}}]"
            nested = f"{flat}|{balanced}"
        self._balanced = re.compile(balanced, re.DOTALL)
        self._to_bracket = re.compile(rf"((?:{flat})*+)([\[\]{{}}]?)", re.DOTALL)
        self._to_unmatched_bracket = re.compile(rf"((?:{nested})*+)([\[\]{{}}]?)", re.DOTALL)
        self.text, self.at, self.line = "", 0, 1
        self._is_cut_short = False

    def read_on(self, at_least: int = 0) -> bool:
        """Adds a piece to the text, or as many as make `at_least` characters. False at the end of the input."""
        more = []
        for piece in self._pieces:
            more.append(piece)
            if (at_least := at_least - len(piece)) <= 0:
                break
        self.text, self.at = self.text[self.at :] + "".join(more), 0
        return bool(more)

    def take(self, end: int) -> Numbered:
        """Hands out the text up to `end`."""
        line, text = self.line, self.text[self.at : end]
        self.line, self.at = line + text.count("\n"), end
        return line, text

    def values(self, is_one_value: Callable[[str, int], bool] = lambda *_: False) -> Iterator[Numbered]:
        """The values that start in the text read so far. An array gives its items, unless it `is_one_value`."""
        while first := self._skip_gap():
            if first == "[" and not is_one_value(self.text, self.at):
                yield from self.items()
            else:
                yield self._value(first)

    def items(self) -> Iterator[Numbered]:
        """The items of the array that starts here."""
        self.at += 1
        while (first := self._skip_gap()) != "]":
            if first:
                yield self._value(first)
            elif self._is_cut_short:  # the last item is unfinished, and will be refused
                return
            elif not self.read_on():
                raise FileError(f"{self._name} is cut short: its array is never closed")
        self.at += 1

    def _skip_gap(self) -> str:
        """The first character of what follows, if it has been read."""
        gap = _GAP.match(self.text, self.at)
        assert gap
        self.line, self.at = self.line + gap[0].count("\n"), gap.end()
        return self.text[self.at : self.at + 1]

    def _value(self, first: str) -> Numbered:
        if first in "[{":
            found = self._balanced.match(self.text, self.at)
            return self.take(found.end()) if found else self._nested(first)
        while not (found := self._scalar.match(self.text, self.at)) and self._read_more_of_value(self.line, [], 0, 0):
            pass
        return self.take(found.end() if found else len(self.text))

    def _nested(self, first: str) -> Numbered:
        line, end, depth, last = self.line, self.at + 1, 1, ""
        parts: list[str] = []
        length = items = 0
        while depth:
            found = (self._to_bracket if depth == 1 else self._to_unmatched_bracket).match(self.text, end)
            assert found
            (skipped, bracket), end = found.groups(), found.end()
            last = skipped.rstrip()[-1:] or last
            if bracket == first == "{" and depth == 1 and last != ":":  # a brace is missing, and the next value starts
                end, depth = end - 1, 0
            elif bracket:
                depth, last = depth + (1 if bracket in "[{" else -1), bracket
            else:
                parts.append(self.take(end)[1])
                length, items = length + len(parts[-1]), items + sum(map(parts[-1].count, ",[{"))
                end = 0
                if not self._read_more_of_value(line, parts, length, items):
                    end, depth, self._is_cut_short = len(self.text), 0, True
        return line, "".join(parts) + self.take(end)[1]

    def _read_more_of_value(self, line: int, parts: list[str], length: int, items: int) -> bool:
        """`parts` of the value have been taken. If it is too long they are put back, and the caller may go on."""
        unfinished = len(self.text) - self.at
        if length + unfinished > self._max_length or items > MAX_ITEMS:
            self.text, self.at, self.line = "".join([*parts, self.text[self.at :]]), 0, line
            limit = f"{self._max_length // 10**6} MB or {MAX_ITEMS:,} items"
            raise TooLong(f"the value on line {line} of {self._name} is not closed within the limit of {limit}")
        # An unfinished string is searched again from its start, so the text is doubled to keep that rare.
        return self.read_on(min(unfinished, self._max_length - length - unfinished))


def decode(decoder: json.JSONDecoder, text: str) -> tuple[Any, int]:
    """The value that the text starts with, and where it ends. Whatever is wrong is a `JSONDecodeError`."""
    try:
        value, end = decoder.raw_decode(text)
    except RecursionError:
        raise json.JSONDecodeError(_TOO_DEEP, text, 0) from None
    except ValueError as error:
        if type(error) is not ValueError:
            raise
        raise json.JSONDecodeError("a number is too long", text, 0) from None
    if end > MAX_DEPTH and text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(value):
        raise json.JSONDecodeError(_TOO_DEEP, text, 0)
    return value, end


def decode_all(decoder: json.JSONDecoder, text: str, may_follow: str = "") -> Any:
    """The one value that the text holds."""
    value, end = decode(decoder, text)
    if end < len(text) and text[end:].strip() not in ("", may_follow):
        raise json.JSONDecodeError("more follows the value", text, end)
    return value


def cause_of(error: json.JSONDecodeError) -> str:
    """The error's message, without its unfinished reference to a position."""
    return error.msg.removesuffix(" at").removesuffix(" starting").removesuffix(",")


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (level := [each for each in level if isinstance(each, dict | list)]):
            return False
        level = [item for each in level for item in (each.values() if isinstance(each, dict) else each)]
    return True
