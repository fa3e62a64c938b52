"""The words for what a hand makes of a board, each defined once for every game. docs/study.md gives them in prose.

A word is worked out for many hands at once, as a set with a bit for each hand. The definitions ask only which hands
make each category, and which hold or play some cards. `holdem.py` and `omaha.py` answer those questions.
Where `b` lies within `a`, `a ^ b` is `a` without `b`. It is quicker than `a & ~b` on sets of millions.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from handrank._kernel.masks import CardSet, ComboSet
from handrank.features.board import OF_SUIT, BoardRanks, Wanted, high_hands, straight_outs
from handrank.rules.category import Category
from handrank.rules.game import Game

# For each made hand, the next one that `+` adds to it.
NEXT_BETTER = {
    "underpair": "weak_pair",
    "weak_pair": "second_pair",
    "second_pair": "middle_pocket_pair",
    "middle_pocket_pair": "top_pair",
    "top_pair": "overpair",
    "top_pair_weak_kicker": "top_pair",
    "top_pair_good_kicker": "top_pair_top_kicker",
    "top_pair_top_kicker": "overpair",
    "overpair": "two_pair",
    "two_pair": "trips",
    "top_two_pair": "trips",
    "trips": "set",
    "set": None,
    "top_set": None,
}
UP_TO_TRIPS = [category.name for category in Category if category <= Category.THREE_OF_A_KIND]
_GOOD_KICKERS = 3

_Definition = TypeVar("_Definition", bound=Callable[[Any], Iterable[ComboSet]])
_DEFINITIONS: dict[str, tuple[tuple[str, ...], Callable[[Any], Iterable[ComboSet]]]] = {}


def defines(*names: str) -> Callable[[_Definition], _Definition]:
    """Marks the method that finds these features. It returns a set for each, in this order."""

    def register(method: _Definition) -> _Definition:
        _DEFINITIONS.update(dict.fromkeys(names, (names, method)))
        return method

    return register


class Classified(ABC):
    """Some hands on one board. Each feature is worked out when it is first asked for."""

    made: dict[str, ComboSet]  # by label, the best first

    def __init__(self, hands: ComboSet, board: CardSet, game: Game, names: tuple[str, ...]) -> None:
        self.all, self.names = hands, names
        self._board, self._rules = board, high_hands(game)
        self._ranks = BoardRanks(self._rules.ranks, board)
        self._to_come = game.board - board.bit_count()
        self._found: dict[str, ComboSet] = {}

    @abstractmethod
    def holding(self, *wanted: Wanted) -> list[ComboSet]:
        """For each request, the hands that hold those cards."""

    @abstractmethod
    def playing(self, *wanted: Wanted) -> list[ComboSet]:
        """The same for whole ranks, counting only a hand's best two cards. Straights and better may be left out."""

    def fitting(self, name: str) -> ComboSet:
        """The hands that have a feature or, in capitals, a label."""
        if name in self.made:
            return self.made[name]
        if name not in self._found:
            names, define = _DEFINITIONS[name]
            self._found.update(zip(names, define(self), strict=True))
        return self._found[name]

    def or_better(self, name: str) -> ComboSet:
        """The hands that have a label or a feature of NEXT_BETTER, or any better hand."""
        labels = self._rules.labels
        if name in labels:
            return self._labelled(*labels[: labels.index(name) + 1])
        beaten = "THREE_OF_A_KIND" if name in ("trips", "set", "top_set") else "TWO_PAIR"
        higher = labels[: labels.index(beaten)] if beaten in labels else ()
        kept = self._labelled(*[label for label in higher if label not in UP_TO_TRIPS])
        if name == "weak_pair":
            kept |= self._underpairs_above(self._ranks.shown[-1])
        step: str | None = name
        while step:
            kept |= self.fitting(step)
            step = NEXT_BETTER[step]
        return kept

    def _labelled(self, *labels: str) -> ComboSet:
        found = 0
        for label in labels:
            found |= self.made.get(label, 0)
        return found

    def _any_of(self, *names: str) -> ComboSet:
        """A feature that the game lacks fits no hand."""
        return reduce(or_, [self.fitting(name) for name in names if name in self.names], 0)

    def _drawing_to(self, category: Category) -> ComboSet:
        """The hands that would gain by making it, while there is a card to come."""
        return self.all ^ self.or_better(category.name) if self._to_come and category.name in self.made else 0

    def _underpairs_above(self, rank: CardSet) -> ComboSet:
        [above] = self.playing((self._ranks.above(rank), 2))
        return self.fitting("underpair") & above

    @defines(
        *("set", "top_set", "trips"),
        *("two_pair", "top_two_pair"),
        *("top_pair", "second_pair", "weak_pair"),
        *("overpair", "underpair", "overcards"),
    )
    def _pairings(self) -> Iterable[ComboSet]:
        ranks = self._ranks
        top, second, *_ = *ranks.shown, 0
        hit, hit_top, hit_second, hit_pair, both_play, over, *pockets = self.playing(
            (sum(ranks.shown), 1),
            (top, 1),
            (second, 1),
            (ranks.playing_pairs, 1),
            (ranks.uncounterfeited, 2),
            (ranks.above(top), 2),
            *self._rules.pocket_pairs,
        )
        three, less = self._labelled("THREE_OF_A_KIND"), self._labelled("HIGH_CARD", "PAIR", "TWO_PAIR")
        pocket = sum(pockets)
        sets, pocket_pair = three & hit & pocket, less & pocket
        two_pair = less & both_play
        one_pair = (less & hit) ^ two_pair
        top_pair = one_pair & hit_top
        second_pair, overpair = (one_pair ^ top_pair) & hit_second, pocket_pair & over
        return (
            *(sets, sets & hit_top, three & hit_pair),
            *(two_pair, two_pair & hit_top & hit_second),
            *(top_pair, second_pair, one_pair ^ top_pair ^ second_pair),
            *(overpair, pocket_pair ^ overpair, ((less | three) & over) ^ overpair),
        )

    @defines("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker")
    def _kickers(self) -> Iterable[ComboSet]:
        kickers, pairs = self._ranks.unshown, self.fitting("top_pair")
        top, good = self.playing((sum(kickers[:1]), 1), (sum(kickers[1 : 1 + _GOOD_KICKERS]), 1))
        return pairs & top, pairs & good, pairs & ~(top | good)

    @defines("middle_pocket_pair")
    def _middle_pocket_pairs(self) -> Iterable[ComboSet]:
        return [self._underpairs_above(self._ranks.shown[:2][-1])]

    @defines("flush_draw", "nut_flush_draw", "backdoor_flush_draw")
    def _flush_draws(self) -> Iterable[ComboSet]:
        drawing, draw, nut, backdoor = self._drawing_to(Category.FLUSH), 0, 0, 0
        may_play = range(max(self._rules.fewest_hole, 1), 3)
        for suit in OF_SUIT if drawing else ():
            missing, one_away = self._rules.plays - (self._board & suit).bit_count(), 0
            if missing - 1 in may_play:
                best = next(card for rank in self._rules.ranks if (card := rank & suit & ~self._board))
                one_away, holds_best = self.holding((suit, missing - 1), (best, 1))
                draw, nut = draw | one_away, nut | one_away & holds_best
            if missing - 2 in may_play and self._to_come == 2:
                [two_away] = self.holding((suit, missing - 2))
                backdoor |= two_away & ~one_away
        return drawing & draw, drawing & nut, drawing & backdoor

    def _straight_outs(self) -> dict[CardSet, ComboSet]:
        """For each rank that can come, the hands to which it gives a straight."""
        found = {}
        if drawing := self._drawing_to(Category.STRAIGHT):
            wanted, outs = straight_outs(self._rules, sum(self._ranks.shown))
            holds = self.holding(*wanted)
            for out, ways in outs.items():
                helped = 0
                for first, second in ways:
                    helped |= holds[first] & holds[second]
                found[out] = drawing & helped
        return found

    @defines("gutshot", "open_ender")
    def _straight_draws(self) -> Iterable[ComboSet]:
        one_rank, two_ranks = at_least(self._straight_outs().values(), 2)
        return one_rank ^ two_ranks, two_ranks ^ self._any_of("wrap")

    @defines("pair_plus_draw", "air")
    def _blends(self) -> Iterable[ComboSet]:
        pair = self._any_of("overpair", "top_pair", "second_pair", "weak_pair", "underpair")
        draw = self._any_of("flush_draw", "gutshot", "open_ender", "wrap")
        more = self._any_of("two_pair", "trips", "set", "low", "low_draw")
        return pair & draw, self._labelled(*UP_TO_TRIPS) & ~(pair | draw | more)


def at_least(sets: Iterable[ComboSet], most: int) -> list[ComboSet]:
    """The hands that are in at least one of the sets, those in at least two, and so on up to `most`."""
    counts = [0] * most
    downward = range(most - 1, 0, -1)
    for hands in sets:
        for count in downward:
            counts[count] |= counts[count - 1] & hands
        counts[0] |= hands
    return counts
