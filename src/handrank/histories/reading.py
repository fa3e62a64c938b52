"""From text in any format to records, with each error placed at its hand."""

import re
from collections.abc import Iterable, Iterator

from handrank.errors import HistoryError, with_location
from handrank.histories import site_text
from handrank.histories.record import Record
from handrank.histories.splitting import MAX_GAP, MAX_HAND_LENGTH, Passage, has_header, has_seats, passages

_ONLY_REMARKS = re.compile(r"(?:\s++|#.*+)*+")


def read_records(pieces: Iterable[str], file: str = "") -> Iterator[tuple[Record | HistoryError, int]]:
    """For each hand, its record or its error, and its first line. A text that is no history gives nothing."""
    for passage in passages(pieces):
        if passage.is_phh and _ONLY_REMARKS.fullmatch(passage.text):
            continue
        if passage.is_phh or passage.line > 1 or _starts_a_hand(passage.text):
            yield _read(passage, file), passage.line


def _starts_a_hand(text: str) -> bool:
    """Text before the first header is passed over, unless it has seats and so is a hand that we cannot read."""
    return has_header(text.partition("\n")[0]) or has_seats(text)


def _read(passage: Passage, file: str) -> Record | HistoryError:
    text, hand_id = passage.text.lstrip(' \t"\n'), ""
    try:
        if passage.ends_reading:
            raise HistoryError(
                f"no hand starts in the next {MAX_GAP:,} characters, so the rest of the file is not read"
            )
        if len(passage.text) > MAX_HAND_LENGTH:
            raise HistoryError(f"the hand is longer than the limit of {MAX_HAND_LENGTH:,} characters")
        if passage.is_phh:
            from handrank.histories import phh  # loads a parser of TOML

            hand_id, fields = phh.read_fields(passage.text)
            return phh.read_hand(hand_id, fields)
        if not (found := site_text.find_site(text)):
            raise site_text.unknown_site(text.partition("\n")[0])
        site, hand_id = found
        return site_text.read_hand(site, hand_id, text, passage.line)
    except HistoryError as error:
        error.file, error.line, error.id = file, passage.line, hand_id
        with_location(error, hand_id and f"hand {hand_id[:40]}")
        return with_location(error, f"line {passage.line} of {file}" if file else f"line {passage.line}")
