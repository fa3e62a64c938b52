"""Range text, cut into its terms, each with its weight."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handrank.errors import RangeError
from handrank.grammar import quoted
from handrank.ranges.text import ANY_NUMBER, DECIMAL, GAP, MAX_ROUNDED_WEIGHT, location_in

_WORD = rf"[^{GAP}:@=()\[\]{{}}]++"
_TOKENS = rf"""[{GAP}]*+ (?:
    \[\ *+(?P<closes>/?)(?P<tag>[^\[\]]{{0,40}}+)\]
    | (?P<factor>[-+]?[0-9.][0-9.e-]{{0,40}}+%?)\ ?\(
    | (?P<end>\))
    | (?P<heading>[0-9]{{1,3}}+(?:\.[0-9]{{1,20}}+)?)\ *+:\ *+(?=HAND)
    | (?P<term>{_WORD}(?:\ [-\u2013]\ ?{_WORD})?)(?:\ *+(?P<sign>[:@=])\ *+(?P<weight>{_WORD})?)?
    | . | \Z)"""
# `54:AQs` is a weight and a hand, and `54:0.5` a hand and a weight. `54:77` is clear only in Power-Equilab's braces.
_NO_NUMBER = r"(?i:[tjqka]|r|(?:[2-9]|10)(?:[2-9]|10)?[tjqkaxocdhs+-])"
_TOKEN, _EQUILAB_TOKEN = (
    re.compile(_TOKENS.replace("HAND", hand), re.VERBOSE | re.DOTALL)
    for hand in (_NO_NUMBER, _NO_NUMBER + "|[2-9][2-9](?![0-9.%e])")
)
_EQUILAB = re.compile(r"[\s\ufeff]*+\{\s*+[0-9.]++ *+:")
_WEIGHT = re.compile(DECIMAL)


class Term(NamedTuple):
    hands: str  # in lower case
    weight: float
    token: re.Match[str]
    percent: re.Match[str] | None  # the token that gave its weight as a percent without a % sign, if one did


def read_numbers(text: str) -> list[float | str]:
    """The words of a text that lists weights, with each that is a number converted."""
    bare = text.strip().lstrip("\ufeff")
    words = re.findall(f"[^{GAP}]+", bare[1:-1] if bare[0] + bare[-1] == "[]" else bare)
    numbers = (float(word) if ANY_NUMBER.fullmatch(word) else word for word in words)
    return [1.0 if isinstance(number, float) and 1 < number <= MAX_ROUNDED_WEIGHT else number for number in numbers]


def read_terms(text: str) -> Iterator[Term]:
    opened: re.Match[str] | None = None  # the `[50]`, `0.5(` or `50:` that is in force
    weight = 1.0
    for token in (_EQUILAB_TOKEN if _EQUILAB.match(text) else _TOKEN).finditer(text, *_inside_braces(text)):
        if token["term"]:
            hands = token["term"].lower().replace(" ", "").replace("\u2013", "-")
            if not token["sign"]:
                yield Term(hands, weight, token, opened and _unsigned_percent(opened))
            elif opened:
                raise error_at(token, f"it has a weight of its own inside {quoted(written(opened))}")
            else:
                yield Term(
                    hands, _weight(token, token["weight"], token["sign"] == "@"), token, _unsigned_percent(token)
                )
        elif token["end"] or token["closes"]:
            if not opened or not _closes(token, opened):
                raise error_at(token, f"it does not close {quoted(written(opened)) if opened else 'anything'}")
            opened, weight = None, 1.0
        elif token["factor"] or token["heading"] or token["tag"] is not None:
            if opened and not (opened["heading"] and token["heading"]):
                raise error_at(token, f"{quoted(written(opened))} is still open")
            opened = token
            weight = _weight(token, token["factor"] or token["heading"] or token["tag"], not token["factor"])
        elif written(token):
            raise error_at(token, "expected a term such as AKs, or a weight such as AKs:0.5")
    if opened and not opened["heading"]:
        raise error_at(opened, "it is never closed")


def _unsigned_percent(token: re.Match[str]) -> re.Match[str] | None:
    return token if (token["sign"] == "@" or token["tag"] or token["heading"]) and "%" not in token[0] else None


def _inside_braces(text: str) -> tuple[int, int]:
    bare = text.strip().lstrip("\ufeff")
    return (text.index("{") + 1, text.rindex("}")) if bare.startswith("{") and bare.endswith("}") else (0, len(text))


def _closes(token: re.Match[str], opened: re.Match[str]) -> bool:
    if token["end"] or opened["tag"] is None:
        return bool(token["end"] and opened["factor"])
    return not token["tag"].strip() or _weight(token, token["tag"], True) == _weight(opened, opened["tag"], True)


def _weight(token: re.Match[str], text: str | None, in_percent: bool) -> float:
    text = (text or "").strip()
    number = text.removesuffix("%")
    in_percent = in_percent or number != text
    if not _WEIGHT.fullmatch(number):
        raise error_at(token, f"a weight must be a number from 0 to {100 if in_percent else 1}")
    weight = float(number) / 100 if in_percent else float(number)
    if weight > MAX_ROUNDED_WEIGHT:
        cause = "100%" if in_percent else "1; for a percentage, write it like AKs@50"
        raise error_at(token, f"a weight is at most {cause}")
    return min(weight, 1.0)


def written(token: re.Match[str]) -> str:
    """The token without the gap before it."""
    return re.sub(f"^[{GAP}]+", "", token[0])


def error_at(token: re.Match[str], cause: str) -> RangeError:
    text = written(token)
    return RangeError(f"cannot read {quoted(text)} at {location_in(token.string, token.end() - len(text))}: {cause}")
