from pathlib import Path
from xml.etree import ElementTree

import pytest

import handrank as hr
from handrank.display.shapes import HeatMap, percent


def texts(svg):
    root = ElementTree.fromstring(svg)
    assert {element.tag.partition("}")[2] for element in root.iter()} <= {"svg", "g", "rect", "text"}
    return [element.text for element in root.iterfind(".//{*}text")]


@pytest.mark.parametrize(
    "make, shown",
    [
        (hr.Hand, "No cards"),
        (lambda: hr.Hand("As Joker", game=hr.GAMES["stud"].with_wilds(jokers=1)), "Joker"),
        (lambda: hr.showdown(["AhKd", "AsQd"], board="Ac9s7h4d2c"), "Wins. Pair of aces, king kicker"),
        (lambda: hr.Range("AKs:0.25"), "25.0"),
        (lambda: hr.Range(""), "Empty: 0 combos, 0.0%"),
        (lambda: hr.equity(["AhKh", "QsQd"]), "46.21%"),
        (lambda: hr.odds("KsQs", board="KdKh2s"), "675"),
        (lambda: hr.outs(["AhKh", "JsJd"], board="Qh7h2c"), "15 outs"),
        (lambda: hr.next_card(["AhKh", "JsJd"], board="Qh7h2c3d"), "100.0"),
        (lambda: hr.grid(board="AhKhQhJhTh"), "50.0"),
        (lambda: hr.breakdown("AA", board="Ks7h2d"), "Overpair"),
        (lambda: hr.breakdown("AA", board="Ks7h2d").made, "Pair"),
        (lambda: hr.holds("Jh Js 9h 5h 2h"), "JH JS"),
    ],
)
def test_values_draw_themselves_with_their_numbers(make, shown):
    assert shown in texts(make()._repr_html_())


def test_users_text_stays_text():
    game = hr.Game("<script>\0&", hole=2, board=5, pots=hr.GAMES["holdem"].pots)
    assert "Odds: AS KS in <script>?&" in texts(hr.odds("AsKs", game=game)._repr_html_())


def test_the_svg_option_writes_the_same_picture(run):
    run("grid", "QQ+", "--board", "Ks7h2d", "--svg", "grid.svg")
    assert Path("grid.svg").read_text("utf-8") == hr.grid("QQ+", board="Ks7h2d")._repr_html_()


def luminance(colour):
    linear = [part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_scale_reads_in_grey_and_its_numbers_stand_out():
    colours = [HeatMap("", [], {}, 0, 1).colours(step / 50) for step in range(51)]
    lightness = [luminance(back) for back, _ in colours]
    assert lightness == sorted(set(lightness))
    for pair in colours:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) > 4.4  # the contrast that WCAG asks for, nearly


def test_a_small_chance_is_not_shown_as_none():
    assert list(map(percent, [0, 1e-6, 0.5, 1 - 1e-6, 1])) == ["0.00%", "<0.01%", "50.00%", ">99.99%", "100.00%"]
