"""The games of a mix, where each breaks something that hold'em and Omaha let one assume."""

import json
from math import comb

import pytest
from click.testing import CliRunner

import handrank as hr
from handrank.cli.main import handrank
from handrank.equities.exact.solve import plans
from handrank.equities.planner import QUICK
from handrank.equities.reading import read_spot
from handrank.equities.result import result_of


def run(*words):
    return CliRunner().invoke(handrank, words, catch_exceptions=False)


@pytest.mark.parametrize(
    "text",
    [
        "AhKd3c4c5c|2s2d9c8s6d|2h|Qh7h|Jh|4d",
        "AhKd3c4c5c|2s2d9c8s6d|2h Qh 7h|Jh|4d",
        "p1,p2,preflop,flop,turn,river\nAhKd3c4c5c,2s2d9c8s6d,2h,Qh7h,Jh,4d",
        "p1,p2,first card,flop,turn,river\nAhKd3c4c5c,2s2d9c8s6d,2h,Qh7h,Jh,4d",
        "p1,p2,flop,turn,river,table\nAhKd3c4c5c,2s2d9c8s6d,2hQh7h,Jh,4d,9D",
    ],
)
def test_the_first_card_of_courchevel_plays_in_a_file(text, tmp_path):
    (path := tmp_path / "deals.txt").write_text(text + "\n")
    found = json.loads(run("showdown", "-f", str(path), "-n", "2", "-g", "courchevel", "--json").stdout)
    assert (found["board"], found["winners"]) == (["2H", "QH", "7H", "JH", "4D"], [2])


def test_the_draw_pot_of_drawmaha_is_five_cards_on_any_board():
    found = hr.odds(board="2c 2d 2h 2s", game="drawmaha").low
    assert (found.total, found["FOUR_OF_A_KIND"]) == (comb(48, 5) * 43, 12 * 44 * 43)


def test_three_of_a_suit_do_not_all_play_in_lazy_pineapple():
    """Only a third heart on the board makes the flush, and eight are left."""
    assert hr.odds("AhKh3h", board="Qh 7h 2c 9s", game="lazy-pineapple")["FLUSH"] == 8
    assert hr.odds("AhKh3h", board="Qh 7d 2c 9s", game="lazy-pineapple")["FLUSH"] == 0


@pytest.mark.parametrize("board", ["", "Qh", "Qh7h2h", "Qh7h2h9h"])
@pytest.mark.parametrize("players", [["AhKh3h", "Th8h8c"], ["Ah4s4d", "Kh5c5h", "JsTs9s"]])
def test_each_exact_method_agrees_in_lazy_pineapple(players, board):
    found = {plan.method.name: plan for plan in plans(read_spot(players, board, (), "lazy-pineapple"))}
    walked, counted = (result_of(found[name].spot, found[name].run(None), None) for name in ("walk", "count"))
    assert [each.equity for each in counted.players] == pytest.approx([each.equity for each in walked.players])


@pytest.mark.parametrize(
    "game, players, board",
    [("drawmaha", ["AA", "KK"], "Qh7h2hJsTc"), ("razz-2-7", ["2d3h4s", "2c3c4c7c8c"], "")],
    ids=["a sweep for each of thousands of scores", "a flush to avoid in every deal"],
)
def test_slow_work_is_not_taken_to_be_quick(game, players, board):
    spot = read_spot(players, board, (), game)
    assert min(plan.cost for plan in plans(spot)) > QUICK


def test_three_ranks_and_an_s_are_not_suited():
    with pytest.warns(hr.RangeWarning, match="AKQ:xxx"):
        assert len(hr.Range("AKQs", game="three-card")) == 16
