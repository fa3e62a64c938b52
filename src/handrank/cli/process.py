"""Guards the process against closed streams and against signals."""

import errno
import io
import os
import signal
import stat
import sys
from contextlib import suppress
from typing import Any

# Each of these would end the process on the spot. No platform has them all.
_STOP_SIGNALS = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU", "SIGBREAK"


class _IgnoringErrors(io.RawIOBase):
    """Drops what cannot be written, so that a closed standard error changes neither the results nor the status."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream = stream  # kept, since it closes its file when it is garbage collected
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


class _WindowsOutput(io.FileIO):
    """Windows reports a pipe whose reader has gone as an invalid argument."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(self.fileno()).st_mode):
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def guard_streams() -> None:
    # A stream is None if it was closed from the start.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if sys.platform == "win32":
        _mend_windows_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a user's text may not fit a console that has only ASCII
    if isinstance(sys.stderr, io.TextIOWrapper):
        buffer = io.BufferedWriter(_IgnoringErrors(sys.stderr))
        sys.stderr = io.TextIOWrapper(buffer, sys.stderr.encoding, "backslashreplace", line_buffering=True)


def _mend_windows_streams() -> None:
    """Away from a console, Python would write in an old code page, which lacks most of the world's letters."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty() and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding="utf-8")
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout is sys.__stdout__ and not sys.stdout.isatty():
        raw = _WindowsOutput(sys.stdout.fileno(), "w", closefd=False)
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding)


def flush_output() -> None:
    """A closed pipe is not an error: a reader such as `head` has all that it wants."""
    with suppress(BrokenPipeError):
        sys.stdout.flush()


def settle_output() -> None:
    """Flushes standard output or else discards it, since a failure in Python's last flush would replace our status."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def exit_on_signals() -> None:
    """Turns signals into an exit, so that a run which is told to stop still deletes its half-written file."""
    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) == signal.SIG_DFL:  # nohup has SIGHUP ignored
            signal.signal(number, _stop)


def _stop(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a closing terminal sends two, and the second would interrupt the clean-up
    sys.exit(128 + number)
