"""Exact totals, by whichever method has the least work to do."""

from operator import attrgetter
from typing import NamedTuple

from handrank._kernel.chunks import Progress
from handrank._kernel.totals import Totals
from handrank.equities.costs import HOUR, SECOND, in_words
from handrank.equities.exact.count import COUNT
from handrank.equities.exact.method import ExactMethod
from handrank.equities.exact.sweep import SWEEP
from handrank.equities.exact.sweep_subsets import SUBSET_SWEEP
from handrank.equities.exact.table import TABLE
from handrank.equities.exact.walk import WALK, max_deals
from handrank.equities.sample.dealers import check_dealable, clash
from handrank.equities.spot import Spot
from handrank.errors import Remedy, SpotError

METHODS = (WALK, COUNT, SWEEP, SUBSET_SWEEP, TABLE)
MORE_CARDS = Remedy("give more of the cards")
NARROWER = Remedy("give more of the cards, or narrower ranges")
_SOON_FOUND_OUT = SECOND // 4


class Plan(NamedTuple):
    spot: Spot
    method: ExactMethod
    cost: int

    def run(
        self, remedy: Remedy, threads: int | None = None, progress: Progress | None = None, reach: int = HOUR
    ) -> Totals:
        """Refuses a spot that has no deal, and work that is out of reach, for which it gives the `remedy`."""
        if self.cost > _SOON_FOUND_OUT:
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
    """One for each method that can do the job."""
    return [Plan(spot, method, cost) for method in METHODS if method.applies(spot) and (cost := method.cost(spot))]


def best_plan(spot: Spot) -> Plan:
    if TABLE.applies(spot) and (cost := TABLE.cost(spot)):  # costing the others would take longer than it does
        return Plan(spot, TABLE, cost)
    return min(plans(spot), key=attrgetter("cost"))
