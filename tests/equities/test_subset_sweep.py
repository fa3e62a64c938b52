"""The subset sweep takes hands and boards that differ only in idle suits together. See sweep_subsets.c."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from support import ALL_GAMES

import handrank as hr
from handrank._kernel.combos import Combos
from handrank.equities.exact.sweep_subsets import SUBSET_SWEEP
from handrank.equities.exact.walk import WALK
from handrank.equities.reading import read_spot
from handrank.equities.spot import Seat

BOARDS = {
    "rainbow": "As5d4c",
    "two-tone": "5h4hAc",
    "monotone": "Ah5h4h",
    "paired": "5s5hAd",
    "two flush draws": "5s5h4s4h",
    "three to come": "As5d",
    "five to come": "",
}


def with_suits_swapped(hand, spot):
    """The hand under each permutation of suits that leaves the board and the dead cards the same."""

    def moved(cards, suits):
        return sum((cards >> suit & 0x1111111111111) << to for suit, to in enumerate(suits))

    fixed = spot.live, spot.boards[0].mask
    return {moved(hand, suits) for suits in permutations(range(4)) if all(moved(own, suits) == own for own in fixed)}


def figures(totals):
    sums = Counter(
        {"deals": totals.deals, "weight": totals.weight} | dict(enumerate(np.frombuffer(totals.packed_rows)))
    )
    for outcome, weight in totals.outcomes():
        sums[outcome] += weight
    return {key: amount for key, amount in sums.items() if abs(amount) > 1e-7}


def assert_swept_as_walked(name, board, sizes, symmetric):
    """Few ranks are live, so that buckets are full and hands block the board. They make straight flushes and lows."""
    game, chance = ALL_GAMES[name][0], random.Random(name + board)
    dead = [rank + suit for rank in "6789TJQK" for suit in "cdhs"]
    spot = read_spot(["random"] * 2, BOARDS[board], dead, game)
    hands = chance.sample(Combos.every(game.hole, spot.unseen).masks, sum(sizes))
    seats = []
    for size in chance.sample(sizes, 2):
        weights = {}
        for hand in chance.sample(hands, len(hands)):
            if len(weights) < size:
                same = with_suits_swapped(hand, spot) if symmetric else [hand]
                weights |= dict.fromkeys(same, chance.choice([1, 0.3]))
        seats.append(Seat(Combos.of(game.hole, weights)))
    spot = spot.seating(seats, spot.unseen)
    first, second = (seat.combos.length for seat in seats)
    by_holding = spot.by_holding({0: range(first), 1: range(first, first + second)}, first + second)
    for each in spot, spot.by_card(), by_holding:
        in_chunks = SUBSET_SWEEP._replace(shortest_chunk=lambda spot: 0).run(each, 3 * 10**6, 1, None)
        assert figures(in_chunks) == pytest.approx(figures(WALK.run(each, 1, 1, None)), rel=1e-9, abs=1e-7)


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("name", ["omaha", "omaha8", "omaha5", "pineapple"])
def test_every_kind_of_board_is_swept_as_the_walk_would(name, board, symmetric):
    assert_swept_as_walked(name, board, [30, 60], symmetric)


@pytest.mark.parametrize("board", ["two-tone", "monotone", "paired", "two flush draws", "three to come"])
@pytest.mark.parametrize("name", ["omaha", "omaha8"])
def test_isomorphic_sets_of_cards_share_an_entry(name, board):
    """They do so only where there are enough hands to repay finding them."""
    assert_swept_as_walked(name, board, [16, 1500], symmetric=True)


def test_what_cannot_happen_has_no_chance_left_by_rounding():
    """A royal flush cannot lose or tie, though its sweeps add and take off weights that are not round."""
    nuts, rest = hr.compare("AhKh", "KK@37,QQ@11,98@73", board="QhJhTh", game="omaha")
    assert {combo.equity for combo in nuts.combos.values()} == {1}
    assert {combo.equity for combo in rest.combos.values()} == {0}
    first, second = hr.equity(["AhKh", "KK@37,QQ@11,98@73"], board="QhJhTh", game="omaha", method="exact").players
    assert (first.win, first.tie, second.equity) == (1, 0, 0)
    cards = hr.next_card(["AhKh", "KK@37,QQ@11,98@73"], board="QhJhTh", game="omaha")
    assert len(cards) == 47
    assert {card.equities for card in cards.values()} == {(1, 0)}
