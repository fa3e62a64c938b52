"""A progress bar that appears only if the work turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_SECONDS_TO_APPEAR, _SECONDS_TO_REFRESH = 0.5, 0.1


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Callable[[float | None], None]]:
    """Gives a function to call with the fraction done, or None if that is not known. It draws only on a terminal."""
    due = time.monotonic() + _SECONDS_TO_APPEAR if wanted and sys.stderr.isatty() else float("inf")
    bar = None

    def update(fraction: float | None) -> None:
        nonlocal bar, due
        if time.monotonic() < due:
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress

            # This function refreshes the bar, so Rich needs no thread to do it.
            bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
            bar.add_task(label, total=None if fraction is None else 1)
            stack.enter_context(bar)
        bar.update(bar.task_ids[0], completed=fraction, refresh=True)
        due = time.monotonic() + _SECONDS_TO_REFRESH

    with ExitStack() as stack:
        yield update
