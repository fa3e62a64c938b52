"""Every starting hand against one opponent."""

from __future__ import annotations

from handrank._kernel.chunks import Progress
from handrank.analysis.result import Table, game_for
from handrank.cards.card import Cards
from handrank.equities.exact.solve import MORE_CARDS, best_plan
from handrank.equities.measures import NOISE, parts
from handrank.equities.reading import Player, read_alone
from handrank.features.classify import is_like_holdem
from handrank.ranges.holdem.classes import CLASSES
from handrank.rules.checks import check_seats
from handrank.rules.game import Game

_ROW_OF = {combo: row for row, combos in enumerate(CLASSES.values()) for combo in combos}


class Grid(Table[str, float]):
    """What `grid` returns: a read-only mapping from each starting hand to its equity, in the usual chart's order.

    >>> list(grid())[:3]
    ['AA', 'AKs', 'AQs']
    """


def grid(
    against: Player = "random",
    *,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Grid:
    """The exact equity of each of the 169 starting hands against one opponent. One with no live combo is left out.

    Args:
        against: A `Range`, its text, or known cards.
        board, dead, progress: As in `equity`.
        game: Hold'em or short deck, without wild cards.

    Raises:
        GameError: The game is not one of those.
        SpotError: The range has no live combo, or the count would take too long.
        PokerError: The range or the cards are bad.

    >>> round(grid("random")["AA"], 3)
    0.852
    """
    game = game_for("the grid", game, is_like_holdem, "hold'em without wild cards")
    spot = read_alone(against, board, dead, game)
    check_seats(game, 2, len(spot.setting.dead))
    spot = spot.facing_every_hand()
    spot = spot.by_holding({0: map(_ROW_OF.__getitem__, spot.seats[0].combos.masks)}, len(CLASSES))
    totals = best_plan(spot).run(MORE_CARDS, progress=progress)

    weights = totals.row_weights
    least = NOISE * max(weights)
    cells = zip(CLASSES, weights, parts(totals.row_shares(0), weights), strict=False)
    return Grid({name: equity for name, weight, equity in cells if weight > least}, spot.setting)
