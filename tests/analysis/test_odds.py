import pickle
from collections import Counter
from itertools import combinations
from math import comb

import brute
import pytest
from support import ALL_GAMES, FIVE_CARD_COUNTS, SEVEN_CARD_COUNTS

import handrank as hr
from handrank.analysis.odds import share_beaten
from handrank.equities.exact import solve
from handrank.equities.one_hand import score_counts
from handrank.equities.spot import NO_CARDS, Seat, Spot


@pytest.mark.parametrize("game, counts", [("five-card", FIVE_CARD_COUNTS), ("holdem", SEVEN_CARD_COUNTS)])
def test_frequency_tables(game, counts):
    table = hr.odds(game=game)
    assert list(table.items())[::-1] == [
        (category.name, count) for category, count in zip(hr.Category, counts, strict=False)
    ]
    assert pickle.loads(pickle.dumps(table)) == table


def test_tables_of_other_games():
    table = hr.odds(game="stud8")
    assert (table.low["5_LOW"], table.low.total, table.total) == (781_824, comb(52, 7), comb(52, 7))
    assert hr.odds(game="badugi")["FOUR_CARD_BADUGI"] == 13 * 12 * 11 * 10
    assert hr.odds(game=hr.GAMES["five-card"].with_wilds(jokers=1))["STRAIGHT_FLUSH"] == 204


@pytest.mark.parametrize("name", ALL_GAMES)
def test_odds_equal_a_count_of_hands(name):
    game, rules = ALL_GAMES[name]
    for seed in range(3):
        spot = brute.small_spot(game, seed)
        hole = next((cards for cards in spot["players"] if isinstance(cards, list)), [])
        board, left = spot["board"], brute.without(game.deck, [*hole, *spot["board"], *spot["dead"]])
        if rules.from_hole == tuple(range(6)):  # any cards play, so each set of cards counts once
            more = game.hole - len(hole)
            ends = [
                ([*hole, *cards[:more]], [*board, *cards[more:]])
                for cards in combinations(left, more + game.board - len(board))
            ]
        else:
            ends = brute.fills(left, [hole, board], [game.hole, game.board])
        hands = [hr.Hand(cards, board=shared, game=game) for cards, shared in ends]
        table = hr.odds(hole, board=board, dead=spot["dead"], game=game)
        assert +Counter(table) == Counter(hand.label for hand in hands)
        if len(game.pots) == 2:
            assert +Counter(table.low) == Counter(hand.low.label if hand.low else "NO_LOW" for hand in hands)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"game": "omaha6"}, f"{comb(52, 6) * comb(46, 5):,} deals"),
        ({"game": "high"}, "only ranks"),
        ({"cards": "As Ks", "dead": "As"}, "^AS is both"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.odds(**options)


def test_the_share_of_hands_beaten():
    assert share_beaten(hr.Hand("2c 2d 3h 4s 5c")) == FIVE_CARD_COUNTS[0] / comb(52, 5)
    assert share_beaten(hr.Hand("Ah Kh", board="Qh Jh Th")) == 1


DRAW_GAMES = [name for name, (game, rules) in ALL_GAMES.items() if game.streets[-1].draw and len(rules.kinds) == 1]


@pytest.mark.parametrize("name", DRAW_GAMES)
def test_holds_equal_every_draw(name):
    game = ALL_GAMES[name][0]
    deck = sorted(hr.Deck(game=game), key=lambda card: (card not in game.wilds or card.id % 2, card.id * 7 % 53))
    hand, stub, dead = deck[: 2 * game.hole : 2], deck[1 : 2 * game.hole : 2] + deck[-2:], deck[2 * game.hole : -2]
    found = hr.holds(hand, dead=dead, game=game)
    assert len(found) == len({tuple(sorted(map(str, keep))) for size in range(6) for keep in combinations(hand, size)})
    assert [hold.strength for hold in found] == sorted((hold.strength for hold in found), reverse=True)
    for hold in found:
        ends = [hr.Hand([*hold.keep, *more], game=game) for more in combinations(stub, game.hole - len(hold.keep))]
        assert +Counter(hold.counts) == Counter(end.label for end in ends)


def test_strength_is_against_a_full_deck_and_a_tie_counts_half():
    game = hr.Game("small", hole=5, pots=[hr.rules.Pot(hr.rules.Ranking("ten up", lowest_rank=10))])
    others = Counter(hr.score(cards, game=game) for cards in combinations(game.deck, 5))
    hand = hr.parse_cards("Ts Js Qs Kh Kd")
    for hold in hr.holds(hand, game=game):
        draws = combinations(brute.without(game.deck, hand), 5 - len(hold.keep))
        ends = Counter(hr.score([*hold.keep, *more], game=game) for more in draws)
        wins = sum(m * n * ((a > b) + (a == b) / 2) for a, m in ends.items() for b, n in others.items())
        assert hold.strength == pytest.approx(wins / ends.total() / others.total())


def test_holds_refusals():
    with pytest.raises(hr.GameError, match="five-card, ace-to-five, deuce-to-seven, badugi, badeucey and badacey"):
        hr.holds("As Ks", game="holdem")
    with pytest.raises(hr.HandError, match="needs 5 cards"):
        hr.holds("As Ks")


@pytest.mark.parametrize("game, cards", [("omaha", "AhKh"), ("omaha8", "Ah2d7c"), ("omaha5", "9h8h7h")])
def test_a_partly_known_omaha_hand_is_counted_as_the_walk_would(monkeypatch, game, cards):
    dead = [card for card in hr.Deck() if card.id % 4 != 2 and card.id % 5 < 3 and card not in hr.parse_cards(cards)]
    tables = []
    for method in solve.WALK, solve.COUNT:
        monkeypatch.setattr(solve, "METHODS", [method])
        table = hr.odds(cards, board="Qh", dead=dead, game=game)
        tables.append((dict(table), table.low and dict(table.low)))
    assert tables[0] == tables[1]


@pytest.mark.unsanitized
def test_the_whole_table_of_omaha():
    counts = score_counts(Spot.empty(hr.GAMES["omaha"]).seating([Seat(NO_CARDS, 4)], 2**52 - 1))
    assert sum(counts) == comb(52, 4) * comb(48, 5)
    assert counts[7462] == 4 * comb(5, 2) * comb(47, 2) * comb(45, 2)  # a royal has two in the hand, three on the board


def test_pots_with_different_selections_count_the_same_deals():
    pots = hr.rules.Pot(hr.rules.HIGH), hr.rules.Pot(hr.rules.EIGHT_OR_BETTER, hr.rules.TWO_OF_HOLE)
    table = hr.odds("As", board="2c3d7h", game=hr.Game("own", hole=2, board=5, pots=pots))
    assert table.total == table.low.total == 48 * (47 * 46 // 2)
