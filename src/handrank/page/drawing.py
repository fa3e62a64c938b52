"""Pictures for the page: their parts as JSON, which it lays out, and as SVG, to download."""

from typing import Any

from handrank.cards.card import Card
from handrank.display.hand_fields import Json
from handrank.display.shapes import Cell, Curves, HeatMap, Picture, RangeChart, in_hex, percent
from handrank.display.svg import draw

_LEGEND_STEPS = 8


def drawing(shapes: list[Picture], download: list[Picture] | None = None) -> Json:
    """`download` is what to save, if that is not what is on show."""
    return {"shapes": list(map(_shape, shapes)), "svg": draw(download or shapes)}


def _shape(shape: Picture) -> Json:
    found = {"kind": type(shape).__name__, **_plain(shape)}
    if isinstance(shape, HeatMap | RangeChart):  # a list, since JavaScript would put the keys that are digits first
        found["rows"] = [
            {"label": label, "cells": [_cell(cell, shape) for cell in cells]} for label, cells in shape.rows.items()
        ]
    if isinstance(shape, HeatMap):
        values = [shape.low + (shape.high - shape.low) * step / _LEGEND_STEPS for step in range(_LEGEND_STEPS + 1)]
        fills = [in_hex(shape.colours(value)[0]) for value in values]
        found["legend"] = {"low": percent(shape.low, 1), "high": percent(shape.high, 1), "fills": fills}
    if isinstance(shape, Curves):
        for curve, own in zip(shape.curves, found["curves"], strict=True):
            own["figures"] = [percent(height, 1) for _, height in curve.steps]
    return found


def _cell(cell: Cell, chart: HeatMap | RangeChart) -> Json:
    found: Json = cell._asdict()
    if cell.value is not None:
        found |= {"figure": percent(cell.value, 1), "rounded": percent(cell.value, 0)}
        if isinstance(chart, HeatMap):
            found["fill"], found["ink"] = map(in_hex, chart.colours(cell.value))
    return found


def _plain(part: Any) -> Any:
    if isinstance(part, Card):
        return str(part)
    if isinstance(part, dict) or hasattr(part, "_asdict"):
        items = part.items() if isinstance(part, dict) else part._asdict().items()
        return {name: _plain(each) for name, each in items}
    return list(map(_plain, part)) if isinstance(part, list | tuple) else part
