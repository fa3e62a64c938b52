"""The one place that chooses between counting a spot exactly and sampling it."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from handrank._kernel.chunks import Progress, part_of
from handrank.equities.costs import SECOND
from handrank.equities.draws import check_several_draws
from handrank.equities.exact.solve import best_plan
from handrank.equities.result import Equity, result_of
from handrank.equities.sample.keeping import best_keep
from handrank.equities.sample.rounds import likely_deals, sample
from handrank.equities.spot import Spot
from handrank.errors import Remedy, SpotError
from handrank.hands.seeds import random_number
from handrank.rules.drawing import Keep
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

ALWAYS, NEVER = float("inf"), -1.0
QUICK = 1.6 * SECOND  # about a second on two cores
SEED_BYTES = 6  # so that a seed survives JSON, whose readers may keep only 53 bits
_DEFAULT_ERROR = 0.0002
_SEARCH_SHARE = 0.5  # of the progress that is shown
SAMPLE_INSTEAD = Remedy("sample instead", "method", "sample")


class Effort(NamedTuple):
    """A spot is counted if that costs at most `exact_up_to`. Otherwise it is sampled, to `trials` or to `error`."""

    exact_up_to: float = QUICK
    trials: int | None = None
    error: float | None = None
    seed: int | None = None

    @property
    def wanted_error(self) -> float | None:
        """The caller's, or if they set no limit at all, the usual one."""
        return _DEFAULT_ERROR if self.trials is None and self.error is None else self.error

    def chosen_seed(self) -> int:
        """The caller's seed, or else a new one."""
        return random_number(SEED_BYTES, None, "") if self.seed is None else self.seed


def effort_for_rows(game: Game, opponents: int, error: float) -> Effort:
    """For `batch.equity`, where the choice must not depend on a row's cards: one column has one kind of answer."""
    return Effort(ALWAYS if opponents == 1 and game.hole == 2 else NEVER, error=error)


def solve(
    spot: Spot,
    effort: Effort,
    threads: int | None,
    progress: Progress | None,
    remedy: Remedy = SAMPLE_INSTEAD,
    keep: Sequence[Keep | None] | None = None,
) -> Equity:
    """Each player's equity. `remedy` is the advice for a spot that must be counted and is out of reach.

    `keep` has each player's ranks for several draws, with None for those that are to be found.
    """
    exact_up_to, trials, _, _ = effort
    given = keep or ([None] * len(spot.seats) if draw_count(spot.game) > 1 else [])
    if several_draws := bool(given) and spot.has_several_draws:
        check_draws_can_be_played(spot, effort, remedy)
    elif exact_up_to != NEVER and not spot.unlisted and (plan := best_plan(spot)).cost <= exact_up_to:
        return result_of(spot, plan.run(remedy, threads, progress), None, given)
    seed, error = effort.chosen_seed(), effort.wanted_error
    if not several_draws:
        return result_of(spot, sample(spot, trials, error, seed, threads, progress), seed, given)

    plays_by = [own is not None or spot.to_draw(player) > 0 for player, own in enumerate(given)]
    search = _SEARCH_SHARE if None in compress(given, plays_by) else 0
    found = best_keep(spot, given, likely_deals(trials, error), threads, part_of(progress, 0, search))
    totals = sample(spot, trials, error, seed, threads, part_of(progress, search, 1 - search), found)
    return result_of(spot, totals, seed, [own if used else None for own, used in zip(found, plays_by, strict=True)])


def check_draws_can_be_played(spot: Spot, effort: Effort, remedy: Remedy = SAMPLE_INSTEAD) -> None:
    check_several_draws(spot.game)
    if effort.exact_up_to == ALWAYS:
        raise SpotError("several draws cannot be counted exactly, unless everyone stands pat", remedy=remedy)
