"""What `equity` returns."""

from dataclasses import dataclass, field
from typing import Literal

from handrank._kernel.payouts import HIGH_SHARE, MEASURES, SHARE, TIES, WINS
from handrank.equities.exact import Totals
from handrank.equities.sampled import standard_errors
from handrank.equities.spot import Spot

_NOISE = 1e-14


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
class Equity:
    """`deals` were covered, or drawn with `seed`. An exact result has no seed."""

    method: Literal["exact", "sample"]
    deals: int
    seed: int | None
    players: tuple[PlayerEquity, ...]


def part(amount: float, whole: float) -> float:
    """The quick methods subtract, which can leave a trace where the answer is exactly 0 or 1."""
    fraction = amount / whole
    return 0.0 if fraction < _NOISE else 1.0 if fraction > 1 - _NOISE else fraction


def result_of(spot: Spot, totals: Totals, seed: int | None) -> Equity:
    sums, split = totals.sums, spot.game._split
    errors = [0.0] * len(spot.seats) if seed is None else standard_errors(sums)
    players = []
    for player, name in enumerate(spot.names):
        own = sums[1 + player * MEASURES :]
        high = part(own[HIGH_SHARE], sums[0]) if split else None
        low = part(own[SHARE] - own[HIGH_SHARE], sums[0]) if split else None
        equity, win, tie = part(own[SHARE], sums[0]), part(own[WINS], sums[0]), part(own[TIES], sums[0])
        players.append(PlayerEquity(equity, win, tie, errors[player], high, low, name))
    return Equity("exact" if seed is None else "sample", totals.deals, seed, tuple(players))
