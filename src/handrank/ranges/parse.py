"""Range text to weighted combos. This file reads separators and weights; terms.py reads the terms."""

import os
import re
import sys
import warnings
from collections.abc import Iterator, Sequence

from handrank.errors import RangeError, RangeWarning, quoted
from handrank.ranges.classes import CLASSES
from handrank.ranges.terms import Part, connectors_above, parts_of

MOST_CHARACTERS = 1_000_000
_ROUNDING = 1.01  # solvers print weights such as 1.0000001

_GAP = r"\s,;\ufeff\u200b"
_WORD = rf"[^{_GAP}:@()\[\]{{}}]++"
_TOKEN = re.compile(
    rf"""(?P<gap>[{_GAP}]++)
    | \[\ *+(?P<closes>/?)(?P<tag>[^\[\]]{{0,40}}+)\]
    | (?P<factor>[-+]?[0-9.][0-9.e-]{{0,40}}+%?)\ ?\(
    | (?P<end>\))
    | (?P<term>{_WORD}(?:\ [-\u2013]\ ?{_WORD})?)(?:\ *+(?P<sign>[:@])\ *+(?P<weight>{_WORD})?)?
    | .""",
    re.VERBOSE | re.DOTALL,
)
_WEIGHT = re.compile(r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
_DECIMAL_COMMA = re.compile(r":\ ?0,[0-9]{2}(?![^\s,;])")


def parse_range(text: str) -> dict[int, float]:
    """Each combo whose weight is above 0."""
    if len(text) > MOST_CHARACTERS:
        raise RangeError(f"the range is {len(text):,} characters long; the limit is 1 MB")
    # A term that comes again moves to the end, so that the last weight wins and each is read once.
    terms: dict[str, tuple[Sequence[Part], float]] = {}
    for token, weight in _weighted_terms(text):
        term = token["term"].lower().replace(" ", "").replace("\u2013", "-")
        try:
            parts = terms.pop(term)[0] if term in terms else parts_of(term)
        except RangeError as error:
            raise _refusal(token, error.args[0]) from None
        terms[term] = parts, weight

    weights: dict[int, float] = {}
    settled: set[Part] = set()
    for parts, weight in reversed(terms.values()):
        if not settled.issuperset(parts):
            fresh = [CLASSES[part] if isinstance(part, str) else (part,) for part in parts if part not in settled]
            weights = {combo: weight for combos in fresh for combo in combos} | weights
            settled.update(parts)
    _warn_of_other_readings(text, list(terms), weights)
    return {combo: weights[combo] for combo in sorted(weights) if weights[combo]}


def _weighted_terms(text: str) -> Iterator[tuple[re.Match[str], float]]:
    opened: re.Match[str] | None = None  # the `[50]` or `0.5(` that is in force
    weight = 1.0
    for token in _TOKEN.finditer(text, *_inside_braces(text)):
        if token["gap"]:
            continue
        if token["term"]:
            if token["sign"] and opened:
                raise _refusal(token, f"it has a weight of its own inside {quoted(opened[0])}")
            yield token, _weight(token, token["weight"], token["sign"] == "@") if token["sign"] else weight
        elif token["end"] or token["closes"]:
            if not opened or not _closes(token, opened):
                raise _refusal(token, f"it does not close {quoted(opened[0]) if opened else 'anything'}")
            opened, weight = None, 1.0
        elif token["factor"] or token["tag"] is not None:
            if opened:
                raise _refusal(token, f"{quoted(opened[0])} is still open")
            opened, weight = token, _weight(token, token["factor"] or token["tag"], not token["factor"])
        else:
            raise _refusal(token, "expected a term such as AKs, or a weight such as AKs:0.5")
    if opened:
        raise _refusal(opened, "it is never closed")


def _inside_braces(text: str) -> tuple[int, int]:
    bare = text.strip().lstrip("\ufeff")
    return (text.index("{") + 1, text.rindex("}")) if bare.startswith("{") and bare.endswith("}") else (0, len(text))


def _closes(token: re.Match[str], opened: re.Match[str]) -> bool:
    if token["end"] or opened["factor"]:
        return bool(token["end"] and opened["factor"])
    return not token["tag"].strip() or _weight(token, token["tag"], True) == _weight(opened, opened["tag"], True)


def _weight(token: re.Match[str], text: str | None, in_percent: bool) -> float:
    text = (text or "").strip()
    number = text.removesuffix("%")
    in_percent = in_percent or number != text
    if not _WEIGHT.fullmatch(number):
        raise _refusal(token, f"a weight must be a number from 0 to {100 if in_percent else 1}")
    weight = float(number) / 100 if in_percent else float(number)
    if weight > _ROUNDING:
        cause = "100%" if in_percent else "1; for a percentage, write it like AKs@50"
        raise _refusal(token, f"a weight is at most {cause}")
    return min(weight, 1.0)


def _refusal(token: re.Match[str], cause: str) -> RangeError:
    line = token.string.count("\n", 0, token.start()) + 1
    column = token.start() - token.string.rfind("\n", 0, token.start())
    place = f"line {line}, character {column}" if line > 1 else f"character {column}"
    return RangeError(f"cannot read {quoted(token[0])} at {place} of the range: {cause}")


def _warn_of_other_readings(text: str, terms: list[str], weights: dict[int, float]) -> None:
    for term in terms:
        if term.endswith("+") and any(CLASSES[name][0] not in weights for name in connectors_above(term)):
            hand = term[:-1].upper().replace("S", "s").replace("O", "o")
            span = f"{hand}-AK{hand[-1] if hand[-1] in 'so' else ''}"
            warn(f"{hand}+ is read as {hand} alone, since + raises only the kicker; for the connectors write {span}")
    if ":" in text and "." not in text and (found := _DECIMAL_COMMA.search(text)):
        warn(f"{quoted(found[0])} is read as a weight of 0 and then a hand; for a fraction use a point, as in 0.75")


def warn(message: str) -> None:
    """Warns from the user's own line, however deep in the package this is."""
    package = os.path.dirname(os.path.dirname(__file__)) + os.sep
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RangeWarning, stacklevel=level)
