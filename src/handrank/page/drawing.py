"""Pictures for the page: their parts as JSON, which it lays out, and as SVG, to download."""

from typing import Any

from handrank.cards.card import Card
from handrank.display.hand_fields import Json
from handrank.display.shapes import HeatMap, Picture, percent
from handrank.display.svg import draw


def drawing(shapes: list[Picture]) -> Json:
    return {"shapes": list(map(_shape, shapes)), "svg": draw(shapes)}


def _shape(shape: Picture) -> Json:
    found = {"kind": type(shape).__name__, **{name: _plain(part) for name, part in shape._asdict().items()}}
    if isinstance(shape, HeatMap):
        for row, cells in shape.rows.items():
            for cell, own in zip(cells, found["rows"][row], strict=True):
                if cell.value is not None:
                    own["fill"], own["ink"] = ("#" + bytes(colour).hex() for colour in shape.colours(cell.value))
                    own["figure"] = percent(cell.value, 1)
    if "rows" in found and isinstance(found["rows"], dict):  # JavaScript would put the keys that are digits first
        found["rows"] = [{"label": label, "cells": cells} for label, cells in found["rows"].items()]
    return found


def _plain(part: Any) -> Any:
    if isinstance(part, Card):
        return str(part)
    if isinstance(part, dict) or hasattr(part, "_asdict"):
        items = part.items() if isinstance(part, dict) else part._asdict().items()
        return {name: _plain(each) for name, each in items}
    return list(map(_plain, part)) if isinstance(part, list | tuple) else part
