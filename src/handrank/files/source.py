"""An input as a stream of lines, whatever its encoding and its line ends."""

import codecs
import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import IO

from handrank.errors import FileError, PokerError, Remedy
from handrank.files.encoding import AS_WINDOWS_1252, UTF_8, encoding_of
from handrank.files.formats.unpacking import ByteStream
from handrank.files.messages import Guess, Note
from handrank.histories.splitting import is_history

AddResult = Callable[[int, list[object]], None]  # takes a row's number, and the values to add to it

MAX_LINE_LENGTH = 1_000_000
_BLOCK_BYTES = 1 << 15  # the rows of a larger block would not fit in the CPU's cache
_PAUSE_SECONDS = 0.25
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook, not text",
    b"PAR1": "a Parquet file, not text",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook, or one with a password; save it as CSV",
    b"BZh91AY": "packed with bzip2; unpack it, or use gzip",
    b"\xfd7zXZ": "packed with xz; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it, or use gzip",
}


class Source(ABC):
    """The lines of an input, each with its line end. `lines_read` is the number of the last one handed out."""

    unit = "line"  # what a message calls a line
    columns: Sequence[str] = ()  # the names of the columns, if the format itself gives them
    whole = True  # whether the lines hold all that is in the file
    # If the format allows it, this writes the file again with columns added.
    copying: Callable[[IO[bytes], Sequence[str]], AbstractContextManager[AddResult]] | None = None

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines_read = 0
        self.errors: dict[int, PokerError] = {}  # by line, for rows that are bad whatever cards they hold

    @abstractmethod
    def blocks(self) -> Iterator[list[str]]:
        """Lists of lines. A line of a pipe is handed out as soon as it has arrived."""

    @abstractmethod
    def fraction_read(self) -> float | None:
        """None if the size is not known, as for a pipe."""

    def values(self, line: int) -> Sequence[object] | None:
        """The typed cells of a line in one of the latest blocks, or None if the format has only text."""
        return None


class TextSource(Source):
    def __init__(self, data: ByteStream, encoding: str | None, note: Note, allows_zeros: bool = False) -> None:
        super().__init__(data.name)
        self._data, self._note, self._allows_zeros = data, note, allows_zeros
        self._encoding = _text_encoding(data, encoding)
        self._may_guess = encoding is None and self._encoding == UTF_8
        self._decoder = codecs.getincrementaldecoder(self._encoding)()
        self._peeked = ""  # whole lines that `peek` has read
        self._unfinished = ""  # a line whose end has not arrived
        self._ended = False

    def peek(self, is_enough: Callable[[str], bool] = lambda _: False) -> str:
        """The text of the first block, which stays to be read. It is shorter if a pipe pauses once it `is_enough`."""
        while len(self._peeked) < _BLOCK_BYTES and not self._ended:
            if self._peeked and self._data.pauses_for(_PAUSE_SECONDS) and is_enough(self._peeked):
                break
            self._peeked += self._read()
        return self._peeked

    def refuse_histories(self) -> None:
        """For a reader of rows, which would make nothing of hand histories. It waits only for the first lines."""
        while not self._peeked and not self._ended:
            self._peeked = self._read()
        if is_history(self._peeked):
            raise FileError(f"{self.name} holds hand histories; read them with `handrank history`")

    def pieces(self) -> Iterator[str]:
        """The text, for a format whose lines may have any length."""
        for text in self._texts():
            self.lines_read += text.count("\n")
            yield text

    def blocks(self) -> Iterator[list[str]]:
        for text in self._texts():
            lines = _lines_of(text)
            for number, line in enumerate(lines if len(text) > MAX_LINE_LENGTH else (), self.lines_read + 1):
                if len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
                    raise FileError(f"line {number} of {self.name} is longer than the limit of 1 MB")
            self.lines_read += len(lines)
            yield lines

    def fraction_read(self) -> float | None:
        return self._data.fraction_read()

    def _texts(self) -> Iterator[str]:
        while self._peeked or not self._ended:
            text, self._peeked = self._peeked or self._read(), ""
            if text:
                yield text

    def _read(self) -> str:
        """The lines that one read completes, if any. A line over the limit comes in parts."""
        data = self._data.read(_BLOCK_BYTES)
        self._ended = not data
        text = self._unfinished + self._decode(data)
        if "\0" in text and not self._allows_zeros:
            line = self._line_after(text.partition("\0")[0])
            raise FileError(f"{self.name} is not a text file: line {line} holds a zero byte")
        end = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1  # a last CR may be half of a CRLF
        if self._ended or len(text) - end > MAX_LINE_LENGTH + 1:
            end = len(text)
        self._unfinished = text[end:]
        return text[:end]

    def _decode(self, data: bytes) -> str:
        state = self._decoder.getstate()
        try:
            return self._decoder.decode(data, self._ended)
        except UnicodeError as error:
            good = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        where = f"line {self._line_after(self._unfinished + good.decode(self._encoding, 'ignore'))} of {self.name}"
        if not self._may_guess:
            raise FileError(f"{where} is cut short, or is not {self._encoding.removesuffix('-sig')}")
        if b"\0" not in data:  # a binary file is about to be refused
            remedy = Remedy("if names look wrong, give the encoding", "encoding")
            self._note(Guess(f"{where} is not UTF-8, so Windows-1252 is assumed", remedy))
        self._decoder.setstate(state)
        self._decoder.errors = AS_WINDOWS_1252
        return self._decoder.decode(data, self._ended)

    def _line_after(self, text: str) -> int:
        """The number of the line that the next character is on, once `text` too has been read."""
        return self.lines_read + len(_lines_of(self._peeked + text + "."))


def _lines_of(text: str) -> list[str]:
    return io.StringIO(text, newline="").readlines()


def _text_encoding(data: ByteStream, given: str | None) -> str:
    for start, what in _NOT_TEXT.items():
        if data.head.startswith(start):
            raise FileError(f"{data.name} is {what}")
    return encoding_of(data.head, given)
