"""The features of Omaha hands, with the words that only Omaha has.

Exactly two hole cards play, so a hand is as good as its best two. Those matter only by their ranks, and by whether
they make a flush. So some 140 buckets of two cards are scored, and the hands that hold each are found with `&`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations, combinations_with_replacement, groupby
from operator import and_, or_
from typing import NamedTuple

from handrank._kernel.masks import CardSet, ComboSet, cards_in, mask_of
from handrank.cards.faces import Rank
from handrank.features.board import OF_RANK, OF_SUIT, Wanted
from handrank.features.words import UP_TO_TRIPS, Classified, at_least, defines
from handrank.hands.score import score
from handrank.rules.catalog import GAMES
from handrank.rules.facts import is_split
from handrank.rules.game import Game

_MIN_WRAP_OUTS, _MAX_NAMED_OUTS = 9, 20
WRAPS = (*(f"wrap_{outs}" for outs in range(_MIN_WRAP_OUTS, _MAX_NAMED_OUTS + 1)), f"wrap_over_{_MAX_NAMED_OUTS}")
_HIGHS = (
    *("nuts", "set", "top_set", "trips", "two_pair", "top_two_pair", "overpair", "top_pair"),
    *("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker"),
    *("second_pair", "weak_pair", "underpair", "middle_pocket_pair"),
    *("flush_draw", "nut_flush_draw", "backdoor_flush_draw", "gutshot", "open_ender", "wrap", *WRAPS),
)
_LOWS = ("low", "nut_low", "low_draw", "nut_low_draw", "backdoor_low_draw")
_LOW_RANKS = [OF_RANK[rank] for rank in (Rank.ACE, *range(Rank.TWO, Rank.NINE))]  # the best first
_FROM_HOLE, _FROM_BOARD = 2, 3
_SHAPES = [(GAMES[name].board, GAMES[name].pots) for name in ("omaha", "omaha8")]


def is_omaha(game: Game) -> bool:
    return game.hole in (4, 5, 6) and not game.wilds and (game.board, game.pots) in _SHAPES


def omaha_features(game: Game) -> tuple[str, ...]:
    """In the order of a breakdown."""
    return *_HIGHS, *(_LOWS if is_split(game) else ()), "pair_plus_draw", "air"


class OmahaClassified(Classified):
    """`hands` must be live. `holders` has, for each card id, the hands that hold that card."""

    def __init__(self, hands: ComboSet, holders: Sequence[ComboSet], board: CardSet, game: Game) -> None:
        super().__init__(hands, board, game, omaha_features(game))
        self._holders = holders
        self._held: dict[Wanted, ComboSet] = {}
        # The hands by the higher rank of their best two cards, and by the lower.
        self._by_high: dict[CardSet, ComboSet] = defaultdict(int)
        self._by_low: dict[CardSet, ComboSet] = defaultdict(int)
        self.made, left = dict.fromkeys(self._rules.labels, 0), hands
        for index, buckets in groupby(_buckets(board), lambda bucket: self._rules.label_index[bucket.score]):
            label, before = self._rules.labels[index], left
            if label == "HIGH_CARD":  # No Omaha feature looks at which cards a high-card hand plays.
                self.made[label] = left
                break
            for _, high, low in buckets:
                if best := left & self._holding_both(high, low):
                    left ^= best
                    if label in UP_TO_TRIPS:
                        self._by_high[high] |= best
                        self._by_low[low] |= best
            self.made[label] = before ^ left

    def holding(self, *wanted: Wanted) -> list[ComboSet]:
        return [self._holding(cards, least) for cards, least in wanted]

    def playing(self, *wanted: Wanted) -> list[ComboSet]:
        return [self._playing(cards, least) for cards, least in wanted]

    def or_better(self, name: str) -> ComboSet:
        return self._any_of(*WRAPS[WRAPS.index(name) :]) if name in WRAPS else super().or_better(name)

    def _holding(self, cards: CardSet, least: int) -> ComboSet:
        if (cards, least) not in self._held:
            holders = [self._holders[card.id] for card in cards_in(cards & ~self._board)]
            self._held[cards, least] = at_least(holders, least)[-1]
        return self._held[cards, least]

    def _playing(self, cards: CardSet, least: int) -> ComboSet:
        highs = [hands for rank, hands in self._by_high.items() if rank & cards]
        lows = [hands for rank, hands in self._by_low.items() if rank & cards]
        if least == 1:
            return reduce(or_, highs + lows, 0)
        return reduce(or_, highs) & reduce(or_, lows) if highs and lows else 0

    def _holding_both(self, first: CardSet, second: CardSet) -> ComboSet:
        return self._holding(first, 2) if first == second else self._holding(first, 1) & self._holding(second, 1)

    def _straight_outs(self) -> dict[CardSet, ComboSet]:
        """A hand of six cards can hold all four of a rank, which then cannot come."""
        return {
            rank: helped ^ reduce(and_, [self._holders[card.id] for card in cards_in(rank)], helped)
            for rank, helped in super()._straight_outs().items()
        }

    @defines("nuts")
    def _nuts(self) -> Iterable[ComboSet]:
        buckets = _buckets(self._board)
        best = [self._holding_both(high, low) for points, high, low in buckets if points == buckets[0].score]
        return [self.all & reduce(or_, best)]

    @defines("wrap", *WRAPS)
    def _wraps(self) -> Iterable[ComboSet]:
        by_card = (
            helped ^ helped & self._holders[card.id]
            for rank, helped in self._straight_outs().items()
            for card in cards_in(rank)
        )
        wraps = at_least(by_card, _MAX_NAMED_OUTS + 1)[_MIN_WRAP_OUTS - 1 :]
        return wraps[0], *(these ^ more for these, more in zip(wraps, [*wraps[1:], 0], strict=True))

    @defines(*_LOWS)
    def _lows(self) -> Iterable[ComboSet]:
        by_missing: dict[int, ComboSet] = defaultdict(int)  # by how many more low ranks the board needs
        by_low: dict[tuple[int, ...], ComboSet] = defaultdict(int)
        shown = [index for index, rank in enumerate(_LOW_RANKS) if rank & self._board]
        for two in combinations(range(len(_LOW_RANKS)), _FROM_HOLE):
            hands = self.all & self._holding_both(*(_LOW_RANKS[index] for index in two))
            shared = [index for index in shown if index not in two][:_FROM_BOARD]
            by_missing[_FROM_BOARD - len(shared)] |= hands
            if len(shared) == _FROM_BOARD:
                by_low[tuple(sorted((*two, *shared), reverse=True))] |= hands
        low = by_missing[0]
        draw = by_missing[1] & ~low if self._to_come else 0
        backdoor = by_missing[2] & ~(low | draw) if self._to_come > 1 else 0
        best_two = [rank for rank in _LOW_RANKS if not rank & self._board][:_FROM_HOLE]
        return low, by_low[min(by_low)] if by_low else 0, draw, draw & self._holding_both(*best_two), backdoor


class _Bucket(NamedTuple):
    """Pairs of hole cards that have the same score: any card of `high` with any other of `low`."""

    score: int
    high: CardSet
    low: CardSet


@lru_cache(maxsize=8)
def _buckets(board: CardSet) -> list[_Bucket]:
    """The best first."""
    threes = list(combinations(cards_in(board), _FROM_BOARD))
    buckets = [
        _Bucket(max(score(cards_in(two) + three) for three in threes), high, low) for two, high, low in _examples(board)
    ]
    return sorted(buckets, reverse=True)


def _examples(board: CardSet) -> Iterator[tuple[CardSet, CardSet, CardSet]]:
    """Two cards of each bucket, with its `high` and `low`. Each pair of cards that makes a flush is a bucket."""
    flush = sum(suit for suit in OF_SUIT if (suit & board).bit_count() >= _FROM_BOARD)
    for high, low in combinations(cards_in(flush & ~board), _FROM_HOLE):
        yield mask_of((high, low)), mask_of([high]), mask_of([low])
    for high_rank, low_rank in combinations_with_replacement(sorted(Rank, reverse=True), _FROM_HOLE):
        highs, lows = OF_RANK[high_rank], OF_RANK[low_rank]
        for two in map(mask_of, combinations(cards_in((highs | lows) & ~board), _FROM_HOLE)):
            if two & highs and two & lows and two & ~flush:
                yield two, highs, lows
                break
