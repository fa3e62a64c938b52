"""The orders behind `15%` and `15%6h` in Omaha: by equity against one random hand, and at a table of six.

They are part of range text, so they never change. tools/omaha_order.py derives them.

A class is a set of hands that differ only by suits, numbered as in combos.h. An order's file gives each class a place,
counted from the best. Classes that share a place are in the order of their numbers, the highest first. Unpacked, the
file is the high bytes and then the low bytes of 16-bit numbers: each class's place less that of the class before, plus
`STEP_BIAS`. In that form it compresses well.
"""

import os
import zlib
from array import array
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from handrank._kernel import native
from handrank._kernel.masks import ComboSet
from handrank.errors import RangeError
from handrank.grammar import listed
from handrank.ranges.text import classes_in_top
from handrank.rules.catalog import GAMES
from handrank.rules.game import Game

HEADS_UP, FULL_TABLE = 2, 6
ORDERED_GAMES = {HEADS_UP: ("omaha", "omaha8"), FULL_TABLE: ("omaha", "omaha5", "omaha8")}  # by the players
STEP_BIAS = 0x8080  # Every small step, up or down, then has the same high byte.

hand_classes = cache(native.hand_classes)


class _Order(NamedTuple):
    best_first: "array[int]"  # the classes
    running_totals: "array[int]"  # of their hands


def order_name(game: Game, players: int = HEADS_UP) -> str | None:
    """The game that has the same rules and an order for so many players, if one does."""
    return next((name for name in ORDERED_GAMES[players] if _rules(game) == _rules(GAMES[name])), None)


def best_hands(game: Game, start_percent: float, stop_percent: float, players: int = HEADS_UP) -> ComboSet:
    """The whole classes that come nearest to that band of all hands."""
    if not (name := order_name(game, players)):
        share = f"{start_percent:g}%-{stop_percent:g}%" if start_percent else f"{stop_percent:g}%"
        raise _no_order(game, share, players)
    best_first, running_totals = _order(name, players)
    hands = comb(52, game.hole)
    start, stop = (classes_in_top(hands * percent / 100, running_totals) for percent in (start_percent, stop_percent))
    chosen = bytearray(len(best_first))
    for number in best_first[start:stop]:
        chosen[number] = 1
    return int.from_bytes(native.bitset_of_classes(hand_classes(game.hole)[0], bytes(chosen)), "little")


def file_of(name: str, players: int) -> str:
    table = "" if players == HEADS_UP else f"_{players}h"
    return os.path.join(os.path.dirname(__file__), f"{name}{table}_order.bin")


def _no_order(game: Game, share: str, players: int) -> RangeError:
    if order_name(game, FULL_TABLE):
        return RangeError(f"{game} hands are ordered only by their equity at a table of six; write {share}6h")
    kind = "a percentage" if players == HEADS_UP else "a percentage with 6h"
    ordered = listed(name for name, other in GAMES.items() if order_name(other, FULL_TABLE))
    return RangeError(
        f"{kind} needs an order of hands, which {ordered} have but {game} does not; "
        "name the hands with a pattern, such as AA"
    )


def _rules(game: Game) -> tuple[object, ...]:
    return game.hole, game.board, game.pots, game.wilds


@cache
def _order(name: str, players: int) -> _Order:
    with open(file_of(name, players), "rb") as file:
        data = zlib.decompress(file.read())
    _, sizes = hand_classes(GAMES[name].hole)
    steps = zip(data[: len(sizes)], data[len(sizes) :], strict=True)
    places = list(accumulate(256 * high + low - STEP_BIAS for high, low in steps))
    best_first = array("I", sorted(range(len(sizes) - 1, -1, -1), key=places.__getitem__))
    return _Order(best_first, array("I", accumulate(map(sizes.__getitem__, best_first), initial=0)))
