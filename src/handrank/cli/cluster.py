"""`equity --dask`: a connection to a Dask scheduler, which ends in a short error if the cluster goes away."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from handrank.cli.output import note
from handrank.errors import PokerError
from handrank.grammar import quoted

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 20
_WORKERLESS_SECONDS = 20  # time for Dask to start a lost worker again
_CHECK_SECONDS = 1
_CLOSE_SECONDS = 2


class Cluster:
    """A Dask client that is polled, since some futures of a lost cluster would otherwise never finish."""

    def __init__(self, client: Any) -> None:
        self.executor: Executor = client.get_executor()
        self._client = client
        self._connection = client.scheduler_comm
        self._had_workers = bool(self._workers())
        self._checked = time.monotonic()
        self._workerless_since: float | None = None

    def watch(self) -> None:
        """Raises if no result can come. A cluster that has had no worker yet may still be starting one."""
        if self._connection.closed():
            raise ConnectionError("the scheduler has gone")
        if time.monotonic() - self._checked < _CHECK_SECONDS:
            return
        workers, self._checked = self._workers(), time.monotonic()
        if workers:
            self._had_workers, self._workerless_since = True, None
        elif self._workerless_since is None:
            self._workerless_since = self._checked
            note("the cluster has no workers; waiting for one")
        elif self._had_workers and self._checked - self._workerless_since > _WORKERLESS_SECONDS:
            raise ConnectionError(f"it has had no workers for {_WORKERLESS_SECONDS} seconds")

    def _workers(self) -> int:
        try:
            return len(self._client.sync(self._client.scheduler.ncores, callback_timeout=_ANSWER_SECONDS))
        except OSError:
            raise ConnectionError("the scheduler does not answer") from None


@contextmanager
def open_cluster(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise PokerError("--dask needs Dask; from a clone of handrank, run: pip install '.[dask]'") from None
    if not address.strip():  # Dask would start a cluster of its own
        raise PokerError("--dask needs the address of a scheduler, such as tcp://127.0.0.1:8786")
    # Dask's tracebacks say nothing that our error does not. They come from many loggers, until Python exits.
    logging.disable()
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        cluster = Cluster(client)
    except (OSError, ValueError) as error:
        raise PokerError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    try:
        yield cluster
    except Exception as failure:
        if not hasattr(failure, "__notes__"):  # only the cluster's failures have a note, which names the spot
            raise
        raise PokerError(f"the cluster failed or was lost {failure.__notes__[-1]}: {_cause(failure)}") from None
    finally:
        with suppress(Exception):  # closing fails if the cluster is already lost
            client.close(_CLOSE_SECONDS)


def _cause(failure: Exception) -> str:
    if isinstance(failure, CancelledError):
        return "the scheduler has gone, or has cancelled the work"
    return str(failure) if type(failure) is ConnectionError else quoted(failure, 200)
