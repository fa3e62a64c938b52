from pathlib import Path
from xml.etree import ElementTree

import pytest

import handrank as hr
from handrank.display.rulebook import describe_game
from handrank.display.shapes import HeatMap, percent


def texts(svg):
    root = ElementTree.fromstring(svg)
    assert {element.tag.partition("}")[2] for element in root.iter()} <= {"svg", "g", "rect", "text", "polyline"}
    return [element.text for element in root.iterfind(".//{*}text")]


@pytest.mark.parametrize(
    "make, shown",
    [
        (hr.Hand, "No cards"),
        (lambda: hr.Hand("As Joker", game=hr.GAMES["stud"].with_wilds(jokers=1)), "Joker"),
        (lambda: hr.showdown(["AhKd", "AsQd"], board="Ac9s7h4d2c"), "Pair of aces, king kicker"),
        (lambda: hr.Range("AKs:0.25"), "25.0"),
        (lambda: hr.Range(""), "Empty: 0 combos, 0.0% in hold'em"),
        (lambda: hr.equity(["AhKh", "QsQd"]), "46.21%"),
        (lambda: hr.odds("KsQs", board="KdKh2s"), "675"),
        (lambda: hr.outs(["AhKh", "JsJd"], board="Qh7h2c"), "15 outs"),
        (lambda: hr.next_card(["AhKh", "JsJd"], board="Qh7h2c3d"), "100.0"),
        (lambda: hr.grid(board="AhKhQhJhTh"), "50.0"),
        (lambda: hr.breakdown("AA", board="Ks7h2d"), "Overpair"),
        (lambda: hr.breakdown("AA", board="Ks7h2d").made, "Pair"),
        (lambda: hr.holds("Jh Js 9h 5h 2h"), "J♥"),
        (lambda: hr.compare("AA", "KK", board="Qs7h2d3c4c"), "Compare: AA v KK in hold'em"),
        (lambda: hr.compare("AA", "KK", board="Qs7h2d3c4c")[0], "100.0%"),
        (lambda: hr.flops("AsKs"), "Monotone"),
        (lambda: hr.flops("AsKs").textures["monotone"], "Flush"),
    ],
)
def test_values_draw_themselves_with_their_numbers(make, shown):
    assert shown in texts(make()._repr_html_())


def test_users_text_stays_text():
    game = hr.Game("<script>\0&", hole=2, board=5, pots=hr.GAMES["holdem"].pots)
    assert "Odds: AS KS in <script>?&" in texts(hr.odds("AsKs", game=game)._repr_html_())


def test_pots_go_by_their_own_names():
    high, low = (pot.ranking for pot in hr.GAMES["stud8"].pots)
    game = hr.Game("mine", hole=2, board=5, pots=(hr.rules.Pot(high, name="Top"), hr.rules.Pot(low, name="Bottom")))
    players, board = ["AhKh", "QsQd"], "Qh7h2cTd"
    assert {"Top", "Bottom"} <= set(texts(hr.equity(players, board=board, game=game)._repr_html_()))
    assert "Bottom" in texts(hr.odds("AhKh", board=board, game=game)._repr_html_())
    assert {"Top", "No Bottom"} <= set(texts(hr.Hand("AhKh", board=board, game=game)._repr_html_()))
    assert describe_game(game).endswith("With no Bottom, the Top takes all.")


def test_the_svg_option_writes_the_same_picture(run):
    run("grid", "QQ+", "--board", "Ks7h2d", "--svg", "grid.svg")
    assert Path("grid.svg").read_text("utf-8") == hr.grid("QQ+", board="Ks7h2d")._repr_html_()


def test_the_hand_the_board_and_dead_cards_are_drawn():
    shown = texts(hr.odds("AsKs", board="Qh7h2c", dead="3d")._repr_html_())
    assert shown[1:16] == ["Hand", "A", "♠", "K", "♠", "Board", "Q", "♥", "7", "♥", "2", "♣", "Dead", "3", "♦"]


def test_a_range_labels_every_class_and_numbers_only_those_held_in_part():
    shown = texts(hr.Range("QQ+,AKs:0.5")._repr_html_())
    assert {"AA", "72o", "50.0"} <= set(shown)
    assert not {"100.0", "0.0"} & set(shown)


def test_a_long_range_is_never_cut_off():
    long = "22-JJ,A2s-AJs,K5s+,Q8s+,J8s+,T8s+,97s+,87s,A8o-AQo,KTo+"
    for value in hr.Range(long), hr.next_card(["AA", long], board="Kh9h4c"), hr.breakdown(long, board="Kh9h4c"):
        assert "..." not in value._repr_html_()


def rgb(colour):
    return bytes.fromhex(colour.removeprefix("#"))


def test_a_small_change_from_the_equity_now_shows():
    colours = HeatMap("", [], {}, 0.51, 0.55, now=0.53).colours
    (red, _, blue), (more_red, _, less_blue) = rgb(colours(0.55)[0]), rgb(colours(0.51)[0])
    assert blue - red > 100 < more_red - less_blue


def luminance(colour):
    linear = [part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb(colour)]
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
