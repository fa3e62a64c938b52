"""Finds the hand histories in files, zips and folders."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import IO, Any, NamedTuple, TypeAlias

from handrank.arguments import is_list_like
from handrank.errors import ArgumentError, FileError, HistoryError
from handrank.files.encoding import encoding_of
from handrank.files.formats.unpacking import ByteStream, open_bytes
from handrank.files.source import TextSource
from handrank.grammar import quoted
from handrank.histories.history import History, histories_in
from handrank.histories.splitting import has_header

Path: TypeAlias = str | os.PathLike[str]

MAX_ZIP_MEMBERS, MAX_ZIP_BYTES = 100_000, 4 << 30
_PIECE_LENGTH = 1 << 16
_OTHER_ARCHIVES = b"7z\xbc\xaf", b"Rar!\x1a"


class _Options(NamedTuple):
    encoding: str | None
    on_skip: Callable[[str], object]
    progress: Callable[[float], object]

    def within(self, start: float, size: float) -> _Options:
        """The options for one file, whose progress runs from `start` to `start + size` of the whole."""
        return self._replace(progress=lambda fraction: self.progress(start + size * fraction))


def read_histories(
    source: Path | Iterable[Path] | IO[Any],
    *,
    on_error: Callable[[HistoryError], object] | None = None,
    on_skip: Callable[[str], object] | None = None,
    encoding: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> Iterator[History]:
    """Yields each hand of some hand histories as it is read. The site is told from the text.

    Args:
        source: The path of a file, a zip or a folder; a list of paths; or an open file. A folder is read with those
            within it, in the order of the names.
        on_error: Is given the error of each hand that cannot be read, and reading goes on.
        on_skip: Is given the name of each file of a folder, a zip or a list that holds no hands.
        encoding: Needed only for text that is not UTF-8, UTF-16 or Windows-1252.
        progress: Is given the fraction that has been read, from time to time.

    Raises:
        HistoryError: A hand cannot be read, and there is no `on_error`. It has the `file` and the `line`.
        PokerError: A path cannot be opened, or an argument is bad.

    >>> import io
    >>> from handrank import read_histories
    >>> text = '''
    ... [7]
    ... variant = "NT"
    ... actions = ["d dh p1 ????", "d dh p2 7c2d", "p2 f"]
    ... '''
    >>> [(hand.id, hand.folded) for hand in read_histories(io.StringIO(text))]
    [('7', (None, 'preflop'))]
    """
    for name, hook in ("on_error", on_error), ("on_skip", on_skip), ("progress", progress):
        if hook is not None and not callable(hook):
            raise ArgumentError(f"{name} must be a function, not {quoted(hook)}")
    encoding_of(b"", encoding)  # refuses an unknown name
    options = _Options(encoding, on_skip or (lambda _: None), progress or (lambda _: None))
    if isinstance(source, io.IOBase) or hasattr(source, "read"):
        name = os.fspath(name) if isinstance(name := getattr(source, "name", ""), str | os.PathLike) else ""
        found = _read_stream(source, name or "the stream", options)
    else:
        found = _read_paths(list(map(_checked_path, source if is_list_like(source) else [source])), options)  # type: ignore[arg-type]
    return _without_errors(found, on_error)


def holds_hands(path: str) -> bool:
    """Whether there is a file at the path, with a hand in it."""
    options = _Options(None, lambda _: None, lambda _: None)
    if not os.path.isfile(path):
        return False
    with open_bytes(path) as data, closing(_read_bytes(data, options, alone=False)) as hands:
        return next(hands, None) is not None


def _without_errors(
    found: Iterator[History | HistoryError], on_error: Callable[[HistoryError], object] | None
) -> Iterator[History]:
    for each in found:
        if isinstance(each, History):
            yield each
        elif on_error:
            on_error(each)
        else:
            raise each


def _checked_path(path: object) -> str:
    if not isinstance(path, str | os.PathLike) or "\n" in (text := os.fsdecode(path)) or "\0" in text:
        raise ArgumentError(
            f"expected a path, a list of paths or one open file, not {quoted(path)}; History(text) reads a hand's text"
        )
    if text != "-" and not os.path.exists(text):
        raise FileError(f"cannot read {text}: there is no such file or folder")
    return text


def _read_paths(paths: list[str], options: _Options) -> Iterator[History | HistoryError]:
    files = [file for path in paths for file in (_files_in(path, options) if os.path.isdir(path) else [path])]
    sizes = [os.path.getsize(file) if os.path.isfile(file) else 0 for file in files]
    done, total = 0, sum(sizes) or 1
    for file, size in zip(files, sizes, strict=True):
        try:
            with open_bytes(file) as data:
                own = options.within(done / total, size / total)
                yield from _read_bytes(data, own, alone=paths == [file])
        except FileError as error:
            yield _file_error(error, file)
        done += size


def _files_in(folder: str, options: _Options) -> Iterator[str]:
    """Hidden files are left out, and so are links to folders, which may form a loop."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise FileError(f"cannot read {folder}: {error.strerror}") from None
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(entry.path, options)
        elif entry.is_file():
            yield entry.path
        else:
            options.on_skip(entry.path)


def _read_stream(stream: Any, name: str, options: _Options) -> Iterator[History | HistoryError]:
    try:
        if isinstance(stream.read(0), str):
            yield from _read_text(iter(partial(stream.read, _PIECE_LENGTH), ""), name, options, alone=True)
        else:
            raw = stream if hasattr(stream, "read1") else io.BytesIO(stream.read())
            yield from _read_bytes(ByteStream(name, raw), options, alone=True)
    except (FileError, UnicodeError) as error:
        yield _file_error(error, name)


def _read_bytes(data: ByteStream, options: _Options, alone: bool) -> Generator[History | HistoryError, None, None]:
    """A file that is `alone` was the only one asked for, so it is an error if it holds no hands."""
    if data.head.startswith(b"PK\x03\x04") and (alone or data.name.lower().endswith(".zip")):
        with data.as_file() as file:
            yield from _read_zip(file, data.name, options)
    elif alone and data.head.startswith(_OTHER_ARCHIVES):
        raise FileError(f"{data.name} is an archive, but not a zip; unpack it first")
    else:
        yield from _read_text(_pieces(data, options, alone), data.name, options, alone)


def _pieces(data: ByteStream, options: _Options, alone: bool) -> Iterator[str]:
    """A file that is not text gives nothing."""
    try:
        source = TextSource(data, options.encoding, note=lambda _: None, allows_zeros=True)
        start = source.peek()
    except FileError:
        if alone or has_header(data.head.decode(errors="ignore")):
            raise
        return
    if "\0" in start and not has_header(start):
        return
    for piece in source.pieces():
        options.progress(source.fraction_read() or 0)
        yield piece


def _read_text(pieces: Iterator[str], name: str, options: _Options, alone: bool) -> Iterator[History | HistoryError]:
    hands = histories_in(pieces, name)
    if first := next(hands, None):
        yield first
        yield from hands
    elif alone:
        yield _file_error(f"{name} holds no hand history of a site that we know", name)
    else:
        options.on_skip(name)


def _read_zip(file: IO[bytes], name: str, options: _Options) -> Iterator[History | HistoryError]:
    with _unzipping(name), zipfile.ZipFile(file) as packed:
        members = sorted((each for each in packed.infolist() if not each.is_dir()), key=lambda each: each.filename)
        if len(members) > MAX_ZIP_MEMBERS or sum(each.file_size for each in members) > MAX_ZIP_BYTES:
            raise FileError(f"{name} holds more than the limit of {MAX_ZIP_MEMBERS:,} files or 4 GB; unpack it first")
        for number, member in enumerate(members):
            inner = f"{name}/{member.filename}"
            if member.filename.rpartition("/")[2].startswith("."):
                continue
            own = options.within(number / len(members), 0)
            try:
                with _unzipping(inner), packed.open(member) as raw:
                    yield from _read_text(_pieces(ByteStream(inner, raw), own, alone=False), inner, own, alone=False)
            except FileError as error:
                yield _file_error(error, inner)


@contextmanager
def _unzipping(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError, UnicodeError, EOFError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        cause = f"{name} cannot be unpacked: {quoted(str(error), 100)}"
        raise FileError(f"{cause}; unpack it with another program, or if it is damaged get a new copy") from None


def _file_error(cause: object, file: str) -> HistoryError:
    found = HistoryError(str(cause))
    found.file = file
    return found
