"""What `equity` returns."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import repeat
from typing import ClassVar, Literal, NamedTuple

from handrank._kernel.totals import Totals
from handrank.equities.measures import measures_of, parts
from handrank.equities.setting import Result, Setting
from handrank.equities.spot import Spot
from handrank.frozen import Frozen, with_fields
from handrank.notebook import Reported
from handrank.ranges.range import Range
from handrank.rules.drawing import Keep, keep_text

Taken = tuple[list[tuple[Fraction, float]], float]  # the fields of `_Outcomes`
Figures = tuple[float, float, float, float | None, float | None, Taken]  # equity, win, tie, high, low and shares


class _Outcomes(NamedTuple):
    """The parts of the pot that a player takes, with their weights. Adding them up is slow, so it waits until asked."""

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
    """One player's part of an `Equity`.

    Attributes:
        equity: The average share of the pot, from 0 to 1.
        win, tie: The chances of taking all of the pot, and of taking only a part.
        error: The standard error of `equity`, or 0 if it is exact.
        high, low: The parts of `equity` from the first and second pots of a split game, whatever their names.
            Otherwise None. If nobody qualifies for the second pot, all the money counts as the first's.
        hand: The player's cards or range, as text.
        keep: With several draws, the ranks that the player kept, such as "8" or "7/9". None with fewer draws, and
            for a player who stands pat and was given none.

    >>> from handrank import equity
    >>> player = equity(["AhKd", "AsKc"], board="2c 7d 9h Js").players[0]
    >>> player.hand, player.equity, player.win, player.tie
    ('AhKd', 0.5, 0.0, 1.0)
    """

    equity: float
    win: float
    tie: float
    error: float
    high: float | None
    low: float | None
    hand: str = field(compare=False)
    keep: str | None = None

    _outcomes: ClassVar[Taken | None] = None  # set on each instance, but kept out of the dataclass fields

    @property
    def shares(self) -> Mapping[Fraction, float]:
        """Maps each part of the pot that the player can take, the largest first, to the chance of taking it."""
        return _Outcomes(*self._outcomes).chances() if self._outcomes else {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"hand": self.hand}


# The `hand` field may be given a `Range`, whose text is slow to write, so it is written only when it is read.
# The property is set here because `dataclass` would take one in the class body for the field's default.
PlayerEquity.hand = property(  # type: ignore[assignment]
    lambda player: str(vars(player)["hand"]),
    lambda player, hand: vars(player).update(hand=hand),
    doc="The player's cards or range, as text.",
)


@dataclass(frozen=True)
class Equity(Result):
    """The result of `equity`.

    Attributes:
        method: "exact" or "sample".
        deals: How many deals were counted or sampled.
        seed: The seed that repeats a sampled result. None if it is exact.
        players: A `PlayerEquity` for each player, in order.

    >>> from handrank import equity
    >>> result = equity(["AhKh", "QsQd"])
    >>> result.method, result.deals, result.seed  # every five of the other 48 cards
    ('exact', 1712304, None)
    """

    method: Literal["exact", "sample"]
    deals: int
    seed: int | None
    players: tuple[PlayerEquity, ...]


def result_of(spot: Spot, totals: Totals, seed: int | None, keep: Sequence[Keep | None] | None = None) -> Equity:
    """`keep` has each player's ranks, if several draws were left."""
    players = []
    for own, name in zip(measures_of(totals), spot.setting.unwritten_hands, strict=True):
        amounts = own.share, own.wins, own.ties, own.high_share, own.share - own.high_share
        equity, win, tie, *sides = parts(amounts, repeat(totals.weight))
        high, low = sides if spot.is_split else (None, None)
        players.append(new_player((equity, win, tie, high, low, (own.parts, totals.weight)), own.error, name))
    setting = spot.setting
    if keep:
        for player, ranks in zip(players, keep, strict=True):
            vars(player)["keep"] = keep_text(ranks) if ranks else None
        rules = (player.keep if spot.to_draw(seat) else None for seat, player in enumerate(players))
        setting = setting._replace(keep=tuple(rules))
    return new_equity(totals.deals, seed, players, setting)


def new_player(figures: Figures, error: float, hand: str | Range) -> PlayerEquity:
    equity, win, tie, high, low, taken = figures
    fields = {
        "equity": equity,
        "win": win,
        "tie": tie,
        "error": error,
        "high": high,
        "low": low,
        "hand": hand,
        "_outcomes": taken,
    }
    return with_fields(PlayerEquity, fields)


def new_equity(deals: int, seed: int | None, players: list[PlayerEquity], setting: Setting) -> Equity:
    method = "exact" if seed is None else "sample"
    fields = {"method": method, "deals": deals, "seed": seed, "players": tuple(players), "_setting": setting}
    return with_fields(Equity, fields)
