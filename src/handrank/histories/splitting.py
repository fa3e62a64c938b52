"""Cuts a stream of text into hands, without holding more than one."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from handrank.histories.sites import OTHER_HEADER, SITES

MAX_HAND_LENGTH = 1_000_000  # characters, with whatever stands between the hand and the next
MAX_GAP = 10_000_000  # characters in which no hand starts, after which a file is given up

_PHH_FIELD = re.compile(r"^[ \t]*(?:variant[ \t]*=[ \t]*['\"]|actions[ \t]*=[ \t]*\[)", re.MULTILINE)
_PHH_TABLE = re.compile(r"\n(?=[ \t]*\[(?:[\w -]+|\"[^\"\n]*\"|'[^'\n]*')\][ \t]*(?:#.*)?\n(?![ \t]*[\[\]]))")
_SEATS = re.compile(r"Seat \d+ ?[:-] [^\r\n]{0,99}\([^\r\n]{0,99}\s{1,99}Seat \d")
_NEVER = re.compile("(?!)")


class Passage(NamedTuple):
    """A hand and any text that follows it, or else the text before the first hand."""

    text: str  # a passage that is past the limit is cut off soon after it
    line: int
    is_phh: bool
    ends_reading: bool = False  # It is past `MAX_GAP`, and the rest of the text is not read.


@cache
def _headers() -> re.Pattern[str]:
    """Matches the line end before a hand. For speed it starts with a fixed character, and passes over seats."""
    return re.compile(r'\n(?!Seat )(?=[ \t"]*+(?:' + "|".join([*(site.header for site in SITES), OTHER_HEADER]) + "))")


def has_header(text: str) -> bool:
    return bool(_headers().search("\n" + text.lstrip("\ufeff").replace("\0", "")))


def has_seats(text: str) -> bool:
    return "Seat " in text and bool(_SEATS.search(text))


def is_history(start: str) -> bool:
    """Whether a text that starts so is surely hand histories, and not a table with a title like a hand's."""
    return (has_seats(start) and has_header(start.replace("\r", "\n"))) or len(_PHH_FIELD.findall(start)) > 1


def passages(pieces: Iterable[str]) -> Iterator[Passage]:
    """The pieces may be cut anywhere, though the first must be long enough to show whether the text is PHH."""
    blocks = _whole_lines(pieces)
    first = next(blocks, "")
    boundary, is_phh = _headers(), False
    if not has_header(first) and (field := _PHH_FIELD.search(first)):
        is_phh = True
        boundary = _PHH_TABLE if _PHH_TABLE.search("\n" + first[: field.start()]) else _NEVER
    text, line, next_line, length = "", 1, 1, 0
    for block in chain([first], blocks):
        start = 0
        for end in [*(found.start() for found in boundary.finditer("\n" + block)), None]:
            part = block[start:end]
            text += part if length <= MAX_HAND_LENGTH else ""
            next_line, length = next_line + part.count("\n"), length + len(part)
            if end is not None:
                yield Passage(text, line, is_phh)
                text, line, length, start = "", next_line, 0, end
        if length > MAX_GAP:
            break
    yield Passage(text, line, is_phh, ends_reading=length > MAX_GAP)


def _whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Blocks that end where lines end, with `\\n` for every kind of line end."""
    rest = ""
    for piece in chain(filter(None, pieces), [""]):
        text = rest + piece
        end = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1  # a last CR may be half of a CRLF
        if not piece or len(text) - end > MAX_HAND_LENGTH:
            end = len(text)
        text, rest = text[:end], text[end:]
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if text:  # Joined files have a byte order mark at each seam, and partypoker has put zeros between hands.
            yield text.replace("\ufeff", "").replace("\0", "")
