"""Equity with ranges of more than two cards."""

from itertools import combinations

import pytest

import handrank as hr
from handrank.equities import seating

BOARD = "Js7d2c9h"


@pytest.mark.parametrize("game", ["omaha", "omaha8"])
def test_a_pattern_is_the_average_of_its_combos(game):
    hero, villain = "As2s3dKh", hr.Range("QQJT,8765@50", game=game)
    live = [combo for combo in villain if not {*combo} & {*hr.parse_cards(hero + BOARD)}]
    each = [
        villain.weight(combo) * hr.equity([hero, combo], board=BOARD, game=game).players[0].equity for combo in live
    ]
    found = hr.equity([hero, "QQJT,8765@50"], board=BOARD, game=game)
    assert found.players[0].equity == pytest.approx(sum(each) / sum(map(villain.weight, live)))


@pytest.mark.parametrize("listed", [0, 10**6], ids=["unlisted", "listed"])
@pytest.mark.parametrize(
    "players, board, game",
    [
        (["AA,KK@25", "*!RRR"], BOARD, "omaha"),
        (["A2", "A3,A4@10", "KsKhQsQh"], BOARD + "3s", "omaha8"),
        (["AsAhKsKh2d", "JT9"], BOARD, "omaha5"),
        (["7532", "8s6d4[c,h]2c"], "", "deuce-to-seven"),
    ],
)
def test_sampled_agrees_with_exact(monkeypatch, kernel_path, listed, players, board, game):
    exact = hr.equity(players, board=board, game=game, method="exact")
    monkeypatch.setattr(seating, "_QUICK_TO_LIST", listed)
    sampled = hr.equity(players, board=board, game=game, method="sample", error=0.001, seed=1)
    for estimate, player in zip(sampled.players, exact.players, strict=True):
        assert estimate.equity == pytest.approx(player.equity, abs=4.5 * estimate.error)


def test_a_stud_pattern_has_the_rest_dealt_at_random():
    dead = [card for card in hr.Deck() if card.rank not in (14, 2, 3, 7, 13)]
    other = "7c7d7h7sKcKdKh"
    aces, deuces = ([card for card in hr.Deck() if card.rank == rank] for rank in (14, 2))
    hands = [(*two, deuce) for two in combinations(aces, 2) for deuce in deuces]
    each = [hr.equity([hand, other], dead=dead, game="razz").players[0].equity for hand in hands]
    assert hr.equity(["AA2", other], dead=dead, game="razz").players[0].equity == pytest.approx(sum(each) / len(each))


def test_the_next_cards_and_the_combos_add_up_to_the_equity():
    spot = {"board": "Js7d2c", "game": "omaha"}
    equity = hr.equity(["AAK", "JT98"], **spot).players[0].equity
    cards, (side, _) = hr.next_card(["AAK", "JT98"], **spot), hr.compare("AAK", "JT98", **spot)
    assert sum(card.chance * card.equities[0] for card in cards.values()) == pytest.approx(equity)
    assert sum(combo.chance * combo.equity for combo in side.combos.values()) == pytest.approx(equity)


@pytest.mark.parametrize(
    "players, options, cause",
    [
        ([hr.Range("AA"), "random"], {"game": "omaha"}, "hands of 2 cards"),
        (["AsAhKsKz!", "random"], {"game": "omaha"}, "not a card.*Nor is it a range"),
        (["AA", "AsAhAd2c2d2h"], {"game": "omaha6"}, "no combo left"),
        (["xxyy", "AA"], {"game": "omaha6", "method": "exact"}, "ask for a sampled equity"),
        (["AAA", "AA"], {"game": "omaha"}, "cannot all be dealt"),
    ],
)
def test_refusals(players, options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.equity(players, **options)


def test_the_refusal_of_a_percentage_lists_the_games_that_take_one():
    assert hr.Range("1%6h", game="courchevel") == hr.Range("1%6h", game="omaha5")
    for text in "1%", "1%6h":
        with pytest.raises(hr.RangeError, match="omaha, omaha5, omaha8 and courchevel have but big-o does not"):
            hr.Range(text, game="big-o")
