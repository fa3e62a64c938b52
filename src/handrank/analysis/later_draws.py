"""How one hand ends after several draws, with nobody else at the table. It is sampled."""

from collections.abc import Sequence
from math import sqrt
from operator import mul

from handrank.equities.sample.dealers import find_dealer
from handrank.equities.sample.keeping import best_keep, trial_totals
from handrank.equities.sample.rounds import sample
from handrank.equities.spot import Spot
from handrank.rules.drawing import Keep

DEALS = 100_000
_SEED = 1


def sampled_counts(spot: Spot, keep: Keep) -> list[list[float]]:
    """For each pot, how many of the same `DEALS` deals end with each score."""
    by_pot = (spot.by_score(side) for side in range(len(spot.game.pots)))
    return [sample(each, DEALS, None, _SEED, None, None, [keep]).row_weights for each in by_pot]


def strongest_keep(spot: Spot, worth: Sequence[Sequence[float]]) -> Keep:
    """The ranks with which the hand ends best. `worth` has, for each pot, a number for each score."""
    by_pot = [(each := spot.by_score(side), find_dealer(each), own) for side, own in enumerate(worth)]

    def trial(_player: int, keep: Sequence[Keep], stream: int, deals: int) -> float:
        runs = ((trial_totals(each, dealer, keep, stream, deals), own) for each, dealer, own in by_pot)
        return sum(sum(map(mul, totals.row_weights, own)) for totals, own in runs)

    return best_keep(spot, None, DEALS, trial=trial)[0]


def standard_error(counts: Sequence[float], worth: Sequence[float]) -> float:
    """Of the mean worth of these sampled scores."""
    mean = sum(map(mul, counts, worth)) / DEALS
    return sqrt(sum(count * (each - mean) ** 2 for count, each in zip(counts, worth, strict=True))) / DEALS
