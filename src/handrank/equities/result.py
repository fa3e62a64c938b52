"""What `equity` returns."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import repeat
from typing import ClassVar, Literal, NamedTuple, cast

from handrank._kernel.totals import Totals
from handrank.equities.measures import measures_of, parts
from handrank.equities.setting import Result, with_setting
from handrank.equities.spot import Spot
from handrank.frozen import Frozen, set_fields
from handrank.notebook import Reported


class _Outcomes(NamedTuple):
    """Parts of the pot with their weights, kept as they came, since adding fractions is slow."""

    taken: list[tuple[Fraction, float]]
    weight: float

    def chances(self) -> dict[Fraction, float]:
        sums: defaultdict[Fraction, float] = defaultdict(float)
        for part, weight in self.taken:
            sums[part] += weight
        sums[Fraction()] = self.weight - sum(sums.values())
        order = sorted(sums, reverse=True)
        chances = parts(map(sums.__getitem__, order), repeat(self.weight))
        return {part: chance for part, chance in zip(order, chances, strict=True) if chance}


@dataclass(frozen=True)
class PlayerEquity(Frozen, Reported):
    """`equity` is the average share of the pot; `win` and `tie` are the chances of all of it and of a part."""

    equity: float
    win: float
    tie: float
    error: float
    high: float | None
    low: float | None
    hand: str = field(compare=False)

    _outcomes: ClassVar[_Outcomes | None] = None  # set on each result, but not a field; pickles of 1.0.0 have none

    @property
    def shares(self) -> Mapping[Fraction, float]:
        """Each part of the pot that the player can take, the largest first, to the chance of taking just that."""
        return self._outcomes.chances() if self._outcomes else {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"hand": self.hand}


class _Written:
    """A field that may be given a `Range`, and gives its text."""

    def __get__(self, player: PlayerEquity | None, owner: type) -> "str | _Written":
        return self if player is None else str(vars(player)["hand"])

    def __set__(self, player: PlayerEquity, hand: object) -> None:
        vars(player)["hand"] = hand


# Not in the class, where `dataclass` would take it for a default.
PlayerEquity.hand = cast(str, _Written())


@dataclass(frozen=True)
class Equity(Result):
    """`deals` were covered, or drawn with `seed`. An exact result has no seed."""

    method: Literal["exact", "sample"]
    deals: int
    seed: int | None
    players: tuple[PlayerEquity, ...]


def result_of(spot: Spot, totals: Totals, seed: int | None) -> Equity:
    players = []
    for own, name in zip(measures_of(totals), spot.setting.unwritten_hands, strict=True):
        amounts = own.share, own.wins, own.ties, own.high_share, own.share - own.high_share
        equity, win, tie, *sides = parts(amounts, repeat(totals.weight))
        high, low = sides if spot.is_split else (None, None)
        error = own.error
        players.append(PlayerEquity(equity, win, tie, error, high, low, cast(str, name)))
        set_fields(players[-1], _outcomes=_Outcomes(own.parts, totals.weight))
    return with_setting(Equity("exact" if seed is None else "sample", totals.deals, seed, tuple(players)), spot.setting)
