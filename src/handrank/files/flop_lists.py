"""A list of flops with their weights, as solvers write it (`Kh9h4c:2.5`) or as a table."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from handrank.analysis.flop_rows import Flop, weighted_flops
from handrank.errors import FileError, with_location
from handrank.files.messages import Note, at_location
from handrank.files.source import Source
from handrank.files.table.cells import card_count, is_totals, looks_like_cards
from handrank.files.table.layout import split_row
from handrank.grammar import listed, quoted
from handrank.rules.game import Game

MAX_CHARACTERS = 10_000_000  # enough for the table that `flops` writes

Item = tuple[str, str, float]  # a location, a flop and its weight

_COMMENT = re.compile(r"(?:^|\s)(?:#(?![,;\t])|//).*")
_WORD = re.compile(r"(?<!\w)(?![2-9tjqka]{3})[^\W\d_]{3}", re.IGNORECASE)  # K94r and AKQ are meant as flops
_FIGURE = r"[-+]?(?:[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?: ?%)?"
_WEIGHT = re.compile(rf"(?<![^\s:=,;|\"])({_FIGURE})(?![^\s,;|\"])")
_ENDS_IN_A_WEIGHT = re.compile(rf"[:=;|\t] ?{_FIGURE}\s*$")
_GAPS = ' \t\xa0,;|"'
_FLOP_NAMES = re.compile(r"(?:(?:flops?|boards?|cards?) ?)+[1-3]?|c[1-3]")
_WEIGHT_NAMES = re.compile(r"(?:(?:flop|board) ?)?(?:weight(?:s|ing)?|wt)\W*")
_OTHER_NAMES = re.compile(
    r".*(?:equity|chance|error|index|unnamed|\b(?:ev|eqr?|id|no)\b).*|#?"
    r"|.*(?:bet|check|call|fold|raise|all.?in|\b(?:cb|win|ip|oop)\b).*"  # what a player does
    r"|(?!flop|board).+freq.*"  # the frequency of something else than the flop
)
_MAY_BE_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_flop_file(source: Source, game: Game, note: Note) -> dict[Flop, float]:
    """`note` is told of whatever is passed over."""
    lines, size = [], 0
    for number, line in enumerate(chain.from_iterable(source.blocks()), 0 if source.columns else 1):
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise FileError(f"{source.name} is longer than the limit of {MAX_CHARACTERS // 10**6} MB for flops")
        if re.search(r"\w", text := _COMMENT.sub("", line.strip("\ufeff\x1a\r\n"))):
            lines.append((f"{source.unit} {number}", text))
    with at_location(source.name):
        if len(lines) == 2 and source.columns and all(map(card_count, source.columns)):  # a JSON object of weights
            pairs = zip(source.columns, split_row(lines[1][1], ","), strict=False)
            lines = [(quoted(flop), f"{flop}:{weight}") for flop, weight in pairs]
        return weighted_flops(_items(lines, note), game)


def read_flop_text(text: str, game: Game) -> dict[Flop, float]:
    """Such as `Kh9h4c:2.5,7s6s5d`."""
    items = enumerate(_items_in_lines([("", text)]), 1)
    return weighted_flops(((f"flop {number}", flop, weight) for number, (_, flop, weight) in items), game)


def _items(lines: list[tuple[str, str]], note: Note) -> Iterable[Item]:
    top = next((at for at, (_, line) in enumerate(lines) if not _is_heading(line)), len(lines))
    header_at = next((at for at in reversed(range(top)) if _header(lines[at][1])), None)
    top = top if header_at is None else header_at + 1  # Below a header, a line of words is a bad row.
    for at, (location, line) in enumerate(lines[:top]):
        if at != header_at and not line.startswith("sep="):
            note(f"{location} is taken for a title: {quoted(line.strip(_GAPS))}")
    header = "" if header_at is None else lines[header_at][1]
    rows = [(location, line) for location, line in lines[top:] if line != header and not _is_total(line)]
    if (found := _header(header)) and len(found[1]) > 1:
        return _table_items(rows, *found, note)
    return _items_in_lines(rows)


def _is_heading(line: str) -> bool:
    return bool(_WORD.search(line)) and not looks_like_cards(line) and not _ENDS_IN_A_WEIGHT.search(line)


def _is_total(line: str) -> bool:
    return not looks_like_cards(line) and is_totals(re.split("[,;:\t|]", line))


def _header(line: str) -> tuple[str, list[str]] | None:
    """The delimiter and the names, if one of them is that of the flops."""
    for delimiter in "\t;,|:":
        names = [" ".join(cell.lower().replace("_", " ").split()) for cell in split_row(line, delimiter)]
        if any(map(_FLOP_NAMES.fullmatch, names)):
            return delimiter, names
    return None


def _table_items(rows: list[tuple[str, str]], delimiter: str, names: list[str], note: Note) -> Iterator[Item]:
    table = [(location, split_row(line, delimiter)) for location, line in rows]
    flop_columns = [at for at, name in enumerate(names) if _FLOP_NAMES.fullmatch(name)]
    others = [at for at, name in enumerate(names) if at not in flop_columns and name]
    if not others:  # A column before the flops has no name, and so holds the rows' numbers.
        yield from _items_in_lines([(location, ";".join(cells[flop_columns[0] :])) for location, cells in table])
        return
    weight_column = _weight_column(names, others, [cells for _, cells in table], note)
    with_comma = _with_decimal_comma(cell.strip() for _, cells in table for cell in cells)
    for location, cells in table:
        with at_location(location):
            if any(cells[len(names) :]) or len(cells) <= max(*flop_columns, weight_column or 0):
                raise FileError(f"expected {len(names)} cells, as in the header, not {quoted(delimiter.join(cells))}")
            weight = 1.0 if weight_column is None else _number(cells[weight_column].strip(), with_comma)
        yield location, " ".join(cells[at] for at in flop_columns), weight


def _weight_column(names: list[str], others: list[int], table: list[list[str]], note: Note) -> int | None:
    named = [at for at in others if _WEIGHT_NAMES.fullmatch(names[at])]
    if len(named) > 1:
        raise FileError(f"{listed(quoted(names[at]) for at in named[:5])} could each be the weights; keep one of them")
    if named:
        return named[0]
    at, *more = others
    has_figures = all(re.fullmatch(_FIGURE, cell.strip()) for cells in table for cell in cells[at : at + 1])
    if has_figures and not more and not _OTHER_NAMES.fullmatch(names[at]):
        note(f"the weights are taken from {quoted(names[at])}")
        return at
    note("no column is called 'weight', so the flops have equal weights")
    return None


def _items_in_lines(lines: list[tuple[str, str]]) -> Iterator[Item]:
    with_comma = _with_decimal_comma(figure for _, line in lines for figure in _WEIGHT.findall(line))
    return chain.from_iterable(_items_in(location, line, with_comma) for location, line in lines)


def _items_in(location: str, line: str, with_comma: str) -> Iterator[Item]:
    """A line has one flop or more, and a weight may follow each."""
    parts = _WEIGHT.split(line)
    for before, figure in zip(parts[::2], [*parts[1::2], ""], strict=True):
        cards = before.strip(_GAPS)
        if figure:
            cards = cards.removesuffix(":").removesuffix("=").strip(_GAPS)
        if figure and (not cards or ("," in figure and before.rstrip().endswith(","))):
            cause = f"expected a flop and at most one weight, as in Kh9h4c:2.5, not {quoted(line.strip())}"
            raise with_location(FileError(cause), location)
        if cards:
            flops = re.split(f"[{_GAPS}]+", cards)
            *plain, last = flops if all(card_count(flop) == 3 for flop in flops) else [cards]
            yield from ((location, flop, 1.0) for flop in plain)
            with at_location(location):
                weight = _number(figure or "1", with_comma)
            yield location, last, weight


def _with_decimal_comma(texts: Iterable[str]) -> str:
    """The first that is a number with a comma, or nothing."""
    return next((text for text in texts if "," in text and re.fullmatch(_FIGURE, text)), "")


def _number(text: str, with_comma: str) -> float:
    """Beside a number `with_comma`, a point may mark thousands."""
    if not re.fullmatch(_FIGURE, text):
        raise FileError(f"expected a weight such as 2.5, not {quoted(text)}")
    if _MAY_BE_THOUSANDS.fullmatch(text) and ("," in text or with_comma):
        beside = "" if "," in text else f"beside {quoted(with_comma)}, "
        whole, fraction = re.sub("[.,]", "", text), text.replace(",", ".")
        fraction = f"{float(fraction):g}" if text.endswith("0") else f"{fraction}0"
        raise FileError(f"{beside}{quoted(text)} could be thousands or a fraction; write {whole} or {fraction}")
    return float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
