"""Pictures for the page. Their figures and colours are worked out here, so that they match the SVG's."""

from handrank.cards.card import Card
from handrank.display.shapes import (
    Bar,
    Bars,
    CardRows,
    Cell,
    Curves,
    HeatMap,
    Picture,
    RangeChart,
    bare_percent,
    level_in_words,
    percent,
)
from handrank.display.svg import draw
from handrank.page import shapes as page
from handrank.page.shapes import Chart, ChartCell, Curve, Drawing, Legend, Level, Shape

_LEGEND_STEPS = 9


def drawing(shapes: list[Picture], download: list[Picture] | None = None) -> Drawing:
    """`download` is the picture to save, if that is not the one on show."""
    return Drawing(shapes=list(map(_shape, shapes)), svg=draw(download or shapes))


def _shape(shape: Picture) -> Shape:
    if isinstance(shape, HeatMap | RangeChart):
        legend = None
        if isinstance(shape, HeatMap):
            legend = Legend(low=percent(shape.low, 1), high=percent(shape.high, 1), fills=shape.scale(_LEGEND_STEPS))
        rows = [[_cell(cell, shape) for cell in row] for row in shape.rows.values()]
        return Chart(shape.title, shape.note, rows, legend)
    if isinstance(shape, Curves):
        return _curves(shape)
    if isinstance(shape, CardRows):
        figures = ["" if row.share is None else percent(row.share) for row in shape.rows]
        return page.CardRows(shape.title, shape.drawn_note or shape.note, shape.rows, figures)
    return shape._replace(bars=list(map(_with_cards, shape.bars))) if isinstance(shape, Bars) else shape


def _with_cards(bar: Bar) -> Bar:
    """The bar with `cards` for its label, if that is drawn as nothing but cards."""
    label = bar.drawn[0] if bar.drawn else ()
    cards = tuple(piece for piece in label if isinstance(piece, Card))
    return bar._replace(cards=cards) if cards and cards == label else bar


def _curves(shape: Curves) -> page.Curves:
    in_percent = shape.up[-1] == "100%"
    curves = [
        Curve(label=label, steps=steps, figures=[percent(height, 1) for _, height in steps if in_percent])
        for label, steps in shape.curves
    ]
    levels = [Level(height=level, label=level_in_words(level)) for level in shape.levels]
    return page.Curves(shape.title, shape.note, curves, shape.across, shape.up, levels)


def _cell(cell: Cell, chart: HeatMap | RangeChart) -> ChartCell:
    name, value = cell
    if value is None:
        return ChartCell(name=name, value=None, figure="", rounded="", colours=None)
    colours = chart.colours(value) if isinstance(chart, HeatMap) else None
    figure, rounded = bare_percent(value, 1), bare_percent(value, 0)
    return ChartCell(name=name, value=value, figure=figure, rounded=rounded, colours=colours)
