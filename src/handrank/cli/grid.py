import click

from handrank.analysis.grid import grid
from handrank.cli import options
from handrank.cli.output import show
from handrank.display.pictures import pictures
from handrank.display.progress import progress_bar
from handrank.rules.game import Game


@click.command("grid")
@click.argument("against", default="random")
@options.board
@options.dead
@options.game("holdem")
@options.as_json
@options.svg
def command(against: str, board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """The equity of every starting hand against one opponent.

    \b
    Examples:
      handrank grid
      handrank grid 15% --board Ks7h2d --svg grid.svg
    """
    with progress_bar("Grid") as progress:
        equities = grid(against, board=board, dead=dead, game=game, progress=progress)
    show(pictures(equities), {"equities": dict(equities)}, as_json, svg)
