"""Range text, cut into its terms, each with its weight."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handrank.errors import RangeError
from handrank.grammar import quoted

ROUNDING = 1.01  # solvers print weights such as 1.0000001

_GAP = r"\s,;\ufeff\u200b"
_WORD = rf"[^{_GAP}:@=()\[\]{{}}]++"
_TOKENS = rf"""[{_GAP}]*+ (?:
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
_WEIGHT = re.compile(r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")

# A list of weights begins with two numbers that are no hands, as `22` and `107` are.
_NUMBER = re.compile(rf"[-+]?(?:{_WEIGHT.pattern}|nan|inf)", re.IGNORECASE)
_NO_HAND = rf"(?!(?:[2-9]|10){{2}}(?![0-9.e])){_NUMBER.pattern}"
_NUMBERS = re.compile(rf"[{_GAP}]*+\[?\s*+{_NO_HAND}[{_GAP}]++{_NO_HAND}(?![^{_GAP}\]])", re.IGNORECASE)


class Term(NamedTuple):
    hands: str  # in lower case
    weight: float
    token: re.Match[str]
    percent: re.Match[str] | None  # the token that gave its weight in percent, with no % sign to say so


def lists_numbers(text: str) -> bool:
    return bool(_NUMBERS.match(text))


def read_numbers(text: str) -> list[float | str]:
    """The words of a text that lists weights and not terms, as numbers where they are such. Else nothing."""
    if not lists_numbers(text):
        return []
    bare = text.strip().lstrip("\ufeff")
    words = re.findall(f"[^{_GAP}]+", bare[1:-1] if bare[0] + bare[-1] == "[]" else bare)
    numbers = (float(word) if _NUMBER.fullmatch(word) else word for word in words)
    return [1.0 if isinstance(number, float) and 1 < number <= ROUNDING else number for number in numbers]


def read_terms(text: str) -> Iterator[Term]:
    opened: re.Match[str] | None = None  # the `[50]`, `0.5(` or `50:` that is in force
    weight = 1.0
    for token in (_EQUILAB_TOKEN if _EQUILAB.match(text) else _TOKEN).finditer(text, *_inside_braces(text)):
        if token["term"]:
            hands = token["term"].lower().replace(" ", "").replace("\u2013", "-")
            if not token["sign"]:
                yield Term(hands, weight, token, opened and _unsigned_percent(opened))
            elif opened:
                raise refusal(token, f"it has a weight of its own inside {quoted(written(opened))}")
            else:
                yield Term(
                    hands, _weight(token, token["weight"], token["sign"] == "@"), token, _unsigned_percent(token)
                )
        elif token["end"] or token["closes"]:
            if not opened or not _closes(token, opened):
                raise refusal(token, f"it does not close {quoted(written(opened)) if opened else 'anything'}")
            opened, weight = None, 1.0
        elif token["factor"] or token["heading"] or token["tag"] is not None:
            if opened and not (opened["heading"] and token["heading"]):
                raise refusal(token, f"{quoted(written(opened))} is still open")
            opened = token
            weight = _weight(token, token["factor"] or token["heading"] or token["tag"], not token["factor"])
        elif written(token):
            raise refusal(token, "expected a term such as AKs, or a weight such as AKs:0.5")
    if opened and not opened["heading"]:
        raise refusal(opened, "it is never closed")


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
        raise refusal(token, f"a weight must be a number from 0 to {100 if in_percent else 1}")
    weight = float(number) / 100 if in_percent else float(number)
    if weight > ROUNDING:
        cause = "100%" if in_percent else "1; for a percentage, write it like AKs@50"
        raise refusal(token, f"a weight is at most {cause}")
    return min(weight, 1.0)


def written(token: re.Match[str]) -> str:
    """The token without the gap before it."""
    return re.sub(f"^[{_GAP}]+", "", token[0])


def refusal(token: re.Match[str], cause: str) -> RangeError:
    text = written(token)
    return RangeError(f"cannot read {quoted(text)} at {place_in(token.string, token.end() - len(text))}: {cause}")


def place_in(text: str, at: int) -> str:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return f"{f'line {line}, ' * (line > 1)}character {column} of the range"
