"""Runs a job's chunks on threads. The kernel releases the GIL, and no chunk takes long, so
progress and Ctrl-C are seen between chunks."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from handrank.arguments import whole_number
from handrank.errors import ArgumentError
from handrank.grammar import quoted

T = TypeVar("T")
Progress = Callable[[float], object]  # called with the fraction done


def read_threads(threads: int | None) -> int | None:
    """A `threads=` argument. None means all cores."""
    return None if threads is None else whole_number(threads, "threads", 1)


def read_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise ArgumentError(f"progress must be a function of the fraction done, not {quoted(progress)}")
    return progress


def part_of(progress: Progress | None, before: float, size: float, whole: float = 1) -> Progress | None:
    """The progress of one part of a job, which has that size and comes after so much of the whole."""
    return None if progress is None else lambda done: progress(min(1.0, (before + done * size) / whole))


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
        _run_on_threads(chunks, work, collect, min(_thread_count(threads), chunks), progress)


def _run_on_threads(
    chunks: int, work: Callable[[int], T], collect: Callable[[T], object], threads: int, progress: Progress | None
) -> None:
    """A thread pool in which the caller's thread works too, so the job gets done even where no thread can start."""
    unclaimed, lock = iter(range(chunks)), threading.Lock()
    finished: dict[int, T] = {}  # results that wait for an earlier chunk
    failures: list[BaseException] = []
    collected = 0

    def take_chunks(report: Progress | None) -> None:
        nonlocal collected
        try:
            while not failures:
                with lock:
                    chunk = next(unclaimed, None)
                if chunk is None:
                    return
                result = work(chunk)
                with lock:
                    finished[chunk] = result
                    while collected in finished:
                        collect(finished.pop(collected))
                        collected += 1
                if report:
                    report(collected / chunks)
        except BaseException as failure:  # It stops the other threads, and is raised again in the caller's.
            failures.append(failure)

    helpers = [threading.Thread(target=take_chunks, args=[None], name="handrank") for _ in range(threads - 1)]
    try:
        with suppress(RuntimeError):  # A browser has no threads, and a system may limit them.
            for helper in helpers:
                helper.start()
        take_chunks(progress)
    except BaseException as interrupt:
        failures.append(interrupt)
    for helper in helpers:
        if helper.ident is not None:
            helper.join()
    if failures:
        raise failures[0]
    if progress:
        progress(1.0)
