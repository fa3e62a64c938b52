"""The parts of a picture. pictures.py and study.py make them; terminal.py and svg.py draw them."""

from bisect import bisect_left
from typing import NamedTuple

from handrank.cards.card import Card

Colour = tuple[int, int, int]

# Viridis. Its lightness rises steadily, so it reads the same to colour-blind eyes and in grey.
_SCALE = [(68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)]
# Orange for worse and blue for better, which colour-blind eyes tell apart too.
_WORSE_TO_BETTER = [(230, 120, 30), (250, 190, 120), (244, 244, 240), (160, 203, 230), (70, 146, 205)]
_LEAST_SWING = 0.02  # a smaller one is not worth the full colour
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)

HELD = (143, 211, 160)


class Heading(NamedTuple):
    """What the parts below it are about."""

    title: str
    game: str = ""
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    key: tuple[str, ...] = ()  # what each name stands for
    is_users: bool = False  # so the title stands as it is, with nothing added
    boards: tuple[tuple[Card, ...], ...] = ()  # if there are several, the cards that each has beside `board`
    readings: tuple[str, ...] = ()  # what each player's text was taken to mean

    @property
    def own_cards(self) -> list[tuple[str, tuple[Card, ...]]]:
        return [(f"Board {number}", cards) for number, cards in enumerate(self.boards, 1) if cards]


class Bar(NamedTuple):
    label: str
    figures: tuple[str, ...]
    length: float | None  # from 0 to 1, or None for figures alone


class Bars(NamedTuple):
    title: str
    headings: tuple[str, ...]  # of the label, then of each figure
    bars: list[Bar]
    note: str = ""
    shows: str = ""  # a heading for the bars, where they do not show the last figure

    @property
    def table(self) -> list[tuple[str, ...]]:
        return [self.headings, *((bar.label, *bar.figures) for bar in self.bars)]


class Cell(NamedTuple):
    name: str
    value: float | None  # from 0 to 1, shown as a percentage; None for what cannot be dealt


class HeatMap(NamedTuple):
    title: str
    columns: list[str]
    rows: dict[str, list[Cell]]
    low: float  # the ends of the colour scale
    high: float
    note: str = ""
    now: float | None = None  # if given, colours show the change from this

    def colours(self, value: float) -> tuple[Colour, Colour]:
        """A cell's colour, and one for its text."""
        if self.now is not None:
            swing = max(self.high - self.now, self.now - self.low, _LEAST_SWING)
            return _blend(_WORSE_TO_BETTER, 0.5 + (value - self.now) / swing / 2), _BLACK
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else value
        return _blend(_SCALE, share), _BLACK if share >= 0.44 else _WHITE


def _blend(scale: list[Colour], share: float) -> Colour:
    place = min(max(share, 0), 1) * (len(scale) - 1)
    step = min(int(place), len(scale) - 2)
    red, green, blue = (round(a + (b - a) * (place - step)) for a, b in zip(*scale[step : step + 2], strict=True))
    return red, green, blue


class RangeChart(NamedTuple):
    """Each cell's value is the part of that class which is held."""

    title: str
    columns: list[str]
    rows: dict[str, list[Cell]]
    note: str = ""


class Curve(NamedTuple):
    label: str
    steps: list[tuple[float, float]]  # from the left: where each ends, and its height, both from 0 to 1

    def height_at(self, place: float) -> float:
        return self.steps[min(bisect_left(self.steps, (place,)), len(self.steps) - 1)][1]


class Curves(NamedTuple):
    title: str
    curves: list[Curve]  # one or two
    note: str = ""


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


Picture = Heading | Bars | HeatMap | RangeChart | Curves | CardRows


def percent(value: float, places: int = 2) -> str:
    """Never rounded to 0 or 100 unless it is so."""
    text, step = f"{100 * value:.{places}f}", 10**-places
    if 0 < value < 1 and float(text) in (0, 100):
        return f"<{step:.{places}f}%" if value < 0.5 else f">{100 - step:.{places}f}%"
    return f"{text}%"


def plus_or_minus(error: float) -> str:
    return f"±{100 * error:.3f}%"


def one_in(chance: float) -> str:
    """Empty for what happens more often than not."""
    return "" if chance > 0.5 else f"1 in {1 / chance:,.{0 if chance < 0.01 else 1}f}"


def amount(count: float) -> str:
    """Weighted combos."""
    return f"{count:,.2f}".rstrip("0").rstrip(".") if count >= 0.005 else f"{count:.1g}"


def range_size(combos: float, share: float) -> str:
    return f"{amount(combos)} combo{'s' * (combos != 1)}, {percent(share, 1)}"


def in_hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def in_words(label: str) -> str:
    return label.replace("_", " ").capitalize()


def shortened(text: str, most: int) -> str:
    """Users' text on one line, with nothing in it that a terminal or an XML parser would act on."""
    text = "".join(letter if letter.isprintable() else "?" for letter in " ".join(text[: 20 * most].split()))
    return text if len(text) <= most else text[: most - 3] + "..."
