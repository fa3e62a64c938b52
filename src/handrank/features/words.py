"""The words for what a hand makes of a board. docs/study.md gives them in prose, and `omaha.py` adds Omaha's own.

Each is defined as a wire, from the cards of a hand and a board that may both differ from deal to deal. So the same
definition serves a range on one board, the rows of an array, and a question about every deal.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from handrank._kernel.wires import ALWAYS, NEVER, View, Wire, all_of, any_of, at_least
from handrank.caching import cached_property
from handrank.cards.faces import Rank, Suit, ace_high
from handrank.features.cards import Held, RankSet, above_any, below_any, meet, outside, top_of, without
from handrank.features.made import is_nuts, made_of
from handrank.rules.category import Category
from handrank.rules.game import Game
from handrank.rules.order import order_of

# The features of two-card hands, in the order of a breakdown.
FEATURES = (
    *("nuts", "set", "trips", "two_pair", "overpair", "top_pair", "second_pair", "weak_pair", "underpair"),
    *("ace_high", "overcards", "flush_draw", "nut_flush_draw", "backdoor_flush_draw", "open_ender", "gutshot"),
    *("top_set", "top_two_pair", "top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker"),
    *("middle_pocket_pair", "pair_plus_draw", "air"),
)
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
_UP_TO_TRIPS = [category.name for category in Category if category <= Category.THREE_OF_A_KIND]
_GOOD_KICKERS = 3
_FROM_HOLE = 2  # the most hole cards that play

_Definition = TypeVar("_Definition", bound=Callable[[Any], Iterable[Wire]])
_DEFINITIONS: dict[str, tuple[tuple[str, ...], Callable[[Any], Iterable[Wire]]]] = {}


def defines(*names: str) -> Callable[[_Definition], _Definition]:
    """Marks the method that defines these features. It returns a wire for each, in this order."""

    def register(method: _Definition) -> _Definition:
        _DEFINITIONS.update(dict.fromkeys(names, (names, method)))
        return method

    return register


class Features:
    """One hand on one board of three cards or more. `names` are the features that the game has."""

    def __init__(self, game: Game, hole: View, board: View, names: tuple[str, ...]) -> None:
        self.names, self.made = names, made_of(game, 0, hole, board)
        self._game, self._views = game, (hole, board)
        self._order, self._fewest_hole = order_of(game.pots[0].ranking), game.pots[0].selection.least
        self._hole, self._board = Held(hole, self._order.ranks), Held(board, self._order.ranks)
        self._to_come = game.board - board.size
        self._found: dict[str, Wire] = {}

    def fitting(self, name: str) -> Wire:
        """Whether the hand has a feature."""
        if name not in self._found:
            names, define = _DEFINITIONS[name]
            self._found.update(zip(names, define(self), strict=True))
        return self._found[name]

    def or_better(self, name: str) -> Wire:
        """Whether the hand has a feature of NEXT_BETTER, or is any better hand."""
        labels = list(self.made.labels)
        beaten = "THREE_OF_A_KIND" if name in ("trips", "set", "top_set") else "TWO_PAIR"
        higher = labels[: labels.index(beaten)] if beaten in labels else ()
        found = self.made.labelled(*[label for label in higher if label not in _UP_TO_TRIPS])
        if name == "weak_pair":
            found |= self.fitting("underpair") & meet(self._playing, above_any(self._shown))
        step: str | None = name
        while step:
            found |= self.fitting(step)
            step = NEXT_BETTER[step]
        return found

    @cached_property
    def _playing(self) -> RankSet:
        """The ranks of the two hole cards that play. It need not be right for a straight or better."""
        return self._hole.copies(1)

    @cached_property
    def _shown(self) -> RankSet:
        return self._board.copies(1)

    @cached_property
    def _top(self) -> RankSet:
        return top_of(self._shown)

    @cached_property
    def _second(self) -> RankSet:
        return top_of(without(self._shown, self._top))

    def _any_of(self, *names: str) -> Wire:
        """A feature that the game lacks fits no hand."""
        return any_of(self.fitting(name) for name in names if name in self.names)

    def _drawing_to(self, category: Category) -> Wire:
        """Whether the hand would gain by making it, while there is a card to come."""
        return ~self.made.or_better(category.name) if self._to_come and category.name in self.made.labels else NEVER

    @defines("nuts")
    def _nuts(self) -> Iterable[Wire]:
        return [is_nuts(self.made, self._game, 0, self._views[1])]

    @defines(
        *("set", "top_set", "trips"),
        *("two_pair", "top_two_pair"),
        *("top_pair", "second_pair", "weak_pair"),
        *("overpair", "underpair", "overcards", "ace_high"),
    )
    def _pairings(self) -> Iterable[Wire]:
        playing, shown = self._playing, self._shown
        pairs, threes = self._board.copies(2), self._board.copies(3)
        uncounterfeited = without(shown, below_any(pairs))  # no pair on the board is higher
        playing_pairs = without(without(pairs, threes), below_any(threes))
        hit, hit_top, hit_second = meet(playing, shown), meet(playing, self._top), meet(playing, self._second)
        over = ~hit_top & ~meet(playing, below_any(shown))
        pocket = ~at_least(playing.values(), 2)[2]

        three, less = self.made.labelled("THREE_OF_A_KIND"), self.made.labelled("HIGH_CARD", "PAIR", "TWO_PAIR")
        sets, pocket_pair = three & hit & pocket, less & pocket
        two_pair = less & ~meet(playing, outside(uncounterfeited))
        one_pair = less & hit & ~two_pair
        top_pair = one_pair & hit_top
        second_pair, overpair = one_pair & ~top_pair & hit_second, pocket_pair & over
        trips = three & meet(playing, playing_pairs)
        unpaired = (less & ~hit | three & ~trips) & ~pocket
        return (
            *(sets, sets & hit_top, trips),
            *(two_pair, two_pair & hit_top & hit_second),
            *(top_pair, second_pair, one_pair & ~top_pair & ~second_pair),
            *(overpair, pocket_pair & ~overpair, unpaired & over, unpaired & playing.get(Rank.ACE, NEVER)),
        )

    @defines("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker")
    def _kickers(self) -> Iterable[Wire]:
        kickers, holds = outside(self._shown), []
        for _ in range(1 + _GOOD_KICKERS):
            holds.append(meet(self._playing, top_of(kickers)))
            kickers = without(kickers, top_of(kickers))
        pairs, top, good = self.fitting("top_pair"), holds[0], any_of(holds[1:])
        return pairs & top, pairs & good, pairs & ~(top | good)

    @defines("middle_pocket_pair")
    def _middle_pocket_pairs(self) -> Iterable[Wire]:
        return [self.fitting("underpair") & meet(self._playing, above_any(self._second))]

    @defines("flush_draw", "nut_flush_draw", "backdoor_flush_draw")
    def _flush_draws(self) -> Iterable[Wire]:
        draw = nut = backdoor = NEVER
        plays = self._order.plays
        for suit in Suit:
            own, shared = self._hole.in_suit(suit), self._board.in_suit(suit)
            held, shown = at_least(own.values(), _FROM_HOLE), at_least(shared.values(), plays)
            one_away, two_away = (
                any_of(
                    held[count] & shown[plays - away - count] & ~shown[plays - away - count + 1]
                    for count in range(max(self._fewest_hole, 1), _FROM_HOLE + 1)
                )
                for away in (1, 2)
            )
            draw |= one_away
            nut |= one_away & meet(own, top_of(outside(shared)))
            backdoor |= two_away & ~one_away if self._to_come == 2 else NEVER
        drawing = self._drawing_to(Category.FLUSH)
        return drawing & draw, drawing & nut, drawing & backdoor

    def _straight_outs(self) -> RankSet:
        """The ranks that would give the hand a straight, and a better one than the board's own."""
        own, shown = self._hole.copies(1), self._shown
        outs = dict.fromkeys(shown, NEVER)
        may_help = dict.fromkeys(shown, ALWAYS)  # until the rank is seen to give the board a straight
        for straight in self._order.straights.values():  # the highest first
            ranks = list(map(ace_high, straight))
            held = at_least(map(own.__getitem__, ranks), self._fewest_hole)[-1]
            for out in ranks:
                others = [rank for rank in ranks if rank != out]
                on_board = at_least(map(shown.__getitem__, others), len(others))
                if not self._fewest_hole:
                    may_help[out] &= ~on_board[-1]
                whole = all_of(own[rank] | shown[rank] for rank in others)
                outs[out] |= may_help[out] & whole & held & on_board[-1 - _FROM_HOLE]
        drawing = self._drawing_to(Category.STRAIGHT)
        return {rank: drawing & helps & ~shown[rank] for rank, helps in outs.items()}

    @defines("gutshot", "open_ender")
    def _straight_draws(self) -> Iterable[Wire]:
        _, one_rank, two_ranks = at_least(self._straight_outs().values(), 2)
        return one_rank & ~two_ranks, two_ranks & ~self._any_of("wrap")

    @defines("pair_plus_draw", "air")
    def _blends(self) -> Iterable[Wire]:
        pair = self._any_of("overpair", "top_pair", "second_pair", "weak_pair", "underpair")
        draw = self._any_of("flush_draw", "gutshot", "open_ender", "wrap")
        more = self._any_of("two_pair", "trips", "set", "low", "low_draw")
        return pair & draw, self.made.labelled(*_UP_TO_TRIPS) & ~(pair | draw | more)
