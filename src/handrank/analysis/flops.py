"""How a range hits, and its equity, over every flop."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from handrank._kernel.chunks import Progress, read_progress, read_threads
from handrank.analysis.compare import chance_above
from handrank.analysis.flop_rows import OwnFlops, every_row, own_rows
from handrank.analysis.flop_sums import Count, RowSums, added, flop_error, sample, standard_error
from handrank.analysis.result import Table, game_for
from handrank.cards.card import Card, Cards, run_together
from handrank.equities.costs import SECOND
from handrank.equities.effort import read_effort
from handrank.equities.planner import ALWAYS
from handrank.equities.reading import Player, read_spot
from handrank.equities.sample.dealers import check_dealable
from handrank.equities.setting import Result, setting_of, with_setting
from handrank.equities.spot import Spot
from handrank.errors import PokerError, SpotError
from handrank.features.classify import FeatureCounts, features_of
from handrank.features.textures import TEXTURES, textures_of
from handrank.grammar import counted
from handrank.notebook import Pictured
from handrank.rules.game import Game

_QUICK = 6 * SECOND  # about as long as a sample takes


class Chances(Table[str, float]):
    """The chance of each made hand, or of each feature."""


class Textures(Table[str, "FlopGroup"]):
    """The flops of each texture."""


@dataclass(frozen=True, repr=False)
class FlopGroup(Pictured):
    """Part of what `flops` returns: the flops of one texture, those that differ only by suits, or one of your own.

    Attributes:
        name: The texture, such as "monotone", or the flop, such as "AsKsQh".
        cards: That flop's cards. A texture has none.
        chance: The chance that such a flop comes.
        made, features, equity, error, against_made, against_features: As in `Flops`, given that such a flop comes.
        weight: For one of your own flops, the weight that you gave it, or 1. Otherwise None.

    >>> round(flops("random").textures["monotone"].chance * 22_100)  # 286 flops in each suit
    1144
    """

    name: str
    cards: tuple[Card, ...]
    chance: float
    made: Mapping[str, float]
    features: Mapping[str, float]
    equity: float | None
    error: float = 0.0
    against_made: Mapping[str, float] | None = None
    against_features: Mapping[str, float] | None = None
    weight: float | None = None

    def __repr__(self) -> str:
        return f"<FlopGroup {self.name}: chance {self.chance:.6f}{_equity_in_words(self)}>"


@dataclass(frozen=True, repr=False)
class Flops(Result):
    """What `flops` returns.

    Attributes:
        made: The chance of flopping each hand, by its label, such as "PAIR".
        features: The chance of each feature, such as "top_pair" or "flush_draw".
        equity: The range's equity against the opponent, or None if there is no opponent.
        textures: A `FlopGroup` for each texture, such as "rainbow", "paired" or "ace_high".
        flops: A `FlopGroup` for each flop that differs from the others by more than suits, the highest first.
            With `only`, there is one for each flop that was given, in that order.
        error: The standard error of `equity`, or 0 if it is exact. With no opponent, it is the most that the standard
            error of any chance in `made` or `features` can be.
        against_made, against_features: The same chances for the opponent, or None if there is no opponent.
        spread: The equity and the chance of each flop, the best first. Unlike `flops`, it keeps flops apart where
            their suits matter to the players. It is empty if there is no opponent.
        method: "exact" or "sample".
        deals, seed: How many deals were sampled, and the seed that repeats them. Both are None if it is exact.
        only: Whether the flops are the caller's own.
        flop_error: The usual standard error of one equity in `spread`, or 0 if they are exact. It is far above `error`.

    >>> len(flops("random").flops)
    1755
    """

    made: Mapping[str, float]
    features: Mapping[str, float]
    equity: float | None
    textures: Mapping[str, FlopGroup]
    flops: tuple[FlopGroup, ...]
    error: float = 0.0
    against_made: Mapping[str, float] | None = None
    against_features: Mapping[str, float] | None = None
    spread: tuple[tuple[float, float], ...] = ()
    method: Literal["exact", "sample"] = "exact"
    deals: int | None = None
    seed: int | None = None
    only: bool = False
    flop_error: float = 0.0

    def share_above(self, equity: float) -> float:
        """The chance of a flop that gives the range more than this equity.

        In a sample each flop's equity is off by about `flop_error`, so flops that near to this equity may fall on the
        wrong side of it. That biases the share, which can be off by far more than `error`. More `trials` lessen it.

        Raises:
            ArgumentError: `equity` is not a number from 0 to 1.
            SpotError: There is no opponent, or the result is from a pickle that has no `spread`.

        >>> round(flops("AsKs", against="QhQd").share_above(0.5), 2)
        0.38
        """
        if self.equity is None:
            raise SpotError("these flops have no equities; give an opponent, with against=")
        if not self.spread:  # The rows would not do, since each mixes flops whose suits may matter to the players.
            raise SpotError("an earlier release saved these flops without the spread of their equity; call flops again")
        return chance_above(equity, self.spread)

    def __repr__(self) -> str:
        hands = " v ".join(setting.hands) if (setting := setting_of(self)) else "a range"
        return f"<Flops of {hands[:80]}: {counted(len(self.flops), 'flop')}{_equity_in_words(self)}>"


def _equity_in_words(found: Flops | FlopGroup) -> str:
    if found.equity is None:
        return ""
    return f", equity {found.equity:.4f} ± {found.error:.4f}" if found.error else f", equity {found.equity:.4f}"


def flops(
    range: Player,
    *,
    against: Player | None = None,
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
    only: OwnFlops | None = None,
    method: Literal["auto", "exact", "sample"] = "auto",
    trials: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> Flops:
    """How often a range flops each made hand and draw, and its equity once each flop is dealt.

    The figures are given over all flops, by texture, and flop by flop. Each flop counts by its chance, given the cards
    that the players hold, and one that cannot come is left out.

    Args:
        range: A `Range`, its text, or known cards.
        against: An opponent, in the same forms. Without one there are no equities.
        game: Hold'em, short deck or any Omaha, without wild cards.
        only: Just these flops: a list, a mapping to weights, or pairs of a flop and its weight. A weight multiplies the
            flop's chance. Each keeps its suits and its place, and one that cannot come has a chance of 0.
        method: As in `equity`. "auto" always counts in hold'em, and in Omaha if that takes a few seconds or less.
        trials, error: Sampling stops at about this many deals, or at this standard error over all the flops. With
            neither it takes a few seconds. It always makes 20 attempts for each flop, and 20,000 in all.
        dead, progress, seed, threads: As in `equity`.

    Raises:
        GameError: The game is not one of those.
        SpotError: A range has no live combo, no flop can come, or the job would take too long.
        PokerError: A range, a flop, the cards or another argument is bad.

    >>> round(flops("AsKs").features["flush_draw"], 4)  # two of the 11 spades and one of 39 others, in 19,600 flops
    0.1094
    >>> [row.name for row in flops("AA", against="KK", only=["Kh9h4c", "7s6s5d"]).flops if row.equity < 0.5]
    ['Kh9h4c']
    """
    game = game_for("a study of flops", game, _has_features, "hold'em and Omaha without wild cards")
    effort = read_effort(method, trials, error, seed, ALWAYS if game.hole == 2 else _QUICK)
    threads, report = read_threads(threads), read_progress(progress) or (lambda _: None)
    spot = _read_players(range, against, dead, game)
    rows = every_row(spot) if only is None else own_rows(only, spot)
    if not any(row.flops.length and row.weight for row in rows):
        raise _no_flop()
    count, limit = Count(spot, rows, one_by_one=only is not None), effort.exact_up_to
    if limit == ALWAYS or count.cost(limit) <= limit:
        found, seed = count.run(threads, report), None
    else:
        found = sample(spot, rows, effort, seed := effort.chosen_seed(), threads, report)
    report(1.0)
    return _result(spot, found if only is not None else [each for each in found if each.hits], seed, only is not None)


def _has_features(game: Game) -> bool:
    return bool(features_of(game))


def _read_players(range: Player, against: Player | None, dead: Cards | None, game: Game) -> Spot:
    try:
        spot = read_spot([range] if against is None else [range, against], (), dead, game, fewest=1, may_sample=True)
    except PokerError as error:
        if against is None:
            error.players = ()
        raise
    check_dealable(spot)
    return spot


def _no_flop() -> SpotError:
    return SpotError("none of the flops can come: each needs a card that is dead, or that a player must hold")


def _result(spot: Spot, found: list[RowSums], seed: int | None, only: bool) -> Flops:
    if not (total := sum(each.row.weight * each.weight for each in found)):
        raise _no_flop()
    has_equity = len(spot.seats) > 1
    some_hits = next(each.hits for each in found if each.hits)

    def figures(members: list[tuple[float, RowSums]]) -> dict[str, Any]:
        """The fields that `Flops` and `FlopGroup` share, over rows with these weights."""
        members = [(weight, each) for weight, each in members if weight and each.hits]
        weights = [weight for weight, _ in members]
        deals = sum(weight * each.weight for weight, each in members)
        shares = sum(weight * flop.shares for weight, each in members for flop in each.flops)
        fields = {"equity": min(1.0, shares / deals) if deals and has_equity else None}
        hits = [added(own, weights) for own in zip(*(each.hits for _, each in members), strict=True)]
        chances: dict[str, Chances] = {}
        for prefix, own in zip(
            ("", "against_"), hits or [each._replace(total=0.0) for each in some_hits], strict=False
        ):
            chances[f"{prefix}made"], chances[f"{prefix}features"] = _chances(own)
        return {**fields, **chances, "error": standard_error(members, has_equity)}

    def texture(name: str, members: list[tuple[float, RowSums]]) -> FlopGroup:
        return FlopGroup(name, (), sum(weight * each.weight for weight, each in members) / total, **figures(members))

    def row(each: RowSums) -> FlopGroup:
        cards, chance = each.row.cards, each.row.weight * each.weight / total
        return FlopGroup(run_together(cards), cards, chance, weight=each.row.given_weight, **figures([(1.0, each)]))

    weighted = [(each.row.weight, each) for each in found]
    by_texture: dict[str, list[tuple[float, RowSums]]] = {name: [] for name in TEXTURES}
    for weight, each in weighted:
        for name in textures_of(each.row.cards, spot.game):
            by_texture[name].append((weight, each))
    spread = (
        (min(1.0, flop.shares / flop.weight), weight * flop.weight / total)
        for weight, each in weighted
        for flop in each.flops
        if has_equity and weight and flop.weight
    )
    result = Flops(
        textures=Textures({name: texture(name, members) for name, members in by_texture.items()}),
        flops=tuple(map(row, found)),
        spread=tuple(sorted(spread, reverse=True)),
        method="exact" if seed is None else "sample",
        deals=None if seed is None else round(sum(each.weight for each in found)),
        seed=seed,
        only=only,
        flop_error=flop_error(weighted) if has_equity else 0.0,
        **figures(weighted),
    )
    return with_setting(result, spot.setting)


def _chances(hits: FeatureCounts) -> list[Chances]:
    total, *tables = hits
    return [Chances({key: total and min(1.0, hit / total) for key, hit in table.items()}) for table in tables]
