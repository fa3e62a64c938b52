"""Exact totals, by whichever of the kernel's three methods has the least work to do."""

from array import array
from collections.abc import Callable
from enum import IntEnum
from operator import add
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import run_chunks
from handrank._kernel.tables import rules_of
from handrank.equities import costs
from handrank.equities.spot import Spot
from handrank.errors import SpotError

Progress = Callable[[float], object]

_SHORTEST_CHUNK = 400_000  # less is not worth waking a thread for
_LONGEST_CHUNK = 20_000_000
_CHUNKS = 64  # enough that no thread is left waiting long for the last


class Method(IntEnum):
    """Each is explained in the kernel: walk.c, count.h and sweep.c."""

    WALK = 0
    COUNT = 1
    SWEEP = 2


class Filing(IntEnum):
    """How totals are filed, as in spot.h."""

    ALL_TOGETHER = 0
    BY_CARD = 1
    BY_CLASS = 2
    BY_SCORE = 3
    BY_LOW_SCORE = 4


# Python adds up each chunk's totals, so a filing with more of them needs longer chunks to pay for that.
_LONGER_FOR = {Filing.BY_CARD: 3, Filing.BY_CLASS: 3, Filing.BY_SCORE: 20, Filing.BY_LOW_SCORE: 20}


class Plan(NamedTuple):
    cost: int
    method: Method


class Totals:
    """The sum of the kernel's rows, and of the deals that they cover."""

    def __init__(self) -> None:
        self.sums: list[float] = []
        self.deals = 0

    def add(self, chunk: tuple[bytes, int]) -> None:
        sums = array("d", chunk[0])
        self.sums = list(map(add, self.sums, sums)) if self.sums else sums.tolist()
        self.deals += chunk[1]


def plans(spot: Spot, filing: Filing = Filing.ALL_TOGETHER) -> list[Plan]:
    """The methods that can do the job, cheapest first."""
    found = []
    if filing is not Filing.BY_CLASS:
        found.append(Plan(costs.walk_cost(spot), Method.WALK))
    if native.countable(rules_of(spot.game), filing, len(spot.seats)) and (cost := costs.count_cost(spot)):
        found.append(Plan(2 * cost if filing else cost, Method.COUNT))
    if filing < Filing.BY_SCORE and (cost := costs.sweep_cost(spot)):
        found.append(Plan(cost, Method.SWEEP))
    return sorted(found)


def check_reach(spot: Spot, plan: Plan, advice: str, most: int = costs.HOUR) -> None:
    if plan.cost > most:
        raise SpotError(
            f"an exact answer means up to {costs.deal_count(spot):,} deals, "
            f"or {costs.in_words(plan.cost)} of work; {advice}"
        )


def run(
    spot: Spot, plan: Plan, threads: int | None, filing: Filing = Filing.ALL_TOGETHER, progress: Progress | None = None
) -> Totals:
    job = spot.for_kernel(listed=plan.method is not Method.WALK, by_class=filing is Filing.BY_CLASS)
    units = native.exact_units(job, plan.method, filing)
    # The cuts never depend on the threads, so neither does the rounding.
    shortest = _SHORTEST_CHUNK * _LONGER_FOR.get(filing, 1)
    chunks = max(1, min(units, max(plan.cost // _LONGEST_CHUNK, min(_CHUNKS, plan.cost // shortest))))

    def work(chunk: int) -> tuple[bytes, int]:
        return native.run_exact(job, plan.method, filing, units * chunk // chunks, units * (chunk + 1) // chunks)

    totals = Totals()
    run_chunks(chunks, work, totals.add, threads, progress)
    return totals
