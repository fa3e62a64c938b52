"""Scores for hands that have too few cards to play, as on third street or before the flop.

They compare only with hands of as many cards. No such hand is a straight or a flush, so its ranks decide.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from handrank._kernel import native
from handrank._kernel.tables import rules_by_ranks
from handrank._kernel.wires import Input, View
from handrank.cards.card import CARDS, Card
from handrank.cards.faces import Suit, card_id
from handrank.features.made import Made, made_of
from handrank.hands.best import short_class
from handrank.rules.facts import hole_counts
from handrank.rules.game import Game, Pot
from handrank.rules.order import HandClass, Ranks, order_of
from handrank.rules.ranking import BadugiRanking
from handrank.rules.wilds import is_bug, wilds_for


def made_so_far(game: Game, side: int, hole: View, board: View) -> Made:
    """Like `made_of`, for any number of cards."""
    pot = game.pots[side]
    if hole_counts(pot, hole.size, board.size):
        return made_of(game, side, hole, board)
    if isinstance(pot.ranking, BadugiRanking):  # a badugi may have any number of cards
        return made_of(any_cards_play(game, side), 0, hole, board)
    own = min(hole.size, pot.selection.most)
    rules, labels = _short_scores(game, side, own, min(board.size, pot.ranking.plays - pot.selection.least))
    return Made(Input(native.SCORE_INPUT, native.SCORE_BITS, hole, board, rules).wires(), labels)


@lru_cache(maxsize=32)
def any_cards_play(game: Game, side: int) -> Game:
    """A game with that pot's ranking, in which a hand is the best of up to seven cards."""
    return Game(game.name, hole=native.TABLE_CARDS, pots=[Pot(game.pots[side].ranking)], wilds=game.wilds)


@lru_cache(maxsize=32)
def _short_scores(game: Game, side: int, own: int, shared: int) -> "tuple[native.Rules, dict[str, slice]]":
    """For hands of which so many hole cards and board cards play: the kernel's rules, and each label's scores."""
    ranking = game.pots[side].ranking
    order, wilds = order_of(ranking), wilds_for(game.wilds, ranking)
    classes: dict[tuple[int, int, Ranks], HandClass] = {
        key: short_class(Pot(ranking), wilds, cards, ()) for key, cards in _hands(game, own + shared)
    }
    worst_first = sorted(set(classes.values()), key=order.strength)
    scores = {hand_class: score for score, hand_class in enumerate(worst_first, 1)}
    labels: dict[str, slice] = {}
    for hand_class, score in reversed(scores.items()):
        label = order.label(hand_class)
        labels[label] = slice(score, labels[label].stop if label in labels else score + 1)
    return rules_by_ranks({key: scores[each] for key, each in classes.items()}, own, shared), labels


def _hands(game: Game, size: int) -> Iterator[tuple[tuple[int, int, Ranks], list[Card]]]:
    """Each hand, suits aside: its numbers of wild cards and bugs with its other ranks, and cards that make it."""
    bugs = [card for card in game.deck if is_bug(game.wilds, card)]
    wilds = [card for card in game.deck if card in game.wilds and card not in bugs]
    ranks = sorted({card.rank for card in game.deck if card.rank and card not in game.wilds})
    for wild_count in range(min(len(wilds), size) + 1):
        for bug_count in range(min(len(bugs), size - wild_count) + 1):
            for held in combinations_with_replacement(ranks, size - wild_count - bug_count):
                naturals = [CARDS[card_id(rank, Suit.CLUBS)] for rank in held]
                yield (wild_count, bug_count, held), [*naturals, *wilds[:wild_count], *bugs[:bug_count]]
