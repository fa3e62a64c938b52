"""A progress bar for work that turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_WAIT, _REFRESH = 0.5, 0.1


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Callable[[float | None], None]]:
    """Gives a function of the fraction done, or of None if that is not known. It draws on a terminal only."""
    due = time.monotonic() + _WAIT if wanted and sys.stderr.isatty() else float("inf")
    bar: Progress | None = None

    def update(fraction: float | None) -> None:
        nonlocal bar, due
        if time.monotonic() < due:
            return
        if bar is None:
            bar = _new_bar()
            bar.add_task(label, total=None if fraction is None else 1)
            bar.start()
        bar.update(bar.task_ids[0], completed=fraction, refresh=True)
        due = time.monotonic() + _REFRESH

    try:
        yield update
    finally:
        if bar:
            bar.stop()


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    # It is refreshed by `update`, and so needs no thread of its own.
    return Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
