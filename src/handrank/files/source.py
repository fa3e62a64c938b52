"""A file, however it was saved, as a stream of lines."""

import codecs
import io
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import IO

from handrank.errors import FileError, PokerError
from handrank.files.formats.unpacking import Bytes, open_bytes
from handrank.grammar import quoted

Note = Callable[[str], object]
AddResult = Callable[[int, list[object]], None]  # takes a row's number, and the values to add to it

MAX_LINE_LENGTH = 1_000_000
_BLOCK = 1 << 15  # bytes read at a time; the rows made of many more fall out of the CPU's cache
_QUIET_SECONDS = 0.25

_MARKS = [
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook, not text",
    b"PAR1": "a Parquet file, not text",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook, or one with a password; save it as CSV",
    b"BZh91AY": "packed with bzip2; unpack it, or use gzip",
    b"\xfd7zXZ": "packed with xz; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it, or use gzip",
}

# Bytes that are not UTF-8 are taken one by one, since the first may come a million rows in.
_UNDECODED = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)}


class Source(ABC):
    """Lines keep their ends. `lines_read` is the number of the last one handed out in a block."""

    unit = "line"  # what a message calls one
    columns: Sequence[str] = ()  # their names, where the format itself gives them
    whole = True  # the lines hold all that is in the file
    # Where the format allows it, this writes the file again with columns added.
    copying: Callable[[IO[bytes], Sequence[str]], AbstractContextManager[AddResult]] | None = None

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines_read = 0
        self.faults: dict[int, PokerError] = {}  # by line, for rows that are bad whatever their cards

    @abstractmethod
    def blocks(self) -> Iterator[list[str]]:
        """Lists of lines. A line of a pipe comes as soon as it has arrived."""

    @abstractmethod
    def fraction_read(self) -> float | None:
        """None where the size is not known, as for a pipe."""

    def values(self, line: int) -> Sequence[object] | None:
        """The cells of a line lately handed out, if the format gives them types."""
        return None


class TextSource(Source):
    def __init__(self, data: Bytes, encoding: str | None, note: Note) -> None:
        super().__init__(data.name)
        for start, what in _NOT_TEXT.items():
            if data.head.startswith(start):
                raise FileError(f"{self.name} is {what}")
        self._data, self._note = data, note
        self._encoding = _settled(data.head, encoding)
        self._may_guess = encoding is None and self._encoding == "utf-8-sig"
        self._guessed = False
        self._decoder = codecs.getincrementaldecoder(self._encoding)("surrogateescape")
        self._ahead = ""  # whole lines that `start` has looked at
        self._unfinished = ""  # a line whose end has not come
        self._ended = False

    def start(self, is_enough: Callable[[str], bool] = lambda _: False) -> str:
        """The first block's text, which is still to be handed out. It is shorter if a pipe pauses after enough."""
        while len(self._ahead) < _BLOCK and not self._ended:
            if self._ahead and self._data.is_quiet(_QUIET_SECONDS) and is_enough(self._ahead):
                break
            self._ahead += self._read()
        return self._ahead

    def pieces(self) -> Iterator[str]:
        """The text, for a format whose lines may have any length."""
        for text in self._texts():
            self.lines_read += text.count("\n")
            yield text

    def blocks(self) -> Iterator[list[str]]:
        for text in self._texts():
            lines = io.StringIO(text, newline="").readlines()
            for number, line in enumerate(lines if len(text) > MAX_LINE_LENGTH else (), self.lines_read + 1):
                if len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
                    raise FileError(f"line {number} of {self.name} is longer than the limit of 1 MB")
            self.lines_read += len(lines)
            yield lines

    def fraction_read(self) -> float | None:
        return self._data.fraction_read()

    def _texts(self) -> Iterator[str]:
        while self._ahead or not self._ended:
            text, self._ahead = self._ahead or self._read(), ""
            if text:
                yield text

    def _read(self) -> str:
        """The lines that one read completes, if any. A line over the limit comes in parts."""
        data = self._data.read(_BLOCK)
        self._ended = not data
        try:
            text = self._unfinished + self._decoder.decode(data, self._ended)
        except UnicodeError as error:
            raise FileError(f"{self.name} is cut short, or is not {self._encoding}: {error}") from None
        end = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1  # a last CR may be half of a CRLF
        if self._ended or len(text) - end > MAX_LINE_LENGTH + 1:
            end = len(text)
        text, self._unfinished = text[:end], text[end:]
        if "\0" in text:
            line = self._line_at(text, text.index("\0"))
            raise FileError(f"{self.name} is not a text file: line {line} holds a zero byte")
        if text.isascii() or not (found := _UNDECODED.search(text)):
            return text
        if not self._guessed:
            where = f"line {self._line_at(text, found.start())} of {self.name}"
            if not self._may_guess:
                raise FileError(f"{where} is not {self._encoding.removesuffix('-sig')}")
            self._note(f"{where} is not UTF-8, so Windows-1252 is assumed; if names look wrong, give --encoding")
            self._guessed = True
        return text.translate(_WINDOWS_1252)

    def _line_at(self, text: str, place: int) -> int:
        return self.lines_read + len(io.StringIO(self._ahead + text[: place + 1], newline="").readlines())


def _settled(head: bytes, given: str | None) -> str:
    """The encoding: by the file's own mark, or else as given, or else by the look of the first bytes."""
    if given is not None:
        try:
            "x".encode(given)  # refuses codecs such as hex too
            given = codecs.lookup(given).name
        except (LookupError, ValueError):
            raise FileError(f"there is no encoding {quoted(given)}; names are like cp1250 or shift_jis") from None
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if given not in (None, "utf-16"):
        return given
    # UTF-16 without a mark: most of its characters have a zero byte, always on the same side.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if given or abs(even - odd) > len(head) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


@contextmanager
def open_source(path: str, encoding: str | None, note: Note) -> Iterator[Source]:
    """A text file, or for `-` standard input. `note` is told if the encoding is a guess."""
    with open_bytes(path) as data:
        yield TextSource(data, encoding, note)
