"""A naive evaluator, written from the rules of poker. It shares no code with handrank.

Cards are strings such as "AS" or "Joker". A hand's value is a tuple that is greater for the better hand.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

LETTERS = "23456789TJQKA"
DECK = [rank + suit for rank in LETTERS for suit in "CDHS"]
USUAL = [
    "HIGH_CARD", "PAIR", "TWO_PAIR", "THREE_OF_A_KIND", "STRAIGHT", "FLUSH", "FULL_HOUSE", "FOUR_OF_A_KIND",
    "STRAIGHT_FLUSH", "FIVE_OF_A_KIND",
]  # fmt: skip
ORDERS = {
    "short": [USUAL[i] for i in (0, 1, 2, 3, 4, 6, 5, 7, 8, 9)],
    "short-trips": [USUAL[i] for i in (0, 1, 2, 4, 3, 6, 5, 7, 8, 9)],
    "three": ["HIGH_CARD", "PAIR", "FLUSH", "STRAIGHT", "THREE_OF_A_KIND", "STRAIGHT_FLUSH"],
    "brag": ["HIGH_CARD", "PAIR", "FLUSH", "STRAIGHT", "STRAIGHT_FLUSH", "THREE_OF_A_KIND"],
}
ORDERS["teen-patti"] = ORDERS["muflis"] = ORDERS["brag"]
# For each three-card ranking, the top card that A-2-3 counts as having.
ACE_TWO_THREE = {"three": 3, "brag": 15, "teen-patti": 13.5, "muflis": 13.5}
SHAPES = {
    (1, 1, 1, 1, 1): "HIGH_CARD", (2, 1, 1, 1): "PAIR", (2, 2, 1): "TWO_PAIR", (3, 1, 1): "THREE_OF_A_KIND",
    (3, 2): "FULL_HOUSE", (4, 1): "FOUR_OF_A_KIND", (5,): "FIVE_OF_A_KIND",
    (1, 1, 1): "HIGH_CARD", (2, 1): "PAIR", (3,): "THREE_OF_A_KIND",
}  # fmt: skip
WHEELS = {"high": [14, 5, 4, 3, 2], "short": [14, 9, 8, 7, 6], "short-trips": [14, 9, 8, 7, 6]}
ACE_LOW = ("a-5", "a-6", "8-or-better", "badugi")
BADUGIS = ("badugi", "ace-high-badugi")
LOWS = (*ACE_LOW, "2-7", "ace-high-badugi", "muflis")


class Rules(NamedTuple):
    hole: int
    board: int
    kinds: tuple
    from_hole: tuple = (0, 1, 2, 3, 4, 5)
    wild: str = ""
    jokers: int = 0
    bug: bool = False
    low_bug: bool = False
    second_from_hole: tuple | None = None  # for the second pot, where it differs from the first

    @property
    def deck(self):
        return DECK[16 * self.kinds[0].startswith("short") :] + ["Joker"] * self.jokers

    def hole_cards_in(self, side):
        """Each number of hole cards that a hand for this pot may use."""
        return self.second_from_hole if side and self.second_from_hole else self.from_hole


RULES = {
    "five-card": Rules(5, 0, ("high",)),
    "holdem": Rules(2, 5, ("high",)),
    "stud": Rules(7, 0, ("high",)),
    "omaha": Rules(4, 5, ("high",), (2,)),
    "omaha5": Rules(5, 5, ("high",), (2,)),
    "omaha6": Rules(6, 5, ("high",), (2,)),
    "omaha8": Rules(4, 5, ("high", "8-or-better"), (2,)),
    "big-o": Rules(5, 5, ("high", "8-or-better"), (2,)),
    "stud8": Rules(7, 0, ("high", "8-or-better")),
    "short-deck": Rules(2, 5, ("short",)),
    "short-deck-trips": Rules(2, 5, ("short-trips",)),
    "razz": Rules(7, 0, ("a-5",)),
    "ace-to-five": Rules(5, 0, ("a-5",)),
    "deuce-to-seven": Rules(5, 0, ("2-7",)),
    "badugi": Rules(4, 0, ("badugi",)),
    "badeucey": Rules(5, 0, ("2-7", "ace-high-badugi")),
    "badacey": Rules(5, 0, ("a-5", "badugi")),
    "drawmaha": Rules(5, 5, ("high", "high"), (2,), second_from_hole=(5,)),
    "drawmaha-2-7": Rules(5, 5, ("high", "2-7"), (2,), second_from_hole=(5,)),
    "courchevel": Rules(5, 5, ("high",), (2,)),
    "courchevel8": Rules(5, 5, ("high", "8-or-better"), (2,)),
    "lazy-pineapple": Rules(3, 5, ("high",), (0, 1, 2)),
    "five-card-stud": Rules(5, 0, ("high",)),
    "razz-2-7": Rules(7, 0, ("2-7",)),
    "stud-no-qualifier": Rules(7, 0, ("high", "a-5")),
    "three-card": Rules(3, 0, ("three",)),
}


class Value(NamedTuple):
    strength: tuple
    category: str | None
    tiebreak: tuple


def rank_of(letter, kind):
    return 1 if letter == "A" and kind in ACE_LOW else LETTERS.index(letter) + 2


@cache
def five(ranks, suited, kind):
    """Five ranks, highest first. None if they do not qualify."""
    counts = Counter(ranks)
    category = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    tiebreak = tuple(sorted(counts, key=lambda rank: (-counts[rank], -rank)))
    if len(counts) == 5 and kind not in ("a-5", "8-or-better"):
        wheel = list(ranks) == WHEELS.get(kind)
        if wheel or ranks[0] - ranks[4] == 4:
            category, tiebreak = "STRAIGHT_FLUSH" if suited else "STRAIGHT", (ranks[wheel],)
        elif suited:
            category = "FLUSH"
    if kind == "8-or-better" and (category != "HIGH_CARD" or ranks[0] > 8):
        return None
    strength = (ORDERS.get(kind, USUAL).index(category), *tiebreak)
    return Value(tuple(-part for part in strength) if kind in LOWS else strength, category, tiebreak)


@cache
def three(ranks, suited, kind):
    """Three ranks, highest first."""
    counts = Counter(ranks)
    category = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    tiebreak = worth = tuple(sorted(counts, key=lambda rank: (-counts[rank], -rank)))
    if ranks in ((14, 3, 2), (ranks[0], ranks[0] - 1, ranks[0] - 2)):
        category = "STRAIGHT_FLUSH" if suited else "STRAIGHT"
        tiebreak, worth = ((3,), (ACE_TWO_THREE[kind],)) if ranks == (14, 3, 2) else (ranks[:1], ranks[:1])
    elif suited and len(counts) == 3:
        category = "FLUSH"
    strength = (ORDERS[kind].index(category), *worth)
    return Value(tuple(-part for part in strength) if kind in LOWS else strength, category, tiebreak)


def size_of(kind):
    """How many cards play."""
    return 4 if kind in BADUGIS else 3 if kind in ACE_TWO_THREE else 5


def best(values):
    return max(filter(None, values), default=None)


@cache
def substituted(ranks, one_suit, wilds, bugs, kind):
    """Tries every rank for each wild card, both in the suit of the others and out of it."""
    letters = LETTERS[4 * kind.startswith("short") :]
    values = []
    for for_bugs in combinations_with_replacement(letters, bugs):
        for for_wilds in combinations_with_replacement(letters, wilds):
            extra = [rank_of(letter, kind) for letter in for_bugs + for_wilds]
            whole = tuple(sorted([*ranks, *extra], reverse=True))
            for suited in {one_suit, False} if extra else {one_suit}:
                value = (three if len(whole) == 3 else five)(whole, suited, kind)
                if value and (set(for_bugs) <= {"A"} or "STRAIGHT" in value.category or value.category == "FLUSH"):
                    values.append(value)
    return best(values)


def badugi(naturals, wilds, bugs, kind):
    """The value if all of these cards play, where a wild card takes a suit that is free."""
    if len({card[1] for card in naturals}) < len(naturals):
        return None
    values = []
    for extra in combinations(LETTERS, wilds):
        letters = [*(card[0] for card in naturals), *extra, *"A" * bugs]
        ranks = sorted((rank_of(letter, kind) for letter in letters), reverse=True)
        if len(set(ranks)) == len(ranks):
            values.append(Value((len(ranks), *(-rank for rank in ranks)), None, tuple(ranks)))
    return best(values)


def playing(cards, kind, rules):
    naturals = [card for card in cards if card != "Joker" and card[0] not in rules.wild]
    bugs = cards.count("Joker") * (rules.bug and not (rules.low_bug and kind in ("a-5", "8-or-better", *BADUGIS)))
    wilds = len(cards) - len(naturals) - bugs
    if kind in BADUGIS:
        return badugi(naturals, wilds, bugs, kind)
    ranks = tuple(sorted(rank_of(card[0], kind) for card in naturals))
    return substituted(ranks, len({card[1] for card in naturals}) <= 1, wilds, bugs, kind)


def value(hole, board, rules, side=0):
    """The best of every legal choice of cards."""
    kind = rules.kinds[side]
    size = size_of(kind)
    choices = [
        own + shared
        for taken in rules.hole_cards_in(side)
        if taken <= size
        for own in combinations(hole, taken)
        for shared in combinations(board, size - taken)
    ]
    if kind in BADUGIS:
        choices = {some for cards in choices for kept in (1, 2, 3, 4) for some in combinations(cards, kept)}
    return best(playing(cards, kind, rules) for cards in choices)


def shares(holes, board, rules):
    sides = [[value(hole, board, rules, side) for hole in holes] for side in range(len(rules.kinds))]
    sides = [values for values in sides if any(values)]
    taken = [Fraction(0)] * len(holes)
    for values in sides:
        winners = [seat for seat, each in enumerate(values) if each == best(values)]
        for seat in winners:
            taken[seat] += Fraction(1, len(sides) * len(winners))
    return taken
