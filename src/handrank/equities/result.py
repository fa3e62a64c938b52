"""What `equity` returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal

from handrank._kernel.payouts import HIGH_SHARE, MEASURES, SHARE, TIES, WINS
from handrank.equities.exact import Totals
from handrank.equities.sampled import standard_errors
from handrank.equities.spot import Spot
from handrank.notebook import Drawn

NOISE = 1e-14


@dataclass(frozen=True)
class PlayerEquity:
    """`equity` is the average share of the pot; `win` and `tie` are the chances of all of it and of a part."""

    equity: float
    win: float
    tie: float
    error: float
    high: float | None
    low: float | None
    hand: str = field(compare=False)


@dataclass(frozen=True)
class Equity(Drawn):
    """`deals` were covered, or drawn with `seed`. An exact result has no seed."""

    method: Literal["exact", "sample"]
    deals: int
    seed: int | None
    players: tuple[PlayerEquity, ...]

    _setting = ""  # for the title of its picture; not a field


def parts(amounts: Iterable[float], wholes: Iterable[float]) -> list[float]:
    """The quick methods subtract, which can leave a trace where the answer is exactly 0 or 1."""
    return [
        0.0 if whole <= 0 or amount < NOISE * whole else 1.0 if amount > (1 - NOISE) * whole else amount / whole
        for amount, whole in zip(amounts, wholes, strict=False)
    ]


def result_of(spot: Spot, totals: Totals, seed: int | None) -> Equity:
    sums, split = totals.sums, spot.game._split
    errors = [0.0] * len(spot.seats) if seed is None else standard_errors(sums)
    players = []
    for player, name in enumerate(spot.names):
        own = sums[1 + player * MEASURES :]
        amounts = own[SHARE], own[WINS], own[TIES], own[HIGH_SHARE], own[SHARE] - own[HIGH_SHARE]
        equity, win, tie, *sides = parts(amounts, repeat(sums[0]))
        high, low = sides if split else (None, None)
        players.append(PlayerEquity(equity, win, tie, errors[player], high, low, name))
    result = Equity("exact" if seed is None else "sample", totals.deals, seed, tuple(players))
    object.__setattr__(result, "_setting", spot.setting)
    return result
