"""Where results go, and how they are kept safe to open in a spreadsheet."""

import csv
import gzip
import io
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from types import SimpleNamespace
from typing import TextIO

from handrank.errors import FileError

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@].", re.DOTALL)
_MAYBE_FORMULA = re.compile(r"\0(?:[\s=+@]|-(?![0-9]+\.?[0-9]*\0))")  # a quick look at many cells at once
_NUMBER = re.compile(r"\s*[-+]?[$€£]?[0-9.,]*[0-9](?:[eE][-+]?[0-9]+)?%?\s*")


@contextmanager
def open_target(path: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that takes the place of `path` only if the block ends without an error."""
    if path is None or path in ("-", "/dev/stdout", "/dev/fd/1"):
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    if not os.path.basename(path):
        raise FileError(f"cannot write {path!r}: expected the name of a file")
    final = os.path.realpath(path)  # through a link, not over it
    in_place = os.path.exists(path) and not os.path.isfile(path)  # a pipe or a device has nothing to keep
    draft = path if in_place else os.path.join(os.path.dirname(final), f".handrank-{secrets.token_hex(6)}.part")
    try:
        with open(draft, "wb" if in_place else "xb") as raw:
            if not in_place and os.path.exists(final):
                shutil.copymode(final, draft)
            packed = gzip.GzipFile("", "wb", 6, raw) if path.lower().endswith(".gz") else raw
            with io.TextIOWrapper(packed, "utf-8", newline="") as text:
                yield text
        if not in_place:
            os.replace(draft, final)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if not in_place:
            with suppress(OSError):
                os.unlink(draft)


def has_suffix(path: str | None, *suffixes: str) -> bool:
    return (path or "").lower().removesuffix(".gz").endswith(suffixes)


def as_csv(rows: Sequence[Sequence[str]], delimiter: str) -> list[str]:
    """A line for each row, without its end.

    A cell that a spreadsheet would run as a formula gets a leading apostrophe. A number stays as it is.
    """
    cells = "\0" + "\0".join(chain.from_iterable(rows)) + "\0"
    if _MAYBE_FORMULA.search(cells):
        rows = [[_as_text(cell) if cell[:1] < "A" or cell[0].isspace() else cell for cell in row] for row in rows]
    if not any(special in cells for special in (delimiter, '"', "\r", "\n")):
        return list(map(delimiter.join, rows))
    lines: list[str] = []
    # With both characters as the line's end, every Python quotes a cell that holds either.
    csv.writer(SimpleNamespace(write=lines.append), delimiter=delimiter, lineterminator="\r\n").writerows(rows)
    return [line[:-2] for line in lines]


def _as_text(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
