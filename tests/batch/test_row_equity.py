"""`batch.equity`, held to the walk."""

import numpy as np
import pytest
from uneven import UNEVEN, flushy_rows

import handrank as hr
from handrank import batch
from handrank.batch import situations
from handrank.equities.exact.solve import Plan
from handrank.equities.exact.walk import WALK
from handrank.equities.reading import read_spot
from handrank.equities.result import result_of
from handrank.rules.catalog import find_game
from handrank.rules.game import Game, Pot

HOLDEM = find_game("holdem")
HIGH, LOW = find_game("omaha8").pots
GAMES = {
    "holdem": HOLDEM,
    "short deck": find_game("shortdeck"),
    "deuces wild": HOLDEM.with_wilds("2"),
    "jokers": HOLDEM.with_wilds(jokers=2),
    "split": Game("split", hole=2, board=5, pots=[Pot(HIGH.ranking), Pot(LOW.ranking)]),
    "both play": Game("both play", hole=2, board=5, pots=[HIGH]),
    "short board": Game("short board", hole=2, board=4, pots=HOLDEM.pots),
}


def walked(hand, against, board, game=HOLDEM):
    spot = read_spot([hand, against], board, (), game)
    return result_of(spot, Plan(spot, WALK, WALK.cost(spot)).run(""), None).players[0].equity


@pytest.mark.parametrize("against", ["random", UNEVEN, "TT+,AJs,KQo:0.25"])
@pytest.mark.parametrize(("to_come", "rows"), [(0, 60), (1, 30), (2, 8)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_rows_agree_with_the_walk(game, to_come, rows, against):
    cards = flushy_rows(game, rows, 2 + game.board - to_come)
    found = batch.equity(cards[:, :2], board=cards[:, 2:], against=against, game=game)
    assert found == pytest.approx([walked(row[:2], against, row[2:], game) for row in cards.tolist()], abs=1e-12)


def test_weights_for_every_combo():
    weights = np.random.default_rng(1).random(1326) ** 4
    cards, against = flushy_rows(HOLDEM, 20, 5), hr.Range.from_weights(weights)
    found = batch.equity(cards[:, :2], board=cards[:, 2:], against=weights)
    assert found == pytest.approx([walked(row[:2], against, row[2:]) for row in cards.tolist()], abs=1e-12)


def test_a_light_combo_counts_when_the_heavy_ones_are_blocked():
    weights = np.zeros(1326)
    weights[[0, 1325]] = 1e-30, 1
    assert batch.equity(batch.parse(["AsKd"]), board="Kh9c5s4d8h", against=weights).tolist() == [1]


@pytest.mark.parametrize("against", ["QsQd", "Qs", "JJ+"])
def test_mixed_streets(against):
    hands = ["AhKh", "7c7d", None, "Js2d", "AhKh", "Ah", "9h8h", "9h8h"]
    boards = ["", "Ks7h2h", "Ks7h2h", "Ks7h2h9c3d", None, "Ks7h2h9c", "Th", "Th2h"]
    found = batch.equity(batch.parse(hands, ragged=True), board=batch.parse(boards, ragged=True), against=against)
    expected = [
        hand and pytest.approx(hr.equity([hand, against], board=board or "", method="exact").players[0].equity)
        for hand, board in zip(hands, boards, strict=True)
    ]
    assert found.tolist() == expected


def test_many_rows_before_the_flop():
    hands = batch.deal(200, 2, seed=1)
    expected = [hr.equity([hand, "JJ+,7h6h"], method="exact").players[0].equity for hand in hands.tolist()]
    assert batch.equity(hands, against="JJ+,7h6h") == pytest.approx(expected, abs=1e-12)


def test_an_opponent_and_a_row_each_hold_a_joker():
    game, joker = GAMES["jokers"], 52
    found = batch.equity([[joker, 0]], board="Ks7h2h9c", against=[joker, 51], game=game)
    assert found == pytest.approx([walked([joker, 0], [joker, 51], "Ks7h2h9c", game)])


def test_a_full_table_of_seen_situations_changes_nothing(monkeypatch):
    cards = np.tile(batch.deal(150, 7, seed=1), (3, 1))
    whole = batch.equity(cards[:, :2], board=cards[:, 2:])
    monkeypatch.setattr(situations, "_BLOCK_ROWS", 32)
    monkeypatch.setattr(situations, "_MAX_REMEMBERED", 100)
    shown = []
    assert batch.equity(cards[:, :2], board=cards[:, 2:], progress=shown.append).tolist() == whole.tolist()
    assert shown == sorted(shown)
    assert shown[-1] == 1


@pytest.mark.parametrize(
    ("hand", "board", "against", "opponents", "game"),
    [
        ("AhKh", "Ks7h2h9c", UNEVEN, 2, "holdem"),
        ("JsJd", "Ks7h2h9c", "AA,AK:0.2,QQ:0.5", 3, "holdem"),
        ("8s7s", "Ks7h2h9c3d", "random", 2, "holdem"),
        ("Ah2h3dKc", "Ks7h5h9c", "random", 1, "omaha8"),
        ("AhAdKh", "Ks7h2h9c3d", "7s7d", 1, "omaha"),
    ],
)
@pytest.mark.parametrize("error", [0.002, 0.0003])
def test_samples_are_near_the_truth(hand, board, against, opponents, game, error):
    exact = hr.equity([hand, *[against] * opponents], board=board, game=game, method="exact").players[0].equity
    spot = {"board": board, "against": against, "opponents": opponents, "game": game}
    assert batch.equity(batch.parse([hand]), **spot, error=error, seed=1) == pytest.approx([exact], abs=4 * error)


@pytest.mark.parametrize(
    ("hand", "board", "opponents", "dead", "game"),
    [
        ("AhKh", "Ks7h2h9c", ["QQ+,AK:0.3", "77,99,AA:0.5"], "Qh", HOLDEM),
        # Most of the first range blocks most of the second, so dealing them in turn would be far out.
        ("KsKd", "2c7h9d3s4c", ["AsAh,QsQh", "AsAd,AsAc,AhAd,JsJh:0.2"], "", HOLDEM),
        ("8s7s", "Ks7h2h9c3d", ["random", "Kd", "TT,66"], "", HOLDEM),
        ("8s7s", "Ks7h2s9c", ["AhAd", "random"], "As Qs Js", HOLDEM),
        ("Ah2h3dKc", "Ks7h5h9cQd", ["As2s", "KK77,99QQ"], "4d", "omaha8"),
        ("AhAd Kh 9c 8c 2d", "", ["Qs Qd 7h 7c 3s", "Js Ts 9s 8s 4d 4c"], "Ac 2s", "stud"),
        ("Joker 2c", "Ks7h2h9c", ["Joker 9d", "KK,77"], "Joker", HOLDEM.with_wilds(jokers=3)),
    ],
)
@pytest.mark.parametrize("error", [0.002, 0.0003])
def test_a_player_for_each_opponent(hand, board, opponents, dead, game, error):
    spot = {"board": board, "dead": dead, "game": game}
    exact = hr.equity([hand, *opponents], **spot, method="exact").players[0].equity
    found = batch.equity(batch.parse([hand]), **spot, opponents=opponents, error=error, seed=1)
    assert found == pytest.approx([exact], abs=4 * error)


def test_a_list_of_equal_opponents_is_the_same_as_their_number():
    hands = batch.deal(20, 2, seed=1)
    for player, count in ("random", 3), ("20%", 2), ("20%", 1):
        listed = batch.equity(hands, board="AsKsQs" if count == 1 else None, opponents=[player] * count, seed=1)
        counted = batch.equity(hands, board="AsKsQs" if count == 1 else None, against=player, opponents=count, seed=1)
        assert listed.tolist() == counted.tolist()


@pytest.mark.parametrize("opponents", [["random"], [UNEVEN]])
@pytest.mark.parametrize("game", [HOLDEM, GAMES["deuces wild"]])
def test_dead_cards_set_their_suits_apart(game, opponents):
    hands, boards = ["AhKh", "AcKc", "AsKs"], ["Qh7h3d9d", "Qc7c3d9d", "Qs7s3d9d"]
    spot = {"dead": "4h 5h Th 8s", "game": game}
    found = batch.equity(batch.parse(hands), board=boards, opponents=opponents, **spot)
    rows = zip(hands, boards, strict=True)
    expected = [hr.equity([hand, *opponents], board=board, **spot).players[0].equity for hand, board in rows]
    assert found == pytest.approx(expected, abs=1e-12)
    assert len(set(found)) == 3


def test_dead_cards_before_the_flop():
    hands = ["AhKh", "AcKc"]
    expected = [hr.equity([hand, "JJ+"], dead="4h5hQs", method="exact").players[0].equity for hand in hands]
    assert batch.equity(batch.parse(hands), against="JJ+", dead="4h5hQs") == pytest.approx(expected, abs=1e-12)


def test_a_seed_fixes_a_row_whatever_the_threads_and_the_other_rows():
    hands = batch.deal(60, 2, seed=1)
    found = batch.equity(hands, opponents=2, seed=5, threads=1).tolist()
    assert batch.equity(hands[::-1] ^ 1, opponents=2, seed=5, threads=3).tolist() == found[::-1]
    assert batch.equity(hands, opponents=2, seed=6).tolist() != found


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        ([[0, 1], [2, 2]], {}, "row 1: 2H appears twice"),
        ([[0, 1], [2, 256]], {}, "row 1: .*256"),
        ([[0, 1], [2, -1]], {}, "row 1: .*-1"),
        ([[0, 1], [2, 255]], {}, "row 1: .*255"),
        ([[0, 1], [2, 51]], {"board": "AsKsQs"}, "row 1: AS is both on the board"),
        ([[0, 1, 2]], {}, "row 0: holdem deals 2 cards"),
        ([[0, 1]], {"board": [[2, 3, 4, 5, 6, 7]]}, "row 0: holdem has a board of 5"),
        ([[]], {}, "row 0: the hand has no cards"),
        ([[0, 1], [51, 50]], {"board": "AdKsQs", "against": "AA"}, "row 1: AS AH on .* leaves the opponent no hand"),
        ([[0, 1], [51, 4]], {"against": "AA", "opponents": 2}, "row 1: .*cannot all be dealt"),
        ([[0, 1]], {"against": "AXs+?"}, "against: "),
        ([[0, 1]], {"opponents": 0}, "opponents"),
        ([[0, 1]], {"opponents": 30}, "31 players"),
        ([[0, 1]], {"opponents": ["random"] * 30}, "31 players"),
        ([[0, 1]], {"opponents": "QQ+"}, "a list with a player for each"),
        ([[0, 1]], {"opponents": hr.Range("QQ+")}, "a list with a player for each"),
        ([[0, 1]], {"opponents": []}, "empty list"),
        ([[0, 1]], {"opponents": [51, 50]}, r"opponents\[0\] is 51, not a player"),
        ([[0, 1]], {"opponents": ["AA"], "against": "KK"}, "leave out against"),
        ([[0, 1]], {"opponents": ["AA", "AXs+?"]}, r"^opponents\[1\]: "),
        ([[0, 1]], {"opponents": ["AsKs", "AsQs"]}, r"^opponents\[0\] and opponents\[1\]: AS is in both"),
        ([[0, 1], [51, 4]], {"opponents": ["KK", "AsQs"]}, r"row 1: .* every combo of opponents\[1\] needs"),
        ([[0, 1], [51, 4]], {"opponents": ["AA", "AA"]}, "row 1: .*cannot all be dealt"),
        ([[0, 1], [51, 4]], {"dead": "As"}, "row 1: AS is both among the dead cards and in the hand"),
        ([[0, 1]], {"dead": "As", "board": "AsKsQs"}, "row 0: AS is both on the board and among the dead"),
        ([[0, 1]], {"dead": "As As"}, "^AS appears twice"),
        ([[0, 1]], {"dead": "As", "opponents": ["KK", "AsQs"]}, r"^opponents\[1\]: AS is both among the dead"),
        ([[0, 1]], {"dead": "As Ah", "opponents": 22}, "less 2 dead"),
        ([[0, 52]], {"against": [52, 51], "game": HOLDEM.with_wilds(jokers=1)}, "row 0: .*[jJ]oker"),
        ([[0, 1]], {"error": 0}, "error must be"),
    ],
)
def test_bad_input_is_named(hands, options, message):
    with pytest.raises(hr.PokerError, match=message):
        batch.equity(hands, **options)


def test_no_rows():
    assert batch.equity([]).shape == (0,)


@pytest.mark.parametrize("options", [{"board": "Ks7h2h"}, {"opponents": 2, "error": 1e-7}])
def test_long_work_can_be_stopped(options):
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        batch.equity(batch.parse(["AhKh"]), progress=stop, **options)


@pytest.mark.parametrize(
    "arguments, advice",
    [
        ({"against": ["QQ+", "30%"]}, "opponents="),
        ({"against": ("AsKs", "QhQd")}, "opponents="),
        ({"against": [hr.Range("QQ+"), hr.Range("30%")]}, "opponents="),
        ({"against": np.ones((2, 1326))}, "opponents="),
        ({"opponents": np.ones(1326)}, "list of their own.*against="),
        ({"opponents": "QQ+"}, "against="),
        ({"opponents": hr.Range("QQ+")}, "against="),
    ],
)
def test_players_in_the_wrong_argument_are_pointed_to_the_right_one(arguments, advice):
    with pytest.raises(hr.PokerError, match=advice):
        batch.equity(batch.parse(["7c7d"]), **arguments)
