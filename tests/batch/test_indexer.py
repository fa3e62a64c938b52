import pickle
from collections import Counter
from itertools import accumulate, combinations, pairwise, permutations
from math import comb, prod

import numpy as np
import pytest

import handrank as hr
from handrank import batch

RENAMINGS = np.array(list(permutations(range(4))))
WIDE = [(13,), (4, 3, 1, 1), (6, 7), (1,) * 8, (4, 4, 4), (2, 2, 2, 2, 2, 1, 1, 1)]


def spans(rounds):
    return pairwise([0, *accumulate(rounds)])


def least_renaming(deals, rounds):
    """For each deal, the least of its 24 renamings, as a mask for each round."""
    renamed = deals // 4 * 4 + RENAMINGS[:, deals % 4]
    masks = np.stack([(1 << renamed[..., a:b]).sum(axis=2) for a, b in spans(rounds)], axis=2)
    return [tuple(min(forms)) for forms in masks.swapaxes(0, 1).tolist()]


def every_deal(rounds, deck=range(52)):
    if not rounds:
        return [()]
    firsts = combinations(deck, rounds[0])
    return [own + rest for own in firsts for rest in every_deal(rounds[1:], [c for c in deck if c not in own])]


def burnside(rounds):
    """A deal that a renaming leaves alone takes whole cycles of cards in each round."""
    total = 0
    for renaming in permutations(range(4)):
        cycles = {frozenset(accumulate(range(3), lambda s, _, to=renaming: to[s], initial=suit)) for suit in range(4)}
        ways = Counter({(0,) * len(rounds): 1})
        for length in [len(cycle) for cycle in cycles] * 13:
            for dealt, count in list(ways.items()):
                for place, most in enumerate(rounds):
                    if dealt[place] + length <= most:
                        ways[*dealt[:place], dealt[place] + length, *dealt[place + 1 :]] += count
        total += ways[rounds]
    return total // 24


@pytest.mark.parametrize(
    "rounds, size",
    [((2,), 169), ((2, 3), 1_286_792), ((2, 3, 1), 55_190_538), ((2, 3, 1, 1), 2_428_287_420), ((2, 5), 123_156_254)],
)
def test_the_sizes_that_waugh_published(rounds, size):
    assert batch.Indexer(rounds).size == size


@pytest.mark.parametrize("rounds", WIDE[:-1])
def test_sizes_by_burnsides_lemma(rounds):
    assert batch.Indexer(rounds).size == burnside(rounds)


@pytest.mark.parametrize(
    "rounds, ranks", [((1,), 13), ((2,), 13), ((3,), 13), ((1, 1), 13), ((2, 2), 4), ((2, 1, 1), 3), ((4, 4), 2)]
)
def test_deals_share_a_number_just_when_a_renaming_joins_them(rounds, ranks):
    deals, indexer = np.array(every_deal(rounds, range(52 - 4 * ranks, 52))), batch.Indexer(rounds)
    assert len(deals) == prod(comb(4 * ranks - a, b - a) for a, b in spans(rounds))
    indexes, forms = indexer.index(deals).tolist(), least_renaming(deals, rounds)
    assert len(set(indexes)) == len(set(forms)) == len(set(zip(indexes, forms, strict=True)))
    assert ranks < 13 or set(indexes) == set(range(indexer.size))


@pytest.mark.parametrize("rounds", [(2, 5), (2, 3, 1, 1), *WIDE])
def test_there_and_back(rounds):
    indexer, deals = batch.Indexer(rounds), batch.deal(300, sum(rounds), seed=1)
    assert least_renaming(indexer.cards(indexer.index(deals)), rounds) == least_renaming(deals, rounds)
    indexes = [0, indexer.size - 1, *np.random.default_rng(2).integers(indexer.size, size=3000).tolist()]
    assert indexer.index(indexer.cards(indexes)).tolist() == indexes


def test_every_flop_comes_back_in_any_layout():
    indexer = batch.Indexer([2, 3])
    indexes = np.arange(indexer.size)
    deals = indexer.cards(indexes)
    assert (indexer.index(deals[:, [1, 0, 4, 2, 3]]) == indexes).all()
    assert (indexer.index(np.asfortranarray(deals[:999], ">i4")[::-1], threads=1) == indexes[998::-1]).all()
    assert indexer.index([]).shape == (0,)
    assert indexer.cards([]).shape == (0, 5)


@pytest.mark.parametrize("rounds", [(1,), (2,), (3,), (4,), (1, 1), (2, 1), (1, 1, 1)])
def test_counts_are_those_of_listing_every_deal(rounds):
    deals = [()]
    for size in rounds:
        deals = [deal + cards for deal in deals for cards in combinations(set(range(52)) - set(deal), size)]
    indexer = batch.Indexer(rounds)
    assert indexer.counts(np.arange(indexer.size)).tolist() == np.bincount(indexer.index(np.array(deals))).tolist()


def test_the_counts_add_up_to_every_hand_and_flop():
    indexer = batch.Indexer((2, 3))
    assert indexer.counts(np.arange(indexer.size)).sum() == 1326 * 19600
    assert indexer.counts([]).shape == (0,)


def test_it_is_a_value():
    indexer = batch.Indexer(np.array([2, 3]))
    assert repr(indexer) == "Indexer((2, 3))"
    assert {pickle.loads(pickle.dumps(indexer))} == {indexer} != {batch.Indexer((3, 2))}
    with pytest.raises(AttributeError):
        indexer.size = 1


@pytest.mark.parametrize("rounds", [2, "23", (), (0,), (2, -1), (2.0,), (True,), {2, 3}, (7, 7), (1,) * 9, (10**30,)])
def test_bad_rounds(rounds):
    with pytest.raises(hr.ArgumentError):
        batch.Indexer(rounds)


@pytest.mark.parametrize(
    "method, values, message",
    [
        ("index", [[0, 1], [5, 5]], "^row 1: 3D appears twice"),
        ("index", [[0, 52]], "row 0: a Joker"),
        ("index", [[0, 1], [0, 257]], "row 1: 257 is not a card id"),
        ("index", [[0, -1]], "row 0: -1 is not a card id"),
        ("index", [[0, 1, 2]], "takes 2 cards in a row, not 3"),
        ("index", np.ma.masked_equal([[0, 1]], 1), "row 0: .*masked"),
        ("cards", [0, 169], "row 1: .* from 0 to 168, not 169"),
        ("cards", [-1], "row 0: .*not -1"),
        ("cards", [0.5], "integer"),
        ("cards", 3, "shape"),
        ("counts", [0, 169], "row 1: .* from 0 to 168, not 169"),
        ("counts", [-1], "row 0: .*not -1"),
    ],
)
def test_bad_rows(method, values, message):
    with pytest.raises(hr.PokerError, match=message):
        getattr(batch.Indexer((2,)), method)(values)
