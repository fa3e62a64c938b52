"""Many spots, on any executor."""

import inspect
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from handrank.arguments import is_iterable
from handrank.equities.equity import equity
from handrank.equities.result import Equity
from handrank.errors import ArgumentError, PokerError, SpotError, with_location
from handrank.grammar import listed, quoted

Place = TypeVar("Place")  # whatever names a spot

IN_FLIGHT = 64
ARGUMENTS = tuple(inspect.signature(equity).parameters)
_WATCH_SECONDS = 0.2


def equity_many(spots: Iterable[Mapping[str, Any]], *, executor: Executor | None = None) -> Iterator[Equity]:
    """Yields `equity(**spot)` for each spot, in order. An error names the spot, counting from 0.

    With an executor, up to 64 spots are in flight at a time, so `spots` may be endless.
    """
    if isinstance(spots, str | Mapping) or not is_iterable(spots):
        raise SpotError(f"expected an iterable of spots, each a mapping of equity's arguments, not {quoted(spots)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise ArgumentError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    return _raising(outcomes(((f"spot {number}", spot) for number, spot in enumerate(spots)), executor))


def _raising(found: Generator[tuple[str, Equity | PokerError], None, None]) -> Iterator[Equity]:
    try:
        for place, outcome in found:
            if isinstance(outcome, PokerError):
                raise with_location(outcome, place)
            yield outcome
    finally:
        found.close()


def outcomes(
    spots: Iterable[tuple[Place, object] | None], executor: Executor | None, watch: Callable[[], None] | None = None
) -> Generator[tuple[Place, Equity | PokerError], None, None]:
    """Each place with its spot's result, or with why the spot is refused.

    Spots that are slow to come may have `None` between them, which lets the results that are ready go out.
    `watch` is called often while the executor owes a result, and raises if none can come.
    """
    if executor is None:
        yield from ((place, _attempt(spot)) for place, spot in filter(None, spots))
        return
    flying: deque[tuple[Place, Future[Equity | PokerError]]] = deque()
    try:
        for arrival in spots:
            if arrival:
                place, spot = arrival
                with _naming(place):
                    sent = dict(spot) if isinstance(spot, Mapping) else spot
                    flying.append((place, executor.submit(_task, sent, os.urandom(16).hex())))
            elif flying and watch and not flying[0][1].done():
                with _naming(flying[0][0]):
                    watch()
            while flying and (len(flying) >= IN_FLIGHT or flying[0][1].done()):
                yield _landed(*flying.popleft(), watch)
        while flying:
            yield _landed(*flying.popleft(), watch)
    finally:
        for _, future in flying:
            future.cancel()


def _landed(
    place: Place, future: Future[Equity | PokerError], watch: Callable[[], None] | None
) -> tuple[Place, Equity | PokerError]:
    with _naming(place):
        while watch and not future.done() and not wait([future], _WATCH_SECONDS).done:
            watch()
        return place, future.result()


@contextmanager
def _naming(place: object) -> Iterator[None]:
    try:
        yield
    except Exception as failure:  # the executor's own trouble, such as a pool that has broken
        failure.add_note(f"while working out {place}")
        raise


def _task(spot: object, _unique: str) -> Equity | PokerError:
    """Dask takes calls with equal arguments for one task, with one sample and one cancellation for them all."""
    return _attempt(spot)


def _attempt(spot: object) -> Equity | PokerError:
    """Returns a refusal rather than raising it, so that no cluster logs bad input as a crash."""
    if isinstance(spot, PokerError):
        return spot
    if not isinstance(spot, Mapping) or "players" not in spot:
        return SpotError(f"expected a mapping of equity's arguments, with 'players', not {quoted(spot)}")
    for name in spot:
        if name not in ARGUMENTS:
            return SpotError(f"{quoted(name)} is not an argument of equity; expected {listed(ARGUMENTS, 'or')}")
    try:
        return equity(**spot)
    except PokerError as error:
        return error
