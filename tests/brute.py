"""Equity the slow way, by a showdown for every deal, and seeded small spots to try it on."""

import random
from itertools import combinations
from math import prod

import handrank as hr


def without(deck, cards):
    left = list(deck)
    for card in cards:
        left.remove(card)
    return left


def fills(deck, hands, sizes):
    """Every way to bring each hand up to its size."""
    if not hands:
        yield []
        return
    for more in combinations(deck, sizes[0] - len(hands[0])):
        for rest in fills(without(deck, more), hands[1:], sizes[1:]):
            yield [[*hands[0], *more], *rest]


def starts(players, deck):
    """Every way to deal the known cards and the ranges, with its weights and the cards left."""
    if not players:
        yield [], [], deck
        return
    first = players[0]
    options = [(pair, first.weight(pair)) for pair in first] if isinstance(first, hr.Range) else [(first, 1)]
    for cards, weight in options:
        if all(deck.count(card) >= cards.count(card) for card in cards):
            for hands, weights, left in starts(players[1:], without(deck, cards)):
                yield [cards, *hands], [weight, *weights], left


def showdowns(players, board, dead, game):
    """Each deal's weight and its showdown."""
    for hands, weights, left in starts(players, without(game.deck, [*board, *dead])):
        for *holes, full_board in fills(left, [*hands, board], [*[game.hole] * len(hands), game.board]):
            yield prod(weights), hr.showdown(holes, board=full_board, game=game)


def average(deals, measure):
    return sum(weight * measure(result) for weight, result in deals) / sum(weight for weight, _ in deals)


def weighted_range(chance, cards, size):
    naturals = [card for card in cards if card.rank]
    pairs = chance.sample(list(combinations(naturals, 2)), size)
    return hr.Range(",".join(f"{a}{b}:{chance.choice([1, 1, 0.5, 0.13])}" for a, b in pairs))


def small_spot(game, seed, to_come=None):
    """Few enough cards are alive that every deal can be shown down."""
    chance = random.Random(f"{game} {seed}")
    deck = list(game.deck)
    chance.shuffle(deck)
    # Every other spot leans to one suit, and wild cards are always alive.
    deck.sort(key=lambda card: card not in game.wilds and (seed % 2 == 0 or card.suit != 2 or chance.random() < 0.3))
    count = chance.choice([2, 3])
    alive = count * game.hole + game.board + 3
    deck, dead = chance.sample(deck[:alive], alive), deck[alive:]
    to_come = min(game.board, chance.choice([0, 1, 2, 3][: 4 if game.hole < 4 else 3]) if to_come is None else to_come)
    board = [deck.pop() for _ in range(game.board - to_come)]
    ranged = [game.hole == 2 and chance.random() < 0.6 for _ in range(count)]
    missing = [chance.choice([0, 1, 2] if player == 0 else [0, 0, 1]) for player in range(count)]
    players = [None if ranged[i] else [deck.pop() for _ in range(game.hole - missing[i])] for i in range(count)]
    players = [weighted_range(chance, deck + dead[:1], 7) if cards is None else cards for cards in players]
    return {"players": players, "board": board, "dead": dead, "game": game}
