"""Where results go, and how they are kept safe to open in a spreadsheet."""

import csv
import gzip
import io
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import TextIO

from handrank.errors import FileError

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@].", re.DOTALL)
_MAYBE_FORMULA = re.compile(r"\0[\s=+\-@]")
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


def as_csv(rows: list[list[str]], delimiter: str) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe. A number stays as it is."""
    cells = "\0" + "\0".join(chain.from_iterable(rows))
    if _MAYBE_FORMULA.search(cells):
        rows = [[_as_text(cell) if cell[:1] < "A" else cell for cell in row] for row in rows]
    out = io.StringIO()
    # Some versions of Python leave a lone carriage return unquoted.
    csv.writer(
        out, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL if "\r" in cells else csv.QUOTE_MINIMAL
    ).writerows(rows)
    return out.getvalue()


def _as_text(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
