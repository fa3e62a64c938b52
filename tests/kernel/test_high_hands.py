"""csrc/equity/sample/high_hands.c states the usual order of hands again, so it is held to the rules in Python."""

from itertools import product

import numpy as np
import pytest

import handrank as hr
from handrank import batch
from handrank.equities.sample import dealers, rounds
from handrank.rules.catalog import HIGH

STUD = hr.GAMES["stud"]
# The small decks make the rare hands, and the close calls between them, common.
DECKS = {
    "whole": list(range(52)),
    "ace to six": [*range(20), *range(48, 52)],
    "nine to ace": list(range(28, 52)),
    "two suits": [card for card in range(52) if card % 4 < 2],
}


@pytest.fixture(scope="module")
def meetings():
    """For each two categories, a few deals in which one player has the first and another has the second."""
    rng = np.random.default_rng(1)
    deals = np.vstack([rng.permuted(np.tile(deck, (100_000, 1)), axis=1)[:, :14] for deck in DECKS.values()])
    first, second = (batch.categories(batch.score(hands)) for hands in np.hsplit(deals, 2))
    usual = [category for category in HIGH.categories if category is not hr.Category.FIVE_OF_A_KIND]
    return {(one, other): deals[(first == one) & (second == other)][:4] for one, other in product(usual, repeat=2)}


def test_every_category_meets_every_other_as_in_a_showdown(kernel_path, meetings):
    assert dealers.is_usual_high(STUD)
    for categories, deals in meetings.items():
        assert len(deals), categories
        for hands in deals.reshape(-1, 2, 7).tolist():
            sampled = hr.equity(hands, game=STUD, method="sample", trials=1)
            assert tuple(player.equity for player in sampled.players) == hr.showdown(hands, game=STUD).shares, hands


@pytest.mark.parametrize(
    "spot",
    [
        {"players": ["random"] * 9},
        {"players": ["random", "22+", "Ah"], "board": "2h2d3h"},
        {"players": ["random"] * 3, "board": "5h4h3h2h"},
        {"players": ["random"] * 4, "board": "7h7d7c7s"},
        {"players": ["AsAh", "random", "2c3c4c"], "game": "stud"},
        *[
            {"players": ["random"] * 3, "dead": sorted({*range(52)} - {*deck}), "game": game}
            for deck in DECKS.values()
            for game in ("holdem", "stud")
        ],
    ],
)
def test_the_same_deals_have_the_same_winners_as_by_the_look_up_tables(kernel_path, monkeypatch, spot):
    without_tables = hr.equity(**spot, method="sample", trials=200_000, seed=1)
    monkeypatch.setattr(rounds, "is_usual_high", lambda game: False)
    assert hr.equity(**spot, method="sample", trials=200_000, seed=1) == without_tables
