"""The elements of an SVG. All text passes through `Canvas.text`, which escapes it."""

from html import escape
from textwrap import wrap

from handrank.display.shapes import shortened

MARGIN = 16
WIDTH = 596  # Every shape is as wide as a chart of 13 cells.
LETTER = 7.8  # the average width of a letter at the usual font size
INK, FAINT = "#1c1e21", "#5f6368"
BAR_COLOURS = "#3b528b", "#f0a04b"  # One is dark and one light, to tell them apart in grey.


class Canvas:
    """Collects SVG elements from the top down, and tracks the size that they need."""

    def __init__(self) -> None:
        self.marks: list[str] = []
        self.y: float = MARGIN
        self.right: float = 0

    def box(self, x: float, y: float, width: float, height: float, fill: str, more: str = "") -> None:
        self.marks.append(f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"{more}/>')
        self.right = max(self.right, x + width)

    def text(
        self, x: float, y: float, text: str, fill: str = INK, anchor: str = "start", size: int = 13, bold: bool = False
    ) -> None:
        if text := shortened(text, 120):
            weight = ' font-weight="bold"' if bold else ""
            style = f'fill="{fill}" font-size="{size}" text-anchor="{anchor}"{weight}'
            self.marks.append(f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>')
            width = len(text) * LETTER * size / 13 * (1.08 if bold else 0.95)
            self.right = max(self.right, x + {"start": width, "middle": width / 2, "end": 0}[anchor])

    def line(self, points: list[tuple[float, float]], pen: str) -> None:
        path = " ".join(dict.fromkeys(f"{x:.1f},{y:.1f}" for x, y in points))
        self.marks.append(f'<polyline points="{path}" fill="none" stroke-width="2.5" stroke-linejoin="round" {pen}/>')

    def paragraph(self, text: str, fill: str = INK, size: int = 13, bold: bool = False, in_full: bool = False) -> None:
        text = shortened(text, len(text) if in_full else 1000)
        for line in wrap(text, (1000 if bold else 1020) // size, break_on_hyphens=False):
            self.text(MARGIN, self.y + 15, line, fill, size=size, bold=bold)
            self.y += size + 7

    def bar(self, x: float, y: float, full_width: float, *lengths: float) -> None:
        """One bar, or a pair of thin ones."""
        height = 14 if len(lengths) == 1 else 8
        self.box(x, y, full_width, height * len(lengths), "#eceff3")
        for number, length in enumerate(lengths):
            width = round(max(full_width * length, 1), 1) if length else 0
            self.box(x, y + height * number, width, height, BAR_COLOURS[number])
