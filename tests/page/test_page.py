"""The page's JSON entry point."""

import json
from math import comb
from pathlib import Path
from xml.etree import ElementTree

import pytest
from asking import asked, reply, rules, table
from support import python

import handrank as hr
from handrank.page.answer import answer

ROOT = Path(__file__).parents[2]
GENERATED = ROOT / "web" / "src" / "engine" / "generated.ts"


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
            [field] = asked("table", table=table(example["text"], game=game["name"]))["players"]
            assert game["name"].startswith("short") or not field["warnings"]


def test_games_come_in_families():
    families = {}
    for game in asked("setup")["games"]:
        families.setdefault(game["family"], set()).add(game["title"])
    assert list(families) == ["Hold'em", "Omaha", "Stud", "Draw", "Other games"]
    assert {"Hold'em", "Short-deck hold'em", "Lazy pineapple"} < families["Hold'em"]
    assert {"Omaha hi/lo", "Courchevel", "Drawmaha"} < families["Omaha"]
    assert {"Razz", "Five-card stud"} < families["Stud"]
    assert {"Five-card draw", "Badugi", "Badeucey"} < families["Draw"]


def test_a_range_is_counted_before_and_after_the_cards_that_are_out():
    field = asked("table", table=table("AhKh", "QQ+", board="Qh7h2c", dead="As"))["players"][1]
    assert (field["combos"], field["left"]) == (18, f"{3 + 3 + 1} after the cards that are out")
    field = asked("table", table=table("", "55+", game="short-deck"))["players"][1]
    assert (field["combos"], field["warnings"][0][:8]) == (54, "6 combos")


@pytest.mark.parametrize(
    "text, game, left", [("Ah", "holdem", 46), ("random", "holdem", comb(47, 2)), ("random", "stud", comb(50, 3))]
)
def test_so_is_a_hand_with_cards_to_come(text, game, left):
    known, field = asked("table", table=table("KsKd", text, board="Qh7h2c", game=game))["players"]
    assert (known["left"], field["left"]) == ("", f"{left:,} after the cards that are out")


@pytest.mark.parametrize("other, board", [("AhKh", "Qh7x2c"), ("Ah Kx", "Qh7h2c")])
def test_a_typo_in_the_cards_that_are_out_leaves_no_count(other, board):
    assert asked("table", table=table(other, "QQ+", board=board))["players"][1]["left"].startswith("mend the marked")


@pytest.mark.parametrize(
    "text",
    [
        "QQ+, AJs+, Ks, 76s",
        "QQ+, AsKs, AKx",
        "AsKs, AhKz",
        "AsKs:x",
        "15%, Ks",
        "[50]AhKh",
        "AhKh-AhTx",
        "Ah Kh, Qs Qz",
    ],
)
def test_a_range_with_a_typo_is_not_taken_for_a_hand(text):
    [field] = asked("table", table=table(text))["players"]
    assert (field["problem"] is None, field["cards"]) == (False, [])


@pytest.mark.parametrize(
    "text, cards",
    [
        ("Ah Kx", "AH"),
        ("AhKxQd", "AH QD"),
        ("10♥ z 9h", "TH 9H"),
        ("QQ+, AKs, Zz", ""),
        ("Jokr 2c", "2C"),
        ("AhKh x", "AH KH"),
        ("Ah K$", "AH"),
    ],
)
def test_a_typo_leaves_the_good_cards(text, cards):
    [field] = asked("table", table=table(text))["players"]
    assert (field["problem"] is None, field["cards"]) == (False, cards.split())


def test_what_a_game_does_not_have_is_set_aside():
    spot = table("AsAd7c4s2d9h", "JhTh8h3h2c3c", game="stud")
    crowded = spot | {"board": "As x", "boards": ["", "2c"], "draws": 3, "keep": ["8"]}
    assert asked("equity", table=crowded) == asked("equity", table=spot)
    assert asked("table", table=crowded) == asked("table", table=spot)


@pytest.mark.parametrize("draws", [1, 2, 3])
def test_draws_left_and_cards_to_keep(draws):
    # Only the three fours and three sixes that are left beat a pat 8-6, and a player who keeps a 7 keeps only those.
    spot = table("8d6c4h3s2s", "7c5d3h2d", game="deuce-to-seven", dead="8c8h8s", draws=draws, keep=["", "7/7"])
    found = asked("equity", table=spot)["players"][1]
    assert found["equity"] == pytest.approx(1 - comb(34, draws) / comb(40, draws), abs=0.001)
    assert found["keep"] == ("7" if draws > 1 else "")
    words = asked("estimate", table=spot)
    assert "draw" not in words["method"]
    assert ("Player 2 keeps a 7 or better" in words["draws"]) == (draws > 1)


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
    assert found["players"][0]["error"] in [f"±0.0{digit}%" for digit in range(1, 10)]
    assert found == asked("equity", table=spot)


def test_an_estimate_owns_up_to_its_error():
    [first, _] = asked("estimate", table=table("AhKh", "QsQd", board="Qh7h2c3d"))["players"]
    error = float(first["error"].strip("±%")) / 100
    assert error == pytest.approx((7 * 37 / 10_000) ** 0.5 / 44, rel=0.1)
    assert first["equity"] == pytest.approx(7 / 44, abs=4 * error)


def test_a_showdown_has_both_halves():
    [end] = asked("equity", table=table("Ah2h9c9d", "KsKdQcJc", board="Kh7d4s8cTd", game="omaha8"))["showdown"]
    high, low = end["hands"]
    assert [(hand["seat"], hand["takes"]) for hand in (high, low)] == [(1, "Wins 1/2"), (0, "Wins 1/2")]
    assert set(low["made"][1]["best"]) == {"AH", "2H", "4S", "7D", "8C"}
    assert [(made["pot"], made["place"]) for made in low["made"]] == [("High", None), ("Low", "best")]
    assert [(len(made["best"]), made["place"]) for made in high["made"]] == [(5, "best"), (0, None)]


@pytest.mark.parametrize(
    "spot, summary",
    [
        (table("AsAh", "KdKc"), "Player 1 is the favourite, with 81.26% of the pot by the end."),
        (table("", "", "", game="stud"), "There is no favourite."),
        (table("2c2d", "AhKh", board="Qh7h3h9s9d"), "Player 2 wins: Flush, ace high."),
        (
            table("AhKh", "QsQd", board="Qh7h2c3d", boards=["9h", "9s"]),
            "In all, Player 1 takes half; Player 2 takes half.",
        ),
    ],
)
def test_the_summary(spot, summary):
    assert asked("equity", table=spot)["summary"] == summary


@pytest.mark.parametrize("board", ["Qh7h2c", "Qh7h2c3d9s"])
def test_the_download_gives_each_players_text_in_full(board):
    combos = [high + low for high in ("As", "Ks", "Js", "Ts") for low in ("3c", "4c", "5c", "6c", "8c", "9c")]
    for text in ", ".join(combos), "JsJd":
        svg = asked("equity", table=table("AhKh", text, board=board))["drawing"]["svg"]
        words = " ".join(ElementTree.fromstring(svg).itertext()).split()
        assert f"Player 2: {text}" in " ".join(words)


def test_the_parts_of_the_pot():
    # On each of two rivers seven cards in 44 win for the flush draw.
    shares = asked("equity", table=table("AhKh", "QsQd", board="Qh7h2c3d", boards=["", ""]))["players"][0]["shares"]
    ways = {"All": 7 * 6, "1/2": 2 * 7 * 37, "Nothing": 37 * 36}
    assert {row["label"]: row["chance"] * 44 * 43 for row in shares} == pytest.approx(ways)
    many = asked("estimate", table=table(*[""] * 9, game="omaha8"))["players"][0]["shares"]
    assert (len(many), sum(row["chance"] for row in many)) == (6, pytest.approx(1))


def test_a_showdown_needs_every_hand_known():
    def end(villain, board):
        return asked("equity", table=table("AhKh", villain, board=board))["showdown"]

    assert end("QQ", "Qh7h2c3d9s") is None
    assert end("Qs", "Qh7h2c3d9s") is None
    [only_combo] = end("QQ", "QhQc2c3d9s")
    assert only_combo["hands"][0]["made"][0]["description"].startswith("Four of a kind, queens")


def test_a_showdown_waits_for_every_board():
    spot = table("AhKh", "QsQd", board="Qh7h2c3d", boards=["9h", ""])
    assert asked("equity", table=spot)["showdown"] is None
    ends = asked("equity", table=spot | {"boards": ["9h", "9s"]})["showdown"]
    assert [[hand["seat"] for hand in end["hands"] if hand["takes"]] for end in ends] == [[0], [1]]
    assert len(asked("equity", table=spot | {"board": "Qh7h2c3d9h", "boards": ["", ""]})["showdown"]) == 1


@pytest.mark.parametrize("game, players", [("five-card", 8), ("holdem", 8), ("stud", 7)])
def test_a_deal_is_a_showdown(game, players):
    dealt = asked("deal", table=table(*[""] * players, game=game))
    [end] = asked("equity", table=dealt)["showdown"]
    scores = [hr.score(dealt["players"][hand["seat"]], board=dealt["board"], game=game) for hand in end["hands"]]
    assert (len(scores), scores) == (players, sorted(scores, reverse=True))


def test_a_deal_keeps_the_boards_the_dead_cards_and_the_players():
    dead = " ".join(rank + suit for rank in "23456789" for suit in "cdhs")
    dealt = asked("deal", table=table("AA", "", "", board="AhKhQh", boards=["", "Jh"], dead=dead))
    fields = [text.split() for text in (dealt["board"], *dealt["boards"], *dealt["players"], dealt["dead"])]
    assert list(map(len, fields)) == [3, 2, 2, 2, 2, 2, 32]
    assert len({card for cards in fields for card in cards}) == 45
    assert asked("deal", table=table("", "", board="AhKhQh", game="stud"))["board"] == "AhKhQh"
    assert "remove a player" in reply("deal", table=table(*[""] * 8, game="stud"))["problem"]["message"]


def test_weights_go_to_text_and_back():
    weights = asked("readRange", rules=rules(), text="QQ+, AhKh:0.25")["weights"]
    assert (len(weights), weights["AhKh"]) == (19, 0.25)
    assert hr.Range(asked("writeRange", weights=weights)) == hr.Range("QQ+, AhKh:0.25")


@pytest.mark.parametrize(
    "game, text, combos", [("holdem", "10♥ 9h", 1), ("holdem", "Ah", 51), ("short-deck", "random", 630)]
)
def test_the_editor_reads_text_as_the_table_does(game, text, combos):
    assert len(asked("readRange", rules=rules(game), text=text)["weights"]) == combos


def test_long_work_stops_when_progress_raises():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        answer(json.dumps({"ask": "flops", "table": table("", ""), "player": 0, "against": 1, "only": ""}), stop)


def test_one_pot_of_four_is_a_quarter_and_not_quartered():
    # Player 2's kings take the first high. Player 1 takes its low, and all of the second board with a flush.
    found = asked("equity", table=table("As2sQdJd", "KdKc9h8h", boards=["4c5d7hKsTc", "3c3d9sJsTs"], game="omaha8"))
    assert found["summary"] == "In all, Player 1 takes three quarters; Player 2 takes a quarter."
    assert [player["takes"] for player in found["players"]] == ["Wins 3/4", "Wins 1/4"]
