"""The features of one Omaha hand, read off their definitions in docs/study.md. Cards are text such as "Ah"."""

from collections import Counter
from functools import cache
from itertools import combinations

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
    has["ace_high"] = not made and any(card[0] == "A" for card in best[:2])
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
