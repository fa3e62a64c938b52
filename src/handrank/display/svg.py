"""Pictures as one self-contained SVG."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from math import ceil

from handrank.display.canvas import BAR_COLOURS, FAINT, INK, LETTER, MARGIN, WIDTH, Canvas
from handrank.display.shapes import (
    HELD_COLOUR,
    Bars,
    CardRows,
    Cell,
    Curves,
    Heading,
    HeatMap,
    Picture,
    Pieces,
    RangeChart,
    bare_percent,
    level_in_words,
    percent,
)
from handrank.display.svg_cards import card_rows, groups, in_line, width_of

_LINE = 22
_BOLD_LETTER = 1.15 * LETTER  # enough for a heading in a wide font
_PALE, _ABSENT = "#f1f2f4", "#6f757c"
_CELL_WIDTH, _CELL_HEIGHT = 46, 36
_PENS = (  # The dashes tell them apart in grey.
    'stroke="#2b6cb0"',
    'stroke="#dd6b10" stroke-dasharray="7 3"',
    'stroke="#00845f" stroke-dasharray="0.1 5" stroke-linecap="round"',
    'stroke="#b5478f" stroke-dasharray="10 3 2.5 3"',
    'stroke="#1c1e21" stroke-dasharray="17 6"',
    'stroke="#8a6d00" stroke-dasharray="10 3 2.5 3 2.5 3"',
)
_PEN_SAMPLE = 40  # long enough to show the whole of each pattern of dashes


def draw(shapes: list[Picture]) -> str:
    canvas = Canvas()
    every_row = [row for shape in shapes if isinstance(shape, CardRows) for row in shape.rows]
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
                card_rows(canvas, shape.rows, every_row)
        note = shape.drawn_note or shape.note if isinstance(shape, CardRows) else shape.note
        if any(row.verdict for row in every_row):  # The reason for a win is what such a picture is for.
            canvas.paragraph(note)
        else:
            canvas.paragraph(note, FAINT, size=12)
        canvas.y += 12
    for line in (line for shape in shapes if isinstance(shape, Heading) for line in shape.key):
        # The spaces let a long range wrap.
        canvas.paragraph(re.sub(", ?", ", ", line), FAINT, size=12, in_full=True)
    width, height = round(canvas.right + MARGIN), round(canvas.y + MARGIN / 2)
    size, font = f'width="{width}" height="{height}"', 'font-family="Helvetica, Arial, sans-serif"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {font}>'
    return "\n".join([opening, f'<rect {size} rx="6" fill="#fff"/>', *canvas.marks, "</svg>\n"])


def _heading(canvas: Canvas, shape: Heading) -> None:
    game = f" in {shape.game}" if shape.game and not shape.has_custom_title else ""
    canvas.paragraph(shape.title + game, size=16, bold=True)
    for line in shape.readings:
        canvas.paragraph(line, FAINT, size=12, in_full=True)
    canvas.y += 6
    groups(canvas, [*shape.hands, ("Board", shape.board), *shape.own_cards, ("Dead", shape.dead)])


def _bars(canvas: Canvas, shape: Bars, tables: list[Bars]) -> None:
    """Draws a table so that it lines up with the picture's other `tables` that have as many columns."""
    alike = [other for other in tables if len(other.headings) == len(shape.headings)]
    needs = [[len(heading) * _BOLD_LETTER for heading in other.headings] for other in alike]
    needs += [list(map(_cell_width, row)) for other in alike for row in _drawn(other)]
    widths: list[float] = [round(max(column)) + 16 for column in zip(*needs, strict=True)]
    widths[0] = max(widths[0] * 1.1, 184) if len(widths) < 5 else widths[0]
    widths[1] = max(widths[1], 64)
    full_width = round(max(100, WIDTH - 14 - sum(widths)))
    for row, bar in zip(_drawn(shape), [None, *shape.bars], strict=True):
        fill = INK if bar else FAINT
        for column, cell in enumerate(row):
            x = MARGIN + sum(widths[: column + 1]) if column else MARGIN
            if isinstance(cell, str):
                canvas.text(x, canvas.y + 15, cell, fill, "end" if column else "start", bold=not bar)
            else:
                in_line(canvas, x - width_of(cell) if column else x, cell)
        left = MARGIN + sum(widths) + 14
        if not bar and shape.pair:
            _pair_key(canvas, left, shape.pair)
        elif not bar:
            canvas.text(left, canvas.y + 15, shape.shows, fill, bold=True)
        elif bar.second_length is not None:
            canvas.bar(left, canvas.y + 3, full_width, bar.length or 0, bar.second_length)
        elif bar.length is not None:
            canvas.bar(left, canvas.y + 4, full_width, bar.length)
        canvas.y += _LINE


def _pair_key(canvas: Canvas, x: float, labels: tuple[str, ...]) -> None:
    for label, colour in zip(labels, BAR_COLOURS, strict=True):
        canvas.box(x, canvas.y + 6, 14, 8, colour)
        canvas.text(x + 19, canvas.y + 15, label, FAINT, bold=True)
        x += round(19 + len(label) * _BOLD_LETTER + 14)


def _drawn(shape: Bars) -> list[list[str | Pieces]]:
    """The table, with cards in place of the text that spells them."""
    rows: list[list[str | Pieces]] = [list(shape.headings)]
    for bar in shape.bars:
        cells = zip_longest(bar.drawn or [bar.cards], (bar.label, *bar.figures), fillvalue="")
        rows.append([pieces or text for pieces, text in cells])
    return rows


def _cell_width(cell: str | Pieces) -> float:
    return len(cell) * LETTER if isinstance(cell, str) else width_of(cell)


def _cells(canvas: Canvas, shape: HeatMap | RangeChart) -> Iterator[tuple[float, Cell, float]]:
    """Draws the cells that cannot be dealt. Yields each of the others, with its x and its value, for the caller."""
    for cells in shape.rows.values():
        for column, cell in enumerate(cells):
            x = MARGIN + column * _CELL_WIDTH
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
        _label(canvas, x, cell.name, figure, INK if held else _ABSENT, bold=held > 0)


def _heat_map(canvas: Canvas, shape: HeatMap) -> None:
    for x, cell, value in _cells(canvas, shape):
        back, ink = shape.colours(value)
        _tile(canvas, x, back)
        _label(canvas, x, cell.name, bare_percent(value, 1), ink)

    steps, left, span = 40, MARGIN + 48, shape.high - shape.low
    canvas.text(left - 6, canvas.y + 17, percent(shape.low, 1), FAINT, "end", 12)
    for step, colour in enumerate(shape.scale(steps)):
        canvas.box(left + 5 * step, canvas.y + 8, 6, 10, colour)
    canvas.text(left + 5 * steps + 7, canvas.y + 17, percent(shape.high, 1), FAINT, size=12)
    if shape.now is not None:
        x = round(left + 5 * steps * ((shape.now - shape.low) / span if span > 1e-9 else 0.5))
        canvas.box(x, canvas.y + 5, 1.5, 16, INK)
        canvas.text(x, canvas.y + 33, "now", FAINT, "middle", 11)
        canvas.y += 14
    canvas.y += _LINE + 2


def _curves(canvas: Canvas, shape: Curves) -> None:
    left, width, height = MARGIN + 40, WIDTH - 50, 240
    curves = list(zip(shape.curves, _PENS[: len(shape.curves)], strict=True))
    entry_width = _PEN_SAMPLE + 32 + max(len(curve.label) for curve in shape.curves) * LETTER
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
        canvas.text(left - 6, y + 4, shape.up[quarter], FAINT, "end", 12)
        canvas.text(x, top + height + 17, place, FAINT, "middle", 12)
    for level in shape.levels:
        y = round(top + height * (1 - level), 1)
        canvas.box(left, y, width, 1, INK)
        canvas.text(left + width - 4, y - 4, level_in_words(level), INK, "end", 12, bold=True)
    for curve, pen in curves:
        points, start = [], 0.0
        for end, level in curve.steps:
            points += [(left + width * place, top + height * (1 - level)) for place in (start, end)]
            start = end
        canvas.line(points, pen)
    canvas.y = top + height + _LINE + 2
