"""Up to six ranges against each other, combo by combo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil, fsum, sqrt
from numbers import Real
from typing import ClassVar, Literal, NamedTuple

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in, mask_of
from handrank._kernel.totals import Totals
from handrank.analysis.dealable import count_dealable
from handrank.analysis.result import game_for
from handrank.caching import cached_property
from handrank.cards.card import Card, Cards, to_cards
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.effort import read_effort
from handrank.equities.exact.solve import best_plan
from handrank.equities.measures import UNSEEN_DEALS, error_of_mean, measures_of, parts
from handrank.equities.planner import ALWAYS, NEVER, Effort
from handrank.equities.reading import Player, read_spot
from handrank.equities.sample.dealers import find_dealer, settling_cost
from handrank.equities.sample.rounds import sample
from handrank.equities.setting import Result, with_setting
from handrank.equities.spot import Spot
from handrank.errors import ArgumentError, CardError, Remedy, SpotError
from handrank.frozen import set_fields
from handrank.grammar import quoted
from handrank.notebook import Pictured, to_json
from handrank.ranges.range import Range, range_of
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game

MAX_PLAYERS = 6

_ROUNDING = 1e-12  # keeps rounding from lifting a combo that splits every pot above 0.5
_QUICK = 6 * SECOND  # the most work that "auto" counts, and about the most that a sample takes unless told
_USUAL_FOR_A_COMBO, _USUAL_TRIALS = 50_000, 2_000_000  # The first gives a combo an error of at most 0.0023.
_PILOT_TRIALS = 20_000
_ROW_COST = 25  # to add one deal to one player's row
_SMALLER = Remedy("give more of the cards or narrower ranges, or else ask for a sample", "method", "sample")


def is_above(equity: float, level: float) -> bool:
    return equity > level + _ROUNDING


def chance_above(level: float, found: Iterable[tuple[float, float]]) -> float:
    """Of some equities, each with its chance, the chance of those above a level that the user gave."""
    _check_level(level)
    return min(1.0, fsum(chance for equity, chance in found if is_above(equity, level)))


def _check_level(level: float) -> None:
    if isinstance(level, bool) or not isinstance(level, Real) or not 0 <= level <= 1:
        raise ArgumentError(f"an equity is a number from 0 to 1, such as 0.75, not {quoted(level)}")


class ComboEquity(NamedTuple):
    """One combo's entry in `Side.combos`.

    Attributes:
        equity: Its average share of the pot against the other players.
        chance: The chance that the player holds it, allowing for the cards that the others hold.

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

    def _unweighted(self) -> tuple[Combos, Game]:
        """The combos, and a game that can write them, for an old pickle that has neither their weights nor its game."""
        size = self._source[0].size
        game = next((game for game in GAMES.values() if game.hole == size and game.board), GAMES["stud"])
        return Combos.of(size, dict.fromkeys(self._by_mask, 1.0)), game

    def __getstate__(self) -> dict[str, object]:
        size = self._source[0].size
        return {"_by_mask": self._by_mask, "_source": (Combos(size, b"", b""),)}

    def __repr__(self) -> str:
        return f"<ComboEquities of {len(self):,} combos>"


@dataclass(frozen=True)
class Side(Pictured):
    """One player's part of a `Comparison`.

    Attributes:
        equity: The equity of the whole range: the sum of each combo's equity times its chance.
        combos: Maps each combo to its `ComboEquity`, best first. A key may be any spelling of its cards.
        error: The standard error of `equity`, or 0 if it is exact. `error_of` gives a combo's.
        missed: How many combos could be dealt, but never came up in a sample, and so are not in `combos`.

    >>> from handrank import compare
    >>> side, _ = compare("AA,QQ", "KK", board="2c 7d 9h Js 3s")
    >>> len(side.combos), side.equity, side.share_above(0.9), side.combos_above(0.9)
    (12, 0.5, 0.5, Range('AA'))
    """

    equity: float
    combos: ComboEquities
    error: float = 0.0
    missed: int = 0

    # These are set on each instance, but kept out of the fields. An old pickle has neither.
    _range: ClassVar[tuple[Combos, Game] | None] = None
    _deals: ClassVar[int | None] = None  # of a sample

    def share_above(self, equity: float) -> float:
        """The chance of holding a combo with more than this equity, which is from 0 to 1.

        In a sample, combos that are within their error of this equity may fall on the wrong side, which biases it.
        """
        return chance_above(equity, self.combos.values())

    def combos_above(self, equity: float) -> Range:
        """The combos with more than this equity, which is from 0 to 1. They keep their weights."""
        _check_level(equity)
        combos, game = self._range or self.combos._unweighted()
        weights = dict(combos.items())
        kept = {mask: weights[mask] for mask, combo in self.combos._by_mask.items() if is_above(combo.equity, equity)}
        if not combos.size:  # None of the player's cards is known.
            return Range("*" if kept else "", game=game)
        return range_of(Combos.of(combos.size, kept), game)

    def error_of(self, cards: Cards) -> float:
        """The standard error of one combo's equity, or 0 if it is exact. It is too high where pots are often shared.

        Raises:
            KeyError: The cards are not in `combos`.
        """
        return combo_error(self, self.combos[cards])


def combo_error(side: Side, combo: ComboEquity) -> float:
    """No share of a pot varies more than one that is all or nothing, so that variance is taken."""
    if side._deals is None:
        return 0.0
    deals = combo.chance * side._deals
    return error_of_mean(combo.equity * (1 - combo.equity) * deals, deals)


class Comparison(Result, tuple[Side, ...]):
    """The result of `compare`: a tuple with a `Side` for each player.

    Attributes:
        method: "exact" or "sample".
        deals, seed: How many deals were sampled, and the seed that repeats them. Both are None if it is exact.

    >>> from handrank import compare
    >>> aces, kings = compare("AA", "KK", board="2c 7d 9h Js 3s")
    >>> aces.equity, kings.equity
    (1.0, 0.0)
    """

    method: Literal["exact", "sample"] = "exact"
    deals: int | None = None
    seed: int | None = None


def compare(
    first: Player,
    second: Player,
    *others: Player,
    board: Cards | None = (),
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
    method: Literal["auto", "exact", "sample"] = "auto",
    trials: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> Comparison:
    """The equity of every combo in each of up to six ranges, against all the other ranges at once.

    Args:
        first, second, others: The players, each as in `equity`. Missing cards are dealt once, so in a game of
            several draws this is the last.
        method: As in `equity`. "auto" always counts two players, and more if that takes a few seconds or less.
        trials, error: Sampling stops at this many deals, or once each side's standard error is about this. With
            neither, it aims at 50,000 deals for each combo, and stops after a few seconds.
        board, dead, game, progress, seed, threads: As in `equity`.

    Raises:
        GameError: The game has jokers.
        SpotError: There are more than six players, the ranges cannot all be dealt, or they are too wide to count.
        PokerError: Other bad input, as in `equity`.

    Kings need one of the two other kings, out of 44 rivers:

    >>> from handrank import compare
    >>> aces, kings = compare("AA", "KK", board="2c 7d 9h Js")
    >>> round(kings.combos["KsKh"].equity * 44, 9)
    2.0
    """
    game = game_for("a comparison", game, _has_no_jokers, "games without jokers")
    if 2 + len(others) > MAX_PLAYERS:
        raise SpotError(f"a comparison takes at most {MAX_PLAYERS} players, not {2 + len(others)}; equity takes more")
    effort = read_effort(method, trials, error, seed, _QUICK if others else ALWAYS)
    threads, progress = read_threads(threads), read_progress(progress)
    spot = read_spot([first, second, *others], board, dead, game)
    ranges = {player: seat.combos for player, seat in enumerate(spot.seats) if seat.is_range}
    spot = spot.listed() if game.board else spot  # in stud a combo is the cards that are known
    starts = list(accumulate((seat.combos.length for seat in spot.seats), initial=0))
    by_combo = spot.by_holding({player: range(*ends) for player, ends in enumerate(pairwise(starts))}, starts[-1])
    if effort.exact_up_to != NEVER and (plan := best_plan(by_combo)).cost <= effort.exact_up_to:
        totals, seed, errors = plan.run(_SMALLER, threads, progress), None, [0.0] * len(spot.seats)
    else:
        totals, errors = _sample(spot, by_combo, effort, seed := effort.chosen_seed(), threads, progress)

    sides, deals = [], None if seed is None else totals.deals
    for player, seat in enumerate(spot.seats):
        rows = slice(starts[player], starts[player + 1])
        [equity] = parts([sum(totals.row_shares(player)[rows])], [totals.weight])
        weights = zip(seat.combos.masks, totals.row_weights[rows], strict=True) if deals else ()
        rivals = [combos for other, combos in ranges.items() if other != player]  # Any cards will do for the rest.
        missed = count_dealable([combo for combo, weight in weights if not weight], rivals)
        sides.append(Side(equity, ComboEquities(seat.combos, totals, player, rows.start), errors[player], missed))
        vars(sides[-1]).update(_range=(seat.combos, game), _deals=deals)
    found = with_setting(Comparison(sides), spot.setting)
    if deals:
        set_fields(found, method="sample", deals=deals, seed=seed)
    return found


def _sample(
    spot: Spot, by_combo: Spot, effort: Effort, seed: int, threads: int | None, progress: Progress | None
) -> tuple[Totals, list[float]]:
    """The totals by combo, and each player's error. Rows keep no squares, so a pilot run finds the variance."""
    pilot = sample(spot, _PILOT_TRIALS, None, ~seed, threads, None)
    deviations = [own.error * sqrt(pilot.deals) for own in measures_of(pilot)]  # of one deal
    cost = find_dealer(by_combo, _USUAL_TRIALS).hands_cost + settling_cost(spot) + _ROW_COST * len(spot.seats)
    limits = [] if effort.trials is None else [effort.trials]
    if effort.error is not None:
        needed = min(max(deviations) / effort.error, HOUR) ** 2
        limits.append(ceil(needed / 2 + sqrt(needed**2 / 4 + UNSEEN_DEALS / max(effort.error, 1 / HOUR) ** 2)))
    usual = max(_USUAL_TRIALS, _USUAL_FOR_A_COMBO * max(seat.combos.length for seat in spot.seats))
    trials = min(limits, default=min(usual, max(_PILOT_TRIALS, _QUICK // cost)))
    if trials * cost > HOUR:
        raise SpotError(f"such a sample takes {in_words(trials * cost)}; ask for a larger error, or for fewer trials")
    totals = sample(by_combo, trials, None, seed, threads, progress)
    return totals, [error_of_mean(each * each * totals.deals, totals.deals) for each in deviations]


def _has_no_jokers(game: Game) -> bool:
    return not (game.wilds.jokers or game.ranks_only)
