"""The shapes that make up a picture. pictures.py and its like build them; terminal.py and svg.py draw them."""

from bisect import bisect_left
from typing import NamedTuple

from handrank.cards.card import Card

# Viridis. Its lightness rises steadily, so it reads the same to colour-blind eyes and in grey.
_LOW_TO_HIGH = [(68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)]
# Orange for worse and blue for better, which colour-blind eyes tell apart too.
_WORSE_TO_BETTER = [(230, 120, 30), (250, 190, 120), (244, 244, 240), (160, 203, 230), (70, 146, 205)]
_MIN_SWING = 0.02  # A smaller change in equity does not get the full colour.
BLACK, WHITE, HELD_COLOUR = "#000000", "#ffffff", "#8fd3a0"

Pieces = tuple[str | Card, ...]  # words and cards on one line


class Heading(NamedTuple):
    """Says what the shapes below it are about."""

    title: str
    game: str = ""
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    key: tuple[str, ...] = ()  # lines for the foot of an SVG, such as the range that each name stands for
    has_custom_title: bool = False  # The game is not added to a title that the user gave.
    boards: tuple[tuple[Card, ...], ...] = ()  # if there are several, the cards that each has beside `board`
    readings: tuple[str, ...] = ()  # what each player's text was taken to mean
    hands: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # each known hand with its label, for an SVG to draw

    @property
    def own_cards(self) -> list[tuple[str, tuple[Card, ...]]]:
        return [(f"Board {number}", cards) for number, cards in enumerate(self.boards, 1) if cards]


class Bar(NamedTuple):
    label: str
    figures: tuple[str, ...]
    length: float | None  # from 0 to 1, or None for figures alone
    cards: tuple[Card, ...] = ()  # if the label is a list of cards, those cards
    drawn: tuple[Pieces, ...] = ()  # what an SVG shows in place of the label, then of each figure, where not empty
    second_length: float | None = None  # If this is given, the last two figures have a bar each.


class Bars(NamedTuple):
    title: str
    headings: tuple[str, ...]  # of the label, then of each figure
    bars: list[Bar]
    note: str = ""
    shows: str = ""  # a heading for the bars, for when their length is not the last figure

    @property
    def pair(self) -> tuple[str, ...]:
        """If each row has two bars, their headings."""
        return self.headings[-2:] if any(bar.second_length is not None for bar in self.bars) else ()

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
    now: float | None = None  # If this is given, the colours show the change from it.

    def colours(self, value: float) -> tuple[str, str]:
        """The colours of a cell's background and of its text."""
        if self.now is not None:
            swing = max(self.high - self.now, self.now - self.low, _MIN_SWING)
            return _blend(_WORSE_TO_BETTER, 0.5 + (value - self.now) / swing / 2), BLACK
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else value
        return _blend(_LOW_TO_HIGH, share), BLACK if share >= 0.44 else WHITE

    def scale(self, steps: int) -> list[str]:
        """So many background colours, from that of `low` to that of `high`."""
        return [self.colours(self.low + (self.high - self.low) * step / (steps - 1))[0] for step in range(steps)]


def _blend(scale: list[tuple[int, int, int]], share: float) -> str:
    place = min(max(share, 0), 1) * (len(scale) - 1)
    step = min(int(place), len(scale) - 2)
    return "#" + bytes(round(a + (b - a) * (place - step)) for a, b in zip(*scale[step : step + 2], strict=True)).hex()


class RangeChart(NamedTuple):
    """Each cell is a class of starting hands, and its value is the share of that class which the range holds."""

    title: str
    columns: list[str]
    rows: dict[str, list[Cell]]
    note: str = ""


class Curve(NamedTuple):
    label: str
    steps: list[tuple[float, float]]  # the right end and the height of each step, both from 0 to 1

    def height_at(self, place: float) -> float:
        return self.steps[min(bisect_left(self.steps, (place,)), len(self.steps) - 1)][1]


class Curves(NamedTuple):
    title: str
    curves: list[Curve]  # from one to six
    note: str = ""
    across: tuple[str, ...] = ("best", "25%", "50%", "75%", "worst")  # the labels at each quarter of the x axis
    up: tuple[str, ...] = ("0%", "25%", "50%", "75%", "100%")
    levels: tuple[float, ...] = ()  # heights at which a line is drawn across


class CardRow(NamedTuple):
    label: str
    cards: tuple[Card, ...]
    note: str = ""
    playing: tuple[Card, ...] | None = None  # If this is given, the other cards are drawn faint.
    strong: bool = False
    share: float | None = None  # If this is given, it is drawn as a percentage and a bar.
    board: tuple[Card, ...] = ()  # drawn after the player's own cards
    board_playing: tuple[Card, ...] = ()
    stand_ins: tuple[tuple[Card, Card], ...] = ()  # each wild card that plays, with the card that it stands for
    verdict: str = ""  # what a winner takes


class CardRows(NamedTuple):
    title: str
    rows: list[CardRow]
    note: str = ""
    in_columns: bool = False  # The rows are short, so a terminal gives each one line.
    drawn_note: str = ""  # what an SVG shows in place of the note, if not empty


Picture = Heading | Bars | HeatMap | RangeChart | Curves | CardRows


def percent(value: float, places: int = 2) -> str:
    """A value from 0 to 1 as a percentage."""
    return f"{bare_percent(value, places)}%"


def bare_percent(value: float, places: int) -> str:
    """A percentage without its sign. A value that would only round to 0 or 100 is written as '<0.1' or '>99.9'."""
    text, step = f"{100 * value:.{places}f}", 10**-places
    if 0 < value < 1 and float(text) in (0, 100):
        return f"<{step:.{places}f}" if value < 0.5 else f">{100 - step:.{places}f}"
    return text


def level_in_words(level: float) -> str:
    return f"{100 * level:.10g}%"


def plus_or_minus(error: float) -> str:
    return f"±{100 * error:.3f}%"


def one_in(chance: float) -> str:
    """Such as '1 in 23.5'. It is empty for a chance above a half."""
    return "" if chance > 0.5 else f"1 in {1 / chance:,.{0 if chance < 0.01 else 1}f}"


def amount(count: float) -> str:
    """A count that may have a fraction, as a count of weighted combos does."""
    return f"{count:,.2f}".rstrip("0").rstrip(".") if count >= 0.005 else f"{count:.1g}"


def combo_count(combos: float) -> str:
    return "1 combo" if combos == 1 else f"{amount(combos)} combos"


def in_words(label: str) -> str:
    return label.replace("_", " ").capitalize()


def shortened(text: str, most: int) -> str:
    """A user's text on one line of at most so many characters, with none that a terminal or XML would act on."""
    text = "".join(letter if letter.isprintable() else "?" for letter in " ".join(text[: 20 * most].split()))
    return text if len(text) <= most else text[: most - 3] + "..."
