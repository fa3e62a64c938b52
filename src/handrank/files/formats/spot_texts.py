"""A spot file, cut into the text of each spot: its lines, or the items of its JSON array."""

import re
from collections.abc import Iterator
from itertools import chain

from handrank.errors import FileError
from handrank.files.source import LONGEST_LINE, Source

_BLANK = " \t\r\n\x1a\ufeff"
_OPENING = re.compile(r"\[\s*(?:[{\]]|$)|\{$")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^"\[\]{},]++|.', re.DOTALL)


def spot_texts(source: Source) -> Iterator[tuple[int, str]]:
    """The text of each spot as soon as it has arrived, with the line that it starts on."""
    lines = (line for [line] in source.blocks(at_once=True))
    for line in lines:
        text = line.strip(_BLANK)
        if _OPENING.match(text):
            yield from _values(chain([line], lines), source)
        elif text:
            yield source.lines_read, text


def _values(lines: Iterator[str], source: Source) -> Iterator[tuple[int, str]]:
    """The items of an array, or an object that is spread over lines. One that is bad does not spoil the rest."""
    in_array, depth, start, text = False, 0, 0, ""
    for line in lines:
        if depth == 1 and line.lstrip().startswith("{") and not text.rstrip().endswith(":"):  # a brace is missing
            yield start, text
            depth, text = 0, ""
        for token in _TOKEN.findall(line):
            if not text and token == ("]" if in_array else "["):
                in_array = not in_array
            elif text or token.strip(_BLANK + ","):
                start = start if text else source.lines_read
                text += token
                depth += (token in ("{", "[")) - (token in ("}", "]"))
                if depth <= 0:
                    yield start, text
                    depth, text = 0, ""
        if not text and not in_array:
            return
        if len(text) > LONGEST_LINE:
            raise FileError(f"the spot on line {start} of {source.name} is not closed within the limit of 1 MB")
    if not text:
        raise FileError(f"{source.name} is cut short: its array has no closing ]")
    yield start, text
