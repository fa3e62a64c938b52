"""How a range hits, and its equity, over every flop."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, read_progress
from handrank._kernel.combos import Combos
from handrank._kernel.masks import cards_in
from handrank.analysis.result import Table, game_for, is_like_holdem
from handrank.cards.card import Card, Cards
from handrank.equities.exact.solve import best_plan
from handrank.equities.measures import parts
from handrank.equities.reading import Player, read_alone, read_spot
from handrank.equities.setting import Result, setting_of, with_setting
from handrank.equities.spot import Spot
from handrank.errors import Remedy
from handrank.features.classify import classify, weights_of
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
    """A texture, or the flops that are `cards` but for suits. The chances in it are given that such a flop comes."""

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
    """The chance of each made hand and feature, and the equity: over all flops, by texture, and flop by flop."""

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
    """Weights of deals: all of them, the part that the range wins, and those with each made hand and feature."""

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
    """Each flop counts by its chance, given the cards that the players hold. One that cannot come is left out."""
    game = game_for("flops", game, is_like_holdem, "hold'em without wild cards")
    report = read_progress(progress) or (lambda _: None)
    spot = (
        read_alone(range, (), dead, game) if against is None else read_spot([range, against], (), dead, game)
    ).listed()
    masks, rows = distinct_flops()
    equities, done = [0.0] * len(masks), 0.0
    if against is not None:
        plan = best_plan(spot.by_flop(rows, len(masks)))
        totals = plan.run(Remedy("give narrower ranges"), progress=lambda part: report(_EQUITY_PART * part))
        equities, done = parts(totals.row_shares(0), totals.row_weights), _EQUITY_PART

    by_flop: dict[tuple[Card, ...], _Sums] = {}
    for place, (mask, equity) in enumerate(zip(masks, equities, strict=True)):
        if (combos := _on_flops_like(mask, spot)).length:
            found = classify(combos, flop := cards_in(mask), game)
            weight, *hits = weights_of(
                combos, [(1 << combos.length) - 1, *found.made.values(), *found.features.values()]
            )
            by_flop[flop] = _Sums(weight, weight * equity, hits)
        report(done + (1 - done) * (place + 1) / len(masks))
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
    each = tuple(group("".join(card.short for card in flop), flop, [sums]) for flop, sums in by_flop.items())
    return with_setting(Flops(every.made, every.features, every.equity, textures, each), spot.setting)


def _on_flops_like(flop: int, spot: Spot) -> Combos:
    """The first player's combos on every flop like this one, with suits renamed to make each of them this one."""
    mine, theirs, *_ = *(seat.combos for seat in spot.seats), _NOBODY
    return Combos(2, *native.fold_flops(mine, theirs, spot.live, flop))


def _added(members: list[_Sums]) -> _Sums:
    hits = [sum(column) for column in zip(*(sums.hits for sums in members), strict=True)]
    return _Sums(sum(sums.weight for sums in members), sum(sums.won for sums in members), hits)
