import click

from handrank.analysis.outs import outs
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.rules.game import Game


@click.command("outs", cls=Words, takes=Takes.HAND_OR_HANDS)
@click.argument("players", nargs=-1, required=True)
@options.spot
@options.picture
def command(players: tuple[str, ...], board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """The next cards that would help each hand.

    \b
    Example:
      handrank outs AhKh JsJd --board Qh7h2c
    """
    found = outs(players, board=board, dead=dead, game=game)
    show(found, as_json, svg)
