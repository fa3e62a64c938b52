"""What an exact method is, and how one is run in the kernel."""

from collections.abc import Callable
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.totals import ChunkTotals, Totals
from handrank.equities.spot import GroupBy, Spot

_SHORTEST_CHUNK = 400_000  # Less work than this is not worth waking a thread for.
_LONGEST_CHUNK = 20_000_000
_CHUNKS = 64  # With this many, no thread waits long for the last one to end.
_WORK_FOR_A_ROW = 300  # Each chunk has its own rows, and its work must repay clearing them and adding them up.
_SCORES = 8000  # about the most rows that grouping by score has


class ExactMethod(NamedTuple):
    """One way to count a spot exactly. Costs are in the units of costs.py."""

    name: str  # as in bind_methods.c
    applies: Callable[[Spot], bool]
    cost: Callable[[Spot], int | None]  # None if the job is too wide
    prepare: Callable[[Spot], Spot] = Spot.listed  # gives the spot in the form that the kernel needs
    shortest_chunk: Callable[[Spot], int] = lambda spot: 0  # the least work that repays setting a chunk up
    least_cost: Callable[[Spot], int] | None = None  # a bound under `cost`, if one is much quicker to work out

    def run(self, spot: Spot, cost: int, threads: int | None, progress: Progress | None) -> Totals:
        """Cuts the job into chunks without regard to the threads, so that they cannot change the rounding."""
        name, kernel = self.name, self.prepare(spot).kernel
        units = native.exact_units(kernel, name)
        rows = _SCORES if spot.grouping.by is GroupBy.SCORE else spot.grouping.rows
        shortest = max(_SHORTEST_CHUNK, self.shortest_chunk(spot), _WORK_FOR_A_ROW * rows)
        chunks = max(1, min(units, max(cost // max(shortest, _LONGEST_CHUNK), min(_CHUNKS, cost // shortest))))

        def work(chunk: int) -> ChunkTotals:
            return native.run_exact(kernel, name, units * chunk // chunks, units * (chunk + 1) // chunks)

        totals = spot.new_totals()
        if chunks == 1 and progress is None:  # Most calls are this small, and would notice the overhead.
            totals.add(native.run_exact(kernel, name, 0, units))
        else:
            run_chunks(chunks, work, totals.add, threads, progress)
        return totals
