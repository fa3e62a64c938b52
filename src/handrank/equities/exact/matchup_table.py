"""Heads-up hold'em before the flop, from a table of every matchup. See matchup_table.h."""

import os
from functools import cache

from handrank._kernel import native
from handrank._kernel.masks import deck_mask
from handrank.equities.exact.method import ExactMethod
from handrank.equities.spot import Board, GroupBy, Spot
from handrank.rules.catalog import find_dealt_game
from handrank.rules.facts import is_split, plays_any
from handrank.rules.game import Game

FILE = os.path.join(os.path.dirname(__file__), "matchups.bin")
_HOLDEM = find_dealt_game("holdem")
_WHOLE_DECK = deck_mask(_HOLDEM)
_EMPTY_BOARD = (Board(0, _HOLDEM.board),)
_GROUPINGS = (GroupBy.NOTHING, GroupBy.HOLDING, GroupBy.MATCHUP)


def _applies(spot: Spot) -> bool:
    return (
        spot.live == _WHOLE_DECK
        and len(spot.seats) == 2
        and spot.boards == _EMPTY_BOARD
        and spot.grouping.by in _GROUPINGS
        and (spot.game is _HOLDEM or _plays_as_holdem(spot.game))
        and not any(seat.missing and seat.is_range for seat in spot.seats)
    )


def _plays_as_holdem(game: Game) -> bool:
    if (game.hole, game.board) != (_HOLDEM.hole, _HOLDEM.board) or game.wilds or is_split(game):
        return False
    return game.pots[0].ranking == _HOLDEM.pots[0].ranking and plays_any(game, 0)


def _cost(spot: Spot) -> int:
    first, second = spot.seats
    return 2 * spot.choices(first) * spot.choices(second)


@cache
def _load() -> None:
    with open(FILE, "rb") as file:
        native.load_matchup_table(file.read())


def _prepare(spot: Spot) -> Spot:
    _load()
    return spot.listed()


MATCHUP_TABLE = ExactMethod("matchup table", _applies, _cost, _prepare)
