"""A cell as text, and as the number or date that it stands for."""

import re
from collections.abc import Iterable
from datetime import datetime, time
from typing import Any

EXACT_DIGITS = 15  # what a float, and so a spreadsheet, keeps of a number

_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?")


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or value != value:  # NaN is how pandas leaves a cell empty
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, datetime) and value.time() == time() and not value.tzinfo:  # a workbook's date
        return str(value.date())
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def value_of(text: str) -> object:
    """The text as a number, if nothing is lost by that. 007 and a long id stay text."""
    number = _PLAIN_NUMBER.fullmatch(text)
    if not number or sum(map(str.isdigit, text)) > EXACT_DIGITS:
        return text or None
    return float(text) if number[1] else int(text)


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number added to any that is repeated: score, score_2."""
    found: dict[str, None] = {}
    last: dict[str, int] = {}
    for name in names:
        fresh = name
        while fresh in found:
            last[name] = last.get(name, 1) + 1
            fresh = f"{name}_{last[name]}"
        found[fresh] = None
    return list(found)


def distinct_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The pairs as a dict, in which a name that comes twice keeps both its values."""
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    return dict(zip(distinct(name for name, _ in pairs), (value for _, value in pairs), strict=True))
