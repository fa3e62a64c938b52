"""Turns the weights of outcomes into each player's share, wins, ties and standard error."""

from array import array
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from operator import add

from handrank._kernel.totals import ChunkTotals, Totals

NOISE = 1e-14  # A part of the pot that is this near to 0 or 1 differs from it only by rounding.
# A rare outcome may not have come yet, or too seldom to show its spread. As in Agresti and Coull's interval,
# allowing for four more such deals keeps 95% of estimates within two errors.
UNSEEN_DEALS = 4

BlockSums = tuple[float, bytes, bytes]  # see sample.h


def unseen_variance(boards_each: int) -> int:
    """The allowance for rare outcomes. A rare hand that has not come yet would have decided all of its boards."""
    return UNSEEN_DEALS * boards_each**2


def error_of_mean(variance: float, deals: float, boards_each: int = 1) -> float:
    """The standard error of a mean over sampled deals, given the variance of their sum. It is never 0."""
    return min(0.5, sqrt(variance + unseen_variance(boards_each)) / deals)


class SampledTotals(Totals):
    """Totals that also keep sums over blocks, for the error of deals that shared their hands. See sample.c."""

    def __init__(self, empty: Totals) -> None:
        vars(self).update(vars(empty))
        self.boards_each = 1  # the most deals that have shared one set of hands
        self._in_blocks = 0
        self._deals_squared = 0.0
        self._share_by_deals, self._share_squared = [0.0] * self.players, [0.0] * self.players

    def add_run(self, run: tuple[ChunkTotals, int, int, BlockSums]) -> None:
        chunk, _, _, (deals_squared, share_by_deals, share_squared) = run
        self.add(chunk)
        if deals_squared:
            self._in_blocks += chunk[0]
            self._deals_squared += deals_squared
            for sums, more in (self._share_by_deals, share_by_deals), (self._share_squared, share_squared):
                sums[:] = map(add, sums, array("d", more))

    def standard_error(self, player: int, own: "Measures") -> float:
        mean = own.share / self.deals
        of_one_deal = max(own.squared_share - own.share * mean, 0) / max(self.deals - 1, 1)
        of_blocks = self._share_squared[player] - mean * (2 * self._share_by_deals[player] - mean * self._deals_squared)
        variance = of_one_deal * (self.deals - self._in_blocks) + max(of_blocks, 0)
        return error_of_mean(variance, self.deals, self.boards_each)


class Measures:
    """One player's sums, each deal counting by its weight."""

    share = squared_share = wins = ties = high_share = error = 0.0

    def __init__(self) -> None:
        self.parts: list[tuple[Fraction, float]] = []  # of the pot, each with its weight


def measures_of(totals: Totals) -> list[Measures]:
    players = [Measures() for _ in range(totals.players)]
    for (player, part, share, high), weight in totals.outcomes():
        own = players[player]
        own.parts.append((part, weight))
        own.share += weight * share
        own.squared_share += weight * share * share
        own.high_share += weight * high
        if share == 1:
            own.wins += weight
        else:
            own.ties += weight
    if isinstance(totals, SampledTotals):
        for player, own in enumerate(players):
            own.error = totals.standard_error(player, own)
    return players


def parts(amounts: Iterable[float], wholes: Iterable[float]) -> list[float]:
    """Each amount over its whole. Some methods subtract, so a ratio within rounding of 0 or 1 is set to that."""
    return [
        0.0 if whole <= 0 or amount < NOISE * whole else 1.0 if amount > (1 - NOISE) * whole else amount / whole
        for amount, whole in zip(amounts, wholes, strict=False)
    ]
