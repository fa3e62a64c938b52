"""How one hand ends, with nobody else at the table. It is counted, or after several draws sampled."""

from collections.abc import Sequence
from itertools import accumulate
from math import comb, sqrt
from operator import mul
from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import MORE_CARDS, best_plan
from handrank.equities.sample.dealers import find_dealer
from handrank.equities.sample.keeping import best_keep, trial_totals
from handrank.equities.sample.rounds import sample
from handrank.equities.spot import Spot
from handrank.rules.drawing import Keep
from handrank.rules.facts import every_pot_plays_any, plays_board
from handrank.rules.game import Game

DEALS = 100_000
_SEED = 1
_MAX_COST = 5 * 60 * SECOND


def score_counts(spot: Spot, side: int = 0, progress: Progress | None = None) -> list[float]:
    """For each score from 0 up, the ways that the spot's one player ends with it."""
    game, [seat] = spot.game, spot.seats
    if seat.missing and every_pot_plays_any(game):
        # It does not matter whether a card goes to the hand or the board, so each set of cards is counted once.
        # This must hold for every pot, so that both pots of a split game count the same deals.
        spot = spot.dealing_only(seat.missing + spot.to_come)
    elif spot.to_come and not plays_board(game, side):  # Each hand scores the same on every board.
        boards = comb(spot.unseen.bit_count() - seat.missing, spot.to_come)
        return [boards * ways for ways in score_counts(spot.dealing_only(seat.missing), side, progress)]
    return best_plan(spot.by_score(side)).run(MORE_CARDS, None, progress, _MAX_COST).row_weights


class Strengths(NamedTuple):
    """For each score in one pot, how many of all the hands it beats, with a tie counting half."""

    beaten: list[float]
    hands: float

    def mean(self, counts: list[float]) -> float:
        """The sums are exact, so equal holds tie."""
        return sum(map(mul, counts, self.beaten)) / (sum(counts) * self.hands)

    def error(self, sampled: list[float]) -> float:
        """The standard error of the mean of `DEALS` sampled scores."""
        mean = sum(map(mul, sampled, self.beaten)) / DEALS
        squares = (count * (each - mean) ** 2 for count, each in zip(sampled, self.beaten, strict=True))
        return sqrt(sum(squares)) / DEALS / self.hands


def strengths_in(game: Game) -> list[Strengths]:
    """For each pot of a game that has no board."""
    by_pot = (score_counts(Spot.empty(game).dealing_only(game.hole), side) for side in range(len(game.pots)))
    return [
        Strengths([up_to - level / 2 for up_to, level in zip(accumulate(others), others, strict=True)], sum(others))
        for others in by_pot
    ]


def sampled_counts(spot: Spot, keep: Keep) -> list[list[float]]:
    """For each pot, how many of the same `DEALS` deals end with each score."""
    by_pot = (spot.by_score(side) for side in range(len(spot.game.pots)))
    return [sample(each, DEALS, None, _SEED, None, None, [keep]).row_weights for each in by_pot]


def strongest_keep(spot: Spot, strengths: Sequence[Strengths]) -> Keep:
    """The ranks with which the hand beats the most others in the end."""
    by_pot = [(each := spot.by_score(side), find_dealer(each), own.beaten) for side, own in enumerate(strengths)]

    def trial(_player: int, keep: Sequence[Keep], stream: int, deals: int) -> float:
        runs = ((trial_totals(each, dealer, keep, stream, deals), own) for each, dealer, own in by_pot)
        return sum(sum(map(mul, totals.row_weights, own)) for totals, own in runs)

    return best_keep(spot, None, DEALS, trial=trial)[0]
