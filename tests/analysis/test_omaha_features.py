"""Omaha's features, against their definitions applied to one hand at a time."""

import pickle
import random
from collections import Counter
from math import comb

import pytest
from click.testing import CliRunner
from naive_omaha import DECK, describe, rank

import handrank as hr
from handrank.cli.main import handrank

BOARDS = [
    *("Js 9s 2c", "Ah 5d 4h", "Kh Kd 7h", "7c 7d 7h", "Qs 8s 3s", "2c 3d Kh", "Ts 7d 6s 2d", "Kc 7d 2h 2s"),
    *(
        "Kc Kd 7h 7s",
        "9c 9d 9h Kh 4s",
        "Ac 2c 3d 8h",
        "Qh Th 6h 5c 2d",
        "Kc 8d 8h 4s 3c",
        "Jc Td 7h 6s",
        "Jh Ac As Jd Js",
    ),
]


@pytest.mark.parametrize("game", ["omaha", "omaha8", "big-o", "omaha6"])
@pytest.mark.parametrize("board", BOARDS)
def test_every_feature_equals_its_definition(game, board):
    chance, cards, size = random.Random(game + board), tuple(board.split()), hr.GAMES[game].hole
    rest = [card for card in DECK if card not in cards]
    near = [card for card in rest if min(abs(rank(card) - rank(other)) for other in cards) <= 1]
    hands = {tuple(sorted(chance.sample(deck, size))) for deck in (rest, near) for _ in range(30 if size == 4 else 8)}
    weights = {hand: chance.choice([1, 0.5, 0.25]) for hand in sorted(hands)}
    described = {hand: describe(hand, cards, len(hr.GAMES[game].pots) > 1) for hand in weights}
    made, features = Counter(), Counter()
    for hand, (label, names) in described.items():
        made[label] += weights[hand]
        features.update(dict.fromkeys(names, weights[hand]))
    given = hr.Range({"".join(hand): weight for hand, weight in weights.items()}, game=game)
    found = hr.breakdown(given, board=board, game=game)
    assert (+Counter(found.made), +Counter(found.features), found.combos) == (made, features, made.total())
    for name in features if size == 4 else chance.sample(sorted(features), 1):
        kept = hr.narrow(given, name, board=board, game=game)
        expected = {"".join(hand): weights[hand] for hand in weights if name in described[hand][1]}
        assert kept == hr.Range(expected, game=game), name


@pytest.mark.parametrize(
    "hand, board, kept, dropped",
    [
        ("KsQs9h3h", "JsTs2c", "wrap 17+", "wrap 18+"),
        ("QsJh8d7c", "Ts9h2c", "wrap 20", "wrap over 20"),
        ("QsQh9d2c", "Kh9h4c", "second pair+", "top pair+"),
        ("8s8h3d2c", "Kh9h4c", "weak pair+", "second pair+"),
        ("Ks9s3d2c", "Kh9h4c", "top two pair+", "trips+"),
        ("Ks4s3d2c", "Kh9h4c", "two pair+", "top two pair+"),
        ("9s9d3d2c", "Kh9h4c", "top two pair+", "top set+"),
        ("AhQh3d2c", "Kh9h4h", "top set+", "full house+"),
    ],
)
def test_or_better(hand, board, kept, dropped):
    assert [len(hr.narrow(hand, keep, board=board, game="omaha")) for keep in (kept, dropped)] == [1, 0]


@pytest.mark.parametrize("game, size", [("omaha", 4), ("omaha5", 5), ("omaha6", 6)])
def test_every_hand(game, size):
    spot = {"board": "Js7d2c", "dead": "Ah", "game": game}
    top_sets = 3 * comb(45, size - 2) + comb(45, size - 3)
    found = hr.breakdown("*", **spot)
    assert (found.combos, found.features["top_set"], found.features["nuts"]) == (comb(48, size), top_sets, top_sets)
    assert len(hr.narrow("random", "nuts", **spot)) == top_sets
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_weight_for_every_hand():
    spot = {"board": "Js7d2c", "game": "omaha"}
    hands = [*hr.narrow("AA", "pair+", **spot)]
    weights = {hand: (place + 1) / len(hands) for place, hand in enumerate(hands)}
    jacks = {hand: weight for hand, weight in weights.items() if sum(card.rank == 11 for card in hand) == 2}
    given = hr.Range(weights, game="omaha")
    assert hr.narrow(given, "top set", **spot) == hr.Range(jacks, game="omaha")
    assert hr.breakdown(given, **spot).features["top_set"] == pytest.approx(sum(jacks.values()))


def test_some_of_the_cards():
    assert hr.breakdown("JhJd", board="Js7d2c", game="omaha").features["top_set"] == comb(47, 2)


@pytest.mark.parametrize(
    "player, keep, cause",
    [("*", "nut low", "not a word of Omaha"), ("*", "wrap+", "only after"), (hr.Range("AA"), "set", "omaha deals 4")],
)
def test_refusals(player, keep, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.narrow(player, keep, board="Js7d2c", game="omaha")


@pytest.mark.parametrize("game, more", [("omaha6", ["pair+"]), ("omaha", ["--flop", "pair+", "--hero", "AsAhKsKh"])])
def test_the_command_keeps_to_a_screen(game, more):
    result = CliRunner().invoke(handrank, ["narrow", "*", *more, "--board", "Js7d2c", "--game", game])
    assert result.exit_code == 0
    assert len(result.output) < 4000
