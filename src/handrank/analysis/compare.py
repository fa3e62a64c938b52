"""Two ranges against each other, combo by combo."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, ValuesView
from dataclasses import dataclass
from math import fsum
from numbers import Real
from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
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

_ROUNDING = 1e-12  # keeps rounding from lifting a combo that splits every pot above 0.5


class ComboEquity(NamedTuple):
    """One combo's entry in `Side.combos`.

    Attributes:
        equity: Its average share of the pot against the other range.
        chance: The chance that the player holds it, allowing for the cards that the other player holds.

    >>> from handrank import compare
    >>> compare("AA", "KK", board="2c 7d 9h Js 3s")[0].combos["AsAh"]  # one of six pairs of aces
    ComboEquity(equity=1.0, chance=0.1666...)
    """

    equity: float
    chance: float

    def to_json(self) -> str:
        """This combo's part of the JSON of its `Comparison`."""
        return to_json(self)


class ComboEquities(Pictured, Mapping[tuple[Card, ...], ComboEquity]):
    """Maps each combo that can be dealt to its `ComboEquity`, best first. A key may be any spelling of its cards."""

    def __init__(self, combos: Combos, totals: Totals, player: int, first_row: int) -> None:
        self._source = combos, totals, player, slice(first_row, first_row + combos.length)

    @cached_property
    def _by_mask(self) -> dict[CardSet, ComboEquity]:
        """Built on first use, since that takes longer than the kernel's whole run."""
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
        """Each `ComboEquity`. This is quicker than the inherited method, which would look up every key."""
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
    """One player's half of a `Comparison`.

    Attributes:
        equity: The equity of the whole range: the sum of each combo's equity times its chance.
        combos: Maps each combo to its `ComboEquity`, best first. A key may be any spelling of its cards.

    >>> from handrank import compare
    >>> side, _ = compare("AA,QQ", "KK", board="2c 7d 9h Js 3s")
    >>> len(side.combos), side.equity, side.share_above(0.9)
    (12, 0.5, 0.5)
    """

    equity: float
    combos: ComboEquities

    def share_above(self, equity: float) -> float:
        """The chance of holding a combo with more than this equity."""
        if isinstance(equity, bool) or not isinstance(equity, Real) or not 0 <= equity <= 1:
            raise ArgumentError(f"an equity is a number from 0 to 1, such as 0.75, not {quoted(equity)}")
        return min(1.0, fsum(combo.chance for combo in self.combos.values() if combo.equity > equity + _ROUNDING))


class Comparison(Result, tuple[Side, Side]):
    """The result of `compare`: a tuple of the first player's `Side` and the second's.

    >>> from handrank import compare
    >>> aces, kings = compare("AA", "KK", board="2c 7d 9h Js 3s")
    >>> aces.equity, kings.equity
    (1.0, 0.0)
    """


def compare(
    first: Player,
    second: Player,
    *,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Comparison:
    """The exact equity of every combo in each of two ranges against the other range.

    Args:
        first, second: The two players, each as in `equity`.
        board, dead, game, progress: As in `equity`.

    Raises:
        GameError: The game has jokers.
        SpotError: The ranges cannot both be dealt, or are too wide to count.
        PokerError: Other bad input, as in `equity`.

    Kings need one of the two other kings, out of 44 rivers:

    >>> from handrank import compare
    >>> aces, kings = compare("AA", "KK", board="2c 7d 9h Js")
    >>> round(kings.combos["KsKh"].equity * 44, 9)
    2.0
    """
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
