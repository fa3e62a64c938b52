"""Random questions, each with its text and with a function that answers it for one whole deal, card by card."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement

import naive_features
import naive_omaha
import oracle

import handrank as hr

WHO = {
    "anyone": any,
    "everyone": all,
    "nobody": lambda fits: not any(fits),
    "anyone else": lambda fits: any(fits[1:]),
    "1 player": lambda fits: sum(fits) == 1,
    "2+ players": lambda fits: sum(fits) >= 2,
    "p1": lambda fits: fits[0],
    "p2": lambda fits: fits[1],
}
_MADE = ["nuts", "set", "trips", "two pair", "second pair", "underpair", "ace high", "air"]
HOLDEM_WORDS, OMAHA_WORDS = [*_MADE, "top pair+", "weak pair+", "overcards"], [*_MADE, "top pair", "overpair"]
DRAWS = ["flush draw", "nut flush draw", "gutshot", "open ender", "pair plus draw"]


def streets_of(game):
    """Each street's name, with how many hole cards and board cards are out."""
    sizes = (accumulate([getattr(street, part) for street in game.streets]) for part in ("hole", "board"))
    return list(zip((street.name for street in game.streets), *sizes, strict=True))


def deals(deck, hands, board, game):
    """Every way to finish the deal, with each owner's cards in the order in which they came."""
    steps = [
        (owner, street[1 + (owner == len(hands))]) for street in streets_of(game) for owner in range(len(hands) + 1)
    ]

    def finish(cards, deck, step):
        if step == len(steps):
            yield cards[:-1], cards[-1]
            return
        owner, size = steps[step]
        for places in combinations(range(len(deck)), max(size - len(cards[owner]), 0)):
            own = cards[owner] + tuple(deck[place] for place in places)
            left = [card for place, card in enumerate(deck) if place not in places]
            yield from finish((*cards[:owner], own, *cards[owner + 1 :]), left, step + 1)

    return finish((*hands, board), deck, 0)


@cache
def value(hole, board, rules, side=0):
    """The oracle's strength and category. With too few cards, only sets of a rank count."""
    kind = rules.kinds[side]
    size, counts = oracle.size_of(kind), rules.hole_cards_in(side)
    if any(own <= len(hole) and 0 <= size - own <= len(board) for own in counts):
        found = oracle.value(hole, board, rules, side)
        return found and (found.strength, found.category)
    choices = combinations(hole, min(len(hole), max(counts)))
    return max(short_value(own + board, kind, rules) for own in choices)


def short_value(cards, kind, rules):
    naturals = [card[0] for card in cards if card != "Joker" and card[0] not in rules.wild]
    values = []
    for extra in combinations_with_replacement(oracle.LETTERS, len(cards) - len(naturals)):
        counts = Counter(oracle.rank_of(letter, kind) for letter in (*naturals, *extra))
        shape = tuple(sorted(counts.values(), reverse=True)) + (1,) * (5 - len(cards))
        category = oracle.SHAPES[shape]
        strength = (oracle.USUAL.index(category), *sorted(counts, key=lambda rank: (-counts[rank], -rank)))
        values.append((tuple(-part for part in strength) if kind in oracle.LOWS else strength, category))
    return max(values)


@cache
def features(hole, board, game):
    if game.hole == 2:
        return naive_features.describe(*map(hr.parse_cards, map(" ".join, (hole, board))), game.name)
    hole, board = (tuple(card.capitalize() for card in cards) for cards in (hole, board))
    return naive_omaha.describe(hole, board, len(game.pots) > 1)[1]


class Asker:
    """Makes random questions. An answer is a function of the hands and the board."""

    def __init__(self, chance, game, rules, ranks, first_street=0):
        self.chance, self.game, self.rules, self.ranks = chance, game, rules, ranks
        self.streets = streets_of(game)[first_street:]

    def question(self):
        (text, answer), joint = self.clause(), self.chance.choice(["", "and", "or", "both"])
        if not joint:
            return text, answer
        (second, two), (third, three) = self.clause(), self.clause()
        if joint == "both":
            return f"{text} or {second} and {third}", lambda *deal: answer(*deal) or (two(*deal) and three(*deal))
        return f"{text} {joint} {second}", lambda *deal: (all if joint == "and" else any)((answer(*deal), two(*deal)))

    def clause(self):
        who, (text, fits) = self.chance.choice(list(WHO)), self.filter(2)
        return f"{who}: {text}", lambda hands, board: WHO[who]([fits(hands, board, p) for p in range(len(hands))])

    def filter(self, depth):
        kind = self.chance.choice("wwn&,") if depth else "w"
        if kind == "w":
            return self.word()
        text, fits = self.filter(depth - 1)
        if kind == "n":
            return f"!({text})", lambda *args: not fits(*args)
        other, also = self.filter(depth - 1)
        return f"(({text}){kind}({other}))", lambda *args: (all if kind == "&" else any)((fits(*args), also(*args)))

    def word(self):
        street, hole, board = self.chance.choice(self.streets)
        text, fits = self.chance.choice(self.words(hole, board))
        if text in ("wins", "splits", "loses"):
            return text, fits
        return f"{text} on {street}", lambda hands, cards, p: fits([hand[:hole] for hand in hands], cards[:board], p)

    def words(self, hole, board):
        game, rules, rank = self.game, self.rules, self.chance.choice(self.ranks)

        def share(hands, cards, player):
            return shares(hands, cards, rules)[player]

        def is_ahead(hands, cards, player):
            return value(hands[player], cards, rules) == max(value(hand, cards, rules) for hand in hands)

        words = [
            ("wins", lambda *args: share(*args) == 1),
            ("splits", lambda *args: 0 < share(*args) < 1),
            ("loses", lambda *args: share(*args) == 0),
            *[("ahead", is_ahead)] * 3,
        ]
        if hole < 6:  # A pattern of more cards is slow to read.
            words.append((f"[{rank}{rank}]", lambda hands, _, p: [card[:-1] for card in hands[p]].count(rank) > 1))
        if rules.kinds[0] not in oracle.BADUGIS:
            words += [("pair", lambda hands, cards, p: value(hands[p], cards, rules)[1] == "PAIR")] * 2
        if board >= 3 and not game.wilds and game.name in ("holdem", "short-deck", "omaha", "omaha8"):
            names = (HOLDEM_WORDS if game.hole == 2 else OMAHA_WORDS) + (DRAWS if board < 5 else [])
            for name in names + (["low", "nut low"] if len(game.pots) > 1 else []):
                has = name.replace(" ", "_")
                words.append((name, lambda hands, cards, p, has=has: has in features(hands[p], cards, game)))
        return words


shares = cache(oracle.shares)
