"""The order behind `15%` in Omaha: by equity against one random hand. It is part of range text, so it never changes.

tools/omaha_order.py derives it. A class is a set of hands that differ only by suits. Classes are numbered as they first
turn up among the hands in colex order. A game's file, once unpacked, is three runs of little-endian 16-bit numbers:
1. for each hand, its class less that of the hand before, which compresses well;
2. the position of each class, counted from the best;
3. the number of hands in each class, best first.
"""

import os
import struct
import zlib
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from handrank._kernel.masks import ComboSet
from handrank.errors import RangeError
from handrank.ranges.text import classes_in_top
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game

ORDERED_GAMES = ("omaha", "omaha8")
_HANDS, _CLASSES = comb(52, 4), 16_432


class _Order(NamedTuple):
    """The two bytes of each hand's position are kept apart, so that `bytes.translate` can compare them all at once."""

    high_bytes: bytes
    low_bytes: bytes
    running_totals: list[int]

    def top(self, percent: float) -> ComboSet:
        high, low = divmod(classes_in_top(_HANDS * percent / 100, self.running_totals), 256)
        return _below(self.high_bytes, high) | _below(self.high_bytes, high + 1) & _below(self.low_bytes, low)


def order_name(game: Game) -> str | None:
    """The game in ORDERED_GAMES that has the same rules, if one does."""
    return next((name for name in ORDERED_GAMES if _rules(game) == _rules(GAMES[name])), None)


def best_hands(game: Game, start_percent: float, stop_percent: float) -> ComboSet:
    """The whole classes that come nearest to that band of all hands."""
    if name := order_name(game):
        return _order(name).top(stop_percent) & ~_order(name).top(start_percent)
    raise RangeError(
        f"a percentage needs an order of hands, which {' and '.join(ORDERED_GAMES)} have but {game} does not; "
        "name the hands with a pattern, such as AA"
    )


def file_of(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{name}_order.bin")


def _rules(game: Game) -> tuple[object, ...]:
    return game.hole, game.board, game.pots, game.wilds


@cache
def _order(name: str) -> _Order:
    with open(file_of(name), "rb") as file:
        data = zlib.decompress(file.read())
    numbers = struct.unpack(f"<{len(data) // 2}h", data)
    steps, position_of_class, sizes = numbers[:_HANDS], numbers[_HANDS:-_CLASSES], numbers[-_CLASSES:]
    positions = struct.pack(f">{_HANDS}h", *map(position_of_class.__getitem__, accumulate(steps)))
    return _Order(positions[::2], positions[1::2], [0, *accumulate(sizes)])


def _below(values: bytes, limit: int) -> ComboSet:
    """A bit for each value that is less than the limit."""
    return int(values.translate((b"1" * limit).ljust(256, b"0"))[::-1], 2)
