"""Who is ahead now, and how each hand can end."""

from math import comb

import pytest
from asking import asked, table


def boards(*players, **rest):
    return asked("outlook", table=table(*players, **rest))["boards"]


def endings(player, side=0):
    return {hand["label"]: hand["chance"] for hand in player["endings"][side]["hands"] if hand["chance"]}


def test_known_hands_on_the_turn():
    [board] = boards("AhKh", "QsQd", board="Qh7h2c3d")
    draw, three = board["players"]
    assert (board["lead"], board["ahead"]) == ("Player 2 is ahead now: three of a kind beats ace high.", [1])
    assert draw["made"][0]["description"] == "Ace high"
    # Nine hearts. Three aces, kings and sevens, two twos, two threes and a queen pair it without making a flush.
    assert endings(draw) == pytest.approx({"Flush": 9 / 44, "Pair": 14 / 44, "High card": 21 / 44})
    assert endings(three) == pytest.approx({"Four of a kind": 1 / 44, "Full house": 9 / 44, "Three of a kind": 34 / 44})


def test_a_range_is_ahead_by_its_weights():
    # Top pair beats six combos of jacks, and loses to three of sevens, which count half.
    [board] = boards("AsQd", "JJ, 77:0.5", board="Qh7h2c3d")
    pair, other = board["players"]
    assert (board["ahead"], pair["now"]) == ([0], "Takes 80.0% of the pot if shown now.")
    assert other["now"] == "Takes 20.0% of the pot if shown now. Likeliest hand now: pair, 80.0%."
    # Of 44 rivers, one gives the sevens quads, and two give the jacks a set. Eight pair the board under the set.
    found = endings(other)
    assert found["Four of a kind"] == pytest.approx(0.2 / 44, abs=1e-3)
    assert found["Full house"] == pytest.approx(0.2 * 8 / 44, abs=3e-3)
    assert found["Three of a kind"] == pytest.approx(0.8 * 2 / 44 + 0.2 * 35 / 44, abs=5e-3)


@pytest.mark.parametrize("game, text", [("holdem", ""), ("stud", ""), ("stud", "*******"), ("stud8", "")])
def test_a_random_hand_ends_as_seven_cards_do(game, text):
    published = {"Full house": 3_473_184, "Straight": 6_180_020, "Pair": 58_627_800, "High card": 23_294_460}
    [board] = boards(text, "", game=game)
    found = endings(board["players"][0])
    assert board["ahead"] == []
    assert {name: found[name] for name in published} == pytest.approx(
        {name: ways / comb(52, 7) for name, ways in published.items()}, abs=0.006
    )


def test_each_board_has_its_own_leader_and_loses_the_others_cards():
    first, second = boards("AhKh", "QsQd", board="Qh7h2c", boards=["3h", "4d"])
    assert (first["ahead"], second["ahead"]) == ([0], [1])
    assert endings(second["players"][0])["Flush"] == pytest.approx(8 / 43)
    assert len(boards("AhKh", "QsQd", board="Qh7h2c", boards=["", ""])) == 1


def test_hi_lo_has_endings_for_both_pots():
    [board] = boards("As2sQdJd", "KdKc9h8h", board="4c5dKsTc", game="omaha8")
    # A three, six, seven or eight makes the low, and one eight is in the other hand.
    assert endings(board["players"][0], 1)["No low"] == pytest.approx(1 - 15 / 40)


def test_a_draw_gets_all_of_its_draws():
    def seven_low(draws):
        [board] = boards("Js8d6c4h2s", "7c5d3h2d", game="deuce-to-seven", draws=draws, keep=["", "7"])
        assert [player["now"] for player in board["players"]] == ["Stands pat.", "Draws 1 card."]
        return endings(board["players"][1])["7 low"]

    # Three fours and three sixes are left among 43 cards.
    assert seven_low(1) == pytest.approx(6 / 43)
    assert seven_low(3) == pytest.approx(1 - comb(37, 3) / comb(43, 3), abs=0.006)


def test_every_game_has_an_outlook_that_adds_up():
    for game in asked("setup")["games"]:
        spot = table(game["examples"][0]["text"], "", board="Kh9h6c", game=game["name"], draws=1)
        [board] = asked("outlook", table=spot)["boards"]
        for player in board["players"]:
            assert sum(endings(player).values()) == pytest.approx(1)
            assert "No low" not in endings(player)


def test_a_range_is_compared_on_the_river():
    # Top pair beats six combos of jacks, and loses to three of sevens.
    [board] = boards("AsQd", "JJ, 77", board="Qh7h2c3d9s")
    assert (board["ahead"], board["players"][0]["now"]) == ([0], "Takes 66.7% of the pot if shown now.")


def test_every_player_has_the_same_rows():
    [board] = boards("AhKh", "QsQd", board="Qh7h2c3d")
    rows = ["Four of a kind", "Full house", "Flush", "Three of a kind", "Pair", "High card"]
    assert [[hand["label"] for hand in player["endings"][0]["hands"]] for player in board["players"]] == [rows, rows]


def test_who_is_ahead_needs_no_ranks_to_keep():
    [board] = asked("standing", table=table("AhKh", "QsQd", board="Qh7h2c3d"))["boards"]
    assert (board["ahead"], board["players"][0]["endings"]) == ([1], [])
    [board] = asked("standing", table=table("Js8d6c4h2s", "7c5d3h2d", game="deuce-to-seven", draws=3))["boards"]
    assert [player["now"] for player in board["players"]] == ["Stands pat.", "Draws 1 card."]


def test_a_player_who_would_be_quartered_is_not_ahead():
    [board] = boards("As2sQdJd", "Ad2dKcKh", "3s3hJsJh", board="4c5d7h", game="omaha8")
    assert board["ahead"] == [1]
