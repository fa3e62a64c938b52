"""Pictures as one self-contained SVG. All text passes through `Canvas.text`, which escapes it."""

from html import escape
from textwrap import wrap

from handrank.cards.card import Card
from handrank.cards.faces import SUIT_SYMBOLS, Suit, rank_letter
from handrank.display.pictures import pictures
from handrank.display.shapes import Bars, CardRows, Colour, HeatMap, Picture, percent, shortened

_MARGIN, _LINE = 16, 22
_LETTER = 7.8  # about the width of one at the usual size
_INK, _FAINT, _BAR = "#1c1e21", "#5f6368", "#3b528b"
_CARDS_IN_A_LINE = 13


class Canvas:
    """Grows to hold what is drawn on it, from the top down."""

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
            style = f'fill="{fill}" font-size="{size}" text-anchor="{anchor}"' + ' font-weight="bold"' * bold
            self.marks.append(f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>')
            width = len(text) * _LETTER * size / 13 * (1.08 if bold else 0.95)
            self.right = max(self.right, x + {"start": width, "middle": width / 2, "end": 0}[anchor])

    def paragraph(self, text: str, fill: str = _INK, size: int = 13, bold: bool = False) -> None:
        for line in wrap(text, 84):
            self.text(_MARGIN, self.y + 15, line, fill, size=size, bold=bold)
            self.y += _LINE


def to_svg(value: object) -> str:
    return draw(pictures(value))


def draw(shapes: list[Picture]) -> str:
    canvas = Canvas()
    for shape in shapes:
        canvas.paragraph(shortened(shape.title, 80), size=14, bold=True)
        if isinstance(shape, Bars):
            _bars(canvas, shape)
        elif isinstance(shape, HeatMap):
            _heat_map(canvas, shape)
        else:
            _card_rows(canvas, shape)
        canvas.paragraph(shape.note, _FAINT, size=12)
        canvas.y += _MARGIN / 2
    width, height = round(canvas.right + _MARGIN), round(canvas.y + _MARGIN / 4)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            'font-family="Helvetica, Arial, sans-serif">',
            f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>',
            *canvas.marks,
            "</svg>\n",
        ]
    )


def _bars(canvas: Canvas, shape: Bars) -> None:
    table = [shape.headings, *((bar.label, *bar.figures) for bar in shape.bars)]
    widths = [max(len(row[column]) for row in table) * _LETTER + 16 for column in range(len(shape.headings))]
    widths[0] = max(widths[0] * 1.1, 184)
    widths[1] = max(widths[1], 64)
    for row, bar in zip(table, [None, *shape.bars], strict=True):
        fill = _INK if bar else _FAINT
        canvas.text(_MARGIN, canvas.y + 15, row[0], fill)
        for column in range(1, len(row)):
            canvas.text(_MARGIN + sum(widths[: column + 1]), canvas.y + 15, row[column], fill, "end")
        if bar:
            left = _MARGIN + sum(widths) + 14
            canvas.box(left, canvas.y + 4, 240, 14, "#eceff3")
            canvas.box(left, canvas.y + 4, round(max(240 * bar.length, bar.length > 0), 1), 14, _BAR)
        canvas.y += _LINE


def _heat_map(canvas: Canvas, shape: HeatMap) -> None:
    width, height = 46, 36
    canvas.y += 6
    for cells in shape.rows.values():
        for column, cell in enumerate(cells):
            x = _MARGIN + column * width
            back, ink = map(_hex, shape.colours(cell.value)) if cell else ("#f1f2f4", "")
            canvas.box(x, canvas.y, width - 2, height - 2, back, ' rx="3"')
            if cell:
                canvas.text(x + width / 2 - 1, canvas.y + 14, cell.name, ink, "middle", 12, bold=True)
                canvas.text(x + width / 2 - 1, canvas.y + 28, percent(cell.value, 1)[:-1], ink, "middle", 11)
        canvas.y += height

    steps, left = 40, _MARGIN + 48
    canvas.text(left - 6, canvas.y + 17, percent(shape.low, 1), _FAINT, "end", 12)
    for step in range(steps):
        back, _ = map(_hex, shape.colours(shape.low + (shape.high - shape.low) * step / (steps - 1)))
        canvas.box(left + 5 * step, canvas.y + 8, 6, 10, back)
    canvas.text(left + 5 * steps + 7, canvas.y + 17, percent(shape.high, 1), _FAINT, size=12)
    canvas.y += _LINE + 2


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _card_rows(canvas: Canvas, shape: CardRows) -> None:
    width, height = 38, 52
    left = _MARGIN + max(len(row.label) for row in shape.rows) * _LETTER + 14
    longest = min(max(len(row.cards) for row in shape.rows if row.note), _CARDS_IN_A_LINE)
    for row in shape.rows:
        canvas.text(_MARGIN, canvas.y + 28, row.label, bold=row.strong)
        canvas.text(left + longest * width + 8, canvas.y + 28, row.note, bold=row.strong)
        for place, card in enumerate(row.cards):
            canvas.y += height * (place > 0 and place % _CARDS_IN_A_LINE == 0)
            _card(canvas, left + place % _CARDS_IN_A_LINE * width, card, row.playing is None or card in row.playing)
        canvas.y += height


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
