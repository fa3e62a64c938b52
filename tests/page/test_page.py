"""The page's JSON entry point."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import python

import handrank as hr
from handrank.page.answer import answer

ROOT = Path(__file__).parents[2]
GENERATED = ROOT / "web" / "src" / "engine" / "generated.ts"


def rules(game="holdem", **wilds):
    return {"game": game, "wild": "", "jokers": 0, "bug": False} | wilds


def table(*players, board="", boards=(), dead="", **game):
    return {"rules": rules(**game), "players": players, "board": board, "boards": boards, "dead": dead}


def reply(ask, **arguments):
    return json.loads(answer(json.dumps({"ask": ask, **arguments})))


def asked(ask, **arguments):
    found = reply(ask, **arguments)
    assert "problem" not in found
    return found["answer"]


def shapes(drawing, kind):
    ElementTree.fromstring(drawing["svg"])
    return [shape for shape in drawing["shapes"] if shape["kind"] == kind]


@pytest.mark.skipif(not GENERATED.exists(), reason="the page's source is not here")
def test_the_typescript_types_are_up_to_date(tmp_path):
    python(str(ROOT / "tools" / "protocol.py"), str(fresh := tmp_path / "generated.ts"))
    assert GENERATED.read_text("utf-8") == fresh.read_text("utf-8"), "run the command at the top of generated.ts"


def test_the_chart_has_every_combo_once():
    chart = asked("setup")["chart"]
    combos = [combo for row in chart for cell in row for combo in cell["combos"]]
    assert len(combos) == len(set(combos)) == 1326
    assert [chart[0][0]["name"], chart[0][1]["name"], chart[1][0]["name"]] == ["AA", "AKs", "AKo"]


def test_every_example_reads_in_its_game():
    for game in asked("setup")["games"]:
        for example in game["examples"]:
            found = asked("readRange", rules=rules(game["name"]), text=example["text"])
            assert 0 < found["share"] < 0.2
            assert not found["warnings"]


def test_each_field_has_its_own_problem():
    found = asked("table", table=table("Ah Kh", "AhQs", "QQ+:0.5", "AKx", "", board="2c 3c Zz", dead="Kh"))
    assert [field["problem"] is None for field in found["players"]] == [False, False, True, False, True]
    assert found["players"][2]["combos"] == 9
    assert "Zz" in found["board"]["problem"]


def test_a_repeated_card_is_marked_in_both_places():
    found = asked("table", table=table("Ah Kh", "AhQs", "2d", board="2c 3c Qs", dead="Kh"))
    fields = [*found["players"], found["board"], found["dead"]]
    assert [(field["problem"], field["clashes"]) for field in fields] == [
        ("AH is also in player 2's hand; KH is also among the dead cards", ["player 2", "dead cards"]),
        ("AH is also in player 1's hand; QS is also on the board", ["player 1", "board"]),
        (None, []),
        ("QS is also in player 2's hand", ["player 2"]),
        ("KH is also in player 1's hand", ["player 1"]),
    ]


def test_a_range_too_wide_to_list_is_counted():
    assert asked("table", table=table("any", "", game="stud"))["players"][0]["combos"] == 133_784_560


def test_boards_have_room_for_what_is_not_shared():
    found = asked("table", table=table("", "", board="2c3c4c", boards=["5d", "6d7d8d"]))
    assert [(field["room"], field["problem"] is None) for field in found["boards"]] == [(2, True), (2, False)]


def test_the_deck_and_its_wild_cards():
    found = asked("table", table=table("", "", game="five-card", wild="2", jokers=1))
    assert (len(found["deck"]), len(found["wild"])) == (53, 5)
    assert len(asked("table", table=table("", "", game="short-deck"))["deck"]) == 36
    assert "holdum" in reply("table", table=table("", "", game="holdum"))["problem"]["message"]


def test_a_warning_stays_with_its_field():
    first, second = asked("table", table=table("T9s+", "AA"))["players"]
    assert (len(first["warnings"]), second["warnings"]) == (1, [])


def test_exact_equity():
    # Nine hearts, of which the 2 and the 3 fill the set's house, in 44 cards.
    found = asked("equity", table=table("AhKh", "QsQd", board="Qh7h2c3d"))
    assert found["players"][0]["equity"] == pytest.approx(7 / 44)
    assert (found["players"][0]["figure"], found["players"][0]["error"]) == ("15.91%", None)
    assert (found["method"], found["showdown"]) == ("Exact, over 44 deals.", None)


def test_sampled_equity_has_its_error_and_never_varies():
    spot = table("", "", "", "", game="stud")
    found = asked("equity", table=spot)
    assert found["players"][0]["equity"] == pytest.approx(0.25, abs=0.001)
    assert found["players"][0]["error"].startswith("±0.0")
    assert found == asked("equity", table=spot)


def test_an_estimate_owns_up_to_its_error():
    [first, _] = asked("estimate", table=table("AhKh", "QsQd", board="Qh7h2c3d"))["players"]
    error = float(first["error"].strip("±%")) / 100
    assert error == pytest.approx((7 * 37 / 10_000) ** 0.5 / 44, rel=0.1)
    assert first["equity"] == pytest.approx(7 / 44, abs=4 * error)


def test_a_showdown_has_both_halves():
    [end] = asked("equity", table=table("Ah2h9c9d", "KsKdQcJc", board="Kh7d4s8cTd", game="omaha8"))["showdown"]
    low, high = end["hands"]
    assert (low["share"], high["share"]) == ("1/2", "1/2")
    assert set(low["made"][1]["best"]) == {"AH", "2H", "4S", "7D", "8C"}
    assert len(high["made"]) == 1
    assert [made["pot"] for made in low["made"]] == ["High", "Low"]


def test_a_showdown_needs_every_hand_known():
    def end(villain, board):
        return asked("equity", table=table("AhKh", villain, board=board))["showdown"]

    assert end("QQ", "Qh7h2c3d9s") is None
    assert end("Qs", "Qh7h2c3d9s") is None
    [only_combo] = end("QQ", "QhQc2c3d9s")
    assert only_combo["hands"][1]["made"][0]["description"].startswith("Four of a kind, queens")


def test_a_showdown_waits_for_every_board():
    spot = table("AhKh", "QsQd", board="Qh7h2c3d", boards=["9h", ""])
    assert asked("equity", table=spot)["showdown"] is None
    ends = asked("equity", table=spot | {"boards": ["9h", "9s"]})["showdown"]
    assert [[hand["share"] for hand in end["hands"]] for end in ends] == [["1", "0"], ["0", "1"]]
    assert len(asked("equity", table=spot | {"board": "Qh7h2c3d9h", "boards": ["", ""]})["showdown"]) == 1


@pytest.mark.parametrize("game, players", [("five-card", 8), ("holdem", 8), ("stud", 7)])
def test_a_deal_is_a_showdown(game, players):
    dealt = asked("deal", rules=rules(game), players=8)
    [end] = asked("equity", table=table(*dealt["players"], board=dealt["board"], game=game))["showdown"]
    scores = [hr.score(dealt["players"][seat], board=dealt["board"], game=game) for seat in end["bestFirst"]]
    assert (len(scores), scores) == (players, sorted(scores, reverse=True))


def test_weights_go_to_text_and_back():
    weights = asked("readRange", rules=rules(), text="QQ+, AhKh:0.25")["weights"]
    assert (len(weights), weights["AhKh"]) == (19, 0.25)
    assert hr.Range(asked("writeRange", weights=weights)) == hr.Range("QQ+, AhKh:0.25")


@pytest.mark.parametrize(
    "game, text, combos", [("holdem", "10♥ 9h", 1), ("holdem", "Ah", 51), ("short-deck", "random", 630)]
)
def test_the_editor_reads_text_as_the_table_does(game, text, combos):
    assert len(asked("readRange", rules=rules(game), text=text)["weights"]) == combos


def test_a_filter_narrows_or_its_error_names_the_street():
    spot = {"table": table("AhKd", "QQ+", board="Kh9h4c"), "player": 1, "hero": None}
    assert asked("hits", keeps={"flop": "overpair"}, **spot)["left"] == "AA"
    assert reply("hits", keeps={"flop": "nonsense"}, **spot)["problem"]["place"] == "flop"


def test_a_study_views_error_names_the_right_seat():
    problem = reply("compare", table=table("AA", "KK", "AKx"), player=2, against=0)["problem"]
    assert problem["players"] == [2]
    assert problem["message"].lower().startswith("player 3:")


def test_outs_and_the_next_card():
    spot = table("AhKh", "QsQd", board="Qh7h2c3d")
    [rows] = shapes(asked("outs", table=spot), "CardRows")
    assert len(rows["rows"][0]["cards"]) == 7
    [chart] = shapes(asked("nextCard", table=spot, player=0), "Chart")
    assert sum(cell["value"] == 1 for row in chart["rows"] for cell in row) == 7


def test_every_filter_on_offer_reads():
    for game in "holdem", "omaha8":
        spot = table("AA", "", board="Kh9h4c7s2d", game=game)
        flop, _, river = streets = asked("filters", table=spot)
        assert ("flush draw" in flop["terms"], "flush draw" in river["terms"]) == (True, False)
        keeps = {street["name"]: ",".join(street["terms"]) for street in streets}
        assert asked("hits", table=spot, player=0, hero=None, keeps=keeps)["breakdown"]


def test_a_royal_draw_beats_a_pair_of_kings_at_a_machine():
    spot = table("KsQsJsTsKd", "", game="five-card")
    [ways] = shapes(asked("holds", table=spot, player=0, pays="jacks-9/6", against=[]), "Bars")
    assert ways["bars"][0]["cards"] == ["KS", "QS", "JS", "TS"]


@pytest.mark.parametrize(
    "game, wilds, has_grid",
    [("holdem", "", True), ("short-deck", "", True), ("holdem", "2", False), ("omaha", "", False)],
)
def test_the_grid_is_offered_where_it_works(game, wilds, has_grid):
    spot = table("AA", "", board="Kh9h6c7s8d", game=game, wild=wilds)
    assert asked("table", table=spot)["hasGrid"] == has_grid == ("answer" in reply("grid", table=spot, against=0))


@pytest.mark.parametrize(
    "ask, spot, arguments",
    [
        ("equity", table("Joker Kh", ""), {}),
        ("equity", table("AhKhQsJd", ""), {}),
        ("outs", table("AhKh", "QsQd"), {}),
        ("hits", table("AA", ""), {"player": 0, "hero": None, "keeps": {}}),
        ("compare", table("", "", game="omaha"), {"player": 0, "against": 1}),
        ("nextCard", table("", "", "", "", "", board="Kh9h4c"), {"player": 0}),
        ("holds", table("AhKh", "", game="five-card"), {"player": 0, "pays": None, "against": []}),
    ],
)
def test_advice_names_no_flag_and_no_argument(ask, spot, arguments):
    message = reply(ask, table=spot, **arguments)["problem"]["message"]
    assert "--" not in message
    assert "=" not in message


def test_long_work_stops_when_progress_raises():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        answer(json.dumps({"ask": "flops", "table": table("", ""), "player": 0, "against": 1}), stop)
