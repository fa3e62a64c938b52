"""Which of the kernel's ways to score a hand suits a pot, and what that costs."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from math import comb

from handrank._kernel import native
from handrank._kernel.masks import CardSet
from handrank.rules.category import Category
from handrank.rules.facts import hole_counts, plays_any, plays_board
from handrank.rules.game import Game
from handrank.rules.ranking import AnyRanking, BadugiRanking, Ranking
from handrank.rules.selection import AT_MOST_TWO, TWO_OF_HOLE

ONE_SUIT = 0x1111111111111
_AROUND_A_FLUSH = 80


class Suiting(IntEnum):
    """What suits mean to a ranking. See tables.h."""

    SUITS_IGNORED = native.SUITS_IGNORED
    FLUSHES_HELP = native.FLUSHES_HELP
    FLUSHES_MAY_HURT = native.FLUSHES_MAY_HURT
    ONE_PER_SUIT = native.ONE_PER_SUIT


class Scorer(IntEnum):
    """How the kernel scores a pot's hands. See rules.h."""

    ONE_LOOK_UP = native.ONE_LOOK_UP
    TWO_AND_THREE = native.TWO_AND_THREE
    ONE_OF_EACH_SUIT = native.ONE_OF_EACH_SUIT
    EVERY_CHOICE = native.EVERY_CHOICE
    ANY_THREE = native.ANY_THREE
    HOLE_ALONE = native.HOLE_ALONE
    AT_MOST_TWO = native.AT_MOST_TWO


_BY_SELECTION = {TWO_OF_HOLE: Scorer.TWO_AND_THREE, AT_MOST_TWO: Scorer.AT_MOST_TWO}


def suiting_of(ranking: AnyRanking) -> Suiting:
    if isinstance(ranking, BadugiRanking):
        return Suiting.ONE_PER_SUIT
    order = ranking.categories
    if Category.FLUSH not in order:
        return Suiting.SUITS_IGNORED
    same_ranks = [(Category.FLUSH, Category.HIGH_CARD), (Category.STRAIGHT_FLUSH, Category.STRAIGHT)]
    helps = all(order.index(flush) > order.index(mixed) for flush, mixed in same_ranks if flush in order)
    return Suiting.FLUSHES_HELP if helps and not ranking.low else Suiting.FLUSHES_MAY_HURT


def scorer_of(game: Game, side: int) -> Scorer:
    pot, any_cards = game.pots[side], plays_any(game, side)
    if suiting_of(pot.ranking) is Suiting.ONE_PER_SUIT:
        return Scorer.ONE_OF_EACH_SUIT if any_cards else Scorer.EVERY_CHOICE
    plays_five = isinstance(pot.ranking, Ranking)
    if any_cards and game.hole + game.board <= native.TABLE_CARDS:
        return Scorer.ONE_LOOK_UP if plays_five else Scorer.ANY_THREE
    if not plays_board(game, side) and game.hole <= native.TABLE_CARDS:
        return Scorer.HOLE_ALONE
    if plays_five and game.board <= native.BOARD_CARDS:
        return _BY_SELECTION.get(pot.selection, Scorer.EVERY_CHOICE)
    return Scorer.EVERY_CHOICE


@lru_cache(maxsize=64)
def score_cost(game: Game) -> int:
    """About the nanoseconds to score one hand in every pot."""
    return sum(_pot_cost(game, side) for side in range(len(game.pots)))


@lru_cache(maxsize=64)
def _hurtful_flushes(game: Game) -> tuple[int, ...]:
    """The size of a flush, for each pot in which a hand that has one must be scored again without it."""
    rankings = (pot.ranking for pot in game.pots if pot.ranking.plays < game.hole + game.board)
    return tuple(ranking.plays for ranking in rankings if suiting_of(ranking) is Suiting.FLUSHES_MAY_HURT)


def suited_cost(game: Game, hands: Iterable[CardSet]) -> int:
    """What to add to `score_cost` for the slowest of these unfinished hands, given with their board.

    Where flushes hurt they are slow to score, and a hand that starts with one suit makes far more than its share.
    """
    if not (sizes := _hurtful_flushes(game)):
        return 0
    return round(_AROUND_A_FLUSH * max(sum(_flush_chance(game, hand, size) for size in sizes) for hand in hands))


def _flush_chance(game: Game, hand: CardSet, size: int) -> float:
    """Roughly, in the hand's longest suit."""
    to_come = max(game.hole + game.board - hand.bit_count(), 0)
    needed = size - max((hand >> suit & ONE_SUIT).bit_count() for suit in range(4))
    ways: int = sum(comb(to_come, more) * 3 ** (to_come - more) for more in range(max(needed, 0), to_come + 1))
    return ways / float(4**to_come)


def _pot_cost(game: Game, side: int) -> int:
    pot, scorer = game.pots[side], scorer_of(game, side)
    plays, suiting = pot.ranking.plays, suiting_of(pot.ranking)
    counts = hole_counts(pot, game.hole, game.board)
    choices = sum(comb(game.hole, own) * comb(game.board, plays - own) for own in counts)
    if scorer is Scorer.ONE_OF_EACH_SUIT:
        return 4 * (game.hole + game.board)
    look_up = (8 if game.wilds else 4) + (2 * choices // 5 if suiting is Suiting.FLUSHES_MAY_HURT else 0)
    if scorer is Scorer.ONE_LOOK_UP:
        return look_up
    if scorer is Scorer.HOLE_ALONE:
        return look_up + 2
    if scorer is Scorer.ANY_THREE:  # With more cards a flush is common, and it is slow where it hurts.
        return 8 + (2 * choices if suiting is Suiting.FLUSHES_MAY_HURT else choices // 4)
    if scorer is Scorer.AT_MOST_TWO:
        return 2 * game.hole + comb(game.hole, 2) * look_up
    if scorer is Scorer.TWO_AND_THREE and not game.wilds:
        return choices
    return 15 * choices if suiting is Suiting.ONE_PER_SUIT else 30 + 5 * choices
