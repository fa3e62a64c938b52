"""Names before the cards and a remark after them: `North: Ah Kd South: As Qd // all in`."""

import re
from itertools import pairwise
from typing import NamedTuple

from handrank.files.table.cells import card_count

_REMARK = re.compile(r"//|#(?! ?[0-9]+ ?:)")  # `Hand #12:` is a name
_WORD = re.compile(r"[^\s,;|/]+")
_PART_OF_A_CARD = re.compile("(?:[0-9]{1,2}[a-zA-Z]|[TJQKA][xX?])+|hearts|spades|diamonds|clubs")
_GAPS = " \t,;|/"


class Labelled(NamedTuple):
    parts: list[tuple[str, str]]  # each name, perhaps empty, with the text that follows it
    remark: str = ""  # with its mark

    @property
    def cards(self) -> str:
        return " ".join(cards for _, cards in self.parts)


def has_labels(text: str) -> bool:
    return ":" in text or "#" in text or "//" in text


def is_remark(line: str) -> bool:
    """Whether the whole line is a remark. `#3 Ah Kd` is not: it is a numbered row."""
    return bool(re.match(r"//|#(?! ?[0-9])", line))


def read_labels(text: str) -> Labelled:
    mark = _REMARK.search(text)
    text, remark = (text[: mark.start()], text[mark.start() :]) if mark else (text, "")
    *pieces, last = text.split(":")
    # Between two colons stand one player's cards and the next one's name.
    halves = [("", ""), *map(_cards_then_name, pieces), (last, "")]
    parts = [(name, cards.strip(_GAPS)) for (_, name), (cards, _) in pairwise(halves)]
    return Labelled([part for part in parts if any(part)] or [("", "")], remark)


def _cards_then_name(piece: str) -> tuple[str, str]:
    """The name is the last word, and whatever words before it hold no card. A mistyped card stays with the cards."""
    words = list(_WORD.finditer(piece))[:-1]
    end = next((word.end() for word in reversed(words) if _is_like_a_card(word[0])), 0)
    return piece[:end], piece[end:].strip(_GAPS)


def _is_like_a_card(word: str) -> bool:
    return card_count(word) > 0 or bool(_PART_OF_A_CARD.fullmatch(word))


def without_labels(text: str) -> str:
    return read_labels(text).cards if has_labels(text) else text
