"""Two ranges against each other, combo by combo."""

from collections.abc import Iterator, Mapping, ValuesView
from dataclasses import dataclass
from math import fsum
from numbers import Real
from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in, mask_of
from handrank._kernel.totals import Totals
from handrank.analysis.result import game_for
from handrank.caching import cached_property
from handrank.cards.card import Card, Cards, to_cards
from handrank.equities.exact.solve import NARROWER, best_plan
from handrank.equities.measures import parts
from handrank.equities.reading import Player, read_spot
from handrank.equities.setting import Result, with_setting
from handrank.errors import ArgumentError, CardError
from handrank.grammar import quoted
from handrank.notebook import Pictured, to_json
from handrank.rules.game import Game

_ROUNDING = 1e-12  # so that a combo which splits every pot is not above a half


class ComboEquity(NamedTuple):
    """A combo's equity, and the chance that the player holds it, given what the other player holds."""

    equity: float
    chance: float

    def to_json(self) -> str:
        return to_json(self)


class ComboEquities(Pictured, Mapping[tuple[Card, ...], ComboEquity]):
    """Each combo that can be dealt, best first. Any spelling or order of its cards will do as a key."""

    def __init__(self, combos: Combos, totals: Totals, player: int, first_row: int) -> None:
        self._source = combos, totals, player, slice(first_row, first_row + combos.length)

    @cached_property
    def _by_mask(self) -> dict[int, ComboEquity]:
        """Made late, since that takes longer than the kernel does."""
        combos, totals, player, rows = self._source
        weights = totals.row_weights[rows]
        found = zip(parts(totals.row_shares(player)[rows], weights), combos.masks, weights, strict=True)
        best_first = sorted(found, key=lambda row: (round(row[0], 12), row[1]), reverse=True)
        return {mask: ComboEquity(equity, weight / totals.weight) for equity, mask, weight in best_first if weight > 0}

    def __getitem__(self, cards: Cards) -> ComboEquity:
        try:
            combo = to_cards(cards)
            if len(combo) == self._source[0].size:
                return self._by_mask[mask_of(combo)]
        except (CardError, KeyError):
            pass
        raise KeyError(cards)

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return map(cards_in, self._by_mask)

    def values(self) -> ValuesView[ComboEquity]:
        """Mapping's own would read each combo's cards again."""
        return ValuesView(self._by_mask)

    def __len__(self) -> int:
        return len(self._by_mask)

    def __getstate__(self) -> dict[str, object]:
        size = self._source[0].size
        return {"_by_mask": self._by_mask, "_source": (Combos(size, b"", b""),)}

    def __repr__(self) -> str:
        return f"<ComboEquities of {len(self):,} combos>"


@dataclass(frozen=True)
class Side(Pictured):
    """One range in a comparison. Each combo's equity, times its chance, adds up to `equity`."""

    equity: float
    combos: ComboEquities

    def share_above(self, equity: float) -> float:
        """The chance of holding a combo with more than this equity."""
        if isinstance(equity, bool) or not isinstance(equity, Real) or not 0 <= equity <= 1:
            raise ArgumentError(f"an equity is a number from 0 to 1, such as 0.75, not {quoted(equity)}")
        return min(1.0, fsum(combo.chance for combo in self.combos.values() if combo.equity > equity + _ROUNDING))


class Comparison(Result, tuple[Side, Side]):
    """The first player's side, and the second's."""


def compare(
    first: Player,
    second: Player,
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Comparison:
    """Each combo's exact equity against the other range, for both players, in one pass."""
    game = game_for("a comparison", game, _has_no_jokers, "games without jokers")
    spot = read_spot([first, second], board, dead, game)
    spot = spot.listed() if game.board else spot  # in stud a combo is the cards that are known
    mine, theirs = (seat.combos.length for seat in spot.seats)
    spot = spot.by_holding({0: range(mine), 1: range(mine, mine + theirs)}, mine + theirs)
    totals = best_plan(spot).run(NARROWER, progress=progress)

    shares = sum(totals.row_shares(0)[:mine])
    equities = parts([shares, totals.weight - shares], [totals.weight] * 2)
    sides = (
        Side(equities[player], ComboEquities(seat.combos, totals, player, player * mine))
        for player, seat in enumerate(spot.seats)
    )
    return with_setting(Comparison(sides), spot.setting)


def _has_no_jokers(game: Game) -> bool:
    return not (game.wilds.jokers or game.ranks_only)
