"""Checks rows, and solves each distinct situation among them once. See situations.h."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from handrank._kernel import native
from handrank._kernel.chunks import Progress, part_of, run_chunks
from handrank.batch.arrays import NO_CARD, Integers, refuse_row
from handrank.batch.opposition import Opposition
from handrank.errors import PokerError, with_location

Situations = NDArray[np.uint64]  # `(n, 2)` masks: the hand, then the board
Faults = Iterable[tuple[int, PokerError]]
# Given situations and their shapes, it fills in a row of results for each. It gives any that has none, with the reason.
Solver = Callable[[Situations, NDArray[np.uint8], NDArray[np.float64], Progress | None], Faults]

_BLOCK_ROWS = 1 << 16
_MAX_REMEMBERED = 1 << 19
_CHUNK = 2_000_000  # the cost of one call to the kernel


def solve_rows(
    opposition: Opposition, holes: Integers, boards: Integers, solve: Solver, columns: int, progress: Progress | None
) -> NDArray[np.float64]:
    """`(columns, n)` results for rows as `ragged_rows` gives them."""
    if not holes.shape[1]:
        holes = np.broadcast_to(np.uint8(NO_CARD), (len(holes), 1))
    widths = holes.shape[1], boards.shape[1]
    for rows, ids in _blocks(holes, boards):  # Every row is checked before the long work starts.
        if (good := native.good_rows(opposition.kernel, ids, *widths)) < len(ids):
            refuse_row(rows.start + good, lambda row: opposition.explain(holes[row], boards[row]))

    results = np.empty((columns, len(holes)))
    seen = _SeenSituations(min(len(holes), _MAX_REMEMBERED), columns)
    for rows, ids in _blocks(holes, boards):
        indexes, new = seen.add(opposition, ids, widths)
        report = part_of(progress, rows.start, len(ids), len(holes))
        seen.results[new] = np.nan
        for situation, reason in solve(seen.situations[new], seen.shapes[new], seen.results[new], report):
            raise with_location(reason, f"row {rows.start + np.argmax(indexes == new.start + situation)}") from None
        results[:, rows] = seen.results.take(indexes, axis=0).T
    if progress:
        progress(1.0)
    return results


def by_shape(
    shapes: NDArray[np.uint8], cost_of: Callable[[int, int], float], progress: Progress | None
) -> Iterator[tuple[tuple[int, int], NDArray[np.intp], Progress | None]]:
    """For each count of hole and board cards: the counts, the numbers of its situations, and their progress.

    A shape whose cost is 0 is left out.
    """
    counts = np.bincount(shapes).tolist()
    costs = {shape: cost_of(*divmod(shape, native.SHAPE_STEP)) * count for shape, count in enumerate(counts) if count}
    before, whole = 0.0, sum(costs.values())
    for shape, cost in costs.items():
        if cost:
            yield (
                divmod(shape, native.SHAPE_STEP),
                np.flatnonzero(shapes == shape),
                part_of(progress, before, cost, whole),
            )
        before += cost


def in_chunks(
    work: Callable[[bytes], bytes], situations: Situations, cost: float, threads: int | None, progress: Progress | None
) -> NDArray[np.float64]:
    """The kernel's row of numbers for each situation. Each call to `work` takes many, if each has a small `cost`."""
    step, found = int(_CHUNK // cost) + 1, bytearray()

    def run(chunk: int) -> bytes:
        return work(situations[chunk * step : (chunk + 1) * step].tobytes())

    run_chunks(-(-len(situations) // step), run, found.extend, threads, progress)
    return np.frombuffer(found).reshape(len(situations), -1)


class _SeenSituations:
    """A hash table of the situations so far, with their results. It is emptied when full, which bounds the memory."""

    def __init__(self, room: int, columns: int) -> None:
        self.situations = np.empty((room, 2), np.uint64)
        self.shapes = np.empty(room, np.uint8)
        self.results = np.empty((room, columns))
        self._slots = np.zeros(2 << (room - 1).bit_length(), np.uint32)
        self._count = 0

    def add(
        self, opposition: Opposition, ids: NDArray[np.uint8], widths: tuple[int, int]
    ) -> tuple[NDArray[np.uint32], slice]:
        """Returns the index of each row's situation, and the slice of the situations that are new."""
        if self._count + len(ids) > len(self.shapes):
            self._slots[:] = self._count = 0
        indexes, old = np.empty(len(ids), np.uint32), self._count
        self._count = native.index_situations(
            opposition.kernel, ids, *widths, opposition.suits, self.situations, self.shapes, self._slots, old, indexes
        )
        return indexes, slice(old, self._count)


def _blocks(holes: Integers, boards: Integers) -> Iterator[tuple[slice, NDArray[np.uint8]]]:
    """Hand and board side by side, a byte for each id. An id that does not fit becomes another bad id."""
    for start in range(0, len(holes), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        parts = [
            ids if ids.dtype == np.uint8 else np.where((ids < 0) | (ids > NO_CARD), NO_CARD - 1, ids.astype(np.uint8))
            for ids in (holes[rows], boards[rows])
        ]
        yield rows, np.ascontiguousarray(np.hstack(parts), np.uint8)
