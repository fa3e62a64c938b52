import click

from handrank.analysis.breakdown import breakdown
from handrank.cli import options
from handrank.cli.argv.split_words import Takes, Words
from handrank.cli.output import show
from handrank.equities.reading import Player
from handrank.rules.game import Game


@click.command("breakdown", cls=Words, takes=Takes.RANGE)
@click.argument("terms", metavar="RANGE", nargs=-1, required=True)
@options.spot
@options.picture
def command(terms: tuple[Player], board: str, dead: str, game: Game, as_json: bool, svg: str | None) -> None:
    """The made hands and the draws in a range.

    \b
    Examples:
      handrank breakdown 15% --board Ks7h2h
      handrank breakdown JT9 --board Qs8s2c --game omaha
    """
    found = breakdown(terms[0], board=board, dead=dead, game=game)
    show(found, as_json, svg)
