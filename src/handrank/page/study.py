"""Compare, Next card, All flops and What to hold. Each is about some of a table's players, who are counted from 0."""

import re
from functools import partial
from typing import TypedDict

from handrank._kernel.chunks import Progress
from handrank.analysis.compare import MAX_PLAYERS, Comparison, Side, compare
from handrank.analysis.flops import flops
from handrank.analysis.grid import grid
from handrank.analysis.holds import holds
from handrank.analysis.next_card import next_card
from handrank.analysis.outs import outs
from handrank.analysis.pay_tables import PAY_TABLES
from handrank.cards.card import JOKER
from handrank.display import study
from handrank.display.pictures import next_cards, pictures
from handrank.display.shapes import combo_count, level_in_words
from handrank.equities.costs import SECOND
from handrank.equities.exact.solve import best_plan
from handrank.equities.reading import read_player, read_possible_hands, read_spot
from handrank.errors import ArgumentError, PokerError, SpotError, with_location
from handrank.files.flop_lists import read_flop_text
from handrank.grammar import quoted
from handrank.page.protocol import Table
from handrank.page.scope import Scope
from handrank.page.shapes import Drawing
from handrank.page.table import keep_of
from handrank.ranges.range import Range, notation_of
from handrank.ranges.text import DECIMAL
from handrank.rules.checks import check_hand
from handrank.rules.game import Game

_SEED = 0  # The seed is fixed, so that a link shows everyone the same digits.
_MAX_COUNTED = 6 * SECOND
_MAX_COMBOS_WRITTEN = 200  # of more than two cards each


class CombosAbove(TypedDict):
    """One player's combos that have more equity than a level."""

    label: str
    text: str  # empty if there are none, or too many to write


class Compared(TypedDict):
    drawing: Drawing
    above: list[CombosAbove]


class PayTableName(TypedDict):
    name: str
    title: str


def compare_ranges(table: Table, player: int, against: int | None, level: str, progress: Progress) -> Compared:
    """The player against one other, or else against them all. `level` is an equity in percent, or empty."""
    levels = [_read_level(level)] if level.strip() else []
    others = [seat for seat in range(len(table["players"])) if seat != player and against in (None, seat)]
    if len(others) >= MAX_PLAYERS:
        raise SpotError(f"at most {MAX_PLAYERS} players can be compared at once; choose one under Against")
    scope = Scope(table, [player, *others])
    with scope.naming_seats():
        found = _count_or_sample(scope, progress)
    every_row = all(len(side.combos) <= study.MAX_STEPS for side in found)
    shown, short = (study.comparison(found, scope.names, rows, levels) for rows in (every_row, False))
    above = [_combos_above(side, name, each) for each in levels for name, side in zip(scope.names, found, strict=True)]
    key = [f"{each['label']}: {each['text']}" if each["text"] else each["label"] for each in above]
    return Compared(drawing=scope.drawing(shown, short, key), above=above)


def _count_or_sample(scope: Scope, progress: Progress) -> Comparison:
    """Left to itself, `compare` counts two players even if that takes most of an hour."""
    arguments = scope.on_one_board()
    is_quick = best_plan(read_spot(scope.players, **arguments)).cost <= _MAX_COUNTED
    return compare(*scope.players, **arguments, method="auto" if is_quick else "sample", seed=_SEED, progress=progress)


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


def table_outs(table: Table) -> Drawing:
    scope = Scope(table)
    return scope.drawing(pictures(outs(scope.players, **scope.on_one_board()), scope.names), is_first=False)


def card_to_come(table: Table, player: int, progress: Progress) -> Drawing:
    scope = Scope(table)
    found = next_card(scope.players, **scope.on_one_board(), progress=progress)
    return scope.drawing(next_cards(found, player, scope.names))


def every_flop(table: Table, player: int, against: int | None, only: str, progress: Progress) -> Drawing:
    """`only` lists the user's own flops, or is empty for all of them."""
    scope = Scope(table, [player] if against is None else [player, against])
    arguments, (hands, *others) = scope.with_no_board(), scope.players
    game, dead, other = arguments["game"], arguments["dead"], others[0] if others else None
    try:
        own = read_flop_text(only, game) if only.strip() else None
    except PokerError as error:
        raise with_location(error, "your flops") from None
    with scope.naming_seats(partial(read_possible_hands, game=game)):
        found = flops(hands, against=other, only=own, dead=dead, game=game, seed=_SEED, progress=progress)
    key = [f"Flops: {' '.join(only.split())}"] if own else []
    return scope.drawing(study.every_flop(found, scope.names, advises_trials=False), key=key)


def pay_tables() -> list[PayTableName]:
    return [PayTableName(name=name, title=name.replace("-", " ").capitalize()) for name in PAY_TABLES]


def what_to_hold(table: Table, player: int, by: str, progress: Progress) -> Drawing:
    """Ranks the holds `by` "strength", by "equity" against the players who have cards, or by the pay table so named."""
    others = [seat for seat, text in enumerate(table["players"]) if seat != player and text.strip()]
    scope = Scope(table, [player, *others] if by == "equity" else [player])
    cards, *opponents = scope.players
    if by in ("equity", "strength"):
        game, pays = scope.with_no_board()["game"], None
        if any(keep_of(table) or ()):
            scope.note("The ranks to keep that are set at the table are left out: each hold is played at its best.")
    elif by not in PAY_TABLES:
        raise ArgumentError(f"{quoted(by)} is not one of the pay tables here; choose one under Rank by")
    else:
        game, pays = PAY_TABLES[by].game, by
        if table["rules"]["wild"] or table["rules"]["jokers"]:
            scope.note("The table's wild cards are left out, since a pay table has its own rules.")
    with scope.naming_seats(partial(_check_whole_hand, game=game, pays=pays)):
        found = holds(cards, dead=table["dead"], game=game, against=opponents or None, pays=pays, progress=progress)
    return scope.drawing(pictures(found, scope.names))


def _check_whole_hand(text: str, game: Game, pays: str | None) -> None:
    held = read_player(text, game, ())
    if isinstance(held, Range) or len(held) < game.hole:
        raise SpotError(f"give all {game.hole} cards of the hand, to see what to hold")
    if pays and JOKER in held and JOKER not in game.deck:
        raise SpotError("this pay table has no joker")
    check_hand(game, held, ())


QUESTIONS = {
    "compare": compare_ranges,
    "grid": every_hand,
    "outs": table_outs,
    "nextCard": card_to_come,
    "flops": every_flop,
    "payTables": pay_tables,
    "holds": what_to_hold,
}
