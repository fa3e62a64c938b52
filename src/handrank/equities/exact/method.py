"""What an exact method is, and how one that lives in the kernel is run."""

from collections.abc import Callable
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.chunks import Progress, run_chunks
from handrank._kernel.totals import ChunkTotals, Totals
from handrank.equities.spot import GroupBy, Spot

_SHORTEST_CHUNK = 400_000  # less is not worth waking a thread for
_LONGEST_CHUNK = 20_000_000
_CHUNKS = 64  # enough that no thread is left waiting long for the last
_WORK_FOR_A_ROW = 300  # each chunk has rows of its own, which must be worth clearing and adding up
_SCORES = 8000


class ExactMethod(NamedTuple):
    """`cost` is None for a job that is too wide. `run` takes the spot, its cost, the threads and the progress."""

    name: str
    applies: Callable[[Spot], bool]
    cost: Callable[[Spot], int | None]
    run: Callable[[Spot, int, int | None, Progress | None], Totals]


def run_in_kernel(
    name: str, spot: Spot, cost: int, threads: int | None, progress: Progress | None, shortest: int = 0
) -> Totals:
    kernel = spot.kernel
    units = native.exact_units(kernel, name)
    # The cuts never depend on the threads, so neither does the rounding.
    shortest = max(
        shortest,
        _SHORTEST_CHUNK,
        _WORK_FOR_A_ROW * (_SCORES if spot.grouping.by is GroupBy.SCORE else spot.grouping.rows),
    )
    chunks = max(1, min(units, max(cost // max(shortest, _LONGEST_CHUNK), min(_CHUNKS, cost // shortest))))

    totals = spot.new_totals()
    if chunks == 1 and progress is None:
        totals.add(native.run_exact(kernel, name, 0, units))
        return totals

    def work(chunk: int) -> ChunkTotals:
        return native.run_exact(kernel, name, units * chunk // chunks, units * (chunk + 1) // chunks)

    run_chunks(chunks, work, totals.add, threads, progress)
    return totals
