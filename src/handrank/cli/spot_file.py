"""`equity --file`: spots in, and a line of JSON out for each."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from queue import Empty, Queue
from threading import Thread
from typing import Any, TypeVar

from handrank.cli.cluster import open_cluster
from handrank.cli.output import complain, note
from handrank.cli.streaming import end_with
from handrank.display.fields import fields
from handrank.display.progress import progress_bar
from handrank.equities.many import IN_FLIGHT, outcomes
from handrank.errors import PokerError, with_location
from handrank.files.formats.unpacking import open_bytes
from handrank.files.jobs.spots import Entry, read_spots
from handrank.files.messages import error_text
from handrank.files.source import TextSource
from handrank.files.target import check_not_input, open_target

T = TypeVar("T")
_POLL_SECONDS = 0.02


def stream_spots(
    path: str, encoding: str | None, output: str | None, keep_going: bool, dask: str | None, defaults: dict[str, Any]
) -> None:
    check_not_input(output, path)
    errors = 0
    fraction: float | None = None

    def read(settings: dict[str, Any]) -> Iterator[tuple[Entry, object]]:
        nonlocal fraction
        with open_bytes(path) as data:
            source = TextSource(data, encoding, partial(note, options=["encoding"]))
            source.refuse_histories()
            for spot in read_spots(source, settings, note):
                fraction = source.fraction_read()
                yield spot

    with ExitStack() as stack:
        cluster = None if dask is None else stack.enter_context(open_cluster(dask))
        out = stack.enter_context(open_target(output))
        progress = stack.enter_context(progress_bar("Spots", wanted=not out.isatty()))
        if cluster:
            found = outcomes(_arrivals(read(defaults)), cluster.executor, cluster.watch)
        else:
            found = outcomes(read(defaults | {"progress": lambda _: progress(fraction)}), None)
        for entry, outcome in stack.enter_context(closing(found)):
            if isinstance(outcome, PokerError):
                answer = {"error": error_text(outcome)}
                if not keep_going:
                    raise with_location(outcome, str(entry))
                complain(with_location(outcome, str(entry)))
                errors += 1
            else:
                answer = fields(outcome)
            print(json.dumps({"line": entry.line} | entry.carried | answer), file=out, flush=output is None)
            progress(fraction)
    end_with(errors, "spot")


def _arrivals(items: Iterator[T]) -> Iterator[T | None]:
    """The items, with None whenever the next is slow to come, so that a quiet pipe holds back no result."""
    queue: Queue[T | Exception] = Queue(IN_FLIGHT)

    def fetch(_stdin: object) -> None:
        try:
            while True:
                queue.put(next(items))
        except Exception as end:
            queue.put(end)

    # The thread keeps a reference to standard input, since Python aborts if it is closed at exit during a read.
    Thread(target=fetch, args=[sys.stdin], daemon=True).start()
    while True:
        try:
            item = queue.get(timeout=_POLL_SECONDS)
        except Empty:
            yield None
            continue
        if isinstance(item, StopIteration):
            return
        if isinstance(item, Exception):
            raise item
        yield item
