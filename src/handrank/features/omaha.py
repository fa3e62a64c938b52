"""The words that only Omaha has, and the ways in which two hole cards out of several change the others."""

from collections.abc import Iterable

from handrank._kernel.wires import NEVER, Wire, any_of, at_least, constant, equal
from handrank.caching import cached_property
from handrank.cards.faces import Rank, Suit, ace_high
from handrank.features.cards import RankSet, meet, outside, top_of, without
from handrank.features.made import RANK_BITS, is_nuts, made_of
from handrank.features.words import Features, defines
from handrank.rules.catalog import GAMES
from handrank.rules.facts import is_split
from handrank.rules.game import Game
from handrank.rules.order import order_of

_MIN_WRAP_OUTS, _MAX_NAMED_OUTS = 9, 20
WRAPS = (*(f"wrap_{outs}" for outs in range(_MIN_WRAP_OUTS, _MAX_NAMED_OUTS + 1)), f"wrap_over_{_MAX_NAMED_OUTS}")
_HIGHS = (
    *("nuts", "set", "top_set", "trips", "two_pair", "top_two_pair", "overpair", "top_pair"),
    *("top_pair_top_kicker", "top_pair_good_kicker", "top_pair_weak_kicker"),
    *("second_pair", "weak_pair", "underpair", "middle_pocket_pair", "ace_high"),
    *("flush_draw", "nut_flush_draw", "backdoor_flush_draw", "gutshot", "open_ender", "wrap", *WRAPS),
)
_LOWS = ("low", "nut_low", "low_draw", "nut_low_draw", "backdoor_low_draw")
_FROM_HOLE, _FROM_BOARD = 2, 3
_SHAPES = [(GAMES[name].board, GAMES[name].pots) for name in ("omaha", "omaha8")]


def is_omaha(game: Game) -> bool:
    return game.hole in (4, 5, 6) and not game.wilds and (game.board, game.pots) in _SHAPES


def omaha_features(game: Game) -> tuple[str, ...]:
    """In the order of a breakdown."""
    return *_HIGHS, *(_LOWS if is_split(game) else ()), "pair_plus_draw", "air"


class OmahaFeatures(Features):
    def or_better(self, name: str) -> Wire:
        return self._any_of(*WRAPS[WRAPS.index(name) :]) if name in WRAPS else super().or_better(name)

    @cached_property
    def _playing(self) -> RankSet:
        two = self.made.best_two[:RANK_BITS], self.made.best_two[RANK_BITS:]
        return {rank: any_of(equal(each, constant(rank - Rank.TWO, RANK_BITS)) for each in two) for rank in self._shown}

    def _straight_outs(self) -> RankSet:
        """A hand of six cards can hold all four of a rank, which then cannot come."""
        return without(super()._straight_outs(), self._hole.copies(len(Suit)))

    @defines("wrap", *WRAPS)
    def _wraps(self) -> Iterable[Wire]:
        outs = (helps & ~self._hole.card(rank, suit) for rank, helps in self._straight_outs().items() for suit in Suit)
        wraps = at_least(outs, _MAX_NAMED_OUTS + 1)[_MIN_WRAP_OUTS:]
        return wraps[0], *(these & ~more for these, more in zip(wraps, [*wraps[1:], NEVER], strict=True))

    @defines(*_LOWS)
    def _lows(self) -> Iterable[Wire]:
        ranking, made = self._game.pots[1].ranking, made_of(self._game, 1, *self._views)
        best_first = [ace_high(rank) for rank in reversed(order_of(ranking).ranks) if rank <= (ranking.qualifier or 0)]
        own, shown = ({rank: held.copies(1)[rank] for rank in best_first} for held in (self._hole, self._board))
        has_two, on_board = at_least(own.values(), _FROM_HOLE)[-1], at_least(shown.values(), _FROM_BOARD)
        in_all = at_least((own[rank] | shown[rank] for rank in own), _FROM_HOLE + _FROM_BOARD)
        one_away, two_away = (
            has_two & on_board[-1 - away] & in_all[-1 - away] if self._to_come >= away else NEVER for away in (1, 2)
        )
        low = any_of(made.score)
        best = top_of(outside(shown))
        holds_best_two = meet(own, best) & meet(own, top_of(without(outside(shown), best)))
        draw = one_away & ~low
        return low, is_nuts(made, self._game, 1, self._views[1]), draw, draw & holds_best_two, two_away & ~one_away
