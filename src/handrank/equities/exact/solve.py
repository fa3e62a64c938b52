"""Exact totals, by whichever method has the least work to do."""

from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank._kernel.totals import Totals
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.exact.count import COUNT
from handrank.equities.exact.count_three import THREE_WAY_COUNT
from handrank.equities.exact.matchup_table import MATCHUP_TABLE
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import SWEEP
from handrank.equities.exact.sweep_subsets import SUBSET_SWEEP
from handrank.equities.exact.sweep_three import THREE_WAY_SWEEP
from handrank.equities.exact.walk import WALK, max_deals
from handrank.equities.sample.dealers import check_dealable, clash
from handrank.equities.spot import Spot
from handrank.errors import Remedy, SpotError

METHODS = (WALK, COUNT, THREE_WAY_COUNT, SWEEP, THREE_WAY_SWEEP, SUBSET_SWEEP, MATCHUP_TABLE)
_WALK_LAST = (*METHODS[1:], WALK)  # Another method has then usually ruled it out.
MORE_CARDS = Remedy("give more of the cards")
NARROWER = Remedy("give more of the cards, or narrower ranges")
_WORTH_CHECKING = SECOND // 4  # A job longer than this first checks that the spot has a deal at all.


class Plan(NamedTuple):
    spot: Spot
    method: ExactMethod
    cost: int

    def run(
        self, remedy: Remedy, threads: int | None = None, progress: Progress | None = None, reach: int = HOUR
    ) -> Totals:
        """Raises SpotError if the spot has no deal, or, with `remedy` as its advice, if the cost is above `reach`."""
        if self.cost > _WORTH_CHECKING:
            check_dealable(self.spot)
        if self.cost > reach:
            size = f"{max_deals(self.spot):,}"
            raise SpotError(
                f"an exact answer means up to {size} deals, or {in_words(self.cost)} of work", remedy=remedy
            )
        totals = self.method.run(self.spot, self.cost, threads, progress)
        if not totals.deals:
            raise clash(self.spot)
        if totals.weight < 1e-290:
            raise SpotError("the weights of the deals that are possible are too small to add up")
        return totals


def plans(spot: Spot) -> list[Plan]:
    """A plan for each method that can do the job."""
    return [Plan(spot, method, cost) for method in METHODS if method.applies(spot) and (cost := method.cost(spot))]


def best_plan(spot: Spot) -> Plan:
    # Working out the other methods' costs would take longer than reading the matchups does.
    if MATCHUP_TABLE.applies(spot) and (cost := MATCHUP_TABLE.cost(spot)):
        return Plan(spot, MATCHUP_TABLE, cost)
    best: Plan | None = None
    for method in _WALK_LAST:
        if best and method.least_cost and method.least_cost(spot) >= best.cost:
            continue
        if method.applies(spot) and (cost := method.cost(spot)) and (not best or cost < best.cost):
            best = Plan(spot, method, cost)
    assert best
    return best
