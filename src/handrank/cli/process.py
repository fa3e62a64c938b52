"""Makes the process safe from what happens around it: streams that close, and signals."""

import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any

# Each of these would end the process on the spot. No platform has them all.
_STOP_SIGNALS = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU", "SIGBREAK"


class _Forgiving(io.RawIOBase):
    """Drops what cannot be written. A message that nobody reads must not cost the results or the status."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream = stream  # it would close its file if it were let go
        self._raw: Any = getattr(stream.buffer, "raw", stream.buffer)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return self._raw.write(data) or len(data)
        return len(data)


def guard_streams() -> None:
    # A stream is None if it was closed from the start.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # users' own text, on a console that has only ASCII
    if isinstance(sys.stderr, io.TextIOWrapper):
        buffer = io.BufferedWriter(_Forgiving(sys.stderr))
        sys.stderr = io.TextIOWrapper(buffer, sys.stderr.encoding, "backslashreplace", line_buffering=True)


def flush_output() -> None:
    """A reader that has gone has simply seen enough."""
    with suppress(BrokenPipeError):
        sys.stdout.flush()


def settle_output() -> None:
    """Python flushes standard output as it exits, and a failure there would replace our status."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def exit_on_signals() -> None:
    """So that a run which is told to stop still clears away its half-written file."""
    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) == signal.SIG_DFL:  # nohup has SIGHUP ignored
            signal.signal(number, _stop)


def _stop(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a closing terminal sends two, and the second would cut the clearing short
    sys.exit(128 + number)
