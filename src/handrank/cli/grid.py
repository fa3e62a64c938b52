import click

from handrank.analysis.grid import grid
from handrank.cli import options
from handrank.cli.argv.players import too_many_players
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.display.progress import progress_bar
from handrank.rules.game import Game


@click.command("grid", cls=Words, takes=Takes.OPPONENT)
@click.argument("against", metavar="[AGAINST]", nargs=-1)
@options.spot
@options.picture
def command(against: tuple[str, ...], board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """The equity of every starting hand against one opponent.

    \b
    Examples:
      handrank grid
      handrank grid 15% --board Ks7h2d --svg grid.svg
    """
    if len(against) > 1:
        raise too_many_players(f"grid takes one opponent, not {len(against)}", against)
    [opponent] = against or ["random"]
    with progress_bar("Grid") as progress:
        equities = grid(opponent, board=board, dead=dead, game=game, progress=progress)
    show(equities, as_json, svg)
