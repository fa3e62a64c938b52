"""Pictures for the page. Their figures and colours are worked out here, so that they match the SVG's."""

from handrank.display.shapes import Cell, Curves, HeatMap, Picture, RangeChart, bare_percent, percent
from handrank.display.svg import draw
from handrank.page import protocol
from handrank.page.protocol import Chart, ChartCell, Curve, Drawing, Legend, Shape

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
        curves = [
            Curve(label=label, steps=steps, figures=[percent(height, 1) for _, height in steps])
            for label, steps in shape.curves
        ]
        return protocol.Curves(shape.title, shape.note, curves)
    return shape


def _cell(cell: Cell, chart: HeatMap | RangeChart) -> ChartCell:
    name, value = cell
    if value is None:
        return ChartCell(name=name, value=None, figure="", rounded="", colours=None)
    colours = chart.colours(value) if isinstance(chart, HeatMap) else None
    figure, rounded = bare_percent(value, 1), bare_percent(value, 0)
    return ChartCell(name=name, value=value, figure=figure, rounded=rounded, colours=colours)
