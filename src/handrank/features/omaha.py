"""What each of many Omaha hands has made of a board. docs/study.md defines each feature.

Exactly two hole cards play, so a hand is as good as its best two. Those matter only by their ranks, and by whether
they make a flush: some 140 kinds are scored, and the hands that hold each are found with `&`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations, combinations_with_replacement
from operator import or_
from typing import ClassVar

from handrank._kernel.masks import cards_in, mask_of
from handrank.cards.faces import Rank
from handrank.features.classify import FLOP, OF_RANK, OF_SUIT, RIVER, UP_TO_TRIPS, Classified, Finder, finders
from handrank.hands.score import score
from handrank.rules.catalog import find_game
from handrank.rules.category import Category
from handrank.rules.game import Game

_MIN_WRAP_OUTS, _MAX_NAMED_OUTS = 9, 20
WRAPS = (*(f"wrap_{outs}" for outs in range(_MIN_WRAP_OUTS, _MAX_NAMED_OUTS + 1)), f"wrap_over_{_MAX_NAMED_OUTS}")
_BY_BEST_TWO = (
    *("nuts", "set", "top_set", "trips", "two_pair", "top_two_pair", "overpair", "top_pair"),
    *("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker"),
    *("second_pair", "weak_pair", "underpair", "middle_pocket_pair"),
)
_FLUSH_DRAWS = ("flush_draw", "nut_flush_draw", "backdoor_flush_draw")
_STRAIGHT_DRAWS = ("gutshot", "open_ender", "wrap", *WRAPS)
_BLENDS = ("pair_plus_draw", "air")
_LOWS = ("low", "nut_low", "low_draw", "nut_low_draw", "backdoor_low_draw")
_LOW_RANKS = [OF_RANK[rank] for rank in (Rank.ACE, *range(Rank.TWO, Rank.NINE))]  # the best first
_FROM_HOLE, _FROM_BOARD = 2, 3


def is_omaha(game: Game) -> bool:
    high_and_low = find_game("omaha8").pots
    return (
        not game.wilds
        and game.hole in (4, 5, 6)
        and game.board == RIVER
        and game.pots in (high_and_low[:1], high_and_low)
    )


def omaha_features(game: Game) -> tuple[str, ...]:
    return (*_BY_BEST_TWO, *_FLUSH_DRAWS, *_STRAIGHT_DRAWS, *_LOWS * (len(game.pots) > 1), *_BLENDS)


class OmahaClassified(Classified):
    """`hands` is a set of live hands, and `holders` has for each card the set of those that hold it."""

    def __init__(self, hands: int, holders: Sequence[int], board: int, game: Game) -> None:
        self._lay(board, game)
        self.all, self._holders, self._names = hands, holders, omaha_features(game)
        self._held: dict[int, list[int]] = {}
        self._pocket_pairs: dict[int, int] = defaultdict(int)  # by rank, where that is the best two cards
        self.made, self._found = dict.fromkeys(self._scheme.labels, 0), dict.fromkeys(_BY_BEST_TWO, 0)
        kinds, left = _kinds_of_two(board), hands
        for points, first, second in kinds:
            if best := left & self._holding_both(first, second):
                left ^= best
                label = self._scheme.labels[self._scheme.run_of[points]]
                self.made[label] |= best
                names = self._pairings_of(first, second) if label in UP_TO_TRIPS else ()
                for name in (*names, *["nuts"] * (points == kinds[0][0])):
                    self._found[name] |= best
                if first == second:
                    self._pocket_pairs[first] |= best

    def or_better(self, name: str) -> int:
        if name in WRAPS:
            return self._any_of(WRAPS[WRAPS.index(name) :])
        return super().or_better(name)

    def _any_of(self, names: Iterable[str]) -> int:
        return reduce(or_, map(self.feature, names))

    def _holding(self, cards: int, least: int = 1) -> int:
        """The hands with at least one, or two, of these cards."""
        if cards not in self._held:
            one = two = 0
            for card in cards_in(cards & ~self._board):
                two |= one & self._holders[card.id]
                one |= self._holders[card.id]
            self._held[cards] = [one, two]
        return self._held[cards][least - 1]

    def _holding_both(self, first: int, second: int) -> int:
        return self._holding(first, 2) if first == second else self._holding(first) & self._holding(second)

    def _underpairs_above(self, rank: int) -> int:
        return self.feature("underpair") & sum(hands for own, hands in self._pocket_pairs.items() if own > rank)

    def _pairings_of(self, high: int, low: int) -> tuple[str, ...]:
        """The features of two ranks that make three of a kind at best."""
        ranks = self._ranks
        top, second, *_ = *ranks.shown, 0
        copies = {rank: (rank & self._board).bit_count() for rank in ranks.shown}
        hits = [rank for rank in (high, low) if rank in copies]
        for rank in ranks.shown:
            if copies[rank] >= _FROM_BOARD and not any(hit > rank and copies[hit] > 1 for hit in hits):
                return ()  # the board's own three of a kind plays, and no pair beside it
        if high == low:
            if hits:
                return ("set", "top_set") if high == top else ("set",)
            if high > top:
                return ("overpair",)
            return ("underpair", "middle_pocket_pair") if high > second else ("underpair",)
        if not hits:
            return ()
        if any(copies[rank] > 1 for rank in hits):
            return ("trips",)
        if high & ranks.uncounterfeited and low & ranks.uncounterfeited:
            return ("two_pair", "top_two_pair") if (high, low) == (top, second) else ("two_pair",)
        if hits[0] != top:
            return ("second_pair",) if hits[0] == second else ("weak_pair",)
        kicker = high ^ low ^ top
        if kicker == ranks.unshown[0]:
            return "top_pair", "top_pair_top_kicker"
        return "top_pair", "top_pair_good_kicker" if kicker in ranks.good_kickers else "top_pair_weak_kicker"

    def _flush_draws(self) -> tuple[int, ...]:
        drawing, draw, nut, backdoor = self._drawing_to(Category.FLUSH), 0, 0, 0
        for suit in OF_SUIT if drawing else ():
            short = _FROM_BOARD - (suit & self._board).bit_count()
            if short == 1:
                draw |= self._holding(suit, 2)
                nut |= self._holding(suit, 2) & self._holders[(suit & ~self._board).bit_length() - 1]
            elif short == 2 and self._board.bit_count() == FLOP:
                backdoor |= self._holding(suit, 2)
        return drawing & draw, drawing & nut, drawing & backdoor

    def _straight_draws(self) -> tuple[int, ...]:
        drawing, one_rank, two_ranks = self._drawing_to(Category.STRAIGHT), 0, 0
        outs = [drawing] + [0] * (_MAX_NAMED_OUTS + 1)  # the hands with at least so many
        for rank in self._ranks.unshown if drawing else ():
            helped, is_out = drawing & self._straights_with(rank), 0
            for card in cards_in(rank) if helped else ():
                unseen = helped ^ helped & self._holders[card.id]
                is_out |= unseen
                for count in reversed(range(1, len(outs))):
                    outs[count] |= outs[count - 1] & unseen
            one_rank, two_ranks = one_rank | is_out, two_ranks | one_rank & is_out
        wraps = outs[_MIN_WRAP_OUTS:]
        by_outs = [these ^ more for these, more in zip(wraps, [*wraps[1:], 0], strict=True)]
        return one_rank ^ two_ranks, two_ranks ^ wraps[0], wraps[0], *by_outs

    def _straights_with(self, out: int) -> int:
        """The hands that make a straight with this rank and two that are on the board."""
        found, shown = 0, sum(self._ranks.shown)
        for straight in self._scheme.straights:
            others = [rank for rank in self._ranks.every if rank & straight & ~out]
            for first, second in combinations(others, _FROM_HOLE) if straight & out else ():
                if not straight & ~(shown | out | first | second):
                    found |= self._holding_both(first, second)
        return found

    def _lows(self) -> tuple[int, ...]:
        by_need: dict[int, int] = defaultdict(int)  # by the low ranks that the board is short of
        by_low: dict[tuple[int, ...], int] = defaultdict(int)
        shown = [place for place, rank in enumerate(_LOW_RANKS) if rank & self._board]
        for two in combinations(range(len(_LOW_RANKS)), _FROM_HOLE):
            hands = self.all & self._holding_both(*(_LOW_RANKS[place] for place in two))
            shared = [place for place in shown if place not in two][:_FROM_BOARD]
            by_need[_FROM_BOARD - len(shared)] |= hands
            if len(shared) == _FROM_BOARD:
                by_low[tuple(sorted((*two, *shared), reverse=True))] |= hands
        low, to_come = by_need[0], RIVER - self._board.bit_count()
        draw = by_need[1] & ~low if to_come else 0
        backdoor = by_need[2] & ~(low | draw) if to_come > 1 else 0
        best_two = [rank for rank in _LOW_RANKS if not rank & self._board][:_FROM_HOLE]
        return low, by_low[min(by_low)] if by_low else 0, draw, draw & self._holding_both(*best_two), backdoor

    def _blends(self) -> tuple[int, ...]:
        pair = self._any_of(("overpair", "top_pair", "second_pair", "weak_pair", "underpair"))
        draw = self._any_of(("flush_draw", "gutshot", "open_ender", "wrap"))
        more = self._any_of(name for name in ("two_pair", "trips", "set", "low", "low_draw") if name in self._names)
        return pair & draw, self._union(UP_TO_TRIPS) & ~(pair | draw | more)

    _FINDERS: ClassVar[dict[str, Finder]] = finders(
        (_FLUSH_DRAWS, _flush_draws), (_STRAIGHT_DRAWS, _straight_draws), (_LOWS, _lows), (_BLENDS, _blends)
    )


@lru_cache(maxsize=8)
def _kinds_of_two(board: int) -> list[tuple[int, int, int]]:
    """Each kind of two hole cards, the best first: its score, and the cards that the higher and the lower may be."""
    threes = list(combinations(cards_in(board), _FROM_BOARD))
    kinds = [(max(score(cards_in(two) + three) for three in threes), high, low) for two, high, low in _examples(board)]
    return sorted(kinds, reverse=True)


def _examples(board: int) -> Iterator[tuple[int, int, int]]:
    flush = sum(suit for suit in OF_SUIT if (suit & board).bit_count() >= _FROM_BOARD)
    for high, low in combinations(cards_in(flush & ~board), _FROM_HOLE):
        yield mask_of((high, low)), mask_of([high]), mask_of([low])
    for high_rank, low_rank in combinations_with_replacement(sorted(Rank, reverse=True), _FROM_HOLE):
        highs, lows = OF_RANK[high_rank], OF_RANK[low_rank]
        for two in map(mask_of, combinations(cards_in((highs | lows) & ~board), _FROM_HOLE)):
            if two & highs and two & lows and two & ~flush:
                yield two, highs, lows
                break
