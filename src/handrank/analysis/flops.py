"""How a range hits, and its equity, over every flop."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress
from handrank._kernel.combos import Combos
from handrank._kernel.masks import CardSet, cards_in
from handrank.analysis.result import Table, game_for, is_like_holdem
from handrank.cards.card import Card, Cards, run_together
from handrank.equities.exact.solve import best_plan
from handrank.equities.measures import parts
from handrank.equities.reading import Player, read_alone, read_spot
from handrank.equities.setting import Result, setting_of, with_setting
from handrank.equities.spot import Spot
from handrank.errors import Remedy
from handrank.features.classify import count_features
from handrank.features.textures import TEXTURES, distinct_flops, textures_of
from handrank.notebook import Pictured
from handrank.rules.game import Game

_NOBODY = Combos(2, b"", b"")
_EQUITY_PART = 0.9  # of the progress


class Chances(Table[str, float]):
    """The chance of each made hand, or of each feature."""


class Textures(Table[str, "FlopGroup"]):
    """The flops of each texture."""


@dataclass(frozen=True, repr=False)
class FlopGroup(Pictured):
    """Part of what `flops` returns: the flops of one texture, or those that differ from one flop only by suits.

    Attributes:
        name: The texture, such as "monotone", or the flop, such as "AsKsQh".
        cards: That flop's cards. A texture has none.
        chance: The chance that such a flop comes.
        made, features, equity: As in `Flops`, given that such a flop comes.

    >>> round(flops("random").textures["monotone"].chance * 22_100)  # 286 flops in each suit
    1144
    """

    name: str
    cards: tuple[Card, ...]
    chance: float
    made: Mapping[str, float]
    features: Mapping[str, float]
    equity: float | None

    def __repr__(self) -> str:
        equity = "" if self.equity is None else f", equity {self.equity:.4f}"
        return f"<FlopGroup {self.name}: chance {self.chance:.6f}{equity}>"


@dataclass(frozen=True, repr=False)
class Flops(Result):
    """What `flops` returns.

    Attributes:
        made: The chance of flopping each hand, by its label, such as "PAIR".
        features: The chance of each feature, such as "top_pair" or "flush_draw".
        equity: The range's equity against the opponent, or None if there is no opponent.
        textures: A `FlopGroup` for each texture, such as "rainbow", "paired" or "ace_high".
        flops: A `FlopGroup` for each flop that differs from the others by more than suits, the highest first.

    >>> len(flops("random").flops)
    1755
    """

    made: Mapping[str, float]
    features: Mapping[str, float]
    equity: float | None
    textures: Mapping[str, FlopGroup]
    flops: tuple[FlopGroup, ...]

    def __repr__(self) -> str:
        equity = "" if self.equity is None else f", equity {self.equity:.4f}"
        hands = " v ".join(setting.hands) if (setting := setting_of(self)) else "a range"
        return f"<Flops of {hands[:80]}: {len(self.flops):,} flops{equity}>"


class _Sums(NamedTuple):
    """The weight of the deals on some flops: in all, won by the range, and with each made hand and feature."""

    weight: float
    won: float
    hits: list[float]


def flops(
    range: Player,
    *,
    against: Player | None = None,
    dead: Cards | None = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Flops:
    """How often a range flops each made hand and draw, and its equity once each flop is dealt.

    The figures are exact. They are given over all flops, by texture, and flop by flop. Each flop counts by its chance,
    given the cards that the players hold, and one that cannot come is left out.

    Args:
        range: A `Range`, its text, or known cards.
        against: An opponent, in the same forms. Without one there are no equities.
        dead, progress: As in `equity`.
        game: Hold'em or short deck, without wild cards.

    Raises:
        GameError: The game is not one of those.
        SpotError: A range has no live combo, or the equities would take too long.
        PokerError: A range or the cards are bad.

    >>> round(flops("AsKs").features["flush_draw"], 4)  # two of the 11 spades and one of 39 others, in 19,600 flops
    0.1094
    """
    game = game_for("flops", game, is_like_holdem, "hold'em without wild cards")
    report = read_progress(progress) or (lambda _: None)
    spot = read_alone(range, (), dead, game) if against is None else read_spot([range, against], (), dead, game)
    spot = spot.listed()
    masks, rows = distinct_flops()
    equities, done = [0.0] * len(masks), 0.0
    if against is not None:
        plan = best_plan(spot.by_flop(rows, len(masks)))
        totals = plan.run(Remedy("give narrower ranges"), progress=lambda part: report(_EQUITY_PART * part))
        equities, done = parts(totals.row_shares(0), totals.row_weights), _EQUITY_PART

    by_flop: dict[tuple[Card, ...], _Sums] = {}
    for index, (mask, equity) in enumerate(zip(masks, equities, strict=True)):
        if (combos := _combos_on(mask, spot)).length:
            found = count_features(combos, mask, game)
            weight, hits = found.total, [*found.made.values(), *found.features.values()]
            by_flop[cards_in(mask)] = _Sums(weight, weight * equity, hits)
        report(done + (1 - done) * (index + 1) / len(masks))
    by_texture: dict[str, list[_Sums]] = {name: [] for name in TEXTURES}
    for flop, sums in by_flop.items():
        for name in textures_of(flop, game):
            by_texture[name].append(sums)
    total = sum(sums.weight for sums in by_flop.values())

    def group(name: str, cards: tuple[Card, ...], members: list[_Sums]) -> FlopGroup:
        weight, won, hits = members[0] if len(members) == 1 else _added(members)
        chances = iter([min(1.0, hit / weight) for hit in hits])
        made, features = (Chances({key: next(chances, 0.0) for key in keys}) for keys in (found.made, found.features))
        return FlopGroup(name, cards, weight / total, made, features, won / weight if weight and done else None)

    every = group("", (), list(by_flop.values()))
    textures = Textures({name: group(name, (), members) for name, members in by_texture.items()})
    each = tuple(group(run_together(flop), flop, [sums]) for flop, sums in by_flop.items())
    return with_setting(Flops(every.made, every.features, every.equity, textures, each), spot.setting)


def _combos_on(flop: CardSet, spot: Spot) -> Combos:
    """The first player's combos on all the flops that are suit-isomorphic to this one, mapped on to it and added up."""
    mine, theirs, *_ = *(seat.combos for seat in spot.seats), _NOBODY
    return Combos(2, *native.fold_flops(mine, theirs, spot.live, flop))


def _added(members: list[_Sums]) -> _Sums:
    hits = [sum(column) for column in zip(*(sums.hits for sums in members), strict=True)]
    return _Sums(sum(sums.weight for sums in members), sum(sums.won for sums in members), hits)
