"""Compare: ranges side by side, and every starting hand against one. Players are counted from 0."""

import re
from functools import partial
from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank.analysis.compare import MAX_PLAYERS, Comparison, Side, compare
from handrank.analysis.grid import grid
from handrank.display import study
from handrank.display.pictures import pictures
from handrank.display.shapes import Picture, combo_count, level_in_words
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import best_plan
from handrank.equities.reading import read_possible_hands, read_spot
from handrank.errors import ArgumentError, SpotError, with_location
from handrank.grammar import quoted
from handrank.page.protocol import Table
from handrank.page.scope import SEED, Scope
from handrank.page.shapes import Drawing
from handrank.page.table import game_at
from handrank.ranges.range import notation_of
from handrank.ranges.text import DECIMAL
from handrank.rules.facts import draw_count

_MAX_COUNTED = 6 * SECOND
_MAX_COMBOS_WRITTEN = 200  # of more than two cards each


class CombosAbove(TypedDict):
    """One player's combos that have more equity than a level."""

    label: str
    text: str  # empty if there are none, or too many to write


class Compared(TypedDict):
    drawing: Drawing
    above: list[CombosAbove]
    leavesOutDraws: bool  # The table has several draws left, and a comparison counts one.


def compare_ranges(table: Table, player: int, against: int | None, level: str, progress: Progress) -> Compared:
    """The player against one other, or else against them all. `level` is an equity in percent, or empty."""
    levels = [_read_level(level)] if level.strip() else []
    others = [seat for seat in range(len(table["players"])) if seat != player and against in (None, seat)]
    if len(others) >= MAX_PLAYERS:
        raise SpotError(f"at most {MAX_PLAYERS} players can be compared at once; choose one under Against")
    scope = Scope(table, [player, *others])
    leaves_out_draws = draw_count(game_at(table)) > 1
    if leaves_out_draws:
        scope.limit("with one draw only", "The table's other draws, and the ranks to keep, are left out.")
    with scope.naming_seats():
        found = _count_or_sample(scope, progress)
    every_row = all(len(side.combos) <= study.MAX_STEPS for side in found)
    shown, short = (_pictures(found, scope.names, rows, levels) for rows in (every_row, False))
    above = [_combos_above(side, name, each) for each in levels for name, side in zip(scope.names, found, strict=True)]
    key = [f"{each['label']}: {each['text']}" if each["text"] else each["label"] for each in above]
    return Compared(drawing=scope.drawing(shown, short, key), above=above, leavesOutDraws=leaves_out_draws)


def _pictures(found: Comparison, names: list[str], every_row: bool, levels: list[float]) -> list[Picture]:
    """A known hand gets no list of combos, since the table of shares has its equity."""
    top, curves, shares, *lists = study.comparison(found, names, every_row, levels)
    return [top, curves, shares, *(each for each, side in zip(lists, found, strict=True) if len(side.combos) > 1)]


def _count_or_sample(scope: Scope, progress: Progress) -> Comparison:
    """Left to itself, `compare` counts two players even if that takes most of an hour."""
    arguments = scope.on_one_board()
    is_quick = best_plan(read_spot(scope.players, **arguments)).cost <= _MAX_COUNTED
    return compare(*scope.players, **arguments, method="auto" if is_quick else "sample", seed=SEED, progress=progress)


def _read_level(text: str) -> float:
    number = text.strip().removesuffix("%").strip()
    if not re.fullmatch(DECIMAL, number) or float(number) > 100:
        raise with_location(ArgumentError(f"expected a number from 0 to 100, such as 60, not {quoted(text)}"), "level")
    return round(float(number) / 100, 12)


def _combos_above(side: Side, name: str, level: float) -> CombosAbove:
    hands = side.combos_above(level)
    is_long = len(hands) > _MAX_COMBOS_WRITTEN and not notation_of(hands).is_compact
    count = f"{combo_count(len(hands))}{', too many to list' if is_long else ''}" if hands else "no combos"
    text = "" if is_long else str(hands).replace(",", ", ")  # The spaces let it wrap between combos.
    return CombosAbove(label=f"{name} over {level_in_words(level)} ({count})", text=text)


def every_hand(table: Table, against: int, progress: Progress) -> Drawing:
    scope = Scope(table, [against])
    arguments = scope.on_one_board()
    with scope.naming_seats(partial(read_possible_hands, game=arguments["game"])):
        return scope.drawing(pictures(grid(*scope.players, **arguments, progress=progress), scope.names))


QUESTIONS = {"compare": compare_ranges, "grid": every_hand}
