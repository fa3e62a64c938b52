"""The one place that chooses between counting a spot exactly and sampling it."""

from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import best_plan
from handrank.equities.result import Equity, result_of
from handrank.equities.sample.rounds import sample
from handrank.equities.spot import Spot
from handrank.errors import Remedy
from handrank.hands.seeds import random_number
from handrank.rules.game import Game

ALWAYS, NEVER = float("inf"), -1.0
QUICK = 1.6 * SECOND  # about a second on two cores
SEED_BYTES = 6  # so that a seed survives JSON, whose readers may keep only 53 bits
_DEFAULT_ERROR = 0.0002
_SAMPLE_INSTEAD = Remedy("sample instead", "method", "sample")


class Effort(NamedTuple):
    """A spot is counted if that costs at most `exact_up_to`. Otherwise it is sampled, to `trials` or to `error`."""

    exact_up_to: float = QUICK
    trials: int | None = None
    error: float | None = None
    seed: int | None = None


def effort_for_rows(game: Game, opponents: int, error: float) -> Effort:
    """For `batch.equity`, where the choice must not depend on a row's cards: one column has one kind of answer."""
    return Effort(ALWAYS if opponents == 1 and game.hole == 2 else NEVER, error=error)


def solve(
    spot: Spot, effort: Effort, threads: int | None, progress: Progress | None, remedy: Remedy = _SAMPLE_INSTEAD
) -> Equity:
    """Each player's equity. `remedy` is the advice for a spot that must be counted and is out of reach."""
    exact_up_to, trials, error, seed = effort
    if exact_up_to != NEVER and not spot.unlisted and (plan := best_plan(spot)).cost <= exact_up_to:
        return result_of(spot, plan.run(remedy, threads, progress), None)
    if seed is None:
        seed = random_number(SEED_BYTES, None, "")
    if trials is None and error is None:
        error = _DEFAULT_ERROR
    return result_of(spot, sample(spot, trials, error, seed, threads, progress), seed)
