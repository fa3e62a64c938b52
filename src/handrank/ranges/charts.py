"""Ranges as people save them: with comments, or as a chart of hands and weights in CSV, JSON or Monker's .rng."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple

from handrank.errors import RangeError, Remedy, with_location
from handrank.grammar import listed, quoted
from handrank.ranges.text import ANY_NUMBER, GAP, MAX_ROUNDED_WEIGHT
from handrank.ranges.warnings import warn

# Another tool's preset, as in `AA:#n1`, does not start a comment.
_COMMENT = re.compile(r"(?:^[ \t]*+#|//|#[ \t0-9]|(?<![\s,:!])[ \t]++#).*", re.MULTILINE)
_JSON = re.compile(r'\s*+(?:\{\s*+"|\[\s*+[\[{]?\s*+")')
_NUMBER = re.compile(r"-?(?:[0-9]++(?:[.,][0-9]*+)?|[.,][0-9]++)(?:[eE][-+]?[0-9]++)? ?%?")
# A list of weights begins with two numbers that cannot be hands. `22` and `107` can be.
_NOT_A_HAND = rf"(?!(?:[2-9]|10){{2}}(?![0-9.e])){ANY_NUMBER.pattern}"
_WEIGHT_LIST = re.compile(rf"[{GAP}]*+\[?\s*+{_NOT_A_HAND}[{GAP}]++{_NOT_A_HAND}(?![^{GAP}\]])", re.IGNORECASE)
_LOW_RANKS = re.compile("(?:[2-9]|10){1,7}")  # a number such as 75, which is also a hand
_WORD = re.compile(r"(?=[a-z]{3})[a-z]*[befgilmuv]|[^\W\d_a-z]", re.IGNORECASE)  # has a letter that hands seldom have
_HAS_WEIGHT = re.compile(r"[:@=] ?[0-9.]|[,:]$")
_BARE_PERCENT = re.compile(r"(?:^|[\w+%][\s,;]+)([0-9.]+)(?=%(?!6[hH])(?:\s*+[,;\w]|\s*+$))")
_MONKER_HAND = re.compile(r"(?=.*\()(?:\([2-9TJQKA]{2,}\)|[2-9TJQKA]){2,}")
_MONKER_WEIGHT = re.compile(r"([0-9.]++(?:E-?[0-9]++)?);\S*")  # and the hand's expected value
_HAND_NAMES = re.compile(r"(?:starting|hole)? ?(?:hands?|cards|combo|holding|class|range|name)")
_ONLY_HEADER = re.compile(rf'\A"?{_HAND_NAMES.pattern}"?(?=\n)', re.IGNORECASE)
_WEIGHT_NAMES = re.compile(r".*(?:weight|freq|prob|percent|pct).*|%|w")
_OTHER_NAMES = re.compile(r".*(?:combos|count|equity|rank|fold|\bwins?\b|\bties?\b|\bev\b|\beq\b).*")
_ACTION = re.compile(r"(fold|call|check|limp|rais|bet|3.?bet|4.?bet|all.?in|jam|shov)(?:e?s|e?d|e|ing)?", re.IGNORECASE)
_ONE_ACTION = "the chart has several actions, or folds; keep only the hands and weights of the action that you mean"
_DELIMITERS = "\t;,| "
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 20, 4000


class Chart(NamedTuple):
    hands: list[str]
    weights: list[float]
    locations: list[str]  # where each hand was written, such as "line 3"
    is_monker: bool  # in Monker's notation, only ranks within one pair of brackets share a suit


class _Row(NamedTuple):
    location: str
    hand: str
    weight: str


def read_saved(text: str, *, is_table: bool = False) -> str | Chart:
    """The chart that the text holds, or else the text without its comments.

    One line such as `QQ,100%` is two terms of a range, unless the caller knows that it `is_table`.
    """
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.removeprefix("\ufeff")
    if ("#" in text or "//" in text) and (rest := _COMMENT.sub("", text)).strip():
        text = rest
    if _JSON.match(text):
        return _from_json(text)
    if (is_table or "\n" in text) and not lists_weights(text):
        text = _ONLY_HEADER.sub("", text)
        if chart := _from_monker(text) or _from_table(text, 1 if is_table else 2):
            return chart
    if "%" in text and len(percents := _BARE_PERCENT.findall(text[:_SAMPLE_CHARACTERS])) > 1:
        warn(
            f"{percents[0]}% and {percents[1]}% are read as the best of all hands, not as weights; "
            f"for a weight write AA@{percents[1]}, or put each hand on a line with its weight"
        )
    return text


def lists_weights(text: str) -> bool:
    """Whether the text is a bare list of numbers, as PioSOLVER writes a weight for each combo."""
    return bool(_WEIGHT_LIST.match(text))


def _lines(text: str) -> list[tuple[str, str]]:
    return [(f"line {number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip(' \t,;"\x1a')]


def _from_monker(text: str) -> Chart | None:
    """Each hand is on a line of its own, and the next line has `weight;value`."""
    sample = _lines(text[:_SAMPLE_CHARACTERS])
    if len(sample) < 2 or not (found := _MONKER_WEIGHT.fullmatch(sample[1][1].strip())):
        return None
    if ";" in sample[0][1] or _LOW_RANKS.fullmatch(found[1]):
        return None
    lines, rows = _lines(text), []
    for (location, hand), (_, figures) in zip(lines[::2], [*lines[1::2], ("", "")], strict=False):
        if not (found := _MONKER_WEIGHT.fullmatch(figures.strip())):
            raise with_location(RangeError(f"expected a line such as 0.5;120.0 after {quoted(hand.strip())}"), location)
        rows.append(_Row(location, hand.strip(), found[1]))
    return _chart(rows)._replace(is_monker=True)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = [
            cell.strip() for cell in next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
        ]
    except csv.Error:  # the line is too long for a cell
        return [line]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_weight(cell: str) -> bool:
    """True only of a number that cannot be a hand."""
    return bool(_NUMBER.fullmatch(cell)) and not _LOW_RANKS.fullmatch(cell)


def _is_words(cell: str) -> bool:
    return bool(_HAND_NAMES.fullmatch(cell.lower()) or _WORD.search(cell)) and cell.lower() != "random"


def _is_heading(cells: list[str]) -> bool:
    """Whether the row is a title or a header. Any other row must be read or refused, never skipped."""
    starts_with_words = any(_is_words(cell) or not cell for cell in cells[:1])
    return starts_with_words and not any(map(_NUMBER.fullmatch, cells))


def _is_chart_row(cells: list[str]) -> bool:
    """Whether the row is a hand and a number, and perhaps other figures or a remark."""
    if len(cells) < 2 or _HAS_WEIGHT.search(cells[0]) or not _NUMBER.fullmatch(cells[1]):
        return False
    return not _is_weight(cells[0]) and all(_is_weight(cell) or _is_words(cell) for cell in cells[2:])


def _from_table(text: str, min_rows: int) -> Chart | None:
    sample = _lines(text[:_SAMPLE_CHARACTERS])[:_SAMPLE_LINES]
    for delimiter in _DELIMITERS:
        table = [_cells(line, delimiter) for _, line in sample]
        top = len(list(takewhile(_is_heading, table)))
        header = table[top - 1] if top and len(table[top - 1]) > 1 else []
        names = [name.lower() for name in header]
        if delimiter == " " and not any(map(_WEIGHT_NAMES.fullmatch, names)):  # it is a title of several words
            header = names = []
        fitting = list(filter(_is_chart_row, table[top:]))
        mostly_fits = len(fitting) >= (1 if header else min_rows) and 2 * len(fitting) > len(table) - top
        if not (mostly_fits or any(map(_HAND_NAMES.fullmatch, names))):
            continue
        if not header and not any(_is_weight(cells[1]) for cells in fitting):
            hand, number, *_ = fitting[0]
            if all(len(cells[1]) == 2 for cells in fitting) and any(len(set(cells[1])) == 2 for cells in fitting):
                warn(f"{number} after {hand} is read as a hand, like each such number; for weights write {number}%")
            return None
        hand_at, weight_at = _columns(header) if header else _only_weight(fitting)
        width, rows = len(header) or max(map(len, fitting)), []
        actions: set[str] = set()
        for (location, _), cells in zip(sample, table[: top - bool(header)], strict=False):
            _check_one_action(set(), cells, location)  # a title
        for location, line in _lines(text)[top:]:
            cells = _cells(line, delimiter)
            _check_one_action(actions, cells, location)
            if not max(hand_at, weight_at) < len(cells) <= width:
                remedy = None if header else Remedy("if this is a range and not a chart, write it on one line")
                cause = f"expected a hand and its weight, not {quoted(line.strip())}"
                raise with_location(RangeError(cause, remedy=remedy), location)
            if cells[hand_at].lower() not in ("total", "sum"):
                rows.append(_Row(location, cells[hand_at], cells[weight_at]))
        return _chart(rows, header[weight_at] if header else "")
    return None


def _check_one_action(actions: set[str], cells: Iterable[object], location: str) -> None:
    """Adds the row's actions to those of the rows before it."""
    actions.update(found[1].lower() for cell in cells if (found := _ACTION.fullmatch(str(cell))))
    if "fold" in actions or len(actions) > 1:
        raise with_location(RangeError(_ONE_ACTION), location)


def _only_weight(rows: list[list[str]]) -> tuple[int, int]:
    for cells in rows:
        if any(map(_NUMBER.fullmatch, cells[2:])):
            raise RangeError(f"{cells[0]} has several numbers; add a header that calls one of the columns 'weight'")
    return 0, 1


def _columns(header: list[str]) -> tuple[int, int]:
    """The indexes of the column of hands and the column of weights."""
    names = [name.lower().replace("_", " ") for name in header]
    hand = next((at for at, name in enumerate(names) if _HAND_NAMES.fullmatch(name)), 0)
    others = [at for at, name in enumerate(names) if at != hand and name and not _OTHER_NAMES.fullmatch(name)]
    weights = [at for at in others if _WEIGHT_NAMES.fullmatch(names[at])] or others
    if len(weights) != 1:
        raise RangeError(
            f"cannot tell the weights among {listed(map(quoted, header[:20]))}; call their column 'weight'"
        )
    return hand, weights[0]


def _from_json(text: str) -> str | Chart:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RangeError(f"the range starts as JSON, but is not valid JSON: {error}") from None
    if isinstance(data, dict) and isinstance(data.get("range"), str):  # as our own commands write it
        return str(data["range"])
    if isinstance(data, dict):
        inner = {name: each for name, each in data.items() if isinstance(each, dict | list)}
        _check_one_action(set(), inner, "")
        if len(inner) == 1:
            [data] = inner.values()
        elif inner:  # a table by column, as pandas writes it
            columns = [list(each.values() if isinstance(each, dict) else each) for each in inner.values()]
            data = list(zip_longest(*(columns[at] for at in _columns(list(inner)))))
    return _chart(list(_json_rows(list(data.items()) if isinstance(data, dict) else data)))


def _json_rows(items: list[Any]) -> Iterator[_Row]:
    actions: set[str] = set()
    for number, item in enumerate(items, 1):
        if isinstance(item, dict) and item:
            values = list(item.values())
            _check_one_action(actions, values, f"item {number}")
            item = [values[at] for at in _columns(list(item))] if values[1:] else values[0]
        match item:
            case str():
                yield _Row(f"item {number}", item, "1")
            case [str(hand), str() | int() | float() as weight]:
                yield _Row(f"item {number}", hand, str(weight))
            case _:
                raise with_location(RangeError(f"expected a hand and its weight, not {quoted(item)}"), f"item {number}")


def _chart(rows: list[_Row], weight_name: str = "") -> Chart:
    """Weights are percents if they or their column say so, or if one is too large to be anything else."""
    first_rows: dict[str, _Row] = {}
    for row in rows:
        if (first := first_rows.setdefault(row.hand, row)).weight != row.weight:
            cause = f"{quoted(row.hand)} has another weight on {first.location}; keep one row for each hand"
            raise with_location(RangeError(cause), row.location)
        if not _NUMBER.fullmatch(row.weight):
            raise with_location(
                RangeError(f"expected a weight for {quoted(row.hand)}, not {quoted(row.weight)}"), row.location
            )
    numbers = [float(row.weight.removesuffix("%").replace(",", ".")) for row in rows]
    largest = max((number for number, row in zip(numbers, rows, strict=True) if "%" not in row.weight), default=0)
    says_percent = bool(re.search("%|percent|pct", weight_name.lower()))
    if MAX_ROUNDED_WEIGHT < largest < 100 and not says_percent:
        warn(f"the weights are read as percents, since one is {largest:g}; write them with a % sign, or from 0 to 1")
    weights = []
    for number, row in zip(numbers, rows, strict=True):
        weight = number / 100 if says_percent or largest > MAX_ROUNDED_WEIGHT or "%" in row.weight else number
        if not 0 <= weight <= MAX_ROUNDED_WEIGHT:
            raise with_location(
                RangeError(f"a weight is from 0 to 1, or to 100%, not {quoted(row.weight)}"), row.location
            )
        weights.append(min(weight, 1.0))
    hands = [row.hand for row in rows]
    return Chart(hands, weights, [row.location for row in rows], any(map(_MONKER_HAND.fullmatch, hands)))
