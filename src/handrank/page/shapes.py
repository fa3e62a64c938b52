"""The shapes of a picture as the page gets them. Those that need nothing added are the library's own."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from handrank.display.shapes import Bars, CardRow, Heading


class ChartCell(TypedDict):
    """The figures are percentages without their sign. All but the name are empty for what cannot be dealt."""

    name: str
    value: float | None
    figure: str
    rounded: str  # to a whole percent
    colours: tuple[str, str] | None  # of the background and the text, in a heat map


class Legend(TypedDict):
    low: str
    high: str
    fills: list[str]


class Chart(NamedTuple):
    """A heat map, or without a legend, the share of each class that a range holds."""

    title: str
    note: str
    rows: list[list[ChartCell]]
    legend: Legend | None


class Curve(TypedDict):
    label: str
    steps: list[tuple[float, float]]  # the right end and the height of each step
    figures: list[str]  # each step's height as a percentage, or none if the heights are not percentages


class Level(TypedDict):
    height: float
    label: str


class Curves(NamedTuple):
    title: str
    note: str
    curves: list[Curve]
    across: Sequence[str]  # the labels at each quarter of the x axis
    up: Sequence[str]
    levels: list[Level]


class CardRows(NamedTuple):
    title: str
    note: str
    rows: list[CardRow]
    figures: list[str]  # each row's share as a percentage, or empty


Shape = Heading | Bars | CardRows | Chart | Curves


class Drawing(TypedDict):
    """A picture: its shapes, which the page lays out, and its SVG, to download."""

    shapes: list[Shape]
    svg: str
