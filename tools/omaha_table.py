"""The equity of every class of Omaha hands at a table of random hands.

Sampling each class in turn would take hours for five cards. Instead each deal gives out only the board and the
opponents, and then tries every hand that the rest of the deck can make. Omaha plays two hole cards, so in each pot a
hand does as well as the best pair of its cards, and only the pairs need a score.
"""

from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from handrank import Game, batch
from handrank.rules import ACE_TO_FIVE, EIGHT_OR_BETTER, Pot
from handrank.rules.payout import takings

_DECK, _BLOCK = 52, 64
_WORST_LOW = batch.score(batch.parse(["8c7d6h5s4c"]), game="razz")[0]


def colex(cards: int, size: int) -> NDArray[np.uint8]:
    """Every choice of `size` numbers below `cards`, each rising, in the order of their masks."""
    return np.array(list(combinations(reversed(range(cards)), size)), np.uint8)[::-1, ::-1]


def table_equities(game: Game, players: int, classes: NDArray[np.uint32], deals: int, seed: int) -> NDArray[np.float64]:
    """The equity of each class. `classes` gives the class of each hand, in colex order."""
    dealt = game.board + (players - 1) * game.hole
    pairs, sizes = colex(_DECK - dealt, 2), np.bincount(classes)
    binomials = np.array([[comb(card, size) for card in range(_DECK)] for size in range(game.hole + 1)], np.int32)
    ways = [0, *range(players, 0, -1)]  # by standing
    pay = np.array([[[float(sum(takings(a, b, low or b > 0))) for b in ways] for a in ways] for low in (False, True)])
    won = np.zeros(len(sizes))
    for block in range(deals // _BLOCK):
        decks = batch.deal(_BLOCK, _DECK, seed=seed << 32 | block)
        board, opponents = decks[:, : game.board], decks[:, game.board : dealt].reshape(_BLOCK, -1, game.hole)
        rest = np.sort(decks[:, dealt:])
        outcomes, low_is_out = np.uint8(0), np.zeros(_BLOCK, np.intp)
        for pot, step in zip(game.pots, (len(ways), 1), strict=False):
            theirs = _scores(pot, opponents, board)
            best, own = theirs.max(axis=0), _scores(pot, rest[:, pairs], board)
            tied = (players - (theirs == best).sum(axis=0)).astype(np.uint8)
            standings = np.where(own > best, np.uint8(players), tied * ((own == best) & (own > 0)))
            outcomes = outcomes + _best_of_pairs(standings, rest.shape[1], game.hole) * np.uint8(step)
            if pot.ranking.qualifier:
                low_is_out += best > 0
        paid = np.flatnonzero(outcomes != 0)
        hands = _colex_indexes(binomials[:, rest.T]).ravel()[paid]
        shares = pay.reshape(2, -1)[low_is_out[paid % _BLOCK], outcomes.ravel()[paid]]
        won += np.bincount(classes[hands], shares, len(won))
    tried = deals // _BLOCK * _BLOCK * comb(_DECK - dealt, game.hole) / len(classes)
    return won / (sizes * tried)


def _scores(pot: Pot, holes: NDArray[np.uint8], boards: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """`(hands, deals)` scores of `(deals, hands, cards)` hole cards, with 0 for a hand that does not qualify."""
    deals, hands, cards = holes.shape
    is_low = pot.ranking == EIGHT_OR_BETTER  # A game's only pot cannot have a qualifier.
    alone = Game("one pot", hole=cards, board=5, pots=[Pot(ACE_TO_FIVE, pot.selection) if is_low else pot])
    scores = batch.score(holes.reshape(-1, cards), board=boards.repeat(hands, axis=0), game=alone, threads=1)
    return np.ascontiguousarray((scores * (scores >= _WORST_LOW) if is_low else scores).reshape(deals, hands).T)


def _best_of_pairs(values: NDArray[np.uint8], cards: int, size: int) -> NDArray[np.uint8]:
    """Takes a row for each pair of `cards` cards, and gives the best of them for each hand. Both are in colex order."""
    best = values
    for held in range(3, size + 1):
        parts = []
        for top in range(held - 1, cards):
            with_top = values[comb(top, 2) :][:top]
            parts.append(np.maximum(best[: comb(top, held - 1)], _best_of_cards(with_top, held - 1)))
        best = np.concatenate(parts)
    return best


def _best_of_cards(values: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    best = values
    for held in range(2, size + 1):
        tops = range(held - 1, len(values))
        best = np.concatenate([np.maximum(best[: comb(top, held - 1)], values[top]) for top in tops])
    return best


def _colex_indexes(terms: NDArray[np.int32]) -> NDArray[np.int32]:
    """`terms[k, i]` is what the ith card left adds to the colex index of a hand in which it is the kth lowest."""
    sums = terms[1]
    for held in range(2, len(terms)):
        tops = range(held - 1, terms.shape[1])
        sums = np.concatenate([sums[: comb(top, held - 1)] + terms[held, top] for top in tops])
    return sums
