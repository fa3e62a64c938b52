"""Several draws, played card by card as the manual words them. It shares no code with handrank."""

from collections import Counter
from math import prod

from oracle import rank_of, shares


def is_wild(card, rules):
    return card[0] in rules.wild if card != "Joker" else rules.low_bug or not rules.bug


def rank(card, rules):
    """A wild card is the lowest, and a bug is an ace."""
    return 0 if is_wild(card, rules) else rank_of("A" if card == "Joker" else card[0], rules.kinds[0])


def spoils(card, kept, rules):
    if is_wild(card, rules):
        return False
    kind, cards = rules.kinds[0], [*kept, card]
    ranks = [rank(each, rules) for each in cards if not is_wild(each, rules)]
    suits = [each[1] for each in cards if each != "Joker" and not is_wild(each, rules)]
    if ranks.count(rank(card, rules)) > 1:
        return True
    if kind == "badugi":
        return card != "Joker" and suits.count(card[1]) > 1
    straight = len(set(ranks)) == 5 and max(ranks) - min(ranks) == 4
    return kind != "a-5" and (straight or (len(suits) == 5 and len(set(suits)) == 1))


def final_hands(given, deck, keep, rules, pick):
    """`keep` has a text for each player, with a rank for each draw but the last. `pick(n)` gives a number below n."""
    hands, deck, thrown = [list(hand) for hand in given], list(deck), []
    for draw in range(len(keep[0]) + 1):
        new = [[] for _ in hands]
        for hand, cards in zip(hands, new, strict=True):
            while len(hand) + len(cards) < rules.hole:
                if not deck:
                    deck, thrown = thrown, []
                cards.append(deck.pop(pick(len(deck))))
        for hand, cards, ranks in zip(hands, new, keep, strict=True):
            for card in sorted(cards, key=lambda card: rank(card, rules)):
                plays = draw == len(ranks) or (
                    rank(card, rules) <= rank_of(ranks[draw], rules.kinds[0]) and not spoils(card, hand, rules)
                )
                (hand if plays else thrown).append(card)
    return hands


def exact_equities(given, deck, keep, rules):
    """Follows every way that the cards can come, so the deck must be small."""
    chances, paths = Counter(), [[]]
    while paths:
        path, sizes = paths.pop(), []

        def pick(size, path=path, sizes=sizes):
            if len(sizes) == len(path):
                paths.extend([*path, other] for other in range(1, size))
                path.append(0)
            sizes.append(size)
            return path[len(sizes) - 1]

        hands = final_hands(given, deck, keep, rules, pick)
        chances[tuple(tuple(sorted(hand)) for hand in hands)] += 1 / prod(sizes)
    return _mean_shares(chances, rules)


def sampled_equities(players, keep, rules, chance, deals):
    """Each player is a list of the sets of cards that they may have kept."""
    chances = Counter()
    for _ in range(deals):
        held = None
        while held is None or len(set(held)) < len(held):
            given = [chance.choice(hands) for hands in players]
            held = [card for hand in given for card in hand]
        hands = final_hands(given, [card for card in rules.deck if card not in held], keep, rules, chance.randrange)
        chances[tuple(map(tuple, hands))] += 1 / deals
    return _mean_shares(chances, rules)


def _mean_shares(chances, rules):
    taken = [[chance * share for share in shares(hands, [], rules)] for hands, chance in chances.items()]
    return [sum(column) for column in zip(*taken, strict=True)]
