"""The C kernel, and the Python that feeds it. It counts; it knows no game by name and no English."""

import os

from handrank._kernel import _native as native
from handrank.cards.card import CARDS
from handrank.cards.spelling import ASCII_GAPS, RANKS, SUITS

__all__ = ["PATH", "native"]


def _choose_path() -> str:
    wanted = os.environ.get("HANDRANK_KERNEL", "").lower()
    path = "avx2" if native.choose_avx2(wanted != "portable") else "portable"
    if wanted and wanted != path:
        choices = "'avx2' or 'portable'" if path == "avx2" else "only 'portable'"
        raise ImportError(f"HANDRANK_KERNEL is {wanted!r}, but this CPU can run {choices}")
    return path


def _teach_spelling() -> None:
    ranks, suits = bytearray([native.NOT_A_SIGN] * 256), bytearray([native.NOT_A_SIGN] * 256)
    for gap in ASCII_GAPS:
        ranks[ord(gap)] = native.GAP
    for letter, rank in RANKS.items():
        if len(letter) == 1:
            ranks[ord(letter)] = ranks[ord(letter.upper())] = rank - 2
    for sign, suit in SUITS.items():
        suits[sign.encode()[-1]] = suits[sign.upper().encode()[-1]] = suit
    native.learn_cards(CARDS, bytes(ranks), bytes(suits))


PATH = _choose_path()
_teach_spelling()
