"""Every starting hand against one opponent."""

from handrank._kernel.payouts import SHARE, row_size
from handrank.analysis.tables import Table, game_for, is_like_holdem, subject
from handrank.cards.card import Cards
from handrank.equities import exact
from handrank.equities.equity import solve
from handrank.equities.exact import Filing, Progress
from handrank.equities.result import NOISE, parts
from handrank.equities.spot import Player, Seat, read_alone
from handrank.ranges.classes import CLASSES
from handrank.rules.checks import check_seats
from handrank.rules.game import Game


class Grid(Table[str, float]):
    """Each class, such as "AKs", to its equity, in the order of the usual chart."""


def grid(
    against: Player = "random",
    *,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game = "holdem",
    progress: Progress | None = None,
) -> Grid:
    """The equity of each of the 169 starting hands. A class with no live combo is left out."""
    game = game_for("the grid", game, is_like_holdem, "hold'em without wild cards")
    spot = read_alone(against, board, dead, game)
    check_seats(game, 2, len(game.deck) - len(spot.board) - spot.live.bit_count())
    spot = spot._replace(seats=(Seat({0: 1.0}, game.hole), *spot.seats))
    plan = exact.plans(spot, Filing.BY_CLASS)[0]
    sums = solve(spot, plan, "give more of the cards", None, Filing.BY_CLASS, progress).sums

    size = row_size(len(spot.seats))
    weights = sums[::size]
    least = NOISE * max(weights)
    cells = zip(CLASSES, weights, parts(sums[1 + SHARE :: size], weights), strict=False)
    about = subject(f"against {spot.names[0]}", spot)
    return Grid({name: equity for name, weight, equity in cells if weight > least}, about)
