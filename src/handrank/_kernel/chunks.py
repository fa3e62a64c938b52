"""Runs a job's chunks on threads. The kernel lets go of the GIL, and no chunk takes long, so
progress and Ctrl-C are seen between chunks."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from handrank.arguments import whole_number
from handrank.errors import ArgumentError
from handrank.grammar import quoted

T = TypeVar("T")
Progress = Callable[[float], object]  # of the fraction done


def read_threads(threads: int | None) -> int | None:
    """A `threads=` argument. None means all cores."""
    return None if threads is None else whole_number(threads, "threads", 1)


def read_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise ArgumentError(f"progress must be a function of the fraction done, not {quoted(progress)}")
    return progress


def _thread_count(threads: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if threads is None else min(threads, 2 * cores)  # more would only delay Ctrl-C


def run_chunks(
    chunks: int,
    work: Callable[[int], T],
    collect: Callable[[T], object],
    threads: int | None,
    progress: Progress | None = None,
) -> None:
    """Calls `work` on each chunk's number, and `collect` on the results in the order of the chunks.

    The order is what makes a sum of floats, or the first error, the same on any number of threads.
    `progress` is called from the caller's thread only. No thread outlives the call.
    """
    progress = read_progress(progress)
    if threads == 1 or chunks <= 1:
        for chunk in range(chunks):
            collect(work(chunk))
            if progress:
                progress((chunk + 1) / chunks)
    else:
        _Crew(chunks, work, collect).run(min(_thread_count(threads), chunks), progress)


class _Crew(Generic[T]):
    def __init__(self, chunks: int, work: Callable[[int], T], collect: Callable[[T], object]) -> None:
        self._chunks, self._work, self._collect = chunks, work, collect
        self._unclaimed = iter(range(chunks))
        self._waiting: dict[int, T] = {}
        self._collected = 0
        self._lock = threading.Lock()
        self._stopped = False
        self._failure: BaseException | None = None

    def run(self, threads: int, progress: Progress | None) -> None:
        helpers = [threading.Thread(target=self._help, name="handrank") for _ in range(threads - 1)]
        try:
            with suppress(RuntimeError):  # as in a browser, or past a limit on threads; then this one does it all
                for helper in helpers:
                    helper.start()
            while self._step():
                if progress:
                    progress(self._collected / self._chunks)
        except BaseException:
            self._stopped = True
            raise
        finally:
            for helper in helpers:
                if helper.ident is not None:
                    helper.join()
        if self._failure:
            raise self._failure
        if progress:
            progress(1.0)

    def _help(self) -> None:
        try:
            while self._step():
                pass
        except BaseException as failure:  # handed to the caller's thread
            self._failure = failure
            self._stopped = True

    def _step(self) -> bool:
        """Does one chunk, if any is left."""
        with self._lock:
            chunk = None if self._stopped else next(self._unclaimed, None)
        if chunk is None:
            return False
        result = self._work(chunk)
        with self._lock:
            self._waiting[chunk] = result
            while self._collected in self._waiting:
                self._collect(self._waiting.pop(self._collected))
                self._collected += 1
        return True
