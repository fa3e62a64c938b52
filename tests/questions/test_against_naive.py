"""`chance` against a count of every whole deal, in small decks."""

import random
from itertools import product
from math import prod

import pytest
from naive_questions import Asker, deals
from support import ALL_GAMES

import handrank as hr
from handrank.questions import exact

# For each game: the cards that each player is given, those of the board, and how many are left in the deck.
TABLES = {
    "holdem": ((2, 1, 2), 2, 6),
    "short-deck": ((2, 0), 3, 6),
    "omaha": ((4, 3), 3, 3),
    "omaha8": ((4, 4, 4), 3, 3),
    "stud": ((5, 6), 0, 6),
    "stud8": ((7, 4), 0, 6),
    "razz": ((2, 7), 0, 6),
    "five-card": ((4, 3), 0, 7),
    "deuce-to-seven": ((4, 3), 0, 7),
    "badugi": ((2, 3), 0, 7),
    "holdem (2 jokers)": ((2, 1), 2, 6),
    "razz (kings wild, 2 jokers)": ((6, 5), 0, 6),
    "lazy-pineapple": ((3, 2), 3, 6),
    "five-card-stud": ((3, 4), 0, 6),
    "three-card": ((1, 2, 3), 0, 7),
}


def chance_by_hand(answer, given, choices, board, deck, game):
    found = total = 0
    for choice in product(*choices):
        hands, left = [hand for hand, _ in choice], list(deck)
        try:
            for card in (
                card for hand, options in zip(hands, choices, strict=True) if len(options) > 1 for card in hand
            ):
                left.remove(card)
        except ValueError:
            continue
        for deal in deals(left, hands, board, game):
            if given(*deal):
                total += (weight := prod(weight for _, weight in choice))
                found += weight * bool(answer(*deal))
    return found / total if total else None


def table(name, seed):
    """A game; each player's possible hands with their weights; the board; the deck; and the arguments for `chance`."""
    (game, rules), (sizes, shown, left), chance = ALL_GAMES[name], TABLES[name], random.Random(f"{name}{seed}")
    ranks = sorted({card[0] for card in rules.deck if card != "Joker"})
    ranks = chance.sample(ranks, -(-(sum(sizes) + shown + left) // 4) + seed % 3)
    cards = [card for card in rules.deck if card == "Joker" or card[0] in ranks]
    chance.shuffle(cards)
    hands = [tuple(cards.pop() for _ in range(size)) for size in sizes]
    board, deck = tuple(cards.pop() for _ in range(shown)), cards[:left]
    choices, players = [[(hand, 1)] for hand in hands], [" ".join(hand) or "random" for hand in hands]
    if game.hole == 2 and not game.wilds and seed % 2:  # The first player has a weighted range.
        deck += hands[0]
        weights = {tuple(sorted(chance.sample(deck, 2))): chance.choice([1, 0.5]) for _ in range(4)}
        choices[0], players[0] = list(weights.items()), hr.Range({"".join(hand): w for hand, w in weights.items()})
    dead = list(rules.deck)
    for card in (*(card for [*options] in choices if len(options) == 1 for card in options[0][0]), *board, *deck):
        dead.remove(card)
    asker = Asker(chance, game, rules, ranks, first_street=int(game.streets[-1].draw))
    return asker, (choices, board, deck, game), {"players": players, "board": board, "dead": dead, "game": game}


@pytest.mark.filterwarnings("ignore:.. is read as any suits")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", TABLES)
def test_random_questions(name, seed):
    asker, by_hand, options = table(name, seed)
    for turn in range(4):
        text, answer = asker.question()
        given, holds = asker.clause() if turn % 2 else (None, lambda *_: True)
        expected = chance_by_hand(answer, holds, *by_hand)
        if expected is None:
            with pytest.raises(hr.SpotError, match="cannot happen"):
                hr.chance(text, given=given, **options)
            continue
        found = hr.chance(text, given=given, **options)
        assert (found.method, found.chance) == ("exact", pytest.approx(expected, abs=1e-12)), (text, given)
        sampled = hr.chance(text, given=given, method="sample", trials=20_000, seed=seed, **options)
        assert abs(sampled.chance - expected) <= 4.5 * sampled.error, (text, given)


@pytest.mark.parametrize(
    "question, players, options",
    [
        ("p1: ahead on flop & flush draw on turn", ["AKs", "77"], {"board": "2c2d"}),
        ("p1: flush draw on flop & flush", ["random"], {"board": "2c9d3c", "dead": "2d9c3d"}),
        ("p1: top pair+ on flop and p2: [AhKh,QQ]", ["JJ+:0.5,AKs", "QQ,AKs"], {}),
        ("p1: [Ah] on third & pair on fourth", ["random"], {"game": "stud"}),
        ("p1: wrap on flop", ["KQJT"], {"game": "omaha", "board": "9h"}),
        ("anyone: pair", ["As Ks Qs", "2s 3s 4s Joker"], {"game": hr.GAMES["five-card"].with_wilds(jokers=2)}),
    ],
)
def test_suit_isomorphism_and_chunks_change_nothing(question, players, options, monkeypatch):
    monkeypatch.setattr(exact, "_CHUNK", 10**15)
    plain = hr.chance(question, players, method="exact", **options)
    monkeypatch.setattr(exact, "_CHUNK", max(1, plain.deals // 50))
    found = hr.chance(question, players, method="exact", **options)
    assert 0 < plain.chance < 1
    assert (found.chance, found.deals) == (pytest.approx(plain.chance, rel=1e-12), plain.deals)
