"""The options for several draws, and the advice that leads to it."""

import click

from handrank.rules.drawing import is_lowball
from handrank.rules.facts import draw_count
from handrank.rules.game import Game

draws_option = click.option(
    "--draws", type=int, metavar="N", help="The draws that are left, up to 3.  [default: the game's, which is often 1]"
)
keep_option = click.option(
    "--keep",
    metavar="RANKS",
    help="The highest rank that each player keeps between draws, as in 8,7/9.  [default: best]",
)


def point_to_draws(game: Game, draws: int | None) -> None:
    """Badugi and lowball are mostly played with three draws, but their plain names count one."""
    if draws is None and is_lowball(game) and draw_count(game) == 1:
        click.echo("This counts one draw. If more are left, give --draws 2 or --draws 3.")
