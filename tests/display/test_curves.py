from xml.etree import ElementTree

import pytest

from handrank.display.shapes import Curve, Curves
from handrank.display.svg import draw
from handrank.display.terminal import Screen


def level_curves(count, label):
    return [Curves("", [Curve(f"{label}{number}", [(1, number / 10)]) for number in range(count)])]


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("label", ["p", "n" * 39])
def test_each_curve_has_a_mark_of_its_own_and_the_key_fits(count, label):
    lines = Screen().draw(level_curves(count, label)).splitlines()
    marks = [line[-1] for line in reversed(lines) if line[5] == "|" and len(line) > 6]
    assert len(set(marks)) == count
    assert all(any(f"{mark} {label}{number}" in line for line in lines) for number, mark in enumerate(marks))
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("label", ["p", "n" * 39])
def test_each_curve_has_dashes_of_its_own_and_the_key_fits(count, label):
    root = ElementTree.fromstring(draw(level_curves(count, label)))
    dashes = [line.get("stroke-dasharray") for line in root.iterfind("{*}polyline")]
    assert len(set(dashes)) == count
    assert dashes[:count] == dashes[count:]
    assert int(root.get("width")) < 660
