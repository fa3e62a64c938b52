"""A spot file, cut into the text of each spot: its lines, or the items of its JSON array."""

import re
from collections.abc import Iterator
from itertools import chain

from handrank.errors import FileError
from handrank.files.source import MAX_LINE_LENGTH, Source

_BLANK = " \t\r\n\x1a\ufeff"
_OPENING = re.compile(r"\[\s*(?:[{\]]|$)|\{$")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^"\[\]{},]++|.', re.DOTALL)
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*+"?)|(?://|#|```)[^\r\n]*|/\*.*?\*/|(/\*)[^\r\n]*')

Lines = Iterator[tuple[int, str]]  # each with its number


def spot_texts(source: Source) -> Lines:
    """The text of each spot as soon as it has arrived, with the line that it starts on."""
    lines = _without_comments(source)
    for number, line in lines:
        text = line.strip(_BLANK)
        if _OPENING.match(text):
            yield from _values(chain([(number, line)], lines), source)
        elif text:
            yield number, text


def _without_comments(source: Source) -> Lines:
    opened_on = 0  # the line of a /* that is still open
    for number, line in enumerate(chain.from_iterable(source.blocks()), 1):
        text = "/*" + line if opened_on else line
        is_open = "/*" in text and any(found[2] for found in _STRING_OR_COMMENT.finditer(text))
        opened_on = (opened_on or number) if is_open else 0
        yield number, _STRING_OR_COMMENT.sub(r"\1", text)
    if opened_on:
        raise FileError(f"the comment on line {opened_on} of {source.name} has no closing */")


def _values(lines: Lines, source: Source) -> Lines:
    """The items of an array, or an object that is spread over lines. One that is bad does not spoil the rest."""
    in_array, depth, start, text = False, 0, 0, ""
    for number, line in lines:
        if depth == 1 and line.lstrip().startswith("{") and not text.rstrip().endswith(":"):  # a brace is missing
            yield start, text
            depth, text = 0, ""
        for token in _TOKEN.findall(line):
            if not text and token == ("]" if in_array else "["):
                in_array = not in_array
            elif text or token.strip(_BLANK + ","):
                start = start if text else number
                text += token
                depth += (token in ("{", "[")) - (token in ("}", "]"))
                if depth <= 0:
                    yield start, text
                    depth, text = 0, ""
        if not text and not in_array:
            return
        if len(text) > MAX_LINE_LENGTH:
            raise FileError(f"the spot on line {start} of {source.name} is not closed within the limit of 1 MB")
    if not text:
        raise FileError(f"{source.name} is cut short: its array has no closing ]")
    yield start, text
