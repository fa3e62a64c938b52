"""Which encoding a stream of bytes is in, as far as its first bytes show."""

import codecs
import json

from handrank.errors import FileError
from handrank.grammar import quoted

UTF_8 = "utf-8-sig"  # it also reads UTF-8 that has no byte order mark
# The name of an error handler for UTF-8. No detector can do its job, since the first such byte may come a million rows
# into a pipe.
AS_WINDOWS_1252 = "handrank-windows-1252"

_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _WINDOWS_1252[error.object[error.start]], error.start + 1


codecs.register_error(AS_WINDOWS_1252, _as_windows_1252)


def encoding_of(head: bytes, given: str | None) -> str:
    """A byte order mark wins over the `given` name. With neither, the text is UTF-8 or UTF-16."""
    if given is not None:
        try:
            "x".encode(given)  # this also refuses codecs that are not for text, such as hex
            given = codecs.lookup(given).name
        except (LookupError, ValueError):
            raise FileError(f"there is no encoding {quoted(given)}; names are like cp1250 or shift_jis") from None
    # Python's own detector, which knows every mark. It tells text with no mark only if that starts with ASCII.
    if (marked := json.detect_encoding(head)) in (UTF_8, "utf-16", "utf-32"):
        return marked
    if given not in (None, "utf-16"):
        return given
    # Detectors misread UTF-16 that has no mark if it is short or full of suit symbols. Its zero bytes give it away.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if given or abs(even - odd) > len(head) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return UTF_8
