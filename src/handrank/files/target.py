"""Opens the output. An existing file is replaced only when the new one is complete."""

import gzip
import io
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, TextIO

from handrank.errors import FileError

_STANDARD_OUTPUT = None, "-", "/dev/stdout", "/dev/fd/1"
_MARKUP = ".svg", ".svgz", ".html", ".htm", ".xml"
_OTHER_FORMATS = (
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".xltx", ".ods", ".fods", ".numbers", ".doc", ".docx", ".odt", ".pdf"),
    *(".parquet", ".pq", ".feather", ".arrow", ".orc", ".avro", ".h5", ".hdf5", ".npy", ".npz", ".pkl", ".pickle"),
    *(".sqlite", ".sqlite3", ".db", ".duckdb", ".rds", ".dta", ".sav", ".yaml", ".yml", ".toml"),
    *(".zip", ".7z", ".rar", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".lz4"),
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".eps"),
)


@contextmanager
def open_target(path: str | None, suffix: str = ".jsonl") -> Iterator[TextIO]:
    """Standard output, or a text file that takes the place of `path` only if the block ends without an error.

    A name that promises another format is refused. `suffix` is one that suits what will be written.
    """
    if path is None or path in _STANDARD_OUTPUT:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    if has_suffix(path, *_OTHER_FORMATS) or (has_suffix(path, *_MARKUP) and suffix not in _MARKUP):
        raise FileError(f"cannot write {path}: this output does not come in that format; end the name in {suffix}")
    with open_draft(path) as raw:
        packed = gzip.GzipFile("", "wb", 6, raw) if path.lower().endswith((".gz", ".svgz")) else raw
        with io.TextIOWrapper(packed, "utf-8", newline="") as text:
            yield text


@contextmanager
def open_draft(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    if not os.path.basename(path):
        raise FileError(f"cannot write {path!r}: expected the name of a file")
    final = os.path.realpath(path)  # a symbolic link stays, and its target is replaced
    in_place = os.path.exists(path) and not os.path.isfile(path)  # a pipe or a device is written directly
    draft = path if in_place else os.path.join(os.path.dirname(final), f".handrank-{secrets.token_hex(6)}.part")
    try:
        with open(draft, "wb") if in_place else open(draft, "xb") as raw:
            if not in_place and os.path.exists(final):
                shutil.copymode(final, draft)
            yield raw
        if not in_place:
            os.replace(draft, final)
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = error.strerror or str(error)
        if sys.platform == "win32" and isinstance(error, PermissionError) and error.filename2:  # from os.replace
            reason += "; if another program has it open, close it there, or else name another file"
        raise FileError(f"cannot write {path}: {reason}") from None
    finally:
        if not in_place:
            _discard(draft)


def _discard(draft: str) -> None:
    with suppress(OSError):
        if sys.platform == "win32":  # Windows will not delete a read-only file
            os.chmod(draft, stat.S_IWRITE)
        os.unlink(draft)


def is_same_file(output: str | None, path: str) -> bool:
    """Whether the output is the input file, under any name. Either may be a standard stream."""
    try:
        read = os.fstat(sys.stdin.fileno()) if path == "-" else os.stat(path)
        written = os.fstat(sys.stdout.fileno()) if output in _STANDARD_OUTPUT else os.stat(output or "")
    except (OSError, AttributeError):  # the output is a new file, or a stream is closed or is not a file
        return False
    return stat.S_ISREG(read.st_mode) and os.path.samestat(read, written)


def check_not_input(output: str | None, path: str, holds_it: bool = False) -> None:
    """Refuses an output that is the input file.

    `holds_it` says that the output has all that the input has. It may then replace the input, but not be added to it.
    """
    if output in _STANDARD_OUTPUT and is_same_file(output, path):
        raise FileError("standard output goes to the input file; send it to another")
    if not holds_it and is_same_file(output, path):
        raise FileError(
            f"{output} is the input, and this output would not keep all that it holds; give -o another name"
        )


def has_json_suffix(path: str | None) -> bool:
    return has_suffix(path, ".json", ".jsonl", ".ndjson")


def delimiter_for(path: str | None) -> str:
    return "\t" if has_suffix(path, ".tsv", ".tab") else ","


def has_suffix(path: str | None, *suffixes: str) -> bool:
    return (path or "").lower().removesuffix(".gz").endswith(suffixes)
