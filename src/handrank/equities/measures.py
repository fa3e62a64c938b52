"""From the weights of outcomes to what a player wants to know."""

from collections.abc import Iterable
from math import sqrt

from handrank._kernel.totals import Totals

NOISE = 1e-14
# A rare outcome may not have come yet, or too seldom to show its spread. As in Agresti and Coull's interval,
# allowing for four more such deals keeps 95% of estimates within two errors.
UNSEEN_DEALS = 4


class Measures:
    """One player's sums, each deal counting by its weight."""

    share = squared_share = wins = ties = high_share = 0.0

    def standard_error(self, trials: float) -> float:
        variance = max(self.squared_share - self.share**2 / trials, 0) / max(trials - 1, 1)
        return min(0.5, sqrt((variance + UNSEEN_DEALS / trials) / trials))


def measures_of(totals: Totals) -> list[Measures]:
    players = [Measures() for _ in range(totals.players)]
    for (player, _, share, high), weight in totals.outcomes():
        own = players[player]
        own.share += weight * share
        own.squared_share += weight * share * share
        own.high_share += weight * high
        if share == 1:
            own.wins += weight
        else:
            own.ties += weight
    return players


def parts(amounts: Iterable[float], wholes: Iterable[float]) -> list[float]:
    """The quick methods subtract, which can leave a trace where the answer is exactly 0 or 1."""
    return [
        0.0 if whole <= 0 or amount < NOISE * whole else 1.0 if amount > (1 - NOISE) * whole else amount / whole
        for amount, whole in zip(amounts, wholes, strict=False)
    ]
