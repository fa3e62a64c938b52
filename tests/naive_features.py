"""The features of one hand, read off their definitions in docs/study.md."""

from collections import Counter
from functools import cache
from itertools import combinations

import handrank as hr

ORDERS = {
    "holdem": "HIGH_CARD PAIR TWO_PAIR THREE_OF_A_KIND STRAIGHT FLUSH FULL_HOUSE FOUR_OF_A_KIND STRAIGHT_FLUSH",
    "short-deck": "HIGH_CARD PAIR TWO_PAIR THREE_OF_A_KIND STRAIGHT FULL_HOUSE FLUSH FOUR_OF_A_KIND STRAIGHT_FLUSH",
}
ORDERS["short-deck-trips"] = ORDERS["short-deck"].replace("THREE_OF_A_KIND STRAIGHT", "STRAIGHT THREE_OF_A_KIND")
RANKS = {game: range(14, 1 if game == "holdem" else 5, -1) for game in ORDERS}
PAIRS = {"overpair", "top_pair", "second_pair", "weak_pair", "underpair"}
DRAWS = {"flush_draw", "open_ender", "gutshot"}
LADDER = ["weak_pair", "second_pair", "top_pair", "overpair", "two_pair", "trips", "set"]


def describe(hole, board, game):
    """Every name that the hand answers to, with and without a '+'."""
    order, label = ORDERS[game].split(), hr.Hand(hole, board=board, game=game).label
    level, big = order.index(label), label not in ("HIGH_CARD", "PAIR", "TWO_PAIR", "THREE_OF_A_KIND")
    own, shared = (sorted((int(card.rank) for card in cards), reverse=True) for cards in (hole, board))
    shown = sorted(set(shared), reverse=True)
    found = set() if big else pairing(own, shared, RANKS[game])
    if not big and own[0] == 14 and not found & {*PAIRS, *LADDER}:
        found.add("ace_high")
    if hr.score(hole, board=board, game=game) == nuts(tuple(board), game):
        found.add("nuts")
    if len(board) < 5 and level < order.index("FLUSH"):
        found |= flush_draws(hole, board, RANKS[game])
    if len(board) < 5 and level < order.index("STRAIGHT"):
        best = [[straight({*held, rank}, RANKS[game]) for held in (own + shared, shared)] for rank in RANKS[game]]
        outs = sum(mine > boards for mine, boards in best)
        found |= {"open_ender" if outs > 1 else "gutshot"} if outs else set()
    if found & PAIRS and found & DRAWS:
        found.add("pair_plus_draw")
    if not big and not found & {*PAIRS, *DRAWS, *LADDER}:
        found.add("air")

    rung = next((LADDER.index(name) for name in found if name in LADDER), len(LADDER) if big else -1)
    if big and level < order.index("THREE_OF_A_KIND"):
        rung = LADDER.index("two_pair")
    if "underpair" in found:
        rung = 1 if own[0] > shown[1] else 0 if own[0] > shown[-1] else -1
    found |= {f"{name}+" for name in LADDER[: rung + 1]}
    found |= {"underpair+"} if rung >= 0 or "underpair" in found else set()
    for name, steps in [
        ("middle_pocket_pair+", {"middle_pocket_pair", "top_pair+"}),
        ("top_pair_weak_kicker+", {"top_pair+"}),
        ("top_pair_good_kicker+", {"top_pair_good_kicker", "top_pair_top_kicker", "overpair+"}),
        ("top_pair_top_kicker+", {"top_pair_top_kicker", "overpair+"}),
    ]:
        found |= {name} if found & steps else set()
    labels = {label, *(f"{name}+" for name in order[: level + 1])} - {"TWO_PAIR", "TWO_PAIR+"}
    return found | labels


@cache
def nuts(board, game):
    rest = [card for card in hr.GAMES[game].deck if card not in board]
    return max(hr.score(two, board=board, game=game) for two in combinations(rest, 2))


def pairing(own, shared, ranks):
    high, low = own
    shown, counts = sorted(set(shared), reverse=True), Counter(shared)
    hit = [rank for rank in own if rank in counts]
    if high == low:
        if hit or high > shown[0]:
            return {"set", "top_set"} if hit and high == shown[0] else {"set" if hit else "overpair"}
        return {"underpair", "middle_pocket_pair"} if high > shown[1] else {"underpair"}
    if any(counts[rank] == 2 for rank in hit):
        return {"trips"}
    if len(hit) == 2 and all(rank < low for rank in shown if counts[rank] > 1):
        return {"two_pair", "top_two_pair"} if own == shown[:2] else {"two_pair"}
    if not hit:
        return {"overcards"} if low > shown[0] else set()
    if hit[0] != shown[0]:
        return {"second_pair" if hit[0] == shown[1] else "weak_pair"}
    kicker, kickers = high + low - hit[0], [rank for rank in ranks if rank not in counts]
    kind = "top" if kicker in kickers[:1] else "good" if kicker in kickers[1:4] else "weak"
    return {"top_pair", f"top_pair_{kind}_kicker"}


def flush_draws(hole, board, ranks):
    found = set()
    for suit in {card.suit for card in hole}:
        own, shared = ([card.rank for card in cards if card.suit == suit] for cards in (hole, board))
        if len(own + shared) == 4:
            found.add("flush_draw")
            if max(set(ranks) - set(shared)) in own:
                found.add("nut_flush_draw")
        if len(own + shared) == 3 == len(board):
            found.add("backdoor_flush_draw")
    return found


def straight(held, ranks):
    """The top of the best one, or 0."""
    held = held | {ranks[-1] - 1} if 14 in held else held
    return max((top for top in held if all(top - step in held for step in range(5))), default=0)
