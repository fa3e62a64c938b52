"""Rankings of three cards, against published counts and the oracle."""

import pickle
from collections import Counter
from itertools import combinations

import oracle
import pytest
from support import ALL_GAMES, BRAG, MUFLIS, TEEN_PATTI, every_hand

import handrank as hr
from handrank import batch
from handrank.rules import THREE_CARD, Pot, ThreeCardRanking

COUNTS = {"STRAIGHT_FLUSH": 48, "THREE_OF_A_KIND": 52, "STRAIGHT": 720, "FLUSH": 1096, "PAIR": 3744, "HIGH_CARD": 16440}
RANKINGS = {"three": THREE_CARD, "brag": BRAG, "teen-patti": TEEN_PATTI, "muflis": MUFLIS}


def game_of(ranking):
    return hr.Game(ranking.name, hole=3, pots=[Pot(ranking)])


def test_the_published_counts(kernel_path):
    scores = batch.score(every_hand(range(52), 3), game="three-card")
    found = Counter(hr.Category(value).name for value in batch.categories(scores, game="three-card").tolist())
    assert found == dict(hr.odds(game="three-card")) == COUNTS


@pytest.mark.parametrize("kind", RANKINGS)
def test_every_hand_is_in_order(kind):
    game, rules, hands = game_of(RANKINGS[kind]), oracle.Rules(3, 0, (kind,)), list(combinations(oracle.DECK, 3))
    scores = batch.score(every_hand(range(52), 3), game=game).tolist()
    by_score = dict(zip(scores, hands, strict=True))
    values = {score: oracle.playing(hand, kind, rules) for score, hand in by_score.items()}
    assert all(oracle.playing(hand, kind, rules) == values[score] for score, hand in zip(scores, hands, strict=True))
    assert sorted(values, key=values.get) == list(range(1, 742))
    assert sorted(values, key=lambda score: hr.Hand(by_score[score], game=game)) == list(range(1, 742))


def test_the_best_three_of_six_in_a_long_array(kernel_path):
    """Long arrays of five to seven cards are otherwise scored in vectors, which know only flushes of five."""
    game, _ = ALL_GAMES["six-card-patti"]
    rows = batch.deal(1000, 6, seed=1)
    threes = [batch.score(rows[:, list(some)], game=game_of(TEEN_PATTI)) for some in combinations(range(6), 3)]
    assert batch.score(rows, game=game).tolist() == list(map(max, *threes))


@pytest.mark.parametrize(
    "ranking, hands, reason",
    [
        (THREE_CARD, "Ac2d3h 2s3d4h", "both have a straight; four high beats three high"),
        (THREE_CARD, "AcKcQc 2s2d2h", "a straight flush beats three of a kind"),
        (BRAG, "Ac2c3c AsKsQs", "both have a straight flush; A-2-3 beats Q-K-A"),
        (TEEN_PATTI, "Ac2d3h AsKdQh", "both have a straight; Q-K-A beats A-2-3"),
    ],
)
def test_reasons(ranking, hands, reason):
    assert hr.showdown(hands.split(), game=game_of(ranking)).reason == reason


def test_a_user_s_game_pickles_and_has_no_draw():
    game = pickle.loads(pickle.dumps(game_of(BRAG)))
    assert game == game_of(BRAG) != game_of(ThreeCardRanking("brag", categories=BRAG.categories))
    assert hr.Hand("Ac 2d 3h", game=game).description == "Straight, A-2-3"
    assert not any(street.draw for street in game.streets)


def test_wild_cards_add_no_category():
    game = hr.GAMES["three-card"].with_wilds(jokers=3)
    assert hr.score("Joker Joker Joker", game=game) == 741
    assert hr.Hand("Kc Kd Joker", game=game).label == "THREE_OF_A_KIND"


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"categories": hr.rules.HIGH.categories}, "each of these once"),
        ({"ace_two_three": "top"}, "'lowest', 'second' or 'highest'"),
        ({"ace_two_three": "highest", "ace": "high"}, "ace='both'"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(hr.GameError, match=cause):
        ThreeCardRanking("mine", **options)
