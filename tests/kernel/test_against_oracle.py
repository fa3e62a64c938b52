"""The kernel, `Hand` and the textbook against the naive oracle."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import brute
import numpy as np
import oracle
import pytest
from support import ALL_GAMES, TWO_SELECTIONS, ids, names

import handrank as hr
from handrank import batch, textbook

GAMES = ALL_GAMES | TWO_SELECTIONS


def class_examples(rules):
    """One hand for each set of five ranks, and one for each flush."""
    letters = sorted({card[0] for card in rules.deck if card != "Joker"})
    for ranks in combinations_with_replacement(letters, 5):
        if len(set(ranks)) > 1:
            yield [rank + suit for rank, suit in zip(ranks, "CDHSC", strict=True)]
    for ranks in combinations(letters, 5):
        yield [rank + "H" for rank in ranks]


def assert_same_order(scores, values):
    pairs = sorted(set(zip(map(int, scores), values, strict=True)))
    assert len({score for score, _ in pairs}) == len({value for _, value in pairs}) == len(pairs)
    assert [value for _, value in pairs] == sorted(value for _, value in pairs)


@pytest.mark.parametrize("name", ["five-card", "short-deck", "short-deck-trips", "razz", "deuce-to-seven", "london"])
def test_every_class(name, kernel_path):
    game, rules = GAMES[name]
    hands = list(class_examples(rules))
    values = [oracle.value(cards, [], rules) for cards in hands]
    cards = np.array([ids(cards) for cards in hands])
    own = min(rules.hole, 5)
    scores = batch.score(cards[:, :own], board=cards[:, own:], game=game)
    assert_same_order(scores, values)
    for cards, value, score in zip(hands, values, scores, strict=True):
        hand = hr.Hand(cards[:own], board=cards[own:], game=game)
        assert (hand.category.name, hand.tiebreak, hand.score) == (value.category, value.tiebreak, score)


@pytest.mark.parametrize("name", ["omaha", "omaha8", "low-omaha"])
def test_every_class_in_omaha(name):
    game, rules = GAMES[name]
    chance = random.Random(1)
    for cards in class_examples(rules):
        chance.shuffle(cards)
        hole = cards[:2] + chance.sample([card for card in rules.deck if card not in cards], 2)
        hand, value = hr.Hand(hole, board=cards[2:], game=game), oracle.value(hole, cards[2:], rules)
        assert (hand.category.name, hand.tiebreak) == (value.category, value.tiebreak)


def test_the_textbook_agrees_on_every_class():
    rules = oracle.RULES["five-card"]
    for cards in class_examples(rules):
        value = oracle.value(cards, [], rules)
        royal = (value.category, value.tiebreak) == ("STRAIGHT_FLUSH", (14,))
        assert textbook.Hand(*map(hr.Card, cards)).category() == oracle.USUAL.index(value.category) + royal


def random_deals(rules, count):
    """Some from the whole deck, and some from a few suits or ranks, where the rare hands are."""
    chance = random.Random(2)
    wild = [card for card in rules.deck if card == "Joker" or card[0] in rules.wild]
    for _ in range(count):
        suits, ranks = chance.sample("CDHS", chance.choice([1, 2, 4])), chance.sample(oracle.LETTERS, 5)
        some = [card for card in rules.deck if card[1] in suits and card not in wild]
        few = [card for card in rules.deck if card[0] in ranks and card not in wild]
        size = rules.hole + rules.board
        cards = chance.sample(
            chance.choice([deck for deck in (rules.deck, some + wild, few + wild) if deck[size:]]), size
        )
        yield cards[: rules.hole], cards[rules.hole :]


@pytest.mark.parametrize("name", GAMES)
def test_random_deals(name, kernel_path):
    game, rules = GAMES[name]
    deals = list(random_deals(rules, 200))
    holes, boards = (np.array([ids(cards) for cards in column], np.uint8) for column in zip(*deals, strict=True))
    scores = batch.score(holes, board=boards, game=game)
    assert_same_order(scores, [oracle.value(hole, board, rules) for hole, board in deals])
    assert [hr.score(hole, board=board, game=game) for hole, board in deals] == scores.tolist()


@pytest.mark.parametrize("name", GAMES)
def test_hands_tell_the_truth(name):
    game, rules = GAMES[name]
    for hole, board in random_deals(rules, 120):
        whole = hr.Hand(hole, board=board, game=game)
        for side, hand in enumerate([whole, whole.low][: len(rules.kinds)]):
            value = oracle.value(hole, board, rules, side)
            if value is None:
                assert hand is None
                continue
            assert (getattr(hand.category, "name", None), hand.tiebreak) == (value.category, value.tiebreak)
            best = names(hand.best)
            assert not Counter(best) - Counter(hole + board)
            assert oracle.playing(best, rules.kinds[side], rules) == value
            # With its stand-ins for the wild cards, it is the same hand in a game that has none.
            played = [card for card in best if hr.Card(card) not in game.wilds]
            played += names(card for _, card in hand.stand_ins)
            assert oracle.playing(played, rules.kinds[side], rules._replace(wild="")) == value


@pytest.mark.parametrize("name", GAMES)
def test_showdowns(name):
    game, rules = GAMES[name]
    for seed in range(25):
        result = hr.deal(4, game=game, seed=seed)
        assert list(result.shares) == oracle.shares([names(hand) for hand in result.hands], names(result.board), rules)
        assert sum(result.shares) == 1
        assert result.reason


@pytest.mark.parametrize("name", TWO_SELECTIONS)
def test_equity_where_the_pots_have_different_selections(name):
    game, rules = GAMES[name]
    one_selection, differences = rules._replace(second_from_hole=None), 0
    for seed in range(8):
        table = hr.deal(3, game=game, seed=seed)
        holes, turn = [names(hand) for hand in table.hands], names(table.board)[:-1]
        rivers = brute.without(rules.deck, [card for cards in (*holes, turn) for card in cards])
        dead, rivers = rivers[1::2], rivers[::2]
        shares = [oracle.shares(holes, [*turn, river], rules) for river in rivers]
        differences += shares != [oracle.shares(holes, [*turn, river], one_selection) for river in rivers]
        expected = np.array(shares, float).mean(axis=0)
        exact = hr.equity(holes, board=turn, dead=dead, game=game, method="exact")
        sampled = hr.equity(holes, board=turn, dead=dead, game=game, method="sample", trials=20_000, seed=seed)
        assert [player.equity for player in exact.players] == pytest.approx(expected)
        assert [player.equity for player in sampled.players] == pytest.approx(expected, abs=0.02)
    assert differences, "no deal tells the second pot's selection from the first's"
