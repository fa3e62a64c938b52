"""The page's study views."""

from xml.etree import ElementTree

import pytest
from asking import asked, reply, table

import handrank as hr
from handrank.page.views import views_of

DEALT_GAMES = [name for name, game in hr.GAMES.items() if not game.ranks_only]
THREE = table("AhKd", "25%", "9s9d", board="Kh9h4c")


def percent(share, places=2):
    return f"{100 * share:.{places}f}%"


def shapes(drawing, kind):
    return [shape for shape in drawing["shapes"] if shape["kind"] == kind]


def notes(drawing):
    return " ".join(drawing["shapes"][0]["readings"])


def downloaded(drawing):
    return " ".join(
        each.text for each in ElementTree.fromstring(drawing["svg"]).iter() if each.text and each.text.strip()
    )


def hits(spot, player=1, hero=0, filters=()):
    return reply("hits", table=spot, player=player, hero=hero, filters=filters)


def heros_equity(found):
    return next(each for each in shapes(found["drawing"], "Bars") if "Equity" in each["headings"])["bars"][-1][
        "figures"
    ][-1]


def test_board_hits_counts_a_third_player():
    found = hits(THREE)["answer"]
    assert (
        heros_equity(found) == percent(hr.equity(["AhKd", "25%", "9s9d"], board="Kh9h4c").players[0].equity) == "5.07%"
    )
    combos = hr.breakdown("25%", board="Kh9h4c", dead="AhKd9s9d").combos
    assert shapes(found["breakdown"], "Bars")[-1]["note"] == f"{combos:g} combos in all."
    [chart] = shapes(found["breakdown"], "Chart")
    held = {cell["name"]: cell["value"] for row in chart["rows"] for cell in row}
    assert (held["99"], held["A9s"]) == (None, 1)  # Only one nine is left.


def test_what_any_known_hand_blocks_is_counted_as_blocked():
    [streets] = shapes(hits(THREE)["answer"]["drawing"], "Bars")
    combos = list(hr.Range("25%"))
    blocked = sum(any(str(card) in ("AH", "KD", "9S", "9D") for card in combo) for combo in combos)
    assert streets["bars"][0]["figures"][1:3] == [str(len(combos) - blocked), str(blocked)]


def test_what_is_left_lacks_only_what_the_filters_and_the_board_remove():
    spot = table("AhKd", "AA,KK,QQ", "AsQs", board="Kh9h4c7s", dead="Ad")
    assert hits(spot)["answer"]["left"] is None
    left = hits(spot, filters=[{}, {"flop": "overpair+"}])["answer"]["left"]
    assert hr.Range(left) == hr.Range("AA,KsKd,KsKc,KdKc")


def test_features_go_from_the_best_hand_down_to_draws_and_air():
    found = hits(table("", "KK,AKo,TT,QJs,65s", board="Kh9h4c"))["answer"]
    labels = [bar["label"] for bar in shapes(found["breakdown"], "Bars")[1]["bars"]]
    some = ["Set", "Top set", "Top pair", "Top pair top kicker", "Middle pocket pair", "Flush draw", "Gutshot", "Air"]
    assert [label for label in labels if label in some] == some


@pytest.mark.parametrize("draws", [1, 3])
def test_compare_says_in_its_title_that_it_counts_one_draw(draws):
    spot = table("7d5c3h2s", "9c8d6d4c2c", game="deuce-to-seven") | {"draws": draws}
    found = asked("compare", table=spot, player=0, against=None, level="")
    title = found["drawing"]["shapes"][0]["title"]
    assert found["leavesOutDraws"] == ("one draw only" in title) == (draws > 1)
    assert ("one draw only" in downloaded(found["drawing"])) == (draws > 1)


def test_compare_lists_the_combos_of_ranges_alone():
    found = asked("compare", table=THREE, player=0, against=None, level="")
    assert [each["headings"][0] for each in shapes(found["drawing"], "Bars")] == ["Range", "Player 2"]


def test_video_poker_needs_only_a_pay_table_and_five_cards():
    found = asked("videoPoker", hand="AsKsQsJsTs", by="jacks-9/6")
    top, ways = found["shapes"]
    assert (top["game"], ways["bars"][0]["figures"]) == ("video poker", ["0", "800.0000"])
    assert "the pay table Jacks 9/6" in notes(found)
    assert reply("videoPoker", hand="AsKs", by="jacks-9/6")["problem"]["place"] == "your hand"


def test_the_columns_of_holds_are_explained_above_them():
    spot = table("Ks7d5c3h", "8c6d4h", game="badugi") | {"draws": 2}
    found = asked("holds", table=spot, player=0, by="strength")
    assert "Then is the highest rank" in notes(found)
    assert "A dash stands pat" in notes(found)


def test_board_hits_can_be_cancelled():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        reply("hits", stop, table=table("30%", "50%", board="Kh9h4c"), player=1, hero=0, filters=[])


def test_each_player_is_narrowed_by_their_own_filters():
    filters = [{"flop": "air"}, {"flop": "top pair+"}, {"flop": "flush draw", "river": "set"}]
    found = hits(table("QQ+", "15%", "30%", board="Kh9h4c"), filters=filters)["answer"]
    left = [hr.narrow("15%", "top pair+", board="Kh9h4c"), hr.narrow("30%", "flush draw", board="Kh9h4c")]
    assert hr.Range(found["left"]) == left[0]
    assert heros_equity(found) == percent(hr.equity(["QQ+", *left], board="Kh9h4c", method="exact").players[0].equity)
    assert "their flop filter is left out. Player 3's flop filter: flush draw" in notes(found["drawing"])


@pytest.mark.parametrize(
    "hero, filters, place, words",
    [
        (0, [{}, {"flop": "top pear"}], "flop", "top pair"),
        (0, [{}, {}, {"flop": "top pear"}], "Player 3's flop filter", "top pair"),
        (None, [{}, {"flop": "equity>50%"}], "flop", "choose a hero"),
    ],
)
def test_a_bad_filter_is_placed(hero, filters, place, words):
    problem = hits(THREE, hero=hero, filters=filters)["problem"]
    assert problem["place"] == place
    assert words in problem["message"]


@pytest.mark.parametrize("game", ["holdem", "omaha8"])
def test_every_term_on_offer_reads(game):
    spot = table("AhKd" if game == "holdem" else "AhKdQcJc", "AA", board="Kh9h4c7s2d", game=game)
    flop, _, river = streets = asked("filters", table=spot, hero=0)
    assert ("flush draw" in flop["terms"], "flush draw" in river["terms"]) == (True, False)
    for street in streets:
        terms = [*street["terms"], *(offer["text"] for offer in street["offers"])]
        for start in range(0, len(terms), 60):
            assert "answer" in hits(spot, filters=[{}, {street["name"]: ",".join(terms[start : start + 60])}])


def test_a_view_says_what_it_leaves_out():
    assert "Player 1 and Player 3 are left out" in notes(hits(THREE, hero=None)["answer"]["drawing"])
    assert "Player 3 is left out" in notes(asked("compare", table=THREE, player=0, against=1, level="")["drawing"])
    assert "Player 1 and Player 3 are left out" in notes(asked("grid", table=THREE, against=1))
    flops = asked("flops", table=THREE, player=0, against=2, only="2c3c4d")
    assert "Player 2 is left out. The table's board is left out" in notes(flops)


def test_of_several_boards_the_first_is_taken_and_the_others_are_dead():
    found = asked("nextCard", table=table("AhKh", "QsQd", board="Qh7h2c", boards=["3d", "4h"]), player=0)
    assert found["shapes"][0]["title"].endswith("on board 1 alone")
    [chart] = shapes(found, "Chart")
    assert sum(cell["value"] == 1 for row in chart["rows"] for cell in row) == 6  # nine hearts, less 2, 3 and 4


def test_a_view_is_blocked_only_by_fields_that_it_uses():
    found = asked("flops", table=table("7h7d", "nonsense", board="Qh7h2x"), player=0, against=None, only="")
    rows = {bar["label"]: bar["figures"] for each in shapes(found, "Bars") for bar in each["bars"]}
    assert rows["Set"] == ["10.78%"]
    machine = table("KsQsJsTsKd", "99+", board="Ks7h2c")
    [ways] = shapes(asked("holds", table=machine, player=0, by="jacks-9/6"), "Bars")
    assert ways["bars"][0]["cards"] == ["KS", "QS", "JS", "TS"]


@pytest.mark.parametrize(
    "ask, arguments",
    [
        ("compare", {"player": 2, "against": 0, "level": ""}),
        ("compare", {"player": 1, "against": None, "level": ""}),
        ("hits", {"player": 2, "hero": None, "filters": []}),
        ("hits", {"player": 1, "hero": 2, "filters": []}),
        ("flops", {"player": 2, "against": None, "only": ""}),
        ("flops", {"player": 2, "against": 0, "only": ""}),
        ("grid", {"against": 2}),
        ("holds", {"player": 2, "by": "jacks-9/6"}),
    ],
)
def test_an_error_names_the_right_seat(ask, arguments):
    problem = reply(ask, table=table("AA", "KK", "AKx", board="2c3c4d"), **arguments)["problem"]
    assert problem["message"].startswith("Player 3:")


def test_three_ranges_are_compared_at_a_level():
    spot = table("AK,99", "KQ,JJ+", "QJs,T8s", board="Kh9h4c7s")
    found = asked("compare", table=spot, player=0, against=None, level="60")
    [curves] = shapes(found["drawing"], "Curves")
    assert (len(curves["curves"]), curves["levels"]) == (3, [{"height": 0.6, "label": "60%"}])
    assert found["above"][1:] == [
        {"label": "Player 2 over 60% (3 combos)", "text": "KsKd, KsKc, KdKc"},
        {"label": "Player 3 over 60% (no combos)", "text": ""},
    ]
    assert reply("compare", table=spot, player=0, against=None, level="160")["problem"]["place"] == "level"


def test_a_comparison_that_is_too_long_to_count_is_sampled():
    found = asked("compare", table=table("As2s3s", "7h8h9h", game="razz"), player=0, against=None, level="")
    shares = shapes(found["drawing"], "Bars")[0]
    assert "Sampled" in shares["note"]
    equity = hr.equity(["As2s3s", "7h8h9h"], game="razz", seed=1).players[0].equity
    assert float(shares["bars"][0]["figures"][0].removesuffix("%")) == pytest.approx(100 * equity, abs=0.3)


def test_outs_and_the_next_card():
    spot = table("AhKh", "QsQd", board="Qh7h2c3d")
    [rows] = shapes(asked("outs", table=spot), "CardRows")
    assert len(rows["rows"][0]["cards"]) == 7
    [chart] = shapes(asked("nextCard", table=spot, player=0), "Chart")
    assert sum(cell["value"] == 1 for row in chart["rows"] for cell in row) == 7


def test_outs_name_the_players_who_are_compared():
    [rows] = shapes(asked("outs", table=table("AhQh", "AsKs", "7c6c", board="Ad9h2h3d")), "CardRows")
    assert "Both" not in rows["note"]
    assert "Player 1" in rows["note"]


def test_own_flops_may_be_on_several_lines():
    spot = table("AA", "KK")
    found = asked("flops", table=spot, player=0, against=1, only="Kh9h4c:2\n7s6s5d\n")
    own = shapes(found, "Bars")[-1]["bars"]
    assert [(bar["cards"], *bar["figures"][:2]) for bar in own] == [
        (["KH", "9H", "4C"], "2", "50.0%"),
        (["7S", "6S", "5D"], "1", "50.0%"),
    ]
    assert reply("flops", table=spot, player=0, against=1, only="Kh9h")["problem"]["place"].startswith("your flops")


def test_holds_count_the_draws_that_are_left():
    spot = table("Ks7d5c3h", "8c6d4h", game="badugi") | {"draws": 2}
    [ways] = shapes(asked("holds", table=spot, player=0, by="strength"), "Bars")
    assert ways["bars"][0]["figures"][1] == percent(hr.holds("Ks7d5c3h", game="badugi", draws=2)[0].strength)


def test_a_download_has_each_player_and_filter_in_full():
    wide = ", ".join(f"{''.join(map(str, combo))}:0.5" for combo in hr.Range("15%"))
    keep = "second pair+, flush draw & gutshot, overcards & backdoor flush draw:0.25"
    found = hits(table("AhKd", wide, board="Kh9h4c"), filters=[{}, {"flop": keep}])["answer"]
    for picture in found["breakdown"], found["drawing"]:
        assert f"Player 1: AhKd Player 2: {wide}" in downloaded(picture)
        assert f"Player 2's flop filter: {keep}" in downloaded(picture)


@pytest.mark.parametrize("wilds", [{}, {"wild": "7"}, {"jokers": 1}])
def test_a_view_is_offered_if_the_library_takes_its_game(wilds):
    calls = {
        "hits": lambda game: hr.narrow("?", "set", game=game),
        "compare": lambda game: hr.compare("?", "?", game=game),
        "next": lambda game: hr.next_card(["?", "?"], game=game),
        "flops": lambda game: hr.flops("?", game=game),
        "holds": lambda game: hr.holds("?", game=game),
    }
    for name in DEALT_GAMES:
        game = hr.GAMES[name].with_wilds(wilds.get("wild", ""), wilds.get("jokers", 0))
        for view, call in calls.items():
            with pytest.raises(hr.PokerError) as refused:  # The game is checked before the hand, which is bad.
                call(game)
            assert (view in views_of(game)) == (refused.type is not hr.GameError), (name, view)


@pytest.mark.parametrize("game, has_grid", [("holdem", True), ("short-deck", True), ("omaha", False)])
def test_the_grid_is_offered_where_it_works(game, has_grid):
    spot = table("AA", "", board="Kh9h6c7s8d", game=game)
    assert asked("table", table=spot)["hasGrid"] == has_grid == ("answer" in reply("grid", table=spot, against=0))


@pytest.mark.parametrize(
    "ask, spot, arguments",
    [
        ("outs", table("AhKh", "QsQd"), {}),
        ("hits", table("AA", ""), {"player": 0, "hero": None, "filters": []}),
        ("hits", table("AA", "", board="2c3c4d", game="omaha"), {"player": 0, "hero": 1, "filters": [{"flop": "low"}]}),
        ("holds", table("AhKhQhJhJoker", "", game="five-card", jokers=1), {"player": 0, "by": "jacks-9/6"}),
        ("holds", table("AhKhQhJh2c", "", game="five-card"), {"player": 0, "by": "jacks"}),
        ("compare", table(*[""] * 7), {"player": 0, "against": None, "level": ""}),
        ("nextCard", table("", "", "", "", "", board="Kh9h4c"), {"player": 0}),
        ("holds", table("AhKh", "", game="five-card"), {"player": 0, "by": "strength"}),
    ],
)
def test_advice_names_no_flag_argument_or_code(ask, spot, arguments):
    message = reply(ask, table=spot, **arguments)["problem"]["message"]
    assert not any(code in message for code in ("--", "=", "omaha8", "PayTable", "Wild cards"))
