"""Pictures as one self-contained SVG. All text passes through `Canvas.text`, which escapes it."""

import re
from collections.abc import Iterator
from html import escape
from math import ceil
from textwrap import wrap

from handrank.cards.card import Card
from handrank.cards.faces import SUIT_SYMBOLS, Suit, rank_letter
from handrank.display.pictures import pictures
from handrank.display.shapes import (
    HELD_COLOUR,
    Bars,
    CardRows,
    Cell,
    Curves,
    Heading,
    HeatMap,
    Picture,
    RangeChart,
    bare_percent,
    percent,
    shortened,
)

_MARGIN, _LINE = 16, 22
_LETTER = 7.8  # the average width of a letter at the usual font size
_INK, _FAINT, _BAR = "#1c1e21", "#5f6368", "#3b528b"
_PALE, _ABSENT = "#f1f2f4", "#6f757c"
_CARDS_IN_A_LINE = 13
_SHARE_WIDTH = 160
_CARD_WIDTH, _CARD_HEIGHT = 38, 52  # with the gaps between them
_CELL_WIDTH, _CELL_HEIGHT = 46, 36
_WIDTH = 13 * _CELL_WIDTH - 2  # Every shape is as wide as a chart.
_PENS = (  # The dashes tell them apart in grey.
    'stroke="#2b6cb0"',
    'stroke="#dd6b10" stroke-dasharray="7 3"',
    'stroke="#00845f" stroke-dasharray="0.1 5" stroke-linecap="round"',
    'stroke="#b5478f" stroke-dasharray="10 3 2.5 3"',
    'stroke="#1c1e21" stroke-dasharray="17 6"',
    'stroke="#8a6d00" stroke-dasharray="10 3 2.5 3 2.5 3"',
)
_PEN_SAMPLE = 40  # long enough to show the whole of each pattern of dashes


class Canvas:
    """Collects SVG elements from the top down, and tracks the size that they need."""

    def __init__(self) -> None:
        self.marks: list[str] = []
        self.y: float = _MARGIN
        self.right: float = 0

    def box(self, x: float, y: float, width: float, height: float, fill: str, more: str = "") -> None:
        self.marks.append(f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"{more}/>')
        self.right = max(self.right, x + width)

    def text(
        self, x: float, y: float, text: str, fill: str = _INK, anchor: str = "start", size: int = 13, bold: bool = False
    ) -> None:
        if text := shortened(text, 120):
            weight = ' font-weight="bold"' if bold else ""
            style = f'fill="{fill}" font-size="{size}" text-anchor="{anchor}"{weight}'
            self.marks.append(f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>')
            width = len(text) * _LETTER * size / 13 * (1.08 if bold else 0.95)
            self.right = max(self.right, x + {"start": width, "middle": width / 2, "end": 0}[anchor])

    def line(self, points: list[tuple[float, float]], pen: str) -> None:
        path = " ".join(dict.fromkeys(f"{x:.1f},{y:.1f}" for x, y in points))
        self.marks.append(f'<polyline points="{path}" fill="none" stroke-width="2.5" stroke-linejoin="round" {pen}/>')

    def paragraph(self, text: str, fill: str = _INK, size: int = 13, bold: bool = False) -> None:
        for line in wrap(shortened(text, 1000), (1000 if bold else 1020) // size, break_on_hyphens=False):
            self.text(_MARGIN, self.y + 15, line, fill, size=size, bold=bold)
            self.y += size + 7


def to_svg(value: object) -> str:
    return draw(pictures(value))


def draw(shapes: list[Picture]) -> str:
    canvas = Canvas()
    for shape in shapes:
        if isinstance(shape, Heading):
            _heading(canvas, shape)
            continue
        canvas.paragraph(shape.title, size=14, bold=True)
        match shape:
            case Bars():
                _bars(canvas, shape, [other for other in shapes if isinstance(other, Bars)])
            case HeatMap():
                _heat_map(canvas, shape)
            case RangeChart():
                _range_chart(canvas, shape)
            case Curves():
                _curves(canvas, shape)
            case CardRows():
                _card_rows(canvas, shape)
        canvas.paragraph(shape.note, _FAINT, size=12)
        canvas.y += 12
    for line in (line for shape in shapes if isinstance(shape, Heading) for line in shape.key):
        canvas.paragraph(re.sub(", ?", ", ", line), _FAINT, size=12)  # The spaces let a long range wrap.
    width, height = round(canvas.right + _MARGIN), round(canvas.y + _MARGIN / 2)
    size, font = f'width="{width}" height="{height}"', 'font-family="Helvetica, Arial, sans-serif"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {font}>'
    return "\n".join([opening, f'<rect {size} rx="6" fill="#fff"/>', *canvas.marks, "</svg>\n"])


def _heading(canvas: Canvas, shape: Heading) -> None:
    game = f" in {shape.game}" if shape.game and not shape.has_custom_title else ""
    canvas.paragraph(shape.title + game, size=16, bold=True)
    for line in shape.readings:
        canvas.paragraph(line, _FAINT, size=12)
    canvas.y += 6
    x: float = _MARGIN
    for label, cards in ("Board", shape.board), *shape.own_cards, ("Dead", shape.dead):
        if cards:
            canvas.text(x, canvas.y + 28, label, _FAINT)
            x += len(label) * _LETTER + 6
            for card in cards:
                if x > _WIDTH - _MARGIN:
                    x, canvas.y = _MARGIN + 5 * _LETTER + 6, canvas.y + _CARD_HEIGHT
                _card(canvas, x, card, plays=True)
                x += _CARD_WIDTH
            x += 20
    if shape.board or shape.dead or shape.own_cards:
        canvas.y += _CARD_HEIGHT + 4


def _bars(canvas: Canvas, shape: Bars, tables: list[Bars]) -> None:
    """Draws a table so that it lines up with the picture's other `tables` that have as many columns."""
    rows = [row for other in tables for row in other.table if len(row) == len(shape.headings)]
    widths = [max(map(len, column)) * _LETTER + 16 for column in zip(*rows, strict=True)]
    widths[0] = max(widths[0] * 1.1, 184) if len(widths) < 5 else widths[0]
    widths[1] = max(widths[1], 64)
    full_width = round(max(100, _WIDTH - 14 - sum(widths)))
    for row, bar in zip(shape.table, [None, *shape.bars], strict=True):
        fill = _INK if bar else _FAINT
        canvas.text(_MARGIN, canvas.y + 15, row[0], fill, bold=not bar)
        for column in range(1, len(row)):
            canvas.text(_MARGIN + sum(widths[: column + 1]), canvas.y + 15, row[column], fill, "end", bold=not bar)
        left = _MARGIN + sum(widths) + 14
        if not bar:
            canvas.text(left, canvas.y + 15, shape.shows, fill, bold=True)
        elif bar.length is not None:
            _bar(canvas, left, canvas.y + 4, full_width, bar.length)
        canvas.y += _LINE


def _bar(canvas: Canvas, x: float, y: float, full_width: float, length: float) -> None:
    canvas.box(x, y, full_width, 14, "#eceff3")
    canvas.box(x, y, round(max(full_width * length, 1), 1) if length else 0, 14, _BAR)


def _cells(canvas: Canvas, shape: HeatMap | RangeChart) -> Iterator[tuple[float, Cell, float]]:
    """Draws the cells that cannot be dealt. Yields each of the others, with its x and its value, for the caller."""
    for cells in shape.rows.values():
        for column, cell in enumerate(cells):
            x = _MARGIN + column * _CELL_WIDTH
            if cell.value is None:
                _tile(canvas, x, "#fff", more=' stroke="#dadde1" stroke-dasharray="3 2"')
                _label(canvas, x, cell.name, "", "#a4a9af", bold=False)
            else:
                yield x, cell, cell.value
        canvas.y += _CELL_HEIGHT


def _tile(canvas: Canvas, x: float, fill: str, part: float = 1, more: str = "") -> None:
    height = round(max(1, (_CELL_HEIGHT - 2) * part), 1)
    canvas.box(x, canvas.y + _CELL_HEIGHT - 2 - height, _CELL_WIDTH - 2, height, fill, f' rx="3"{more}')


def _label(canvas: Canvas, x: float, name: str, figure: str, ink: str, bold: bool = True) -> None:
    middle = x + _CELL_WIDTH / 2 - 1
    canvas.text(middle, canvas.y + (14 if figure else 21), name, ink, "middle", 12, bold)
    canvas.text(middle, canvas.y + 28, figure, ink, "middle", 11)


def _range_chart(canvas: Canvas, shape: RangeChart) -> None:
    for x, cell, held in _cells(canvas, shape):
        _tile(canvas, x, _PALE)
        if held:
            _tile(canvas, x, HELD_COLOUR, held)
        figure = bare_percent(held, 1) if 0 < held < 1 else ""
        _label(canvas, x, cell.name, figure, _INK if held else _ABSENT, bold=held > 0)


def _heat_map(canvas: Canvas, shape: HeatMap) -> None:
    for x, cell, value in _cells(canvas, shape):
        back, ink = shape.colours(value)
        _tile(canvas, x, back)
        _label(canvas, x, cell.name, bare_percent(value, 1), ink)

    steps, left, span = 40, _MARGIN + 48, shape.high - shape.low
    canvas.text(left - 6, canvas.y + 17, percent(shape.low, 1), _FAINT, "end", 12)
    for step, colour in enumerate(shape.scale(steps)):
        canvas.box(left + 5 * step, canvas.y + 8, 6, 10, colour)
    canvas.text(left + 5 * steps + 7, canvas.y + 17, percent(shape.high, 1), _FAINT, size=12)
    if shape.now is not None:
        x = round(left + 5 * steps * ((shape.now - shape.low) / span if span > 1e-9 else 0.5))
        canvas.box(x, canvas.y + 5, 1.5, 16, _INK)
        canvas.text(x, canvas.y + 33, "now", _FAINT, "middle", 11)
        canvas.y += 14
    canvas.y += _LINE + 2


def _curves(canvas: Canvas, shape: Curves) -> None:
    left, width, height = _MARGIN + 40, _WIDTH - 50, 240
    curves = list(zip(shape.curves, _PENS[: len(shape.curves)], strict=True))
    entry_width = _PEN_SAMPLE + 32 + max(len(curve.label) for curve in shape.curves) * _LETTER
    in_a_line = ceil(len(curves) / ceil(len(curves) / max(width // entry_width, 1)))  # The lines are filled evenly.
    for number, (curve, pen) in enumerate(curves):
        if number and not number % in_a_line:
            canvas.y += _LINE
        x: float = round(left + entry_width * (number % in_a_line))
        canvas.line([(x, canvas.y + 11), (x + _PEN_SAMPLE, canvas.y + 11)], pen)
        canvas.text(x + _PEN_SAMPLE + 7, canvas.y + 15, curve.label)
    top = canvas.y + _LINE + 8
    for quarter, place in enumerate(shape.across):
        x, y = left + width * quarter / 4, top + height * (1 - quarter / 4)
        canvas.box(left, y, width, 1, "#e1e4e8")
        canvas.box(x, top, 1, height, "#e1e4e8")
        canvas.text(left - 6, y + 4, shape.up[quarter], _FAINT, "end", 12)
        canvas.text(x, top + height + 17, place, _FAINT, "middle", 12)
    for curve, pen in curves:
        points, start = [], 0.0
        for end, level in curve.steps:
            points += [(left + width * place, top + height * (1 - level)) for place in (start, end)]
            start = end
        canvas.line(points, pen)
    canvas.y = top + height + _LINE + 2


def _card_rows(canvas: Canvas, shape: CardRows) -> None:
    left = _MARGIN + max((len(row.label) for row in shape.rows), default=0) * _LETTER + 14
    longest = min(max((len(row.cards) for row in shape.rows if row.note), default=0), _CARDS_IN_A_LINE)
    for row in shape.rows:
        canvas.text(_MARGIN, canvas.y + 28, row.label, bold=row.strong)
        x = left + longest * _CARD_WIDTH + 8
        canvas.text(x, canvas.y + (28 if row.share is None else 17), row.note, bold=row.strong)
        if row.share is not None:
            _bar(canvas, x, canvas.y + 26, _SHARE_WIDTH, row.share)
            canvas.text(x + _SHARE_WIDTH + 8, canvas.y + 38, percent(row.share), bold=row.strong)
        for place, card in enumerate(row.cards):
            column = place % _CARDS_IN_A_LINE
            if place and not column:
                canvas.y += _CARD_HEIGHT
            _card(canvas, left + column * _CARD_WIDTH, card, plays=row.playing is None or card in row.playing)
        canvas.y += _CARD_HEIGHT


def _card(canvas: Canvas, x: float, card: Card, plays: bool) -> None:
    canvas.marks.append("<g>" if plays else '<g opacity="0.35">')
    canvas.box(x, canvas.y, 34, 46, "#fff", f' rx="4" stroke="{_FAINT}"')
    if card.rank is None or card.suit is None:
        canvas.text(x + 17, canvas.y + 27, str(card), anchor="middle", size=10, bold=True)
    else:
        ink = "#c5221f" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _INK
        canvas.text(x + 17, canvas.y + 20, rank_letter(card.rank), ink, "middle", 17, bold=True)
        canvas.text(x + 17, canvas.y + 39, SUIT_SYMBOLS[card.suit], ink, "middle", 18)
    canvas.marks.append("</g>")
