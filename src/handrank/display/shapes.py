"""The three kinds of picture. pictures.py makes them; terminal.py and svg.py draw them."""

from typing import NamedTuple

from handrank.cards.card import Card

Colour = tuple[int, int, int]

# Viridis. Its lightness rises steadily, so it reads the same to colour-blind eyes and in grey.
_SCALE = [(68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)]


class Bar(NamedTuple):
    label: str
    figures: tuple[str, ...]
    length: float  # from 0 to 1


class Bars(NamedTuple):
    title: str
    headings: tuple[str, ...]  # of the label, then of each figure
    bars: list[Bar]
    note: str = ""


class Cell(NamedTuple):
    name: str
    value: float  # from 0 to 1, shown as a percentage


class HeatMap(NamedTuple):
    title: str
    columns: list[str]
    rows: dict[str, list[Cell | None]]
    low: float  # the ends of the colour scale
    high: float
    note: str = ""

    def colours(self, value: float) -> tuple[Colour, Colour]:
        """A cell's colour, and one for its text."""
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else value
        place = min(max(share, 0), 1) * (len(_SCALE) - 1)
        step = min(int(place), len(_SCALE) - 2)
        red, green, blue = (round(a + (b - a) * (place - step)) for a, b in zip(*_SCALE[step : step + 2], strict=True))
        return (red, green, blue), (0, 0, 0) if share >= 0.44 else (255, 255, 255)


class CardRow(NamedTuple):
    label: str
    cards: tuple[Card, ...]
    note: str = ""
    playing: tuple[Card, ...] | None = None  # the others are drawn faint
    strong: bool = False


class CardRows(NamedTuple):
    title: str
    rows: list[CardRow]
    note: str = ""


Picture = Bars | HeatMap | CardRows


def percent(value: float, places: int = 2) -> str:
    """Never rounded to 0 or 100 unless it is so."""
    text, step = f"{100 * value:.{places}f}", 10**-places
    if 0 < value < 1 and float(text) in (0, 100):
        return f"<{step:.{places}f}%" if value < 0.5 else f">{100 - step:.{places}f}%"
    return f"{text}%"


def shortened(text: str, most: int) -> str:
    """Users' text on one line, with nothing in it that a terminal or an XML parser would act on."""
    text = "".join(letter if letter.isprintable() else "?" for letter in " ".join(text[: 20 * most].split()))
    return text if len(text) <= most else text[: most - 3] + "..."
