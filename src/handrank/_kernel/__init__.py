"""The C kernel, and the Python that feeds it. The kernel knows no game by name, and words no error for users."""

import os
import sys
from contextlib import suppress

from handrank._kernel import _native as native
from handrank.cards.card import CARDS
from handrank.cards.spelling import ASCII_GAPS, RANKS, SUITS
from handrank.grammar import listed

__all__ = ["PATH", "PATHS", "native", "teach_numpy"]


PATHS = tuple(native.list_paths())  # the builds of the hot loops that this CPU can run, the quickest last


def _choose_path() -> str:
    path = os.environ.get("HANDRANK_KERNEL", "").lower() or PATHS[-1]
    if path not in PATHS:
        raise ImportError(f"HANDRANK_KERNEL is {path!r}, but this CPU can run {listed(map(repr, PATHS), 'or')}")
    native.choose_path(path)
    return path


def _teach_spelling() -> None:
    """Tells the kernel which rank or suit each byte of text stands for, so that it can read the common spellings."""
    ranks, suits = bytearray([native.NOT_A_SIGN] * 256), bytearray([native.NOT_A_SIGN] * 256)
    for gap in ASCII_GAPS:
        ranks[ord(gap)] = native.GAP
    for letter, rank in RANKS.items():
        if len(letter) == 1:
            ranks[ord(letter)] = ranks[ord(letter.upper())] = rank - 2
    for sign, suit in SUITS.items():
        suits[sign.encode()[-1]] = suits[sign.upper().encode()[-1]] = suit
    native.learn_cards(CARDS, bytes(ranks), bytes(suits))


def teach_numpy() -> None:
    """Lets the kernel read NumPy's arrays and integers as card ids, if the program has imported NumPy."""
    with suppress(KeyError, AttributeError):  # Another thread may be partway through importing it.
        native.learn_numpy(sys.modules["numpy"].ndarray, sys.modules["numpy"].integer)


PATH = _choose_path()
_teach_spelling()
