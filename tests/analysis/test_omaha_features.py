"""Omaha's features, against their definitions applied to one hand at a time."""

import pickle
import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import pytest
from click.testing import CliRunner

import handrank as hr
from handrank.cli.main import handrank

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
LABELS = [
    "HIGH_CARD",
    "PAIR",
    "TWO_PAIR",
    "THREE_OF_A_KIND",
    "STRAIGHT",
    "FLUSH",
    "FULL_HOUSE",
    "FOUR_OF_A_KIND",
    "STRAIGHT_FLUSH",
]
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}
STRAIGHTS = {frozenset(range(top - 4, top + 1)): top for top in range(6, 15)} | {frozenset({14, 2, 3, 4, 5}): 5}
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


def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def value(five):
    counts = Counter(map(rank, five))
    ranks = sorted(counts, key=lambda each: (counts[each], each), reverse=True)
    suited = len({card[1] for card in five}) == 1
    if top := STRAIGHTS.get(frozenset(ranks)):
        return (8 if suited else 4), [top]
    return (5 if suited else SHAPES[tuple(counts[each] for each in ranks)]), ranks


def fives(hand, board):
    return [two + three for two in combinations(hand, 2) for three in combinations(board, 3)]


def low(hand, board):
    lows = ({rank(card) % 14 or 1 for card in five} for five in fives(hand, board))
    return min((sorted(each, reverse=True) for each in lows if len(each) == 5 and max(each) <= 8), default=None)


@cache
def nuts(board):
    rest = [card for card in DECK if card not in board]
    return max(map(value, fives(rest, board))), low([card for card in rest if rank(card) % 14 <= 8], board)


def pairings(five, board):
    category, ranks = value(five)
    own, shown = [rank(card) for card in five[:2]], sorted(set(map(rank, board)), reverse=True)
    top, second = [*shown, 0][:2]
    pairs = [each for each in ranks[: (0, 1, 2, 1)[category]] if each in own] if category <= 3 else []
    if not pairs:
        return {}
    if category == 3:
        return {"trips": own[0] != own[1], "set": own[0] == own[1], "top_set": own == [top, top]}
    if len(pairs) == 2:
        return {"two_pair": True, "top_two_pair": pairs == [top, second]}
    [pair] = pairs
    if own[0] == own[1]:
        return {"overpair": pair > top, "underpair": pair < top, "middle_pocket_pair": second < pair < top}
    if pair != top:
        return {"second_pair": pair == second, "weak_pair": pair < second}
    unshown, kicker = [each for each in range(14, 1, -1) if each not in shown], sum(own) - pair
    kind = "top" if kicker == unshown[0] else "good" if kicker in unshown[1:4] else "weak"
    return {"top_pair": True, f"top_pair_{kind}_kicker": True}


def describe(hand, board, split):
    best = max(fives(hand, board), key=value)
    category, unseen = value(best)[0], [card for card in DECK if card not in hand + board]
    has = Counter(pairings(best, board))
    pair = any(has[name] for name in ("overpair", "top_pair", "second_pair", "weak_pair", "underpair"))
    made = any(has.values()) or category > 3
    has["nuts"] = value(best) == nuts(board)[0]
    for suit in "cdhs" if len(board) < 5 and category < 5 else "":
        own, shown = ([card for card in cards if card[1] == suit] for cards in (hand, board))
        highest = [card for card in DECK if card[1] == suit and card not in board][-1]
        has["flush_draw"] |= len(own) >= 2 and len(shown) == 2
        has["nut_flush_draw"] |= len(own) >= 2 and len(shown) == 2 and highest in own
        has["backdoor_flush_draw"] |= len(own) >= 2 and len(shown) == 1 and len(board) == 3
    outs = [
        card
        for card in (unseen if len(board) < 5 and category < 4 else ())
        if any(frozenset(map(rank, five)) in STRAIGHTS for five in fives(hand, (*board, card)))
    ]
    if len(outs) >= 9:
        has["wrap"] = has[f"wrap_{len(outs)}" if len(outs) <= 20 else "wrap_over_20"] = True
    elif outs:
        has["gutshot" if len(set(map(rank, outs))) == 1 else "open_ender"] = True
    if split:
        to_come = [card for card in DECK[::4] if rank(card) % 14 <= 8]
        soon, later = (
            len(board) + count <= 5 and any(low(hand, board + more) for more in combinations(to_come, count))
            for count in (1, 2)
        )
        own, lowest = low(hand, board), [each for each in (14, *range(2, 9)) if each not in map(rank, board)][:2]
        has["low"], has["nut_low"] = bool(own), bool(own) and own == nuts(board)[1]
        has["low_draw"], has["backdoor_low_draw"] = soon and not own, later and not soon
        has["nut_low_draw"] = has["low_draw"] and set(lowest) <= set(map(rank, hand))
    has["pair_plus_draw"] = pair and bool(outs or has["flush_draw"])
    has["air"] = not (made or outs or has["flush_draw"] or has["low"] or has["low_draw"])
    return LABELS[category], {name for name in has if has[name]}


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
    [("*", "nut low", "unknown filter"), ("*", "wrap+", "only after"), (hr.Range("AA"), "set", "omaha deals 4")],
)
def test_refusals(player, keep, cause):
    with pytest.raises(hr.PokerError, match=cause):
        hr.narrow(player, keep, board="Js7d2c", game="omaha")


@pytest.mark.parametrize("game, more", [("omaha6", ["pair+"]), ("omaha", ["--flop", "pair+", "--hero", "AsAhKsKh"])])
def test_the_command_keeps_to_a_screen(game, more):
    result = CliRunner().invoke(handrank, ["narrow", "*", *more, "--board", "Js7d2c", "--game", game])
    assert result.exit_code == 0
    assert len(result.output) < 4000
