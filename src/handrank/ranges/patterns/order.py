"""The order behind `15%` in Omaha: by equity against one random hand. It is part of range text, so it never changes.

tools/omaha_order.py derives it. A class is the hands that differ only by suits, and its place counts from the best.
Classes are numbered as they first turn up, with the hands in the order of their masks. A game's file, once unpacked,
is little-endian 16-bit numbers: for each hand, its class less that of the hand before, which packs well; then the place
of each class; then the number of hands in each class, best first.
"""

import os
import struct
import zlib
from bisect import bisect_left
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from handrank.errors import RangeError
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game

ORDERED_GAMES = ("omaha", "omaha8")
_HANDS, _CLASSES = comb(52, 4), 16_432


class _Order(NamedTuple):
    high_bytes: bytes
    low_bytes: bytes
    hands_before: list[int]  # each place, and the end

    def top(self, percent: float) -> int:
        """The best classes, as many as come nearest to this percent of all hands."""
        wanted = _HANDS * percent / 100
        place = bisect_left(self.hands_before, wanted, hi=len(self.hands_before) - 1)
        if place and wanted - self.hands_before[place - 1] < self.hands_before[place] - wanted:
            place -= 1
        high, low = divmod(place, 256)
        return _below(self.high_bytes, high) | _below(self.high_bytes, high + 1) & _below(self.low_bytes, low)


def best_hands(game: Game, start_percent: float, stop_percent: float) -> int:
    """The whole classes nearest to that band, with a bit for each hand in the order of their masks."""
    for name in ORDERED_GAMES:
        if _rules(game) == _rules(GAMES[name]):
            order = _order(name)
            return order.top(stop_percent) & ~order.top(start_percent)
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
    steps, place_of_class, sizes = numbers[:_HANDS], numbers[_HANDS:-_CLASSES], numbers[-_CLASSES:]
    places = struct.pack(f">{_HANDS}h", *map(place_of_class.__getitem__, accumulate(steps)))
    return _Order(places[::2], places[1::2], [0, *accumulate(sizes)])


def _below(values: bytes, limit: int) -> int:
    """A bit for each value that is less than the limit."""
    return int(values.translate((b"1" * limit).ljust(256, b"0"))[::-1], 2)
