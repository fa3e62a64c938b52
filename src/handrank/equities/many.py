"""Many spots, on any executor."""

from __future__ import annotations

import inspect
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, wait
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from handrank.arguments import is_iterable
from handrank.equities.equity import equity
from handrank.equities.result import Equity
from handrank.errors import ArgumentError, PokerError, SpotError, with_location
from handrank.grammar import listed, quoted

Place = TypeVar("Place")  # what an error calls a spot, such as "spot 3"

IN_FLIGHT = 64
ARGUMENTS = tuple(inspect.signature(equity).parameters)
_WATCH_SECONDS = 0.2


def equity_many(spots: Iterable[Mapping[str, Any]], *, executor: Executor | None = None) -> Iterator[Equity]:
    """Yields `equity(**spot)` for each spot, in order.

    Args:
        spots: Mappings of `equity`'s arguments. They are read as they are needed, so they may be endless.
        executor: A `concurrent.futures.Executor`, which gets up to 64 spots at a time. With None they run here.

    Raises:
        PokerError: A spot is bad, as in `equity`. This comes when its turn does, and names it, counting from 0.

    >>> from handrank import equity_many
    >>> spots = ({"players": ["AhKh", "JsJd"], "board": board} for board in ("Qh7h2c3d9h", "Qh7h2c4s5c"))
    >>> [result.players[0].equity for result in equity_many(spots)]
    [1.0, 0.0]
    """
    if isinstance(spots, str | Mapping) or not is_iterable(spots):
        raise SpotError(f"expected an iterable of spots, each a mapping of equity's arguments, not {quoted(spots)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise ArgumentError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    return _raise_errors(outcomes(((f"spot {number}", spot) for number, spot in enumerate(spots)), executor))


def _raise_errors(found: Generator[tuple[str, Equity | PokerError], None, None]) -> Iterator[Equity]:
    with closing(found):
        for place, outcome in found:
            if isinstance(outcome, PokerError):
                raise with_location(outcome, place)
            yield outcome


def outcomes(
    spots: Iterable[tuple[Place, object] | None], executor: Executor | None, watch: Callable[[], None] | None = None
) -> Generator[tuple[Place, Equity | PokerError], None, None]:
    """Yields each place with its spot's result or error, in order.

    A source that is waiting for input may yield None, so that finished results are passed on in the meantime.
    `watch` is called often while waiting for the executor, and should raise if no result can come.
    """
    if executor is None:
        yield from ((place, _attempt(spot)) for place, spot in filter(None, spots))
        return
    pending: deque[tuple[Place, Future[Equity | PokerError]]] = deque()
    try:
        for arrival in spots:
            if arrival:
                place, spot = arrival
                with _noting_place(place):
                    sent = dict(spot) if isinstance(spot, Mapping) else spot
                    pending.append((place, executor.submit(_attempt, sent, os.urandom(16).hex())))
            elif pending and watch and not pending[0][1].done():
                with _noting_place(pending[0][0]):
                    watch()
            while pending and (len(pending) >= IN_FLIGHT or pending[0][1].done()):
                yield _wait_for(*pending.popleft(), watch)
        while pending:
            yield _wait_for(*pending.popleft(), watch)
    finally:
        for _, future in pending:
            future.cancel()


def _wait_for(
    place: Place, future: Future[Equity | PokerError], watch: Callable[[], None] | None
) -> tuple[Place, Equity | PokerError]:
    with _noting_place(place):
        while watch and not future.done() and not wait([future], _WATCH_SECONDS).done:
            watch()
        return place, future.result()


@contextmanager
def _noting_place(place: object) -> Iterator[None]:
    try:
        yield
    except Exception as failure:  # from the executor itself, such as a pool that has broken
        failure.add_note(f"while working out {place}")
        raise


def _attempt(spot: object, _unique: str = "") -> Equity | PokerError:
    """The spot's result or its error. The error is returned, so that a cluster does not log bad input as a crash.

    `_unique` keeps Dask from merging calls with equal spots, which would share one sample and one cancellation.
    """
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
